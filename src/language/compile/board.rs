//! Reads a puzzle's board, whatever its cells and however it is written.

use super::scope::{Body, Scope};
use super::{Context, SourceMap, messages};
use crate::base::span::Span;
use crate::language::import::grid::{self, Case, DecodedGrid, Mark};
use crate::language::import::notation::movingai;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::{GridBody, Notation};
use crate::model::board::{Board, Tiling};

impl Context<'_> {
    /// Where hexagons lie as they are drawn, whatever is not drawn is outside.
    pub(super) fn make_blanks_outside(&self, scope: &mut Scope) {
        let is_drawn = |rows: &[Span]| grid::is_drawn_honeycomb(self.text, rows, &scope.legend);
        let is_honeycomb = scope.tiling() == Tiling::Hex
            && match &scope.grid {
                Some(Body::Grid(grid)) => is_drawn(&grid.rows),
                Some(Body::Levels(levels)) => levels.iter().any(|level| is_drawn(&level.1.rows)),
                Some(Body::Case(case)) => !case.lines.is_empty() && is_drawn(case.lines),
                _ => false,
            };
        if is_honeycomb {
            scope.legend.overlay(&Legend::from_caller("\" \"=outside").expect("the entry is sound"));
        }
    }

    pub(super) fn read_board(&mut self, body: &Body, scope: &Scope) -> DecodedGrid {
        let (text, legend, tiling) = (self.text, &scope.legend, scope.tiling());
        let mut decoded = match body {
            Body::Grid(grid) => self.read_grid(grid, scope.anchor, scope),
            Body::Levels(levels) => {
                let levels =
                    levels.iter().map(|&(head, grid)| (head, self.read_grid(grid, head, scope))).collect();
                grid::stack(levels, self.report)
            }
            Body::Case(case) if case.lines.is_empty() => {
                let cells = grid::read_listed_walls(text, case, scope.origin(), self.report);
                DecodedGrid { cells, ..DecodedGrid::default() }.tiled(tiling)
            }
            Body::Case(case) if case.rows.is_none() => {
                self.read_grid(&GridBody { literal: None, rows: case.lines.to_vec() }, scope.anchor, scope)
            }
            Body::Case(case) => match case.levels {
                None => self.read_case(case, scope),
                Some(levels) => {
                    let level = |lines| Case { lines, ..Case::clone(case) };
                    let levels = case.lines.chunks(case.lines.len() / levels.value).map(level);
                    let levels =
                        levels.map(|level| (level.lines[0], self.read_case(&level, scope))).collect();
                    grid::stack(levels, self.report)
                }
            },
            Body::Counted(rows) => grid::read_counted(text, rows, legend, self.report).tiled(tiling),
            Body::MovingAi(map) => movingai::read(text, map, legend, self.report).tiled(tiling),
            Body::PojCase(source_rows) => {
                grid::decode(text, source_rows.clone(), legend, self.report).tiled(tiling)
            }
            Body::Bitmap(read) => {
                let has_start = self.options.start.is_some() || !scope.ends.starts.is_empty();
                let cells = read(legend, has_start, self.report).map_err(|fault| self.report.push(*fault));
                DecodedGrid { cells: cells.ok(), ..DecodedGrid::default() }
            }
        };
        let is_misread = decoded.cells.as_ref().is_some_and(|cells| {
            cells.geometry.tiling() != tiling
                || tiling == Tiling::Hex
                    && cells.geometry.has_thin_walls()
                    && cells.undrawn.is_none()
                    && !cells.geometry.has_levels()
        });
        let fault = match (scope.board, scope.wrap) {
            (Some((_, statement)), _) if is_misread => Some(messages::notation_is_square(statement)),
            (_, Some((_, statement))) if tiling != Tiling::Square => {
                Some(messages::needs_square_board(statement, "wrap", scope.board))
            }
            _ => None,
        };
        decoded.cells.take_if(|_| fault.is_some());
        self.report.extend(fault);
        if let (Some(cells), Some((wrap, _))) = (&mut decoded.cells, scope.wrap) {
            cells.geometry = cells.geometry.wrapped(wrap);
        }
        decoded
    }

    fn is_wide(&self) -> bool {
        self.options.notation == Some(Notation::Wide)
    }

    fn read_grid(&mut self, body: &GridBody, anchor: Span, scope: &Scope) -> DecodedGrid {
        let (text, legend, tiling) = (self.text, &scope.legend, scope.tiling());
        let own = body
            .literal
            .is_none()
            .then(|| grid::read_own_notation(text, &body.rows, tiling, legend, self.report));
        own.flatten().unwrap_or_else(|| {
            grid::read(text, body, anchor, legend, self.is_wide(), self.report).tiled(tiling)
        })
    }

    fn read_case(&mut self, case: &Case, scope: &Scope) -> DecodedGrid {
        let (text, legend, tiling) = (self.text, &scope.legend, scope.tiling());
        let own = grid::read_own_notation(text, case.lines, tiling, legend, self.report);
        own.unwrap_or_else(|| grid::read_case(text, case, legend, self.is_wide(), self.report).tiled(tiling))
    }

    /// If the legend has stairs, only they join the levels.
    pub(super) fn place_stairs(&mut self, board: &mut Board, marks: &[Mark], scope: &Scope, map: &SourceMap) {
        if !scope.legend.has_meaning(&Meaning::Stairs) {
            return;
        }
        let mut stairs = board.geometry.no_cells();
        let cells = || {
            marks
                .iter()
                .filter(|mark| scope.legend.entry(mark.entry).meaning == Meaning::Stairs)
                .map(|mark| mark.cell)
        };
        for cell in cells() {
            stairs.insert(cell);
        }
        board.stairs = Some(stairs);
        let leads_on =
            |cell| board.geometry.upright_steps().any(|step| board.neighbour(cell, step).is_some());
        let idle: Vec<_> = cells().filter(|&cell| !leads_on(cell)).take(8).collect();
        if !idle.is_empty() {
            self.report
                .push(messages::idle_stairs(&map.cell_spans(self.text, &idle), board.geometry.has_levels()));
        }
    }
}
