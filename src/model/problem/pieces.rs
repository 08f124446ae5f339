//! The things that lie on cells, and can move or vanish.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;
use smallvec::SmallVec;

use super::{Placement, Problem};
use crate::model::board::{Cell, Geometry};
use crate::model::rules::Effect;

/// A puzzle's pieces by name, and how a [`Placement`] numbers the places of those that can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces {
    /// The first are those that the program names, in its order.
    pub list: Vec<Piece>,
    pub at_start: Placement,
    words: usize,
}

/// All the pieces of one name.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub name: String,
    /// Where they lie at the start, in reading order.
    pub first_cells: Arc<[Cell]>,
    pub freedom: Freedom,
    /// Whether a move can enter its cell only by pushing it.
    pub is_solid: bool,
    geometry: Geometry,
    places: Range<u32>,
}

/// How much of a piece a state has to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// Nothing, since no rule changes it.
    Fixed,
    /// Which of the first cells still have it.
    Vanishing,
    /// Which cells of the whole board have it.
    Roaming,
}

impl Pieces {
    /// Returns nothing if their places are too many to number.
    pub fn of(problem: &Problem) -> Option<Self> {
        let (Some(terrain), program) = (&problem.rules.terrain, &problem.rules.program) else {
            return Some(Self::default());
        };
        let drawn = terrain.kinds().iter().filter_map(|kind| kind.piece.as_ref());
        let (mut pieces, mut end) = (Self::default(), 0_u32);
        for (index, name) in
            program.piece_names.iter().chain(drawn).collect::<IndexSet<_>>().into_iter().enumerate()
        {
            let kinds =
                terrain.kinds().iter().enumerate().filter(|(_, kind)| kind.piece.as_ref() == Some(name));
            let mut cells = terrain.places_of(&kinds.map(|(kind, _)| kind).collect::<Vec<_>>());
            cells.retain(|&cell| {
                cell.col < problem.board.geometry.row_length(cell.row) && !problem.board.is_outside(cell)
            });
            let is_solid = program.has(Effect::Push(index));
            let (freedom, places) =
                if is_solid || program.has(Effect::Drop(index)) || program.moves_by_itself(index) {
                    (Freedom::Roaming, problem.board.geometry.cell_count())
                } else if program.has(Effect::Remove(index)) {
                    (Freedom::Vanishing, cells.len())
                } else {
                    (Freedom::Fixed, 0)
                };
            let places = end..end.checked_add(places.try_into().ok()?)?;
            end = places.end;
            let (name, geometry) = (name.clone(), problem.board.geometry);
            pieces.list.push(Piece { name, first_cells: cells.into(), freedom, is_solid, geometry, places });
        }
        pieces.words = end.div_ceil(32) as usize;
        let places = pieces
            .list
            .iter()
            .flat_map(|piece| piece.first_cells.iter().filter_map(|&cell| piece.place(cell)));
        pieces.at_start.change(pieces.words, &[], &places.collect::<Vec<_>>());
        Some(pieces)
    }

    pub fn can_change(&self) -> bool {
        self.words > 0
    }

    /// The most memory that a placement holds outside itself.
    pub fn most_bytes(&self) -> usize {
        self.words * size_of::<u32>()
    }

    #[inline]
    pub fn has(&self, placement: &Placement, piece: usize, cell: Cell) -> bool {
        match &self.list[piece] {
            Piece { freedom: Freedom::Fixed, first_cells, .. } => first_cells.binary_search(&cell).is_ok(),
            piece => piece.place(cell).is_some_and(|place| placement.contains(self.words, place)),
        }
    }

    /// The cells that have a piece, in reading order.
    pub fn cells<'a>(&'a self, placement: &'a Placement, piece: usize) -> impl Iterator<Item = Cell> {
        let piece = &self.list[piece];
        let fixed = if piece.freedom == Freedom::Fixed { &piece.first_cells[..] } else { &[] };
        let places = placement
            .places_from(self.words, piece.places.start)
            .take_while(|&place| place < piece.places.end);
        fixed.iter().copied().chain(places.map(|place| piece.cell(place)))
    }

    /// Each piece with its cell.
    pub fn all<'a>(&'a self, placement: &'a Placement) -> impl Iterator<Item = (usize, Cell)> {
        (0..self.list.len())
            .flat_map(move |piece| self.cells(placement, piece).map(move |cell| (piece, cell)))
    }

    /// Takes a piece off some cells, and then puts it on others.
    pub fn change(&self, placement: &mut Placement, piece: usize, removed: &[Cell], added: &[Cell]) {
        let places = |cells: &[Cell]| cells.iter().filter_map(|&cell| self.list[piece].place(cell)).collect();
        let [mut removed, added]: [SmallVec<[u32; 4]>; 2] = [removed, added].map(places);
        removed.sort_unstable();
        placement.change(self.words, &removed, &added);
    }
}

impl Piece {
    #[inline]
    fn place(&self, cell: Cell) -> Option<u32> {
        let rank = match self.freedom {
            Freedom::Fixed => return None,
            Freedom::Vanishing => self.first_cells.binary_search(&cell).ok()?,
            Freedom::Roaming => self.geometry.index(cell),
        };
        Some(self.places.start + rank as u32)
    }

    fn cell(&self, place: u32) -> Cell {
        let rank = (place - self.places.start) as usize;
        if self.freedom == Freedom::Roaming {
            self.geometry.cell_numbered(rank)
        } else {
            self.first_cells[rank]
        }
    }
}
