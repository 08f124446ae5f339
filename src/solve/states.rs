//! The plain breadth-first search over states: a cell and the keys held.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Route, TooManyStates};
use crate::limits;
use crate::maze::{Cell, Grid, Keys, Step};
use crate::space::{is_finished, moves_in_order, pick_up, required_keys, try_move};

/// The side of the squares of cells that share one entry of the table of states.
const PAGE: usize = 4;
const UNSEEN: u32 = u32::MAX;

/// The state that a move came from, and that move.
type Arrival = (u32, Step);
/// The keys held, and the row and column of a square of cells.
type PageName = (Keys, u32, u32);

fn page_name(cell: Cell, keys: Keys) -> PageName {
    (keys, (cell.row / PAGE) as u32, (cell.col / PAGE) as u32)
}

#[derive(Clone, Copy)]
struct State {
    row: u32,
    col: u32,
    keys: Keys,
    page: u32,
    /// The first way here in the order of moves.
    first: Arrival,
    /// Another way that is as short.
    second: Option<Arrival>,
}

impl State {
    fn cell(&self) -> Cell {
        Cell::new(self.row as usize, self.col as usize)
    }
}

pub struct Search<'a> {
    grid: &'a Grid,
    moves: Vec<Step>,
    /// In the order they were reached, so this is also the queue.
    states: Vec<State>,
    /// Pages are made as they are reached, so memory follows the states and not the sets of keys.
    pages: FxHashMap<PageName, u32>,
    slots: Vec<[u32; PAGE * PAGE]>,
    level: Range<usize>,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let mut search = Self {
            grid,
            moves: moves_in_order(grid),
            states: Vec::new(),
            pages: FxHashMap::default(),
            slots: Vec::new(),
            level: 0..0,
        };
        search.arrive(grid.start, pick_up(grid, grid.start, Keys::default()), (0, Step::Jump), None);
        search.level = 0..1;
        search
    }

    /// The cells of the latest level. There are none once everything in reach is reached.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.states[self.level.clone()].iter().map(State::cell)
    }

    pub fn advance(&mut self) -> Result<(), TooManyStates> {
        for index in self.level.clone() {
            let state = self.states[index];
            let (from, keys) = (state.cell(), state.keys);
            let home = (page_name(from, keys), state.page);
            for choice in 0..self.moves.len() {
                let step = self.moves[choice];
                if let Ok(to) = try_move(self.grid, from, step, |lock| keys.opens(lock)) {
                    self.arrive(to, pick_up(self.grid, to, keys), (index as u32, step), Some(home));
                }
            }
            if self.states.len() > limits::STATES {
                return Err(TooManyStates);
            }
        }
        self.level = self.level.end..self.states.len();
        Ok(())
    }

    /// `home` is the page that the move comes from. Most moves stay in it, and need no lookup.
    fn arrive(&mut self, cell: Cell, keys: Keys, arrival: Arrival, home: Option<(PageName, u32)>) {
        let name = page_name(cell, keys);
        let page = match home {
            Some((home, page)) if home == name => page,
            _ => *self.pages.entry(name).or_insert_with(|| {
                self.slots.push([UNSEEN; PAGE * PAGE]);
                self.slots.len() as u32 - 1
            }),
        };
        let slot = &mut self.slots[page as usize][cell.row % PAGE * PAGE + cell.col % PAGE];
        if *slot == UNSEEN {
            *slot = self.states.len() as u32;
            self.states.push(State {
                row: cell.row as u32,
                col: cell.col as u32,
                keys,
                page,
                first: arrival,
                second: None,
            });
        } else if *slot as usize >= self.level.end {
            self.states[*slot as usize].second.get_or_insert(arrival);
        }
    }

    /// The states from this one back to the start, which is left out.
    fn way_back(&self, index: u32) -> impl Iterator<Item = &State> {
        let indices = std::iter::successors(Some(index), |&index| Some(self.states[index as usize].first.0));
        indices.take_while(|&index| index != 0).map(|index| &self.states[index as usize])
    }

    fn moves_to(&self, index: u32) -> Vec<Step> {
        let mut moves: Vec<_> = self.way_back(index).map(|state| state.first.1).collect();
        moves.reverse();
        moves
    }

    fn route(&self, end: u32, other_end: Option<u32>) -> Route {
        let moves = self.moves_to(end);
        let rival = other_end.map(|other| self.moves_to(other)).or_else(|| {
            let (later, (from, step)) =
                self.way_back(end).enumerate().find_map(|(later, state)| Some((later, state.second?)))?;
            Some([&self.moves_to(from), &[step][..], &moves[moves.len() - later..]].concat())
        });
        Route { moves, end: self.states[end as usize].cell(), rival }
    }
}

/// Moves are tried in order, so each level is sorted by the moves that first reach its states.
pub fn shortest_route(grid: &Grid) -> Result<Option<Route>, TooManyStates> {
    let required = required_keys(grid);
    let mut search = Search::new(grid);
    while !search.level.is_empty() {
        let is_end = |&index: &usize| {
            is_finished(grid, search.states[index].cell(), search.states[index].keys, required)
        };
        let mut ends = search.level.clone().filter(is_end).map(|index| index as u32);
        if let Some(end) = ends.next() {
            return Ok(Some(search.route(end, ends.next())));
        }
        search.advance()?;
    }
    Ok(None)
}
