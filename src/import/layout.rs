//! Reads the words of a `layout`, which says how a contest problem's input is arranged.

use crate::diagnostic::{Diagnostic, catalog};
use crate::limits;
use crate::puzzle::{CaseLayout, CasePart, Holds};
use crate::span::{Span, line_end};

/// `whole` is what to point at for a part that is missing.
pub fn case_layout(text: &str, words: &[Span], whole: Span) -> Result<CaseLayout, Box<Diagnostic>> {
    if let Some(&extra) = words.get(limits::LAYOUT_PARTS) {
        return Err(catalog::too_many_layout_parts(extra).into());
    }
    let mut parts: Vec<CasePart> = Vec::new();
    for &span in words {
        let holds = Holds::named(&text[span]);
        let says_the_same = |other: &&CasePart| {
            other.holds == holds
                || other.holds.gives_rows() && holds.gives_rows()
                || other.holds.gives_cols() && holds.gives_cols()
        };
        if let Some(first) = parts.iter().find(says_the_same) {
            return Err(catalog::repeated_layout_part(text, span, first.span).into());
        }
        if holds == Holds::Cases && !parts.is_empty() {
            return Err(catalog::late_layout_part(text, span, "first").into());
        }
        if (holds.gives_rows() || holds.gives_cols()) && parts.iter().any(|part| part.holds == Holds::Grid) {
            return Err(catalog::late_layout_part(text, span, "before `grid`").into());
        }
        let begins_line = parts.last().is_none_or(|last| line_end(text, last.span.end) < span.start);
        parts.push(CasePart { holds, span, begins_line });
    }
    let is_counted = parts.first().is_some_and(|first| first.holds == Holds::Cases);
    let layout = CaseLayout { parts: parts.split_off(usize::from(is_counted)), is_counted };
    let missing = match (layout.parts.iter().any(|part| part.holds.gives_rows()), layout.has(&Holds::Grid)) {
        (true, true) => return Ok(layout),
        (false, _) => "rows",
        (true, false) => "grid",
    };
    Err(catalog::missing_layout_part(text, whole, missing, layout.names()).into())
}
