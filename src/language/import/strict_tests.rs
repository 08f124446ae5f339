//! Holds the decoders of rows and runs to the grammar's strict rules.

use proptest::prelude::*;

use crate::base::diagnostic::Code;
use crate::driver::analyze;
use crate::language::options::Options;
use crate::language::syntax::{Rule, matches};

fn reports(source: &str, codes: &[Code]) -> bool {
    analyze(source, &Options::default()).diagnostics.iter().any(|diagnostic| codes.contains(&diagnostic.code))
}

/// Mostly `usual` pieces, with `separator` between them, and here and there an `odd` one.
fn line(usual: &'static str, separator: &'static str, odd: &'static str) -> impl Strategy<Value = String> {
    let piece = prop_oneof![30 => usual, 1 => odd];
    (prop::collection::vec(piece, 0..40), separator)
        .prop_map(|(pieces, separator)| pieces.into_iter().map(|piece| piece + &separator).collect())
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn rows_decode_exactly_when_they_match(middle in line("[#.]|[01]", "| |,|, |;|\t|\u{a0}|，", "[ ,;\t?█GE*]|1\\.0|0\\.|00")) {
        let row = format!("{middle}0");
        prop_assume!(!row.starts_with([' ', '\t', '\u{a0}']));
        let is_valid = matches(Rule::strict_packed_row, &row) || matches(Rule::strict_separated_row, &row);
        let is_refused = reports(&format!("grid {{\n{row}\n}}"), &[Code::UnknownSymbol, Code::MixedSpacing, Code::EmptyField]);
        prop_assert_eq!(is_refused, !is_valid);
    }

    #[test]
    fn runs_decode_exactly_when_they_match(middle in line("[UDLRudlr]", "| |,|\n", "[1-9]|[1-9] [1-9]|[Q?;>]|[1-9][UD]")) {
        let run = format!("U{middle}");
        let is_refused = reports(&format!("walk {{ {run} }}"), &[Code::UnknownMove, Code::MixedMoves, Code::MisplacedCount]);
        prop_assert_eq!(is_refused, !matches(Rule::strict_run, &run));
    }
}
