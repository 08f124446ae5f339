//! A grid's rows in the source, and the one way to cut a row into cells.

use super::compact::{self, Strokes};
use super::{run_lengths, sheet};
use crate::base::span::Span;
use crate::language::legend::{Legend, Meaning, whole_number};
use crate::language::syntax::{is_blank, is_comma};

#[derive(Clone, Debug)]
pub struct SourceRows {
    pub rows: Vec<Row>,
    pub spacing: Spacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// `#..#`
    Packed,
    /// `1 0 0 1` or `1,0,0,1`
    Separated,
    /// A blank is a cell. When `spaced`, every second column is only spacing. Without
    /// `has_blanks`, the grid has no floor at all.
    Drawn { spaced: bool, has_blanks: bool },
    /// Posts stand `pitch` characters apart. Each room, wall and post is a cell.
    Thin { pitch: usize },
    /// The same, with one line for each row of rooms.
    Compact { pitch: usize, strokes: Strokes },
    /// Like a drawing, but a cell is two characters.
    Wide,
    /// Like a drawing, but a count repeats the cell after it.
    Counted,
    /// Each `delimiter` ends a cell, and an empty cell is a blank.
    Sheet { delimiter: char, cols: usize },
}

#[derive(Clone, Debug)]
pub enum Row {
    Line(Span),
    /// A literal's row, which may be spread over lines and quotes. Never empty.
    Pieces(Box<[Piece]>),
    /// The first walls of a compact drawing, and the later ones, whose line may hold rooms too.
    Top(Span),
    /// The slanting walls between two rows of hexagons, at every other character.
    Slants(Span),
    Walls(Span),
    /// Rooms that are not written, between two lines of posts.
    Between(Span, Span),
}

#[derive(Clone, Copy, Debug)]
pub enum Piece {
    Values(Span),
    /// One cell, whatever it holds.
    Spot(Span),
}

#[derive(Clone, Copy, Debug)]
pub struct RowField {
    pub span: Span,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Symbol(char),
    /// Several characters where one cell should be.
    Word,
    /// Nothing between two separators.
    Empty,
    /// A separator that is not like the rest of the row's, or has no place in it.
    StraySeparator,
}

impl Row {
    /// Whether no other row is read from the same characters before it.
    pub fn has_own_text(&self) -> bool {
        !matches!(self, Self::Walls(_) | Self::Between(..))
    }

    pub fn span(&self) -> Span {
        let span = |piece: &Piece| match *piece {
            Piece::Values(span) | Piece::Spot(span) => span,
        };
        match self {
            Self::Line(line)
            | Self::Slants(line)
            | Self::Top(line)
            | Self::Walls(line)
            | Self::Between(line, _) => *line,
            Self::Pieces(pieces) => span(&pieces[0]).to(span(&pieces[pieces.len() - 1])),
        }
    }
}

impl SourceRows {
    pub fn is_thin(&self) -> bool {
        matches!(self.spacing, Spacing::Thin { .. } | Spacing::Compact { .. })
    }

    /// Whether a blank is a cell, and a short row is filled with them.
    pub fn is_drawn(&self) -> bool {
        matches!(self.spacing, Spacing::Drawn { .. } | Spacing::Wide | Spacing::Counted)
    }

    /// The cells of a row, and between them any faults in its spacing.
    pub fn fields<'a>(
        &self,
        text: &'a str,
        legend: &'a Legend,
        row: &'a Row,
    ) -> Box<dyn Iterator<Item = RowField> + 'a> {
        let line = match row {
            Row::Pieces(pieces) => {
                return Box::new(pieces.iter().flat_map(|piece| piece.fields(text, legend)));
            }
            Row::Slants(line) => {
                let strokes = line.chars(text).skip(1).step_by(2);
                return Box::new(strokes.map(|(span, symbol)| RowField { span, content: drawn(symbol) }));
            }
            _ => row.span(),
        };
        match self.spacing {
            Spacing::Packed => Box::new(line.chars(text).map(|(span, symbol)| RowField {
                span,
                content: if legend.separates(symbol) {
                    Content::StraySeparator
                } else {
                    Content::Symbol(symbol)
                },
            })),
            Spacing::Separated => Box::new(separated(text, legend, line)),
            Spacing::Drawn { spaced, .. } => Box::new(
                line.chars(text)
                    .step_by(1 + usize::from(spaced))
                    .map(|(span, symbol)| RowField { span, content: drawn(symbol) }),
            ),
            Spacing::Thin { pitch } => Box::new(thin(text, legend, line, pitch)),
            Spacing::Compact { pitch, strokes } => compact::fields(text, row, pitch, strokes),
            Spacing::Wide => Box::new(wide(text, legend, line)),
            Spacing::Sheet { delimiter, cols } => Box::new(sheet::cells(text, legend, line, delimiter, cols)),
            Spacing::Counted => {
                // The reader of the collection has refused any row that is too long.
                let cells = run_lengths::expand(text, line, usize::MAX).unwrap_or_default();
                Box::new(cells.into_iter().map(|(span, symbol)| RowField { span, content: drawn(symbol) }))
            }
        }
    }

    /// One field for each column.
    pub fn cells<'a>(
        &self,
        text: &'a str,
        legend: &'a Legend,
        row: &'a Row,
    ) -> impl Iterator<Item = RowField> + use<'a> {
        self.fields(text, legend, row).filter(|field| field.content != Content::StraySeparator)
    }
}

impl Piece {
    pub fn fields<'a>(self, text: &'a str, legend: &'a Legend) -> impl Iterator<Item = RowField> + 'a {
        let (values, cell) = match self {
            Self::Values(span) => (span, None),
            Self::Spot(span) => {
                (Span::at(span.end), Some(RowField { span, content: Content::of_value(&text[span], legend) }))
            }
        };
        cell.into_iter().chain(separated(text, legend, values))
    }
}

fn drawn(symbol: char) -> Content {
    match symbol {
        '\t' => Content::StraySeparator,
        _ if is_blank(symbol) => Content::Symbol(' '),
        _ => Content::Symbol(symbol),
    }
}

/// The halves of a cell mean the same, or one is a mark on the floor of the other.
fn wide<'a>(text: &'a str, legend: &'a Legend, line: Span) -> impl Iterator<Item = RowField> + 'a {
    let mut halves = line.chars(text).map(|(span, symbol)| (span, drawn(symbol)));
    std::iter::from_fn(move || {
        let (left, first) = halves.next()?;
        let (right, second) = halves.next().unwrap_or((left, Content::Symbol(' ')));
        let (Content::Symbol(one), Content::Symbol(other)) = (first, second) else {
            return Some(RowField { span: left.to(right), content: Content::StraySeparator });
        };
        let meaning = |symbol| legend.meaning(symbol).or((symbol == ' ').then_some(&Meaning::Floor));
        let content = match (meaning(one), meaning(other)) {
            _ if one == other => first,
            (Some(Meaning::Floor), Some(Meaning::Floor)) if one == ' ' => second,
            (Some(one), Some(other)) if one == other => first,
            (Some(Meaning::Floor), mark) if !mark.is_some_and(Meaning::is_solid) => second,
            (mark, Some(Meaning::Floor)) if !mark.is_some_and(Meaning::is_solid) => first,
            (None, _) => first,
            (_, None) => second,
            _ => Content::Word,
        };
        Some(RowField { span: left.to(right), content })
    })
}

impl Content {
    /// The symbol that a field stands for. Spreadsheets and NumPy write 1 as `1.`, `1.0`, `1E+00` or `"1"`.
    pub fn of_value(field: &str, legend: &Legend) -> Content {
        let unquoted = field.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
        let field = unquoted.unwrap_or(field);
        let mut symbols = field.chars();
        match (symbols.next(), symbols.as_str()) {
            (None, _) if legend.defines(' ') => Content::Symbol(' '),
            (None, _) => Content::Empty,
            (Some(symbol), "") => Content::Symbol(symbol),
            (Some(first), rest) => {
                // `10` and `01` are two cells or a word, and never one digit.
                let is_decimal = first.is_ascii_digit() && rest.starts_with(['.', 'e', 'E']);
                let digit = is_decimal
                    .then(|| whole_number(field))
                    .flatten()
                    .filter(|number| (0..10).contains(number));
                let digit = digit.map(|digit| char::from(b'0' + digit as u8));
                digit.or_else(|| legend.symbol_for(field)).map_or(Content::Word, Content::Symbol)
            }
        }
    }
}

/// What parts two cells: a comma, a semicolon or only blanks. `None` if it parts more than two.
pub fn separator_kind(gap: &str) -> Option<char> {
    let mut marks = gap.chars().filter(|&symbol| !is_blank(symbol));
    match (marks.next(), marks.next()) {
        (None, _) => (gap.matches('\t').count() < 2).then_some(' '),
        (Some(mark), None) => Some(if is_comma(mark) { ',' } else { mark }),
        (Some(_), Some(_)) => None,
    }
}

fn separated<'a>(text: &'a str, legend: &'a Legend, line: Span) -> impl Iterator<Item = RowField> + 'a {
    let mut rest = line;
    let mut usual = None;
    std::iter::from_fn(move || {
        let after_gap = rest.trim_start(text, |symbol| legend.separates(symbol));
        if after_gap.is_empty() {
            return None;
        }
        let gap = Span::new(rest.start, after_gap.start);
        rest = after_gap;
        if !gap.is_empty() {
            let fault = match separator_kind(&text[gap]) {
                Some(' ') if gap.start == line.start => None,
                Some(_) if gap.start == line.start => Some(Content::Empty),
                Some(kind) => (*usual.get_or_insert(kind) != kind).then_some(Content::StraySeparator),
                None => Some(Content::Empty),
            };
            if let Some(content) = fault {
                return Some(RowField { span: gap, content });
            }
        }
        let quoted = if legend.defines('"') { 0 } else { sheet::quoted_length(&text[rest]) };
        let length =
            text[rest][quoted..].find(|symbol| legend.separates(symbol)).map_or(rest.len(), |at| quoted + at);
        let span = Span::new(rest.start, rest.start + length);
        rest.start = span.end;
        Some(RowField { span, content: Content::of_value(&text[span], legend) })
    })
}

/// One character for a post or an upright wall, then the rest of the pitch, in turn.
fn thin<'a>(
    text: &'a str,
    legend: &'a Legend,
    line: Span,
    pitch: usize,
) -> impl Iterator<Item = RowField> + 'a {
    let mut symbols = line.chars(text);
    [1, pitch - 1].into_iter().cycle().map_while(move |width| {
        let span = symbols.by_ref().take(width).map(|(span, _)| span).reduce(Span::to)?;
        let content = match Content::of_value(
            text[span].trim_matches(|symbol| is_blank(symbol) && symbol != '\t'),
            legend,
        ) {
            Content::Empty => Content::Symbol(' '),
            content => content,
        };
        Some(RowField { span, content })
    })
}
