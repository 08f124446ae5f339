//! What a search leaves in the cells, and its queue beside them.

use tiny_skia::{PathBuilder, Point};

use super::shapes::{along, push_arrowhead, push_rounded, rounded_box, unit};
use super::{Drawing, LEAST_TEXT};
use crate::model::board::{Cell, Tiling};
use crate::model::puzzle::Color;
use crate::render::fonts::FontWeight;
use crate::render::frame::{Anchor, Lettering, Pen, Rectangle};
use crate::render::layout::{DIGIT_WIDTH, QUEUE_ROW};
use crate::render::scene::{Corner, Reached};

/// In smaller cells, an outline or an arrow is only a smudge.
pub const LEAST_SEARCHED_CELL: u32 = 12;

pub fn corner_size(digits: usize, cell: u32) -> f32 {
    cell as f32 * (0.37 / (DIGIT_WIDTH * digits as f32)).min(0.24)
}

impl Drawing<'_> {
    /// Each place with its colour, if a search is shown.
    pub(super) fn searched_places(&self) -> Vec<(Cell, Color)> {
        if self.scene.explored.search.is_none() || self.layout.metrics.cell < LEAST_SEARCHED_CELL {
            return Vec::new();
        }
        self.cell_colors.cells().filter(|&(cell, _)| self.scene.sighting(cell).is_some()).collect()
    }

    /// A tint alone would be lost on terrain, and in print.
    pub(super) fn frontier(&mut self, searched: &[(Cell, Color)]) {
        for &(place, _) in searched {
            match self.scene.board.geometry.tiling() {
                _ if self.scene.reached(place) != Some(Reached::Frontier) => {}
                Tiling::Square => self.frontier_outline(self.center(place)),
                _ => self.frame.stroke(
                    self.inset_outline(place),
                    self.scene.palette.frontier(),
                    self.frontier_pen(),
                ),
            }
        }
    }

    fn frontier_pen(&self) -> Pen {
        Pen::solid((self.unit * 0.035).max(1.0))
    }

    pub(super) fn frontier_outline(&mut self, center: Point) {
        let (half, pen) = (self.unit * 0.475, self.frontier_pen());
        self.frame.stroke(
            rounded_box(center, half, half, self.unit * 0.06),
            self.scene.palette.frontier(),
            pen,
        );
    }

    pub(super) fn parents(&mut self, searched: &[(Cell, Color)]) {
        // Beside a number, an arrow has only the border between two cells.
        let span = if self.scene.middle_digits().is_some() { [0.36, 0.66] } else { [0.0, 0.5] };
        let arrow = |(place, _)| {
            let (center, parent) = (self.center(place), self.scene.parent(place)?);
            let geometry = &self.scene.board.geometry;
            // A parent on another level has no direction.
            if geometry.level_and_row(parent.row).0 != geometry.level_and_row(place.row).0 {
                return None;
            }
            let joined = geometry.sides(place).find(|&side| {
                geometry.wrap().is_any() && self.scene.board.neighbour(place, side) == Some(parent)
            });
            let ahead =
                joined.map_or_else(|| unit(self.center(parent) - center), |side| self.direction(place, side));
            let stretch =
                if ahead.x * ahead.y == 0.0 || geometry.tiling() != Tiling::Square { 1.0 } else { 1.3 };
            Some(span.map(|share| along(center, ahead, share * stretch * self.unit)))
        };
        self.arrows(&searched.iter().copied().filter_map(arrow).collect::<Vec<_>>());
    }

    /// Each from its tail to its tip.
    pub(super) fn arrows(&mut self, arrows: &[[Point; 2]]) {
        let (head, [mut shafts, mut heads]) = (self.unit * 0.19, std::array::from_fn(|_| PathBuilder::new()));
        for &[tail, tip] in arrows {
            let middle = along(tip, unit(tip - tail), -0.6 * head);
            push_rounded(&mut shafts, &[tail, middle], 0.0);
            push_arrowhead(&mut heads, middle, unit(tip - tail), head);
        }
        let (ink, pen) = (self.scene.palette.text, Pen::solid((self.unit * 0.04).max(1.0)));
        self.frame.stroke(shafts.finish(), ink, pen);
        self.frame.fill(heads.finish(), ink);
    }

    pub(super) fn corner_numbers(&mut self, searched: &[(Cell, Color)]) {
        let size = self.scene.corner_digits().map(|digits| corner_size(digits, self.layout.metrics.cell));
        let Some(size) = size.filter(|&size| size >= LEAST_TEXT) else { return };
        for &(place, ground) in searched {
            for (corner, number) in self.scene.corner_numbers(place) {
                self.in_corner(
                    self.center(place),
                    corner,
                    &number,
                    size.min(self.scene.largest_text()),
                    ground,
                );
            }
        }
    }

    pub(super) fn in_corner(&mut self, center: Point, corner: Corner, text: &str, size: f32, ground: Color) {
        let (right, down, anchor) = match corner {
            Corner::TopLeft => (-1.0, -1.0, Anchor::Start),
            Corner::BottomRight => (1.0, 1.0, Anchor::End),
            Corner::BottomLeft => (-1.0, 1.0, Anchor::Start),
        };
        let (x, y) =
            (center.x + right * self.unit * 0.43, center.y + down * (self.unit * 0.41 - size * 0.37));
        let lettering = Lettering {
            anchor,
            weight: FontWeight::bold_if(corner == Corner::TopLeft),
            ..Lettering::centered(text, x, y, size)
        };
        self.frame.text(lettering, self.scene.palette.text_on(ground));
    }

    pub(super) fn queue(&mut self, area: &Rectangle, ink: Color) {
        let Some((headings, entries)) = self.scene.queue() else { return };
        let (size, tint) =
            (self.layout.metrics.small_size, self.scene.palette.wave()[Reached::Frontier as usize]);
        let (left, right, pitch) = (area.x.start as f32, area.x.end as f32, size * QUEUE_ROW);
        let (room, waiting) = (((area.y.len() as f32 / pitch) as usize).saturating_sub(1), entries.len());
        let shown = if waiting > room { room.saturating_sub(1) } else { waiting };
        let rest = (shown < waiting).then(|| [format!("+{}", waiting - shown), String::new()]);
        let rows = [headings].into_iter().chain(entries.take(shown)).chain(rest);
        for (index, [cell, score]) in rows.enumerate() {
            let (y, is_entry) =
                (area.y.start as f32 + (index as f32 + 0.5) * pitch, (1..=shown).contains(&index));
            if is_entry {
                let pill = rounded_box(
                    Point::from_xy((left + right) / 2.0, y),
                    (right - left) / 2.0,
                    pitch * 0.44,
                    size * 0.3,
                );
                self.shape(pill, tint, None);
            }
            for (text, x, anchor) in
                [(&cell, left + size * 0.3, Anchor::Start), (&score, right - size * 0.3, Anchor::End)]
            {
                let lettering = Lettering {
                    anchor,
                    weight: FontWeight::bold_if(is_entry && anchor == Anchor::End),
                    ..Lettering::centered(text, x, y, size)
                };
                self.frame.text(lettering, if is_entry { self.scene.palette.text_on(tint) } else { ink });
            }
        }
    }
}
