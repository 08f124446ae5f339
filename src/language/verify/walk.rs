use super::{Checker, messages};
use crate::base::span::Span;
use crate::engine::space::{Jam, Objection, Obstacle, Replay};
use crate::language::import::locate_move;
use crate::language::verify::messages::{Blocker, Jammed, Mover};
use crate::model::rules::Effect;

impl<'a> Checker<'a> {
    /// Replays a walk that stands beside a grid. Returns where it ends, unless it is blocked.
    pub(super) fn replay(&mut self) -> Option<&'a Replay> {
        let puzzle = &self.outcome.puzzle;
        let walk = puzzle.walk.as_ref().filter(|_| !puzzle.rebuilt)?;
        let replay = self.outcome.replay()?;
        let Some((obstacle, index)) = replay.obstacle else { return Some(replay) };
        let program = &self.problem.rules.program;
        let name = |piece: usize| program.piece_names[piece].as_str();
        let blocker = match obstacle {
            Obstacle::Edge => Blocker::Edge,
            Obstacle::Wall(wall) => Blocker::Wall(self.span(wall)),
            Obstacle::Corner(wall) => Blocker::Corner(self.span(wall)),
            Obstacle::Locked { door, lock } => {
                Blocker::Door(self.span(door), &self.problem.rules.locks[lock].name)
            }
            Obstacle::OneWay(direction) => Blocker::OneWay(direction),
            Obstacle::NoSuchSide | Obstacle::NotFacing => Blocker::NoSuchSide,
            Obstacle::Bridge(axis) => Blocker::Bridge(axis),
            Obstacle::NoPiece => Blocker::NoPiece,
            Obstacle::AllStay => Blocker::AllStay,
            Obstacle::NoStairs => Blocker::NoStairs,
            Obstacle::NoDiagonals => Blocker::NoDiagonals,
            Obstacle::NoPortal => Blocker::NoPortal,
            Obstacle::Sliding(direction) => {
                let slides = program.with_effect(Effect::Slide).iter();
                Blocker::Sliding(direction, slides.map(|slide| slide.span).reduce(Span::to))
            }
            Obstacle::Rule(Objection::Forbidden, rule) => Blocker::Forbidden(rule),
            Obstacle::Rule(Objection::RunsOut, rule) => Blocker::RunsOut(rule),
            Obstacle::Rule(Objection::NoStride, rule) => Blocker::NoStride(rule),
            Obstacle::Rule(Objection::OutOfStride, rule) => Blocker::OutOfStride(rule),
            Obstacle::Rule(Objection::Endless, rule) => Blocker::Endless(rule),
            Obstacle::Rule(Objection::Spread, rule) => Blocker::Spread(rule),
            Obstacle::Rule(Objection::Wall, rule) => Blocker::RuledWall(rule),
            Obstacle::Lost { rule, to_piece: None, .. } => Blocker::Lost(rule),
            Obstacle::Lost { rule, to_piece: Some(piece), .. } => {
                Blocker::Caught(rule, name(piece), program.moves_by_itself(piece))
            }
            Obstacle::Piece { piece, jam } => Blocker::Piece(
                name(piece),
                match jam {
                    Jam::NoPush => Jammed::NoPush,
                    Jam::Stands => Jammed::Stands,
                    Jam::Refused => program
                        .with_effect(Effect::Push(piece))
                        .first()
                        .map_or(Jammed::Stands, |it| Jammed::Refused(it.span)),
                    Jam::Piece(other) => Jammed::Piece(name(other)),
                    Jam::Wall => Jammed::Against("a wall"),
                    Jam::Door => Jammed::Against("a locked door"),
                    Jam::Edge => Jammed::Against("the edge"),
                },
            ),
            Obstacle::Fault(fault) => {
                self.report.push(self.faulty_rule(fault, replay.route.end(), Some(walk.steps[index])));
                return None;
            }
        };
        let written = locate_move(self.text, self.map.log.as_ref()?, walk.written_index(index));
        let (repertoire, pieces) = (&self.problem.rules.repertoire, &self.problem.rules.binding.pieces);
        let covering = |cell| {
            let covers =
                |&piece: &usize| program.plays(piece) && pieces.has(&replay.last_load.pieces, piece, cell);
            Some(Mover::Piece(name((0..pieces.list.len()).find(covers)?), self.locate(cell)))
        };
        let mover = match self.problem.has_walker() {
            true => Mover::Walker(self.locate(replay.route.end())),
            false => replay.picked.and_then(covering).unwrap_or(Mover::Nobody),
        };
        self.report.push(messages::blocked_walk(
            written,
            index,
            &repertoire.word(walk.steps[index]),
            mover,
            blocker,
        ));
        None
    }
}
