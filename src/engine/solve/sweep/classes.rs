//! The board as a byte a cell, in the order of a [`Layout`]. No rule can tell two cells of one class apart.

use indexmap::IndexSet;
use rayon::prelude::*;

use super::layout::Layout;
use crate::engine::space::{Space, State, open_for};
use crate::model::board::{Cell, Step, Tiling};
use crate::model::problem::{Diagonals, Feature, GoalRegion, Problem, TerrainKind};
use crate::model::rules::{AddedMove, Effect, Field, Op, Role, Rule};

/// The traits of a class. A route may end there.
pub const GOAL: u8 = 1;
/// Some move from there does not keep to its fixed step, as from a portal or through joined sides.
pub const ODD: u8 = 2;
/// A wall, or no cell at all.
pub const SOLID: u8 = 4;

/// Marks an odd cell among the bits of the blocked steps. Only the board's own steps can be blocked, and they come first.
const ODD_BIT: u16 = 1 << 15;
/// On a smaller board, starting threads takes longer than the work.
const CELLS_FOR_THREADS: usize = 1 << 16;

pub struct CellClasses {
    /// Class 0 is what no move can enter.
    pub of_cell: Vec<u8>,
    pub traits: [u8; 256],
    /// For each class, the one that it was made from by adding traits.
    pub origins: Vec<u8>,
    /// The cells that have had traits added.
    pub marked: Vec<u32>,
    /// For each cell, the steps that something other than their landing blocks. It is empty if nothing does.
    pub blocked: Vec<u16>,
}

impl CellClasses {
    /// Returns `None` if the classes do not fit a byte.
    pub fn of(space: &Space, layout: &Layout) -> Option<Self> {
        let (problem, mut cell_classes) = (space.problem, Self::of_kinds(space.problem, layout)?);
        cell_classes.find_blocked_steps(space, layout);
        for number in 0..cell_classes.blocked.len() {
            if cell_classes.blocked[number] & ODD_BIT != 0 {
                cell_classes.blocked[number] = 0;
                cell_classes.add(number as u32, ODD)?;
            }
        }
        for special in problem.rules.specials() {
            if matches!(special.feature, Feature::Portal { .. }) {
                cell_classes.add(layout.number(special.cell), ODD)?;
            }
            // A door bars the diagonals past it only while it is shut.
            if matches!(special.feature, Feature::Door { .. })
                && problem.rules.diagonals == Some(Diagonals::BetweenOpenCells)
            {
                Step::STRAIGHT
                    .into_iter()
                    .filter_map(|side| problem.board.geometry.neighbour(special.cell, side))
                    .try_for_each(|cell| cell_classes.add(layout.number(cell), ODD))?;
            }
        }
        problem.goals.iter().try_for_each(|&goal| cell_classes.add(layout.number(goal), GOAL))?;
        if !problem.needs_goal() || problem.goal_region == Some(GoalRegion::Anywhere) {
            for traits in &mut cell_classes.traits {
                *traits |= GOAL;
            }
        }
        Some(cell_classes)
    }

    pub fn class_count(&self) -> usize {
        self.origins.len()
    }

    fn of_kinds(problem: &Problem, layout: &Layout) -> Option<Self> {
        let (board, geometry) = (&problem.board, problem.board.geometry);
        let (mut signatures, mut traits, mut class_of) = (IndexSet::new(), [0; 256], [0; 256]);
        let (terrain, can_break) =
            (problem.rules.terrain.as_deref(), problem.rules.program.has(Effect::Break));
        traits[0] = SOLID;
        for (index, kind) in terrain
            .iter()
            .flat_map(|terrain| terrain.kinds())
            .enumerate()
            .filter(|(_, kind)| can_break || kind.role != Role::Wall)
        {
            let class = u8::try_from(signatures.insert_full(signature(problem, index, kind)).0 + 1).ok()?;
            traits[usize::from(class)] = if kind.role == Role::Wall { SOLID } else { 0 };
            if let Some(known) = class_of.get_mut(index) {
                *known = class;
            }
        }
        let count = signatures.len().max(1) as u8;
        let kinds = if count > 1 { terrain?.bytes()? } else { &[] };
        let enterable = if can_break { board.inside() } else { board.floor() };
        let (mut classes, mut flags) = (vec![0; layout.len()], Vec::new());
        for row in (0..geometry.rows).filter(|&row| geometry.row_length(row) > 0) {
            let classes =
                &mut classes[layout.number(Cell::new(row, 0)) as usize..][..geometry.row_length(row)];
            flags.clear();
            flags.extend(enterable.octets(row).map(bits_as_bytes));
            classes.copy_from_slice(&flags.as_flattened()[..classes.len()]);
            let kinds = kinds.get(row * geometry.cols..).unwrap_or_default();
            classes
                .iter_mut()
                .zip(kinds)
                .for_each(|(class, &kind)| *class = class.wrapping_neg() & class_of[usize::from(kind)]);
        }
        Some(Self {
            of_cell: classes,
            traits,
            origins: (0..=count).collect(),
            marked: Vec::new(),
            blocked: Vec::new(),
        })
    }

    fn add(&mut self, number: u32, more: u8) -> Option<()> {
        let class = &mut self.of_cell[number as usize];
        let (departure, traits) =
            (self.origins[usize::from(*class)], self.traits[usize::from(*class)] | more);
        if departure > 0 {
            self.marked.push(number);
            let known =
                self.origins.iter().zip(&self.traits).position(|class| class == (&departure, &traits));
            *class = known.unwrap_or(self.origins.len()).try_into().ok()?;
            self.origins.extend(known.is_none().then_some(departure));
            self.traits[usize::from(*class)] = traits;
        }
        Some(())
    }

    fn find_blocked_steps(&mut self, space: &Space, layout: &Layout) {
        let (problem @ Problem { board, rules, .. }, geometry) =
            (space.problem, space.problem.board.geometry);
        let has_leaps = rules.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Leap { .. }));
        let has_sides = geometry.has_thin_walls() || rules.diagonals == Some(Diagonals::BetweenOpenCells);
        let is_even = !geometry.wrap().is_any()
            && board.stairs.is_none()
            && (geometry.tiling() == Tiling::Square || geometry.tiling() == Tiling::Hex && !has_leaps);
        if !is_even || has_sides || rules.program.has(Effect::Confine) {
            self.blocked = vec![0; layout.len()];
        }
        if !is_even || has_sides && !geometry.is_grid() {
            return self.survey(space, layout);
        }
        if has_sides {
            let (floor, inside) = (board.floor(), board.inside());
            for (index, fixed_step) in layout
                .fixed_steps
                .iter()
                .enumerate()
                .filter(|(_, fixed_step)| fixed_step.step.has_direction())
            {
                let shut = open_for(problem, &floor, fixed_step.step, &inside).complement();
                for row in 0..geometry.rows {
                    let blocked =
                        &mut self.blocked[layout.number(Cell::new(row, 0)) as usize..][..geometry.cols];
                    for (blocked, flags) in blocked.chunks_mut(8).zip(shut.octets(row).map(bits_as_bytes)) {
                        blocked
                            .iter_mut()
                            .zip(flags)
                            .for_each(|(blocked, flag)| *blocked |= u16::from(flag) << index);
                    }
                }
            }
        }
        for arrow in rules.specials().iter().filter(|special| matches!(special.feature, Feature::OneWay(_))) {
            self.blocked[layout.number(arrow.cell) as usize] = blocked_at(space, layout, arrow.cell);
        }
    }

    /// Asks the space about every cell, which holds on any board.
    fn survey(&mut self, space: &Space, layout: &Layout) {
        let survey = |(number, (blocked, &class)): (usize, (&mut u16, &u8))| {
            if class != 0 {
                *blocked = blocked_at(space, layout, layout.cell(number as u32));
            }
        };
        if layout.len() < CELLS_FOR_THREADS {
            self.blocked.iter_mut().zip(&self.of_cell).enumerate().for_each(survey);
        } else {
            self.blocked.par_iter_mut().zip(&self.of_cell).enumerate().for_each(survey);
        }
    }
}

/// All that the rules can tell of the kind with this index.
fn signature(problem: &Problem, index: usize, kind: &TerrainKind) -> Vec<i64> {
    let told = |op: &Op| match op {
        Op::CellIs(_, test) => Some(problem.rules.binding.passing_kinds[*test][index].into()),
        Op::OfKind(_, values) => Some(values[index]),
        Op::Read(_, Field::Value) => Some(kind.value),
        Op::Read(_, Field::Cost) => Some(kind.cost),
        _ => None,
    };
    let rules = problem.rules.program.rules().iter().filter(|rule| !matches!(rule.effect, Effect::Spread(_)));
    rules.flat_map(Rule::ops).filter_map(told).chain([(kind.role == Role::Wall).into()]).collect()
}

fn blocked_at(space: &Space, layout: &Layout, cell: Cell) -> u16 {
    let (geometry, from, number) =
        (space.problem.board.geometry, State { cell, ..space.start() }, layout.number(cell));
    let of_fixed_step =
        |(index, fixed_step): (usize, &super::layout::FixedStep)| match space.aim(from, fixed_step.step) {
            Ok(to) if layout.number(to) == number.wrapping_add(fixed_step.delta) => 0,
            Err(_) if index < ODD_BIT.ilog2() as usize => 1 << index,
            _ => ODD_BIT,
        };
    let has_more_exits = geometry.tiling() == Tiling::Round
        && geometry.row_length(cell.row + 1) > geometry.row_length(cell.row);
    layout
        .fixed_steps
        .iter()
        .enumerate()
        .map(of_fixed_step)
        .fold(if has_more_exits { ODD_BIT } else { 0 }, |all, bit| all | bit)
}

/// A byte of 0 or 1 for each bit, the lowest first.
fn bits_as_bytes(octet: u8) -> [u8; 8] {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let kept = (u64::from(octet) * EACH) & u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    ((kept + 0x7f * EACH) >> 7 & EACH).to_le_bytes()
}
