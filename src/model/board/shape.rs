//! A board's shape: where its cells and their sides lie on a page.
//!
//! Lengths are in cells, and each cell has room for a circle about one cell wide. `x` grows to the right and `y`
//! downwards, from the top left corner.

use std::f64::consts::TAU;

use super::{Cell, Edge, Geometry, Point, Step, Tiling};

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
/// From a hexagon's centre to a corner.
const HEXAGON_RADIUS: f64 = 0.5 / HALF_ROOT_3;
const TRIANGLE_SIDE: f64 = 1.5;
const TRIANGLE_HEIGHT: f64 = TRIANGLE_SIDE * HALF_ROOT_3;
/// The radius of a middle that is one cell.
const MIDDLE: f64 = 0.7;
/// Between two levels, and above each for its name.
pub const LEVEL_GAP: f64 = 1.0;
/// Up to this many levels stand in one row.
const LEVELS_IN_ONE_ROW: usize = 4;

/// The measures of a round board.
struct Radii {
    /// Where the first ring begins. It is negative for a middle of one cell, which is not as wide as a ring.
    hole: f64,
    /// The width of a ring. Crowded rings need more than 1.
    ring: f64,
}

impl Radii {
    /// The radius at a number of rings from the middle.
    fn at(&self, rings: f64) -> f64 {
        ((self.hole + rings) * self.ring).max(0.0)
    }
}

impl Geometry {
    fn radii(&self) -> Radii {
        let first = self.rings.size(0);
        let hole = if first == 1 { MIDDLE - 1.0 } else { (first as f64 / TAU - 0.5).max(0.5) };
        let narrowest = self.rings.bands().map(|(ring, size)| TAU * (hole + ring as f64 + 0.5) / size as f64);
        Radii { hole, ring: (0.7 / narrowest.fold(f64::MAX, f64::min)).max(1.0) }
    }

    /// The width and the height of one level.
    pub fn level_extent(&self) -> Point {
        let (rows, cols) = (self.level_rows() as f64, self.cols as f64);
        match self.tiling() {
            Tiling::Square => [cols, rows],
            Tiling::Hex => [cols + 0.5, (rows - 1.0) * HALF_ROOT_3 + 2.0 * HEXAGON_RADIUS],
            Tiling::Triangle => [(cols + 1.0) * TRIANGLE_SIDE / 2.0, rows * TRIANGLE_HEIGHT],
            Tiling::Round => [2.0 * self.radii().at(rows); 2],
        }
    }

    /// How many levels stand side by side.
    pub fn levels_across(&self) -> usize {
        if self.levels() <= LEVELS_IN_ONE_ROW { self.levels() } else { (self.levels() - 1).isqrt() + 1 }
    }

    /// The top left corner of a level.
    pub fn level_corner(&self, level: usize) -> Point {
        if !self.has_levels() {
            return [0.0; 2];
        }
        let ([width, height], across) = (self.level_extent(), self.levels_across());
        [
            (level % across) as f64 * (width + LEVEL_GAP),
            (level / across) as f64 * (height + LEVEL_GAP) + LEVEL_GAP,
        ]
    }

    /// The width and the height of the whole board.
    pub fn extent(&self) -> Point {
        let [width, height] = self.level_extent();
        [
            self.level_corner(self.levels_across() - 1)[0] + width,
            self.level_corner(self.levels() - 1)[1] + height,
        ]
    }

    /// The middle of the level that a cell is on, round which its rings lie.
    pub fn hub(&self, cell: Cell) -> Point {
        let ([left, top], [width, height]) =
            (self.level_corner(self.level_and_row(cell.row).0), self.level_extent());
        [left + width / 2.0, top + height / 2.0]
    }

    /// On a round board, the radius and the angle of a cell's centre.
    pub fn polar(&self, cell: Cell) -> (f64, f64) {
        let (ring, size) = (self.level_and_row(cell.row).1, self.row_length(cell.row));
        if size == 1 {
            (0.0, 0.0)
        } else {
            (self.radii().at(ring as f64 + 0.5), TAU * (cell.col as f64 + 0.5) / size as f64)
        }
    }

    pub fn center(&self, cell: Cell) -> Point {
        let (level, row) = self.level_and_row(cell.row);
        let ([left, top], down, across) = (self.level_corner(level), row as f64, cell.col as f64);
        match self.tiling() {
            Tiling::Square => [left + across + 0.5, top + down + 0.5],
            Tiling::Hex => [
                left + across + 0.5 + self.shift(cell.row) as f64 / 2.0,
                top + down * HALF_ROOT_3 + HEXAGON_RADIUS,
            ],
            Tiling::Triangle => {
                let third = if self.points_up(cell) { 2.0 } else { 1.0 };
                [left + (across + 1.0) * TRIANGLE_SIDE / 2.0, top + (down + third / 3.0) * TRIANGLE_HEIGHT]
            }
            Tiling::Round => {
                let (radius, angle) = self.polar(cell);
                Edge::on_circle(self.hub(cell), radius, angle)
            }
        }
    }

    /// The direction in which a step leaves a cell. On squares, it is the way to the centre of the cell beyond.
    pub fn direction(&self, cell: Cell, step: Step) -> Point {
        let (down, right) = step.delta();
        if self.tiling() == Tiling::Square || !self.has_side(cell, step) {
            return [right as f64, down as f64];
        }
        let [x, y] = self.side(cell, step).tangent(0.5);
        [y, -x]
    }

    /// The side by which a step leaves a cell. It runs clockwise round that cell.
    pub fn side(&self, cell: Cell, step: Step) -> Edge {
        let (down, right) = step.delta();
        let (down, right) = (down as f64, right as f64);
        // A regular polygon's side, from the direction that it faces, its distance and its length.
        let facing = |[right, down]: Point, distance: f64, length: f64| {
            let [x, y] = self.center(cell);
            Edge::Line([-0.5, 0.5].map(|along| {
                [x + right * distance - along * length * down, y + down * distance + along * length * right]
            }))
        };
        match self.tiling() {
            Tiling::Square => facing([right, down], 0.5, 1.0),
            Tiling::Hex if down == 0.0 => facing([right, 0.0], 0.5, HEXAGON_RADIUS),
            Tiling::Hex => facing([right / 2.0, down * HALF_ROOT_3], 0.5, HEXAGON_RADIUS),
            Tiling::Triangle if right == 0.0 => facing([0.0, down], TRIANGLE_HEIGHT / 3.0, TRIANGLE_SIDE),
            Tiling::Triangle => facing(
                [right * HALF_ROOT_3, if self.points_up(cell) { -0.5 } else { 0.5 }],
                TRIANGLE_HEIGHT / 3.0,
                TRIANGLE_SIDE,
            ),
            Tiling::Round => self.side_of_ring(cell, step),
        }
    }

    fn side_of_ring(&self, cell: Cell, step: Step) -> Edge {
        let (hub, radii, ring) = (self.hub(cell), self.radii(), self.level_and_row(cell.row).1);
        let [inner, outer] = [ring, ring + 1].map(|rings| radii.at(rings as f64));
        let angle = |cells: f64| TAU * (cell.col as f64 + cells) / self.rings.size(ring) as f64;
        let spoke = |cells, radii: [f64; 2]| {
            Edge::Line(radii.map(|radius| Edge::on_circle(hub, radius, angle(cells))))
        };
        match (self.outward_rank(step), step) {
            (Some(later), _) => {
                let angles = [later, later + 1]
                    .map(|parts| angle(parts as f64 / self.rings.growth_after(ring) as f64));
                Edge::Arc { hub, radius: outer, angles }
            }
            (None, Step::RIGHT) => spoke(1.0, [outer, inner]),
            (None, Step::LEFT) => spoke(0.0, [inner, outer]),
            (None, _) => Edge::Arc { hub, radius: inner, angles: [angle(1.0), angle(0.0)] },
        }
    }

    /// A cell's edges, clockwise, each with the step that crosses it. The edge of a first ring's hole has none.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = (Option<Step>, Edge)> {
        let has_hole = self.tiling() == Tiling::Round && !self.has_side(cell, Step::UP);
        self.sides(cell).flat_map(move |step| {
            let hole = (has_hole && step == Step::RIGHT).then(|| (None, self.side(cell, Step::UP)));
            [(Some(step), self.side(cell, step))].into_iter().chain(hole)
        })
    }

    /// The cell that holds a point.
    pub fn cell_at(&self, [x, y]: Point) -> Option<Cell> {
        let line = |at: f64| (at >= 0.0).then_some(at as usize);
        let [width, height] = self.level_extent();
        let level = match self.has_levels() {
            true => {
                line(y / (height + LEVEL_GAP))? * self.levels_across()
                    + line(x / (width + LEVEL_GAP))?.min(self.levels_across() - 1)
            }
            false => 0,
        };
        let [left, top] = self.level_corner(level);
        let (x, y) = (x - left, y - top);
        let (row, col) = match self.tiling() {
            Tiling::Square => (line(y)?, line(x)?),
            Tiling::Hex => {
                // Of the two rows that can reach this height, the one with the nearer centre has the point.
                let candidate = |row: f64| {
                    let shift = ((self.shift(0) as f64 + row) / 2.0).rem_euclid(1.0);
                    let col = (x - shift).floor();
                    (
                        (x - shift - col - 0.5).powi(2) + (y - HEXAGON_RADIUS - row * HALF_ROOT_3).powi(2),
                        row,
                        col,
                    )
                };
                let upper = ((y - HEXAGON_RADIUS) / HALF_ROOT_3).floor();
                let [one, other] = [upper, upper + 1.0].map(candidate);
                let (_, row, col) = if one.0 <= other.0 { one } else { other };
                (line(row)?, line(col)?)
            }
            Tiling::Triangle => {
                let (down, across) = (y / TRIANGLE_HEIGHT, x / (TRIANGLE_SIDE / 2.0));
                let (row, col) = (line(down)?, line(across)?);
                let border = if (row + col).is_multiple_of(2) { 1.0 - down.fract() } else { down.fract() };
                (row, col.checked_sub(usize::from(across.fract() < border))?)
            }
            Tiling::Round => {
                let (radii, x, y) = (self.radii(), x - width / 2.0, y - height / 2.0);
                let ring = line((x * x + y * y).sqrt() / radii.ring - radii.hole)?;
                let size = self.rings.size(ring);
                (ring, (((x.atan2(-y) / TAU).rem_euclid(1.0) * size as f64) as usize).min(size - 1))
            }
        };
        (level < self.levels() && row < self.level_rows())
            .then(|| self.on_level(level, row, col))
            .filter(|&cell| self.contains(cell))
    }

    /// The wall that a click on a point means: the block there, or the nearest side of a room.
    #[cfg(feature = "plugin")]
    pub fn wall_near(&self, point @ [x, y]: Point) -> Option<super::Wall> {
        if !self.has_thin_walls() {
            return self.cell_at(point).map(super::Wall::Block);
        }
        let around = [0.0, -0.25, 0.25]
            .into_iter()
            .flat_map(|down| [0.0, -0.25, 0.25].map(|right| [x + right, y + down]));
        let room = around.filter_map(|near| self.cell_at(near)).next()?;
        let distance = |&step: &Step| self.side(room, step).distance(point);
        let nearest = self.sides(room).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.map(|step| super::Wall::Side(room, step))
    }
}
