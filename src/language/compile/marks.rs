//! `label`, `note`, `arrow`, `shade` and `outline`.

use strum::VariantNames;
use unicode_segmentation::UnicodeSegmentation;

use super::scope::ArtSource;
use super::{Context, messages};
use crate::base::limits;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Kind, MarkingLine, Point, Statement, Text};
use crate::model::board::Geometry;
use crate::model::puzzle::{Arrow, CellLabel, CellNote, Marking, Quantity, Selection, Side};

/// The pixels that a character of the least legible size takes on average, rounded down.
const NARROWEST_CHARACTER: f64 = 3.0;
const MOST_CELLS_OF_LABEL: f64 = 17.0;

impl Context<'_> {
    pub(super) fn mark(&mut self, statement: &Statement, art: &mut ArtSource) {
        let value = |text: &Option<Text>| text.as_ref().map(|text| text.value.clone());
        match &statement.kind {
            Kind::Label(point, text, color) => {
                let color = color.as_ref().and_then(|color| self.color(color));
                art.marks.labels.push((*point, CellLabel { text: text.value.clone(), color }));
                art.label_texts.push((statement.span, text.span));
            }
            Kind::Note(..) if art.marks.notes.len() == limits::NOTES => {
                self.report.push(messages::too_many_notes(statement.head(self.text)));
            }
            Kind::Note(point, text, side) => {
                let side = side.and_then(|word| {
                    let unknown =
                        |_| self.report.push(unknown_name(self.text, word, Noun::Side, Side::VARIANTS));
                    self.text[word].parse().map_err(unknown).ok()
                });
                art.marks.notes.push((*point, CellNote { text: text.value.clone(), side }));
            }
            Kind::Arrow(points, color, text) => {
                if let Some(pair) = points.windows(2).find(|pair| pair[0].position() == pair[1].position()) {
                    return self.report.push(messages::arrow_stands_still(pair[1].span));
                }
                let color = color.as_ref().and_then(|color| self.color(color));
                art.marks.arrows.push((points.clone(), Arrow { color, text: value(text) }));
            }
            Kind::Shade(line) => art.marks.shades.extend(self.marking(line)),
            Kind::Outline(line) => art.marks.outlines.extend(self.marking(line)),
            _ => {}
        }
        art.queries.extend(statement.query().cloned());
    }

    fn marking(&mut self, line: &MarkingLine) -> Option<(Selection<Point>, Marking)> {
        let rectangles = || line.areas.iter().map(|&(first, last)| [first, last.unwrap_or(first)]).collect();
        let selection = line
            .query
            .as_ref()
            .map_or_else(|| Selection::Rectangles(rectangles()), |it| Selection::Where(it.span));
        let name = line.name.as_ref().map(|name| name.value.clone());
        Some((selection, Marking { color: self.color(&line.color)?, name }))
    }

    /// Warns of each label that is too long for its row in any font. A picture warns of the closer cases.
    pub(super) fn doubt_labels(&mut self, art: &ArtSource, geometry: Geometry) {
        let [width, height] = geometry.extent();
        let usual_cell = (800.0 / width.max(height)).clamp(24.0, 64.0);
        let cell = art.style.quantity(Quantity::Cell).map_or(usual_cell, f64::from);
        if art.style.quantity(Quantity::Width).is_some() {
            return;
        }
        for ((_, label), &(statement, text)) in art.marks.labels.iter().zip(&art.label_texts) {
            let lines = if label.text.trim().contains(' ') { 2 } else { 1 };
            let characters = (label.text.trim().graphemes(true).count() / lines) as f64;
            if characters * NARROWEST_CHARACTER > width.min(MOST_CELLS_OF_LABEL) * cell {
                self.report.push(messages::illegible_label(statement, text));
            }
        }
    }
}
