//! One page of a book: mazes in equal slots, each as large as fits, with titles and a page number.

use super::page::{Note, Panel};
use super::{LEAST_DRAWN_CELL, LINE_HEIGHT, Layout, Metrics, Page, key, wrap};
use crate::model::puzzle::Quantity;
use crate::render::fonts::FontWeight;
use crate::render::paper::Paper;
use crate::render::scene::key as key_of;
use crate::render::{RenderError, Scene, Typeface, press};

/// Fine enough that whole pixels cost a maze little of its room.
pub const BOOK_DPI: u32 = 600;
pub const MILLIMETRE: f32 = BOOK_DPI as f32 / 25.4;
pub const POINT: f32 = BOOK_DPI as f32 / 72.0;
const LARGEST_CELL: f32 = 30.0 * MILLIMETRE;

pub struct Leaf<'a> {
    pub scenes: Vec<Scene<'a>>,
    /// One for each scene.
    pub titles: Vec<String>,
    pub heading: Option<String>,
    /// The slots across, and as many down.
    pub across: usize,
}

/// Where a leaf's parts go, but for the width of its walls.
pub struct FittedLeaf {
    /// Without panels yet.
    page: Page,
    /// The corner and the size of each maze's room, with its metrics.
    slots: Vec<([u32; 4], Metrics)>,
    is_centred: bool,
}

impl Leaf<'_> {
    pub fn fit(
        &self,
        paper: Paper,
        [number, pages]: [usize; 2],
        typeface: &Typeface,
    ) -> Result<FittedLeaf, RenderError> {
        let ([width, height], style) = (paper.0.map(|side| side.at_dpi(BOOK_DPI)), &self.scenes[0].style);
        let usual_margin = (width.min(height) / 13).max(press::gutter(pages));
        let margin = style.quantity(Quantity::Margin).unwrap_or(usual_margin).min(width.min(height) / 4);
        let usual_text = (width.min(height) as f32 / 60.0).clamp(press::LEAST_TEXT, 16.0 * POINT);
        let text = style
            .quantity(Quantity::TextSize)
            .map_or(usual_text, |size| size as f32)
            .min(margin.max(150) as f32);
        let large = 1.9 * text;
        let (title_size, small_size) = if self.across == 1 {
            (large, text)
        } else {
            (1.15 * text, (0.8 * text).max(press::LEAST_TEXT.min(text)))
        };
        let metrics = Metrics { cell: 1, margin, wall: 1, title_size, small_size };

        let foot = (height - margin) as f32 - text;
        let centred = |text: &str, y, size, weight| Note {
            text: text.to_owned(),
            x: width as f32 / 2.0,
            y,
            size,
            weight,
        };
        let mut notes = vec![centred(&number.to_string(), foot + text / 2.0, text, FontWeight::Regular)];
        notes.extend(
            self.heading
                .as_ref()
                .map(|heading| centred(heading, margin as f32 + large / 2.0, large, FontWeight::Bold)),
        );
        let top = margin as f32 + self.heading.as_ref().map_or(0.0, |_| 2.0 * large);

        let (entries, mut key_end) = (key_of(&self.scenes), u64::from(margin));
        let mut key = key::place(&entries, width.into(), &mut key_end, metrics, typeface);
        let bottom = foot - 1.5 * text - (key_end - u64::from(margin)) as f32;
        for entry in &mut key {
            entry.y += bottom.round();
        }

        let (gutter, across) = (2.0 * text, self.across as f32);
        let [slot_width, slot_height] =
            [(width - 2 * margin) as f32, bottom - top].map(|side| (side + gutter) / across - gutter);
        let titles: Vec<_> =
            self.titles.iter().map(|title| wrap::title(title, slot_width / title_size, typeface)).collect();
        let lines = titles.iter().map(Vec::len).max().unwrap_or(0) as f32;
        let title_height = if lines > 0.0 { (lines * LINE_HEIGHT + 0.3) * title_size } else { 0.0 };

        let mut slots = Vec::new();
        for (index, (scene, title)) in self.scenes.iter().zip(titles).enumerate() {
            let x = margin as f32 + (index % self.across) as f32 * (slot_width + gutter);
            let y = top + (index / self.across) as f32 * (slot_height + gutter);
            notes.extend(title.iter().zip(0_u8..).map(|(line, row)| Note {
                x: x + slot_width / 2.0,
                ..centred(
                    line,
                    y + title_size * (f32::from(row) * LINE_HEIGHT + 0.5),
                    title_size,
                    FontWeight::Bold,
                )
            }));
            let slot =
                [x, y + title_height, slot_width, slot_height - title_height].map(|pixels| pixels as u32);
            slots.push((slot, largest(scene, [slot[2], slot[3]], metrics, typeface)?));
        }
        let page = Page { width, height, panels: Vec::new(), key, notes };
        Ok(FittedLeaf { page, slots, is_centred: self.across == 1 })
    }
}

/// With the largest cell that fits.
fn largest(
    scene: &Scene,
    [width, height]: [u32; 2],
    metrics: Metrics,
    typeface: &Typeface,
) -> Result<Metrics, RenderError> {
    let at = |cell| Metrics { cell, margin: MILLIMETRE as u32, ..metrics };
    let fits = |&cell: &u32| {
        Layout::least_width(scene, Some(typeface), at(cell)) <= width.into()
            && Layout::new(scene, Some(typeface), at(cell), width.into())
                .is_ok_and(|layout| layout.height <= height)
    };
    let cells: Vec<_> = (LEAST_DRAWN_CELL..=LARGEST_CELL as u32).collect();
    let geometry = scene.board.geometry;
    let fitting = cells[..cells.partition_point(fits)].last();
    fitting
        .map(|&cell| at(cell))
        .ok_or(RenderError::TooLargeForPaper { rows: geometry.rows, cols: geometry.cols })
}

impl FittedLeaf {
    pub fn cells(&self) -> impl Iterator<Item = u32> {
        self.slots.iter().map(|(_, metrics)| metrics.cell)
    }

    pub fn with_walls(
        mut self,
        wall: impl Fn(&Scene) -> u32,
        scenes: &[Scene],
        typeface: &Typeface,
    ) -> Result<Page, RenderError> {
        for (scene, ([x, y, width, height], metrics)) in scenes.iter().zip(self.slots) {
            let layout =
                Layout::new(scene, Some(typeface), Metrics { wall: wall(scene), ..metrics }, width.into())?;
            // A little above the middle looks like the middle.
            let drop = if self.is_centred { (height - layout.height) * 2 / 5 } else { 0 };
            self.page.panels.push(Panel { x, y: y + drop, layout });
        }
        Ok(self.page)
    }
}
