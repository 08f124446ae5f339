//! Smooths the steps out of a shaped maze's rim, by shifting its corners. Whatever meets a corner follows it.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::model::board::{Cell, Edge, Point};
use crate::render::Scene;
use crate::render::draw::tiles::{CornerKey, corner_key};
use crate::render::scene::{CellColors, Paint};

const ROUNDS: usize = 8;
/// The least distance from the middle of a floor cell, and of a block, to the rim beside it.
const FLOOR_ROOM: f64 = 0.345;
const BLOCK_ROOM: f64 = 0.05;

/// How far each corner on the rim is shifted, in cells. By default none is.
#[derive(Default)]
pub struct Rim(IndexMap<CornerKey, Point, FxBuildHasher>);

/// A cell's edge on the rim.
struct Shore {
    cell: Cell,
    edge: Edge,
    /// The indices of its two corners.
    ends: [usize; 2],
}

impl Rim {
    pub fn smoothed(scene: &Scene, paints: &[Paint]) -> Self {
        let (board, geometry) = (scene.board, &scene.board.geometry);
        let (mut rim, mut shores) = (Self::default(), Vec::new());
        if !scene.is_shaped() {
            return rim;
        }
        let is_inside = |cell: Cell| paints[geometry.index(cell)] != CellColors::OUTSIDE;
        let mut pinned = Vec::new();
        for cell in geometry.cells().filter(|&cell| is_inside(cell)) {
            for (step, edge) in geometry.outline(cell) {
                if !step.and_then(|step| geometry.touching(cell, step)).is_some_and(is_inside) {
                    let ends =
                        [0.0, 1.0].map(|share| rim.0.insert_full(corner_key(edge.at(share)), [0.0; 2]).0);
                    let is_opening = board.is_floor(cell)
                        && step.is_some_and(|step| board.wall_on_side(cell, step).is_none());
                    pinned.extend(ends.into_iter().filter(|_| is_opening && geometry.has_thin_walls()));
                    shores.push(Shore { cell, edge, ends });
                }
            }
        }
        let mut neighbours = vec![Vec::new(); rim.0.len()];
        for Shore { edge, ends: [first, last], .. } in &shores {
            let way = [0, 1].map(|axis| edge.at(1.0)[axis] - edge.at(0.0)[axis]);
            neighbours[*first].push((*last, way));
            neighbours[*last].push((*first, way.map(|length| -length)));
        }
        for corner in pinned {
            neighbours[corner].clear();
        }
        for _ in 0..ROUNDS {
            rim.relax(&neighbours);
            rim.give_room(scene, &shores);
        }
        rim
    }

    /// Moves each corner halfway to the middle of its neighbours. Where the rim touches itself, a corner stays.
    fn relax(&mut self, neighbours: &[Vec<(usize, Point)>]) {
        let before: Vec<_> = self.0.values().copied().collect();
        for (shift, neighbours) in self.0.values_mut().zip(neighbours).filter(|it| it.1.len() == 2) {
            let pull = |axis: usize| {
                neighbours.iter().map(|(other, way)| way[axis] + before[*other][axis]).sum::<f64>()
            };
            *shift = [0, 1].map(|axis| shift[axis] / 2.0 + pull(axis) / 4.0);
        }
    }

    /// Takes back part of any shift that leaves a cell too little room.
    fn give_room(&mut self, scene: &Scene, shores: &[Shore]) {
        let geometry = &scene.board.geometry;
        for Shore { cell, edge, ends } in shores {
            let wanted = if scene.board.is_floor(*cell) { FLOOR_ROOM } else { BLOCK_ROOM };
            let ([x, y], least) = (geometry.center(*cell), wanted.min(edge.distance(geometry.center(*cell))));
            for _ in 0..24 {
                let line @ [from, to] = [0.0, 1.0].map(|share| self.at(edge, share));
                let is_behind = (to[0] - from[0]) * (y - from[1]) < (to[1] - from[1]) * (x - from[0]);
                if !is_behind && Edge::Line(line).distance([x, y]) >= least {
                    break;
                }
                for &end in ends {
                    self.0[end] = self.0[end].map(|length| length * 0.9);
                }
            }
        }
    }

    /// How far the point at a share of the way along an edge is shifted.
    fn shift(&self, edge: &Edge, share: f64) -> Point {
        if self.0.is_empty() {
            return [0.0; 2];
        }
        let [first, last] =
            [0.0, 1.0].map(|end| self.0.get(&corner_key(edge.at(end))).copied().unwrap_or_default());
        [0, 1].map(|axis| first[axis] + (last[axis] - first[axis]) * share)
    }

    pub fn at(&self, edge: &Edge, share: f64) -> Point {
        let (point, shift) = (edge.at(share), self.shift(edge, share));
        [point[0] + shift[0], point[1] + shift[1]]
    }
}
