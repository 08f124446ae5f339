//! Blocks that open with the wrong words, and blocks that the language does not have.

use super::passage::{Home, Passage, entries};
use super::phrase::{Phrase, after_first_word, first_word};
use super::placing::{Rewrite, indentation, joint};
use super::{Proposal, messages, readers};
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, quote};
use crate::base::span::Span;
use crate::language::glossary::{self, Place};
use crate::language::syntax::{Keyword, Kind, LooseKind, statements_of};
use crate::model::puzzle::quoted;

/// The names of blocks that say nothing of their own about their entries.
const GROUPS: &str = "settings options config configuration meta metadata info params properties board grid maze game colors layers";

/// The words before a faulty statement's `{`, and what stands between its braces.
fn parts(passage: &Passage) -> Option<(Span, Span)> {
    let (span, written) = (passage.span, passage.written());
    let is_faulty = passage.home == Home::Statements && matches!(passage.statement.kind, Kind::Faulty(_));
    let brace = span.start + written.find('{').filter(|_| is_faulty && written.ends_with('}'))?;
    Some((Span::new(span.start, brace).trim(passage.text), Span::new(brace + 1, span.end - 1)))
}

/// Rewrites only the words before the brace, as in `maze "Hall" {`.
pub fn opening(passage: &Passage) -> Option<Proposal> {
    let (head, inside) = parts(passage)?;
    let (text, mut phrase) = (passage.text, Phrase::new(&passage.text[head]));
    let title = phrase.take_kind(LooseKind::Quoted);
    let keyword = phrase.take_head();
    let board = phrase.take_word(Place::Board);
    let has_stairs = passage.legend_has(|legend| legend.has_named(Place::Meaning, "stairs"));
    let is_level = (keyword == Some("level")) | phrase.take_named(Place::Statement, "level");
    let is_maze =
        is_level || board.is_some() || matches!(keyword, Some("grid" | "board" | "layout" | "puzzle"));
    phrase.take("grid");
    let name = title.map_or_else(
        || {
            phrase
                .tokens()
                .iter()
                .filter(|it| it.kind != LooseKind::Sign)
                .map(|it| it.text)
                .collect::<Vec<_>>()
                .join("-")
        },
        str::to_owned,
    );
    let without_name =
        || Vec::from_iter((!name.is_empty()).then(|| format!("without its name {}", quote(&name))));
    let (mut lines, mut remarks, mut edits) =
        (Vec::from_iter(board.map(|it| it.example().to_owned())), Vec::new(), Vec::new());
    let content = statements_of(&text[inside]);
    let has_maze = content.iter().any(|it| {
        matches!(it.keyword(), Some(Keyword::Grid | Keyword::Walk)) && it.head(&text[inside]).len() > 2
    });
    match keyword {
        Some(block @ ("legend" | "rules" | "style")) if name.is_empty() => lines.push(format!("{block} {{")),
        _ if !is_maze || !has_maze && has_words(&text[inside]) => return None,
        _ if is_level && (has_stairs || !has_maze) => {
            if let [only] = &content[..]
                && let Some(rows) = only.inside()
            {
                let placed = |offset: usize| inside.start + offset;
                edits.push(Edit::new(Span::new(inside.start, placed(rows.start)), ""));
                edits.push(Edit::new(Span::new(placed(rows.end), inside.end), ""));
            }
            lines.push("level {".to_owned());
            remarks = without_name();
        }
        _ if has_maze => {
            let earlier = passage
                .siblings
                .iter()
                .filter(|it| it.span.start < head.start && it.keyword() == Some(Keyword::Puzzle));
            let is_name = |symbol: char| symbol.is_alphanumeric() || "-_".contains(symbol);
            let words: Vec<_> =
                name.split(|symbol| !is_name(symbol)).filter(|word| !word.is_empty()).collect();
            let slug = if words.is_empty() { (earlier.count() + 1).to_string() } else { words.join("-") };
            lines.push(format!("puzzle {slug} {{"));
            let has_title = content.iter().any(|it| it.keyword() == Some(Keyword::Title));
            let first = inside.trim(text);
            if let Some(title) = title.filter(|title| *title != slug && !has_title) {
                let line = format!("title {}{}", quoted(title), joint(text, first, Home::Statements));
                edits.push(Edit::new(Span::at(first.start), line));
            }
        }
        _ => {
            let is_size = title.is_none() && name.starts_with(|it: char| it.is_ascii_digit());
            let has_title = passage
                .siblings
                .iter()
                .any(|it| it.keyword() == Some(Keyword::Title) && it.span.start > head.start);
            if is_size || has_title {
                remarks = without_name();
            } else if !name.is_empty() {
                lines.push(format!("title {}", quoted(&name)));
            }
            lines.push("grid {".to_owned());
        }
    }
    edits.push(Edit::new(
        Span::new(head.start, inside.start),
        lines.join(&joint(text, head, Home::Statements)),
    ));
    let (title, help) = messages::writing(&lines, "", &remarks);
    Some(Proposal::new(Fix::offered(title, edits), help))
}

/// Whether a text has words, as entries do and the rows of a grid do not.
fn has_words(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    lines.any(|line| {
        line.contains(['=', ':']) && line.trim_start().starts_with(|it: char| it.is_ascii_lowercase())
    }) || text.split_whitespace().any(|word| word.len() > 2 && !glossary::meant_anywhere(word).is_empty())
}

/// Reads each entry of a block such as `expect { }` or `options { }` as a line of its own.
pub fn dissolved(passage: &Passage) -> Option<Rewrite> {
    let (span, written) = (passage.span, passage.written());
    let brace = written.find('{').filter(|_| {
        written.ends_with('}') && passage.statement.inside().is_none_or(|_| passage.home != Home::Statements)
    })?;
    let inside = Span::new(span.start + brace + 1, span.end - 1);
    let mut head = Phrase::new(&written[..brace]);
    let only_groups = head.take(GROUPS) && head.spent().is_some();
    let read = |entry: Span| {
        let entry = &passage.text[entry];
        let with_head =
            readers::read(&format!("{} {entry}", written[..brace].trim()), passage).into_iter().next();
        with_head.or_else(|| readers::read(entry, passage).into_iter().next().filter(|_| only_groups))
    };
    // A comment would be lost with the block.
    let rewrite = Rewrite::joined(entries(passage.text, inside, Home::Style).into_iter().map(read))?;
    (!rewrite.lines.is_empty() && !written.contains("//")).then_some(rewrite)
}

/// Sets aside a line that the language has no word for, if it cannot bear on the answer.
pub fn last_resort(passage: &Passage, fault: &Diagnostic) -> Option<Proposal> {
    const NOTES: &str = "author creator date version difficulty grade age id tags license size width height hint teacher class";
    let (text, written) = (passage.text, passage.written());
    let mut name = Phrase::new(written.split(['=', ':']).next().unwrap_or_default());
    let is_unknown = [Place::Setting, Place::Layer, Place::Statement]
        .into_iter()
        .all(|place| name.take_word(place).is_none());
    let is_of_name = fault.code == Code::UnknownName && fault.primary.span.start == passage.span.start;
    if passage.home == Home::Style && fault.fix.is_none() && (is_unknown || is_of_name) {
        return Some(messages::proposal(
            passage,
            &Rewrite::default().remark("since there is no such setting"),
        ));
    }
    let is_note = Phrase::new(first_word(written)).has(NOTES) && !after_first_word(written).is_empty();
    let is_shared_title =
        fault.code == Code::MisplacedStatement && matches!(passage.statement.kind, Kind::Title(_));
    let is_whole_line =
        indentation(text, passage.span).is_some() && passage.span.first_line(text) == passage.span;
    let rest = Span::new(passage.span.end, text.len()).first_line(text);
    (passage.home == Home::Statements
        && (is_note || is_shared_title)
        && is_whole_line
        && !text[rest].trim_end().trim_end_matches(';').contains(['{', '}', ';']))
    .then(|| {
        let fix =
            Fix::offered("Turn the line into a comment", [Edit::new(Span::at(passage.span.start), "// ")]);
        let help = if is_note {
            "mazec has no such statement; keep it as a comment, after `//`"
        } else {
            &fault.help
        };
        Proposal::new(fix, help.to_owned())
    })
}
