//! The patterns and numbers of terrain, and the cracks in broken walls.

use std::borrow::Cow;
use std::collections::BTreeMap;

use tiny_skia::{PathBuilder, Point};

use super::shapes::push_rounded;
use super::{Drawing, LEAST_TEXT, number_size};
use crate::model::board::{Cell, Tiling};
use crate::model::palette::Highlight;
use crate::model::puzzle::{Color, Layer};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Anchor, Lettering, Pen};
use crate::render::scene::{Corner, Pattern, Token};

/// In smaller cells a pattern is only noise.
pub const LEAST_PATTERNED_CELL: f32 = 14.0;

/// Lines through points, in hundredths of a cell from its middle.
type Hatching = &'static [&'static [(i8, i8)]];

const CRACKS: Hatching = &[
    &[(-46, -34), (-24, -22), (-20, -4), (0, 0), (14, 20), (32, 22), (44, 44)],
    &[(24, -46), (12, -28), (18, -12), (0, 0), (-18, 18), (-16, 32), (-32, 46)],
];

const TRAP: Hatching = &[
    &[(-44, -15), (-15, -44)],
    &[(-44, 15), (15, -44)],
    &[(-44, 44), (44, -44)],
    &[(-15, 44), (44, -15)],
    &[(15, 44), (44, 15)],
];

fn strokes(pattern: Pattern) -> Hatching {
    match pattern {
        Pattern::Waves => &[
            &[(-6, -22), (4, -32), (16, -18), (28, -32), (38, -22)],
            &[(-38, 28), (-28, 18), (-16, 32), (-4, 18), (8, 32), (18, 22)],
        ],
        Pattern::Glints => &[
            &[(16, -16), (34, -34)],
            &[(28, -14), (37, -23)],
            &[(-35, 35), (-17, 17)],
            &[(-22, 36), (-13, 27)],
        ],
        Pattern::Tufts => &[
            &[(14, -30), (21, -16)],
            &[(25, -36), (25, -16)],
            &[(36, -30), (29, -16)],
            &[(-36, 22), (-29, 36)],
            &[(-25, 16), (-25, 36)],
            &[(-14, 22), (-21, 36)],
        ],
        Pattern::Grains => &[
            &[(6, -34), (7, -34)],
            &[(32, -30), (33, -30)],
            &[(20, -18), (21, -18)],
            &[(-32, 18), (-31, 18)],
            &[(-18, 33), (-17, 33)],
            &[(8, 24), (9, 24)],
            &[(31, 32), (32, 32)],
        ],
        Pattern::Puddles => &[
            &[(22, -34), (38, -34), (38, -20), (6, -20), (6, -34), (22, -34)],
            &[(-20, 20), (-4, 20), (-4, 34), (-36, 34), (-36, 20), (-20, 20)],
            &[(16, 30), (32, 30)],
        ],
        Pattern::Crust => &[
            &[(-38, 32), (-22, 18), (-8, 34), (8, 18), (22, 34), (38, 20)],
            &[(24, -34), (32, -34), (32, -18), (16, -18), (16, -34), (24, -34)],
        ],
        Pattern::Flame => &[
            &[(2, -32), (8, -12), (24, 2), (22, 30), (-22, 30), (-24, 2), (-14, -10)],
            &[(-14, -10), (-8, 0)],
            &[(-8, 0), (-8, -20), (2, -32)],
        ],
    }
}

/// What a cell's terrain writes in it, over any line.
pub struct GroundText<'a> {
    place: Cell,
    text: Cow<'a, str>,
    ground: Color,
    /// Whether something else has the middle of the cell.
    is_aside: bool,
    /// The colour of the line that passes under it.
    line: Option<Color>,
}

impl<'a> Drawing<'a> {
    /// Draws the patterns, and returns the texts.
    pub(super) fn terrain(&mut self, tokens: &BTreeMap<Cell, Token>) -> Vec<GroundText<'a>> {
        let (scene, mut texts) = (self.scene, Vec::new());
        if scene.looks.is_empty() && !scene.shows(Layer::Symbols) || self.unit < LEAST_PATTERNED_CELL {
            return texts;
        }
        let lines: Vec<_> = scene.tracks().map(|(track, color)| (track.cells(), color)).collect();
        let mut patterns: BTreeMap<(Color, bool), PathBuilder> = BTreeMap::new();
        for (place, ground) in self.cell_colors.cells() {
            let (icon, token) = (scene.ground_icon(place), tokens.get(&place));
            let line = lines.iter().rfind(|(cells, _)| cells.contains(place)).map(|it| it.1);
            let is_searched = scene.number(place).is_some() || scene.parent(place).is_some();
            let is_taken =
                token.is_some() || icon.is_some() || is_searched || scene.labels.contains_key(&place);
            let spread =
                scene.spread_to(place).filter(|_| !is_taken && line.is_none()).and_then(|it| it.pattern);
            let pattern = spread.or(scene.look(place).and_then(|look| look.pattern));
            if let Some(pattern) = pattern.filter(|_| icon.is_none()) {
                let path = patterns.entry((ground, spread.is_some() || is_searched)).or_default();
                self.push_pattern(path, self.center(place), pattern);
            }
            let Some(text) = scene.ground_text(place) else { continue };
            let is_initial = !scene.shows(Layer::Symbols) && text.parse::<i64>().is_err();
            let is_told_otherwise = scene.corner_numbers(place).any(|(corner, _)| corner == Corner::TopLeft)
                || token.is_some_and(|token| self.number_in_mark(place, token).is_some())
                || token.is_some_and(|token| text.parse() == Ok(token.letter))
                || is_initial && icon.is_some()
                || is_searched && scene.has_number_in_key(place);
            if !is_told_otherwise {
                let is_aside = is_taken || pattern.is_some() || is_initial && line.is_some();
                texts.push(GroundText { place, text, ground, is_aside, line });
            }
        }
        for ((ground, is_faint), path) in patterns {
            self.patterns(path, ground, is_faint);
        }
        texts
    }

    pub(super) fn ground_texts(&mut self, texts: &[GroundText]) {
        let length = |it: &GroundText| it.text.chars().count();
        let longest = texts.iter().map(length).max().unwrap_or(1);
        for text in texts {
            self.ground_text(text, if self.scene.style.has_fog { length(text) } else { longest });
        }
    }

    /// In the middle of its cell, or aside in a corner. It is left out where it would be too small.
    fn ground_text(
        &mut self,
        &GroundText { place, ref text, ground, is_aside, line }: &GroundText,
        digits: usize,
    ) {
        let (center, size) = (
            self.center(place),
            number_size(digits, self.layout.metrics.cell).min(self.scene.largest_text()),
        );
        if line.is_some() && !is_aside && size >= LEAST_TEXT {
            let half_width = self.typeface.width(text, FontWeight::Regular) * size / 2.0;
            self.plate(center, [half_width, size * 0.66], size, ground, line);
        }
        let lettering = if is_aside {
            let corner = Lettering::centered(
                text,
                center.x - self.unit * 0.45,
                center.y - self.unit * 0.32,
                size.min(self.unit * 0.27),
            );
            Lettering { anchor: Anchor::Start, ..corner }
        } else {
            Lettering::centered(text, center.x, center.y, size)
        };
        if lettering.size >= LEAST_TEXT {
            self.frame.text(lettering, self.scene.palette.text_on(ground).faded(0.85));
        }
    }

    pub(super) fn push_pattern(&self, path: &mut PathBuilder, center: Point, pattern: Pattern) {
        self.push_strokes(path, center, strokes(pattern), if pattern == Pattern::Crust { 0.05 } else { 0.2 });
    }

    pub(super) fn patterns(&mut self, path: PathBuilder, ground: Color, is_faint: bool) {
        let ink = self.scene.palette.text_on(ground).faded(if is_faint { 0.25 } else { 0.55 }).over(ground);
        let pen = Pen::solid((self.unit * 0.04).max(1.0));
        self.frame.stroke(path.finish(), ink, pen);
    }

    /// Tells traps from other tints without their hue.
    pub(super) fn hatch(&mut self, centers: impl IntoIterator<Item = Point>) {
        let (mut path, palette) = (PathBuilder::new(), &self.scene.palette);
        for center in centers {
            self.push_strokes(&mut path, center, TRAP, 0.0);
        }
        let ink = palette.alarm().faded(0.45).over(palette.highlight(Highlight::Trap));
        self.frame.stroke(path.finish(), ink, Pen::solid((self.unit * 0.03).max(0.75)));
    }

    pub(super) fn traps(&mut self) {
        let (scene, geometry) = (self.scene, self.scene.board.geometry);
        if scene.shows(Layer::Traps) && self.unit >= LEAST_PATTERNED_CELL {
            let traps = geometry
                .cells()
                .filter(|&cell| scene.is_floor(cell) && scene.highlight(cell) == Some(Highlight::Trap));
            let centers: Vec<_> = traps.map(|cell| self.center(cell)).collect();
            // The hatching must stay inside cells of other shapes too.
            self.at_scale(self.unit * if geometry.tiling() == Tiling::Square { 1.0 } else { 0.6 }, |it| {
                it.hatch(centers);
            });
        }
    }

    pub(super) fn cracks(&mut self, centers: Vec<Point>) {
        let mut path = PathBuilder::new();
        for center in centers {
            self.push_strokes(&mut path, center, CRACKS, 0.0);
        }
        let pen = Pen::solid((self.unit * 0.06).max(1.0));
        self.frame.stroke(path.finish(), self.scene.palette.wall, pen);
    }

    /// `rounding` is the radius of the corners, as a share of a cell.
    fn push_strokes(&self, path: &mut PathBuilder, center: Point, strokes: Hatching, rounding: f32) {
        let scale = self.unit / 100.0;
        for stroke in strokes {
            let points = stroke.iter().map(|&(x, y)| {
                Point::from_xy(center.x + f32::from(x) * scale, center.y + f32::from(y) * scale)
            });
            push_rounded(path, &points.collect::<Vec<_>>(), rounding * self.unit);
        }
    }
}
