//! Why a search has too many states.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::engine::budget::Growth;
use crate::engine::space::{LoadId, Loads};
use crate::model::problem::{Freedom, Load, Pieces, Problem};

/// The values of the latest loads tell as much as all would.
const SAMPLED_VALUES: usize = 1 << 22;
const SAMPLED_LOADS: usize = 1 << 16;
const SAMPLED_PLACEMENTS: usize = 1 << 10;
/// A counter that has stopped rising is to blame only if it has at least this many values.
const MANY_VALUES: usize = 16;

/// The first `earlier_loads` are those that the first half of the search, or less, had met.
pub fn what_grew(problem: &Problem, loads: &Loads, earlier_loads: usize) -> Growth {
    let counters = loads[LoadId::FIRST].counters.len();
    let latest = || loads.iter().rev().take(SAMPLED_LOADS.min(SAMPLED_VALUES / counters.max(1)));
    let variety = |part: &dyn Fn(&Load) -> i64| latest().map(part).collect::<FxHashSet<_>>().len();
    let keys = latest().map(|load| load.keys).collect::<FxHashSet<_>>().len();
    let placements = latest().map(|load| &load.pieces).collect::<FxHashSet<_>>().len();
    let others = [
        (keys, Growth::Keys),
        (placements, Growth::Piece(most_varied(loads, &problem.rules.binding.pieces))),
        (variety(&|load| load.clock.into()), Growth::Clock),
        (1, Growth::Cells),
    ];
    let (most_of_others, other) = others.into_iter().max_by_key(|it| it.0).unwrap_or((1, Growth::Cells));
    let counter = (0..counters).map(|index| (variety(&|load| load.counters[index]), index)).max();
    let highest = |index: usize, count| loads.iter().take(count).map(|load| load.counters[index]).max();
    let is_rising =
        |index| !problem.caps(index) && highest(index, loads.len()) > highest(index, earlier_loads);
    // A counter without end is the cause even while something else has more values, since no memory would do.
    let is_far = |index| {
        highest(index, loads.len()) > highest(index, 1).map(|first| first.saturating_add(MANY_VALUES as i64))
    };
    match counter {
        Some((values, index)) if is_rising(index) && (values > most_of_others.max(2) || is_far(index)) => {
            Growth::Counter { index, is_rising: true }
        }
        Some((values, _)) if values <= most_of_others => other,
        Some((MANY_VALUES.., index)) => Growth::Counter { index, is_rising: false },
        _ => counter.map_or(other, |_| Growth::Counters),
    }
}

/// The piece that lies in the most ways.
fn most_varied(loads: &Loads, pieces: &Pieces) -> usize {
    let ways = |&piece: &usize| {
        let sampled = loads.iter().rev().step_by(loads.len() / SAMPLED_PLACEMENTS + 1);
        let cells = |load: &Load| pieces.cells(&load.pieces, piece).collect::<Vec<_>>();
        sampled.map(|load| FxBuildHasher.hash_one(cells(load))).collect::<FxHashSet<_>>().len()
    };
    (0..pieces.list.len())
        .filter(|&piece| pieces.list[piece].freedom != Freedom::Fixed)
        .max_by_key(ways)
        .unwrap_or(0)
}
