//! Sokoban collections as people keep them: without `--use sokoban`, and with notes in any encoding.

use std::borrow::Cow;

use super::analysis::{Analysis, analyze, read};
use super::messages;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::language::compile::Levels;
use crate::language::options::Options;
use crate::language::syntax::messages::{ForeignFormat, foreign_format};
use crate::model::problem::Problem;

const SET: &str = "sokoban";
/// The first levels of a collection tell what it is.
const SAMPLE_BYTES: usize = 1 << 16;

/// A file whose name says that it is a collection gets the rule set, unless the caller has given rules for boxes.
pub fn with_implied_set(options: &Options) -> Cow<'_, Options> {
    if !options.is_named_as_levels {
        return Cow::Borrowed(options);
    }
    let mut options = Options { is_named_as_levels: false, ..options.clone() };
    if !options.has_with_file() || read("", &options).levels == Levels::NotSought {
        options.use_set(SET);
    }
    Cow::Owned(options)
}

/// A text whose first bad byte has been replaced at `span`. Only a collection is read all the same.
pub fn analyze_despite_encoding(text: &str, span: Span, options: &Options) -> Analysis {
    let refusal = match options.is_named_as_levels || options.has_with_file() {
        true if read(text, options).levels == Levels::Found => None,
        true => Some(messages::not_text(span)),
        false => Some(unannounced(text).unwrap_or_else(|| messages::not_text(span))),
    };
    let mut analysis = refusal.map_or_else(|| analyze(text, options), Analysis::refused);
    // Saving the mended text would lose the bytes that were replaced.
    for fix in analysis.diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.fix.as_mut()) {
        fix.safe = false;
    }
    analysis
}

/// The one error for a faulty source that the rule set would read as levels.
pub fn unannounced(source: &str) -> Option<Diagnostic> {
    let sample = &source[..source.floor_char_boundary(SAMPLE_BYTES)];
    let mut options = Options::default();
    options.use_set(SET);
    let analysis = (sample.contains('#') && !sample.contains('{')).then(|| read(sample, &options))?;
    let mut levels = analysis.entries.iter().filter(|_| analysis.levels == Levels::Found);
    let level = levels
        .find(|level| level.outcome.as_ref().is_some_and(|it| has_a_target_for_each_box(it.problem())))?;
    Some(foreign_format(level.map.anchor, ForeignFormat::Sokoban))
}

/// Other games write `@`, `$` and `.` too, but their floor is not counted out.
fn has_a_target_for_each_box(level: &Problem) -> bool {
    let Some(terrain) = &level.rules.terrain else { return false };
    let kinds = || level.board.geometry.cells().map(|cell| terrain.at(cell));
    kinds().filter(|kind| kind.name.is_some()).count() == kinds().filter(|kind| kind.piece.is_some()).count()
}
