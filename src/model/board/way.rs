//! The line that a walker follows from one cell to the next.

use smallvec::{SmallVec, smallvec};

use super::{Cell, Edge, Geometry, Point, Tiling};

/// An arc is given as points that are at most this far apart, for a painter to round off.
const ARC_PIECE: f64 = 0.55;

impl Geometry {
    /// The points of the way between two neighbours. `before` and `after` are the cells on either side of those in a
    /// walk: on a ring, the walker does not go to the centre of a cell only to turn back.
    pub fn way(
        &self,
        before: Option<Cell>,
        [from, to]: [Cell; 2],
        after: Option<Cell>,
    ) -> SmallVec<[Point; 8]> {
        if self.tiling() == Tiling::Triangle {
            // From the middle of one side to that of the next, so that a corridor of triangles has a straight line.
            let between = |one: Point, other: Point| [0, 1].map(|axis| one[axis].midpoint(other[axis]));
            let doorway = between(self.center(from), self.center(to));
            let within = |cell, third: Option<Cell>, other| match third.filter(|&third| third != other) {
                Some(third) => between(doorway, between(self.center(cell), self.center(third))),
                None => self.center(cell),
            };
            return smallvec![within(from, before, to), doorway, within(to, after, from)];
        } else if self.tiling() != Tiling::Round {
            return smallvec![self.center(from), self.center(to)];
        }
        let arc = |cell: Cell, angles: [f64; 2]| {
            let (radius, middle) = self.polar(cell);
            let arc = Edge::Arc { hub: self.hub(cell), radius, angles: angles.map(|angle| middle + angle) };
            let pieces = (arc.length() / ARC_PIECE).ceil() as usize;
            (0..=pieces).map(move |piece| arc.at(piece as f64 / pieces.max(1) as f64))
        };
        let [leaves, enters] = [self.turning_point(from, before, to), self.turning_point(to, after, from)];
        if from.row == to.row {
            arc(from, [leaves, 2.0 * self.doorway(from, to) + enters]).collect()
        } else {
            arc(from, [leaves, self.doorway(from, to)])
                .chain(arc(to, [self.doorway(to, from), enters]))
                .collect()
        }
    }

    /// The angle from a cell's centre to the middle of the side that it shares with a neighbour.
    fn doorway(&self, cell: Cell, neighbour: Cell) -> f64 {
        let size = self.row_length(cell.row);
        let half = std::f64::consts::PI / size as f64;
        match neighbour.row.cmp(&cell.row) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal if neighbour.col == (cell.col + 1) % size => half,
            std::cmp::Ordering::Equal => -half,
            std::cmp::Ordering::Greater => self.polar(neighbour).1 - self.polar(cell).1,
        }
    }

    /// The angle nearest a cell's centre that lies between the doorways to two neighbours.
    fn turning_point(&self, cell: Cell, one: Option<Cell>, other: Cell) -> f64 {
        let Some(one) = one.filter(|&one| one != other) else { return 0.0 };
        let [one, other] = [one, other].map(|neighbour| self.doorway(cell, neighbour));
        0.0_f64.clamp(one.min(other), one.max(other))
    }
}
