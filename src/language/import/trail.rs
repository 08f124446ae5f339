//! The floor of a maze that is known only from a walk.

use super::messages;
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::language::import::{WalkRoom, locate_move};
use crate::language::syntax::Log;
use crate::model::board::{Bitmap, Board, Cell, CellSet, Geometry, Shift, Spot, Step, Wall};
use crate::model::problem::Problem;
use crate::model::walk::{Cue, Walk};

/// The kind of board to rebuild.
#[derive(Clone, Copy)]
pub struct Shape {
    pub is_hex: bool,
    pub is_thin: bool,
}

/// Rows down and columns right. On hexagons, a column is half a cell.
type Offset = (isize, isize);

impl Shape {
    /// A loop that is given this constant loses the tests for hexagons.
    const BLOCKS: Self = Self { is_hex: false, is_thin: false };

    fn has_side(self, step: Step) -> bool {
        if self.is_hex { step.has_direction() && step.delta().1 != 0 } else { step.is_straight() }
    }

    #[inline]
    fn moved(self, (row, col): Offset, step: Step, length: isize) -> Offset {
        let (down, across) = step.delta();
        (row + down * length, col + ((across * length) << u8::from(self.is_hex && down == 0)))
    }

    /// Calls `visit` with where each stretch of a walk begins, its step and where it ends. Returns the walk's end.
    #[inline(always)]
    fn follow(self, walk: &Walk, mut at: Offset, mut visit: impl FnMut(Offset, Step, Offset)) -> Offset {
        let (mut forks, mut made) = (Vec::new(), 0);
        for &(moves, cue) in walk.forks.iter().chain([&(walk.steps.len(), Cue::Nothing)]) {
            for_each_stretch(&walk.steps[std::mem::replace(&mut made, moves)..moves], |step, length| {
                let to = self.moved(at, step, length);
                visit(std::mem::replace(&mut at, to), step, to);
            });
            match cue {
                Cue::Fork => forks.push(at),
                Cue::Return => at = forks.last().copied().unwrap_or(at),
                _ => _ = forks.pop(),
            }
        }
        at
    }
}

/// The walked cells. Among blocks, there is room for one ring of walls around them.
pub fn trail(
    text: &str,
    walk: &Walk,
    log: &Log,
    shape: Shape,
    room: &mut WalkRoom,
    report: &mut Report,
) -> Option<Problem> {
    // A fold, unlike a search, is vectorised.
    if (shape.is_hex || !walk.steps.iter().fold(true, |all, step| all & step.is_straight()))
        && let Some(index) = walk.steps.iter().position(|&step| !shape.has_side(step))
    {
        let (span, step) = (locate_move(text, log, walk.written_index(index)), walk.steps[index]);
        report.push(if step.is_straight() {
            messages::no_side_of_hexagon(span, step.word())
        } else {
            messages::move_needs_grid(span, step)
        });
        return None;
    }
    let (mut top, mut bottom, mut left, mut right) = (0, 0, 0, 0);
    let mut extend = |_, _, (row, col): Offset| {
        (top, bottom, left, right) = (top.min(row), bottom.max(row), left.min(col), right.max(col));
    };
    if shape.is_hex {
        shape.follow(walk, (0, 0), &mut extend)
    } else {
        Shape::BLOCKS.follow(walk, (0, 0), extend)
    };
    let (margin, halves) = (isize::from(!shape.is_thin), u8::from(shape.is_hex));
    let start = (margin - top, (margin << halves) - left);
    let (rows, cols) =
        ((start.0 + bottom + margin) as usize + 1, (((start.1 + right) >> halves) + margin) as usize + 1);
    let squares = if shape.is_thin { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) };
    let geometry = if shape.is_hex {
        squares.of_hexagons(Shift::with_first_row_at((start.0 + start.1) as usize))
    } else {
        squares
    };
    let (rows, cols) = geometry.lattice_size();
    if rows.saturating_mul(cols) > limits::CELLS {
        report.push(messages::too_many_cells(log.span.first_line(text), rows, cols));
        return None;
    }
    let is_plain = !shape.is_hex && !shape.is_thin;
    room.take(
        Bitmap::<Spot>::bytes_for(rows, cols) << u8::from(!is_plain),
        log.span.first_line(text),
        report,
    )?;
    let cell = |(row, col): Offset| Cell::new(row as usize, (col >> halves) as usize);
    let mut board = Board::new(geometry, Bitmap::new(rows, cols));
    board.remove_wall(Wall::Block(cell(start)));
    let end = if is_plain {
        let spot = |(row, col): Offset| Spot::new(row as usize, col as usize);
        Shape::BLOCKS.follow(walk, start, |from, step, to| {
            if Shape::BLOCKS.moved(from, step, 1) == to {
                board.open.insert(spot(to));
            } else {
                board.open.insert_rectangle(spot(from), spot(to));
            }
        })
    } else {
        let end = shape.follow(walk, start, |mut from, step, to| {
            while from != to {
                if let Some(side) = geometry.side_spot(cell(from), step) {
                    board.open.insert(side);
                }
                from = shape.moved(from, step, 1);
                board.open.insert(geometry.spot(cell(from)));
            }
        });
        board.set_outside(&outside_of(&board));
        end
    };
    Some(Problem { start: cell(start), goals: vec![cell(end)], ..Problem::new(board) })
}

/// With thin walls, all but the floor. Among blocks, what is neither beside the floor nor cut off by that.
fn outside_of(board: &Board) -> CellSet {
    let (geometry, floor) = (board.geometry, board.floor());
    if geometry.has_thin_walls() {
        return floor.complement();
    }
    let mut beyond = Board { open: board.open.complement(), ..board.clone() };
    for cell in floor.iter() {
        for wall in geometry.sides(cell).filter_map(|side| geometry.neighbour(cell, side)) {
            beyond.add_wall(Wall::Block(wall));
        }
    }
    let mut outside = geometry.no_cells();
    let Ok(()) = beyond.spread(&beyond.gaps(usize::MAX), |cell, _| {
        outside.insert(cell);
        Ok::<_, std::convert::Infallible>(())
    });
    outside
}

/// Calls `visit` with each move and a length: 1, or that of whole chunks which go all one way.
///
/// Looking for the exact end of each straight stretch would mispredict at every random step.
#[inline(always)]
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
            for &step in first {
                visit(step, 1);
            }
        }
        chunks = &chunks[straight.max(1)..];
    }
    for &step in rest {
        visit(step, 1);
    }
}
