//! The states from which a puzzle can still be finished.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::base::flood::flood;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Space, State};

/// Returns `None` if that takes more than `most_tries` tries of a move, or more memory than the budget has.
pub fn hopeful_states(
    space: &mut Space,
    start: State,
    most_tries: usize,
    budget: &Budget,
) -> Result<Option<FxHashSet<State>>, GaveUp> {
    let mut states = IndexSet::<_, FxBuildHasher>::from_iter([start]);
    // For each state the latest move into it, and for each move its state and the move before it into the same one.
    let (mut latest, mut moves) = (vec![None], Vec::<(u32, Option<u32>)>::new());
    let (mut ends, mut tries, mut index) = (Vec::new(), 0, 0);
    while let Some(&from) = states.get_index(index) {
        budget.allows(0)?;
        if tries > most_tries || space.loads().bytes() > budget.memory_for_states() {
            return Ok(None);
        } else if space.is_finished(from) == Ok(true) {
            ends.push(index);
        } else {
            for choice in space.choices(from) {
                tries += 1;
                let Ok((to, _)) = space.make(from, choice) else { continue };
                let to = states.insert_full(to).0;
                latest.resize(states.len(), None);
                let earlier = latest[to].replace(moves.len() as u32);
                moves.push((index as u32, earlier));
            }
        }
        index += 1;
    }
    let sources = |state: usize| {
        let numbered = |number: Option<u32>| Some(moves[number? as usize]);
        std::iter::successors(numbered(latest[state]), move |link| numbered(link.1))
            .map(|link| link.0 as usize)
    };
    let mut is_seen = vec![false; states.len()];
    let hopeful = flood(ends, |state| !std::mem::replace(&mut is_seen[state], true), sources);
    Ok(Some(hopeful.map(|(state, _)| states[state]).collect()))
}
