//! A board's shape: where its cells and their sides lie on a page.
//!
//! Lengths are in cells. `x` grows to the right and `y` downwards, from the top left corner.

#[cfg(feature = "plugin")]
use super::Wall;
use super::{Cell, Geometry, Step};

/// `[x, y]`.
pub type Coordinates = [f64; 2];

#[expect(clippy::unused_self, reason = "callers ask the board, whatever the square one needs to know")]
impl Geometry {
    /// The width and the height of the whole board.
    pub fn extent(self) -> Coordinates {
        [self.cols as f64, self.rows as f64]
    }

    pub fn center(self, cell: Cell) -> Coordinates {
        [cell.col as f64 + 0.5, cell.row as f64 + 0.5]
    }

    /// The direction in which a step leaves a cell, as the way to the centre of the cell beyond.
    pub fn direction(self, _cell: Cell, step: Step) -> Coordinates {
        let (down, right) = step.delta();
        [right as f64, down as f64]
    }

    /// The two ends of the side by which a step leaves a cell, clockwise round that cell.
    pub fn side_line(self, cell: Cell, side: Step) -> [Coordinates; 2] {
        let ([x, y], [right, down]) = (self.center(cell), self.direction(cell, side));
        [-0.5, 0.5].map(|along| [x + right / 2.0 - along * down, y + down / 2.0 + along * right])
    }

    /// The corners of a cell, clockwise.
    pub fn outline(self, cell: Cell) -> impl Iterator<Item = Coordinates> {
        [Step::UP, Step::RIGHT, Step::DOWN, Step::LEFT]
            .into_iter()
            .map(move |side| self.side_line(cell, side)[0])
    }

    /// The cell that holds a point, or that lies within `reach` of a point beside the board.
    #[cfg(feature = "plugin")]
    fn cell_near(self, [x, y]: Coordinates, reach: f64) -> Option<Cell> {
        let line = |at: f64, count: usize| {
            (-reach..count as f64 + reach).contains(&at).then(|| (at as usize).min(count - 1))
        };
        Some(Cell::new(line(y, self.rows)?, line(x, self.cols)?))
    }

    /// The wall that a click on a point means: the block there, or the nearest side of a room.
    #[cfg(feature = "plugin")]
    pub fn wall_near(self, point @ [x, y]: Coordinates) -> Option<Wall> {
        if !self.has_thin_walls() {
            return self.cell_near(point, 0.0).map(Wall::Block);
        }
        let room = self.cell_near(point, 0.25)?;
        let distance = |&side: &Step| {
            let [first, last] = self.side_line(room, side);
            (first[0].midpoint(last[0]) - x).hypot(first[1].midpoint(last[1]) - y)
        };
        let nearest = self.sides(room).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.map(|side| Wall::Side(room, side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_share_a_side_and_outlines_run_clockwise() {
        let (geometry, cell) = (Geometry::rooms(3, 4), Cell::new(1, 2));
        for side in geometry.sides(cell) {
            let [first, last] = geometry.side_line(cell, side);
            assert_eq!(geometry.side_line(geometry.beside(cell, side), side.reversed()), [last, first]);
        }
        let outline: Vec<_> = geometry.outline(cell).collect();
        assert_eq!(outline, [[2.0, 1.0], [3.0, 1.0], [3.0, 2.0], [2.0, 2.0]]);
    }

    #[test]
    fn a_point_means_its_block_or_the_nearest_side() {
        let (blocks, rooms) = (Geometry::blocks(2, 3), Geometry::rooms(2, 3));
        assert_eq!(blocks.wall_near([2.9, 0.4]), Some(Wall::Block(Cell::new(0, 2))));
        assert_eq!(blocks.wall_near([3.1, 0.4]), None);
        assert_eq!(rooms.wall_near([3.1, 0.4]), Some(Wall::Side(Cell::new(0, 2), Step::RIGHT)));
        assert_eq!(rooms.wall_near([1.4, 1.2]), Some(Wall::Side(Cell::new(1, 1), Step::UP)));
    }
}
