//! What stands around the cells: the title, the axes, the heat map's scale and the summary.

use super::Drawing;
use crate::model::board::{Edge, Tiling};
use crate::model::puzzle::{Color, Layer};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Anchor, Lettering, Rectangle, Shape};
use crate::render::layout::{DIGIT_WIDTH, LINE_HEIGHT, wrap};

const BAR_STEPS: u32 = 64;

impl Drawing<'_> {
    pub(super) fn surroundings(&mut self) {
        let layout = self.layout;
        let ink = self.scene.palette.text_on(self.scene.palette.background);
        for (index, line) in layout.title_lines.iter().enumerate() {
            let y = layout.metrics.margin as f32
                + layout.metrics.title_size * (index as f32 * LINE_HEIGHT + 0.55);
            self.frame.text(
                Lettering {
                    weight: FontWeight::Bold,
                    ..Lettering::centered(line, layout.width as f32 / 2.0, y, layout.metrics.title_size)
                },
                ink,
            );
        }
        let moves = if self.scene.shows(Layer::Moves) { &layout.move_lines[..] } else { &[] };
        for (lines, size) in
            [(&layout.paragraph_lines[..], layout.metrics.small_size), (moves, layout.metrics.moves_size())]
        {
            for (line, y) in lines {
                self.frame.text(Lettering::centered(line, layout.width as f32 / 2.0, *y, size), ink);
            }
        }
        if self.scene.shows(Layer::Axes) {
            self.axes(ink.faded(0.8));
        }
        if let Some(bar) = &layout.heat_bar {
            self.heat_bar(bar, ink.faded(0.8));
        }
        if let Some(area) = &layout.queue {
            self.queue(area, ink);
        }
        if let Some(area) = &layout.summary {
            self.summary(area, ink);
        }
    }

    /// It is wrapped here and not in the layout, since it changes as an animation goes on.
    fn summary(&mut self, area: &Rectangle, ink: Color) {
        let (size, room) = (self.layout.metrics.small_size, area.x.len() as f32);
        for (index, line) in
            wrap::phrases(self.scene.summary(), room / size, self.typeface).iter().enumerate()
        {
            let y = area.y.start as f32 + size * LINE_HEIGHT * (index as f32 + 0.5);
            let size = size.min(room / self.typeface.width(line, FontWeight::Regular));
            self.frame.text(Lettering::centered(line, area.x.start as f32 + room / 2.0, y, size), ink);
        }
    }

    fn axes(&mut self, ink: Color) {
        let (geometry, size) = (self.scene.board.geometry, self.layout.metrics.small_size);
        // Where the numbers would touch, only every second, fifth or tenth is written.
        let numbers = |count: usize, room: f32| {
            let every = (0..)
                .map(|step| [1, 2, 5][step % 3] * 10_usize.pow(step as u32 / 3))
                .find(|&every| every as f32 * self.layout.metrics.cell as f32 >= room);
            (0..count).filter(move |index| geometry.number(*index).is_multiple_of(every.unwrap_or(1)))
        };
        let digits = geometry.number(geometry.cols - 1).to_string().len() as f32;
        let (cols, rows) = (
            numbers(geometry.cols, size * (DIGIT_WIDTH * digits + 0.5)),
            numbers(geometry.level_rows(), size * 1.3),
        );
        // The cells of a ring are in no columns, so only the rings are numbered, where they begin.
        let (across, is_round) = (geometry.levels_across(), geometry.tiling() == Tiling::Round);
        let cols = cols
            .filter(|_| !is_round)
            .flat_map(|col| (0..across).map(move |level| (col, geometry.on_level(level, 0, col))));
        let rows = rows.flat_map(|row| {
            (0..geometry.levels()).step_by(across).map(move |level| (row, geometry.on_level(level, row, 0)))
        });
        let (left, top) =
            (self.layout.left - self.layout.arrow_room[0], self.layout.top - self.layout.arrow_room[1]);
        for (col, cell) in cols {
            let (number, x) = (geometry.number(col).to_string(), self.center(cell).x);
            self.frame.text(Lettering::centered(&number, x, top as f32 - size * 0.95, size), ink);
        }
        for (row, cell) in rows {
            let (number, y) = (geometry.number(row).to_string(), self.center(cell).y);
            let y = if is_round {
                self.layout.pixel(Edge::on_circle(geometry.hub(cell), geometry.polar(cell).0, 0.0)).y
            } else {
                y
            };
            let x = left as f32 - size * 0.6;
            self.frame
                .text(Lettering { anchor: Anchor::End, ..Lettering::centered(&number, x, y, size) }, ink);
        }
    }

    fn heat_bar(&mut self, bar: &Rectangle, ink: Color) {
        let farthest = self.scene.farthest();
        // A short scale has one swatch for each distance.
        let steps = (farthest.rounded_up() + 1).min(BAR_STEPS.into()) as u32;
        let edge = |step: u32| bar.x.start + (bar.x.len() as u64 * u64::from(step) / u64::from(steps)) as u32;
        for step in 0..steps {
            let color = self.scene.palette.heat(f64::from(step) / f64::from((steps - 1).max(1)));
            self.frame.push(
                Shape::Blocks(vec![Rectangle { x: edge(step)..edge(step + 1), y: bar.y.clone() }]),
                color,
            );
        }
        let (size, last) = (self.layout.metrics.small_size, farthest.briefly());
        let y = bar.y.end as f32 + size * 0.85;
        let (left, right) = (bar.x.start as f32, bar.x.end as f32);
        let has_room = right - left >= size * (10.0 + 1.3 * last.len() as f32);
        let name = if has_room { &self.scene.words().get(self.scene.word_for_distance()) } else { "" };
        for (content, x, anchor) in [
            ("0", left, Anchor::Start),
            (name, (left + right) / 2.0, Anchor::Middle),
            (&last, right, Anchor::End),
        ] {
            self.frame.text(Lettering { anchor, ..Lettering::centered(content, x, y, size) }, ink);
        }
    }
}
