//! Turns the lines that a reader has written into edits, each in the block where it belongs.

use super::passage::{Home, Passage};
use crate::base::diagnostic::Edit;
use crate::base::span::{Span, line_break, line_end, line_start};

/// What a passage says, in the language's own spelling. It has no lines if it says only what holds anyway.
#[derive(Default)]
pub struct Rewrite {
    pub lines: Vec<(Home, String)>,
    /// What the author must know before taking it, such as `without its colour`.
    pub remarks: Vec<String>,
}

impl Rewrite {
    pub fn of(home: Home, line: impl Into<String>) -> Self {
        Self::default().and(home, line)
    }

    pub fn statement(line: impl Into<String>) -> Self {
        Self::of(Home::Statements, line)
    }

    pub fn and(mut self, home: Home, line: impl Into<String>) -> Self {
        self.lines.push((home, line.into()));
        self
    }

    pub fn remark(mut self, remark: impl Into<String>) -> Self {
        self.remarks.push(remark.into());
        self
    }

    pub fn joined(rewrites: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        rewrites.into_iter().try_fold(Self::default(), |mut all, next| {
            let next = next?;
            all.lines.extend(next.lines);
            all.remarks.extend(next.remarks);
            Some(all)
        })
    }

    /// Whether it stands where the passage does, and is the same statement if that is one.
    pub fn stays_like(&self, passage: &Passage) -> bool {
        let keyword = passage.statement.keyword().filter(|_| passage.home == Home::Statements);
        let is_alike = |(home, line): &(Home, String)| {
            *home == passage.home && keyword.is_none_or(|it| line.starts_with(it.word()))
        };
        self.lines.first().is_some_and(is_alike)
    }

    fn lines_for(&self, home: Home) -> Vec<&str> {
        self.lines.iter().filter(|line| line.0 == home).map(|line| line.1.as_str()).collect()
    }

    /// Its lines as they would be typed at `home`.
    pub fn shown(&self, home: Home) -> Vec<String> {
        let in_block = |other: Home| match self.lines_for(other) {
            lines if other == home || other == Home::Statements => {
                lines.into_iter().map(str::to_owned).collect()
            }
            lines => Vec::from_iter(new_block(other, &lines)),
        };
        HOMES.into_iter().flat_map(in_block).collect()
    }
}

const HOMES: [Home; 4] = [Home::Statements, Home::Legend, Home::Rules, Home::Style];

fn new_block(home: Home, lines: &[&str]) -> Option<String> {
    let keyword = home.keyword().filter(|_| !lines.is_empty())?;
    Some(format!("{} {{ {} }}", keyword.word(), lines.join(home.separator())))
}

pub fn edits(passage: &Passage, rewrite: &Rewrite) -> Vec<Edit> {
    let (text, mut edits) = (passage.text, Vec::new());
    let mut statements: Vec<_> = rewrite.lines_for(Home::Statements).into_iter().map(str::to_owned).collect();
    for home in HOMES.into_iter().filter(|&home| home != passage.home && home != Home::Statements) {
        let lines = rewrite.lines_for(home);
        match block_for(passage, home).filter(|_| !lines.is_empty()) {
            Some(inside) => edits.push(append(text, inside, home, &lines)),
            None => statements.extend(new_block(home, &lines)),
        }
    }
    let block = passage.statement.span;
    let own = if passage.home == Home::Statements { Vec::new() } else { rewrite.lines_for(passage.home) };
    let statements: Vec<_> = statements.iter().map(String::as_str).collect();
    if passage.home == Home::Statements {
        edits.push(replace_line(text, passage.span, Home::Statements, &statements));
    } else if own.is_empty() && is_only_entry(passage) {
        edits.push(replace_line(text, block, Home::Statements, &statements));
    } else {
        edits.push(replace_line(text, passage.span, passage.home, &own));
        let before: String =
            statements.iter().map(|line| format!("{line}{}", joint(text, block, Home::Statements))).collect();
        edits.extend((!before.is_empty()).then(|| Edit::new(Span::at(block.start), before)));
    }
    edits
}

/// The inside of the block that new lines can join. Rules keep their order, so they join only an earlier one.
fn block_for(passage: &Passage, home: Home) -> Option<Span> {
    let blocks = passage
        .siblings
        .iter()
        .filter(|it| Home::inside(it) == Some(home) && passage.text[it.span].ends_with('}'));
    blocks.rev().find(|it| home != Home::Rules || it.span.start < passage.span.start)?.inside()
}

fn is_only_entry(passage: &Passage) -> bool {
    let Some(inside) = passage.statement.inside() else { return false };
    let around = [inside.start..passage.span.start, passage.span.end..inside.end];
    around
        .into_iter()
        .all(|part| passage.text[part].chars().all(|it| it.is_whitespace() || ",;".contains(it)))
}

/// What stands before a span on its line, if that is only indentation.
pub fn indentation(text: &str, span: Span) -> Option<&str> {
    let before = text[line_start(text, span.start)..span.start].trim_start_matches('\u{feff}');
    before.trim().is_empty().then_some(before)
}

/// What parts two lines that stand where `span` does.
pub fn joint(text: &str, span: Span, home: Home) -> String {
    indentation(text, span)
        .map_or(home.separator().to_owned(), |blanks| format!("{}{blanks}", line_break(text)))
}

fn append(text: &str, inside: Span, home: Home, lines: &[&str]) -> Edit {
    let content = inside.trim(text);
    let last_line = Span::new(line_start(text, content.end).max(content.start), content.end).trim(text);
    let is_parted = content.is_empty() || text[content].ends_with([',', ';']);
    let joint = match text[inside].contains(['\n', '\r']) {
        true => format!("{}{}", line_break(text), indentation(text, last_line).unwrap_or("  ")),
        false => home.separator().to_owned(),
    };
    let first = if is_parted && joint == home.separator() { " " } else { &joint };
    Edit::new(Span::at(content.end), format!("{first}{}", lines.join(&joint)))
}

/// Puts `lines` where `span` is, and mends the separator after it. With no lines, it leaves no empty line.
fn replace_line(text: &str, span: Span, home: Home, lines: &[&str]) -> Edit {
    let rest = Span::new(span.end, line_end(text, span.end));
    let next = rest.trim_start(text, |symbol| symbol.is_whitespace() || ",;".contains(symbol));
    let is_last = next.is_empty() || text[next].starts_with(['}', '/', '#']);
    let separators = Span::new(rest.start, next.start).trim_end(text, char::is_whitespace);
    match (lines, indentation(text, span)) {
        ([], Some(blanks)) if next.is_empty() => {
            let line_break = ["\r\n", "\n", "\r"].into_iter().find(|it| text[rest.end..].starts_with(it));
            Edit::new(Span::new(span.start - blanks.len(), rest.end + line_break.map_or(0, str::len)), "")
        }
        ([], None) if is_last => {
            let before = Span::new(0, span.start).trim_end(text, |symbol| " \t,;".contains(symbol));
            Edit::new(Span::new(before.end, separators.end), "")
        }
        ([], _) => Edit::new(span.to(Span::at(next.start)), ""),
        _ if is_last => {
            Edit::new(Span::new(span.start, separators.end), lines.join(&joint(text, span, home)))
        }
        _ => Edit::new(Span::new(span.start, next.start), lines.join(home.separator()) + home.separator()),
    }
}
