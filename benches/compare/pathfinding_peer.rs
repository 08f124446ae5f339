//! The `pathfinding` crate as a program: it prints the length of the route from corner to corner.

use std::path::Path;

use pathfinding::prelude::{astar, bfs};

use crate::workloads::Grid;

/// The benchmark runs itself with this as its first argument.
pub const COMMAND: &str = "pathfinding";

pub fn run(algorithm: &str, file: &Path) {
    let text = std::fs::read_to_string(file).unwrap();
    let rows: Vec<_> = text.lines().skip(1).collect();
    let grid = Grid { side: rows.len(), cells: rows.concat().into_bytes() };
    let (side, goal) = (grid.side as u32, grid.cells.len() as u32 - 1);
    let beside = |&at: &u32| grid.floor_beside(at as usize).map(|next| next as u32);
    let cells = if algorithm == "bfs" {
        bfs(&0, beside, |&at| at == goal)
    } else {
        let at_least = |&at: &u32| 2 * (side - 1) - at / side - at % side;
        astar(&0, |at| beside(at).map(|next| (next, 1)), at_least, |&at| at == goal).map(|(cells, _)| cells)
    };
    println!("{}", cells.unwrap().len() - 1);
}
