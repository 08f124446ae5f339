//! What the outcome of a move depends on, which decides when one ruling can stand for another.

use crate::model::board::Tiling;
use crate::model::problem::{Freedom, Problem};
use crate::model::rules::{AddedMove, Effect, Input, Memory, Op, Rule, Site, Way};

/// A piece that makes more steps a move than this would have too many bearings.
const MOST_CHASING_STEPS: usize = 4;

/// It holds for a move that keeps to its fixed step, onto a cell that has no key to take, no shut door and no piece that can change.
#[derive(Default)]
pub struct Locality {
    /// Whether the class entered, with whatever is named below, settles the outcome at all.
    pub is_local: bool,
    /// Otherwise every load has the same rulings, and no such move changes it.
    pub reads_load: bool,
    pub reads_step: bool,
    pub reads_class_left: bool,
    /// Whether it matters if the cell beyond is free.
    pub slides: bool,
    /// The pieces that go toward the walker, and the most steps that one makes. It cannot tell apart walkers that are farther off.
    pub chasers: Vec<usize>,
    pub reach: i32,
    /// The pieces that can change and that matter.
    pub pieces: Vec<usize>,
    /// Whether the load and the class settle if a state is lost or finished.
    pub has_local_verdicts: bool,
}

impl Locality {
    pub fn of(problem: &Problem) -> Self {
        let (program, pieces) = (&problem.rules.program, &problem.rules.binding.pieces.list);
        let changing = (0..pieces.len())
            .filter(|&piece| pieces[piece].freedom != Freedom::Fixed && program.heeds_piece(piece));
        let mut locality = Self {
            is_local: true,
            has_local_verdicts: true,
            pieces: changing.collect(),
            slides: program.has(Effect::Slide),
            ..Self::default()
        };
        for rule in program.rules() {
            locality.heed(problem, rule);
        }
        let memory = Memory::of(program, 0);
        let remembers_moves = memory.heading
            || program.rules().iter().flat_map(Rule::ops).any(|op| matches!(op, Op::LastIs(_)));
        // An action stays on its cell, even if no step could enter that.
        let has_actions =
            problem.rules.repertoire.moves().any(|(step, _)| problem.rules.repertoire.is_action(step));
        let has_leaps =
            problem.rules.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Leap { .. }));
        locality.reads_step |= remembers_moves
            || locality.slides
            || has_actions && (program.has(Effect::Break) || program.has(Effect::Wall));
        locality.reads_load |= remembers_moves || locality.slides || memory.has_moved;
        locality.is_local &= !(locality.slides && (program.has(Effect::Wall) || !program.movers.is_empty()));
        locality.is_local &= locality.reach == 0
            || problem.board.geometry.tiling() == Tiling::Square
                && !problem.board.geometry.wrap().is_any()
                && locality.reach as usize <= MOST_CHASING_STEPS
                && !has_leaps;
        if locality.is_local {
            locality
        } else {
            Self {
                pieces: locality.pieces,
                has_local_verdicts: locality.has_local_verdicts,
                ..Self::default()
            }
        }
    }

    fn heed(&mut self, problem: &Problem, rule: &Rule) {
        let program = &problem.rules.program;
        let inputs = rule.ops().filter_map(|op| Some((op, op.input(&program.cell_tests)?)));
        let asks_for_piece_at = |op: &Op, sites: &[Site]| matches!(op, Op::Has(site, pieces) if sites.contains(site) && pieces.iter().all(|&piece| problem.rules.binding.pieces.list[piece].freedom != Freedom::Fixed));
        // These sites are the cell entered, or one that the load settles.
        let settled: &[Site] = match rule.effect {
            Effect::Lose | Effect::Finish => {
                self.has_local_verdicts &= inputs
                    .into_iter()
                    .all(|(op, input)| input != Input::Position || asks_for_piece_at(op, &[Site::Here]));
                return;
            }
            // These apply only at special cells and at pieces, or are settled before the search.
            Effect::Confine
            | Effect::Jump
            | Effect::Shut
            | Effect::Take
            | Effect::Push(_)
            | Effect::Remove(_)
            | Effect::Spread(_) => return,
            Effect::Drop(piece) => return self.is_local &= !program.heeds_piece(piece),
            Effect::Stride | Effect::StrideUpTo | Effect::Cost => return self.is_local = false,
            Effect::Move(mover) => {
                let mover = &program.movers[mover];
                if !program.heeds_piece(mover.piece) {
                    return;
                }
                self.reads_load = true;
                self.reads_step |=
                    mover.ways.iter().any(|way| matches!(way, Way::Along | Way::Against | Way::Mirrored));
                if mover.ways.iter().any(|way| matches!(way, Way::TowardColumn | Way::TowardRow)) {
                    self.chasers.extend((!self.chasers.contains(&mover.piece)).then_some(mover.piece));
                    self.reach = program
                        .movers
                        .iter()
                        .filter(|other| other.piece == mover.piece)
                        .count()
                        .max(self.reach as usize) as i32;
                }
                &[Site::To, Site::Here]
            }
            Effect::Wall => &[Site::To, Site::Here],
            Effect::Set(_) => {
                self.reads_load = true;
                &[Site::To]
            }
            Effect::Break | Effect::Forbid | Effect::Slide => &[Site::To],
        };
        for (op, input) in inputs {
            match input {
                Input::Load => self.reads_load = true,
                Input::Direction => self.reads_step = true,
                Input::KindLeft => {
                    self.reads_class_left |= !op.site().is_some_and(|site| settled.contains(&site));
                }
                Input::KindEntered | Input::NamedCell => {}
                Input::Position => self.is_local &= asks_for_piece_at(op, settled),
            }
        }
    }
}
