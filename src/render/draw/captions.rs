//! What is written in a cell: its label or its number.

use std::collections::BTreeMap;

use tiny_skia::Point;

use super::labels::FittedLabel;
use super::shapes::{circle, rounded_box};
use super::{Drawing, LEAST_TEXT, number_size};
use crate::model::board::Cell;
use crate::model::palette::contrasting;
use crate::model::puzzle::{Color, Layer};
use crate::render::fonts::FontWeight;
use crate::render::frame::Lettering;
use crate::render::scene::{Token, TokenShape};

impl<'a> Drawing<'a> {
    /// The number that a start shows in place of its letter.
    pub(super) fn number_in_mark(&self, cell: Cell, token: &Token) -> Option<&'a str> {
        let is_free =
            token.shape == TokenShape::Start && token.icon.is_none() && self.scene.caption(cell).is_none();
        self.scene.start_number(cell).filter(|_| is_free)
    }

    pub(super) fn captions(&mut self, tokens: &BTreeMap<Cell, Token>) {
        let scene = self.scene;
        if scene.labels.is_empty() && scene.middle_digits().is_none() {
            return;
        }
        let lines: Vec<_> = scene.tracks().map(|(track, color)| (track.cells(), color)).collect();
        let captioned: Vec<_> = self
            .cell_colors
            .cells()
            .filter_map(|(cell, ground)| Some((cell, ground, scene.caption(cell)?)))
            .collect();
        for (cell, ground, caption) in captioned {
            let line = lines.iter().rfind(|(cells, _)| cells.contains(cell)).map(|&(_, color)| color);
            match tokens.get(&cell) {
                Some(token) if token.shape == TokenShape::Walker => {}
                Some(token) if !self.shares_cell(cell, token) => self.in_mark(cell, &caption, token),
                _ if scene.labels.contains_key(&cell) => self.label(cell, tokens, ground, line),
                Some(_) => self.number_below_token(cell, &caption, ground),
                None => self.lone_number(cell, &caption, ground, line),
            }
        }
    }

    fn number_size(&self) -> f32 {
        let is_crowded = self.scene.corner_digits().is_some() || self.scene.shows(Layer::Parents);
        let largest = self.scene.largest_text().min(if is_crowded {
            (self.unit * 0.32).max(LEAST_TEXT)
        } else {
            f32::MAX
        });
        number_size(self.scene.middle_digits().unwrap_or(1), self.layout.metrics.cell).min(largest)
    }

    pub(super) fn in_mark(&mut self, cell: Cell, text: &str, token: &Token) {
        let center = self.center(cell);
        let size = self.number_size().min(self.unit * 0.58 / self.typeface.width(text, FontWeight::Bold));
        if self.number_size() >= LEAST_TEXT || self.scene.labels.contains_key(&cell) {
            let lettering = Lettering::centered(text, center.x, center.y, size);
            self.frame.text(
                Lettering { weight: FontWeight::Bold, is_redundant: token.shape.is_mark(), ..lettering },
                contrasting(token.color),
            );
        }
    }

    fn lone_number(&mut self, cell: Cell, number: &str, ground: Color, line: Option<Color>) {
        let (center, size) = (self.center(cell), self.number_size());
        if size >= LEAST_TEXT {
            if line.is_some() {
                self.plate(
                    center,
                    [self.typeface.width(number, FontWeight::Regular) * size / 2.0, size * 0.72],
                    size,
                    ground,
                    line,
                );
            }
            self.frame.text(
                Lettering::centered(number, center.x, center.y, size),
                self.scene.palette.text_on(ground),
            );
        }
    }

    fn number_below_token(&mut self, cell: Cell, number: &str, ground: Color) {
        let (center, size) = (self.center(cell), self.number_size().min(self.unit * 0.36));
        if size >= LEAST_TEXT {
            let below = Point::from_xy(center.x, center.y + self.unit * 0.3);
            self.plate(
                below,
                [self.typeface.width(number, FontWeight::Regular) * size / 2.0, size * 0.5],
                size,
                ground,
                None,
            );
            self.frame.text(
                Lettering::centered(number, below.x, below.y, size),
                self.scene.palette.text_on(ground),
            );
        }
    }

    fn label(&mut self, cell: Cell, tokens: &BTreeMap<Cell, Token>, ground: Color, line: Option<Color>) {
        let FittedLabel { lines, size, x, half_width } =
            FittedLabel::new(cell, self.scene, tokens, self.layout, self.typeface);
        let own = self.scene.marks.label_colors.get(&cell).filter(|_| !self.scene.palette.is_grey());
        let ink = own.map_or(self.scene.palette.text_on(ground), |&color| self.scene.palette.ink(color));
        let token = tokens.get(&cell);
        let drop = if token.is_some() { self.unit * 0.28 } else { 0.0 };
        let center = Point::from_xy(self.layout.left as f32 + x, self.center(cell).y + drop);
        let spread = (lines.len() - 1) as f32 * size * 0.55;
        let edge = token.map(|token| token.color).or(line).or((half_width > self.unit * 0.47).then_some(ink));
        if edge.is_some() {
            self.plate(center, [half_width, size * 0.68 + spread], size, ground, edge);
        }
        for (line, y) in lines.into_iter().zip([center.y - spread, center.y + spread]) {
            self.frame.text(
                Lettering { weight: FontWeight::Bold, ..Lettering::centered(line, center.x, y, size) },
                ink,
            );
        }
    }

    /// A backing for text that would otherwise be crossed by a line or a wall.
    pub(super) fn plate(
        &mut self,
        center: Point,
        [half_width, half_height]: [f32; 2],
        size: f32,
        color: Color,
        edge: Option<Color>,
    ) {
        let half_width = (half_width + size * 0.22).max(half_height);
        let path = if half_width <= size * 0.9 && edge.is_some() {
            circle(center, half_width)
        } else {
            rounded_box(center, half_width, half_height, size * 0.5)
        };
        self.shape(
            path,
            color.over(self.scene.palette.background),
            edge.map(|edge| (edge, (size / self.unit * 0.12).min(0.045))),
        );
    }
}
