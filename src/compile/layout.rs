//! The words of a `layout`, and the values of the numbers that it names.

use super::Context;
use super::scope::{Body, Scope};
use crate::diagnostic::{Diagnostic, catalog};
use crate::limits;
use crate::puzzle::{CaseLayout, CasePart, Holds};
use crate::span::{Span, line_end};
use crate::syntax::{RuleLine, RuleWord};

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

/// The name and the value of a rule such as `let k = 3`.
pub fn constant<'a>(text: &'a str, line: &RuleLine) -> Option<(&'a str, i64)> {
    let value = line.value.as_ref().filter(|_| line.word == Some(RuleWord::Let))?;
    Some((&text[line.name?], text[value.span].parse().ok()?))
}

impl Context<'_> {
    /// A case brings its own. Any other puzzle has the last that a `let` gives.
    pub(super) fn layout_numbers(&self, scope: &Scope) -> Vec<Option<i64>> {
        if let Some(Body::Case(case)) = &scope.grid {
            return case.numbers.iter().copied().map(Some).collect();
        }
        let value = |name: Span| {
            let constants = scope.rule_lines().filter_map(|line| constant(self.text, line));
            constants.filter(|constant| constant.0 == &self.text[name]).last().map(|constant| constant.1)
        };
        scope.layout.iter().flat_map(|layout| layout.names()).map(value).collect()
    }
}
