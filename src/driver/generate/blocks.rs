//! Turns a maze of thin walls into one of blocks.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::carve::{self, rooms, ways};
use super::{Random, plot};
use crate::driver::generate::messages::Unmakeable;
use crate::model::board::{Bitmap, Board, Cell, Geometry, Spot, Wall};
use crate::model::problem::{Problem, Special};

/// On squares, every room, side and post becomes a block. That gives odd sides. For an even one, one line of walls
/// is laid twice, which adds no loop.
pub fn stretch(thin: &Problem, blocks: Geometry, random: &mut Random) -> Problem {
    let rooms = thin.board.geometry;
    let mut doubled = |have: usize, want: usize| {
        if have < want { 2 + 2 * random.random_range(0..((have - 3) / 2).max(1)) } else { want }
    };
    let height = rooms.line_of(rooms.level_rows());
    let (row, col) = (doubled(height, blocks.level_rows()), doubled(thin.board.open.cols(), blocks.cols));
    let source = |block: Spot| {
        let (level, line) = blocks.level_and_row(block.row);
        Spot::new(
            level * (height + 1) + line - usize::from(line > row),
            block.col - usize::from(block.col > col),
        )
    };
    let moved = |room: Cell| {
        let (level, line) = rooms.level_and_row(room.row);
        let [line, across] = [line, room.col].map(|cells| rooms.line_of(cells));
        blocks.on_level(level, line + usize::from(line > row), across + usize::from(across > col))
    };
    let stretched =
        |spots: &Bitmap| Bitmap::from_fn(blocks.rows, blocks.cols, |block| spots.contains(source(block)));
    let stairs = thin.board.stairs.as_ref().map(|stairs| {
        let mut placed = blocks.no_cells();
        for room in stairs.iter() {
            placed.insert(moved(room));
        }
        placed
    });
    let board = Board {
        geometry: blocks,
        open: stretched(&thin.board.open),
        outside: thin.board.outside.as_ref().map(stretched),
        stairs,
    };
    let mut problem =
        Problem { start: moved(thin.start), goals: vec![moved(thin.goals[0])], ..Problem::new(board) };
    let bridges = thin.rules.specials().iter().map(|&it| Special { cell: moved(it.cell), ..it });
    problem.rules.set_specials(bridges.collect(), blocks);
    problem
}

/// On other boards, corridors are dug along the thin maze's passages, and else beside them. A cell is dug only if
/// it touches no other corridor and is not in the outer wall. `loops` is the percentage to dig of the walls that
/// part corridors.
pub fn dig(thin: &Board, plot: &Board, loops: u8, random: &mut Random) -> Result<Problem, Unmakeable> {
    let mut board = Board { stairs: plot.stairs.as_ref().map(|_| plot.geometry.no_cells()), ..plot.clone() };
    let is_inner = |cell| !plot.is_at_edge(cell);
    let is_roomy = |cell| is_inner(cell) && ways(plot, cell).filter(|way| is_inner(way.1)).count() > 1;
    for level in 0..plot.geometry.levels() {
        let first =
            rooms(plot).find(|&cell| plot.geometry.level_and_row(cell.row).0 == level && is_roomy(cell));
        let mut next = vec![first.ok_or(Unmakeable::TooSmallForBlocks)?];
        while let Some(cell) = next.pop() {
            if !board.is_floor(cell) && is_inner(cell) && board.passages(cell).count() <= 1 {
                board.remove_wall(Wall::Block(cell));
                let mut ways: Vec<_> = ways(&board, cell).collect();
                ways.shuffle(random);
                ways.sort_by_key(|way| thin.is_open(cell, way.0));
                next.extend(ways.into_iter().map(|way| way.1));
            }
        }
    }
    let dug = board.clone();
    let parting =
        rooms(&dug).filter(|&cell| !dug.is_floor(cell) && is_inner(cell) && dug.passages(cell).count() == 2);
    carve::remove_share(&mut board, parting.map(Wall::Block), loops, random);

    let floor = || rooms(&board).filter(|&cell| board.is_floor(cell));
    let ends = floor()
        .next()
        .zip(floor().last())
        .filter(|ends| ends.0 != ends.1)
        .ok_or(Unmakeable::TooSmallForBlocks)?;
    board.stairs =
        plot::stairs(&board, 1, |cell| board.is_floor(cell) && cell != ends.0 && cell != ends.1, random)?;
    Ok(Problem { start: ends.0, goals: vec![ends.1], ..Problem::new(board) })
}
