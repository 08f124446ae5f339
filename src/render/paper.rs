use std::str::FromStr;

use crate::model::puzzle::Amount;

const NAMED: [(&str, &str); 8] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
];
const INCHES: std::ops::RangeInclusive<f64> = 2.0..=60.0;

/// The width and the height of a page.
#[derive(Clone, Copy, Debug)]
pub struct Paper([Amount; 2]);

impl Paper {
    pub fn pixels(self) -> [u32; 2] {
        self.0.map(|side| side.at_dpi(super::layout::BOOK_DPI))
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let written = written.to_ascii_lowercase();
        let size = NAMED.iter().find(|named| named.0 == written).map_or(&*written, |named| named.1);
        let side = |length: &str| {
            length.parse().ok().filter(|it| matches!(it, Amount::Inches(it) if INCHES.contains(it)))
        };
        let sides = size.split_once(['x', '×']).and_then(|(width, height)| {
            let unit = height.trim_start_matches(|symbol: char| !symbol.is_alphabetic());
            Some([side(width).or_else(|| side(&format!("{width}{unit}")))?, side(height)?])
        });
        sides.map(Self).ok_or_else(|| {
            format!(
                "name one of {}, or give the width and the height, each from {} to {} inches, as in 6x9in or 297x210mm",
                NAMED.map(|named| named.0).join(", "),
                INCHES.start(),
                INCHES.end()
            )
        })
    }
}
