//! The floor, the gridlines and the walls of a square board, merged into few rectangles.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Drawing;
use super::tiles::edges_round;
use crate::model::board::{Cell, Geometry, Spot, Step};
use crate::model::puzzle::{Color, Layer};
use crate::render::frame::{Rectangle, Shape};
use crate::render::scene::{CellColors, Paint};

/// Rows and columns.
type Patch = (Range<usize>, Range<usize>);

impl Drawing<'_> {
    pub(super) fn board(&mut self) {
        let (geometry, layout) = (self.scene.board.geometry, self.layout);
        let places = patches(geometry.rows, |row, paints| {
            paints.extend(
                self.cell_colors
                    .cells_of_row(row)
                    .map(|(_, paint)| Some(paint).filter(|&paint| paint != CellColors::OUTSIDE)),
            );
        });
        for (paint, patches) in places {
            let blocks: Vec<_> = patches.into_iter().map(|(rows, cols)| layout.places(rows, cols)).collect();
            self.frame.push(Shape::Blocks(blocks), self.cell_colors.color(paint));
        }
        if self.scene.shows(Layer::Gridlines) {
            self.gridlines();
        }
        if geometry.has_thin_walls() {
            self.thin_walls();
        } else if let Some(color) =
            self.scene.outline().filter(|_| self.layout.metrics.margin > self.hairline())
        {
            self.outline(color);
        }
    }

    /// The ring round the map, from which the outside is flooded.
    pub(super) fn flooded_ring(&mut self) {
        let (layout, cell) = (self.layout, self.layout.metrics.cell);
        let [width, height] = layout.metrics.size_of(self.scene.board.geometry).map(|pixels| pixels as u32);
        let (x, y) = (layout.left..layout.left + width, layout.top..layout.top + height);
        let outer = Rectangle { x: x.start - cell..x.end + cell, y: y.start - cell..y.end + cell };
        self.frame.push(Shape::Blocks(vec![outer]), self.scene.palette.flood());
        // What the flood has not reached is still blank.
        let geometry = self.scene.board.geometry;
        let mut dry = geometry.no_cells();
        for cell in geometry.cells().filter(|&cell| !self.scene.is_flooded(geometry.spot(cell))) {
            dry.insert(cell);
        }
        self.frame.fill(self.joined(&edges_round(&dry, geometry)), self.scene.palette.background);
    }

    fn thin_walls(&mut self) {
        let (floor, geometry, layout) = (&self.scene.floor, self.scene.board.geometry, self.layout);
        let is_wall = |cell| self.scene.is_wall(cell);
        // A post that no wall meets would be a stray dot, but under fog its absence would tell of unseen walls.
        let has_fog = self.scene.style.has_fog;
        let is_drawn = |cell: Spot| {
            is_wall(cell)
                && (has_fog
                    || !geometry.is_post(cell)
                    || Step::STRAIGHT.iter().any(|&side| is_wall(cell.beside(side))))
        };
        let walls = patches(floor.rows(), |row, paints| {
            paints.extend(
                (0..floor.cols()).map(|col| is_drawn(Spot::new(row, col)).then_some(CellColors::WALL)),
            );
        });
        let block = |(rows, cols): Patch| Rectangle {
            x: layout.column_start(cols.start)..layout.column_start(cols.end),
            y: layout.row_start(rows.start)..layout.row_start(rows.end),
        };
        // A browser smooths each edge of a path a little differently as the unseen rest of it changes.
        let shape = if has_fog { Shape::Blocks } else { Shape::Bars };
        self.frame.push(shape(walls.into_values().flatten().map(block).collect()), self.scene.palette.wall);
    }

    pub(super) fn gridline_color(&self) -> Color {
        let palette = &self.scene.palette;
        palette.wall.faded(0.5).over(palette.floor).faded(0.55)
    }

    pub(super) fn hairline(&self) -> u32 {
        (self.layout.metrics.cell / 48).max(1)
    }

    /// Lines along the boundaries between cells, in a grey that shows on both wall and floor.
    fn gridlines(&mut self) {
        let (color, width) = (self.gridline_color(), self.hairline());
        for lines in self.boundaries([true, true], width / 2, 0) {
            self.frame.push(Shape::Bars(lines), color);
        }
    }

    fn outline(&mut self, color: Color) {
        let width = self.hairline();
        let sides = [self.boundaries([false, true], width, width), self.boundaries([true, false], 0, width)];
        self.frame.push(Shape::Bars(sides.concat().concat()), color);
    }

    /// Upright and then level hairlines, wherever the places before and after are part of the maze as
    /// `sides` says. They begin `back` pixels before the boundary, and level ones are `overhang` longer.
    fn boundaries(&self, sides: [bool; 2], back: u32, overhang: u32) -> [Vec<Rectangle>; 2] {
        let (board, layout, width) = (self.scene.board, self.layout, self.hairline());
        let Geometry { rows, cols, .. } = board.geometry;
        let is_inside = |row, col| row < rows && col < cols && self.scene.is_inside(Cell::new(row, col));
        let across = |boundary: u32| boundary - back..boundary - back + width;
        let upright = (0..=cols).flat_map(|col| {
            runs(rows, move |row| [is_inside(row, col.wrapping_sub(1)), is_inside(row, col)] == sides)
                .map(move |rows| layout.places(rows, col..col))
                .map(|Rectangle { x, y }| Rectangle { x: across(x.start), y })
        });
        let level = (0..=rows).flat_map(|row| {
            runs(cols, move |col| [is_inside(row.wrapping_sub(1), col), is_inside(row, col)] == sides)
                .map(move |cols| layout.places(row..row, cols))
                .map(|Rectangle { x, y }| Rectangle {
                    x: x.start - overhang..x.end + overhang,
                    y: across(y.start),
                })
        });
        [upright.collect(), level.collect()]
    }
}

/// The stretches of `0..length` throughout which something holds.
fn runs(length: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = (next..length).find(|&at| holds(at))?;
        next = (start..length).find(|&at| !holds(at)).unwrap_or(length);
        Some(start..next)
    })
}

/// Merges cells of one paint into rectangles: along each row, then equal runs downwards.
fn patches(
    rows: usize,
    mut fill_row: impl FnMut(usize, &mut Vec<Option<Paint>>),
) -> BTreeMap<Paint, Vec<Patch>> {
    let mut patches: BTreeMap<Paint, Vec<Patch>> = BTreeMap::new();
    // For each column, the patch that begins there in the row above.
    let mut above: Vec<Option<(Paint, usize)>> = Vec::new();
    let mut paints = Vec::new();
    for row in 0..rows {
        paints.clear();
        fill_row(row, &mut paints);
        above.resize(paints.len(), None);
        let mut col = 0;
        for run in paints.chunk_by(|left, right| left == right) {
            let cols = col..col + run.len();
            col = cols.end;
            let Some(paint) = run[0] else { continue };
            let list = patches.entry(paint).or_default();
            match above[cols.start] {
                Some((same, index)) if same == paint && list[index].0.end == row && list[index].1 == cols => {
                    list[index].0.end += 1;
                }
                _ => {
                    above[cols.start] = Some((paint, list.len()));
                    list.push((row..row + 1, cols));
                }
            }
        }
    }
    patches
}
