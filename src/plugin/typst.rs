//! What `typst/lib.typ` asks: the pictures of one source, or a list of its puzzles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{options, refusal};
use crate::base::diagnostic::Report;
use crate::base::span::{self, Span};
use crate::driver::markdown::Info;
use crate::driver::{PictureJob, Source};
use crate::engine::solve::{Outcome, names};
use crate::language::compile::style_of_settings;
use crate::language::host::{FileFault, Host};
use crate::language::options::Options;
use crate::model::image::Image;
use crate::model::puzzle::{Glyphs, Style};
use crate::render::Fonts;
use crate::render::messages::NOT_A_FONT;
use crate::render::{Format, Subject};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct TypstRequest {
    /// As in a `style` block.
    settings: String,
    /// Without any, all that each puzzle has.
    figures: Vec<String>,
    puzzle: Option<String>,
    /// Whether the source is a raw block, whose first line may hold settings.
    is_fence: bool,
    /// Whether only a list of the puzzles is wanted.
    is_listing: bool,
    /// The name and the length of each file that follows the source. The one with no name is a font.
    files: Vec<(String, usize)>,
}

/// The host that is a Typst document. It has only the icons that were passed along with the source.
#[derive(Debug, Default)]
struct Handed {
    icons: BTreeMap<PathBuf, Image>,
}

impl Host for Handed {
    fn find(&self, _folder: Option<&Path>, name: &str) -> Result<PathBuf, FileFault> {
        if self.icons.contains_key(Path::new(name)) { Ok(name.into()) } else { Err(FileFault::NoFiles) }
    }

    fn text(&self, _file: &Path, _most_bytes: usize) -> Result<String, FileFault> {
        Err(FileFault::NoStatements)
    }

    fn icon(&self, file: &Path) -> Result<Image, FileFault> {
        self.icons.get(file).cloned().ok_or(FileFault::NoFiles)
    }

    fn installed_fonts(&self) -> fontdb::Database {
        fontdb::Database::new()
    }
}

/// The pictures as SVG, with their titles, and the warnings.
pub fn typeset(request: &[u8], mut file: &[u8]) -> Result<Vec<u8>, String> {
    let request: TypstRequest = serde_json::from_slice(request).map_err(|error| error.to_string())?;
    let (mut handed, mut font) = (Handed::default(), &[][..]);
    for (name, length) in request.files.into_iter().rev() {
        let content = file.split_off(file.len().saturating_sub(length)..).unwrap_or_default();
        if name.is_empty() {
            font = content;
        } else {
            let image = Image::read(content).map_err(|cause| format!("cannot read `{name}`: {cause}"))?;
            handed.icons.insert(name.into(), image);
        }
    }
    let options = Options { puzzle: request.puzzle, host: Some(Arc::new(handed)), ..options() };
    let fence = str::from_utf8(file).ok().filter(|_| request.is_fence).unwrap_or_default();
    let (info, length) = fence_words(fence)?;
    let (shown, file) =
        (info.keeps_source.then(|| fence[length..].trim_start_matches(['\r', '\n'])), &file[length..]);
    if info.is_ignored {
        return Ok(json!({ "pictures": [], "warnings": [], "source": fence[length..].trim_start_matches(['\r', '\n']) }).to_string().into_bytes());
    }
    let source = Source::new(file);
    let analysis = source.analyze(&options);
    refusal(&analysis.diagnostics, "maze", &source.text).map_err(|printed| format!("\n{printed}"))?;
    let mut warnings: Vec<_> = analysis.diagnostics.iter().map(|it| it.message.clone()).collect();
    let outcomes = analysis.into_outcomes();
    if request.is_listing {
        return Ok(listing(&outcomes).to_string().into_bytes());
    }
    // Typst sets an SVG's text in a serif font where the machine lacks ours.
    let mut style = Style { glyphs: Some(Glyphs::Outlines), ..Style::default() };
    style.overlay(
        &style_of_settings(&request.settings)
            .map_err(|fault| format!("{}\nhelp: {}", fault.message, fault.help))?,
    );
    style.overlay(&info.style);
    let (fonts, mut pictures) = (fonts_with(font)?, Vec::new());
    let job = PictureJob { has_typesetter: true, ..PictureJob::new(&style, &fonts, Format::Svg) };
    for outcome in &outcomes {
        for figure in outcome
            .puzzle
            .figures
            .chosen([info.figures.clone(), request.figures.iter().map(String::as_str).collect()])
        {
            let drawn = job.markup_file(Subject { outcome, figure })?;
            pictures.push(json!({ "title": drawn.title, "svg": String::from_utf8_lossy(&drawn.bytes) }));
            warnings.extend(drawn.warnings);
        }
    }
    Ok(json!({ "pictures": pictures, "warnings": warnings, "source": shown }).to_string().into_bytes())
}

/// Typst makes whatever follows `maze` the first line of the block. Returns what it says, and its length.
fn fence_words(fence: &str) -> Result<(Info<'_>, usize), String> {
    let (line, mut report) = (Span::new(0, span::line_end(fence, 0)), Report::default());
    let Some(info) = Info::of_first_line(fence, line, &mut report) else { return Ok((Info::default(), 0)) };
    refusal(&report.finish(), "maze", fence).map(|()| (info, line.end))
}

fn listing(outcomes: &[Outcome]) -> Value {
    let entry = |(outcome, name): (&Outcome, Option<String>)| {
        let puzzle = &outcome.puzzle;
        json!({ "name": name, "title": puzzle.title, "caption": puzzle.caption, "steps": outcome.route().map(|route| route.steps().len()) })
    };
    outcomes.iter().zip(names(outcomes)).map(entry).collect()
}

/// The embedded fonts, under a font file unless that is empty.
fn fonts_with(file: &[u8]) -> Result<Fonts, String> {
    if file.is_empty() {
        Ok(Fonts::embedded())
    } else {
        Fonts::embedded()
            .with_file(file.to_vec())
            .ok_or_else(|| format!("the font cannot be read: {NOT_A_FONT}"))
    }
}
