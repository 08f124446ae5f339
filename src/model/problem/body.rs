//! Pieces one by one, of which a shape covers several cells.

use super::{Pieces, Placement, Problem};
use crate::base::flood::flood;
use crate::model::board::{Cell, Step};

/// One piece where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub piece: usize,
    /// Which of its name's outlines it has. It is 0 unless it is a shape.
    pub outline: usize,
    /// Its first cell in reading order.
    pub cell: Cell,
}

/// The rows down and the columns right of a shape's cells, from its first, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outline(Vec<[isize; 2]>);

impl Outline {
    /// `cells` must be in reading order.
    fn of(cells: &[Cell]) -> Self {
        let offset = |cell: &Cell| {
            [cell.row as isize - cells[0].row as isize, cell.col as isize - cells[0].col as isize]
        };
        Self(cells.iter().map(offset).collect())
    }
}

/// The shapes that some cells make, each as its first cell and its outline. `cells` must be in reading order.
pub(super) fn shapes_among(problem: &Problem, cells: &[Cell]) -> Vec<(Cell, Outline)> {
    let (board, mut met) = (&problem.board, problem.board.geometry.no_cells());
    let Some(terrain) = problem.rules.terrain.as_deref() else { return Vec::new() };
    let shape_from = |&first: &Cell| {
        let is_joined =
            move |next: &Cell| terrain.at(first).is_shape && terrain.index(*next) == terrain.index(first);
        let joined = |cell| board.passages(cell).map(|way| way.1).filter(is_joined);
        if met.contains(first) {
            return None;
        }
        let mut cells: Vec<_> = flood([first], |cell| met.claim(cell), joined).map(|it| it.0).collect();
        cells.sort();
        Some((first, Outline::of(&cells)))
    };
    cells.iter().filter_map(shape_from).collect()
}

impl Pieces {
    #[inline]
    pub fn offsets(&self, piece: usize, outline: usize) -> &[[isize; 2]] {
        self.list[piece].outlines.get(outline).map_or(&[[0, 0]], |outline| &outline.0)
    }

    #[inline]
    pub fn cells_of(&self, body: Body) -> impl Iterator<Item = Cell> {
        self.offsets(body.piece, body.outline).iter().map(move |&offset| moved(body.cell, offset))
    }

    /// The piece of a name that covers a cell.
    #[inline]
    pub fn body_at(&self, placement: &Placement, piece: usize, cell: Cell) -> Option<Body> {
        let mut candidates = (0..self.list[piece].outlines.len().max(1)).flat_map(|outline| {
            let body = move |&[down, right]: &[isize; 2]| Body {
                piece,
                outline,
                cell: moved(cell, [-down, -right]),
            };
            self.offsets(piece, outline).iter().map(body)
        });
        candidates.find(|&body| self.holds(placement, body))
    }

    /// Whether a step runs along a body's longer side.
    pub fn is_lengthwise(&self, body: Body, step: Step) -> bool {
        let extent = |axis: usize| {
            let lines = self.offsets(body.piece, body.outline).iter().map(|offset| offset[axis]);
            lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
        };
        let along = usize::from(step.delta().0 == 0);
        step.is_straight() && extent(along) > extent(1 - along)
    }
}

/// Before the first row or column, it wraps to a cell that is on no board.
#[inline]
fn moved(cell: Cell, [down, right]: [isize; 2]) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}
