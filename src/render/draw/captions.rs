//! What is written in a cell: its label or its distance.

use std::collections::BTreeMap;

use tiny_skia::Point;

use super::shapes::{circle, rounded_box};
use super::{Drawing, LEAST_TEXT, number_size};
use crate::maze::{Cell, Color};
use crate::render::canvas::Lettering;
use crate::render::palette::contrasting;
use crate::render::scene::{Shape, Token};

impl Drawing<'_> {
    pub(super) fn captions(&mut self, tokens: &BTreeMap<Cell, Token>) {
        let (scene, geometry) = (self.scene, self.scene.grid.geometry);
        if scene.labels.is_empty() && scene.distance_digits().is_none() {
            return;
        }
        let lines = [(&scene.route, scene.palette.route), (&scene.walk, scene.palette.walk)];
        let lines: Vec<_> = lines
            .into_iter()
            .filter_map(|(track, color)| Some((track.as_ref()?.footprint(), color)))
            .collect();
        let mut paints = Vec::new();
        for row in (0..geometry.rows).map(|row| geometry.line_of(row)) {
            self.cell_colors.row(row, &mut paints);
            for cell in (0..geometry.cols).map(|col| Cell::new(row, geometry.line_of(col))) {
                let Some(caption) = scene.caption(cell) else { continue };
                let ground = self.cell_colors.color(paints[cell.col]);
                let line = lines.iter().find(|(cells, _)| cells.contains(cell)).map(|&(_, color)| color);
                self.caption(cell, &caption, ground, tokens.get(&cell), line);
            }
        }
    }

    fn caption(
        &mut self,
        cell: Cell,
        caption: &str,
        ground: Color,
        token: Option<&Token>,
        line: Option<Color>,
    ) {
        let is_label = self.scene.labels.contains_key(&cell);
        let (center, ems) = (self.center(cell), self.typeface.width(caption, is_label));
        let size = match self.scene.distance_digits() {
            Some(digits) if !is_label => number_size(digits, self.layout.cell),
            // A long label shrinks, and then spills over its neighbours on a plate.
            _ => (self.unit * 0.62 / ems)
                .clamp((self.unit * 0.3).max(9.0).min(self.unit * 0.42), self.unit * 0.42),
        };
        if size < LEAST_TEXT && !is_label {
            return;
        }
        let text = Lettering { bold: is_label, ..Lettering::centered(caption, center.x, center.y, size) };
        let ink = self.scene.palette.text_on(ground);
        let half_width = ems * size / 2.0;
        match (token, line) {
            (Some(token), _)
                if matches!(token.shape, Shape::Start | Shape::Goal) && half_width <= self.unit * 0.34 =>
            {
                self.canvas.text(
                    &Lettering { bold: true, size: size.min(self.unit * 0.58 / ems), ..text },
                    contrasting(token.color),
                );
            }
            (Some(token), _) if !is_label && !matches!(token.shape, Shape::Start | Shape::Goal) => {
                // The token's own letter matters more, so the number moves to a corner.
                let corner = Lettering::centered(
                    caption,
                    center.x + self.unit * 0.3,
                    center.y + self.unit * 0.36,
                    size * 0.6,
                );
                self.plate(
                    Point::from_xy(corner.x, center.y + self.unit * 0.36),
                    half_width * 0.6,
                    corner.size,
                    ground,
                    None,
                );
                self.canvas.text(&corner, ink);
            }
            (None, None) if half_width <= self.unit * 0.47 => self.canvas.text(&text, ink),
            _ => {
                let reach = half_width + size * 0.4;
                let x = center.x.min(self.layout.width as f32 - reach).max(reach);
                let edge = token.map(|token| token.color).or(line).unwrap_or(ink);
                self.plate(Point::from_xy(x, center.y), half_width, size, ground, Some(edge));
                self.canvas.text(&Lettering { x, ..text }, ink);
            }
        }
    }

    /// A backing for text that would otherwise be crossed by a line or a wall.
    fn plate(&mut self, center: Point, half_width: f32, size: f32, color: Color, edge: Option<Color>) {
        let half_height = size * if edge.is_some() { 0.72 } else { 0.5 };
        let half_width = (half_width + size * 0.22).max(half_height);
        let path = if half_width <= half_height * 1.25 {
            circle(center, half_width)
        } else {
            rounded_box(center, half_width, half_height, half_height * 0.7)
        };
        self.shape(path, color.over(self.scene.palette.background), edge.map(|edge| (edge, 0.045)));
    }
}
