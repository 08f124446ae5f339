//! What the outcome of a move depends on, which decides when one ruling can stand for another.

use crate::model::board::Tiling;
use crate::model::problem::{Diagonals, Freedom, Piece, Problem};
use crate::model::rules::{Effect, Input, Memory, Op, Rule, Site, Way};

/// A piece that makes more steps a move than this would have too many bearings.
const MOST_PIECE_STEPS: usize = 4;
/// With more kinds than these, trying the rules on each would take too long.
const MOST_TRIED_KINDS: usize = 256;
/// Of the cells, at most one in so many may have its moves worked out each time. So many always may.
const RARITY: usize = 64;

/// It holds for a move that keeps to its way, onto a cell that is no event and has no piece near it.
#[derive(Default)]
pub struct Locality {
    /// Whether the class entered, with whatever is named below, settles the outcome at all.
    pub is_local: bool,
    /// Otherwise every load has the same rulings, and no such move changes it.
    pub reads_load: bool,
    pub reads_step: bool,
    pub reads_class_left: bool,
    pub reads_distance: bool,
    /// Whether it matters if the cell beyond is free.
    pub slides: bool,
    /// The most steps that a piece makes by itself in one move.
    pub piece_steps: usize,
    /// The pieces that go toward the walker.
    pub chasers: Vec<usize>,
    /// The kinds of cell that alone bring the load into play, such as levers and their gates.
    pub eventful_kinds: Vec<usize>,
}

impl Locality {
    pub fn of(problem: &Problem, counts_steps: bool) -> Self {
        let rules = problem.rules.program.rules();
        let whole = Self::under(problem, rules.iter(), counts_steps);
        if whole.is_local && !whole.reads_load {
            return whole;
        }
        // Bridges bring the load into play whatever their kinds are.
        let kinds = (!problem.rules.has_bridges()).then(|| quiet_and_eventful_kinds(problem));
        let Some((quiet, eventful_kinds)) = kinds.flatten() else { return whole };
        let active = rules.iter().filter(|rule| !problem.is_idle_among(rule, &quiet));
        match Self::under(problem, active, counts_steps) {
            floor @ Self { is_local: true, reads_load: false, .. } => {
                Self { eventful_kinds, reads_class_left: whole.reads_class_left, ..floor }
            }
            _ => whole,
        }
    }

    fn under<'r>(problem: &Problem, rules: impl Iterator<Item = &'r Rule>, counts_steps: bool) -> Self {
        let (program, geometry) = (&problem.rules.program, problem.board.geometry);
        let is_local = problem.has_walker() && !problem.rules.binding.pieces.list.iter().any(Piece::is_shape);
        let mut locality = Self { is_local, slides: program.has(Effect::Slide), ..Self::default() };
        for rule in rules {
            locality.heed_effect(problem, rule);
            locality.heed_inputs(problem, rule);
        }
        let memory = Memory::of(program, &problem.rules.repertoire);
        let reads_last = program.rules().iter().flat_map(Rule::ops).any(|op| matches!(op, Op::LastIs(_)));
        let remembers_step = memory.heading || reads_last || locality.slides;
        // An action has a cost of its own, and stays on its cell even if no step could enter that.
        let has_actions = problem.rules.repertoire.has_actions();
        let sets_actions_apart =
            problem.rules.has_costs() || program.has(Effect::Break) || program.has(Effect::Wall);
        locality.reads_step |= remembers_step || program.is_euclidean || has_actions && sets_actions_apart;
        locality.reads_load |= remembers_step || memory.has_moved || counts_steps;
        locality.reads_distance |= program.is_euclidean && program.has(Effect::Stride);
        let has_movers = locality.piece_steps > 0;
        locality.is_local &= !(locality.slides && (program.has(Effect::Wall) || has_movers));
        locality.is_local &= !has_movers || geometry.is_grid() && locality.piece_steps <= MOST_PIECE_STEPS;
        locality
    }

    fn heed_effect(&mut self, problem: &Problem, rule: &Rule) {
        let program = &problem.rules.program;
        match rule.effect {
            Effect::Drop(piece) => self.is_local &= !program.heeds_piece(piece),
            Effect::Remove(piece) if !rule.amount.is_left_out() => {
                self.is_local &= !program.heeds_piece(piece);
            }
            Effect::Glide => self.is_local = false,
            Effect::Set(_) => self.reads_load = true,
            Effect::Cross => (self.reads_load, self.reads_step) = (true, true),
            // A wall that comes and goes beside a diagonal is a third cell with a say in the move.
            Effect::Wall => self.is_local &= problem.rules.diagonals != Some(Diagonals::BetweenOpenCells),
            Effect::Move(mover) if program.heeds_piece(program.movers[mover].piece) => {
                let (piece, ways) = (program.movers[mover].piece, &program.movers[mover].ways);
                self.reads_load = true;
                self.reads_step |=
                    ways.iter().any(|way| matches!(way, Way::Along | Way::Against | Way::Mirrored));
                self.reads_step |= program.has(Effect::Push(piece));
                let steps = program.movers.iter().filter(|other| other.piece == piece).count();
                self.piece_steps = self.piece_steps.max(steps);
                let chases = ways.iter().any(|way| matches!(way, Way::TowardColumn | Way::TowardRow));
                self.chasers.extend((chases && !self.chasers.contains(&piece)).then_some(piece));
            }
            _ => {}
        }
    }

    fn heed_inputs(&mut self, problem: &Problem, rule: &Rule) {
        let (program, pieces) = (&problem.rules.program, &problem.rules.binding.pieces.list);
        let entered: &[Site] = match rule.effect {
            // These apply only at special cells and at pieces, or not to a move.
            Effect::Confine | Effect::Cross | Effect::Jump | Effect::Shut | Effect::Take => return,
            Effect::Push(_) | Effect::Remove(_) | Effect::Spread(_) | Effect::Finish => return,
            Effect::Drop(piece) if !program.heeds_piece(piece) => return,
            Effect::Move(mover) if !program.heeds_piece(program.movers[mover].piece) => return,
            Effect::Forbid if rule.condition.is_negation_of(&Op::Clear) => return,
            Effect::Stride | Effect::StrideUpTo | Effect::Glide => &[],
            Effect::Wall | Effect::Lose => &[Site::Here],
            Effect::Break | Effect::Forbid | Effect::Set(_) | Effect::Slide | Effect::Cost => &[Site::To],
            Effect::Drop(_) | Effect::Move(_) => &[Site::To],
        };
        for op in rule.ops() {
            let is_entered = op.site().is_some_and(|site| entered.contains(&site));
            // The load says where a piece that moves by itself stands.
            let is_at_piece = matches!(rule.effect, Effect::Move(_)) && op.site() == Some(Site::Here);
            let can_change = |&piece: &usize| pieces[piece].freedom != Freedom::Fixed;
            match (op.input(&program.cell_tests), op) {
                _ if is_at_piece => {}
                (Some(Input::Load), _) | (_, Op::Has(Site::Given, _)) => self.reads_load = true,
                (Some(Input::Direction), _) => self.reads_step = true,
                (Some(Input::KindLeft), _) => self.reads_class_left |= !is_entered,
                (None | Some(Input::KindEntered | Input::NamedCell), _) => {}
                (_, Op::Has(_, pieces)) => self.is_local &= is_entered && pieces.iter().all(can_change),
                (_, Op::Distance) => self.reads_distance = true,
                (_, Op::Clear) => self.is_local &= !program.has(Effect::Stride),
                (Some(Input::Position), _) => self.is_local = false,
            }
        }
    }

    /// Whether a stride is a row of steps along a way, on which only the classes of the cells have a say.
    pub fn can_stride(&self, problem: &Problem) -> bool {
        let (geometry, rules) = (problem.board.geometry, &problem.rules);
        let is_even = geometry.tiling() == Tiling::Square && !geometry.wrap().is_any();
        let has_obstacles = [Effect::Break, Effect::Wall].iter().any(|&effect| rules.program.has(effect))
            || rules.binding.pieces.list.iter().any(|piece| piece.freedom == Freedom::Roaming);
        self.is_local && is_even && !self.slides && !has_obstacles
    }
}

/// The kinds on which no rule reads or writes the load, and the others, if those are rare.
fn quiet_and_eventful_kinds(problem: &Problem) -> Option<(Vec<usize>, Vec<usize>)> {
    let terrain = problem.rules.terrain.as_deref().filter(|it| it.kinds().len() <= MOST_TRIED_KINDS)?;
    let is_quiet = |&kind: &usize| {
        let active =
            problem.rules.program.rules().iter().filter(|rule| !problem.is_idle_among(rule, &[kind]));
        let locality = Locality::under(problem, active, false);
        locality.is_local && !locality.reads_load
    };
    let (quiet, eventful): (Vec<_>, Vec<_>) = (0..terrain.kinds().len()).partition(is_quiet);
    let most = RARITY.max(problem.board.geometry.cell_count() / RARITY);
    let is_rare = || {
        terrain.bytes().is_some_and(|kinds| {
            let is_eventful: [bool; 256] = std::array::from_fn(|kind| eventful.contains(&kind));
            kinds.iter().filter(|&&kind| is_eventful[usize::from(kind)]).nth(most).is_none()
        })
    };
    (!quiet.is_empty() && is_rare()).then_some((quiet, eventful))
}
