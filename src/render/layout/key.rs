//! Sets the entries of a key in columns.

use super::Metrics;
use crate::render::Typeface;
use crate::render::fonts::FontWeight;
use crate::render::scene::KeyEntry;

/// In ems.
pub const SAMPLE_SIDE: f32 = 1.7;
const INDENT: f32 = SAMPLE_SIDE + 0.45;
const ROW: f32 = SAMPLE_SIDE + 0.35;
const GUTTER: f32 = 1.3;

/// More would be hard to scan.
const MOST_COLUMNS: usize = 9;

pub struct PlacedEntry {
    pub entry: KeyEntry,
    /// Where its sample and its text begin.
    pub sample_x: f32,
    pub text_x: f32,
    /// Its middle.
    pub y: f32,
    pub text_size: f32,
}

/// Places them at the foot of a page, which grows by that much.
pub fn place(
    entries: &[KeyEntry],
    width: u64,
    height: &mut u64,
    metrics: Metrics,
    typeface: &Typeface,
) -> Vec<PlacedEntry> {
    if entries.is_empty() {
        return Vec::new();
    }
    let (em, margin) = (metrics.small_size, u64::from(metrics.margin));
    let room = (width - 2 * margin) as f32 / em;
    let texts: Vec<_> =
        entries.iter().map(|entry| typeface.width(&entry.meaning, FontWeight::Regular)).collect();
    let columns =
        |rows: usize| texts.chunks(rows).map(|texts| texts.iter().copied().fold(0.0, f32::max) + INDENT);
    let span = |rows| columns(rows).map(|column| column + GUTTER).sum::<f32>() - GUTTER;
    let mut choices = (1..=MOST_COLUMNS).rev().map(|columns| entries.len().div_ceil(columns));
    let rows = choices.find(|&rows| span(rows) <= room).unwrap_or(entries.len());

    let top = *height - margin + metrics.small(0.9);
    *height = top + metrics.small(rows as f32 * ROW) + margin;
    let (mut x, mut placed) = (margin as f32 + (room - span(rows)).max(0.0) * em / 2.0, Vec::new());
    for (column, column_width) in columns(rows).enumerate() {
        let members = entries.iter().zip(&texts).skip(column * rows).take(rows).enumerate();
        placed.extend(members.map(|(row, (entry, text))| PlacedEntry {
            entry: entry.clone(),
            sample_x: x.round(),
            text_x: x.round() + INDENT * em,
            y: (top as f32 + (row as f32 + 0.5) * ROW * em).round(),
            text_size: em * ((room - INDENT) / text).clamp(0.1, 1.0),
        }));
        x += (column_width + GUTTER) * em;
    }
    placed
}
