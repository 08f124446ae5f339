use std::ops::RangeInclusive;

use super::Context;
use crate::diagnostic::catalog::{self, Noun};
use crate::maze::Move;
use crate::span::Span;
use crate::syntax::Expectation;

/// An `expect` statement.
#[derive(Clone, Debug)]
pub struct Claim {
    pub statement: Span,
    /// The number, the moves or the word after `expect`.
    pub value: Span,
    pub kind: ClaimKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClaimKind {
    Steps(RangeInclusive<usize>),
    Moves(Vec<Move>),
    Unique,
    Unsolvable,
    Connected,
    Arrives,
}

impl Claim {
    pub const WORDS: [&str; 6] = ["steps", "moves", "unique", "unsolvable", "connected", "arrives"];
}

impl Context<'_> {
    pub(super) fn claim(&mut self, statement: Span, expectation: &Expectation) -> Option<Claim> {
        let (value, kind) = match expectation {
            Expectation::Steps(least, most) => {
                let most = most.unwrap_or(*least);
                if most.value < least.value {
                    self.report.push(catalog::backward_range(self.text, least.span, most.span));
                    return None;
                }
                (least.span.to(most.span), ClaimKind::Steps(least.value..=most.value))
            }
            Expectation::Moves(log) => (log.span, ClaimKind::Moves(self.moves(log)?)),
            Expectation::Claim(word) => match self.text[*word].to_ascii_lowercase().as_str() {
                "unique" => (*word, ClaimKind::Unique),
                "unsolvable" => (*word, ClaimKind::Unsolvable),
                "connected" => (*word, ClaimKind::Connected),
                "arrives" => (*word, ClaimKind::Arrives),
                _ => {
                    self.report.push(catalog::unknown_name(self.text, *word, Noun::Claim, &Claim::WORDS));
                    return None;
                }
            },
        };
        Some(Claim { statement, value, kind })
    }
}
