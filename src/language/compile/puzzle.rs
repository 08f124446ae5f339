//! Puts one puzzle together from its gathered statements.

use std::sync::Arc;

use indexmap::IndexSet;

use super::scope::{Body, Scope};
use super::{Claim, Compiled, Context, SourceMap, messages};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::grid::{self, Cells, DecodedGrid, Drawing, Mark};
use crate::language::import::notation::sokoban;
use crate::language::import::{Shape, Spacing, terrain, trail};
use crate::language::legend::{Definition, EntrySubject, Meaning};
use crate::model::board::{Board, Tiling};
use crate::model::problem::{Problem, Terrain};
use crate::model::puzzle::{Holds, Puzzle, Symbols};
use crate::model::rules::{Repertoire, Role};
use crate::model::walk::Walk;

impl Context<'_> {
    pub(super) fn puzzle(&mut self, name: Option<Span>, span: Span, mut scope: Scope) -> Compiled {
        self.report.allow(&scope.allowed);
        self.report.turn_to(scope.anchor);
        scope.legend.overlay(self.extra_legend);
        let figures = scope.looks.figures.iter().map(|figure| &figure.1);
        let names: Vec<_> =
            figures.chain([&scope.looks.art]).flat_map(|art| art.legend_names.iter().copied()).collect();
        self.check_legend_names(&names, &scope);
        self.settle_layout(&mut scope);
        self.make_blanks_outside(&mut scope);
        match (scope.walking.supplied_log, &scope.grid, scope.walking.log) {
            (Some(_), None, Some(_)) => self.report.push(messages::walk_flag_without_grid()),
            (Some(log), Some(_), _) => scope.walking.log = Some(log),
            _ => {}
        }
        let mut map = SourceMap::new(name, span, scope.anchor, scope.legend.clone());

        (map.declarations.layout, map.declarations.numbers) =
            (scope.layout.clone(), self.layout_numbers(&scope));
        map.tiling = scope.tiling();
        let problem = scope.grid.as_ref().and_then(|body| self.grid_maze(body, &scope, &mut map));
        let repertoire =
            if scope.grid.is_some() { self.repertoire(&scope, map.lattice) } else { Repertoire::default() };
        // Without a board, it is not known which moves there are.
        let has_unknown_exits = map.lattice.is_none()
            && (map.tiling == Tiling::Round || matches!(scope.grid, Some(Body::Levels(_))));
        if has_unknown_exits {
            (scope.walking.log, scope.looks.figures) = (None, Vec::new());
            scope.claims.clear();
        }
        let dialect = self.dialect(&scope, &repertoire);
        map.log = scope.walking.log.map(|log| dialect.prepared(self.text, log));
        let writes_log = scope.layout.as_ref().is_some_and(|layout| layout.has(&Holds::Walk));
        map.declarations.log =
            scope.walking.log.filter(|_| writes_log).map(|log| self.text[log.span].to_owned());
        let mut walk = map.log.as_ref().and_then(|log| self.walk(log, &dialect, &repertoire, scope.anchor));
        if let (Some(log), Some(walk)) = (&map.log, &walk)
            && sokoban::is_for_levels(&scope.legend)
        {
            self.doubt_counts(log, walk, &repertoire);
        }
        self.check_claimed_moves(&mut scope, &repertoire);

        let problem = match &scope.grid {
            Some(_) => {
                let problem = self.add_rules(problem, repertoire.clone(), &scope, &mut map);
                problem.inspect(|problem| {
                    self.doubt_idle_terrain(problem, &scope.legend);
                    self.doubt_idle_pieces(problem, &scope.legend);
                })
            }
            None if scope.walking.log.is_some() => {
                self.survey_without_rules(&scope, &mut map);
                self.rebuilt_maze(walk.as_ref(), &scope, &mut map)
            }
            None => {
                if !scope.lost.body {
                    self.report.push(messages::no_maze(
                        scope.anchor,
                        if name.is_some() { "puzzle" } else { "file" },
                    ));
                }
                None
            }
        };
        let drawn = map.geometry.map(|geometry| {
            (
                self.artwork(&scope.looks.art, geometry),
                self.figures(&scope.looks.figures, geometry, &dialect, &repertoire),
            )
        });
        self.check_arrival_claims(&mut scope);

        if self.options.overrides_source() {
            let judges_caller = |claim: &Claim| claim.is_about_walk() && scope.walking.supplied_log.is_some();
            scope.claims.retain(|claim| !self.source.covers(claim.statement) || judges_caller(claim));
        }
        if self.options.start.is_some() && scope.walking.log.is_some_and(|log| self.source.covers(log.span)) {
            walk = None;
        }
        let puzzle = problem.filter(|_| scope.trusted).zip(drawn).map(|(mut problem, (artwork, figures))| {
            problem.order = scope.order;
            problem.board.geometry.origin = self.options.origin.or(scope.origin).unwrap_or(0);
            let name = name.map(|name| self.text[name].to_owned());
            let walk = walk.map(Arc::new);
            let claims = scope.claims.iter().map(|claim| claim.written(self.text)).collect();
            Puzzle {
                name,
                title: scope.looks.title,
                caption: (!scope.looks.captions.is_empty()).then(|| scope.looks.captions.join(" ")),
                problem,
                walk,
                rebuilt: scope.grid.is_none(),
                claims,
                declarations: std::mem::take(&mut map.declarations),
                artwork,
                figures,
                survey: map.survey.take(),
                symbols: std::mem::take(&mut map.symbols),
            }
        });
        Compiled {
            puzzle: puzzle.map(Box::new),
            claims: scope.claims,
            claims_incomplete: scope.lost.claim,
            is_understood: !scope.lost.unknown_statement,
            allowed: scope.allowed,
            map,
        }
    }

    /// Checks what can be of a file that is meant for other files' grids.
    pub(super) fn check_without_grid(&mut self, scope: &Scope) {
        let mut scope = scope.clone();
        self.report.allow(&scope.allowed);
        scope.legend.overlay(self.extra_legend);
        let mut map = SourceMap::new(None, self.source, scope.anchor, scope.legend.clone());
        map.declarations.numbers =
            scope.layout.iter().flat_map(|layout| layout.names()).map(|_| Some(0)).collect();
        let repertoire = self.repertoire(&scope, None);
        self.check_claimed_moves(&mut scope, &repertoire);
        self.dialect(&scope, &repertoire);
        self.add_rules(None, repertoire, &scope, &mut map);
    }

    fn grid_maze(&mut self, body: &Body, scope: &Scope, map: &mut SourceMap) -> Option<Problem> {
        let DecodedGrid { drawing, cells } = self.read_board(body, scope);
        map.drawing = drawing;
        let Cells { mut geometry, floor, undrawn, marks, used_entries, sound } = cells?;
        geometry.origin = scope.origin();
        map.lattice = Some(geometry);
        // After a faulty `origin`, the source's coordinates cannot be checked.
        map.geometry = Some(geometry).filter(|_| scope.trusted);
        let used = || used_entries.iter().map(|&index| scope.legend.entry(index));
        self.used_entries.extend(used().filter_map(|entry| entry.span));
        let floors =
            used().filter(|entry| entry.meaning == Meaning::Floor && entry.subject == EntrySubject::Symbols);
        map.floor_symbol =
            floors.map(|entry| *entry.symbols.start()).find(|&symbol| scope.legend.is_plain_floor(symbol));

        let mut board = Board::new(geometry, floor);
        let has_ones = used().any(|entry| entry.is_default() && entry.symbols.contains(&'1'));
        map.may_have_floor_of_ones = has_ones && !has_outer_wall(&board);
        let sound = sound && scope.trusted;
        let has_outside = used().any(|entry| entry.meaning == Meaning::Outside)
            || scope.legend.meaning(' ') == Some(&Meaning::Outside);
        let drawing = Some(&map.drawing).filter(|drawing| sound && !drawing.levels.is_empty());
        let written = drawing
            .filter(|_| has_outside)
            .map(|drawing| grid::outside_places(self.text, drawing, geometry, &scope.legend));
        if let Some(outside) = written
            .into_iter()
            .chain(undrawn)
            .reduce(|one, other| one.complement().and(&other.complement()).complement())
        {
            board.set_outside(&outside);
        }
        if sound {
            self.place_stairs(&mut board, &marks, scope, map);
        }
        let mut problem = Problem::new(board);
        let has_needs = scope.claims.iter().any(|claim| matches!(claim.kind, super::ClaimKind::Needs(_)));
        let needs_terrain =
            has_needs || scope.rule_lines().next().is_some() || used().any(|entry| entry.is_terrain());
        if let Some(rows) = drawing.filter(|_| needs_terrain) {
            problem.rules.terrain = Some(terrain::read(self.text, rows, geometry, &scope.legend).into());
            // A blank that an editor has trimmed uses its entry too.
            let has_blanks = problem
                .rules
                .terrain
                .iter()
                .flat_map(|terrain| terrain.drawn_kinds())
                .any(|kind| kind.symbol == " ");
            let blank =
                scope.legend.index_of(' ').filter(|_| has_blanks).map(|entry| scope.legend.entry(entry));
            let entries = used().chain(scope.legend.numbers()).chain(blank);
            map.declarations.legend =
                entries.filter_map(Definition::written).collect::<IndexSet<_>>().into_iter().collect();
        } else if needs_terrain && map.drawing.levels.is_empty() && sound {
            problem.rules.terrain = Some(Terrain::of_walls(&problem.board).into());
        } else if let Some(rows) = drawing {
            let has_queries = scope.queries().next().is_some() || !self.shared_figures.queries().is_empty();
            let plain = plain_symbols(rows, used(), &marks).filter(|_| !has_queries);
            let by_cell = || Symbols::ByCell(terrain::read(self.text, rows, geometry, &scope.legend).into());
            // No picture of a larger grid has room for its symbols.
            map.symbols = match plain {
                None if has_queries || geometry.cell_count() <= limits::SYMBOL_CELLS => by_cell(),
                plain => plain.unwrap_or_default(),
            };
        }
        map.first_shape = used().find(|entry| entry.is_shape).map(|entry| entry.span.unwrap_or(scope.anchor));
        if scope.play().is_some() || used().any(|entry| entry.meaning.role() == Role::Bridge) {
            let first = |role| {
                let mark = marks.iter().find(|mark| scope.legend.entry(mark.entry).meaning.role() == role)?;
                Some((role, map.cell_span_or_anchor(self.text, mark.cell)))
            };
            let roles = [Role::Start, Role::Key, Role::Door, Role::Portal, Role::OneWay, Role::Bridge];
            map.first_marks = roles.into_iter().filter_map(first).collect();
        }
        let specials = self.specials(&mut problem, &marks, scope, map, sound);
        let endpoints = self.endpoints(&mut problem, &marks, scope, map, sound);
        if specials {
            self.doubt_idle_arrows(&problem, &used().collect::<Vec<_>>());
        }
        // A format with its own symbols leaves no doubt about them.
        if sound && matches!(body, Body::Grid(_)) && geometry.tiling() == Tiling::Square {
            self.doubt_doubled_columns(&problem, map);
            self.doubt_first_row(&problem, map);
        }
        if sound && matches!(body, Body::Grid(_) | Body::Case(_)) {
            self.doubt_mixed_symbols(&used().collect::<Vec<_>>(), map);
        }
        (sound && specials && endpoints).then_some(problem)
    }

    fn rebuilt_maze(&mut self, walk: Option<&Walk>, scope: &Scope, map: &mut SourceMap) -> Option<Problem> {
        if scope.lost.body && !scope.trusted {
            return None;
        }
        self.report.extend(scope.needs_grid.iter().map(|&head| messages::needs_grid(self.text, head)));
        let other_board = scope.board.filter(|board| !board.0.has_straight_lines()).map(|board| board.1);
        if let Some(statement) = other_board.or(scope.wrap.map(|wrap| wrap.1)) {
            self.report.push(messages::needs_grid(self.text, statement));
            return None;
        }
        let (log, shape) = (
            map.log.as_ref()?,
            Shape { is_hex: scope.tiling() == Tiling::Hex, is_thin: scope.walking.has_thin_rebuild },
        );
        let mut problem = trail(self.text, walk?, log, shape, &mut self.walk_room, self.report)?;
        self.doubt_moves_or_turns(log);
        problem.board.geometry.origin = scope.origin();
        map.geometry = Some(problem.board.geometry).filter(|_| scope.trusted);
        self.override_endpoints(&mut problem).then_some(problem)
    }

    /// A claim about the walk needs one to replay, and a grid to replay it on.
    fn check_arrival_claims(&mut self, scope: &mut Scope) {
        if scope.grid.is_none() || scope.walking.log.is_none() {
            let arrivals = scope.claims.extract_if(.., |claim| claim.is_about_walk());
            // A supplement serves with a walk and without.
            let arrivals = arrivals.filter(|claim| self.source.covers(claim.statement));
            let faults: Vec<_> = arrivals
                .map(|claim| messages::nothing_to_replay(claim.statement, &claim.spelled(self.text)))
                .collect();
            if !scope.lost.body {
                self.report.extend(faults);
            }
        }
    }
}

/// Returns `None` if walls or plain floor are written in several ways.
fn plain_symbols<'d>(
    rows: &Drawing,
    used: impl Iterator<Item = &'d Definition>,
    marks: &[Mark],
) -> Option<Symbols> {
    let (mut wall, mut floor) = (None, None);
    for entry in used {
        let symbol = Some(*entry.symbols.start()).filter(|_| entry.subject == EntrySubject::Symbols)?;
        let earlier = match entry.meaning {
            Meaning::Wall => wall.replace(symbol),
            Meaning::Floor => floor.replace(symbol),
            _ => continue,
        };
        (earlier.is_none() && symbol == *entry.symbols.end()).then_some(())?;
    }
    let has_no_blanks =
        rows.levels.iter().all(|level| matches!(level.spacing, Spacing::Packed | Spacing::Separated));
    let others = marks.iter().map(|mark| (mark.cell, mark.symbol)).collect();
    (has_no_blanks || floor.is_none()).then(|| Symbols::Plain {
        wall: wall.unwrap_or(' '),
        floor: floor.unwrap_or(' '),
        others,
    })
}

/// Whether the outer ring is wall but for a few openings, which shows which symbol is the wall.
fn has_outer_wall(board: &Board) -> bool {
    let (rows, cols) = (board.geometry.rows, board.geometry.cols);
    let ring = rows * cols - rows.saturating_sub(2) * cols.saturating_sub(2);
    let most_openings = (ring / 10).max(3).min((ring - 1) / 4);
    rows.min(cols) > 2 && board.gaps(most_openings + 1).len() <= most_openings
}
