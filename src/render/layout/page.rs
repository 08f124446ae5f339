//! A whole picture: one or more mazes at one scale, and their key.

use std::borrow::Cow;

use super::{LINE_HEIGHT, Layout, Metrics, PlacedEntry, SizeLimit, key, metrics, wrap};
use crate::model::puzzle::Quantity;
use crate::render::fonts::FontWeight;
use crate::render::frame::Rectangle;
use crate::render::scene::{Header, KeyEntry};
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
        let mut own = Cow::Borrowed(scenes);
        let common = typeface.filter(|_| scenes.len() > 1).map(|typeface| {
            let mut headers: Vec<_> = own.to_mut().iter_mut().map(|scene| &mut scene.header).collect();
            (Header::take_common(&mut headers), typeface)
        });
        let scenes = &*own;
        let rows = Rows { scenes, across: across.clamp(1, scenes.len()), typeface };
        let (metrics, widths) = rows.columns()?;
        let (width, mut height, mut panels) = (span(&widths, metrics), 0, Vec::new());
        let notes = common.map_or_else(Vec::new, |(header, typeface)| {
            set_header(&header, width, &mut height, metrics, typeface)
        });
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

/// Sets what the mazes of a sheet share above them all, and moves `top` below it.
fn set_header(
    header: &Header,
    width: u64,
    top: &mut u64,
    metrics: Metrics,
    typeface: &Typeface,
) -> Vec<Note> {
    let (margin, x, mut notes) = (u64::from(metrics.margin), width as f32 / 2.0, Vec::new());
    let room = width - 2 * margin;
    if let Some(title) = &header.title {
        let size = metrics.title_size;
        *top = margin;
        for text in wrap::title(title, room as f32 / size, typeface) {
            notes.push(Note {
                text,
                x,
                y: *top as f32 + size * LINE_HEIGHT / 2.0,
                size,
                weight: FontWeight::Bold,
            });
            *top += (size * LINE_HEIGHT).ceil() as u64;
        }
        *top += metrics.small(0.5);
    }
    for paragraph in header.stars.iter().chain(&header.paragraph) {
        *top = margin.max(*top);
        for (text, y) in super::set_paragraph(paragraph, room, top, metrics, typeface) {
            notes.push(Note { text, x, y, size: metrics.small_size, weight: FontWeight::Regular });
        }
    }
    notes
}

/// What narrow margins lack to keep two mazes apart.
fn gap(metrics: Metrics) -> u64 {
    metrics.small(1.5).saturating_sub(2 * u64::from(metrics.margin))
}

fn span(widths: &[u64], metrics: Metrics) -> u64 {
    widths.iter().sum::<u64>() + gap(metrics) * (widths.len() as u64 - 1)
}
