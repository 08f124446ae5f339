//! The same walls as [`Tiers`](crate::solve::frontier::Tiers) finds, where only walls matter.
//! An editor asks for them on every keystroke. Seeded mazes depend on which they are, as `Tiers` says.

use std::collections::VecDeque;

use crate::board::{Cell, Step};
use crate::budget::Budget;
use crate::problem::Problem;
use crate::solve::search::PATIENCE;

// A place's byte is one of these, plus the index of the step that led there.
const UNSEEN: u8 = 0;
/// Behind one more wall, unless a free way turns up.
const OFFERED: u8 = 4;
const REACHED: u8 = 8;

pub fn fewest_walls(grid: &Problem, spare_ring: bool, budget: &Budget) -> Option<Vec<Cell>> {
    let Problem { floor, geometry, start, .. } = grid;
    let cells = floor.tiles().len() * 64;
    budget.allows(cells as u64).ok()?;
    let mut ways = vec![UNSEEN; cells];
    ways[floor.index(*start)] = REACHED;
    let (mut current, mut costlier) = (VecDeque::from([pack(*start)]), Vec::new());
    for expanded in 1_usize.. {
        if current.is_empty() {
            current.extend(costlier.drain(..).filter(|&place| {
                let way = &mut ways[floor.index(unpack(place))];
                std::mem::replace(way, *way % 4 + REACHED) < REACHED
            }));
        }
        let from = unpack(current.pop_front()?);
        if grid.is_goal(from) {
            return Some(walls_behind(from, grid, &ways));
        }
        if expanded % PATIENCE == 0 {
            budget
                .allows((cells + size_of::<Packed>() * (current.capacity() + costlier.capacity())) as u64)
                .ok()?;
        }
        for step in grid.order {
            let (crossed, to) = (from.beside(step), geometry.neighbour(from, step));
            if !floor.in_bounds(to) || crossed != to && !floor.contains(to) {
                continue;
            }
            let way = &mut ways[floor.index(to)];
            if *way >= REACHED {
                continue;
            }
            if floor.contains(crossed) {
                *way = REACHED + step.index() as u8;
                current.push_back(pack(to));
            } else if *way == UNSEEN
                && !grid.is_outside(crossed)
                && !(spare_ring && geometry.is_on_ring(crossed))
            {
                *way = OFFERED + step.index() as u8;
                costlier.push(pack(to));
            }
        }
    }
    None
}

fn walls_behind(mut place: Cell, grid: &Problem, ways: &[u8]) -> Vec<Cell> {
    let mut walls = Vec::new();
    while place != grid.start {
        let step = Step::numbered(ways[grid.floor.index(place)] - REACHED);
        place = grid.geometry.neighbour(place, step.reversed());
        walls.extend(Some(place.beside(step)).filter(|&crossed| !grid.floor.contains(crossed)));
    }
    walls
}

type Packed = [u32; 2];

fn pack(cell: Cell) -> Packed {
    [cell.row as u32, cell.col as u32]
}

fn unpack([row, col]: Packed) -> Cell {
    Cell::new(row as usize, col as usize)
}
