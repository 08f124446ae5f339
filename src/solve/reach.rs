//! Where one can get at all, however long it takes.

use super::tiles::flood_within;
use crate::maze::{Bitmap, Cell, Grid, Keys};
use crate::space::{Obstacle, moves_in_order, pick_up, required_keys, try_move};

/// It may be too generous, since it lets a walker use keys from beyond a one-way cell.
/// What it leaves out is certainly out of reach.
pub struct Reach {
    pub cells: Bitmap,
    pub keys: Keys,
    /// The doors met that stayed shut, with their locks, in reading order.
    pub shut_doors: Vec<(Cell, usize)>,
}

impl Reach {
    /// The locks that `unlocked` accepts open without their keys.
    pub fn of(grid: &Grid, unlocked: impl Fn(usize) -> bool) -> Self {
        let mut reach =
            Self { cells: grid.floor.empty_like(), keys: Keys::default(), shut_doors: Vec::new() };
        reach.cells.insert(grid.start);
        if grid.rules.is_plain() {
            flood_within(&mut reach.cells, &grid.floor);
            return reach;
        }
        let moves = moves_in_order(grid);
        let mut stack = vec![grid.start];
        // The cells that are worth leaving again once a key is found.
        let mut waiting: Vec<(Cell, Cell, usize)> = Vec::new();
        while let Some(from) = stack.pop() {
            let keys = pick_up(grid, from, reach.keys);
            if std::mem::replace(&mut reach.keys, keys) != keys {
                stack.extend(
                    waiting.extract_if(.., |&mut (_, _, lock)| keys.opens(lock)).map(|(cell, ..)| cell),
                );
            }
            for &step in &moves {
                match try_move(grid, from, step, |lock| keys.opens(lock) || unlocked(lock)) {
                    Ok(to) if !reach.cells.contains(to) => {
                        reach.cells.insert(to);
                        stack.push(to);
                    }
                    Err(Obstacle::Locked { door, lock }) => waiting.push((from, door, lock)),
                    _ => {}
                }
            }
        }
        reach.shut_doors = waiting.into_iter().map(|(_, door, lock)| (door, lock)).collect();
        reach.shut_doors.sort();
        reach.shut_doors.dedup();
        reach
    }

    /// Whether it holds all that a route needs.
    pub fn suffices(&self, grid: &Grid) -> bool {
        self.keys.union(required_keys(grid)) == self.keys
            && (grid.goals.is_empty() || grid.goals.iter().any(|&goal| self.cells.contains(goal)))
    }
}
