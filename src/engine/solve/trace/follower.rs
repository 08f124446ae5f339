//! A walker that keeps one hand on the wall.

use rustc_hash::FxHashSet;

use super::{Ending, Halt, Queued, Trace};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Leg, Obstacle, Route, Space, State};
use crate::model::board::Step;
use crate::model::problem::Problem;
use crate::model::puzzle::Strategy;
use crate::model::rules::Cost;

pub fn follow(trace: &mut Trace, problem: &Problem, halt: Halt, budget: &Budget) -> Result<(), GaveUp> {
    let geometry = problem.board.geometry;
    let mut space = Space::new(problem);
    // The side of the walker's cell that it has its back to.
    let mut back = problem.rules.program.facing.map(|facing| facing.0.reversed());
    let (mut state, mut cost, mut latest) = (space.start(), Cost::ZERO, None);
    let (mut seen, mut legs) = (FxHashSet::default(), Vec::new());
    trace.ending = loop {
        if halt.is_due(trace.len(), cost) {
            break Ending::Halted;
        }
        legs.extend(latest);
        let (place, time) = (problem.board.geometry.index(state.cell) as u32, trace.len() as u32);
        let parent = time.saturating_sub(1);
        trace.entries.push(Queued { cost, place, parent, since: time + 1, until: time + 1 });
        trace.expansions.push(time);
        budget.allows(
            trace.bytes() + space.loads().bytes() + (legs.len() * size_of::<(Leg, State)>()) as u64,
        )?;
        if space.is_finished(state).map_err(|fault| GaveUp::Fault(fault, state.cell, None))? {
            break Ending::Arrived;
        }
        let mut steps: Vec<_> = geometry.sides(state.cell).collect();
        if trace.strategy != Strategy::LeftHand {
            steps.reverse();
        }
        match steps.iter().position(|&side| Some(side) == back) {
            Some(behind) => steps.rotate_left(behind + 1),
            None => steps = geometry.side_steps(problem.order),
        }
        let is_new = seen.insert((place, state.load, back));
        let Some((next, leg)) = first_possible(&mut space, state, steps)?.filter(|_| is_new) else {
            break Ending::Exhausted;
        };
        (state, back, cost, latest) =
            (next, Some(geometry.step_back(leg.from, leg.step)), cost + leg.cost, Some(leg));
        if cost > Cost::MOST {
            return Err(GaveUp::CostOverflow);
        }
    };
    trace.trail = Some(Route::of_legs(problem.start, legs.into_iter()));
    Ok(())
}

fn first_possible(space: &mut Space, from: State, steps: Vec<Step>) -> Result<Option<(State, Leg)>, GaveUp> {
    for step in steps {
        match space.advance(from, step) {
            Ok((to, cost)) => return Ok(Some((to, Leg { step, from: from.cell, to: to.cell, cost }))),
            Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, from.cell, Some(step))),
            Err(_) => {}
        }
    }
    Ok(None)
}
