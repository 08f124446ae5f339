//! What a playable page tells its reader: the aim, and why a move fails.

use super::{Scene, clean};
use crate::engine::space::{Jam, Objection, Obstacle};
use crate::model::board::{Exit, Step, Tiling};
use crate::model::problem::{GoalRegion, Load};
use crate::model::rules::{AddedMove, Effect};

impl Scene<'_> {
    /// The caption, or else a sentence that follows from the goals and the `finish` rules.
    pub fn aim(&self) -> String {
        let problem = self.problem;
        let goal = match problem.goal_region {
            Some(GoalRegion::Edge) => Some("reach-edge"),
            None if problem.needs_goal() => Some("reach-goal"),
            _ => None,
        };
        let keys = problem.rules.collect_keys.then_some("take-keys");
        let words = self.words();
        let (late, early): (Vec<_>, Vec<_>) = problem
            .rules
            .program
            .finish_conditions()
            .into_iter()
            .partition(|it| it.as_all_placed().is_none() && it.as_none_left().is_none());
        let tasks = early
            .iter()
            .map(|it| self.task(it))
            .chain(keys.into_iter().chain(goal).map(|name| words.get(name)));
        let tasks: Vec<_> = tasks.chain(late.iter().map(|it| self.task(it))).collect();
        let tasks = if tasks.is_empty() { words.get("go-anywhere") } else { words.series(tasks, "and") };
        self.header.paragraph.clone().unwrap_or_else(|| words.fill("aim", &[&tasks]))
    }

    /// The keys that a walker holds, and its counters.
    pub fn holdings(&self, load: &Load) -> String {
        let (rules, words) = (&self.problem.rules, self.words());
        let keys = rules.locks.iter().enumerate().filter(|&(lock, _)| load.keys.opens(lock));
        let keys = keys.map(|(_, lock)| words.fill("held-key", &[&words.for_name(&lock.name)]));
        let counters = rules.program.counters.iter().zip(&load.counters);
        let counters = counters.map(|(counter, value)| format!("{} {value}", words.for_name(&counter.name)));
        clean(&keys.chain(counters).collect::<Vec<_>>().join(" · "))
    }

    pub fn word_for_move(&self, step: Step) -> String {
        let (geometry, words, repertoire) =
            (self.problem.board.geometry, self.words(), &self.problem.rules.repertoire);
        let long = |way: Step, length: usize| words.fill("long-move", &[&words.get(way.word()), &length]);
        match (geometry.tiling(), step, geometry.exit(step)) {
            (_, _, Some(Exit::Above)) => words.get("upstairs"),
            (_, _, Some(Exit::Below)) => words.get("downstairs"),
            (_, _, Some(Exit::Outward(later))) => format!("{} {}", words.get("outward"), later + 1),
            (Tiling::Round, Step::DOWN, _) => words.get("outward"),
            (Tiling::Round, Step::UP, _) => words.get("inward"),
            (Tiling::Round, Step::RIGHT, _) => words.get("clockwise"),
            (Tiling::Round, Step::LEFT, _) => words.get("anticlockwise"),
            _ if let Some((word, ..)) = self.turtles_move(step) => words.get(word),
            _ if step.length() > 1 => long(step.short(), step.length()),
            _ if step.has_direction() || step == Step::JUMP => words.get(step.word()),
            _ => match repertoire.action(step) {
                Some(name) => words.for_name(name),
                None => words.series(self.parts_of_leap(step).map(|(way, length)| long(way, length)), "and"),
            },
        }
    }

    /// For a move of a walker that steers: its word, its sign, and the way of the key that makes it.
    pub(super) fn turtles_move(&self, step: Step) -> Option<(&'static str, char, Step)> {
        match *self.problem.rules.repertoire.written(step)? {
            AddedMove::Forward => Some(("forward", 'F', Step::UP)),
            AddedMove::TurnLeft => Some(("turn-left", 'L', Step::LEFT)),
            AddedMove::TurnRight => Some(("turn-right", 'R', Step::RIGHT)),
            _ => None,
        }
    }

    /// Such as `↑`, or `↑↑←` for a leap.
    pub(super) fn arrows_for_move(&self, step: Step) -> Option<String> {
        let arrows = |(way, length): (Step, usize)| {
            if length > 2 {
                format!("{}{length}", way.arrow())
            } else {
                way.arrow().to_string().repeat(length)
            }
        };
        let arrows = if step.has_direction() {
            step.arrow().into()
        } else {
            self.parts_of_leap(step).map(arrows).collect::<String>()
        };
        Some(arrows)
            .filter(|arrows| !arrows.is_empty() && self.problem.board.geometry.tiling() != Tiling::Round)
    }

    /// How far it goes down or up, and then sideways. Any other step has no parts.
    fn parts_of_leap(&self, step: Step) -> impl Iterator<Item = (Step, usize)> {
        let (down, right) =
            if let Some(&AddedMove::Leap { down, right }) = self.problem.rules.repertoire.get(step) {
                (down, right)
            } else {
                (0, 0)
            };
        let parts = [
            (if down < 0 { Step::UP } else { Step::DOWN }, down),
            (if right < 0 { Step::LEFT } else { Step::RIGHT }, right),
        ];
        parts.into_iter().filter(|part| part.1 != 0).map(|(way, offset)| (way, offset.unsigned_abs()))
    }

    pub fn why_not(&self, obstacle: Obstacle) -> String {
        let (rules, words) = (&self.problem.rules, self.words());
        let about = |name: &str, subject: String| words.fill(name, &[&subject]);
        match obstacle {
            Obstacle::Edge => words.get("at-edge"),
            Obstacle::Wall(_) => words.get("at-wall"),
            Obstacle::Corner(_) => words.get("at-corner"),
            Obstacle::Locked { lock, .. } => about("at-door", words.for_name(&rules.locks[lock].name)),
            Obstacle::OneWay(ways) => {
                about("at-arrow", words.series(ways.steps().map(|way| words.get(way.word())), "or"))
            }
            Obstacle::Bridge(_) => words.get("at-bridge"),
            Obstacle::NoPortal => words.get("no-portal"),
            Obstacle::NoStairs => words.get("no-stairs"),
            Obstacle::Sliding(_) => words.get("sliding"),
            Obstacle::AllStay => words.get("all-stay"),
            Obstacle::NoDiagonals
            | Obstacle::NoPiece
            | Obstacle::NotFacing
            | Obstacle::NoSuchSide
            | Obstacle::Fault(_) => words.get("no-such-move"),
            Obstacle::Rule(Objection::Forbidden, rule) => self.objection(rule, "forbidden"),
            Obstacle::Rule(Objection::RunsOut, rule) => {
                let counter = rules.program.rules().iter().find_map(|it| match it.effect {
                    Effect::Set(counter) if it.span == rule => Some(&rules.program.counters[counter].name),
                    _ => None,
                });
                about("too-little", words.for_name(counter.map_or("", |name| name)))
            }
            Obstacle::Rule(Objection::NoStride | Objection::OutOfStride, _) => words.get("wrong-length"),
            Obstacle::Rule(Objection::Spread, rule) => {
                let spread = rules.binding.spreads.iter().find(|spread| spread.span == rule);
                about("overtaken", words.for_name(spread.map_or("", |spread| &spread.name)))
            }
            Obstacle::Rule(Objection::Endless, _) => words.get("endless"),
            Obstacle::Rule(Objection::Wall, _) => words.get("way-shut"),
            Obstacle::Lost { to_piece: Some(piece), .. } => about(
                if rules.program.moves_by_itself(piece) { "caught" } else { "ran-into" },
                self.piece_name(piece),
            ),
            Obstacle::Lost { rule, .. } => self.objection(rule, "lost"),
            Obstacle::Piece { piece, jam } => {
                let name = match jam {
                    Jam::Piece(other) => {
                        return words.fill("push-piece", &[&self.piece_name(piece), &self.piece_name(other)]);
                    }
                    Jam::NoPush => "push-straight",
                    Jam::Stands => "in-the-way",
                    Jam::Refused => "push-refused",
                    Jam::Wall => "push-wall",
                    Jam::Door => "push-door",
                    Jam::Edge => "push-edge",
                };
                about(name, self.piece_name(piece))
            }
        }
    }
}
