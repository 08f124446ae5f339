//! The `maze` fences of a Markdown article.

#[cfg(feature = "cli")]
mod illustrate;
mod info;
pub mod messages;

#[cfg(feature = "plugin")]
use std::path::Path;

#[cfg(feature = "cli")]
pub use illustrate::{Illustrated, Illustrator};
use pulldown_cmark::{CodeBlockKind, Event, Options as Extensions, Parser, Tag, TagEnd};

pub use self::info::Info;
use crate::base::diagnostic::{Code, Report};
use crate::base::span::{self, Span};
use crate::driver::{self, Analysis};
use crate::language::compile::messages::no_such_puzzle;
use crate::language::import::messages::is_about_walk_room;
use crate::language::options::Options;
use crate::render::find_figure;

/// The extensions of mdBook and GitHub whose blocks can hold a fence.
const CONTAINERS: Extensions = Extensions::ENABLE_FOOTNOTES.union(Extensions::ENABLE_DEFINITION_LIST);

/// The content of one fence, without the indentation or `>` that the article puts before its lines.
struct Fence {
    /// Counted from 1, ignored fences included.
    number: usize,
    /// In the article, from the opening backticks to the closing ones.
    span: Span,
    text: String,
    /// Where each stretch of `text` begins, there and in the article.
    stretches: Vec<(usize, usize)>,
}

impl Fence {
    fn place(&self, span: Span) -> Span {
        let place =
            |offset: usize, stretch: usize| self.stretches[stretch].1 + offset - self.stretches[stretch].0;
        let first = self.stretches.partition_point(|stretch| stretch.0 <= span.start) - 1;
        let last =
            self.stretches.partition_point(|stretch| stretch.0 < span.end).saturating_sub(1).max(first);
        Span::new(place(span.start, first), place(span.end, last))
    }

    /// Whether the article has nothing of its own at the start of the fence's lines.
    fn is_flush(&self, article: &str) -> bool {
        let start = self.stretches[0].1;
        article[start..].starts_with(&self.text) && article[..start].ends_with(['\n', '\r'])
    }
}

/// The article with the same offsets, but without what pulldown-cmark misreads: a lone CR, which it
/// takes for no line break, and a tab after a closing fence, which keeps the fence open.
fn legible(article: &str) -> String {
    let mut copy = String::with_capacity(article.len());
    for line in span::lines(article, Span::new(0, article.len())) {
        let written = &article[line];
        let is_fence = ["```", "~~~"].iter().any(|fence| written.trim_end().ends_with(fence));
        let kept = if is_fence { written.trim_end_matches([' ', '\t']) } else { written };
        copy.push_str(kept);
        copy.extend(std::iter::repeat_n(' ', written.len() - kept.len()));
        copy.push_str(match &article.as_bytes()[line.end..] {
            [] => "",
            [b'\r', b'\n', ..] => "\r\n",
            _ => "\n",
        });
    }
    copy
}

/// The fences that are not marked `ignore`.
fn fences(article: &str) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut open: Option<Fence> = None;
    let mut number = 0;
    for (event, mut range) in Parser::new_ext(&legible(article), CONTAINERS).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let mut words = info.split([' ', '\t', ',']);
                if words.next().is_some_and(|language| language.eq_ignore_ascii_case("maze")) {
                    number += 1;
                    let fence = Fence {
                        number,
                        span: Span::new(range.start, range.end),
                        text: String::new(),
                        stretches: vec![(0, range.start)],
                    };
                    open = (!words.any(|word| word.eq_ignore_ascii_case("ignore"))).then_some(fence);
                }
            }
            (Event::Text(_), Some(fence)) if !range.is_empty() => {
                if fence.text.is_empty() {
                    fence.stretches.clear();
                }
                // The parser drops the CR of a CRLF, and an edit must not land between the two.
                if article[range.clone()].starts_with('\n') && article[..range.start].ends_with('\r') {
                    range.start -= 1;
                }
                fence.stretches.push((fence.text.len(), range.start));
                fence.text.push_str(&article[range]);
            }
            (Event::End(TagEnd::CodeBlock), _) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}

#[cfg(feature = "plugin")]
pub fn is_article(path: &Path) -> bool {
    path.extension().is_some_and(|found| ["md", "markdown"].iter().any(|it| found.eq_ignore_ascii_case(it)))
}

#[cfg(feature = "plugin")]
pub fn sources(article: &str) -> Vec<String> {
    fences(article).into_iter().map(|fence| fence.text).collect()
}

pub fn has_fences(article: &str) -> bool {
    !fences(article).is_empty()
}

/// Analyses each fence as a file. An unnamed puzzle takes its fence's number as its name.
pub fn analyze(article: &str, options: &Options) -> Analysis {
    analyze_by_fence(article, options).0
}

/// Also gives each fence that was analysed, with its settings and the number of its puzzles.
fn analyze_by_fence<'a>(article: &'a str, options: &Options) -> (Analysis, Vec<(Fence, Info<'a>, usize)>) {
    let (mut whole, mut analyzed) = (Analysis::default(), Vec::new());
    let (mut names, mut walk_bytes_taken) = (Vec::new(), 0);
    for fence in fences(article) {
        let number = fence.number.to_string();
        let puzzle = options.puzzle.clone().filter(|wanted| *wanted != number);
        let mut part = driver::analyze(&fence.text, &Options { puzzle, walk_bytes_taken, ..options.clone() });
        let is_passed_over = options.puzzle.as_ref().is_some_and(|wanted| *wanted != number)
            && part.entries.iter().all(|entry| {
                entry.map.name.is_none_or(|name| Some(&fence.text[name.range()]) != options.puzzle.as_deref())
            });
        if is_passed_over {
            names.push(number);
            continue;
        }
        // Once one fence passes a limit, the walks after it are not expanded only to be refused.
        if part.diagnostics.iter().any(is_about_walk_room) {
            walk_bytes_taken = options.walk_bytes();
        }
        for outcome in part.entries.iter_mut().filter_map(|entry| entry.outcome.as_mut()) {
            outcome.puzzle.name.get_or_insert_with(|| number.clone());
            walk_bytes_taken += outcome.puzzle.walk_bytes();
        }
        for diagnostic in
            part.diagnostics.iter_mut().filter(|diagnostic| diagnostic.code != Code::InvalidFlag)
        {
            diagnostic.relocate(|span| fence.place(span));
            // A new line would lack what the article puts before each, and so fall out of the fence.
            let crosses_lines = |edit: &crate::base::diagnostic::Edit| {
                edit.replacement.contains(['\n', '\r']) || article[edit.span].contains(['\n', '\r'])
            };
            let is_nested = diagnostic.primary.is_in_source() && !fence.is_flush(article);
            diagnostic.fix.take_if(|fix| is_nested && fix.edits.iter().any(crosses_lines));
        }
        let (opening, mut report) = (fence.span.first_line(article), Report::default());
        let info = Info::read(article, opening, &mut report);
        for outcome in part.entries.iter().filter_map(|entry| entry.outcome.as_ref()) {
            let checks = info.figures.iter().map(|name| find_figure(&outcome.puzzle, name));
            report.extend(
                checks.filter_map(|it| Some(messages::undrawable_fence(opening, &it.err()?.to_string()))),
            );
        }
        whole.diagnostics.append(&mut report.finish());
        analyzed.push((fence, info, part.entries.len()));
        whole.entries.append(&mut part.entries);
        part.diagnostics.retain(|it| !it.is_about_supplement() || !whole.diagnostics.contains(it));
        whole.diagnostics.append(&mut part.diagnostics);
    }
    if let (Some(wanted), true) = (&options.puzzle, whole.entries.is_empty() && whole.diagnostics.is_empty())
    {
        whole =
            Analysis::refused(no_such_puzzle(wanted, &names.iter().map(String::as_str).collect::<Vec<_>>()));
    }
    (whole, analyzed)
}
