//! The text of `label` statements, fitted between the frame and its neighbours.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Drawing, LEAST_TEXT};
use crate::model::board::Cell;
use crate::model::puzzle::Quantity;
use crate::render::fonts::FontWeight;
use crate::render::layout::Layout;
use crate::render::scene::{Token, TokenShape};
use crate::render::{Scene, Typeface};

/// How many cells a label may spill over on each side.
const REACH: usize = 8;
/// The ems that a plate adds to its text.
const PADDING: f32 = 0.7;

/// A label's lines, and where they go.
pub struct FittedLabel<'a> {
    pub lines: Vec<&'a str>,
    pub size: f32,
    /// Its middle, in pixels from the left of the board.
    pub x: f32,
    pub half_width: f32,
}

/// Whether a label is short enough to take the place of a mark's letter.
pub fn fits_in_mark(text: &str, token: &Token, typeface: &Typeface) -> bool {
    matches!(token.shape, TokenShape::Start | TokenShape::Goal)
        && typeface.width(text, FontWeight::Bold) <= 1.6
}

impl<'a> FittedLabel<'a> {
    pub fn new(
        cell: Cell,
        scene: &'a Scene,
        tokens: &BTreeMap<Cell, Token>,
        layout: &Layout,
        typeface: &Typeface,
    ) -> Self {
        let (text, unit) = (scene.labels[&cell].as_str(), layout.metrics.cell as f32);
        let (room, has_token) = (room(cell, scene, tokens), tokens.contains_key(&cell));
        let width = (room.end - room.start - 0.08) * unit;
        let fitted = |lines: Vec<&'a str>| {
            let ems = lines.iter().map(|line| typeface.width(line, FontWeight::Bold)).fold(0.0, f32::max);
            // A long label shrinks, and then spills over its neighbours.
            let usual = (unit * 0.62 / ems).clamp((unit * 0.3).max(9.0).min(unit * 0.42), unit * 0.42);
            let tallest = unit * if has_token { 0.28 } else { 0.7 / lines.len() as f32 };
            let size = scene
                .style
                .quantity(Quantity::TextSize)
                .map_or(usual, |size| size as f32)
                .min(tallest)
                .min(width / (ems + PADDING));
            let reach = (ems + PADDING) * size / 2.0 + 0.04 * unit;
            let middle = scene.board.geometry.center(cell)[0] as f32 * unit;
            let x = middle.min(room.end * unit - reach).max(room.start * unit + reach);
            Self { lines, size, x, half_width: ems * size / 2.0 }
        };
        let one_line = fitted(vec![text]);
        let middle =
            text.match_indices(' ').map(|found| found.0).min_by_key(|blank| blank.abs_diff(text.len() / 2));
        let two_lines =
            middle.filter(|_| !has_token).map(|blank| fitted(vec![&text[..blank], &text[blank + 1..]]));
        two_lines.filter(|it| it.size > one_line.size * 1.1).unwrap_or(one_line)
    }

    pub fn is_legible(&self) -> bool {
        self.size >= LEAST_TEXT
    }
}

/// The columns that a label may cover. Two labels share the cells between them.
fn room(cell: Cell, scene: &Scene, tokens: &BTreeMap<Cell, Token>) -> Range<f32> {
    let geometry = scene.board.geometry;
    let reach = if scene.style.has_fog { 0 } else { REACH };
    let [left, right] = [-1, 1].map(|side| {
        let taken = (1..=reach as isize * 2).find_map(|away| match geometry.offset(cell, 0, side * away) {
            Some(other) if scene.labels.contains_key(&other) => Some((away - 1) as f32 / 2.0),
            Some(other) if !tokens.contains_key(&other) && scene.caption(other).is_none() => None,
            _ => Some((away - 1) as f32),
        });
        taken.unwrap_or(f32::MAX).min(reach as f32)
    });
    let middle = geometry.center(cell)[0] as f32;
    middle - 0.5 - left..middle + 0.5 + right
}

impl Drawing<'_> {
    /// Whether a token must make room for text in its cell.
    pub(super) fn shares_cell(&self, cell: Cell, token: &Token) -> bool {
        match self.scene.labels.get(&cell) {
            _ if token.icon.is_some() => self.scene.caption(cell).is_some(),
            Some(label) => {
                self.scene.marks.label_colors.contains_key(&cell)
                    || !fits_in_mark(label, token, self.typeface)
            }
            None => {
                !matches!(token.shape, TokenShape::Start | TokenShape::Goal | TokenShape::Walker)
                    && self.scene.caption(cell).is_some()
            }
        }
    }
}
