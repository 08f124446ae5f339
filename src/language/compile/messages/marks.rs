//! Notes, arrows and labels.

use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::syntax::Keyword;

pub fn too_many_notes(head: Span) -> Diagnostic {
    Diagnostic::new(
        Code::LimitExceeded,
        head,
        format!("a puzzle or a figure can have {} notes", limits::NOTES),
    )
    .label("one too many")
    .advise("share them out among several `figure` blocks")
}

pub fn arrow_stands_still(point: Span) -> Diagnostic {
    Diagnostic::new(Code::InvalidValue, point, "the arrow goes from a cell to the same cell")
        .label("the same again")
        .advise("name another cell; to point at one cell, write a `note`")
}

pub fn illegible_label(statement: Span, text: Span) -> Diagnostic {
    let keyword = Span::new(statement.start, statement.start + Keyword::Label.word().len());
    let color = Some(Span::new(text.end, statement.end)).filter(|color| !color.is_empty());
    let title = if color.is_some() { "Make it a note, without its colour" } else { "Make it a note" };
    let edits = [Edit::new(keyword, "note")].into_iter().chain(color.map(|color| Edit::new(color, "")));
    Diagnostic::new(Code::IllegibleLabel, text, "this label could only be drawn too small to read")
        .label("too long for its row")
        .advise("write `note` in place of `label`, which sets the text beside the maze")
        .offer(Fix::offered(title, edits))
}
