//! Decides where a route starts and where it may end.

use super::scope::{Body, Scope};
use super::{Context, SourceMap, messages};
use crate::base::span::Span;
use crate::language::compile::messages::LocatedCell;
use crate::language::import::grid::Mark;
use crate::language::import::messages::{End, off_grid};
use crate::language::legend::Meaning;
use crate::language::syntax::{Kind, Point, Statement};
use crate::model::board::{Board, Cell, Geometry, Position};
use crate::model::problem::{GoalRegion, Problem, Starts};

/// A faulty endpoint, which has been reported.
struct FaultyEndpoint;

impl Context<'_> {
    /// What a block says of the ends as a whole, which holds wherever in the block it stands.
    pub(super) fn prepare_ends(&mut self, scope: &mut Scope, statements: &[Statement]) {
        let says = |word: &Span, wanted| self.text[*word].eq_ignore_ascii_case(wanted);
        scope.ends.has_several_starts |=
            statements.iter().any(|it| matches!(&it.kind, Kind::Starts(word) if says(word, "several")));
        let goals = statements
            .iter()
            .filter(|it| matches!(it.kind, Kind::Goal(_) | Kind::GoalKeys | Kind::GoalRegion(_)));
        let (nones, others): (Vec<_>, Vec<_>) =
            goals.partition(|it| matches!(&it.kind, Kind::GoalRegion(word) if says(word, "none")));
        // Against what the block has been given from outside, its own statement wins.
        match (nones.first(), others.first()) {
            (Some(none), Some(goal)) => {
                self.report.push(messages::goal_beside_none(none.span, goal.span));
                scope.trusted = false;
            }
            (Some(_), None) => {
                (scope.ends.goals, scope.ends.goal_keys, scope.ends.goal_region) = (Vec::new(), None, None);
            }
            (None, Some(_)) => _ = scope.ends.goal_region.take_if(|region| *region == GoalRegion::None),
            (None, None) => {}
        }
    }

    /// Adds the starts of a region to those that are given. Returns the first of all.
    fn place_starts(
        &mut self,
        problem: &mut Problem,
        given: &[Cell],
        scope: &Scope,
    ) -> Result<Option<Cell>, FaultyEndpoint> {
        let region = scope.ends.start_region.filter(|_| self.options.start.is_none());
        if region.is_none() && given.len() < 2 {
            return Ok(given.first().copied());
        }
        let is = |wanted| region.is_some_and(|region| region.0 == wanted);
        let mut cells =
            if is(GoalRegion::Anywhere) { problem.board.floor() } else { problem.board.geometry.no_cells() };
        for bridge in problem.rules.specials().iter().filter(|it| !problem.can_be_end(it.cell)) {
            cells.remove(bridge.cell);
        }
        let gaps = if is(GoalRegion::Edge) { problem.gaps(usize::MAX) } else { Vec::new() };
        for &cell in gaps.iter().chain(given) {
            cells.insert(cell);
        }
        let first = problem.board.geometry.cells().find(|&cell| cells.contains(cell));
        if let (None, Some((_, statement))) = (first, region) {
            self.report.push(messages::no_start_in_region(statement));
            return Err(FaultyEndpoint);
        }
        problem.starts = Starts::Several(cells, region.map(|region| region.0));
        Ok(first)
    }

    /// Sets the maze's endpoints, and returns whether they are sound.
    ///
    /// Unless the grid is `sound`, only faults that cannot follow from its own are looked for.
    pub(super) fn endpoints(
        &mut self,
        problem: &mut Problem,
        marks: &[Mark],
        scope: &Scope,
        map: &mut SourceMap,
        sound: bool,
    ) -> bool {
        self.choose_endpoints(problem, marks, scope, map, sound) && self.keep_off_bridges(problem, scope, map)
    }

    fn keep_off_bridges(&mut self, problem: &Problem, scope: &Scope, map: &SourceMap) -> bool {
        let geometry = problem.board.geometry;
        let mut faults = Vec::new();
        for cell in problem.rules.specials().iter().map(|it| it.cell).filter(|&it| !problem.can_be_end(it)) {
            let ends = [
                (End::Start, problem.is_own_start(cell), &scope.ends.starts),
                (End::Goal, problem.is_goal(cell), &scope.ends.goals),
            ];
            for (end, _, points) in ends.into_iter().filter(|it| it.1) {
                let stated =
                    points.iter().find(|it| geometry.cell(it.position()) == Some(cell)).map(|it| it.span);
                let bridge = map.cell_span_or_anchor(self.text, cell);
                faults.push(messages::end_on_bridge(end, geometry.position(cell), stated, bridge));
            }
        }
        let is_sound = faults.is_empty();
        self.report.extend(faults);
        is_sound
    }

    fn choose_endpoints(
        &mut self,
        problem: &mut Problem,
        marks: &[Mark],
        scope: &Scope,
        map: &mut SourceMap,
        sound: bool,
    ) -> bool {
        let starts = self.given(End::Start, problem, marks, scope, map, sound);
        let goals = self.given(End::Goal, problem, marks, scope, map, sound);
        let (Ok(starts), Ok(mut goals), true) = (starts, goals, sound) else { return false };
        problem.goal_region = scope.ends.goal_region.filter(|_| self.options.goals.is_empty());
        if problem.goal_region == Some(GoalRegion::Edge) {
            goals.extend(problem.gaps(usize::MAX));
            goals.sort();
            goals.dedup();
        }

        if let Some(play) = scope.play() {
            self.report.extend(self.options.start.map(|_| messages::start_flag_beside_play(play.head)));
            let first_floor = problem.board.floor().iter().next();
            (problem.start, problem.starts) = (first_floor.unwrap_or(problem.start), Starts::Unstated);
            problem.goals = goals;
            return self.options.start.is_none();
        }
        let Ok(start) = self.place_starts(problem, &starts, scope) else { return false };
        if problem.has_no_goal() {
            (problem.start, problem.goals) = (start.unwrap_or(problem.board.usual_ends()[0]), Vec::new());
            if start.is_none() {
                problem.starts = Starts::Unstated;
            }
            return true;
        }
        let needs_goal = goals.is_empty() && scope.ends.goal_keys.is_none() && problem.goal_region.is_none();
        let gaps = if start.is_none() || needs_goal {
            problem.gaps(goals.len() + starts.len().max(1) + 2)
        } else {
            Vec::new()
        };
        let geometry = problem.board.geometry;
        let is_solid_stack = geometry.has_levels() && !geometry.has_thin_walls();
        let (mut guesses, [first, last]) = (Vec::new(), problem.board.usual_ends());
        (problem.start, problem.goals) = match (start, needs_goal) {
            (Some(start), false) => (start, goals),
            (None, true)
                if gaps.len() == 2 && !is_solid_stack && !matches!(scope.grid, Some(Body::PojCase(_))) =>
            {
                map.endpoints_are_gaps = gaps != [first, last];
                let (down, across) = (gaps[0].row.abs_diff(gaps[1].row), gaps[0].col.abs_diff(gaps[1].col));
                let touch = geometry.is_grid() && !geometry.has_thin_walls() && down.max(across) == 1;
                if touch && map.endpoints_are_gaps {
                    let locate = |cell| LocatedCell {
                        position: geometry.position(cell),
                        span: map.cell_span(self.text, cell),
                    };
                    self.report.push(messages::touching_gaps([locate(gaps[0]), locate(gaps[1])], map.anchor));
                }
                (gaps[0], vec![gaps[1]])
            }
            (None, true) => {
                if geometry.has_thin_walls() && gaps.len() < 2 {
                    let [start, goal] = [first, last];
                    let span = map.cell_span_or_anchor(self.text, goal);
                    self.report.push(messages::unmarked_rooms(
                        span,
                        geometry.position(start),
                        geometry.position(goal),
                    ));
                }
                guesses = vec![(End::Start, first, None), (End::Goal, last, None)];
                (first, vec![last])
            }
            (Some(start), true) => {
                let (goal, is_gap) = other_end(
                    &gaps,
                    if problem.has_several_starts() && scope.ends.start_region.is_some() {
                        &gaps
                    } else {
                        &starts
                    },
                    last,
                );
                guesses.push((End::Goal, goal, Some(is_gap)));
                (start, vec![goal])
            }
            (None, false) => {
                let (start, is_gap) = other_end(&gaps, &goals, first);
                guesses.push((End::Start, start, Some(is_gap)));
                (start, goals)
            }
        };

        let walled = guesses.iter().find(|guess| !problem.board.is_floor(guess.1));
        if let Some(&(_, wall, _)) = walled.filter(|_| self.options.allow_no_ends) {
            for &(end, ..) in &guesses {
                match end {
                    End::Start => problem.start = wall,
                    End::Goal => problem.goals = vec![wall],
                }
            }
            return true;
        }
        for (end, cell, is_gap) in guesses {
            let (span, position) = (map.cell_span_or_anchor(self.text, cell), geometry.position(cell));
            if !problem.board.is_floor(cell) {
                // One message is enough: whoever marks this end will mark the other too.
                self.report.push(map.with_swap_advised(messages::default_in_wall(span, end, position)));
                return false;
            }
            if let Some(is_gap) = is_gap {
                map.endpoints_are_gaps = is_gap;
                self.report.push(messages::guessed_endpoint(span, end, position, is_gap));
            }
        }
        true
    }

    /// The cells that the caller, the statements or the marks give for one end, in reading order.
    fn given(
        &mut self,
        end: End,
        problem: &Problem,
        marks: &[Mark],
        scope: &Scope,
        map: &SourceMap,
        sound: bool,
    ) -> Result<Vec<Cell>, FaultyEndpoint> {
        let (meaning, points) = match end {
            End::Start => (Meaning::Start, scope.ends.starts.as_slice()),
            End::Goal => (Meaning::Goal, scope.ends.goals.as_slice()),
        };
        let overrides = self.overrides(end, problem)?;
        if !overrides.is_empty() {
            return Ok(overrides);
        }
        let entry = |mark: &Mark| scope.legend.entry(mark.entry);
        let marks: Vec<_> = marks.iter().filter(|mark| entry(mark).meaning == meaning).collect();
        let points = if marks.iter().any(|mark| entry(mark).from_caller) { &[] } else { points };
        let mut cells: Vec<_> = marks.iter().map(|mark| mark.cell).collect();
        let are_several = end == End::Start && scope.ends.has_several_starts;
        if scope.trusted && end == End::Start && cells.len() > 1 && !are_several {
            let spans = map.cell_spans(self.text, &cells[..cells.len().min(8)]);
            self.report.push(messages::second_start(&spans));
            return Err(FaultyEndpoint);
        }
        // Some judges mark an end as well as giving its numbers.
        let repeats_mark = |point: &&Point| {
            let cell = problem.board.geometry.cell(point.position());
            matches!(scope.grid, Some(Body::Case(_))) && cell.is_some_and(|cell| cells == [cell])
        };
        if let (true, Some(&mark), Some(point)) =
            (scope.trusted && !are_several, cells.first(), points.iter().find(|it| !repeats_mark(it)))
        {
            self.report.push(messages::marked_and_stated(point.span, map.cell_span(self.text, mark), end));
            return Err(FaultyEndpoint);
        }
        if sound {
            let stated: Vec<_> =
                points.iter().map(|&point| self.floor_at(point, end, problem, scope, map)).collect();
            cells.extend(stated.into_iter().collect::<Option<Vec<_>>>().ok_or(FaultyEndpoint)?);
        }
        cells.sort();
        cells.dedup();
        Ok(cells)
    }

    /// Applies the caller's endpoints to a maze that already has its own.
    pub(super) fn override_endpoints(&mut self, problem: &mut Problem) -> bool {
        let (Ok(starts), Ok(goals)) =
            (self.overrides(End::Start, problem), self.overrides(End::Goal, problem))
        else {
            return false;
        };
        problem.start = starts.first().copied().unwrap_or(problem.start);
        if !goals.is_empty() {
            problem.goals = goals;
        }
        true
    }

    fn overrides(&mut self, end: End, problem: &Problem) -> Result<Vec<Cell>, FaultyEndpoint> {
        let positions = if end == End::Start { self.options.start.as_slice() } else { &self.options.goals };
        let geometry =
            problem.board.geometry.with_origin(self.options.origin.unwrap_or(problem.board.geometry.origin));
        let mut cells = Vec::new();
        for &position in positions {
            let Some(cell) = geometry.cell(position).filter(|&cell| problem.board.is_floor(cell)) else {
                let mut fault = messages::invalid_endpoint_flag(end, position, geometry);
                let passed = self.options.start.iter().chain(&self.options.goals).copied();
                if geometry.origin == 0 && fit_origin_one(passed, &problem.board) {
                    fault = messages::if_counted_from_one(fault, true);
                }
                self.report.push(fault);
                return Err(FaultyEndpoint);
            };
            cells.push(cell);
        }
        cells.sort();
        cells.dedup();
        Ok(cells)
    }

    fn floor_at(
        &mut self,
        point: Point,
        end: End,
        problem: &Problem,
        scope: &Scope,
        map: &SourceMap,
    ) -> Option<Cell> {
        let cell = self.cell_at(point, problem.board.geometry)?;
        if problem.board.is_floor(cell) {
            return Some(cell);
        }
        let stated = scope.ends.starts.iter().chain(&scope.ends.goals).map(Point::position);
        if scope.origin.is_none() && fit_origin_one(stated, &problem.board) {
            let is_case = matches!(scope.grid, Some(Body::Case(_)));
            let fault = messages::endpoint_in_wall(point.span, map.cell_span(self.text, cell), end, None);
            self.report.push(messages::if_counted_from_one(fault, is_case));
            return None;
        }
        let swapped = Position { row: point.col.value, col: point.row.value, ..point.position() };
        let swapped = problem
            .board
            .geometry
            .cell(swapped)
            .filter(|&cell| problem.board.is_floor(cell))
            .map(|_| swapped);
        self.report.push(map.with_swap_advised(messages::endpoint_in_wall(
            point.span,
            map.cell_span(self.text, cell),
            end,
            swapped,
        )));
        None
    }

    /// The cell that a statement's coordinates name.
    pub(super) fn cell_at(&mut self, point: Point, geometry: Geometry) -> Option<Cell> {
        let position = point.position();
        let cell = geometry.cell(position);
        if cell.is_none() {
            self.report.push(off_grid(self.text, point.span, position, geometry));
        }
        cell
    }
}

/// Whether all these cells would be floor if rows and columns counted from 1.
fn fit_origin_one(mut positions: impl Iterator<Item = Position>, board: &Board) -> bool {
    let geometry = board.geometry.with_origin(1);
    positions.all(|position| geometry.cell(position).is_some_and(|cell| board.is_floor(cell)))
}

/// The only gap that the given end does not take, or else the corner; and whether it is that gap.
fn other_end(gaps: &[Cell], given: &[Cell], corner: Cell) -> (Cell, bool) {
    let mut others = gaps.iter().filter(|gap| given.binary_search(gap).is_err());
    match (others.next(), others.next()) {
        (Some(&gap), None) => (gap, true),
        _ => (corner, false),
    }
}
