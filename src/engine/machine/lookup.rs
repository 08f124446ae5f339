//! Finds the rulings on the moves from a state. These are the inner loops, so they run no rule.

use super::cells::{self, CLASS, CLOSED, EVENT, GOAL, ODD};
use super::numbering::Way;
use super::occupants::Chase;
use super::table::Ruling;
use super::{Machine, Node};
use crate::model::board::Step;

/// Which parts of a look-up a puzzle needs. Each gets a loop of its own, without the others' tests.
pub const STEPS: u8 = 0;
pub const SLIDES: u8 = 1;
pub const PIECES: u8 = 2;
pub const STRIDES: u8 = 3;

/// A move that the table may have a ruling on.
#[derive(Clone, Copy)]
pub struct Sighted {
    pub step: Step,
    pub cell: u32,
    pub(super) ruling: Ruling,
    /// Where the ruling is kept.
    pub key: usize,
}

impl Sighted {
    pub(super) fn to_ask(step: Step) -> Self {
        Self { step, cell: 0, ruling: Ruling::ASK, key: 0 }
    }

    pub fn is_refused(self) -> bool {
        self.ruling.price == Ruling::REFUSED.price
    }

    pub fn is_unknown(self) -> bool {
        self.ruling == Ruling::UNKNOWN
    }
}

/// A machine with its arrays at hand.
#[derive(Clone, Copy)]
pub struct Lookup<'m> {
    machine: &'m Machine<'m>,
    pub words: &'m [u16],
    blocked: &'m [u16],
    rulings: &'m [Ruling],
}

impl<'m> Lookup<'m> {
    #[inline(always)]
    pub fn new(machine: &'m Machine<'m>) -> Self {
        let (cells, rulings) = (&machine.cells, &machine.table.rulings[..]);
        Self { machine, words: &cells.words, blocked: &cells.blocked, rulings }
    }

    /// Shows the moves from a state in the order of ties. Returns `false` if its moves are not those of the ways.
    #[inline(always)]
    pub fn sight<const GAIT: u8>(self, from: Node, mut show: impl FnMut(Sighted)) -> bool {
        let Machine { numbering, table, occupants, locality, .. } = self.machine;
        let word = self.words[from.cell as usize];
        // Only a hint stands on a closed cell, which has not been surveyed.
        if (word | self.machine.marks_of_all) & ODD != 0 || word & CLASS == CLOSED {
            return false;
        }
        let (mut blocked, mut first) = (self.blocked(from.cell), self.first_key(from));
        let (pieces, mut bearing) = (if GAIT == PIECES { occupants.of(from.load) } else { &[] }, None);
        if GAIT == PIECES {
            match occupants.chase(from.load) {
                Chase::Several => return false,
                Chase::One([down, right]) => {
                    let [_, row, col] = numbering.place(from.cell);
                    bearing = Some([row as i32 - down, col as i32 - right]);
                }
                Chase::None => {}
            }
        }
        let (place, lengths) = if GAIT == STRIDES {
            (
                numbering.place(from.cell),
                self.lengths_key(from).and_then(|key| self.machine.lengths.get(key..)),
            )
        } else {
            Default::default()
        };
        for (index, way) in numbering.ways.iter().enumerate() {
            if GAIT == STRIDES && way.step.has_direction() {
                let lengths = lengths.and_then(|lengths| *lengths.get(index)?);
                if lengths.and_then(|it| self.sight_strides(from, place, way, it, first, &mut show)).is_none()
                {
                    return false;
                }
            } else {
                let cell = from.cell.wrapping_add(way.delta);
                let entered = self.words[cell as usize] & (blocked & 1).wrapping_sub(1);
                let (mut surroundings, mut is_unusual) = (0, false);
                if GAIT == SLIDES || GAIT == PIECES && locality.slides {
                    let beyond = self.words[cell.wrapping_add(way.delta) as usize];
                    surroundings = cells::is_free(beyond, self.blocked(cell) >> index.min(15)).into();
                    is_unusual = cells::unsettles_slide(entered, beyond);
                }
                if GAIT == PIECES {
                    is_unusual |= pieces.iter().any(|piece| piece.abs_diff(cell) <= occupants.reach);
                    surroundings += bearing.map_or(0, |bearing| self.bearing_after(bearing, way));
                }
                let key = first + surroundings * table.surroundings_weight + usize::from(entered & CLASS);
                let ruling =
                    if is_unusual && entered & CLASS != CLOSED { Ruling::ASK } else { self.rulings[key] };
                show(Sighted { step: way.step, cell, ruling, key });
            }
            (blocked, first) = (blocked >> 1, first + table.way_weight);
        }
        true
    }

    /// The same for whichever gait the machine has.
    #[inline(always)]
    pub fn sight_any(self, from: Node, show: impl FnMut(Sighted)) -> bool {
        match self.machine.gait {
            STEPS => self.sight::<STEPS>(from, show),
            SLIDES => self.sight::<SLIDES>(from, show),
            PIECES => self.sight::<PIECES>(from, show),
            _ => self.sight::<STRIDES>(from, show),
        }
    }

    /// Shows every move from a state where there are no strides.
    #[inline(always)]
    pub fn sight_all(self, from: Node, mut show: impl FnMut(Sighted)) {
        if !self.sight_any(from, &mut show) {
            self.machine.space.steps().iter().copied().map(Sighted::to_ask).for_each(show);
        }
    }

    /// The whole units that a move costs, if the table allows it and it lands on no goal.
    #[inline(always)]
    pub fn floor_cost(self, sighted: Sighted) -> Option<u64> {
        let cost = self.machine.prices.get_index(sighted.ruling.price as usize)?;
        (self.words[sighted.cell as usize] & GOAL == 0).then(|| cost.rounded_down())
    }

    #[inline(always)]
    fn first_key(self, from: Node) -> usize {
        let table = &self.machine.table;
        table.row(from.load) + usize::from(self.words[from.cell as usize] & CLASS) * table.class_left_weight
    }

    #[inline(always)]
    fn blocked(self, cell: u32) -> u16 {
        self.blocked.get(cell as usize).copied().unwrap_or(0)
    }

    /// A number for where a move lands as a chaser sees it, who cannot tell far cells apart.
    #[inline(always)]
    fn bearing_after(self, bearing: [i32; 2], way: &Way) -> usize {
        let sight = self.machine.locality.piece_steps as i32 + 1;
        let [down, right] =
            [0, 1].map(|axis| (bearing[axis] + way.shift[axis]).max(-sight).min(sight) + sight);
        (down * (2 * sight + 1) + right) as usize
    }

    /// Returns `None` if a door may stand in the way.
    #[inline(always)]
    fn sight_strides(
        self,
        from: Node,
        [_, row, col]: [usize; 3],
        &Way { step, delta, shift }: &Way,
        [least, most]: [u32; 2],
        first: usize,
        show: &mut impl FnMut(Sighted),
    ) -> Option<()> {
        let Machine { table, space, .. } = self.machine;
        let geometry = &space.problem.board.geometry;
        let room = |shift: i32, line: usize, lines: usize| match shift {
            ..0 => line,
            0 => usize::MAX,
            _ => lines - 1 - line,
        };
        let room = room(shift[0], row, geometry.level_rows()).min(room(shift[1], col, geometry.cols));
        let (must_be_clear, is_range) = (space.strides.needs_clear_way, space.strides.most.is_some());
        for length in if must_be_clear { 1 } else { least }..most.min(room as u32) + 1 {
            let cell = from.cell.wrapping_add(delta.wrapping_mul(length));
            let class = self.words[cell as usize] & CLASS;
            if must_be_clear && class <= EVENT {
                return (class == CLOSED).then_some(());
            }
            if length >= least {
                let key = first + length as usize * table.surroundings_weight + usize::from(class);
                let step = if is_range { step.long(length as usize)? } else { step };
                show(Sighted { step, cell, ruling: self.rulings[key], key });
            }
        }
        Some(())
    }

    /// Where the lengths of the strides from a state are kept, if they may be.
    #[inline(always)]
    pub fn lengths_key(self, from: Node) -> Option<usize> {
        const MOST_KEYS: usize = 1 << 20;
        let Machine { cells, numbering, locality, .. } = self.machine;
        let class = self.words[from.cell as usize] & CLASS;
        let load = if locality.reads_load { from.load as usize } else { 0 };
        let key = (load * cells.classes + usize::from(class)).saturating_mul(numbering.ways.len());
        (class != EVENT && key < MOST_KEYS).then_some(key)
    }
}
