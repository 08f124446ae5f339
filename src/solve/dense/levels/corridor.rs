//! The states that lie on a shortest route, found level by level from its ends.
//!
//! Stamps repeat, so some states of later levels come in too. No route from the start meets them in time.

use super::board::BATCH;
use super::marks::Stamp;
use super::ripple::Ripple;
use super::{Node, Part};
use crate::rules::Cost;
use crate::solve::Answer;
use crate::space::{Leg, Route};

pub fn answer(mut ripple: Ripple, ends: Vec<Node>) -> Answer {
    let (parts, bounds) = walk_back(&mut ripple, ends);
    let (chart, mut from, mut is_unique) = (ripple.chart, ripple.chart.start(), true);
    let legs = bounds.windows(2).rev().map_while(|bounds| {
        let level = &parts[bounds[0]..bounds[1]];
        let mut onward = chart.steps.iter().filter_map(|&step| {
            let cell = chart.beside(from, step)?;
            let to = Node { load: ripple.loads.after(from.load, chart.classes[cell as usize].into())?, cell };
            let there = ripple.board.slots.part(to);
            let holds =
                |it: &Part| (it.load, it.slot) == (there.load, there.slot) && it.cells & there.cells != 0;
            (ripple.board.is_open(there, step.reversed()) && level.iter().any(holds)).then_some((step, to))
        });
        let (step, to) = onward.next()?;
        is_unique = is_unique && onward.next().is_none();
        let [left, entered] = [from, to].map(|node| chart.floor.cell_at(node.cell as usize));
        from = to;
        Some(Leg { step, from: left, to: entered, cost: Cost::ONE })
    });
    Answer { route: Route::of_legs(chart.grid.board.geometry, chart.grid.start, legs), is_unique }
}

/// The parts of every level but the start's, from the last, and where the levels begin and end among them.
/// It leaves the board reversed.
#[inline(never)]
fn walk_back(ripple: &mut Ripple, ends: Vec<Node>) -> (Vec<Part>, Vec<usize>) {
    let Ripple { chart, board, marks, loads, level, landings, .. } = ripple;
    board.reverse(chart);
    let (sources, mut parts, mut bounds) = (loads.sources(), Vec::new(), vec![0]);
    let (mut entered, mut leaving) = (Vec::new(), Vec::new());
    marks.unmark(
        &mut ends.into_iter().map(|end| board.slots.part(end)).collect::<Vec<_>>(),
        Stamp::of(*level),
    );
    for stamp in (0..*level).rev().map(Stamp::of) {
        marks.take_pending(&mut entered);
        parts.extend_from_slice(&entered);
        bounds.push(parts.len());
        board.split(&mut entered, |part, class| {
            let before = sources[part.load as usize].iter().filter(|source| source.1 == class);
            leaving.extend(before.map(|&(load, _)| Part { load, ..part }));
        });
        for batch in leaving.chunks(BATCH) {
            marks.unmark(board.land(batch, landings), stamp);
        }
        entered.clear();
        leaving.clear();
    }
    (parts, bounds)
}
