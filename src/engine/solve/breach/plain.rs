//! The fewest walls where only walls matter. An editor asks for them on every keystroke and the
//! generator for its largest mazes, so this search keeps one byte a cell.

use std::collections::VecDeque;

use super::OuterWall;
use crate::engine::budget::Budget;
use crate::engine::solve::kernel::PATIENCE;
use crate::model::board::{Board, Cell, Geometry, Step, Wall};
use crate::model::problem::Problem;

// A place's byte is one of these, plus the index of the step that led there.
const UNSEEN: u8 = 0;
/// Behind one more wall, unless a free way turns up.
const OFFERED: u8 = 4;
const REACHED: u8 = 8;

pub fn fewest_walls(problem: &Problem, outer_wall: OuterWall, budget: &Budget) -> Option<Vec<Wall>> {
    let (Problem { board, start, .. }, geometry) = (problem, problem.board.geometry);
    let cells = geometry.tiled_length();
    budget.allows(cells as u64).ok()?;
    let mut ways = vec![UNSEEN; cells];
    ways[geometry.tiled_index(*start)] = REACHED;
    let (mut current, mut costlier) = (VecDeque::from([pack(*start)]), Vec::new());
    for expanded in 1_usize.. {
        if current.is_empty() {
            current.extend(costlier.drain(..).filter(|&place| {
                let way = &mut ways[geometry.tiled_index(unpack(place))];
                std::mem::replace(way, *way % 4 + REACHED) < REACHED
            }));
        }
        let from = unpack(current.pop_front()?);
        if problem.is_goal(from) {
            return Some(walls_behind(from, problem, &ways));
        }
        if expanded % PATIENCE == 0 {
            budget
                .allows((cells + size_of::<Packed>() * (current.capacity() + costlier.capacity())) as u64)
                .ok()?;
        }
        for step in problem.order {
            let Some(to) = geometry.neighbour(from, step) else { continue };
            let way = &mut ways[geometry.tiled_index(to)];
            if *way >= REACHED {
                continue;
            }
            let Some(wall) = wall_between(board, from, step, to) else {
                *way = REACHED + step.index() as u8;
                current.push_back(pack(to));
                continue;
            };
            let leads_to_floor = wall.block().map_or(board.is_floor(to), |block| !board.is_outside(block));
            if *way == UNSEEN && leads_to_floor && !(outer_wall == OuterWall::Spared && board.is_outer(wall))
            {
                *way = OFFERED + step.index() as u8;
                costlier.push(pack(to));
            }
        }
    }
    None
}

fn walls_behind(mut place: Cell, problem: &Problem, ways: &[u8]) -> Vec<Wall> {
    let mut walls = Vec::new();
    while place != problem.start {
        let step = Step::numbered(ways[problem.board.geometry.tiled_index(place)] - REACHED);
        let from = Geometry::beside(place, step.reversed());
        walls.extend(wall_between(&problem.board, from, step, place));
        place = from;
    }
    walls
}

#[inline]
fn wall_between(board: &Board, from: Cell, step: Step, to: Cell) -> Option<Wall> {
    board.wall_on_side(from, step).or_else(|| (!board.is_floor(to)).then_some(Wall::Block(to)))
}

type Packed = [u32; 2];

fn pack(cell: Cell) -> Packed {
    [cell.row as u32, cell.col as u32]
}

fn unpack([row, col]: Packed) -> Cell {
    Cell::new(row as usize, col as usize)
}
