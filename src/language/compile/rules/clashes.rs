//! The rules that cannot stand together.

use crate::base::span::Span;
use crate::language::compile::scope::{Body, Scope};
use crate::language::compile::{Context, SourceMap, messages};
use crate::language::syntax::{RuleLine, RuleWord};
use crate::model::board::Tiling;
use crate::model::rules::Role;

/// Something that a puzzle says, and that some other thing rules out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feature {
    Rule(RuleWord),
    StrideRange,
    Diagonals,
    Levels,
    Wrap,
    PlayAll,
    Toward,
    Shape,
    /// A cell of this role. A start can also be given by a statement.
    Cell(Role),
}

use Feature::{Cell, Diagonals, Levels, PlayAll, Rule, Shape, StrideRange, Toward, Wrap};

/// Each feature with those that it rules out.
const CLASHES: &[(Feature, &[Feature])] = &[
    // A long move is written as a leap is, and no slide could repeat one.
    (StrideRange, &[Rule(RuleWord::Leap), Rule(RuleWord::Slide)]),
    (Rule(RuleWord::Glide), &[Rule(RuleWord::Stride), Rule(RuleWord::Slide), Rule(RuleWord::Break)]),
    (Rule(RuleWord::Steer), &[Diagonals, Rule(RuleWord::Leap), StrideRange, Levels]),
    (
        Rule(RuleWord::Play),
        &[
            Cell(Role::Start),
            Cell(Role::Key),
            Cell(Role::Door),
            Cell(Role::Portal),
            Cell(Role::OneWay),
            Levels,
        ],
    ),
    (Rule(RuleWord::Play), &[Rule(RuleWord::Slide), Rule(RuleWord::Break), Rule(RuleWord::Spread)]),
    (Rule(RuleWord::Play), &[Rule(RuleWord::Steer), Rule(RuleWord::Facing), Rule(RuleWord::Action)]),
    (Cell(Role::Bridge), &[Diagonals, Rule(RuleWord::Leap), Rule(RuleWord::Stride), Rule(RuleWord::Spread)]),
    (Cell(Role::Bridge), &[Rule(RuleWord::Push), Rule(RuleWord::Move), Rule(RuleWord::Play)]),
    (PlayAll, &[Rule(RuleWord::Leap), Rule(RuleWord::Euclidean), Toward, StrideRange]),
    (Shape, &[Wrap, Diagonals, Rule(RuleWord::Leap), Rule(RuleWord::Push), Levels]),
];

impl Feature {
    /// Where the puzzle first says it.
    fn find(self, text: &str, scope: &Scope, map: &SourceMap) -> Option<Span> {
        let line = |is_it: &dyn Fn(&RuleLine) -> bool| scope.rule_lines().find(|line| is_it(line));
        match self {
            Rule(word) => line(&|line| line.word == Some(word)).map(|line| line.head),
            StrideRange => line(&|line| line.last_value.is_some()).map(|line| line.span),
            Diagonals => scope.diagonals.map(|diagonals| diagonals.1),
            Wrap => scope.wrap.map(|wrap| wrap.1),
            PlayAll => line(&|line| line.is_for_all).map(|line| line.span),
            Toward => {
                let mut ways = scope.rule_lines().flat_map(|line| &line.ways).copied();
                ways.find(|&way| text[way].to_ascii_lowercase().starts_with("toward"))
            }
            Shape => map.first_shape,
            Cell(role) => {
                let stated =
                    scope.ends.starts.first().map(|it| it.span).or(scope.ends.start_region.map(|it| it.1));
                let drawn = map.first_marks.iter().find(|mark| mark.0 == role).map(|mark| mark.1);
                drawn.or(stated.filter(|_| role == Role::Start))
            }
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
            Wrap => "`wrap`".to_owned(),
            PlayAll => "`play all`".to_owned(),
            Toward => "`toward`".to_owned(),
            Shape => "a `shape`".to_owned(),
            Cell(Role::OneWay) => "a one-way cell".to_owned(),
            Cell(role) => format!("a {role:?}").to_lowercase(),
        }
    }
}

impl Context<'_> {
    /// Returns whether there are none.
    pub(super) fn check_clashes(&mut self, scope: &Scope, map: &SourceMap) -> bool {
        let mut faults = Vec::new();
        for &(one, others) in CLASHES {
            let Some(first) = one.find(self.text, scope, map) else { continue };
            let found =
                others.iter().filter_map(|other| Some((other.find(self.text, scope, map)?, other.name())));
            for (span, name) in found {
                let is_used = self.source.covers(span) != self.source.covers(first);
                faults.push(messages::clash((span, &name), (first, &one.name()), is_used));
            }
        }
        for (feature, word) in [(Shape, "shape"), (Cell(Role::Bridge), "bridge")] {
            let off_squares =
                feature.find(self.text, scope, map).filter(|_| scope.tiling() != Tiling::Square);
            faults.extend(off_squares.map(|span| messages::needs_square_board(span, word, scope.board)));
        }
        let is_sound = faults.is_empty();
        self.report.extend(faults);
        is_sound
    }
}
