//! The canonical layout.
//!
//! It comes after `compile`, because only the legend tells whether a grid's blanks are cells.

mod bodies;
mod statements;

use crate::base::diagnostic::{Code, Diagnostic, Report};
use crate::base::span::{self, Span};
use crate::driver;
use crate::language::compile::{Compilation, Context, Levels};
use crate::language::import::SourceRows;
use crate::language::legend::Legend;
use crate::language::options::Options;
use crate::language::syntax::{Bare, Root};
use crate::model::board::Tiling;

const INDENT: &str = "  ";

struct Formatter<'a> {
    text: &'a str,
    comments: &'a [Span],
    /// In source order.
    grids: Vec<&'a SourceRows>,
    /// The puzzles on hexagons, whose rows mean something by how far they are indented.
    honeycombs: Vec<Span>,
}

/// The formatted source, or the errors that leave its structure in doubt.
///
/// `options` say where the files are that it uses.
pub fn format(text: &str, options: &Options) -> Result<String, Vec<Diagnostic>> {
    let options = &*driver::with_implied_set(options);
    let (sources, no_legend) = (driver::sources_of(text, options), Legend::empty());
    let (tree, mut report) =
        (driver::parse(text, options, &mut Report::default()), Report::for_source(sources.source));
    let Compilation { puzzles: compiled, levels, .. } =
        Context::new(&sources.text, options, &no_legend, &mut report).compile_sources(&sources, None);
    // The notes of a collection may hold anything, and its empty lines part the levels.
    if levels == Levels::Found {
        return Ok(text.to_owned());
    }
    // Past the cap, a syntax error might have gone unreported. A `use` that fails may have had the legend.
    let is_unclear = report.is_full() || sources.uses.values().any(Result::is_err);
    let mut errors = report.finish();
    errors.retain(|diagnostic| {
        diagnostic.is_error() && (is_unclear || !leaves_structure_clear(diagnostic.code))
    });
    if !errors.is_empty() {
        for error in &mut errors {
            sources.assign_files(error);
        }
        return Err(errors);
    }

    let grids = compiled.iter().flat_map(|puzzle| &puzzle.map.drawing.levels).collect();
    let honeycombs =
        compiled.iter().filter(|it| it.map.tiling == Tiling::Hex).map(|it| it.map.span).collect();
    let formatter = Formatter { text, comments: &tree.comments, grids, honeycombs };
    let whole = Span::new(0, text.len()).trim_start(text, |symbol| symbol == '\u{feff}');
    let lines = match &tree.root {
        Root::Statements(statements) => formatter.statements(whole, statements, None),
        Root::Bare { body: Bare::Grid(grid), .. } => formatter.grid_lines(whole, grid),
        Root::Bare { .. } | Root::Empty | Root::Refused => formatter.trimmed_lines(whole),
    };
    let line_break = span::line_break(text);
    Ok(lines.into_iter().map(|line| line + line_break).collect())
}

fn leaves_structure_clear(code: Code) -> bool {
    matches!(
        code,
        Code::NoMaze
            | Code::UnknownName
            | Code::InvalidValue
            | Code::UnknownSymbol
            | Code::WrongSize
            | Code::WrongMoveCount
            | Code::OffGrid
            | Code::ConflictingEndpoint
            | Code::EndpointInWall
            | Code::UnsupportedRule
            | Code::UnpairedPortal
            | Code::WrongType
            | Code::UnreadableTerm
    )
}

impl Formatter<'_> {
    fn comments_in(&self, within: Span) -> &[Span] {
        let index = |offset| self.comments.partition_point(|comment| comment.start < offset);
        &self.comments[index(within.start)..index(within.end)]
    }

    /// Puts items one below another, with the comments between them and at most one empty line.
    ///
    /// With an `opening`, they are indented inside a block.
    fn stack(&self, within: Span, items: Vec<(Span, Vec<String>)>, opening: Option<&str>) -> Vec<String> {
        let mut lines: Vec<String> = opening.iter().map(|opening| format!("{opening} {{")).collect();
        let indent = if opening.is_some() { INDENT } else { "" };
        let (mut reached, mut is_first) = (within.start, true);
        for (span, content) in items.into_iter().chain([(Span::at(within.end), Vec::new())]) {
            let comments = self.comments_in(Span::new(reached, span.start)).iter();
            let comments =
                comments.map(|&comment| (comment, vec![self.text[comment].trim_end().to_owned()], true));
            for (span, content, is_comment) in
                comments.chain([(span, content, false)]).filter(|item| !item.1.is_empty())
            {
                let gap = span::lines(self.text, Span::new(reached, span.start)).count();
                reached = span.end;
                if let (true, 1, Some(last)) = (is_comment, gap, lines.last_mut()) {
                    *last += &format!(" {}", content[0]);
                    continue;
                }
                lines.extend((gap > 2 && !is_first).then(String::new));
                lines.extend(
                    content
                        .into_iter()
                        .map(|line| if line.is_empty() { line } else { format!("{indent}{line}") }),
                );
                is_first = false;
            }
        }
        lines.extend(opening.map(|_| "}".to_owned()));
        lines
    }
}
