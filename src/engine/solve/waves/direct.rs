//! Routes on which every move brings the goal nearer. If there is one, they are the shortest routes.

use crate::engine::solve::Answer;
use crate::engine::space::Route;
use crate::model::board::tiles::{around, shifts, spill};
use crate::model::board::{Bitmap, Spot, Step};
use crate::model::problem::Problem;

/// Returns `None` if every route has a detour, or there are several goals. It looks at each tile at most once.
pub fn answer(problem: &Problem) -> Option<Answer> {
    let (geometry, &[end]) = (problem.board.geometry, &problem.goals[..]) else { return None };
    let (start, goal) = (geometry.spot(problem.start), geometry.spot(end));
    let down = if start.row <= goal.row { Step::DOWN } else { Step::UP };
    let across = if start.col <= goal.col { Step::RIGHT } else { Step::LEFT };
    let leading = leading_straight_to(goal, &problem.board.open, start, [down, across])?;
    let onward: Vec<_> = problem.order.into_iter().filter(|&step| step == down || step == across).collect();
    let (mut at, mut moves, mut is_unique) = (start, Vec::new(), true);
    while at != goal {
        let mut open = onward.iter().filter(|&&step| leading.contains(at.beside(step)));
        let step = *open.next()?;
        is_unique = is_unique && open.next().is_none();
        moves.push(step);
        at = at.beside(step);
    }
    Some(Answer {
        route: Route::ordinary(problem, geometry.steps_between_cells(moves).into(), end),
        is_unique,
    })
}

/// The cells from which two steps lead to the goal, as far back as the start's tile. Nothing if they end sooner.
fn leading_straight_to(goal: Spot, floor: &Bitmap, start: Spot, steps: [Step; 2]) -> Option<Bitmap> {
    let lines = |from: usize, to: usize| {
        let (from, to) = (from / 8, to / 8);
        (0..=from.abs_diff(to)).map(move |passed| 8 * if from < to { from + passed } else { from - passed })
    };
    let mut leading = floor.empty_like();
    leading.insert(goal);
    let (tiles, backs) = (leading.tiles_mut(), steps.map(|step| step.reversed().index()));
    for row in lines(goal.row, start.row) {
        let mut is_alive = false;
        for tile in lines(goal.col, start.col).map(|col| floor.address(Spot::new(row, col)).0) {
            let (open, nearer) = (floor.tiles()[tile], around(tile, floor.stride()));
            let entering = |side: usize| spill(tiles[nearer[steps[side].index()]])[backs[side]];
            let (mut cells, mut before) = ((tiles[tile] | entering(0) | entering(1)) & open, 0);
            while cells != before {
                before = cells;
                cells |= (shifts(cells)[backs[0]] | shifts(cells)[backs[1]]) & open;
            }
            tiles[tile] = cells;
            is_alive |= cells != 0;
        }
        if !is_alive {
            return None;
        }
    }
    Some(leading)
}
