//! The moves that lie on a cheapest route, found breadth first from its ends.

use super::flood::Flood;
use super::{DenseLabel, Node};
use crate::engine::solve::Answer;
use crate::engine::space::{Leg, Route};

/// Two sets of ways from a state, a bit each: all those on a cheapest route, and those of them with the fewest steps left.
type WayBits = [u8; 2];

/// A route ends at its first chance. No other state has more in its second set than in its first.
const END: WayBits = [0, 1];

pub fn answer<L: DenseLabel>(mut flood: Flood<L>, ends: &[Node]) -> Answer {
    let (ways, cell_bytes) = (mark(&flood, ends), flood.cell_bytes);
    let (mut from, mut is_unique) = (flood.rulings.space.start(), true);
    let legs = std::iter::from_fn(|| {
        let [all, shortest] =
            Some(ways[from.load.index()][cell_bytes.floor.index(from.cell)]).filter(|&it| it != END)?;
        is_unique &= all.is_power_of_two();
        let step = cell_bytes.steps[shortest.trailing_zeros() as usize];
        let (to, cost) = flood.rulings.space.advance_at(from, step, None).ok()?;
        Some(Leg { step, from: std::mem::replace(&mut from, to).cell, to: to.cell, cost })
    });
    Answer { route: Route::of_legs(cell_bytes.problem.start, legs), is_unique }
}

fn mark<L: DenseLabel>(flood: &Flood<L>, ends: &[Node]) -> Vec<Vec<WayBits>> {
    let (map, sources) = (&flood.map, flood.table.sources());
    let mut ways: Vec<_> = flood.labels.iter().map(|labels| vec![WayBits::default(); labels.len()]).collect();
    for end in ends {
        ways[end.load as usize][end.cell as usize] = END;
    }
    let (mut level, mut next) = (ends.to_vec(), Vec::new());
    while !level.is_empty() {
        for to in level.drain(..) {
            let (label, class) = (flood.label(to), map.classes[to.cell as usize]);
            for &(load, way) in &sources[to.load as usize] {
                let cell = map.behind(to.cell, way);
                let before = flood.labels[load as usize].get(cell as usize);
                let Some(before) = before.filter(|before| **before >= label) else { continue };
                let entry =
                    flood.table.entry(flood.table.leaving(load, map.classes[cell as usize]), class, way);
                let is_open = map.exits[cell as usize] >> way & 1 == 1;
                if !is_open || entry.load != to.load || before.less(entry.cost) != label {
                    continue;
                }
                match &mut ways[load as usize][cell as usize] {
                    &mut END => {}
                    [all, _] => {
                        next.extend((*all == 0).then_some(Node { load, cell }));
                        *all |= 1 << way;
                    }
                }
            }
        }
        for node in &next {
            let [all, shortest] = &mut ways[node.load as usize][node.cell as usize];
            *shortest = *all;
        }
        std::mem::swap(&mut level, &mut next);
    }
    ways
}
