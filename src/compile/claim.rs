use std::ops::RangeInclusive;

use super::Context;
use super::scope::Scope;
use crate::diagnostic::catalog::{self, Noun};
use crate::import::expand;
use crate::rules::Repertoire;
use crate::span::Span;
use crate::syntax::{Expectation, Log};

/// An `expect` statement.
#[derive(Clone, Debug)]
pub struct Claim {
    pub statement: Span,
    /// The number, the moves or the word after `expect`.
    pub value: Span,
    pub kind: ClaimKind,
}

#[derive(Clone, Debug)]
pub enum ClaimKind {
    Steps(RangeInclusive<usize>),
    /// In millionths.
    Cost(RangeInclusive<u128>),
    /// A sound log, which is expanded only as far as the route goes.
    Moves(Log),
    Unique,
    Solvable,
    Unsolvable,
    Connected,
    Arrives,
    Shortest,
    Doors,
}

impl Claim {
    pub fn is_about_walk(&self) -> bool {
        matches!(self.kind, ClaimKind::Arrives | ClaimKind::Shortest)
    }

    pub fn spelled(&self, text: &str) -> String {
        match &self.kind {
            ClaimKind::Steps(range) if range.start() == range.end() => format!("steps {}", range.start()),
            ClaimKind::Steps(range) => format!("steps {}..{}", range.start(), range.end()),
            ClaimKind::Cost(_) => format!("cost {}", text[self.value].replace(char::is_whitespace, "")),
            ClaimKind::Moves(_) => format!("moves {}", text[self.value].trim()),
            _ => text[self.value].to_ascii_lowercase(),
        }
    }
}

impl Context<'_> {
    /// Drops the claims whose logs are faulty, which only the puzzle's own moves can tell.
    pub(super) fn check_claimed_moves(&mut self, scope: &mut Scope, added: &Repertoire) {
        let before = scope.claims.len();
        scope.claims.retain(|claim| match &claim.kind {
            ClaimKind::Moves(log) => expand(self.text, log, added, 0, self.report).is_some(),
            _ => true,
        });
        scope.claims_incomplete |= scope.claims.len() < before;
    }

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
            Expectation::Cost(least, most) => {
                let most = most.unwrap_or(*least);
                let range = millionths(&self.text[*least])..=millionths(&self.text[most]);
                if range.is_empty() {
                    self.report.push(catalog::backward_range(self.text, *least, most));
                    return None;
                }
                (least.to(most), ClaimKind::Cost(range))
            }
            Expectation::Moves(log) => (log.span, ClaimKind::Moves(log.clone())),
            Expectation::Claim(word) => match self.text[*word].to_ascii_lowercase().as_str() {
                "unique" => (*word, ClaimKind::Unique),
                "solvable" => (*word, ClaimKind::Solvable),
                "unsolvable" => (*word, ClaimKind::Unsolvable),
                "connected" => (*word, ClaimKind::Connected),
                "arrives" => (*word, ClaimKind::Arrives),
                "shortest" => (*word, ClaimKind::Shortest),
                "doors" => (*word, ClaimKind::Doors),
                _ => {
                    self.report.push(catalog::unknown_name(
                        self.text,
                        *word,
                        Noun::Claim,
                        &Expectation::WORDS,
                    ));
                    return None;
                }
            },
        };
        Some(Claim { statement, value, kind })
    }
}

/// A decimal number, rounded. It saturates, so that a huge one is merely wrong.
fn millionths(decimal: &str) -> u128 {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    format!("{whole}{fraction:0<7.7}")
        .parse::<u128>()
        .map_or(u128::MAX, |tenths| tenths.saturating_add(5) / 10)
}
