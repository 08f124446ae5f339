//! All the moves from a state in one look-up, where the load and the classes round its cell settle them.

use super::classes::{GOAL, ODD, SOLID};
use super::memo::Memo;
use crate::engine::pages::Pages;
use crate::model::problem::{Freedom, Problem};

pub const MOST_MOVES: usize = 8;
const MOST_PATTERNS: usize = 1 << 13;
const MOST_ENTRIES: usize = 1 << 19;
/// On a smaller board, few patterns would come twice.
const FEWEST_CELLS: usize = 256;
/// The patterns are worked out for so many cells at a time, which stay in the cache.
const BLOCK: usize = 4096;
/// The pattern of a cell with no move, and of one that is like no other, such as beside a key. It is never learnt.
const SINGULAR: u16 = 0;

/// What each move from a state adds to its number, in the order that breaks ties.
#[derive(Clone, Copy)]
pub struct MoveOffsets {
    pub offsets: [u32; MOST_MOVES],
    pub len: u32,
}

impl MoveOffsets {
    const UNKNOWN: Self = Self { offsets: [0; MOST_MOVES], len: u32::MAX };
}

pub struct OffsetTable {
    /// For each cell: a digit for what each step meets, in one byte or in two.
    patterns: Pages<u8>,
    width: usize,
    /// By load and then by pattern. The weight is 0 if all loads are alike.
    entries: Vec<MoveOffsets>,
    weight: usize,
    count: usize,
    bits: u32,
}

impl OffsetTable {
    pub fn of(problem: &Problem, memo: &Memo) -> Option<Self> {
        let Memo { layout, cell_classes, locality, .. } = memo;
        let pieces = || locality.pieces.iter().map(|&piece| &problem.rules.binding.pieces.list[piece]);
        let is_settled = locality.is_local
            && !locality.reads_class_left
            && !memo.has_losses
            && pieces().all(|piece| piece.freedom == Freedom::Vanishing);
        let may_end_anywhere = cell_classes.traits[0] & GOAL != 0;
        if !is_settled
            || may_end_anywhere
            || layout.len() < FEWEST_CELLS
            || layout.fixed_steps.len() > MOST_MOVES
        {
            return None;
        }
        let classes = usize::from(*cell_classes.origins.iter().max()?);
        // Where a wall can be broken, its class does not say whether a slide ends before it.
        if locality.slides && cell_classes.traits[1..=classes].iter().any(|traits| traits & SOLID != 0) {
            return None;
        }
        let radix = 1 + classes * (1 + usize::from(locality.slides));
        let count =
            radix.checked_pow(layout.fixed_steps.len() as u32).filter(|&count| count <= MOST_PATTERNS)?;
        let width = if count <= 256 { 1 } else { 2 };
        let mut patterns = patterns(memo, radix as u16, classes as u16, width);
        let with = |traits: u8| {
            cell_classes.marked.iter().copied().filter(move |&cell| {
                cell_classes.traits[usize::from(cell_classes.of_cell[cell as usize])] & traits != 0
            })
        };
        let unlike = with(if locality.slides { ODD } else { 0 })
            .chain(memo.locks.iter().map(|lock| lock.0))
            .chain(pieces().flat_map(|piece| piece.first_cells.iter().map(|&cell| layout.number(cell))));
        let approaches = |cell: u32| {
            layout.fixed_steps.iter().flat_map(move |fixed_step| {
                (1..=1 + u32::from(locality.slides))
                    .map(move |steps| cell.wrapping_sub(fixed_step.delta.wrapping_mul(steps)))
            })
        };
        unlike
            .flat_map(approaches)
            .chain(with(GOAL | ODD))
            .for_each(|cell| patterns[cell as usize * width..][..width].fill(0));
        Some(Self {
            patterns,
            width,
            entries: vec![MoveOffsets::UNKNOWN; count],
            weight: if locality.reads_load { count } else { 0 },
            count,
            bits: layout.bits,
        })
    }

    /// Returns `None` once there are too many loads.
    pub fn with_room_for(mut self, loads: usize) -> Option<Self> {
        let offset_table = Some(self.weight * (loads - 1) + self.count)
            .filter(|&offset_table| offset_table <= MOST_ENTRIES)?;
        self.entries.resize(offset_table, MoveOffsets::UNKNOWN);
        Some(self)
    }

    /// Gives a state's offsets, whose `len` is more than [`MOST_MOVES`] if it is not known.
    #[inline(always)]
    pub fn reader<'a>(&'a self) -> impl Fn(u32) -> &'a MoveOffsets {
        let (patterns, offset_table) = (&self.patterns[..], &self.entries[..]);
        move |state| &offset_table[self.place(patterns, state).0]
    }

    /// Where a state's offsets are kept, and its cell's pattern.
    #[inline(always)]
    fn place(&self, patterns: &[u8], state: u32) -> (usize, u16) {
        let first = (state & ((1 << self.bits) - 1)) as usize * self.width;
        let bytes = &patterns[first..first + 2];
        let pattern = u16::from_le_bytes([bytes[0], bytes[1]]) & u16::MAX >> (16 - 8 * self.width);
        ((state >> self.bits) as usize * self.weight + usize::from(pattern), pattern)
    }

    /// `reached` are all the states that one state leads to.
    pub fn learn(&mut self, state: u32, reached: &[u32]) {
        let (place, pattern) = self.place(&self.patterns, state);
        if let Some(moves) = self.entries.get_mut(place).filter(|_| pattern != SINGULAR) {
            moves.offsets.iter_mut().zip(reached).for_each(|(offset, to)| *offset = to.wrapping_sub(state));
            moves.len = reached.len() as u32;
        }
    }
}

/// These loops are plain enough for the compiler to vectorise.
fn patterns(
    Memo { layout, cell_classes, locality, .. }: &Memo,
    radix: u16,
    classes: u16,
    width: usize,
) -> Pages<u8> {
    let (mut patterns, mut block, mut digits) =
        (Pages::zeroed(width * layout.len() + 1), [0_u16; BLOCK], [0_u16; BLOCK]);
    for first in layout.cells().step_by(BLOCK) {
        let block = &mut block[..BLOCK.min(layout.cells().end - first)];
        block.fill(0);
        for (index, fixed_step) in layout.fixed_steps.iter().enumerate() {
            let [from, to, beyond] = [0, 1, 2]
                .map(|steps| (first as u32).wrapping_add(fixed_step.delta.wrapping_mul(steps)) as usize);
            let (digits, blocked) =
                (&mut digits[..block.len()], |at: usize| cell_classes.blocked.get(at..).unwrap_or_default());
            let entered = &cell_classes.of_cell[to..][..block.len()];
            digits.iter_mut().zip(entered).for_each(|(digit, &class)| *digit = class.into());
            // A class with added traits counts as the one that it was made from.
            if u16::from(entered.iter().fold(0, |most, &class| class.max(most))) > classes {
                for digit in digits.iter_mut() {
                    *digit = cell_classes.origins[usize::from(*digit)].into();
                }
            }
            if locality.slides {
                digits.iter_mut().zip(&cell_classes.of_cell[beyond..]).for_each(|(digit, &beyond)| {
                    *digit += if (*digit != 0) & (beyond != 0) { classes } else { 0 }
                });
                digits.iter_mut().zip(blocked(to)).for_each(|(digit, &fixed_steps)| {
                    *digit -= if (*digit > classes) & (fixed_steps >> index & 1 != 0) { classes } else { 0 }
                });
            }
            digits
                .iter_mut()
                .zip(blocked(from))
                .for_each(|(digit, &fixed_steps)| *digit &= (fixed_steps >> index & 1).wrapping_sub(1));
            block
                .iter_mut()
                .zip(&*digits)
                .for_each(|(pattern, &digit)| *pattern = pattern.wrapping_mul(radix).wrapping_add(digit));
        }
        let bytes = &mut patterns[first * width..];
        match width {
            1 => bytes.iter_mut().zip(block).for_each(|(byte, pattern)| *byte = *pattern as u8),
            _ => bytes
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(block)
                .for_each(|(bytes, pattern)| *bytes = pattern.to_le_bytes()),
        }
    }
    patterns
}
