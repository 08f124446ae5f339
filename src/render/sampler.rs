//! The colour of each pixel of any board, for pictures that are too large or too coarse for shapes.

use super::scene::{CellColors, Paint, Scene};
use crate::model::board::{Cell, Point, Wall};

pub struct Sampler<'a> {
    scene: &'a Scene<'a>,
    /// By each cell's index.
    paints: Vec<Paint>,
    /// The pixels of a cell, and those of a thin wall.
    cell: f64,
    wall: i64,
}

impl<'a> Sampler<'a> {
    pub fn new(scene: &'a Scene<'a>, cell_colors: &CellColors, cell: u32, wall: u32) -> Self {
        let geometry = &scene.board.geometry;
        let paints = cell_colors.by_index();
        Self {
            scene,
            paints,
            cell: cell.into(),
            wall: if geometry.has_thin_walls() { wall.into() } else { 0 },
        }
    }

    fn point(&self, x: i64, y: i64) -> Point {
        [x, y].map(|pixels| (pixels as f64 + 0.5) / self.cell)
    }

    pub fn cell_at(&self, x: i64, y: i64) -> Option<Cell> {
        self.scene
            .board
            .geometry
            .cell_at(self.point(x, y))
            .filter(|&cell| self.paint(Some(cell)) != CellColors::OUTSIDE)
    }

    fn paint(&self, cell: Option<Cell>) -> Paint {
        cell.map_or(CellColors::OUTSIDE, |cell| self.paints[self.scene.board.geometry.index(cell)])
    }

    /// The paints of some rows of pixels, which are counted from the board's top left corner.
    pub fn rows(&self, rows: std::ops::Range<i64>, cols: std::ops::Range<i64>) -> Vec<Vec<Paint>> {
        let line = |y| (cols.start..cols.end + self.wall).map(|x| self.cell_at(x, y)).collect::<Vec<_>>();
        let (cells, wall): (Vec<_>, _) =
            ((rows.start..rows.end + self.wall).map(line).collect(), self.wall as usize);
        // A pixel is wall where a wall stands between its cell and one a wall's width to the right or below.
        let pixel = |row: usize, col: usize, x: i64, y: i64| {
            let (here, near) = (cells[row][col], self.point(x, y));
            let is_wall = [cells[row][col + wall], cells[row + wall][col]]
                .into_iter()
                .any(|other| other != here && self.is_walled(here, other, near));
            if is_wall { CellColors::WALL } else { self.paint(here) }
        };
        rows.enumerate()
            .map(|(row, y)| cols.clone().enumerate().map(|(col, x)| pixel(row, col, x, y)).collect())
            .collect()
    }

    fn is_walled(&self, one: Option<Cell>, other: Option<Cell>, near: Point) -> bool {
        let geometry = &self.scene.board.geometry;
        let Some(cell) = one.or(other) else { return false };
        let side = match one.and(other) {
            Some(other) => geometry.sides(cell).find(|&side| geometry.touching(cell, side) == Some(other)),
            None => {
                let leads_out = |side| self.paint(geometry.touching(cell, side)) == CellColors::OUTSIDE;
                let rim = geometry.outline(cell).filter(|(side, _)| side.is_none_or(leads_out));
                rim.min_by(|one, other| one.1.distance(near).total_cmp(&other.1.distance(near)))
                    .and_then(|edge| edge.0)
            }
        };
        side.is_none_or(|side| self.scene.is_wall(geometry.spot(Wall::Side(cell, side))))
    }
}
