//! Cuts a judge's input into cases, as a layout says.

use super::arrange::empty_lines_between;
use super::thin;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::{Number, Point, is_separator};
use crate::model::puzzle::{CaseLayout, CasePart, Holds};

type CaseFault = Box<Diagnostic>;

#[derive(Clone, Debug, Default)]
pub struct Case<'l> {
    /// Counted from 1.
    pub ordinal: usize,
    pub span: Span,
    /// If it has levels, `lines` holds them one after another.
    pub levels: Option<Number>,
    pub rows: Option<Number>,
    pub cols: Option<Number>,
    /// The lines of its grid. Without any, the board is floor apart from `walls`.
    pub lines: &'l [Span],
    pub walls: Vec<Point>,
    /// The text of its log.
    pub walk: Option<Span>,
    pub start: Option<Point>,
    pub goal: Option<Point>,
    /// One for each of the layout's names.
    pub numbers: Vec<i64>,
}

/// The cases in order. A fault, or a warning of what is left unread, comes last.
pub struct Cases<'a, 'l> {
    text: &'a str,
    layout: &'a CaseLayout,
    legend: &'a Legend,
    /// The lines that are not yet begun.
    lines: &'l [Span],
    /// The unread rest of the current line.
    rest: Span,
    stated: Option<Number>,
    /// The stated height of the last grid.
    last_rows: Option<Number>,
    cut: usize,
    /// The cells of the boards so far that have a size and no grid, and so take no room in the input.
    stated_cells: usize,
    has_ended: bool,
    /// Whether the number called `levels` counts the grids of a case.
    pub counts_levels: bool,
}

impl<'a, 'l> Cases<'a, 'l> {
    /// `lines` must be trimmed, and none empty.
    pub fn new(text: &'a str, layout: &'a CaseLayout, legend: &'a Legend, lines: &'l [Span]) -> Self {
        let (rest, stated, last_rows, cut, has_ended) = Default::default();
        Self {
            text,
            layout,
            legend,
            lines,
            rest,
            stated,
            last_rows,
            cut,
            stated_cells: 0,
            has_ended,
            counts_levels: false,
        }
    }

    /// The rest of the first line that has anything left.
    fn upcoming(&self) -> Option<Span> {
        let mut left = [self.rest].into_iter().chain(self.lines.iter().copied());
        left.find_map(|line| Some(line.trim_start(self.text, is_separator)).filter(|line| !line.is_empty()))
    }

    fn integer(&mut self, holds: &Holds) -> Result<(Span, i64), CaseFault> {
        let ordinal = (*holds != Holds::Cases).then_some(self.cut + 1);
        let line =
            self.upcoming().ok_or_else(|| messages::case_breaks_off(self.rest.end, self.cut + 1, holds))?;
        self.lines = &self.lines[self.lines.partition_point(|begun| begun.start <= line.start)..];
        let length = self.text[line].find(is_separator).unwrap_or(line.len());
        let word = Span::new(line.start, line.start + length);
        self.rest = Span::new(word.end, line.end);
        let (written, may_be_negative) = (&self.text[word], matches!(holds, Holds::Number(_)));
        // A row such as `0010` is no number, least of all the 0 that ends the input.
        let is_row = word == line && written.len() > 1 && written.starts_with('0');
        let value = written.parse().ok().filter(|&value| !is_row && (value >= 0 || may_be_negative));
        let unexpected =
            || messages::not_a_number(self.text, word, holds, ordinal, self.last_rows.map(|it| it.span));
        Ok((word, value.ok_or_else(unexpected)?))
    }

    fn number(&mut self, holds: &Holds) -> Result<Number, CaseFault> {
        self.integer(holds)
            .map(|(span, value)| Number { span, value: value.try_into().unwrap_or(usize::MAX) })
    }

    fn point(&mut self, holds: &Holds) -> Result<Point, CaseFault> {
        let level = self.counts_levels.then(|| self.number(holds)).transpose()?;
        let (row, col) = (self.number(holds)?, self.number(holds)?);
        Ok(Point { span: level.unwrap_or(row).span.to(col.span), level, row, col })
    }

    fn walls(&mut self, holds: &Holds, (span, count): (Span, i64)) -> Result<Vec<Point>, CaseFault> {
        match usize::try_from(count) {
            Ok(count) if count <= limits::MARKS => (0..count).map(|_| self.point(holds)).collect(),
            Ok(_) => Err(messages::too_many_walls(span).into()),
            Err(_) => Err(messages::negative_wall_count(span, self.cut + 1).into()),
        }
    }

    /// Takes the lines that follow `previous` with no empty line between.
    fn lines_after(&mut self, mut previous: Span) -> &'l [Span] {
        let adjoins = |line: &&Span| {
            empty_lines_between(self.text, std::mem::replace(&mut previous, **line), **line).next().is_none()
        };
        let (taken, left) = self.lines.split_at(self.lines.iter().take_while(adjoins).count());
        self.lines = left;
        taken
    }

    fn walk(&mut self) -> Result<Span, CaseFault> {
        let first = self
            .upcoming()
            .ok_or_else(|| messages::case_breaks_off(self.rest.end, self.cut + 1, &Holds::Walk))?;
        self.lines = &self.lines[self.lines.partition_point(|begun| begun.start <= first.start)..];
        let log = first.to(*self.lines_after(first).last().unwrap_or(&first));
        self.rest = Span::at(log.end);
        Ok(log)
    }

    /// A grid whose size is not stated runs to the next empty line.
    fn unsized_grid(&mut self) -> Result<&'l [Span], CaseFault> {
        let all = self.lines;
        let first = *self
            .lines
            .split_off_first()
            .ok_or_else(|| messages::case_breaks_off(self.rest.end, self.cut + 1, &Holds::Grid))?;
        let last = self.lines_after(first).len();
        self.rest = Span::at(all[last].end);
        Ok(&all[..=last])
    }

    fn count_stated_cells(&mut self, case: &Case) -> Result<(), CaseFault> {
        let (Some(rows), Some(cols), []) = (case.rows, case.cols, case.lines) else { return Ok(()) };
        let cells = rows
            .value
            .saturating_mul(cols.value)
            .saturating_mul(case.levels.map_or(1, |levels| levels.value));
        self.stated_cells = self.stated_cells.saturating_add(cells);
        if self.stated_cells > limits::CELLS {
            Err(messages::too_many_stated_cells(rows.span.to(cols.span)).into())
        } else {
            Ok(())
        }
    }

    /// Thin walls take a line above each row of rooms, and one below the last.
    fn grid(&mut self, rows: Option<Number>, levels: usize) -> Result<&'l [Span], CaseFault> {
        let surplus = self.rest.trim_start(self.text, is_separator);
        if !surplus.is_empty() {
            return Err(
                messages::surplus_numbers(surplus, self.cut + 1, self.last_rows.map(|it| it.span)).into()
            );
        }
        let Some(rows) = rows else { return self.unsized_grid() };
        let is_thin = thin::has_shape(self.text, &self.lines[..self.lines.len().min(1)], self.legend);
        let wanted = if is_thin { rows.value.saturating_mul(2).saturating_add(1) } else { rows.value };
        let (wanted, found) =
            (wanted.saturating_mul(levels), (self.lines.len() % wanted) >> usize::from(is_thin));
        let lines = self.lines.split_off(..wanted);
        let lines =
            lines.ok_or_else(|| messages::too_few_rows(self.text, rows.span, self.cut + 1, found, None))?;
        (self.rest, self.last_rows) = (Span::at(lines[wanted - 1].end), Some(rows));
        Ok(lines)
    }

    fn case(&mut self) -> Result<Option<Case<'l>>, CaseFault> {
        if self.layout.is_counted && self.stated.is_none() {
            self.stated = Some(self.number(&Holds::Cases)?);
        }
        let first = match (self.upcoming(), self.stated) {
            (Some(extra), Some(stated)) if self.cut == stated.value => {
                return Err(messages::more_than_stated(
                    self.text,
                    stated.span,
                    extra,
                    self.last_rows.map(|it| it.span),
                )
                .into());
            }
            (None, Some(stated)) if self.cut < stated.value => {
                return Err(messages::missing_cases(self.text, stated.span, self.cut).into());
            }
            (None, _) => return Ok(None),
            (Some(first), _) if self.cut == limits::CASES => {
                return Err(messages::too_many_cases(first).into());
            }
            (Some(first), _) => first,
        };
        let mut case = Case { ordinal: self.cut + 1, span: first, ..Case::default() };
        let mut named = Vec::new();
        for CasePart { holds, .. } in &self.layout.parts {
            match holds {
                Holds::Start => case.start = Some(self.point(holds)?),
                Holds::Goal => case.goal = Some(self.point(holds)?),
                Holds::Walk => case.walk = Some(self.walk()?),
                Holds::Walls(count) => {
                    let count = named.iter().find(|(name, _)| *name == count).map(|&(_, count)| count);
                    case.walls = self.walls(holds, count.unwrap_or_default())?;
                }
                Holds::Grid => {
                    case.lines = self.grid(case.rows, case.levels.map_or(1, |levels| levels.value))?;
                }
                Holds::Number(_) if self.counts_levels && holds.is_levels() => {
                    let levels = self.number(&Holds::Rows)?;
                    if levels.value == 0 {
                        return self.end_at(levels.span).map(|()| None);
                    }
                    case.levels = Some(levels);
                    case.numbers.push(levels.value.try_into().unwrap_or(i64::MAX));
                }
                Holds::Number(name) => {
                    let number = self.integer(holds)?;
                    case.numbers.push(number.1);
                    named.push((name, number));
                }
                Holds::Cases | Holds::Rows | Holds::Cols | Holds::Side => {
                    let size = self.number(holds)?;
                    if size.value == 0 {
                        return self.end_at(size.span).map(|()| None);
                    }
                    case.rows = holds.gives_rows().then_some(size).or(case.rows);
                    case.cols = holds.gives_cols().then_some(size).or(case.cols);
                }
            }
        }
        self.count_stated_cells(&case)?;
        self.cut += 1;
        Ok(Some(Case { span: first.to(Span::at(self.rest.start)), ..case }))
    }

    /// The other numbers before the grid may follow the size 0, or not.
    fn end_at(&mut self, zero: Span) -> Result<(), CaseFault> {
        if self.stated.is_some() {
            return Err(messages::empty_case(zero, self.cut + 1).into());
        }
        let before_grid = self
            .layout
            .parts
            .iter()
            .take_while(|part| !matches!(part.holds, Holds::Grid | Holds::Walk | Holds::Walls(_)));
        let numbers: usize = before_grid
            .map(|part| {
                if matches!(part.holds, Holds::Start | Holds::Goal) {
                    2 + usize::from(self.counts_levels)
                } else {
                    1
                }
            })
            .sum();
        for _ in 1..numbers {
            let (lines, rest) = (self.lines, self.rest);
            if self.integer(&Holds::Number(String::new())).is_err() {
                (self.lines, self.rest) = (lines, rest);
            }
        }
        self.upcoming().map_or(Ok(()), |unread| Err(messages::unread_input(unread, zero).into()))
    }
}

impl<'l> Iterator for Cases<'_, 'l> {
    type Item = Result<Case<'l>, CaseFault>;

    fn next(&mut self) -> Option<Self::Item> {
        let case = (!self.has_ended).then(|| self.case().transpose()).flatten();
        self.has_ended = !matches!(case, Some(Ok(_)));
        case
    }
}
