//! The puzzles of a judge's file or of a collection of levels, which go by their numbers.

use super::scope::{Body, Scope, Walking};
use super::{Compiled, Context, Levels, messages};
use crate::base::diagnostic::Code;
use crate::base::span::Span;
use crate::language::import::grid::{Cases, trim_rows};
use crate::language::import::notation::poj;
use crate::language::import::notation::sokoban::{self, Level};
use crate::language::syntax::{GridBody, Log, LogSpelling, parse_log};
use crate::model::puzzle::{Holds, Puzzle};

impl Context<'_> {
    pub(super) fn cases(&mut self, lines: &[Span], mut base: Scope) -> Vec<Compiled> {
        self.settle_layout(&mut base);
        let Some(layout) = base.layout.clone() else { return Vec::new() };
        // The input has no statement to say what it counts from.
        if layout.parts.iter().any(|part| matches!(part.holds, Holds::Start | Holds::Goal | Holds::Walls(_)))
        {
            base.origin = base.origin.or(self.options.origin);
        }
        // Advice on symbols can then be for the file that has the layout.
        base.legend.is_for_bare_file = base.is_layout_fixed;
        let mut legend = base.legend.clone();
        legend.overlay(self.extra_legend);
        let lines = trim_rows(self.text, lines, &legend);
        let (mut compiled, mut count) = (Vec::new(), 0);
        let mut cases = Cases::new(self.text, &layout, &legend, &lines);
        let mut before_grid = layout.parts.iter().take_while(|part| part.holds != Holds::Grid);
        cases.counts_levels = layout.is_sized()
            && before_grid.any(|part| part.holds.is_levels() && !self.is_read(&base, part.span));
        for case in cases {
            let case = match case {
                Ok(case) => case,
                Err(fault) if fault.is_error() => {
                    self.report.push(*fault);
                    return compiled;
                }
                Err(warning) => {
                    self.report.allow(&base.allowed);
                    self.report.push(*warning);
                    break;
                }
            };
            count = case.ordinal;
            if !self.wants_case(count) {
                continue;
            }
            let log = case.walk.map(|log| parse_log(self.text, log, self.report));
            let mut scope = Scope {
                anchor: case.span.first_line(self.text),
                grid: layout.has_board().then_some(Body::Case(&case)),
                walking: Walking { log: log.as_ref().or(base.walking.log), ..base.walking.clone() },
                ..base.clone()
            };
            scope.ends.starts.retain(|_| case.start.is_none() || scope.ends.has_several_starts);
            scope.ends.starts.extend(case.start);
            scope.ends.goals.extend(case.goal);
            compiled.push(self.puzzle(None, case.span, scope));
            // After a wrong size nothing is in its place, and an unknown symbol would recur in each case.
            let is_unsized = compiled.last().is_some_and(|last: &Compiled| last.map.geometry.is_none());
            if is_unsized || self.report.has(Code::UnknownSymbol) || self.report.is_full() {
                return compiled;
            }
        }
        if count == 0 {
            self.report.push(messages::no_cases(lines.first().copied().unwrap_or_default()));
        } else if compiled.is_empty() {
            self.refuse_wanted_case(count);
        }
        compiled
    }

    pub(super) fn poj_cases(&mut self, body: &GridBody, whole: Span, base: &Scope) -> Vec<Compiled> {
        let (cases, mut compiled) = (poj::cases(self.text, body, self.report), Vec::new());
        let count = cases.len();
        for (case, ordinal) in cases.into_iter().zip(1..) {
            if self.wants_case(ordinal) {
                let scope =
                    Scope { anchor: case.rows[0].span(), grid: Some(Body::PojCase(case)), ..base.clone() };
                compiled.push(self.puzzle(None, whole, scope));
            }
        }
        if compiled.is_empty() && count > 0 {
            self.refuse_wanted_case(count);
        }
        compiled
    }

    /// Returns `None` unless the source is a collection of Sokoban levels.
    pub(super) fn collection(&mut self, base: &Scope) -> Option<Vec<Compiled>> {
        if !sokoban::is_for_levels(&base.legend) {
            return None;
        }
        self.levels = Levels::NoneFound;
        if base.layout.is_some() || self.options.notation.is_some() {
            return None;
        }
        let mut base = base.clone();
        base.legend.is_for_bare_file = true;
        sokoban::add_aliases(&mut base.legend);
        let mut legend = base.legend.clone();
        legend.overlay(self.extra_legend);
        self.report.allow(&base.allowed);
        let (levels, is_sound) =
            self.report.watch(|report| sokoban::read(self.text, self.source, &legend, report));
        let levels = levels?;
        self.levels = Levels::Found;
        // After a level that is cut in two, the numbers of the others are in doubt.
        if !is_sound {
            return Some(Vec::new());
        }
        let lurd = base.walking.supplied_log.map(|log| Log { spelling: LogSpelling::Lurd, ..log.clone() });
        let wanted: Vec<_> =
            levels.iter().zip(1..).filter(|&(_, ordinal)| self.wants_case(ordinal)).collect();
        if wanted.is_empty() {
            self.refuse_wanted_case(levels.len());
        }
        let base = Scope { walking: Walking { supplied_log: lurd.as_ref(), ..base.walking }, ..base };
        Some(wanted.into_iter().map(|(level, _)| self.level(level, &base)).collect())
    }

    fn level(&mut self, level: &Level, base: &Scope) -> Compiled {
        let rows = &level.grid.rows;
        let body = if level.is_counted { Body::Counted(rows) } else { Body::Grid(&level.grid) };
        let scope = Scope { anchor: rows[0], grid: Some(body), ..base.clone() };
        let mut compiled = self.puzzle(None, rows[0].to(rows[rows.len() - 1]), scope);
        let has_no_box = |puzzle: &mut Box<Puzzle>| {
            puzzle.problem.rules.binding.pieces.list.iter().all(|piece| piece.first_cells.is_empty())
        };
        if compiled.puzzle.take_if(has_no_box).is_some() {
            self.report.push(messages::level_without_box(rows[0]));
        }
        compiled
    }

    fn wants_case(&self, ordinal: usize) -> bool {
        self.options.puzzle.as_ref().is_none_or(|wanted| wanted.parse() == Ok(ordinal))
    }

    fn refuse_wanted_case(&mut self, count: usize) {
        self.report.extend(self.options.puzzle.as_ref().map(|wanted| messages::no_such_case(wanted, count)));
    }
}
