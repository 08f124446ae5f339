//! The rules that cannot stand together.

use crate::base::span::Span;
use crate::language::compile::scope::{Body, Scope};
use crate::language::compile::{Context, messages};
use crate::language::syntax::{RuleLine, RuleWord};

/// Something that a puzzle says, and that some other thing rules out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Rule(RuleWord),
    StrideRange,
    Diagonals,
    Levels,
}

use Feature::{Diagonals, Levels, Rule, StrideRange};

/// Each feature with those that it rules out.
const CLASHES: &[(Feature, &[Feature])] = &[
    // A long move is written as a leap is, and no slide could repeat one.
    (StrideRange, &[Rule(RuleWord::Leap), Rule(RuleWord::Slide)]),
    (Rule(RuleWord::Glide), &[Rule(RuleWord::Stride), Rule(RuleWord::Slide), Rule(RuleWord::Break)]),
    (Rule(RuleWord::Steer), &[Diagonals, Rule(RuleWord::Leap), StrideRange, Levels]),
];

impl Feature {
    /// Where the puzzle first says it.
    pub fn find(self, scope: &Scope) -> Option<Span> {
        let line = |is_it: &dyn Fn(&RuleLine) -> bool| scope.rule_lines().find(|line| is_it(line));
        match self {
            Rule(word) => line(&|line| line.word == Some(word)).map(|line| line.head),
            StrideRange => line(&|line| line.last_value.is_some()).map(|line| line.span),
            Diagonals => scope.diagonals.map(|diagonals| diagonals.1),
            Levels => match &scope.grid {
                Some(Body::Levels(levels)) => levels.get(1).map(|level| level.0),
                _ => None,
            },
        }
    }

    fn name(self) -> String {
        match self {
            Rule(word) => format!("`{}`", <&str>::from(word)),
            StrideRange => "a range of strides".to_owned(),
            Diagonals => "`diagonals`".to_owned(),
            Levels => "a second `level`".to_owned(),
        }
    }
}

impl Context<'_> {
    /// Returns whether there are none.
    pub(super) fn check_clashes(&mut self, scope: &Scope) -> bool {
        let mut faults = Vec::new();
        for &(one, others) in CLASHES {
            let Some(first) = one.find(scope) else { continue };
            let found = others.iter().filter_map(|other| Some((other.find(scope)?, other.name())));
            faults.extend(found.map(|(span, name)| messages::clash((span, &name), (first, &one.name()))));
        }
        let is_sound = faults.is_empty();
        self.report.extend(faults);
        is_sound
    }
}
