//! `style`, `label`, `shade` and `figure`.

use std::collections::HashMap;
use std::str::FromStr;

use strum::VariantNames;

use super::Context;
use crate::diagnostic::catalog::{self, Noun};
use crate::maze::{
    Artwork, Cell, CellLabel, Color, Figure, Geometry, Ink, Layer, Measure, Shade, Style, Theme,
};
use crate::span::Span;
use crate::syntax::{Point, Setting, Text};

/// Artwork whose coordinates have not yet met a grid.
#[derive(Clone, Debug, Default)]
pub struct ArtSource {
    pub style: Style,
    pub labels: Vec<(Point, String)>,
    pub shades: Vec<(Point, Point, Color)>,
}

pub fn setting_names() -> Vec<&'static str> {
    [&["theme", "show", "hide"], Measure::VARIANTS, Ink::VARIANTS].concat()
}

impl Context<'_> {
    pub(super) fn style(&mut self, settings: &[Setting], style: &mut Style) {
        for setting in settings {
            let mut one = Style::default();
            self.setting(setting, &mut one);
            style.overlay(&one);
        }
    }

    fn setting(&mut self, setting: &Setting, style: &mut Style) {
        let name = self.text[setting.name].to_ascii_lowercase();
        if name == "show" || name == "hide" {
            let layers = setting.values.iter().filter_map(|value| self.named::<Layer>(value, Noun::Layer));
            return style.layers.extend(layers.map(|layer| (layer, name == "show")));
        }
        if !setting_names().contains(&name.as_str()) {
            return self.report.push(catalog::unknown_name(
                self.text,
                setting.name,
                Noun::Setting,
                &setting_names(),
            ));
        }
        let value = &setting.values[0];
        if let Some(extra) = setting.values.get(1) {
            self.report.push(catalog::needless_argument(self.text, setting.name.to(value.span), extra.span));
        } else if let Ok(ink) = name.parse::<Ink>() {
            style.colors.extend(self.color(value).map(|color| (ink, color)));
        } else if let Ok(measure) = name.parse::<Measure>() {
            match value.value.parse().ok().filter(|amount| measure.range().contains(amount)) {
                Some(amount) => style.measures.extend([(measure, amount)]),
                None => self.report.push(catalog::invalid_measure(value.span, measure)),
            }
        } else {
            style.theme = self.named::<Theme>(value, Noun::Theme);
        }
    }

    fn named<T: FromStr + VariantNames>(&mut self, value: &Text, noun: Noun) -> Option<T> {
        let parsed = value.value.parse().ok();
        if parsed.is_none() {
            self.report.push(catalog::unknown_name(self.text, value.span, noun, T::VARIANTS));
        }
        parsed
    }

    pub(super) fn color(&mut self, value: &Text) -> Option<Color> {
        let color = value.value.parse().ok();
        if color.is_none() {
            self.report.push(catalog::invalid_color(value.span, &value.value));
        }
        color
    }

    pub(super) fn artwork(&mut self, source: &ArtSource, geometry: Geometry) -> Artwork {
        let mut artwork = Artwork { style: source.style.clone(), ..Artwork::default() };
        for (point, text) in &source.labels {
            artwork
                .labels
                .extend(self.cell_at(*point, geometry).map(|cell| CellLabel { cell, text: text.clone() }));
        }
        for &(first, last, color) in &source.shades {
            if let (Some(first), Some(last)) = (self.cell_at(first, geometry), self.cell_at(last, geometry)) {
                let top_left = Cell::new(first.row.min(last.row), first.col.min(last.col));
                let bottom_right = Cell::new(first.row.max(last.row), first.col.max(last.col));
                artwork.shades.push(Shade { top_left, bottom_right, color });
            }
        }
        artwork
    }

    /// A figure of the puzzle goes on top of a shared one of the same name.
    pub(super) fn figures(
        &mut self,
        sources: &[(Span, ArtSource)],
        puzzle: Span,
        geometry: Geometry,
    ) -> Vec<Figure> {
        let mut figures: Vec<Figure> = Vec::new();
        let mut seen: HashMap<&str, (usize, Span)> = HashMap::new();
        for (name, source) in sources {
            let artwork = self.artwork(source, geometry);
            let index = seen.get(&self.text[*name]).map_or(figures.len(), |earlier| earlier.0);
            match seen.insert(&self.text[*name], (index, *name)) {
                Some((_, first)) if puzzle.covers(first) == puzzle.covers(*name) => {
                    self.report.push(catalog::duplicate_name(self.text, *name, first, "figure"));
                }
                Some(_) => figures[index].artwork.overlay(&artwork),
                None => figures.push(Figure { name: self.text[*name].to_owned(), artwork }),
            }
        }
        figures
    }
}
