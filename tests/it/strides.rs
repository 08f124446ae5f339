//! Moves of more than one cell in a straight line.

use crate::support::moves;

const NUMBERS: &str = "legend { numbers = value }\ngrid {\n2 # 1\n# 1 1\n1 1 0\n}\ndiagonals\n";

#[test]
fn a_stride_applies_to_diagonals_and_passes_corners() {
    assert_eq!(moves(&format!("{NUMBERS}rules {{ stride from.value }}")), "[DR]");
}

#[test]
fn a_stride_can_read_the_direction() {
    let rules = "rules { stride if move is diagonal then 1 else from.value }";
    assert_eq!(moves(&format!("{NUMBERS}{rules}")), "DRR");
}
