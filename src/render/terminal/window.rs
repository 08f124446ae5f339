//! The part of a maze that fits the screen while it is played.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::cells::CellPrinter;
use super::printer::{ColorDepth, Printer};
use super::{Terminal, halves, notes};
use crate::base::diagnostic::printable;
use crate::render::{RenderError, Scene};

impl Terminal {
    /// The lines of the maze alone, cut to `rows` and to the terminal's width round the walker or the picked piece.
    pub fn window(self, scene: &Scene, rows: usize) -> Result<Vec<String>, RenderError> {
        let (mut printer, cells) = (Printer::new(self.depth), CellPrinter::new(scene));
        if scene.board.geometry.tiling().has_straight_lines() {
            cells.draw(self.columns, &mut printer);
            notes::key_lines(scene, self.columns, &mut printer);
        } else {
            let cell = match halves::fitting_cell(scene, self.columns) {
                Err(RenderError::TooWideForTerminal { needed, .. }) => halves::fitting_cell(scene, needed),
                cell => cell,
            };
            halves::draw_sampled(scene, cell?, &mut printer);
        }
        let before = printer.before_focus();
        let [row, column] =
            [before.matches('\n').count(), width(before.rsplit('\n').next().unwrap_or_default())];
        let text = self.spelled(printer.finish());
        let rows = round(row, rows, text.lines().count());
        let lines: Vec<_> = text.lines().skip(rows.start).take(rows.len()).collect();
        let columns = round(column, self.columns, text.lines().map(width).max().unwrap_or(0));
        Ok(lines.into_iter().map(|line| cut(line, &columns)).collect())
    }

    /// The lines of some texts, which are wrapped to the terminal's width.
    pub fn paragraphs(self, texts: &[String]) -> Vec<String> {
        let texts: Vec<String> = texts.iter().map(|text| text.chars().map(printable).collect()).collect();
        let mut printer = Printer::new(ColorDepth::None);
        notes::paragraphs(&texts, self.columns, &mut printer);
        self.spelled(printer.finish()).lines().map(str::to_owned).collect()
    }
}

/// As many of `all` places as there is room for, with `focus` as near to their middle as can be.
fn round(focus: usize, room: usize, all: usize) -> Range<usize> {
    let first = focus.saturating_sub(room / 2).min(all.saturating_sub(room));
    first..first + room
}

/// Each character with its width, which is `None` for a part of the printer's escape sequences.
fn measured(line: &str) -> impl Iterator<Item = (char, Option<usize>)> {
    line.chars().scan(false, |is_escaped, symbol| {
        let is_code = *is_escaped || symbol == '\x1b';
        *is_escaped = is_code && symbol != 'm';
        Some((symbol, (!is_code).then(|| symbol.width().unwrap_or(0))))
    })
}

fn width(line: &str) -> usize {
    measured(line).filter_map(|it| it.1).sum()
}

/// Keeps every escape sequence, so that the colours are right where the line begins and ends.
fn cut(line: &str, columns: &Range<usize>) -> String {
    let (mut kept, mut column) = (String::new(), 0);
    for (symbol, width) in measured(line) {
        let end = column + width.unwrap_or(0);
        if width.is_none() || columns.start <= column && end <= columns.end {
            kept.push(symbol);
        } else if column < columns.start && end > columns.start {
            kept.push(' ');
        }
        column = end;
    }
    kept
}
