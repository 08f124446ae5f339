//! Rows that cannot be read because they are a judge's cases. A layout is suggested, and never applied.

use super::sized::is_numbers;
use super::{Case, Cases, thin};
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::is_separator;
use crate::model::puzzle::{CaseLayout, CasePart, Holds};

const SIZES: [&str; 3] = ["rows cols", "side", "cols rows"];
const AFTER_SIZE: [&str; 5] = ["grid", "start goal grid", "grid start goal", "k grid", "start grid"];
/// A size header alone needs no layout.
const PLAIN_PARTS: usize = 3;

/// With `is_only_missized`, they would be one grid but for their header, and one case is no better a reading.
pub fn as_cases(text: &str, lines: &[Span], legend: &Legend, is_only_missized: bool) -> Option<Diagnostic> {
    let first = *lines.first().filter(|&&first| is_numbers(&text[first]))?;
    let layouts = AFTER_SIZE.iter().flat_map(|after| {
        SIZES.iter().flat_map(move |size| ["cases ", ""].map(|count| format!("{count}{size} {after}")))
    });
    let mut fitting = layouts.filter_map(|words| Some((count_cases(text, lines, &words, legend)?, words)));
    if let Some((cases, words)) =
        fitting.find(|(cases, words)| *cases > 1 || !is_only_missized && is_more_than_header(words))
    {
        return Some(messages::several_cases(first, Some((&words, cases))));
    }
    // Otherwise, lines of several numbers that come back between rows of symbols give it away.
    let is_size = |line: Span| {
        is_numbers(&text[line]) && text[line].chars().any(|it| !legend.defines(it) && !is_separator(it))
    };
    let sizes = lines.windows(2).filter(|pair| is_size(pair[0]) && !is_numbers(&text[pair[1]]));
    (sizes.take(2).count() == 2 && first.len() < 32).then(|| messages::several_cases(first, None))
}

fn is_more_than_header(words: &str) -> bool {
    words.starts_with("cases") || words.split(' ').count() > PLAIN_PARTS
}

/// Returns `None` unless the layout reads every line, and each grid has its size.
fn count_cases(text: &str, lines: &[Span], words: &str, legend: &Legend) -> Option<usize> {
    let part = |word| CasePart { holds: Holds::named(word), span: Span::default(), begins_line: false };
    let parts = words.trim_start_matches("cases ").split(' ').map(part).collect();
    let layout = CaseLayout { is_counted: words.starts_with("cases"), parts };
    let mut cases = Cases::new(text, &layout, legend, lines);
    cases
        .try_fold(0, |count, case| has_its_width(text, &case.ok()?, legend).then_some(count + 1))
        .filter(|&count| count > 0)
}

fn has_its_width(text: &str, case: &Case, legend: &Legend) -> bool {
    let (rows, cols) = (case.lines.iter().map(|&line| &text[line]), case.cols.map(|cols| cols.value));
    let fields = |row: &str| row.split(is_separator).filter(|field| !field.is_empty()).count();
    thin::has_shape(text, &case.lines[..1], legend)
        || rows.clone().all(|row| Some(fields(row)) == cols)
        || rows.clone().all(|row| Some(row.chars().count()) == cols && (fields(row) == 1 || !is_numbers(row)))
}
