//! The floor, the gridlines and the walls of any board, from the outlines of its cells.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder, Transform};

use super::walls::{Outlines, Rim};
use super::{Drawing, LEAST_TEXT};
use crate::model::board::{Cell, CellSet, Edge, Geometry, LEVEL_GAP, Step, Wall};
use crate::model::puzzle::{Layer, WallLook};
use crate::render::frame::{Lettering, Pen};
use crate::render::scene::{CellColors, Paint};

/// A cubic curve is as good as an arc of up to this many radians.
const ARC_PART: f64 = 0.8;
/// The line round a tint, in pixels. Smoothing would otherwise leave a seam between two tints.
const SEAM: f32 = 0.7;

impl Drawing<'_> {
    pub(super) fn tiles(&mut self) {
        let (board, palette) = (&self.scene.board, &self.scene.palette);
        let geometry = &board.geometry;
        let paints = self.cell_colors.by_index();

        let outlines = (self.look != WallLook::Plain).then(|| {
            self.rim = Rim::smoothed(self.scene, &paints);
            Outlines::of(self.scene, &paints, &self.rim)
        });
        let mut regions: BTreeMap<Paint, Vec<Edge>> = BTreeMap::new();
        let (mut rim, mut gridlines, mut walls) = (Vec::new(), Vec::new(), Vec::new());
        for cell in geometry.cells().filter(|&cell| paints[geometry.index(cell)] != CellColors::OUTSIDE) {
            let paint = paints[geometry.index(cell)];
            for (step, edge) in geometry.outline(cell) {
                let beyond = step.and_then(|step| geometry.touching(cell, step));
                let other = beyond.map_or(CellColors::OUTSIDE, |beyond| paints[geometry.index(beyond)]);
                let is_rim = other == CellColors::OUTSIDE;
                let is_first_visit = is_rim || beyond > Some(cell);
                rim.extend(is_rim.then_some(edge));
                gridlines.extend(
                    (is_first_visit && !is_rim && self.scene.shows(Layer::Gridlines)).then_some(edge),
                );
                walls.extend((is_first_visit && self.has_thin_wall(cell, step)).then_some(edge));
                if paint != other && paint != CellColors::FLOOR {
                    regions.entry(paint).or_default().push(edge);
                }
            }
        }

        let rim = outlines.as_ref().map_or_else(|| self.joined(&rim), |outlines| self.ground(outlines));
        self.frame.fill(rim.clone(), palette.floor);
        self.backdrop(rim.as_ref());
        // The walls have the first paint, and go on top.
        for (&paint, edges) in
            regions.iter().rev().filter(|it| outlines.is_none() || *it.0 != CellColors::WALL)
        {
            let (region, color) = (self.joined(edges), self.cell_colors.color(paint));
            if paint != CellColors::WALL && color.alpha() == u8::MAX {
                self.frame.stroke(region.clone(), color, Pen::solid(SEAM));
            }
            self.frame.fill(region, color);
        }
        let hairline = Pen::solid(self.hairline() as f32);
        self.frame.stroke(self.joined(&gridlines), self.gridline_color(), hairline);
        if let Some(color) = self.scene.outline().filter(|_| !geometry.has_thin_walls()) {
            self.frame.stroke(rim, color, hairline);
        }
        match &outlines {
            Some(outlines) => self.walls(outlines),
            None => self.frame.stroke(
                self.joined(&walls),
                palette.wall,
                Pen::solid(self.layout.metrics.wall as f32),
            ),
        }
        self.level_names();
    }

    /// The edge that no step crosses, round the hole of a first ring, always has one.
    fn has_thin_wall(&self, cell: Cell, step: Option<Step>) -> bool {
        let geometry = &self.scene.board.geometry;
        geometry.has_thin_walls()
            && step.is_none_or(|step| self.scene.is_wall(geometry.spot(Wall::Side(cell, step))))
    }

    /// A cell's outline, drawn a little towards its centre.
    pub(super) fn inset_outline(&self, cell: Cell) -> Option<Path> {
        const SCALE: f32 = 0.9;
        let edges: Vec<_> = self.scene.board.geometry.outline(cell).map(|(_, edge)| edge).collect();
        let center = self.center(cell);
        self.joined(&edges)?.transform(
            Transform::from_scale(SCALE, SCALE)
                .post_translate(center.x * (1.0 - SCALE), center.y * (1.0 - SCALE)),
        )
    }

    pub(super) fn joined(&self, edges: &[Edge]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for chain in chains(edges) {
            let start = self.layout.pixel(self.rim.at(chain[0], 0.0));
            path.move_to(start.x, start.y);
            for edge in chain {
                self.follow(&mut path, edge);
            }
        }
        path.finish()
    }

    fn follow(&self, path: &mut PathBuilder, edge: &Edge) {
        let Edge::Arc { radius, .. } = edge else {
            let end = self.layout.pixel(self.rim.at(edge, 1.0));
            return path.line_to(end.x, end.y);
        };
        let parts = edge.parts(ARC_PART);
        let handle = radius * 4.0 / 3.0 * (edge.length() / radius / parts as f64 / 4.0).tan();
        let control = |share: f64, reach: f64| {
            self.layout
                .pixel([0, 1].map(|axis| self.rim.at(edge, share)[axis] + edge.tangent(share)[axis] * reach))
        };
        for part in 0..parts {
            let [from, to] = [part, part + 1].map(|parts_done| parts_done as f64 / parts as f64);
            let [one, two, end] = [control(from, handle), control(to, -handle), control(to, 0.0)];
            path.cubic_to(one.x, one.y, two.x, two.y, end.x, end.y);
        }
    }

    fn level_names(&mut self) {
        let (geometry, palette) = (&self.scene.board.geometry, &self.scene.palette);
        let size = (self.layout.metrics.small_size * 1.2).min(self.unit * 0.7);
        for level in (0..geometry.levels()).filter(|_| geometry.has_levels() && size >= LEAST_TEXT) {
            let [left, top] = geometry.level_corner(level);
            let at = self.layout.pixel([left + geometry.level_extent()[0] / 2.0, top - LEVEL_GAP * 0.5]);
            let name = self.scene.words().fill("level", &[&geometry.number(level)]);
            self.frame
                .text(Lettering::centered(&name, at.x, at.y, size), palette.text_on(palette.background));
        }
    }
}

/// What the edges that meet at a corner agree on.
pub type CornerKey = [i64; 2];

pub fn corner_key(point: [f64; 2]) -> CornerKey {
    // The odd offset keeps the corners of cells away from where the rounding changes.
    point.map(|length| (length * 1024.0 + 0.3719).floor() as i64)
}

/// The edges in runs, in which each goes on from the end of another where it can.
pub fn chains(edges: &[Edge]) -> Vec<Vec<&Edge>> {
    let (mut beginning_at, mut same_beginning) = (FxHashMap::default(), Vec::with_capacity(edges.len()));
    for (index, edge) in edges.iter().enumerate() {
        same_beginning.push(beginning_at.insert(corner_key(edge.at(0.0)), Some(index)).flatten());
    }
    let mut take = |point| {
        let slot: &mut Option<usize> = beginning_at.get_mut(&corner_key(point))?;
        Some(&edges[std::mem::replace(slot, same_beginning[(*slot)?])?])
    };
    let chain = |edge: &Edge| std::iter::successors(take(edge.at(0.0)), |last| take(last.at(1.0))).collect();
    edges.iter().map(chain).filter(|chain: &Vec<_>| !chain.is_empty()).collect()
}

/// The edges between some cells and all else. They run clockwise round those cells.
pub fn edges_round(cells: &CellSet, geometry: Geometry) -> Vec<Edge> {
    let mut edges = Vec::new();
    for cell in cells.iter().filter(|&cell| geometry.contains(cell)) {
        let is_inner = |step| geometry.touching(cell, step).is_some_and(|beyond| cells.contains(beyond));
        edges.extend(
            geometry.outline(cell).filter(|(step, _)| !step.is_some_and(is_inner)).map(|(_, edge)| edge),
        );
    }
    edges
}
