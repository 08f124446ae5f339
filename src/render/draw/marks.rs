//! An author's outlines, arrows and notes.

use tiny_skia::{PathBuilder, Point};

use super::Drawing;
use super::shapes::{
    along, circle, push_arrowhead, push_inset, push_rounded, right_of, rounded_box, segments, unit,
};
use super::tiles::{chains, edges_round};
use crate::model::board::Cell;
use crate::model::puzzle::{Arrow, Color};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Lettering, Pen};
use crate::render::layout::LINE_HEIGHT;

/// How far from a cell's centre an arrow ends, so that what stands there stays in sight.
const CLEARANCE: f32 = 0.36;

/// An arc is drawn as straight parts of this many radians.
const ARC_PART: f64 = 0.06;

impl Drawing<'_> {
    pub(super) fn outlines(&mut self) {
        let (scene, geometry) = (self.scene, self.scene.board.geometry);
        for outline in &scene.marks.outlines {
            let edges = edges_round(&outline.area.to_set(geometry), geometry);
            let width = (self.unit * 0.06).max(1.5);
            // It keeps off the cells' sides, where it would hide a thin wall or pass for one.
            let inset = width + if geometry.has_thin_walls() { self.layout.metrics.wall as f32 } else { 0.0 };
            let mut path = PathBuilder::new();
            for chain in chains(&edges) {
                let corners = chain.into_iter().flat_map(|edge| {
                    let parts = edge.parts(ARC_PART);
                    (0..parts).map(move |part| edge.at(part as f64 / parts as f64))
                });
                push_inset(
                    &mut path,
                    &corners.map(|corner| self.layout.pixel(corner)).collect::<Vec<_>>(),
                    inset,
                );
            }
            let path = path.finish();
            self.frame.stroke(path.clone(), scene.palette.floor, Pen::solid(width * 1.6));
            self.frame.stroke(
                path,
                scene.palette.ink(outline.color),
                Pen { width, dash: scene.dash_of_outline(outline) },
            );
        }
    }

    pub(super) fn own_arrows(&mut self) {
        let scene = self.scene;
        for (cells, Arrow { color, text }) in &scene.marks.arrows {
            let color = color.map_or(scene.palette.text_on(scene.palette.floor), |it| scene.palette.ink(it));
            let points = self.own_arrow(cells, color);
            if let Some(text) = text {
                self.beside_arrow(&points, text, color);
            }
        }
    }

    /// Returns the points that it runs through.
    fn own_arrow(&mut self, cells: &[Cell], color: Color) -> Vec<Point> {
        let mut points: Vec<_> = cells.iter().map(|&cell| self.center(cell)).collect();
        let (last, head) = (points.len() - 1, (self.unit * 0.3).max(6.0));
        for (end, next) in [(0, 1), (last, last - 1)] {
            let share = if self.is_occupied(cells[end]) { CLEARANCE } else { 0.0 };
            let way = points[next] - points[end];
            points[end] = along(points[end], unit(way), (share * self.unit).min(way.length() * 0.3));
        }
        let ahead = unit(points[last] - points[last - 1]);
        points[last] = along(points[last], ahead, -head * 0.6);
        let (mut shaft, mut tip) = (PathBuilder::new(), PathBuilder::new());
        push_rounded(&mut shaft, &points, self.unit * 0.3);
        push_arrowhead(&mut tip, points[last], ahead, head);
        let (shaft, tip, width) = (shaft.finish(), tip.finish(), (self.unit * 0.06).max(1.5));
        self.frame.stroke(shaft.clone(), self.scene.palette.floor, Pen::solid(width * 2.0));
        self.frame.stroke(tip.clone(), self.scene.palette.floor, Pen::solid(width));
        self.frame.stroke(shaft, color, Pen::solid(width));
        self.frame.fill(tip, color);
        points
    }

    /// Whether the middle of a cell has a mark or a text.
    pub(super) fn is_occupied(&self, cell: Cell) -> bool {
        self.tokens.contains_key(&cell)
            || self.scene.caption(cell).is_some()
            || self.scene.ground_text(cell).is_some()
    }

    /// The text stands beside the longest stretch, and within the board.
    fn beside_arrow(&mut self, points: &[Point], text: &str, color: Color) {
        let stretches = points.windows(2).map(|ends| [ends[0], ends[1]]);
        let Some([from, to]) =
            stretches.max_by(|one, other| one[0].distance(one[1]).total_cmp(&other[0].distance(other[1])))
        else {
            return;
        };
        let (corner, far) =
            (self.layout.pixel([0.0; 2]), self.layout.pixel(self.scene.board.geometry.extent()));
        let ems = self.typeface.width(text, FontWeight::Regular) + 0.5;
        let size = (self.layout.metrics.small_size * 0.85).min((far.x - corner.x) / ems);
        let half = Point::from_xy(ems * size / 2.0, size * 0.65);
        let mut aside = right_of(unit(to - from));
        let middle = along(from, unit(to - from), from.distance(to) / 2.0);
        // It goes above a level arrow, and otherwise where there is more room.
        let wanted = if aside.x.abs() < 0.5 {
            Point::from_xy(0.0, -1.0)
        } else {
            Point::from_xy(corner.x + far.x - 2.0 * middle.x + 0.5, 0.0)
        };
        if aside.dot(wanted) < 0.0 {
            aside = -aside;
        }
        let at = along(middle, aside, half.x * aside.x.abs() + half.y * aside.y.abs() + self.unit * 0.1);
        let at = Point::from_xy(
            at.x.min(far.x - half.x).max(corner.x + half.x),
            at.y.min(far.y - half.y).max(corner.y + half.y),
        );
        let plate = self.scene.palette.floor.over(self.scene.palette.background);
        self.shape(rounded_box(at, half.x, half.y, size * 0.3), plate, None);
        self.frame.text(Lettering::centered(text, at.x, at.y, size), color);
    }

    pub(super) fn notes(&mut self) {
        let (palette, size) = (&self.scene.palette, self.layout.metrics.small_size);
        let (corner, ink) = (self.layout.pixel([0.0; 2]), palette.text_on(palette.background));
        let width = (size * 0.07).max(1.0);
        for note in &self.layout.notes {
            let (from, end) = (corner + note.foot, corner + note.tip);
            let line = segments([[from, end]]);
            self.frame.stroke(line.clone(), palette.floor, Pen::solid(width * 2.6));
            self.frame.stroke(line, ink, Pen::solid(width));
            self.shape(circle(end, width * 2.4), ink, Some((palette.floor, 0.02)));
            for (text, row) in note.lines.iter().zip(0_u8..) {
                let at = corner + note.top + Point::from_xy(0.0, size * LINE_HEIGHT * (f32::from(row) + 0.5));
                self.frame.text(
                    Lettering { anchor: note.anchor, ..Lettering::centered(text, at.x, at.y, size) },
                    ink,
                );
            }
        }
    }
}
