//! A request of our own: the pictures of a document, for an editor to show beside it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::disk::Disk;
use crate::driver::PictureJob;
use crate::engine::solve::Outcome;
use crate::model::puzzle::Style;
use crate::render::text::summary;
use crate::render::{Fonts, Format, Subject};

pub const METHOD: &str = "mazec/preview";

/// More than these would make typing slow.
const MOST_PICTURES: usize = 24;
const MOST_CELLS: usize = 1 << 19;

#[derive(Deserialize)]
pub struct Params {
    /// Asks for the dark theme, unless the source has chosen its own look.
    #[serde(default)]
    dark: bool,
}

#[derive(Serialize)]
pub struct Preview {
    caption: String,
    /// Missing when the caption says why.
    svg: Option<String>,
}

pub fn pictures(document: &Document, params: &Params) -> Vec<Preview> {
    let fonts = Fonts::of(Arc::new(Disk::default()));
    let outcomes = document.analysis().entries.iter().filter_map(|entry| entry.outcome.as_ref());
    let wanted = outcomes.flat_map(|outcome| {
        let figures = outcome.puzzle.figures.names().map(Some);
        [None].into_iter().chain(figures).map(move |figure| (outcome, figure))
    });
    let preview = |(outcome, figure): (&Outcome, Option<&str>)| {
        let svg = svg(outcome, figure, params.dark, &fonts);
        let summary = summary(outcome);
        let parts = [
            outcome.puzzle.name.as_deref(),
            figure.or(Some(&summary)),
            svg.as_ref().err().map(String::as_str),
        ];
        Preview { caption: parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), svg: svg.ok() }
    };
    wanted.take(MOST_PICTURES).map(preview).collect()
}

fn svg(outcome: &Outcome, figure: Option<&str>, dark: bool, fonts: &Fonts) -> Result<String, String> {
    let geometry = outcome.problem().board.geometry;
    if geometry.rows * geometry.cols > MOST_CELLS {
        return Err("too large to preview; use `mazec render`".to_owned());
    }
    let style = Style::default();
    let job = PictureJob { is_screen_dark: Some(dark), ..PictureJob::new(&style, fonts, Format::Svg) };
    Ok(String::from_utf8_lossy(&job.markup_file(Subject { outcome, figure })?.bytes).into_owned())
}
