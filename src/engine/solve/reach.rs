//! Where one can get at all, however long it takes.

use super::distances::arrivals;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Purpose, Visit};
use crate::model::board::{Cell, CellSet};
use crate::model::problem::{Feature, Keys, Problem, Starts};

/// It may be too generous, since it lets a walker use keys from beyond a one-way cell.
/// It ignores the `rules`, so what it leaves out is certainly out of reach unless those get past walls.
pub struct Reach {
    pub keys: Keys,
    /// Whether it holds all that a route needs.
    pub suffices: bool,
    /// The doors met that stayed shut, with their locks, in reading order.
    pub shut_doors: Vec<(Cell, usize)>,
}

impl Reach {
    /// The locks that `unlocked` accepts open without their keys.
    pub fn of(problem: &Problem, unlocked: impl Fn(usize) -> bool) -> Self {
        let rules = &problem.rules;
        let (reaches_goal, keys, mut shut_doors) = if rules.is_plain() && problem.starts == Starts::One {
            let cells = problem.board.connected_to(problem.start);
            (problem.goals.iter().any(|&goal| cells.contains(goal)), Keys::default(), Vec::new())
        } else {
            flood(problem, unlocked)
        };
        shut_doors.sort();
        let has_goal = !problem.needs_goal()
            || problem.start_cells().any(|start| problem.is_goal(start))
            || reaches_goal;
        let has_keys = !rules.collect_keys || rules.all_keys().first_not_in(keys).is_none();
        Self { keys, suffices: has_goal && has_keys, shut_doors }
    }
}

/// Whether a goal is reached, the keys, and the doors that stay shut. A key opens its doors wherever the walker is.
fn flood(problem: &Problem, unlocked: impl Fn(usize) -> bool) -> (bool, Keys, Vec<(Cell, usize)>) {
    let open = Problem { rules: problem.rules.relaxed(), ..problem.clone() };
    let mut machine = Machine::new(&open, Purpose::Arrivals, &Budget::default()).expect("it has no limit");
    let (mut keys, mut doors, mut moves) = (Keys::default(), Vec::new(), Moves::default());
    let (mut is_met, mut is_special) =
        (vec![false; machine.numbering.len()], vec![false; machine.numbering.len()]);
    for special in problem.rules.specials() {
        is_special[machine.numbering.number(special.cell) as usize] = true;
    }
    let (mut met, mut stack, mut is_start) = (machine.starts(), Vec::new(), true);
    while !met.is_empty() || !stack.is_empty() {
        for node in met.drain(..).filter(|node| !std::mem::replace(&mut is_met[node.cell as usize], true)) {
            let cell = is_special[node.cell as usize].then(|| machine.state(node).cell);
            let visit = Visit { node, ..Visit::default() };
            match cell.and_then(|cell| problem.rules.feature(cell)) {
                Some(Feature::Door { lock }) if !keys.opens(lock) && !unlocked(lock) && !is_start => {
                    doors.push((visit, lock));
                }
                Some(Feature::Key { lock }) if !keys.opens(lock) => {
                    keys = keys.with(lock);
                    stack.extend(
                        doors.extract_if(.., |door| door.1 == lock).map(|door| door.0).chain([visit]),
                    );
                }
                _ => stack.push(visit),
            }
        }
        is_start = false;
        machine.list(&stack.split_off(stack.len().saturating_sub(Moves::BATCH)), &mut moves);
        met.extend(moves.all().iter().map(|next| next.to));
    }
    for (door, _) in &doors {
        is_met[door.node.cell as usize] = false;
    }
    let has_goal = problem.goals.iter().any(|&goal| is_met[machine.numbering.number(goal) as usize]);
    (has_goal, keys, doors.into_iter().map(|(door, lock)| (machine.state(door.node).cell, lock)).collect())
}

/// Exactly the places where a walker can come to stand.
pub fn reachable(problem: &Problem, budget: &Budget) -> Result<CellSet, GaveUp> {
    problem.has_walker().then_some(()).ok_or(GaveUp::NoWalker)?;
    problem.start_cells().next().ok_or(GaveUp::NoStart)?;
    if problem.rules.is_plain() && !problem.has_several_starts() {
        return Ok(problem.board.connected_to(problem.start));
    }
    let mut cells = problem.board.geometry.no_cells();
    arrivals(problem, budget, |cell, _| cells.insert(cell))?;
    Ok(cells)
}
