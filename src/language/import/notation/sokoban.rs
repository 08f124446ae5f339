//! Collections of Sokoban levels, as the SOK format has them: runs of rows, with notes round them.

use std::collections::HashSet;

use crate::base::diagnostic::Report;
use crate::base::flood::flood;
use crate::base::limits;
use crate::base::span::{self, Span};
use crate::language::import::grid::run_lengths;
use crate::language::import::messages;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::{GridBody, is_blank, is_prose, is_sure_statement};

/// Other ways to write `@`, `+`, `$` and `*`.
const ALIASES: [(char, char); 4] = [('p', '@'), ('P', '+'), ('b', '$'), ('B', '*')];

pub struct Level {
    pub grid: GridBody,
    /// Whether some row has run-length counts.
    pub is_counted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Square {
    Wall,
    Walker,
    Box,
    /// A box on a target, which can stand in the outer wall.
    PlacedBox,
    /// Plain floor, or what lies round the level.
    Blank,
    Other,
}

/// A line of rows, or a line that holds none.
struct Line {
    span: Span,
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    span: Span,
    is_counted: bool,
    indentation: usize,
    squares: Vec<Square>,
}

struct Reader<'a> {
    text: &'a str,
    legend: &'a Legend,
    /// How many more cells the counts of the file may make.
    room: usize,
}

/// Whether a legend is that of Sokoban, so that a bare file is a collection.
pub fn is_for_levels(legend: &Legend) -> bool {
    legend.meaning('@') == Some(&Meaning::Start)
        && legend.index_of('$').is_some_and(|entry| legend.entry(entry).piece.is_some())
}

/// Adds the letters that the format allows for its signs, unless the legend has a use for them.
pub fn add_aliases(legend: &mut Legend) {
    for (alias, sign) in ALIASES {
        legend.add_alias(alias, sign);
    }
}

/// The levels of a text, or `None` if it has none or is a file of statements. `legend` must have its aliases.
pub fn read(text: &str, within: Span, legend: &Legend, report: &mut Report) -> Option<Vec<Level>> {
    let within = within.trim_start(text, |symbol| symbol == '\u{feff}');
    let mut reader = Reader { text, legend, room: limits::COUNTED_CELLS };
    let (mut levels, mut paragraph, mut faults) = (Vec::new(), Vec::new(), Report::default());
    for span in span::lines(text, within).chain([Span::at(within.end)]) {
        let span = span.trim(text);
        if span.is_empty() {
            levels.extend(levels_of_paragraph(&std::mem::take(&mut paragraph), &mut faults));
        } else if is_sure_statement(&text[span.start..within.end]) {
            return None;
        } else if let Some(line) = reader.line(span) {
            paragraph.push(line);
        } else {
            report.push(messages::too_many_counted_cells(span));
            return Some(Vec::new());
        }
        if let Some(extra) = levels.get(limits::CASES) {
            report.push(messages::too_many_cases(extra.grid.rows[0]));
            return Some(Vec::new());
        }
    }
    if levels.is_empty() && !faults.diagnostics().iter().any(|fault| fault.is_error()) {
        return None;
    }
    report.absorb(faults);
    Some(levels)
}

impl Reader<'_> {
    /// Returns `None` if its counts pass the limit.
    fn line(&mut self, whole: Span) -> Option<Line> {
        let text = self.text;
        let comment = [";", "//"].into_iter().filter_map(|opener| text[whole].find(opener)).min();
        let span =
            Span::new(whole.start, comment.map_or(whole.end, |offset| whole.start + offset)).trim(text);
        let rows = if self.is_plain_row(&text[span]) {
            vec![self.row(span, text[span].chars(), false)]
        } else if let Some(rows) = self.counted_rows(span)? {
            rows
        } else if self.is_row_with_slip(&text[span]) {
            vec![self.row(span, text[span].chars(), false)]
        } else {
            Vec::new()
        };
        Some(Line { span: whole, rows })
    }

    /// Apart from `#`, the default symbols make no row, since a note such as `#1` or `TEST` consists of them.
    fn is_symbol(&self, symbol: char) -> bool {
        let is_written = |entry| !self.legend.entry(entry).is_default();
        symbol == '#' || is_blank(symbol) || self.legend.index_of(symbol).is_some_and(is_written)
    }

    fn is_plain_row(&self, line: &str) -> bool {
        let is_name = line.chars().all(|symbol| ALIASES.iter().any(|alias| alias.0 == symbol));
        !is_name && line.chars().all(|symbol| self.is_symbol(symbol))
    }

    /// Such a line stays a row, so that its slip is reported.
    fn is_row_with_slip(&self, line: &str) -> bool {
        let is_wall = |symbol| self.square(symbol) == Square::Wall;
        let is_heading = is_prose(line, &|letter| self.legend.defines(letter))
            || line.contains(|symbol: char| symbol.is_ascii_digit())
                && !line.contains(|it| self.is_in_play(it));
        line.starts_with(is_wall) && line.ends_with(is_wall) && !is_heading
    }

    fn is_in_play(&self, symbol: char) -> bool {
        matches!(self.square(symbol), Square::Walker | Square::Box)
    }

    /// The outer `None` says that the counts pass the limit, and the inner that these are no such rows.
    fn counted_rows(&mut self, line: Span) -> Option<Option<Vec<Row>>> {
        let is_sign = |symbol: char| symbol.is_ascii_digit() || "|()".contains(symbol);
        let written = &self.text[line];
        if !written.contains(is_sign)
            || !written.chars().all(|symbol| self.is_symbol(symbol) != is_sign(symbol))
        {
            return Some(None);
        }
        let (mut rows, mut start) = (Vec::new(), line.start);
        for written in self.text[line].split_terminator('|') {
            let span = Span::new(start, start + written.len()).trim(self.text);
            start += written.len() + 1;
            let cells = match run_lengths::expand(self.text, span, self.room.min(limits::COUNTED_ROW)) {
                Ok(cells) => cells,
                Err(run_lengths::Unreadable::Malformed) => return Some(None),
                Err(run_lengths::Unreadable::TooLong) => return None,
            };
            self.room -= cells.len();
            let row = self.row(span, cells.into_iter().map(|cell| cell.1), true);
            // A note such as `1.` has the shape of a count too, but no wall at either end.
            let mut solid = row.squares.iter().filter(|&&square| square != Square::Blank);
            let is_border = |square: &Square| matches!(square, Square::Wall | Square::PlacedBox);
            if span.is_empty()
                || !solid.next().is_none_or(is_border)
                || !solid.next_back().is_none_or(is_border)
            {
                return Some(None);
            }
            rows.push(row);
        }
        Some(Some(rows))
    }

    fn row(&self, span: Span, symbols: impl Iterator<Item = char>, is_counted: bool) -> Row {
        let indentation =
            self.text[..span.start].chars().rev().take_while(|&symbol| is_blank(symbol)).count();
        Row { span, is_counted, indentation, squares: symbols.map(|symbol| self.square(symbol)).collect() }
    }

    fn square(&self, symbol: char) -> Square {
        let Some(entry) = self.legend.index_of(symbol).map(|entry| self.legend.entry(entry)) else {
            return if is_blank(symbol) { Square::Blank } else { Square::Other };
        };
        match entry.meaning {
            Meaning::Wall | Meaning::Outside => Square::Wall,
            Meaning::Start => Square::Walker,
            _ if entry.piece.is_some() && entry.name.is_some() => Square::PlacedBox,
            _ if entry.piece.is_some() => Square::Box,
            Meaning::Floor if !entry.is_terrain() => Square::Blank,
            _ => Square::Other,
        }
    }
}

/// The levels among lines that no empty line parts.
fn levels_of_paragraph(lines: &[Line], report: &mut Report) -> Vec<Level> {
    let stretches: Vec<_> = lines.chunk_by(|one, next| one.rows.is_empty() == next.rows.is_empty()).collect();
    let runs: Vec<Vec<Row>> =
        stretches.iter().map(|lines| lines.iter().flat_map(|line| line.rows.clone()).collect()).collect();
    let mut is_cut = vec![false; runs.len()];
    for (index, around) in runs.windows(3).enumerate() {
        if let [above, foreign, below] = around
            && foreign.is_empty()
            && are_halves_of_a_level(above, below)
        {
            report.push(messages::line_inside_level(stretches[index + 1][0].span));
            (is_cut[index], is_cut[index + 2]) = (true, true);
        }
    }
    let mut levels = Vec::new();
    let whole_runs = runs.iter().zip(is_cut).filter(|(_, is_cut)| !is_cut);
    for rows in whole_runs.flat_map(|(run, _)| split_at_rules(run)) {
        if is_level(rows) {
            let grid = GridBody { rows: rows.iter().map(|row| row.span).collect(), literal: None };
            levels.push(Level { grid, is_counted: rows.iter().any(|row| row.is_counted) });
        } else if count(rows, Square::Wall) > 0 && count(rows, Square::Box) > 0 && rows.len() > 2 {
            report.push(messages::level_without_walker(rows[0].span));
        }
    }
    levels
}

fn count(rows: &[Row], wanted: Square) -> usize {
    rows.iter().flat_map(|row| &row.squares).filter(|&&square| square == wanted).count()
}

/// A banner such as `+---+` has walkers too, but neither a wall nor a box.
fn is_level(rows: &[Row]) -> bool {
    let walkers = count(rows, Square::Walker);
    walkers > 0 && count(rows, Square::Wall) > 0 || walkers == 1 && count(rows, Square::Box) > 0
}

/// A line such as `-----` is an empty row inside a level, and a mere rule above it, below it or between two.
/// So is `*****` between two, though it can be the outer wall of one.
fn split_at_rules(run: &[Row]) -> Vec<&[Row]> {
    let is_all = |row: &Row, wanted| row.squares.iter().all(|&square| square == wanted);
    let is_rule = |row: &Row| {
        let row_alone = std::slice::from_ref(row);
        is_all(row, Square::Blank) || count(row_alone, Square::Walker) > 1 && !is_level(row_alone)
    };
    let parts = run.split(|row| is_rule(row) || is_all(row, Square::PlacedBox));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    if parts.iter().filter(|part| is_level(part)).count() > 1 {
        return parts;
    }
    let (first, last) = (run.iter().position(|row| !is_rule(row)), run.iter().rposition(|row| !is_rule(row)));
    first.zip(last).map(|(first, last)| &run[first..=last]).into_iter().collect()
}

/// Whether one run has the walker and is not whole without the other.
fn are_halves_of_a_level(above: &[Row], below: &[Row]) -> bool {
    let (level, rest) = match (is_level(above), is_level(below)) {
        (true, false) => (above, below),
        (false, true) => (below, above),
        (true, true) => return false,
        // The line between them may be the one with the walker.
        (false, false) => {
            return count(above, Square::Box) + count(below, Square::Box) > 0
                && count(above, Square::Wall) > 0
                && count(below, Square::Wall) > 0;
        }
    };
    count(rest, Square::Wall) > 0 && (count(rest, Square::Box) > 0 || !is_walled_in(level))
}

/// Whether walls keep the walker from the first row's top and the last row's bottom.
fn is_walled_in(rows: &[Row]) -> bool {
    let square = |row: usize, col: usize| {
        col.checked_sub(rows[row].indentation).and_then(|col| rows[row].squares.get(col)).copied()
    };
    let walker = |(index, row): (usize, &Row)| {
        Some((index, row.indentation + row.squares.iter().position(|&it| it == Square::Walker)?))
    };
    let mut met = HashSet::new();
    let is_new_floor = |(row, col)| {
        !matches!(square(row, col), Some(Square::Wall | Square::PlacedBox)) && met.insert((row, col))
    };
    let is_out = |(row, col)| square(row, col).is_none() || row == 0 || row + 1 == rows.len();
    let beside = |(row, col): (usize, usize)| {
        let sides = || [(row - 1, col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        (!is_out((row, col))).then(sides).into_iter().flatten()
    };
    !flood(rows.iter().enumerate().filter_map(walker), is_new_floor, beside).any(|(place, _)| is_out(place))
}
