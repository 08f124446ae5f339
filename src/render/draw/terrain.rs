//! The patterns and numbers of terrain, and the cracks in broken walls.

use std::collections::BTreeMap;

use tiny_skia::{PathBuilder, Point};

use super::shapes::push_rounded;
use super::{Drawing, LEAST_TEXT, number_size};
use crate::model::board::{Cell, Tiling};
use crate::model::palette::Highlight;
use crate::model::puzzle::{Color, Layer};
use crate::render::frame::{Anchor, Lettering, Pen};
use crate::render::scene::{Corner, Pattern, Token};

/// In smaller cells a pattern is only noise.
const LEAST_PATTERNED_CELL: f32 = 14.0;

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

impl Drawing<'_> {
    pub(super) fn terrain(&mut self, tokens: &BTreeMap<Cell, Token>) {
        let scene = self.scene;
        if scene.looks.is_empty() || self.unit < LEAST_PATTERNED_CELL {
            return;
        }
        let lines: Vec<_> = scene.tracks().map(|(track, _)| track.cells()).collect();
        let mut patterns: BTreeMap<(Color, bool), PathBuilder> = BTreeMap::new();
        let mut texts = Vec::new();
        for (place, ground) in self.cell_colors.cells() {
            let Some(look) = scene.look(place) else { continue };
            let icon = scene.ground_icon(place);
            let is_crowded = tokens.contains_key(&place)
                || icon.is_some()
                || lines.iter().any(|line| line.contains(place))
                || scene.caption(place).is_some()
                || scene.parent(place).is_some();
            let spread = scene.spread_to(place).filter(|_| !is_crowded).and_then(|look| look.pattern);
            if let Some(pattern) = spread.or(look.pattern).filter(|_| icon.is_none()) {
                let path = patterns.entry((ground, spread.is_some())).or_default();
                self.push_pattern(path, self.center(place), pattern);
            }
            let is_aside = is_crowded || spread.or(look.pattern).is_some();
            let is_scored = scene.corner_numbers(place).any(|(corner, _)| corner == Corner::TopLeft);
            let is_in_mark =
                tokens.get(&place).is_some_and(|token| self.number_in_mark(place, token).is_some());
            let is_symbol =
                icon.is_some() && look.text.as_ref().is_some_and(|text| text.parse::<i64>().is_err());
            texts.extend(
                look.text
                    .as_deref()
                    .filter(|_| !is_scored && !is_in_mark && !is_symbol)
                    .map(|text| (place, text, ground, is_aside)),
            );
        }
        for ((ground, has_spread), path) in patterns {
            self.patterns(path, ground, has_spread);
        }
        let digits = texts.iter().map(|text| text.1.chars().count()).max().unwrap_or(1);
        for (place, text, ground, is_aside) in texts {
            let digits = if scene.style.has_fog { text.chars().count() } else { digits };
            self.number(place, text, digits, ground, is_aside);
        }
    }

    /// In the middle of its cell, or aside in a corner. It is left out where it would be too small.
    fn number(&mut self, place: Cell, text: &str, digits: usize, ground: Color, is_aside: bool) {
        let (center, size) = (
            self.center(place),
            number_size(digits, self.layout.metrics.cell).min(self.scene.largest_text()),
        );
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
