//! Why a search has too many states.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::engine::budget::Growth;
use crate::engine::space::{LoadId, Loads};
use crate::model::problem::{Freedom, Load, Pieces};

/// The values of the latest loads tell as much as all would.
const SAMPLED_VALUES: usize = 1 << 22;
const SAMPLED_LOADS: usize = 1 << 16;
const SAMPLED_PLACEMENTS: usize = 1 << 10;
/// A counter that has stopped rising is to blame only if it has at least this many values.
const MANY_VALUES: usize = 16;

/// The first `earlier_loads` are those that the first half of the search, or less, had met.
pub fn what_grew(loads: &Loads, pieces: &Pieces, earlier_loads: usize) -> Growth {
    let counters = loads[LoadId::FIRST].counters.len();
    let latest = || loads.iter().rev().take(SAMPLED_LOADS.min(SAMPLED_VALUES / counters.max(1)));
    let variety = |part: &dyn Fn(&Load) -> i64| latest().map(part).collect::<FxHashSet<_>>().len();
    let keys = latest().map(|load| load.keys).collect::<FxHashSet<_>>().len();
    let placements = latest().map(|load| &load.pieces).collect::<FxHashSet<_>>().len();
    let others = [
        (keys, Growth::Keys),
        (placements, Growth::Piece(most_varied(loads, pieces))),
        (variety(&|load| load.clock.into()), Growth::Clock),
        (1, Growth::Cells),
    ];
    let (most_of_others, other) = others.into_iter().max_by_key(|it| it.0).unwrap_or((1, Growth::Cells));
    let counter = (0..counters).map(|index| (variety(&|load| load.counters[index]), index)).max();
    let Some((values, index)) = counter.filter(|&(values, _)| values > most_of_others) else { return other };

    let highest = |count| loads.iter().take(count).map(|load| load.counters[index]).max();
    let is_rising = values > 2 && highest(loads.len()) > highest(earlier_loads);
    if is_rising || values >= MANY_VALUES { Growth::Counter { index, is_rising } } else { Growth::Counters }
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
