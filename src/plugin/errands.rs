//! The files that the playground opens and saves. Their codecs are in a module of their own, which it loads late.

use serde::Deserialize;
use serde_json::{Value, json};

use super::attachments::Attachments;
use super::preview::View;
use super::{options, packed, refusal};
use crate::driver::generate::{Recipe, Size};
use crate::driver::{Source, markdown};
use crate::language::convert::write_maze;
use crate::language::options::Options;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Errand {
    Picture {
        view: View,
        #[serde(flatten)]
        attachments: Attachments,
    },
    Open {
        name: String,
    },
    /// With `is_order`, the source's `fill` is to be met.
    #[serde(rename_all = "camelCase")]
    New {
        board: String,
        size: Option<Size>,
        levels: Option<usize>,
        thin: bool,
        loops: u8,
        algorithm: Option<String>,
        #[serde(default)]
        weave: u8,
        seed: u64,
        is_order: bool,
    },
}

pub fn run_errand(request: &[u8], source: &[u8]) -> Result<Vec<u8>, String> {
    Ok(match serde_json::from_slice(request).map_err(|error| error.to_string())? {
        Errand::Picture { view, attachments } => {
            let (source, rest) = source.split_at(source.len().saturating_sub(attachments.bytes()));
            let analysis = Source::new(source).analyze(&options());
            let fonts = attachments.fonts(rest, view.has_pixels(&analysis))?;
            let (shown, file) = view.draw(&analysis, &fonts, |it, out| it.write(out));
            let mut shown = json!(shown);
            shown["wanted"] = json!(fonts.scribe.map(|scribe| scribe.wanted()));
            packed(&shown, &file)
        }
        Errand::Open { name } => packed(&open(&name, Source::new(source))?, &[]),
        Errand::New { board, size, levels, thin, loops, algorithm, weave, seed, is_order } => {
            let board = board.parse().map_err(|_| format!("there is no board `{board}`"))?;
            let mut recipe = Recipe { board, size, levels, thin, loops, weave, seed, ..Recipe::default() };
            if let Some(name) = algorithm {
                recipe.algorithm = name.parse().map_err(|_| format!("there is no algorithm `{name}`"))?;
            }
            let made = if is_order {
                crate::invent(&String::from_utf8_lossy(source), &recipe, &options())
            } else {
                crate::generate(&recipe)
            };
            packed(&json!(made.map_err(|error| error.to_string())?), &[])
        }
    })
}

/// Text opens as it is, faults and all. An article gives its fences, and a picture its grid.
fn open(name: &str, source: Source) -> Result<Value, String> {
    let (sources, warnings) = if !source.is_maze_text() {
        let analysis = source.analyze(&Options { allow_no_ends: true, ..options() });
        let faults = analysis.diagnostics.iter().filter(|it| !it.code.is_about_answer());
        refusal(&faults.cloned().collect::<Vec<_>>(), name, &source.text)?;
        let warnings = analysis.diagnostics.iter().map(|it| it.message.clone()).collect();
        (vec![write_maze(&analysis.into_outcomes()).text], warnings)
    } else if markdown::is_article(name.as_ref()) {
        (markdown::sources(&source.text), Vec::new())
    } else {
        (vec![source.text.into_owned()], Vec::new())
    };
    if sources.is_empty() {
        return Err(format!("`{name}` has no `maze` fence"));
    }
    Ok(json!({ "sources": sources, "warnings": warnings }))
}
