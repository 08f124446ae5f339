//! An article with pictures in place of its fences.

use std::hash::BuildHasher;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::info::Info;
use super::{Fence, analyze_by_fence, messages};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::{self, Span};
use crate::driver::PictureJob;
use crate::engine::solve::Outcome;
use crate::language::options::Options;
use crate::model::puzzle::Style;
use crate::render::{Fonts, Format, Subject};

/// So that a wide maze fits a narrow page.
const FITTING_SVG: &str = r#"<svg style="max-width:100%;height:auto" "#;

pub struct Illustrator<'a> {
    pub options: &'a Options,
    /// A fence's own settings go on top.
    pub style: &'a Style,
    pub figures: &'a [String],
    pub fonts: &'a Fonts,
    /// What each file's link begins with, and its format. Without them, the pictures are inline SVG.
    pub files: Option<(&'a str, Format)>,
}

/// It is whole only if no diagnostic is an error.
#[derive(Default)]
pub struct Illustrated {
    pub text: String,
    /// By what follows the beginning of their links.
    pub files: IndexMap<String, Vec<u8>>,
    pub diagnostics: Vec<Diagnostic>,
    /// With the offset of each one's fence.
    pub warnings: Vec<(usize, String)>,
}

impl Illustrator<'_> {
    pub fn illustrate(&self, article: &str) -> Illustrated {
        let (analysis, fences) = analyze_by_fence(article, self.options);
        let (mut result, mut report, mut copied) = (Illustrated::default(), Report::default(), 0);
        let is_sound = !analysis.diagnostics.iter().any(Diagnostic::is_error);
        let mut entries = analysis.entries.iter();
        for (fence, info, puzzles) in &fences {
            let opening = fence.span.first_line(article);
            let outcomes: Vec<_> =
                entries.by_ref().take(*puzzles).filter_map(|entry| entry.outcome.as_ref()).collect();
            if !is_sound || outcomes.is_empty() {
                continue;
            }
            match self.pictures(fence, opening, info, &outcomes, &mut result) {
                Ok(pictures) => {
                    let whole = fence.span.trim(article);
                    result.text += &article[copied..whole.start];
                    result.text += &in_place_of(article, whole, &pictures, info.keeps_source);
                    copied = whole.end;
                }
                Err(fault) => report.push(*fault),
            }
        }
        result.text += &article[copied..];
        result.diagnostics = [analysis.diagnostics, report.finish()].concat();
        result
    }

    /// One line of Markdown for each puzzle and figure.
    fn pictures(
        &self,
        fence: &Fence,
        opening: Span,
        info: &Info,
        outcomes: &[&Outcome],
        result: &mut Illustrated,
    ) -> Result<Vec<String>, Box<Diagnostic>> {
        let mut style = self.style.clone();
        style.overlay(&info.style);
        // A name that comes from the content stays when other fences come and go.
        let own_name =
            || format!("{:08x}", FxBuildHasher.hash_one((&fence.text, &info.figures, &info.settings)) as u32);
        let name = info.name.map_or_else(own_name, str::to_owned);
        let (format, mut lines) = (self.files.map_or(Format::Svg, |(_, format)| format), Vec::new());
        for (&outcome, number) in outcomes.iter().zip(1_usize..) {
            let puzzle = (outcomes.len() > 1)
                .then(|| outcome.puzzle.name.clone().unwrap_or_else(|| number.to_string()));
            for figure in self.chosen_figures(info, outcome) {
                let drawn = PictureJob::new(&style, self.fonts, format)
                    .file(Subject { outcome, figure })
                    .map_err(|cause| messages::undrawable_fence(opening, &cause))?;
                result.warnings.extend(drawn.warnings.into_iter().map(|warning| (opening.start, warning)));
                let Some((beginning, _)) = self.files else {
                    let svg = String::from_utf8_lossy(&drawn.bytes).replace('\n', "").replacen(
                        "<svg ",
                        FITTING_SVG,
                        1,
                    );
                    lines.push(format!(r#"<div class="maze">{svg}</div>"#));
                    continue;
                };
                let parts: Vec<_> = [Some(&*name), puzzle.as_deref(), figure].into_iter().flatten().collect();
                let file = format!("{}.{format}", parts.join("-"));
                lines.push(format!(
                    "![{}]({})",
                    literal(&drawn.title),
                    destination(&format!("{beginning}{file}"))
                ));
                if result.files.iter().any(|(other, content)| {
                    other.to_lowercase() == file.to_lowercase() && *content != drawn.bytes
                }) {
                    return Err(messages::fence_name_taken(opening, &file).into());
                }
                result.files.insert(file, drawn.bytes);
            }
        }
        Ok(lines)
    }

    /// Those that the fence names, or else the caller, or else all that the puzzle has, or else none.
    fn chosen_figures<'f>(&'f self, info: &Info<'f>, outcome: &'f Outcome) -> Vec<Option<&'f str>> {
        let figures = &outcome.puzzle.figures;
        let wanted =
            self.figures.iter().map(String::as_str).filter(|&name| figures.names().any(|own| own == name));
        figures.chosen([info.figures.clone(), wanted.collect()])
    }
}

/// Each picture is a block of its own, inside whatever list or quotation the fence is in.
fn in_place_of(article: &str, fence: Span, pictures: &[String], keeps_source: bool) -> String {
    let before = &article[span::line_start(article, fence.start)..fence.start];
    let margin = indentation(before);
    let line_break = span::line_break(article);
    let empty_line = format!("{line_break}{}", margin.trim_end());
    let is_empty = |line: &str| line.chars().all(|symbol| symbol.is_whitespace() || symbol == '>');
    let mut above = article[..fence.start - before.len()]
        .strip_suffix(line_break)
        .into_iter()
        .flat_map(|it| it.rsplit(line_break));
    let below = span::lines(article, Span::new(fence.end, article.len())).nth(1);

    let follows_text = !keeps_source && before == margin && above.next().is_some_and(|line| !is_empty(line));
    let opening = if follows_text { format!("{line_break}{margin}") } else { String::new() };
    let blocks: Vec<_> = keeps_source
        .then_some(&article[fence])
        .into_iter()
        .chain(pictures.iter().map(String::as_str))
        .collect();
    let closing = if below.is_some_and(|line| !is_empty(&article[line])) { &*empty_line } else { "" };
    format!("{opening}{}{closing}", blocks.join(&format!("{empty_line}{line_break}{margin}")))
}

/// What keeps a later line in the blocks that `opening` opens or goes on with.
fn indentation(opening: &str) -> String {
    // A footnote goes on at four blanks, however long its label is.
    let blanked = |text: &str| text.replace(|symbol| !matches!(symbol, '>' | '\t'), " ");
    match opening.split_once("[^").and_then(|(outer, rest)| Some((outer, rest.split_once("]:")?.1))) {
        Some((outer, inner)) => format!("{}    {}", blanked(outer), blanked(inner.trim_start())),
        None => blanked(opening),
    }
}

/// Text that Markdown takes as it is.
fn literal(text: &str) -> String {
    text.chars()
        .flat_map(|symbol| symbol.is_ascii_punctuation().then_some('\\').into_iter().chain([symbol]))
        .collect()
}

fn destination(path: &str) -> String {
    let encoded = |symbol: char| match symbol {
        _ if symbol.is_alphanumeric() || "/.-_".contains(symbol) => symbol.to_string(),
        _ => symbol.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    path.chars().map(encoded).collect()
}
