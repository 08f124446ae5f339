//! Thin walls that take one line for each row of rooms: underscores, and box drawing.
//!
//! A line serves two stored rows. Their fields between rooms are [`WALL`] or blank, whatever is written.

use super::{Content, DecodedGrid, Row, RowField, SourceRows, Spacing, check_no_empty_lines, dedent, thin};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages::{self, ThinPart};
use crate::language::legend::Legend;
use crate::language::syntax::{LineShape, is_blank};
use crate::model::board::{Geometry, Spot};

const WALL: Content = Content::Symbol('|');
const OPEN: Content = Content::Symbol(' ');
/// The lines that are looked at to tell the shape.
const SAMPLE: usize = 64;

/// The box-drawing characters that have an arm in each direction.
const UP: &str = "│┃║└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬╵╹";
const DOWN: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";
const LEFT: &str = "─━═┐┓╗╮┘┛╝╯┤┫╣┬┳╦┴┻╩┼╋╬╴╸";
const RIGHT: &str = "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺";
/// Many programs end a wall with one of these, whose other arm meets nothing.
const STRAIGHT: &str = "│┃║─━═";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strokes {
    Underscores,
    Box,
}

/// Only what could be read in no other way has one of these shapes.
pub fn shape(text: &str, lines: &[Span], legend: &Legend) -> Option<Strokes> {
    let sample = || lines.iter().take(SAMPLE).map(|&line| &text[line]);
    let [top, second, ..] = *lines else { return None };
    if !text[top].contains('_') && text[top].is_ascii() {
        return None;
    }
    if LineShape::UnderscoredTop.fits(&text[top]) && LineShape::UnderscoredRow.fits(&text[second]) {
        return (!legend.defines('_') && !legend.defines('|')).then_some(Strokes::Underscores);
    }
    if !thin::has_shape(text, lines, legend) || !sample().all(|line| LineShape::BoxedPosts.fits(line)) {
        return None;
    }
    // Where lines of walls and of rooms take turns but once, a line is missing.
    let has_walls: Vec<_> = sample().map(|line| !LineShape::BoxedUprights.fits(line)).collect();
    let adjacent = has_walls.windows(2).filter(|pair| pair[0] && pair[1]).count();
    (adjacent > 1).then_some(Strokes::Box)
}

pub fn read(
    text: &str,
    lines: &[Span],
    strokes: Strokes,
    legend: &Legend,
    report: &mut Report,
) -> DecodedGrid {
    if !check_no_empty_lines(text, lines, report) {
        return DecodedGrid::default();
    }
    let lines = dedent(text, lines);
    let (pitch, width) = (
        pitch(text, &lines, strokes),
        lines.iter().map(|&line| text[line].chars().count()).max().unwrap_or(1),
    );
    let rooms = |pair: &[Span]| match strokes {
        Strokes::Underscores => Row::Line(pair[1]),
        Strokes::Box => Row::Between(pair[0], pair[1]),
    };
    let rows = lines.windows(2).flat_map(|pair| [rooms(pair), Row::Walls(pair[1])]);
    let source_rows = SourceRows {
        rows: [Row::Top(lines[0])].into_iter().chain(rows).collect(),
        spacing: Spacing::Compact { pitch, strokes },
    };
    let geometry = Geometry::rooms(lines.len() - 1, (width - 1).div_ceil(pitch).max(1));
    let (rows, cols) = geometry.lattice_size();
    if rows.saturating_mul(cols) > limits::CELLS {
        report.push(messages::too_many_cells(lines[0], rows, cols));
        return DecodedGrid::default();
    }
    let part = if strokes == Strokes::Box { ThinPart::Joint } else { ThinPart::Underscored };
    let is_wall = |field: RowField, cell: Spot| match field.content {
        WALL | OPEN => Ok(field.content == WALL || geometry.is_post(cell)),
        _ => Err(part),
    };
    let cells = thin::read_cells(text, &source_rows, geometry, legend, is_wall, report);
    DecodedGrid::of(source_rows, Some(cells))
}

/// The widest that puts every upright, and every end of a wall that shows, on a post.
fn pitch(text: &str, lines: &[Span], strokes: Strokes) -> usize {
    let is_at_post = |symbol| match strokes {
        Strokes::Underscores => symbol == '|',
        Strokes::Box => !is_blank(symbol) && !"─━═".contains(symbol),
    };
    let columns =
        || lines.iter().flat_map(|&line| text[line].chars().enumerate().filter(|&(_, it)| is_at_post(it)));
    let misses = |pitch: usize| columns().filter(|(column, _)| column % pitch != 0).count();
    let pitch = [4, 3, 2].into_iter().min_by_key(|&pitch| misses(pitch)).unwrap_or(2);
    // One stray stroke is a fault, and no reason to make every room narrower.
    if strokes == Strokes::Box && 8 * misses(pitch) > columns().count() { 1 } else { pitch }
}

/// A post, then the rest of the pitch, in turn. Past the end of the line, each is empty.
fn stretches(text: &str, line: Span, pitch: usize) -> impl Iterator<Item = Span> {
    let mut symbols = line.chars(text).map(|(span, _)| span);
    let widths = [1, pitch - 1].into_iter().cycle();
    let fields = 2 * text[line].chars().count().div_ceil(pitch) + 1;
    widths.take(fields).scan(line.start, move |reached, width| {
        let span = symbols.by_ref().take(width).reduce(Span::to).unwrap_or(Span::at(*reached));
        *reached = span.end;
        Some(span)
    })
}

fn has_arm(glyph: &str, arms: &str) -> bool {
    !glyph.is_empty() && arms.contains(glyph)
}

/// What two posts make of the side between them.
fn joint(glyphs: [&str; 2], arms: [&str; 2]) -> Content {
    match [has_arm(glyphs[0], arms[0]), has_arm(glyphs[1], arms[1])] {
        [true, true] => WALL,
        [true, false] if !STRAIGHT.contains(glyphs[0]) => Content::Word,
        [false, true] if !STRAIGHT.contains(glyphs[1]) => Content::Word,
        _ => OPEN,
    }
}

pub fn fields<'a>(
    text: &'a str,
    row: &Row,
    pitch: usize,
    strokes: Strokes,
) -> Box<dyn Iterator<Item = RowField> + 'a> {
    let fields = stretches(text, row.span(), pitch).zip([true, false].into_iter().cycle());
    let field = |span, content| RowField { span, content };
    match (row, strokes) {
        (&Row::Between(_, lower), _) => {
            let below = stretches(text, lower, pitch).chain(std::iter::repeat(Span::at(lower.end)));
            let upper = fields.chain([false, true].into_iter().cycle().map({
                let end = Span::at(row.span().end);
                move |is_post| (end, is_post)
            }));
            let length = 2 * [row.span(), lower]
                .map(|line| text[line].chars().count())
                .into_iter()
                .max()
                .unwrap_or(0)
                .div_ceil(pitch)
                + 1;
            Box::new(upper.zip(below).take(length).map(move |((span, is_post), below)| match is_post {
                true => field(
                    if span.is_empty() { below } else { span },
                    joint([&text[span], &text[below]], [DOWN, UP]),
                ),
                false => field(Span::at(span.end), OPEN),
            }))
        }
        (_, Strokes::Box) => {
            Box::new(fields.map(move |(span, is_post)| field(span, boxed(text, span, is_post, pitch))))
        }
        (_, Strokes::Underscores) => {
            let (is_rooms, is_top) = (matches!(row, Row::Line(_)), matches!(row, Row::Top(_)));
            Box::new(fields.map(move |(span, is_post)| {
                // No room shares the top line, so a mark there is in the wall.
                let is_symbol = is_top && text[span].contains(char::is_alphabetic);
                field(span, underscored(&text[span], is_post, is_rooms || is_symbol))
            }))
        }
    }
}

/// A post, or the side between two, in a line of box drawing.
fn boxed(text: &str, span: Span, is_post: bool, pitch: usize) -> Content {
    let all = |wanted: &dyn Fn(char) -> bool| text[span].chars().all(wanted);
    if is_post {
        let is_known =
            |symbol| is_blank(symbol) || [UP, DOWN, LEFT, RIGHT].iter().any(|arms| arms.contains(symbol));
        return if all(&is_known) { OPEN } else { Content::Word };
    }
    if pitch == 1 {
        let before = &text[text.floor_char_boundary(span.start.saturating_sub(1))..span.start];
        return joint([before, &text[span.end..text.ceil_char_boundary(span.end + 1)]], [RIGHT, LEFT]);
    }
    match (all(&is_blank), all(&|symbol| "─━═".contains(symbol))) {
        (true, _) => OPEN,
        (_, true) => WALL,
        _ => Content::Word,
    }
}

/// The same characters give a room, and the wall below it.
fn underscored(written: &str, is_post: bool, is_rooms: bool) -> Content {
    let mut symbols = written.chars().filter(|&symbol| !is_blank(symbol) && symbol != '_');
    let (symbol, has_more) = (symbols.next(), symbols.next().is_some());
    match (is_post, is_rooms) {
        (true, false) => OPEN,
        (true, true) => symbol.filter(|&symbol| symbol != '.').map_or(OPEN, Content::Symbol),
        (false, true) if has_more => Content::Word,
        (false, true) => symbol.map_or(OPEN, Content::Symbol),
        (false, false) if !written.contains('_') => OPEN,
        (false, false) if symbol.is_none() && written.contains(is_blank) => Content::Word,
        (false, false) => WALL,
    }
}
