//! The author's icons: in place of tokens, on the ground, and along thin walls.

use std::collections::BTreeSet;

use tiny_skia::{Path, Point};

use super::Drawing;
use super::shapes::{circle, outlines_where, rounded_box};
use crate::model::board::{Tiling, Wall};
use crate::model::puzzle::{Color, Icon};
use crate::render::fonts::{FontWeight, in_color};
use crate::render::frame::{Lettering, PlacedImage, Shape};
use crate::render::scene::{Token, TokenShape};

/// How much of a backdrop the floor hides. Dark walls can then be followed even over black.
const VEIL: f32 = 0.72;

impl Drawing<'_> {
    /// Draws an icon as large as fits a square.
    pub(super) fn icon(&mut self, icon: &Icon, center: Point, side: f32) {
        let ink = self.scene.palette.text;
        match icon {
            Icon::Image(image) => {
                let Color([red, green, blue, _]) = ink;
                let image = image.in_ink([red, green, blue]);
                self.frame.push(Shape::Image(PlacedImage { image, center, side, veil: None }), ink);
            }
            Icon::Text(text) => {
                let text = in_color(text);
                let size = side / self.typeface.width(&text, FontWeight::Regular).max(1.2);
                self.frame.text(Lettering::centered(&text, center.x, center.y, size), ink);
            }
        }
    }

    /// It is as large as fits each level, just as a mask's shape is. `floor` is that of all the levels.
    pub(super) fn backdrop(&mut self, floor: Option<&Path>) {
        let Some(image) = self.scene.backdrop() else { return };
        let (geometry, palette) = (&self.scene.board.geometry, &self.scene.palette);
        let Color([red, green, blue, _]) = palette.text;
        let image =
            if self.scene.is_shaped() { image.trimmed() } else { image.clone() }.in_ink([red, green, blue]);
        let ([width, height], size) = (image.fitted(1.0), geometry.level_extent());
        let [across, down] = size.map(|cells| cells as f32 * self.unit);
        for corner in (0..geometry.levels()).map(|level| geometry.level_corner(level)) {
            let center = self.layout.pixel([0, 1].map(|axis| corner[axis] + size[axis] / 2.0));
            let is_on_level = |at: Point| {
                (at.x - center.x).abs() < (across + self.unit) / 2.0
                    && (at.y - center.y).abs() < (down + self.unit) / 2.0
            };
            let veil = floor
                .and_then(|floor| outlines_where(floor, is_on_level))
                .map(|floor| (floor, palette.floor.faded(VEIL)));
            let side = (across / width).min(down / height);
            self.frame
                .push(Shape::Image(PlacedImage { image: image.clone(), center, side, veil }), palette.text);
        }
    }

    pub(super) fn token_as_icon(&mut self, center: Point, token: &Token, icon: &Icon) {
        let unit = self.unit;
        if matches!(token.shape, TokenShape::Box { is_home: true } | TokenShape::Lever { is_thrown: true }) {
            let palette = &self.scene.palette;
            self.shape(
                rounded_box(center, unit * 0.46, unit * 0.46, unit * 0.12),
                palette.goal.faded(0.25).over(palette.floor),
                Some((palette.goal, 0.04)),
            );
        }
        self.icon(icon, center, unit * self.icon_share());
        if self.scene.needs_letter(token) {
            let corner = center + Point::from_xy(unit * 0.3, unit * 0.3);
            self.shape(circle(corner, unit * 0.18), token.color, Some((self.scene.palette.text, 0.02)));
            let letter = Lettering::centered(&token.letter.to_string(), corner.x, corner.y, unit * 0.26);
            self.frame.text(
                Lettering { weight: FontWeight::Bold, is_redundant: token.shape.is_mark(), ..letter },
                crate::model::palette::contrasting(token.color),
            );
        }
    }

    /// The side of the square that fits a cell, as a share of it.
    fn icon_share(&self) -> f32 {
        match self.scene.board.geometry.tiling() {
            Tiling::Square => 0.9,
            Tiling::Hex | Tiling::Round => 0.78,
            Tiling::Triangle => 0.6,
        }
    }

    pub(super) fn ground_icons(&mut self) {
        let (scene, geometry) = (self.scene, self.scene.board.geometry);
        if scene.style.icons.is_empty() {
            return;
        }
        for (cell, icon) in geometry.cells().filter_map(|cell| Some((cell, scene.ground_icon(cell)?))) {
            // Bricks and tiles must meet.
            let share = if geometry.tiling() == Tiling::Square && matches!(icon, Icon::Image(_)) {
                1.0
            } else {
                self.icon_share()
            };
            self.icon(icon, self.center(cell), self.unit * share);
        }
        let Some(icon) = scene.style.icons.get("wall").filter(|_| geometry.has_thin_walls()) else { return };
        let mut points = BTreeSet::new();
        for cell in geometry.cells() {
            let walls = geometry.outline(cell).filter(|(step, _)| {
                step.is_none_or(|step| scene.is_wall(geometry.spot(Wall::Side(cell, step))))
            });
            let along = walls.flat_map(|(_, edge)| {
                [0.0, 1.0, 2.0, 3.0].map(|third| self.layout.pixel(edge.at(third / 3.0)))
            });
            points.extend(along.map(|point| [point.y, point.x].map(|pixels| (pixels + 0.01).round() as i32)));
        }
        for [y, x] in points {
            self.icon(icon, Point::from_xy(x as f32, y as f32), self.unit * 0.38);
        }
    }
}
