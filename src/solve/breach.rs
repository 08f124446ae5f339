//! The fewest walls whose removal opens a route.

use std::collections::VecDeque;

use crate::maze::{Cell, Feature, Grid, Keys, Step};
use crate::space::{Obstacle, is_finished, moves_in_order, pick_up, required_keys, try_move};

/// Each set of keys costs a byte a place, and a hint is not worth more sets or bytes than these.
const KEY_SETS: usize = 256;
const BYTES: usize = 1 << 29;

const UNSEEN: u8 = 0;
/// Added to the number of the move by which a place was entered, if a key was picked up there.
const PICKED_UP: u8 = 0x80;

#[derive(Clone, Copy)]
struct Visit {
    row: u32,
    col: u32,
    layer: u8,
    /// 1 plus an index into the moves.
    entry: u8,
}

struct Breaker<'a> {
    grid: &'a Grid,
    moves: Vec<Step>,
    /// For each set of keys, how each place was first entered.
    layers: Vec<(Keys, Vec<u8>)>,
}

/// The walls in reading order. With `keep_ring`, none is on the outer ring.
///
/// A route that fetches a key may pass one wall twice and so count it twice. The walls then still
/// open a route, but may not be the fewest.
pub fn fewest_walls(grid: &Grid, keep_ring: bool) -> Option<Vec<Cell>> {
    let mut breach = Breaker { grid, moves: moves_in_order(grid), layers: Vec::new() };
    let required = required_keys(grid);
    let layer = breach.layer(pick_up(grid, grid.start, Keys::default()))?;
    // Those of `queue` have broken as many walls as each other, and those of `costlier` one more.
    let mut queue = VecDeque::new();
    let mut costlier =
        vec![Visit { row: grid.start.row as u32, col: grid.start.col as u32, layer, entry: 1 }];
    while !costlier.is_empty() {
        queue.extend(costlier.drain(..).filter(|&visit| breach.settle(visit)));
        while let Some(visit) = queue.pop_front() {
            let (from, keys) = (visit.cell(), breach.layers[usize::from(visit.layer)].0);
            if is_finished(grid, from, keys, required) {
                return Some(breach.walls_behind(from, keys));
            }
            for index in 0..breach.moves.len() {
                let step = breach.moves[index];
                let (to, is_free) = match try_move(grid, from, step, |lock| keys.opens(lock)) {
                    Ok(to) => (to, true),
                    Err(Obstacle::Wall(wall)) if breach.can_break(from, step, wall, keep_ring) => {
                        (grid.destination(from, step), false)
                    }
                    Err(_) => continue,
                };
                let held = pick_up(grid, to, keys);
                let (layer, flag) =
                    if held == keys { (visit.layer, 0) } else { (breach.layer(held)?, PICKED_UP) };
                let next =
                    Visit { row: to.row as u32, col: to.col as u32, layer, entry: (index as u8 + 1) | flag };
                if !is_free {
                    costlier.extend((*breach.entry(next) == UNSEEN).then_some(next));
                } else if breach.settle(next) {
                    queue.push_back(next);
                }
            }
        }
    }
    None
}

impl Visit {
    fn cell(self) -> Cell {
        Cell::new(self.row as usize, self.col as usize)
    }
}

impl Breaker<'_> {
    fn layer(&mut self, keys: Keys) -> Option<u8> {
        if let Some(index) = self.layers.iter().position(|layer| layer.0 == keys) {
            return Some(index as u8);
        }
        let places = self.grid.geometry.rows * self.grid.geometry.cols;
        if self.layers.len() == KEY_SETS || (self.layers.len() + 1) * places > BYTES {
            return None;
        }
        self.layers.push((keys, vec![UNSEEN; places]));
        Some((self.layers.len() - 1) as u8)
    }

    fn entry(&mut self, visit: Visit) -> &mut u8 {
        &mut self.layers[usize::from(visit.layer)].1[self.grid.geometry.index(visit.cell())]
    }

    /// Records a visit, and returns whether it was the first.
    fn settle(&mut self, visit: Visit) -> bool {
        let entry = self.entry(visit);
        let is_first = *entry == UNSEEN;
        if is_first {
            *entry = visit.entry;
        }
        is_first
    }

    fn can_break(&self, from: Cell, step: Step, wall: Cell, keep_ring: bool) -> bool {
        let (geometry, to) = (self.grid.geometry, self.grid.destination(from, step));
        // A thin wall leads to a room, which must be there and not be solid itself.
        let leads_somewhere = !geometry.thin || geometry.contains(to) && self.grid.floor.contains(to);
        leads_somewhere && !(keep_ring && geometry.is_on_ring(wall))
    }

    fn walls_behind(&self, mut cell: Cell, mut keys: Keys) -> Vec<Cell> {
        let mut walls = Vec::new();
        while (cell, keys) != (self.grid.start, self.layers[0].0) {
            let Some((_, entries)) = self.layers.iter().find(|layer| layer.0 == keys) else { break };
            let entry = entries[self.grid.geometry.index(cell)];
            if let (Some(Feature::Key { lock }), true) =
                (self.grid.rules.feature(cell), entry & PICKED_UP != 0)
            {
                keys = keys.without(lock);
            }
            let back = self.moves[usize::from(entry & !PICKED_UP) - 1].reversed();
            let crossed = if self.grid.geometry.thin { cell.beside(back) } else { cell };
            walls.extend((!self.grid.floor.contains(crossed)).then_some(crossed));
            cell = self.grid.destination(cell, back);
        }
        walls.sort();
        walls.dedup();
        walls
    }
}
