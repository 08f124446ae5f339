//! All the moves from a state in one look-up, where its load and the classes round its cell settle them.

use super::cells::{self, CLASS, Cells, EVENT, GOAL, ODD};
use super::locality::Locality;
use super::numbering::Numbering;
use super::{Move, Node};
use crate::engine::pages::Pages;

/// A loop copies this many moves whatever a state has, or half as many if there are no more ways than that.
pub const MOST_WAYS: usize = 8;
const MOST_PATTERNS: usize = 1 << 13;
const MOST_ENTRIES: usize = 1 << 21;
/// On a smaller board, few patterns would come twice.
const FEWEST_CELLS: usize = 256;
/// The patterns are worked out for so many cells at a time, which stay in the cache.
const BLOCK: usize = 4096;
/// The pattern of a cell with no move, and of one that is like no other, such as beside a key. It is never learnt.
const SINGULAR: u16 = 0;

pub struct Patterns {
    /// For each cell: a digit for what each way meets.
    of_cell: Pages<u16>,
    /// By load and then by pattern: 16 times where its moves begin, plus how many they are. It is 0 until they are known.
    entries: Vec<u32>,
    /// It is 0 if all loads are alike.
    load_weight: usize,
    /// Moves from the state whose numbers are 0. There are spare ones at both ends.
    moves: Vec<Move>,
}

impl Patterns {
    pub fn of(cells: &Cells, numbering: &Numbering, locality: &Locality) -> Option<Self> {
        let (classes, ways) = (cells.classes - usize::from(EVENT) - 1, numbering.ways.len());
        let radix = 1 + classes * (1 + usize::from(locality.slides));
        let own_digits = if locality.reads_class_left { classes + 1 } else { 1 };
        let count =
            radix.checked_pow(ways as u32)?.checked_mul(own_digits).filter(|&it| it <= MOST_PATTERNS)?;
        (locality.is_local && ways <= MOST_WAYS && numbering.len() >= FEWEST_CELLS).then(|| {
            let mut of_cell = Pages::zeroed(numbering.len());
            for first in numbering.numbers().step_by(BLOCK) {
                let block = &mut of_cell[first..numbering.numbers().end.min(first + BLOCK)];
                work_out(block, first, cells, numbering, locality);
            }
            let load_weight = if locality.reads_load { count } else { 0 };
            Self {
                of_cell,
                entries: vec![0; count],
                load_weight,
                moves: vec![Move::default(); 1 + MOST_WAYS],
            }
        })
    }

    /// Gives a state's moves, and others after them, with how many are its own.
    #[inline(always)]
    pub fn reader<'p, const WAYS: usize>(&'p self) -> impl Fn(Node) -> Option<(&'p [Move; WAYS], usize)> {
        let (of_cell, entries, moves, load_weight) =
            (&self.of_cell[..], &self.entries[..], &self.moves[..], self.load_weight);
        move |node| {
            let key = (node.load as usize).checked_mul(load_weight)?
                + usize::from(*of_cell.get(node.cell as usize)?);
            let entry = *entries.get(key).filter(|&&entry| entry > 0)? as usize;
            Some((moves.get(entry / 16..)?.first_chunk()?, entry % 16))
        }
    }

    /// `moves` are all those from a state, as the table has them.
    pub fn learn(&mut self, from: Node, moves: &[Move]) {
        let pattern = self.of_cell[from.cell as usize];
        let key = (from.load as usize).saturating_mul(self.load_weight).saturating_add(pattern.into());
        if pattern != SINGULAR && key < MOST_ENTRIES && self.moves.len() < MOST_ENTRIES {
            let first = self.moves.len() - MOST_WAYS;
            self.entries.resize(self.entries.len().max(key + 1), 0);
            self.entries[key] = (16 * first + moves.len()) as u32;
            let back = Node { load: from.load.wrapping_neg(), cell: from.cell.wrapping_neg() };
            self.moves.splice(first..first, moves.iter().map(|next| next.made_from(0).shifted(back, 0)));
        }
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.of_cell[..]) + size_of_val(&self.entries[..]) + size_of_val(&self.moves[..]))
            as u64
    }
}

/// These loops are plain enough for the compiler to vectorise.
fn work_out(patterns: &mut [u16], first: usize, cells: &Cells, numbering: &Numbering, locality: &Locality) {
    let (length, classes, unblocked) = (patterns.len(), cells.classes as u16 - EVENT - 1, [0; BLOCK]);
    let radix = 1 + classes * (1 + u16::from(locality.slides));
    let words = |at: u32| &cells.words[at as usize..][..length];
    let blocked = |at: u32| &cells.blocked.get(at as usize..).unwrap_or(&unblocked)[..length];
    let digit_of = |word: u16| (word & CLASS).saturating_sub(EVENT);
    let (usual, own) = (&mut [0; BLOCK][..length], words(first as u32));
    let mask = |is_kept: bool| u16::from(is_kept).wrapping_neg();
    for ((pattern, usual), &word) in patterns.iter_mut().zip(&mut *usual).zip(own) {
        let own_digit = digit_of(word) & mask(locality.reads_class_left);
        (*pattern, *usual) = (own_digit, mask((word & (GOAL | ODD) == 0) & (digit_of(word) > 0)));
    }
    for (index, way) in numbering.ways.iter().enumerate() {
        let [from, to, beyond] =
            [0, 1, 2].map(|steps| (first as u32).wrapping_add(way.delta.wrapping_mul(steps)));
        let (entered, shut, further, further_shut) = (words(to), blocked(from), words(beyond), blocked(to));
        for at in 0..length {
            let mut digit = digit_of(entered[at]);
            usual[at] &= mask(entered[at] & CLASS != EVENT);
            if locality.slides {
                digit += classes & mask((digit > 0) & cells::is_free(further[at], further_shut[at] >> index));
                usual[at] &= mask(!cells::unsettles_slide(entered[at], further[at]));
            }
            patterns[at] = patterns[at] * radix + (digit & mask(shut[at] >> index & 1 == 0));
        }
    }
    patterns.iter_mut().zip(usual).for_each(|(pattern, usual)| *pattern &= *usual);
}
