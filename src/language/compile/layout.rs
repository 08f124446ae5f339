//! The values of the numbers that a `layout` names.

use super::Context;
use super::scope::{Body, Scope};
use crate::base::span::Span;
use crate::language::syntax::{RuleLine, RuleWord};

/// The name and the value of a rule such as `let k = 3`.
pub fn constant<'a>(text: &'a str, line: &RuleLine) -> Option<(&'a str, i64)> {
    let value = line.value.as_ref().filter(|_| line.word == Some(RuleWord::Let))?;
    Some((&text[line.name?], text[value.span].parse().ok()?))
}

impl Context<'_> {
    /// Whether any rule has this word in it.
    pub(super) fn is_read(&self, scope: &Scope, name: Span) -> bool {
        let mut words = scope
            .rule_lines()
            .chain(scope.queries().map(|query| &**query))
            .flat_map(|line| self.text[line.span].split(|it: char| !it.is_alphanumeric() && it != '_'));
        words.any(|word| word == &self.text[name])
    }

    /// Decides what the layout's word `walk` is, which takes all the rules.
    pub(super) fn settle_layout(&self, scope: &mut Scope) {
        if let Some(layout) =
            scope.layout.as_ref().and_then(|layout| layout.with_walk(|name| self.is_read(scope, name)))
        {
            scope.layout = Some(layout.into());
        }
    }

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
