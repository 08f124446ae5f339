//! Looks for evidence that a file means something other than what it is read as.

use super::{Context, SourceMap, messages};
use crate::base::span::{self, Span};
use crate::language::import::grid::Row;
use crate::language::import::messages::as_entry;
use crate::language::import::{Content, Spacing};
use crate::language::legend::{Definition, Legend, Meaning};
use crate::language::syntax::{Log, LogPiece};
use crate::model::board::{Bitmap, Spot, Tiling};
use crate::model::problem::{Problem, Rules};
use crate::model::rules::{Effect, Op, Role, Rule};

/// The walls' ends that must all fall between pairs of columns before chance is ruled out. Judges
/// write floor with a symbol, and only drawings are made wide to look square.
const DOUBLED_EDGES: usize = 6;
const DOUBLED_EDGES_IN_DRAWING: usize = 2;
const SAMPLE_CHARS: usize = 4096;

impl Context<'_> {
    pub(super) fn doubt_doubled_columns(&mut self, problem: &Problem, map: &SourceMap) {
        let Some(source_rows) = map.drawing.levels.first() else { return };
        let is_drawn = match source_rows.spacing {
            Spacing::Drawn { spaced: false, .. } => true,
            Spacing::Packed if problem.board.open.cols().is_multiple_of(2) => false,
            _ => return,
        };
        let Some(edges) = edges_if_doubled(&problem.board.open) else { return };
        let is_solid = || source_rows.rows.iter().any(|row| self.text[row.span()].contains('█'));
        if edges >= DOUBLED_EDGES || edges >= DOUBLED_EDGES_IN_DRAWING && (is_drawn || is_solid()) {
            let pair = map.cell_spans(self.text, &[Spot::new(0, 0), Spot::new(0, 1)]);
            self.report.push(messages::doubled_columns(pair[0].to(pair[1]), map.legend.is_for_bare_file));
        }
    }

    /// Where every number is a cell, a line of column numbers or a size is a valid row too.
    pub(super) fn doubt_first_row(&mut self, problem: &Problem, map: &SourceMap) {
        let Some(source_rows) = map.drawing.levels.first().filter(|_| map.legend.numbers().is_some()) else {
            return;
        };
        if source_rows.spacing != Spacing::Separated {
            return;
        }
        let (first @ Row::Line(line), below @ 1..) =
            (&source_rows.rows[0], problem.board.geometry.rows as i64 - 1)
        else {
            return;
        };
        let fields = source_rows.cells(self.text, &map.legend, first);
        let numbers = fields.map(|field| as_entry(&self.text[field.span]).parse::<i64>().ok());
        let (Some(numbers), cols) = (numbers.collect::<Option<Vec<_>>>(), problem.board.geometry.cols as i64)
        else {
            return;
        };
        let is_size = numbers == [below, cols] || numbers == [cols, below];
        if is_size || cols > 1 && numbers.iter().copied().eq(0..cols) {
            self.report.push(messages::ambiguous_header(*line, is_size, map.legend.is_for_bare_file));
        }
    }

    /// Pictures draw these names as ice or flames, which suggests that they act so.
    pub(super) fn doubt_idle_terrain(&mut self, problem: &Problem, legend: &Legend) {
        let Some(terrain) = &problem.rules.terrain else { return };
        for (index, kind) in terrain.drawn_kinds().iter().enumerate() {
            let Some(name) =
                kind.name.as_deref().filter(|_| kind.role == Role::Floor && kind.number().is_none())
            else {
                continue;
            };
            let is = |word: &str| name.eq_ignore_ascii_case(word);
            let Rules { program, binding, .. } = &problem.rules;
            let tells_apart = |op: &Op| matches!(*op, Op::CellIs(_, test) | Op::Count(_, Some(test)) if binding.passing_kinds[test][index] != binding.passing_kinds[test][terrain.plain_floor()]);
            let is_read = || {
                program.rules().iter().flat_map(Rule::ops).any(tells_apart)
                    || program.spread_names.iter().any(|spread| spread == name)
                    || is("ice") && program.has(Effect::Glide)
                    || is("ice")
                        && program
                            .with_effect(Effect::Slide)
                            .iter()
                            .any(|slide| slide.condition.is_left_out())
            };
            if (is("ice") || is("lava") || is("fire")) && !is_read() {
                let entry = legend.entries_from(0).filter(|entry| entry.name == kind.name).last();
                self.report.extend(entry.and_then(|entry| Some(messages::idle_terrain(entry.span?, name))));
            }
        }
    }

    pub(super) fn doubt_idle_pieces(&mut self, problem: &Problem, legend: &Legend) {
        for piece in &problem.rules.binding.pieces.list[problem.rules.program.piece_names.len()..] {
            let entry =
                legend.entries_from(0).filter(|entry| entry.piece.as_ref() == Some(&piece.name)).last();
            self.report.extend(entry.and_then(|entry| Some(messages::idle_piece(entry.span?, &piece.name))));
        }
    }

    pub(super) fn doubt_idle_arrows(&mut self, problem: &Problem, used: &[&Definition]) {
        let tiling = problem.board.geometry.tiling();
        if tiling == Tiling::Hex || problem.rules.diagonals.is_some() {
            return;
        }
        for entry in used {
            if let (Meaning::OneWay(directions), Some(span)) = (&entry.meaning, entry.span)
                && let Some(diagonal) = directions.steps().find(|step| !step.is_straight())
            {
                self.report.push(messages::idle_arrow(span, diagonal.word(), tiling == Tiling::Square));
            }
        }
    }

    /// `used` holds the legend entries that some cell uses.
    pub(super) fn doubt_mixed_symbols(&mut self, used: &[&Definition], map: &SourceMap) {
        let meanings = [
            (Meaning::Wall, "wall", "floor"),
            (Meaning::Floor, "floor", "wall"),
            (Meaning::Goal, "goal", "floor"),
        ];
        for (meaning, word, other) in meanings {
            let (defaults, own): (Vec<&Definition>, Vec<_>) =
                used.iter().filter(|entry| entry.meaning == meaning).partition(|entry| entry.is_default());
            let (usual, odd) = match (&defaults[..], &own[..]) {
                ([usual, odd, ..], _) => (usual, odd),
                ([odd], [usual, ..]) if meaning == Meaning::Goal => (usual, odd),
                _ => continue,
            };
            if let (Some(odd), Some(usual)) = (self.first_use(odd, map), self.first_use(usual, map)) {
                self.report.push(messages::mixed_symbols(
                    odd,
                    usual,
                    word,
                    other,
                    map.legend.is_for_bare_file,
                ));
            }
        }
    }

    fn first_use(&self, entry: &Definition, map: &SourceMap) -> Option<(char, Span)> {
        let source_rows = map.drawing.levels.first()?;
        let rows = source_rows
            .rows
            .iter()
            .filter(|row| self.text[row.span()].contains(|it| entry.symbols.contains(&it)));
        rows.flat_map(|row| source_rows.cells(self.text, &map.legend, row)).find_map(|field| {
            match field.content {
                Content::Symbol(symbol) if entry.symbols.contains(&symbol) => Some((symbol, field.span)),
                _ => None,
            }
        })
    }

    /// A title such as `Dull` is all moves, and only its case gives it away.
    pub(super) fn doubt_word_as_moves(&mut self, log: &Log) {
        let text = self.text;
        let runs = log
            .pieces
            .iter()
            .filter_map(|piece| if let LogPiece::Run(run) = piece { Some(*run) } else { None });
        let sample =
            |run: Span| Span::new(run.start, text.floor_char_boundary(run.end.min(run.start + SAMPLE_CHARS)));
        let mut lines = (runs.take(SAMPLE_CHARS).flat_map(|run| span::lines(text, sample(run))))
            .map(|line| line.trim(text))
            .filter(|line| !line.is_empty());
        let (Some(first), rest) = (lines.next(), lines.collect::<Vec<_>>()) else { return };
        let Some(&second) = rest.first() else { return };
        let is_word = first.len() > 1
            && text[first].chars().all(|symbol| symbol.is_alphabetic() || symbol == ' ')
            && span::line_end(text, first.end) < second.start;
        let has = |line: Span, is_upper: bool| {
            text[line].contains(|it: char| it.is_alphabetic() && it.is_uppercase() == is_upper)
        };
        let stands_out = |is_upper| has(first, is_upper) && !rest.iter().any(|&line| has(line, is_upper));
        if is_word && (stands_out(true) || stands_out(false)) {
            self.report.push(messages::word_as_moves(text, first, second));
        }
    }
}

/// How often wall meets floor along the rows, if that is never inside a pair of columns.
/// A last column on its own is floor whose partner was trimmed.
fn edges_if_doubled(floor: &Bitmap) -> Option<usize> {
    let mut edges = 0;
    for row in 0..floor.rows() {
        let mut previous = None;
        for (index, octet) in floor.octets(row).enumerate() {
            let cells = (floor.cols() - index * 8).min(8);
            let padded = octet | if cells % 2 == 1 { 1 << cells } else { 0 };
            if (padded ^ padded >> 1) & 0x55 != 0 {
                return None;
            }
            let before = padded << 1 | previous.unwrap_or(padded & 1);
            edges += ((padded ^ before) & u8::MAX >> (8 - cells)).count_ones() as usize;
            previous = Some(padded >> 7);
        }
    }
    Some(edges)
}
