//! `style` and `figure`.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Arc;

use strum::VariantNames;

use super::scope::ArtSource;
use super::walk::Dialect;
use super::{Context, messages};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::language::legend::Legend;
use crate::language::legend::messages::needless_argument;
use crate::language::options::Options;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{
    self, Hints, Kind, LogToken, Query, Root, SettingLine, Text, added_move, scan_log,
};
use crate::model::board::{Geometry, Position, Step};
use crate::model::puzzle::{
    Amount, Artwork, Color, Figure, Figures, Glyphs, Layer, Setting, SettingKind, Stage, Strategy, Style,
    Theme, WallLook,
};
use crate::model::rules::{AddedMove, Repertoire};

/// The figures outside the `puzzle` blocks. All puzzles that count cells alike share one copy.
#[derive(Default)]
pub struct SharedFigures {
    sources: Vec<(Span, ArtSource)>,
    queries: Vec<Query>,
    /// The corners of the box around every point that they name.
    corners: Option<[Position; 2]>,
    /// The leaps and actions that their walks use.
    named_moves: HashSet<AddedMove>,
    placed: HashMap<Reading, Arc<[Figure]>>,
}

/// All that figures depend on in a puzzle: its origin, whether its walls are thin, which steps
/// their named moves are, and how logs are read.
type Reading = (usize, Option<Geometry>, Vec<(Step, AddedMove)>, Dialect);

impl SharedFigures {
    pub fn new(text: &str, sources: Vec<(Span, ArtSource)>) -> Self {
        let mut points = Vec::new();
        for (_, art) in &sources {
            art.marks.placed(|point| {
                points.push(point);
                Some(())
            });
        }
        let corners = points.iter().map(|point| [point.position(); 2]).reduce(|[low, high], [point, _]| {
            let low = Position {
                level: low.level.min(point.level),
                row: low.row.min(point.row),
                col: low.col.min(point.col),
            };
            [
                low,
                Position {
                    level: high.level.max(point.level),
                    row: high.row.max(point.row),
                    col: high.col.max(point.col),
                },
            ]
        });
        let mut named_moves = HashSet::new();
        for (log, _) in sources.iter().filter_map(|(_, art)| art.walk.as_ref()) {
            let _: ControlFlow<()> = scan_log(text, log, |token| {
                if let LogToken::Added(span) = token {
                    named_moves.insert(added_move(text, span));
                }
                ControlFlow::Continue(())
            });
        }
        let queries = sources.iter().flat_map(|(_, art)| art.queries.clone()).collect();
        Self { sources, queries, corners, named_moves, placed: HashMap::new() }
    }

    pub fn queries(&self) -> &[Query] {
        &self.queries
    }

    pub fn extend(&mut self, text: &str, more: Vec<(Span, ArtSource)>) {
        *self = Self::new(text, self.sources.drain(..).chain(more).collect());
    }

    fn reading(&self, geometry: Geometry, dialect: &Dialect, added: &Repertoire) -> Reading {
        let named = added.moves().filter(|(_, it)| self.named_moves.contains(it));
        (
            geometry.origin,
            Some(geometry).filter(|it| !it.is_grid()),
            named.map(|(step, it)| (step, it.clone())).collect(),
            dialect.clone(),
        )
    }

    fn fit(&self, geometry: Geometry) -> bool {
        self.corners.iter().flatten().all(|&corner| geometry.cell(corner).is_some())
    }
}

/// Reads settings such as `cell = 32`, given outside any source.
pub fn style_of_settings(settings: &str) -> Result<Style, Box<Diagnostic>> {
    let (text, mut style, mut report) =
        (format!("style {{ {settings}\n}}"), Style::default(), Report::default());
    if let Root::Statements(statements) = syntax::parse(&text, Hints::NONE, &mut report).root
        && let Some(Kind::Style(block)) = statements.first().map(|statement| &statement.kind)
    {
        Context::new(&text, &Options::default(), &Legend::empty(), &mut report)
            .style(&block.content.entries, &mut style);
    }
    report.finish().into_iter().next().map_or(Ok(style), |fault| Err(fault.into()))
}

impl Context<'_> {
    pub(super) fn style(&mut self, settings: &[SettingLine], style: &mut Style) {
        for setting in settings {
            self.setting(setting, style);
        }
    }

    fn setting(&mut self, line: &SettingLine, style: &mut Style) {
        let Some(Setting { kind, .. }) = Setting::named(&self.text[line.name]) else {
            return self.report.push(unknown_name(self.text, line.name, Noun::Setting, &Setting::names()));
        };
        let values = match (kind, &line.values[..]) {
            (SettingKind::Layers { .. }, values) | (_, values @ ([] | [_])) => values,
            (SettingKind::Font, [first, .., last]) => {
                let words: Vec<_> = line.values.iter().map(|word| word.value.as_str()).collect();
                &[Text { span: first.span.to(last.span), value: words.join(" ") }]
            }
            (_, [number, unit]) if Amount::is_unit(&unit.value) => {
                &[Text { span: number.span.to(unit.span), value: format!("{} {}", number.value, unit.value) }]
            }
            (_, [value, extra, ..]) => {
                return self.report.push(needless_argument(self.text, line.name.to(value.span), extra.span));
            }
        };
        for value in values {
            match kind.read(&value.value) {
                Some(given) => style.overlay(&given),
                None => self.report.push(self.unfit_value(kind, value)),
            }
        }
    }

    fn unfit_value(&self, kind: SettingKind, value: &Text) -> Diagnostic {
        let unknown = |noun, names| unknown_name(self.text, value.span, noun, names);
        match kind {
            SettingKind::Theme => unknown(Noun::Theme, Theme::VARIANTS),
            SettingKind::Look => unknown(Noun::Look, WallLook::VARIANTS),
            SettingKind::Glyphs => unknown(Noun::Glyphs, Glyphs::VARIANTS),
            SettingKind::Font => messages::no_font_named(value.span),
            SettingKind::Language => messages::invalid_language(value.span),
            SettingKind::Stars => messages::invalid_stars(value.span),
            SettingKind::Moments => messages::invalid_moments(value.span),
            SettingKind::Stage => unknown(Noun::Stage, Stage::VARIANTS),
            SettingKind::Search => unknown(Noun::Search, Strategy::VARIANTS),
            SettingKind::Layers { .. } => unknown(Noun::Layer, Layer::VARIANTS),
            SettingKind::Quantity(quantity) => messages::invalid_measure(value.span, quantity),
            SettingKind::Color(_) => messages::invalid_color(value.span, &value.value),
        }
    }

    pub(super) fn color(&mut self, value: &Text) -> Option<Color> {
        let color = value.value.parse().ok();
        if color.is_none() {
            self.report.push(messages::invalid_color(value.span, &value.value));
        }
        color
    }

    pub(super) fn artwork(&mut self, source: &ArtSource, geometry: Geometry) -> Artwork {
        self.doubt_labels(source, geometry);
        Artwork {
            title: source.title.clone(),
            caption: source.caption.clone(),
            walk: None,
            style: source.style.clone(),
            marks: source.marks.placed(|point| self.cell_at(point, geometry)),
        }
    }

    pub(super) fn figures(
        &mut self,
        own: &[(Span, ArtSource)],
        geometry: Geometry,
        dialect: &Dialect,
        added: &Repertoire,
    ) -> Figures {
        let mut shared = std::mem::take(&mut self.shared_figures);
        let key = shared.reading(geometry, dialect, added);
        let placed = match shared.placed.get(&key) {
            _ if self.report.is_full() => Arc::default(),
            Some(placed) if shared.fit(geometry) => placed.clone(),
            _ => {
                let placed: Arc<[Figure]> = self.place(&shared.sources, geometry, dialect, added).into();
                if shared.fit(geometry) {
                    shared.placed.insert(key, placed.clone());
                    placed
                } else {
                    Arc::default()
                }
            }
        };
        self.shared_figures = shared;
        Figures { shared: placed, own: self.place(own, geometry, dialect, added) }
    }

    fn place(
        &mut self,
        sources: &[(Span, ArtSource)],
        geometry: Geometry,
        dialect: &Dialect,
        added: &Repertoire,
    ) -> Vec<Figure> {
        let mut seen = HashMap::new();
        let figure = |(name, source): &(Span, ArtSource)| {
            if let Some(first) = seen.insert(&self.text[*name], *name) {
                self.report.push(messages::duplicate_name(self.text, *name, first, "figure"));
            }
            let walk = source
                .walk
                .as_ref()
                .and_then(|(log, anchor)| {
                    self.walk(&dialect.prepared(self.text, log), dialect, added, *anchor)
                })
                .map(Arc::new);
            Figure {
                name: self.text[*name].to_owned(),
                artwork: Artwork { walk, ..self.artwork(source, geometry) },
            }
        };
        sources.iter().map(figure).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzles_share_figures_unless_a_move_that_those_name_differs() {
        let actions = |names: &[&str]| {
            Repertoire::new(std::iter::empty(), names.iter().map(|name| AddedMove::named(name)).collect())
        };
        let shared =
            SharedFigures { named_moves: [AddedMove::named("rest")].into(), ..SharedFigures::default() };
        let reading =
            |names: &[&str]| shared.reading(Geometry::blocks(1, 2), &Dialect::default(), &actions(names));
        assert_eq!(reading(&["dig", "rest"]), reading(&["sing", "rest"]));
        assert_ne!(reading(&["dig", "rest"]), reading(&["rest", "dig"]));
        assert_ne!(reading(&["rest"]), reading(&["dig"]));
    }
}
