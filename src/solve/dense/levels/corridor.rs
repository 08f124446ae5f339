//! The states that lie on a shortest route, found level by level from its ends.
//!
//! Stamps repeat, so some states of later levels come in too. No route from the start meets them in time.

use super::marks::Stamp;
use super::masks::BATCH;
use super::spreading::Spreading;
use super::{Cohort, Node};
use crate::rules::Cost;
use crate::solve::Answer;
use crate::space::{Leg, Route};

pub fn answer(mut spreading: Spreading, ends: Vec<Node>) -> Answer {
    let (parts, bounds) = walk_back(&mut spreading, ends);
    let (cell_bytes, mut from, mut is_unique) = (spreading.cell_bytes, spreading.cell_bytes.start(), true);
    let legs = bounds.windows(2).rev().map_while(|bounds| {
        let level = &parts[bounds[0]..bounds[1]];
        let mut onward = cell_bytes.steps.iter().filter_map(|&step| {
            let cell = cell_bytes.beside(from, step)?;
            let to = Node {
                load: spreading.loads.after(from.load, cell_bytes.classes[cell as usize].into())?,
                cell,
            };
            let there = spreading.masks.slots.part(to);
            let holds =
                |it: &Cohort| (it.load, it.slot) == (there.load, there.slot) && it.cells & there.cells != 0;
            (spreading.masks.is_open(there, step.reversed()) && level.iter().any(holds)).then_some((step, to))
        });
        let (step, to) = onward.next()?;
        is_unique = is_unique && onward.next().is_none();
        let [left, entered] = [from, to].map(|node| cell_bytes.floor.cell_at(node.cell as usize));
        from = to;
        Some(Leg { step, from: left, to: entered, cost: Cost::ONE })
    });
    Answer { route: Route::of_legs(cell_bytes.grid.start, legs), is_unique }
}

/// The parts of every level but the start's, from the last, and where the levels begin and end among them.
/// It leaves the masks reversed.
#[inline(never)]
fn walk_back(spreading: &mut Spreading, ends: Vec<Node>) -> (Vec<Cohort>, Vec<usize>) {
    let Spreading { cell_bytes, masks, marks, loads, level, landings, .. } = spreading;
    masks.reverse(cell_bytes);
    let (sources, mut parts, mut bounds) = (loads.sources(), Vec::new(), vec![0]);
    let (mut entered, mut leaving) = (Vec::new(), Vec::new());
    marks.unmark(
        &mut ends.into_iter().map(|end| masks.slots.part(end)).collect::<Vec<_>>(),
        Stamp::of(*level),
    );
    for stamp in (0..*level).rev().map(Stamp::of) {
        marks.take_pending(&mut entered);
        parts.extend_from_slice(&entered);
        bounds.push(parts.len());
        masks.split(&mut entered, |part, class| {
            let before = sources[part.load as usize].iter().filter(|source| source.1 == class);
            leaving.extend(before.map(|&(load, _)| Cohort { load, ..part }));
        });
        for batch in leaving.chunks(BATCH) {
            marks.unmark(masks.land(batch, landings), stamp);
        }
        entered.clear();
        leaving.clear();
    }
    (parts, bounds)
}
