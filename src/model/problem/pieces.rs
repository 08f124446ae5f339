//! The things that lie on cells, and can move or vanish.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;
use smallvec::SmallVec;

use super::body::{Outline, shapes_among};
use super::{Body, Placement, Problem};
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
    /// Where they lie at the start, in reading order. A shape lies at its first cell.
    pub first_cells: Arc<[Cell]>,
    pub freedom: Freedom,
    /// Whether a move can enter its cell only by pushing or capturing it.
    pub is_solid: bool,
    /// It is empty unless they are shapes. Each outline has a place for every cell.
    pub(super) outlines: Vec<Outline>,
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
        let (mut pieces, mut end, mut bodies) = (Self::default(), 0_u32, Vec::new());
        for (index, name) in
            program.piece_names.iter().chain(drawn).collect::<IndexSet<_>>().into_iter().enumerate()
        {
            let kinds =
                terrain.kinds().iter().enumerate().filter(|(_, kind)| kind.piece.as_ref() == Some(name));
            let mut cells = terrain.places_of(&kinds.map(|(kind, _)| kind).collect::<Vec<_>>());
            cells.retain(|&cell| {
                cell.col < problem.board.geometry.row_length(cell.row) && !problem.board.is_outside(cell)
            });
            let mut outlines = IndexSet::new();
            if cells.iter().any(|&cell| terrain.at(cell).is_shape) {
                let shapes = shapes_among(problem, &cells);
                cells = shapes.iter().map(|shape| shape.0).collect();
                let body =
                    |(cell, outline)| Body { piece: index, outline: outlines.insert_full(outline).0, cell };
                bodies.extend(shapes.into_iter().map(body));
            } else {
                bodies.extend(cells.iter().map(|&cell| Body { piece: index, outline: 0, cell }));
            }
            let is_solid = program.is_solid(index);
            let roams = is_solid || program.has(Effect::Drop(index)) || program.moves_by_itself(index);
            let (freedom, places) = if roams || !outlines.is_empty() {
                (Freedom::Roaming, problem.board.geometry.cell_count().checked_mul(outlines.len().max(1))?)
            } else if program.has(Effect::Remove(index)) {
                (Freedom::Vanishing, cells.len())
            } else {
                (Freedom::Fixed, 0)
            };
            let places = end..end.checked_add(places.try_into().ok()?)?;
            end = places.end;
            let (name, geometry, outlines) =
                (name.clone(), problem.board.geometry, outlines.into_iter().collect());
            pieces.list.push(Piece {
                name,
                first_cells: cells.into(),
                freedom,
                is_solid,
                outlines,
                geometry,
                places,
            });
        }
        pieces.words = end.div_ceil(32) as usize;
        let places = bodies.iter().filter_map(|body| pieces.list[body.piece].place(body.outline, body.cell));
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
        if self.list[piece].is_shape() {
            self.body_at(placement, piece, cell).is_some()
        } else {
            self.holds(placement, Body { piece, outline: 0, cell })
        }
    }

    #[inline]
    pub fn holds(&self, placement: &Placement, body: Body) -> bool {
        match &self.list[body.piece] {
            Piece { freedom: Freedom::Fixed, first_cells, .. } => {
                first_cells.binary_search(&body.cell).is_ok()
            }
            piece => piece
                .place(body.outline, body.cell)
                .is_some_and(|place| placement.contains(self.words, place)),
        }
    }

    /// Those of one name, by outline and then in reading order.
    pub fn bodies<'a>(&'a self, placement: &'a Placement, index: usize) -> impl Iterator<Item = Body> {
        let piece = &self.list[index];
        let fixed = if piece.freedom == Freedom::Fixed { &piece.first_cells[..] } else { &[] };
        let places = placement
            .places_from(self.words, piece.places.start)
            .take_while(|&place| place < piece.places.end);
        let all =
            fixed.iter().map(|&cell| (0, cell)).chain(places.map(|place| piece.outline_and_cell(place)));
        all.map(move |(outline, cell)| Body { piece: index, outline, cell })
    }

    /// Their cells, of which a shape has only its first.
    pub fn cells<'a>(&'a self, placement: &'a Placement, piece: usize) -> impl Iterator<Item = Cell> {
        self.bodies(placement, piece).map(|body| body.cell)
    }

    /// The number by which a placement knows a body, unless the body is fixed.
    #[inline]
    pub fn place(&self, body: Body) -> Option<u32> {
        self.list[body.piece].place(body.outline, body.cell)
    }

    #[inline]
    pub fn shift(&self, placement: &mut Placement, body: Body, cell: Cell) {
        placement.change(
            self.words,
            self.place(body).as_slice(),
            self.place(Body { cell, ..body }).as_slice(),
        );
    }

    pub fn lift(&self, placement: &mut Placement, body: Body) {
        placement.change(self.words, self.place(body).as_slice(), &[]);
    }

    pub fn put(&self, placement: &mut Placement, body: Body) {
        placement.change(self.words, &[], self.place(body).as_slice());
    }

    /// Each piece with its cell.
    pub fn all<'a>(&'a self, placement: &'a Placement) -> impl Iterator<Item = (usize, Cell)> {
        (0..self.list.len())
            .flat_map(move |piece| self.cells(placement, piece).map(move |cell| (piece, cell)))
    }

    /// Takes a piece off some cells, and then puts it on others.
    pub fn change(&self, placement: &mut Placement, piece: usize, removed: &[Cell], added: &[Cell]) {
        let places =
            |cells: &[Cell]| cells.iter().filter_map(|&cell| self.list[piece].place(0, cell)).collect();
        let [mut removed, added]: [SmallVec<[u32; 4]>; 2] = [removed, added].map(places);
        removed.sort_unstable();
        placement.change(self.words, &removed, &added);
    }
}

impl Piece {
    #[inline]
    pub fn is_shape(&self) -> bool {
        !self.outlines.is_empty()
    }

    #[inline]
    fn place(&self, outline: usize, cell: Cell) -> Option<u32> {
        let Geometry { rows, cols, .. } = self.geometry;
        let rank = match self.freedom {
            Freedom::Vanishing => self.first_cells.binary_search(&cell).ok()?,
            Freedom::Roaming if !self.is_shape() => self.geometry.index(cell),
            Freedom::Roaming if cell.row < rows && cell.col < cols => {
                (outline * rows + cell.row) * cols + cell.col
            }
            _ => return None,
        };
        Some(self.places.start + rank as u32)
    }

    fn outline_and_cell(&self, place: u32) -> (usize, Cell) {
        let rank = (place - self.places.start) as usize;
        match self.freedom {
            Freedom::Roaming if self.is_shape() => {
                let cells = self.geometry.rows * self.geometry.cols;
                (rank / cells, self.geometry.cell_numbered(rank % cells))
            }
            Freedom::Roaming => (0, self.geometry.cell_numbered(rank)),
            _ => (0, self.first_cells[rank]),
        }
    }
}
