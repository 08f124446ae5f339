//! What a playable page tells its reader: the aim, and why a move fails.

use super::{Scene, clean};
use crate::board::Step;
use crate::diagnostic::series;
use crate::problem::GoalRegion;
use crate::rules::{Effect, KindTest, Op, Operator, Rule};
use crate::space::{Jam, Objection, Obstacle};
use crate::span::Span;

impl Scene<'_> {
    /// The caption, or else a sentence that follows from the goals and the `finish` rules.
    pub(super) fn aim(&self) -> String {
        let (grid, finishes) = (self.grid, self.grid.rules.program.with_effect(Effect::Finish));
        let goal = match grid.goal_region {
            Some(GoalRegion::Edge) => Some("reach the edge"),
            None if grid.needs_goal() => Some("reach the goal"),
            _ => None,
        };
        let keys = grid.rules.collect_keys.then_some("pick up every key");
        let (known, others): (Vec<_>, Vec<_>) =
            finishes.iter().map(|rule| (rule, self.task(rule))).partition(|it| it.1.is_some());
        let tasks =
            known.into_iter().filter_map(|it| it.1).chain(keys.into_iter().chain(goal).map(str::to_owned));
        let tasks: Vec<_> = tasks
            .chain(others.iter().map(|it| format!("finish {}", self.rule_without_word(it.0.span))))
            .collect();
        let tasks = if tasks.is_empty() { "go anywhere".to_owned() } else { series(tasks, "and") };
        self.paragraph.clone().unwrap_or_else(|| format!("Your aim is to {tasks}."))
    }

    /// A `finish` rule of a usual form, in words.
    fn task(&self, rule: &Rule) -> Option<String> {
        let program = &self.grid.rules.program;
        let named = |pieces: &[usize]| series(pieces.iter().map(|&piece| self.piece_name(piece)), "and");
        match &rule.condition[..] {
            [Op::Count(all, None), Op::Count(placed, Some(test)), Op::Apply(Operator::Equal, _)]
                if all == placed =>
            {
                let [KindTest::Name(target)] = &program.cell_tests[*test].kinds[..] else { return None };
                Some(format!("bring every {} to a {}", named(all), clean(target)))
            }
            [Op::Count(all, None), Op::Number(0), Op::Apply(Operator::Equal, _)] => {
                Some(format!("collect every {}", named(all)))
            }
            _ => None,
        }
    }

    fn piece_name(&self, piece: usize) -> String {
        clean(&self.grid.rules.binding.pieces.list[piece].name)
    }

    /// As it is written, on one line, after the word that begins it.
    fn rule_without_word(&self, span: Span) -> String {
        let written = self.outcome.puzzle.declarations.rules.iter().find(|rule| rule.0 == span);
        clean(
            &written.iter().flat_map(|rule| rule.1.split_whitespace().skip(1)).collect::<Vec<_>>().join(" "),
        )
    }

    pub(super) fn why_not(&self, obstacle: Obstacle) -> String {
        let rules = &self.grid.rules;
        match obstacle {
            Obstacle::Edge => "The maze ends there.".to_owned(),
            Obstacle::Wall(_) => "A wall is in the way.".to_owned(),
            Obstacle::Corner(_) => "You cannot cut the corner of a wall.".to_owned(),
            Obstacle::Locked { lock, .. } => {
                format!("That door needs key {}.", clean(&rules.locks[lock].name))
            }
            Obstacle::OneWay(ways) => format!(
                "From here you can only go {}.",
                series(ways.steps().map(Step::word).map(str::to_owned), "or")
            ),
            Obstacle::NoPortal => "You can jump only from a portal.".to_owned(),
            Obstacle::NoStairs => "No stairs lead there.".to_owned(),
            Obstacle::Sliding(_) => "You are still sliding.".to_owned(),
            Obstacle::NoDiagonals | Obstacle::NoSuchSide | Obstacle::Fault(_) => {
                "There is no such move here.".to_owned()
            }
            Obstacle::Rule(Objection::Forbidden, rule) => {
                format!("The rules forbid a move when “{}”.", self.rule_without_word(rule))
            }
            Obstacle::Rule(Objection::RunsOut, rule) => {
                let counter = rules.program.rules().iter().find_map(|it| match it.effect {
                    Effect::Set(counter) if it.span == rule => Some(&rules.program.counters[counter].name),
                    _ => None,
                });
                format!("You have too little {} for that.", clean(counter.map_or("", |name| name)))
            }
            Obstacle::Rule(Objection::NoStride | Objection::OutOfStride, _) => {
                "No move of that length starts here.".to_owned()
            }
            Obstacle::Rule(Objection::Spread, rule) => {
                let spread = rules.binding.spreads.iter().find(|spread| spread.span == rule);
                format!("The {} would be there first.", clean(spread.map_or("", |spread| &spread.name)))
            }
            Obstacle::Rule(Objection::Wall, _) => "That way is shut.".to_owned(),
            Obstacle::Lost { to_piece: Some(piece), .. } if rules.program.moves_by_itself(piece) => {
                format!("The {} caught you.", self.piece_name(piece))
            }
            Obstacle::Lost { to_piece: Some(piece), .. } => {
                format!("You ran into the {}.", self.piece_name(piece))
            }
            Obstacle::Lost { rule, .. } => format!("You lose {}.", self.rule_without_word(rule)),
            Obstacle::Piece { piece, jam } => {
                let cause = match jam {
                    Jam::NoPush => "can be pushed only by one straight step".to_owned(),
                    Jam::Refused => "cannot be pushed now".to_owned(),
                    Jam::Piece(other) => format!("has a {} behind it", self.piece_name(other)),
                    Jam::Wall => "is against a wall".to_owned(),
                    Jam::Door => "is against a locked door".to_owned(),
                    Jam::Edge => "is against the edge".to_owned(),
                };
                format!("The {} {cause}.", self.piece_name(piece))
            }
        }
    }
}
