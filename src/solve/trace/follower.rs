//! A walker that keeps one hand on the wall.

use rustc_hash::FxHashSet;

use super::{Ending, Halt, Queued, Trace};
use crate::board::Step;
use crate::budget::{Budget, GaveUp};
use crate::problem::Problem;
use crate::puzzle::Strategy;
use crate::rules::Cost;
use crate::space::{Leg, Obstacle, Route, Space, State};

pub fn follow(trace: &mut Trace, grid: &Problem, halt: Halt, budget: &Budget) -> Result<(), GaveUp> {
    let side = if trace.strategy == Strategy::LeftHand { -90 } else { 90 };
    let mut space = Space::new(grid);
    let mut heading = grid.rules.program.facing.map(|facing| facing.0);
    let (mut state, mut cost, mut latest) = (space.start(), Cost::ZERO, None);
    let (mut seen, mut legs) = (FxHashSet::default(), Vec::new());
    trace.ending = loop {
        if halt.is_due(trace.len(), cost) {
            break Ending::Halted;
        }
        legs.extend(latest);
        let (place, time) = (grid.board.geometry.index(state.cell) as u32, trace.len() as u32);
        trace.entries.push(Queued {
            cost,
            place,
            parent: time.saturating_sub(1),
            since: time + 1,
            until: time + 1,
        });
        trace.expansions.push(time);
        budget.allows(trace.bytes() + space.bytes() + (legs.len() * size_of::<(Leg, State)>()) as u64)?;
        if space.is_finished(state).map_err(|fault| GaveUp::Fault(fault, state.cell, None))? {
            break Ending::Arrived;
        }
        let mut steps = grid.order;
        if let Some(heading) = heading {
            steps.sort_by_key(|step| {
                [side, 0, -side, 180].iter().position(|&turn| turn == step.turn_from(heading))
            });
        }
        let is_new = seen.insert((place, state.load, heading));
        let Some((next, leg)) = first_possible(&mut space, state, steps)?.filter(|_| is_new) else {
            break Ending::Exhausted;
        };
        (state, heading, cost, latest) = (next, Some(leg.step), cost + leg.cost, Some(leg));
        if cost > Cost::MOST {
            return Err(GaveUp::CostOverflow);
        }
    };
    trace.trail = Some(Route::of_legs(grid.board.geometry, grid.start, legs.into_iter()));
    Ok(())
}

fn first_possible(space: &mut Space, from: State, steps: [Step; 4]) -> Result<Option<(State, Leg)>, GaveUp> {
    for step in steps {
        match space.advance(from, step) {
            Ok((to, cost)) => return Ok(Some((to, Leg { step, from: from.cell, to: to.cell, cost }))),
            Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, from.cell, Some(step))),
            Err(_) => {}
        }
    }
    Ok(None)
}
