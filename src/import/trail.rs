//! The floor of a maze that is known only from a walk.

use crate::board::{Bitmap, Board, Geometry, Spot, Step};
use crate::diagnostic::{Report, catalog};
use crate::import::{WalkRoom, locate_move};
use crate::limits;
use crate::problem::Problem;
use crate::syntax::Log;

/// The walked cells, with room for one ring of walls around them.
pub fn trail(
    text: &str,
    moves: &[Step],
    log: &Log,
    room: &mut WalkRoom,
    report: &mut Report,
) -> Option<Problem> {
    // A fold, unlike a search, is vectorised.
    if !moves.iter().fold(true, |all, step| all & step.is_straight()) {
        let index = moves.iter().position(|step| !step.is_straight())?;
        report.push(catalog::move_needs_grid(locate_move(text, log, index), moves[index]));
        return None;
    }
    let (mut row, mut col) = (0, 0);
    let (mut top, mut bottom, mut left, mut right) = (0, 0, 0, 0);
    for_each_stretch(moves, |step, length| {
        let (down, across) = step.delta();
        (row, col) = (row + down * length, col + across * length);
        (top, bottom, left, right) = (top.min(row), bottom.max(row), left.min(col), right.max(col));
    });
    let (rows, cols) = (bottom.abs_diff(top) + 3, right.abs_diff(left) + 3);
    if rows.saturating_mul(cols) > limits::CELLS {
        report.push(catalog::too_many_cells(log.span.first_line(text), rows, cols));
        return None;
    }

    room.take(Bitmap::<Spot>::bytes_for(rows, cols), log.span.first_line(text), report)?;

    let start = Spot::new(top.unsigned_abs() + 1, left.unsigned_abs() + 1);
    let mut floor = Bitmap::new(rows, cols);
    floor.insert(start);
    let mut end = start;
    for_each_stretch(moves, |step, length| {
        let ((down, across), from) = (step.delta(), end);
        end = Spot::new(
            from.row.wrapping_add_signed(down * length),
            from.col.wrapping_add_signed(across * length),
        );
        if length == 1 { floor.insert(end) } else { floor.insert_rectangle(from, end) }
    });
    let geometry = Geometry::blocks(rows, cols);
    let [start, end] = [start, end].map(|spot| geometry.nearest_cell(spot));
    Some(Problem { start, goals: vec![end], ..Problem::new(Board::new(geometry, floor)) })
}

/// Calls `visit` with each move and a length: 1, or that of whole chunks which go all one way.
///
/// Looking for the exact end of each straight stretch would mispredict at every random step.
#[inline]
fn for_each_stretch(moves: &[Step], mut visit: impl FnMut(Step, isize)) {
    const CHUNK: usize = 32;
    let (mut chunks, rest) = moves.as_chunks::<CHUNK>();
    while let Some(first) = chunks.first() {
        let straight = chunks
            .iter()
            .take_while(|&chunk| chunk.iter().fold(true, |all, &step| all & (step == first[0])))
            .count();
        if straight > 0 {
            visit(first[0], (straight * CHUNK) as isize);
        } else {
            first.iter().for_each(|&step| visit(step, 1));
        }
        chunks = &chunks[straight.max(1)..];
    }
    rest.iter().for_each(|&step| visit(step, 1));
}
