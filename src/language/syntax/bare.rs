//! Picks the entry rule for a file without statements.

use super::grammar::{self, Rule};
use super::log::{has_direction_word, is_line_of_direction_words};
use super::prose::{is_prose, is_statement};
use super::vocabulary::is_turtle_line;
use super::{Alphabet, Bare, Builder, GridBody, Refusal, Root, is_blank, is_separator, is_thin_edge};
use crate::base::span::{self, Span};
use crate::model::board::Tiling;

/// How to read a file that has no statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// A grid, whatever its symbols.
    Grid,
    /// A move log, which may use compass letters.
    Walk,
    /// 5×5 grids one after another, as in POJ 3984.
    Poj,
    /// A grid whose cells are two characters wide. This holds inside `grid { }` too.
    Wide,
}

/// A valid grid has no moves and a valid log has no grid symbols, so the start tells which it is.
const SAMPLE_BYTES: usize = 4096;

impl Builder<'_> {
    pub(super) fn bare(&mut self, whole: Span) -> Result<Root, Refusal> {
        let Some(first) = self.first_line(whole)? else { return Ok(Root::Empty) };
        let from = |line: Span| Span::new(line.start, whole.end);
        if !self.opens_block_of_rows(first, whole)
            && let Some(body) = self.known_shape(from(first))?
        {
            return Ok(Root::Bare { title: None, body });
        }
        if is_statement(&self.text[first]) && is_prose(&self.text[first], self.hints.is_symbol) {
            return self.document(whole);
        }
        if self.hints.has_layout && !matches!(self.hints.notation, Some(Notation::Walk | Notation::Poj)) {
            return Ok(Root::Bare { title: None, body: Bare::Cases(self.bare_grid(from(first))?.rows) });
        }
        if let Some(second) = self.first_line(Span::new(first.end, whole.end))?
            && self.is_title(first, from(second))
        {
            let body = match self.known_shape(from(second))? {
                Some(body) => body,
                None => self.grid_or_log(from(second))?,
            };
            return Ok(Root::Bare { title: Some(first.trim(self.text)), body });
        }
        Ok(Root::Bare { title: None, body: self.grid_or_log(from(first))? })
    }

    /// The first line that is neither empty nor a comment.
    fn first_line(&mut self, within: Span) -> Result<Option<Span>, Refusal> {
        for pair in self.pairs(Rule::to_first_line, within)? {
            let span = self.span(&pair);
            if pair.as_rule() == Rule::comment {
                self.comments.push(span);
            } else {
                let line = Span::new(span.start, within.end).first_line(self.text);
                let comment = memchr::memmem::find(self.text[line].as_bytes(), b"//");
                return Ok(Some(Span::new(
                    line.start,
                    comment.map_or(line.end, |offset| line.start + offset),
                )));
            }
        }
        Ok(None)
    }

    /// `grid hex {` has the shape of a C++ declaration. It is none if it names a board, or if no array follows.
    fn opens_block_of_rows(&self, line: Span, whole: Span) -> bool {
        let Some(words) = self.text[line].trim_end().strip_suffix('{') else { return false };
        let is_array = |row: &str| row.contains([',', '{', '[', '"', '\'']);
        words.starts_with(char::is_alphabetic)
            && words.chars().all(|symbol| symbol.is_alphanumeric() || is_blank(symbol))
            && (words.split_whitespace().any(|word| word.parse::<Tiling>().is_ok())
                || !self.sample(Span::new(line.end, whole.end)).take(1).any(is_array))
    }

    /// A literal or a Moving AI map.
    fn known_shape(&mut self, within: Span) -> Result<Option<Bare>, Refusal> {
        if matches!(self.hints.notation, Some(Notation::Walk | Notation::Wide)) {
            return Ok(None);
        }
        let sample = grammar::head(&self.text[within], SAMPLE_BYTES);
        if grammar::matches(Rule::movingai_header, sample) {
            self.check_pieces(b"\n\r")?;
            let pairs = self.pairs(Rule::bare_movingai, within)?;
            return Ok(Some(Bare::MovingAi(self.movingai(pairs)?)));
        }
        if grammar::matches(Rule::literal_head, sample) {
            self.check_pieces(b"\n\r([{\"'")?;
            let pairs = self.pairs(Rule::bare_literal, within)?;
            return Ok(Some(Bare::Grid(self.grid_body(pairs)?)));
        }
        Ok(None)
    }

    fn grid_or_log(&mut self, within: Span) -> Result<Bare, Refusal> {
        if self.is_log(within) {
            self.check_pieces(b"(/")?;
            let pairs = self.pairs(Rule::bare_log, within)?;
            Ok(Bare::Log(self.log(within, pairs)?))
        } else {
            Ok(Bare::Grid(self.bare_grid(within)?))
        }
    }

    fn bare_grid(&mut self, within: Span) -> Result<GridBody, Refusal> {
        self.check_pieces(b"\n\r")?;
        if self.pairs(Rule::probe_rows, within)?.next().is_some() {
            let rows = span::lines(self.text, within).filter(|line| !line.is_empty()).collect();
            return Ok(GridBody { rows, literal: None });
        }
        let pairs = self.pairs(Rule::bare_grid, within)?;
        self.grid_body(pairs)
    }

    /// The lines at the start of a stretch, without their comments.
    fn sample(&self, within: Span) -> impl Iterator<Item = &str> {
        let lines = grammar::head(&self.text[within], 16 * SAMPLE_BYTES).split(['\n', '\r']);
        let lines = lines.map(|line| {
            grammar::head(line, SAMPLE_BYTES).split("//").next().unwrap_or_default().trim_matches(is_blank)
        });
        lines.filter(|line| !line.is_empty())
    }

    pub(super) fn is_log(&self, within: Span) -> bool {
        if let Some(notation) = self.hints.notation {
            return notation == Notation::Walk;
        }
        if self.is_turtle(within) || self.begins_with_direction_words(within) {
            return true;
        }
        if let [first, second] = self.sample(within).take(2).collect::<Vec<_>>()[..]
            && self.is_row_of_values(first, second)
            && !second.chars().any(|symbol| self.is_move(symbol))
        {
            return false;
        }
        let (mut moves, mut symbols) = (0, 0);
        // Digits are counts when a move comes right before or after them.
        let (mut digits, mut after_move) = (0, false);
        for symbol in self
            .sample(within)
            .flat_map(str::chars)
            .take(SAMPLE_BYTES)
            .filter(|&symbol| !is_separator(symbol))
        {
            let is_symbol = (self.hints.is_symbol)(symbol);
            if symbol.is_ascii_digit() {
                digits += usize::from(is_symbol && !after_move);
                continue;
            }
            let is_move = !is_symbol && self.is_move(symbol);
            after_move = is_move || matches!(symbol, '(' | ')');
            moves += usize::from(is_move);
            symbols += usize::from(is_symbol) + if after_move { 0 } else { digits };
            digits = 0;
        }
        moves > symbols + digits
    }

    fn is_turtle(&self, within: Span) -> bool {
        let sample: String = self.sample(within).flat_map(str::chars).take(SAMPLE_BYTES).collect();
        is_turtle_line(&sample) && !['F', 'f'].into_iter().any(self.hints.is_symbol)
    }

    fn begins_with_direction_words(&self, within: Span) -> bool {
        let is_row = |line: &str| line.chars().filter(|it| it.is_alphabetic()).all(self.hints.is_symbol);
        self.sample(within).next().is_some_and(|line| is_line_of_direction_words(line) && !is_row(line))
    }

    fn is_move(&self, symbol: char) -> bool {
        Alphabet::read(symbol).is_some_and(|(_, alphabet)| {
            alphabet != Alphabet::Compass || self.hints.notation == Some(Notation::Walk)
        })
    }

    fn is_title(&self, line: Span, below: Span) -> bool {
        let line = self.text[line].trim_end_matches(is_blank);
        // Another language's comment does not make prose of the row or the moves before it.
        let remark = [" /*", " # "].into_iter().filter_map(|opener| line.find(opener)).min();
        let line = remark.map_or(line, |at| &line[..at]);
        if self.is_log(below) {
            // Above the usual moves, the letters of another set are those of a title.
            let is_chinese = |letter| Alphabet::read(letter).is_some_and(|it| it.1 == Alphabet::Chinese);
            let has_chinese = self.sample(below).take(1).any(|line| line.contains(is_chinese));
            let is_native = |letter| self.is_move(letter) && (has_chinese || !is_chinese(letter));
            let is_turtle = || is_turtle_line(line) && self.is_turtle(below);
            let is_in_words =
                || is_line_of_direction_words(line) && self.sample(below).take(64).any(has_direction_word);
            return is_prose(line, &is_native)
                && !is_turtle()
                && !is_in_words()
                && !self.is_plainly_a_row(line);
        }
        if is_thin_edge(line) || !is_prose(line, self.hints.is_symbol) {
            return false;
        }
        let mut rows: Vec<_> = self.sample(below).take(3).collect();
        // A size header says nothing about the width of the rows.
        if rows.len() > 1 && grammar::matches(Rule::size_header, rows[0]) {
            rows.remove(0);
        }
        rows.iter().any(|row| is_thin_edge(row))
            || !rows.iter().any(|row| is_spaced_alike(line, row) || self.is_row_of_values(line, row))
    }

    /// Like `S.G` or `S . G`, and unlike `TEST 1`, whose letters are symbols too.
    fn is_plainly_a_row(&self, line: &str) -> bool {
        let fields = fields(line);
        let mut symbols = fields.iter().flat_map(|field| field.chars());
        (fields.len() == 1 || fields.iter().all(|field| field.chars().count() == 1))
            && symbols.clone().all(self.hints.is_symbol)
            && symbols.any(|symbol| !symbol.is_alphanumeric())
    }

    /// Whether a line has as many fields as a row, and is data even though some of them are words.
    fn is_row_of_values<'t>(&self, line: &'t str, row: &'t str) -> bool {
        const VALUES: [&str; 10] =
            ["nan", "na", "n/a", "#n/a", "inf", "null", "none", "nil", "true", "false"];
        let is_value = |field: &&&str| {
            field.parse::<char>().is_ok_and(self.hints.is_symbol)
                || field.parse::<f64>().is_ok()
                || VALUES.iter().any(|value| value.eq_ignore_ascii_case(field))
        };
        let mark = row.chars().take(SAMPLE_BYTES).find(|&symbol| is_separator(symbol) && symbol != ' ');
        let split =
            |text| mark.map_or_else(|| fields(text), |mark| text.split(mark).map(str::trim).collect());
        let (own, others) = (split(line), split(row));
        let values = own.iter().filter(is_value).count();
        // Prose has blanks between its words, and may well end in a number.
        let is_prose_spaced = mark.is_none();
        own.len() == others.len() && own.len() > 1 && values > if is_prose_spaced { own.len() / 2 } else { 0 }
    }
}

fn fields(line: &str) -> Vec<&str> {
    grammar::head(line, SAMPLE_BYTES).split(is_separator).filter(|field| !field.is_empty()).collect()
}

/// Whether a line has as many cells as a row, spaced in the same way.
fn is_spaced_alike(line: &str, row: &str) -> bool {
    let lengths = |text| fields(text).into_iter().map(|field| field.chars().count());
    // In a drawing the blanks are cells, so they need not line up. Its rows begin with a wall.
    let is_drawn_alike = !line.starts_with(char::is_alphabetic)
        && line.chars().next() == row.chars().next()
        && line.chars().count() == row.chars().count();
    lengths(line).eq(lengths(row)) || is_drawn_alike
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::diagnostic::Report;
    use crate::language::syntax::Hints;

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn rows_without_tokens_are_those_that_tokens_give(text in "[#.#.█ \u{a0}/\r\n\n]{0,12}") {
            let (mut report, whole) = (Report::default(), Span::new(0, text.len()));
            let mut builder = Builder::new(&text, Hints::NONE, &mut report);
            let pairs = builder.pairs(Rule::bare_grid, whole).unwrap();
            prop_assert_eq!(builder.grid_body(pairs).unwrap().rows, builder.bare_grid(whole).unwrap().rows);
        }
    }
}
