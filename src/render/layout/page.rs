//! A whole picture: one or more mazes at one scale, and their key.

use super::{Layout, Metrics, PlacedEntry, SizeLimit, key, metrics};
use crate::model::puzzle::Quantity;
use crate::render::fonts::FontWeight;
use crate::render::frame::Rectangle;
use crate::render::scene::KeyEntry;
use crate::render::{RenderError, Scene, Typeface};

pub struct Page {
    pub width: u32,
    pub height: u32,
    /// One for each scene.
    pub panels: Vec<Panel>,
    pub key: Vec<PlacedEntry>,
    pub notes: Vec<Note>,
}

/// A line of text that belongs to the page, centred on a point.
pub struct Note {
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub weight: FontWeight,
}

pub struct Panel {
    pub x: u32,
    pub y: u32,
    pub layout: Layout,
}

/// At least one scene, in rows of `across`. The first one's style gives the sizes.
struct Rows<'a> {
    scenes: &'a [Scene<'a>],
    across: usize,
    typeface: Option<&'a Typeface>,
}

impl Page {
    /// Without a typeface, there is no room for text.
    pub fn fitted(
        scenes: &[Scene],
        across: usize,
        key: &[KeyEntry],
        typeface: Option<&Typeface>,
    ) -> Result<Self, RenderError> {
        // The mazes of a sheet that all have one paragraph share it, above them all.
        let is_common = |text: &&String| {
            scenes.len() > 1 && scenes.iter().all(|it| it.header.paragraph.as_ref() == Some(text))
        };
        let common = scenes[0].header.paragraph.as_ref().filter(is_common).zip(typeface);
        let without: Option<Vec<_>> = common.map(|_| scenes.iter().map(Scene::without_paragraph).collect());
        let scenes = without.as_deref().unwrap_or(scenes);
        let rows = Rows { scenes, across: across.clamp(1, scenes.len()), typeface };
        let (metrics, widths) = rows.columns()?;
        let (width, mut height, mut panels) = (span(&widths, metrics), 0, Vec::new());
        let mut notes = Vec::new();
        if let Some((text, typeface)) = common {
            height = u64::from(metrics.margin);
            let lines = super::set_paragraph(text, width - 2 * height, &mut height, metrics, typeface);
            let (x, size) = (width as f32 / 2.0, metrics.small_size);
            notes.extend(lines.into_iter().map(|(text, y)| Note {
                text,
                x,
                y,
                size,
                weight: FontWeight::Regular,
            }));
        }
        for row in scenes.chunks(rows.across) {
            let layouts =
                row.iter().zip(&widths).map(|(scene, &width)| Layout::new(scene, typeface, metrics, width));
            let layouts = layouts.collect::<Result<Vec<_>, _>>()?;
            // The boards of a row line up, whatever stands above each.
            let above = layouts.iter().map(|layout| layout.top).max().unwrap_or(0);
            let (mut x, top) = (0, if height == 0 { 0 } else { height + gap(metrics) });
            for layout in layouts {
                let (y, next) =
                    (top + u64::from(above - layout.top), x + u64::from(layout.width) + gap(metrics));
                height = height.max(y + u64::from(layout.height));
                panels.push(Panel { x: std::mem::replace(&mut x, next) as u32, y: y as u32, layout });
            }
        }
        let key =
            typeface.map_or_else(Vec::new, |typeface| key::place(key, width, &mut height, metrics, typeface));
        SizeLimit::ANY_PICTURE.check(width, height)?;
        Ok(Self { width: width as u32, height: height as u32, panels, key, notes })
    }

    pub fn whole(&self) -> Rectangle {
        Rectangle { x: 0..self.width, y: 0..self.height }
    }

    pub fn first(&self) -> &Layout {
        &self.panels[0].layout
    }
}

impl Rows<'_> {
    fn columns(&self) -> Result<(Metrics, Vec<u64>), RenderError> {
        let (style, least) = (&self.scenes[0].style, metrics::least_cell(self.scenes));
        let extent = metrics::extent(self.scenes);
        let at = |cell| Metrics::new(style, extent, cell);
        let Some(width) = style.quantity(Quantity::Width).map(u64::from) else {
            let cell = style.quantity(Quantity::Cell).unwrap_or_else(|| metrics::usual_cell(self.scenes));
            let metrics = at(cell.max(least));
            return Ok((metrics, self.widths(Layout::usual_width, metrics)));
        };
        let needed = |cell| span(&self.widths(Layout::least_width, at(cell)), at(cell));
        let cell = (least..=*Quantity::Cell.range().end()).take_while(|&cell| needed(cell) <= width).last();
        let cell = cell.ok_or_else(|| RenderError::WidthTooSmall { least: needed(least) })?;
        let (spare, across) = (width - needed(cell), self.across as u64);
        let widths = self.widths(Layout::least_width, at(cell)).into_iter().zip(0..);
        Ok((at(cell), widths.map(|(width, column)| width + (spare + column) / across).collect()))
    }

    /// Each column is as wide as its widest scene.
    fn widths(&self, of: fn(&Scene, Option<&Typeface>, Metrics) -> u64, metrics: Metrics) -> Vec<u64> {
        let column = |first| self.scenes.iter().skip(first).step_by(self.across);
        let widest = |first| column(first).map(|scene| of(scene, self.typeface, metrics)).max().unwrap_or(0);
        (0..self.across).map(widest).collect()
    }
}

/// What narrow margins lack to keep two mazes apart.
fn gap(metrics: Metrics) -> u64 {
    metrics.small(1.5).saturating_sub(2 * u64::from(metrics.margin))
}

fn span(widths: &[u64], metrics: Metrics) -> u64 {
    widths.iter().sum::<u64>() + gap(metrics) * (widths.len() as u64 - 1)
}
