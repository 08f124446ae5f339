//! Where every move costs 1 and no rule asks which way it goes, a breadth-first search moves a tile's cells
//! at once. It notes each state's level, so that a wave back from the ends can keep to the shortest routes.

mod board;
mod corridor;
mod marks;
mod ripple;
mod slots;

use self::ripple::Ripple;
use super::chart::Chart;
use super::oracle::Oracle;
use super::{Declined, Node};
use crate::problem::Problem;
use crate::rules::{Clause, Op};
use crate::solve::Answer;

/// Some states of one load and one tile.
#[derive(Clone, Copy, Default)]
struct Part {
    load: u32,
    slot: u32,
    cells: u64,
}

/// Whether the next load depends on nothing but the load and the cell that is entered, and every cost is 1.
pub fn suits(Problem { rules, .. }: &Problem) -> bool {
    let clauses = rules.program.iter().flat_map(|program| &program.finish);
    let mut of_moves = rules.program.iter().flat_map(|program| program.move_clauses()).flat_map(Clause::ops);
    !rules.has_costs()
        && !of_moves.any(|op| op.reads_from() || op.reads_direction())
        && !clauses.flat_map(Clause::ops).any(Op::reads_direction)
}

pub fn answer(chart: &Chart, oracle: Oracle) -> Result<Option<Answer>, Declined> {
    let mut ripple = Ripple::new(chart, oracle)?;
    let ends = ripple.run()?;
    Ok((!ends.is_empty()).then(|| corridor::answer(ripple, ends)))
}
