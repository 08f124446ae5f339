//! What `typst/lib.typ` asks: the pictures of one source.

use serde::Deserialize;
use serde_json::json;

use super::{options, refusal};
use crate::compile::style_of_settings;
use crate::driver::{PictureJob, Source};
use crate::puzzle::{Glyphs, Style};
use crate::render::{Fonts, Format, Subject};

#[derive(Deserialize)]
struct TypstRequest {
    /// As in a `style` block.
    settings: String,
    /// Without any, all that each puzzle has.
    figures: Vec<String>,
}

/// The pictures as SVG, with their titles, and the warnings.
pub fn typeset(request: &[u8], file: &[u8]) -> Result<Vec<u8>, String> {
    let request: TypstRequest = serde_json::from_slice(request).map_err(|error| error.to_string())?;
    // Typst sets an SVG's text in a serif font where the machine lacks ours.
    let mut style = Style { glyphs: Some(Glyphs::Outlines), ..Style::default() };
    let given = style_of_settings(&request.settings);
    style.overlay(&given.map_err(|fault| format!("{}\nhelp: {}", fault.message, fault.help))?);

    let (source, fonts) = (Source::new(file, false), Fonts::new());
    let analysis = source.analyze(&options());
    refusal(&analysis.diagnostics, "maze", &source.text).map_err(|printed| format!("\n{printed}"))?;
    let mut warnings: Vec<_> = analysis.diagnostics.iter().map(|it| it.message.clone()).collect();
    let mut pictures = Vec::new();
    for outcome in &analysis.into_outcomes() {
        for figure in outcome.puzzle.figures.chosen([request.figures.iter().map(String::as_str).collect()]) {
            let drawn = PictureJob::new(&style, &fonts, Format::Svg).file(Subject { outcome, figure })?;
            pictures.push(json!({ "title": drawn.title, "svg": String::from_utf8_lossy(&drawn.bytes) }));
            warnings.extend(drawn.warnings);
        }
    }
    Ok(json!({ "pictures": pictures, "warnings": warnings }).to_string().into_bytes())
}
