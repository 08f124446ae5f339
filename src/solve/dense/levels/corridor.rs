//! The states that lie on a shortest route, found level by level from its ends.
//!
//! Stamps repeat, so some states of later levels come in too. No route from the start meets them in time.

use super::board::ByStep;
use super::marks::Stamp;
use super::ripple::Ripple;
use super::{Node, Part};
use crate::maze::Cost;
use crate::solve::Answer;
use crate::space::{Leg, Route};

pub fn answer(mut ripple: Ripple, ends: Vec<Node>) -> Answer {
    let (parts, bounds) = walk_back(&mut ripple, ends);
    let (chart, mut from, mut is_unique) = (ripple.chart, ripple.chart.start(), true);
    let legs = bounds.windows(2).rev().map_while(|bounds| {
        let (here, level) = (Part::of(from), &parts[bounds[0]..bounds[1]]);
        let open = &ripple.board.open[here.tile as usize];
        let mut onward =
            chart.steps.iter().filter(|step| open[step.index()] & here.cells != 0).filter_map(|&step| {
                let cell = chart.beside(from, step)?;
                let to =
                    Node { load: ripple.loads.after(from.load, chart.classes[cell as usize].into())?, cell };
                let Part { load, tile, cells } = Part::of(to);
                level
                    .iter()
                    .any(|it| (it.load, it.tile) == (load, tile) && it.cells & cells != 0)
                    .then_some((step, to))
            });
        let (step, to) = onward.next()?;
        is_unique = is_unique && onward.next().is_none();
        let [left, entered] = [from, to].map(|node| chart.grid.floor.cell_at(node.cell as usize));
        from = to;
        Some(Leg { step, from: left, to: entered, cost: Cost::ONE })
    });
    Answer { route: Route::of_legs(chart.grid, legs), is_unique }
}

/// The parts of every level but the start's, from the last, and where the levels begin and end among them.
#[inline(never)]
fn walk_back(ripple: &mut Ripple, ends: Vec<Node>) -> (Vec<Part>, Vec<usize>) {
    let Ripple { chart, board, marks, loads, level } = ripple;
    let (sources, mut parts, mut bounds) = (loads.sources(), Vec::new(), vec![0]);
    ends.into_iter().for_each(|end| marks.unmark(Part::of(end), Stamp::of(*level)));
    for stamp in (0..*level).rev().map(Stamp::of) {
        let first = parts.len();
        marks.take_pending(&mut parts);
        bounds.push(parts.len());
        for to in &parts[first..] {
            for (class, cells) in board.classes(to.tile, to.cells) {
                for step in &chart.steps {
                    let mut moving = ByStep::default();
                    moving[step.reversed().index()] = cells;
                    for (tile, cells) in board.landings(to.tile, moving) {
                        let Some(open) = board.open.get(tile as usize) else { continue };
                        for &(load, _) in sources[to.load as usize].iter().filter(|source| source.1 == class)
                        {
                            marks.unmark(Part { load, tile, cells: cells & open[step.index()] }, stamp);
                        }
                    }
                }
            }
        }
    }
    (parts, bounds)
}
