//! Where every move costs 1 and no rule asks which way it goes, a breadth-first search moves a tile's cells
//! at once. It notes each state's level, so that a wave back from the ends can keep to the shortest routes.

mod corridor;
mod marks;
mod masks;
mod slots;
mod spreading;

use self::spreading::Spreading;
use super::cell_bytes::CellBytes;
use super::rulings::Rulings;
use super::{Declined, Node};
use crate::problem::Need;
use crate::rules::{Effect, Input};
use crate::solve::Answer;

/// Some states of one load and one tile.
#[derive(Clone, Copy, Default)]
struct Cohort {
    load: u32,
    slot: u32,
    cells: u64,
}

/// Every cost must be 1, and the next load may depend only on the load and the cell that is entered.
pub fn supports(need: Need) -> bool {
    match need {
        // Which steps may leave a cell, and when something spreads to it, is known before the search.
        Need::Read(Effect::Confine | Effect::Spread(_), _) => true,
        Need::Read(Effect::Finish, input) => {
            matches!(input, Input::Load | Input::KindLeft | Input::NamedCell | Input::Position)
        }
        Need::Read(_, input) => matches!(input, Input::Load | Input::KindEntered | Input::NamedCell),
        _ => matches!(need, Need::Rule(_) | Need::Diagonals(_) | Need::AllKeys | Need::EndsAnywhere),
    }
}

pub fn answer(cell_bytes: &CellBytes, rulings: Rulings) -> Result<Option<Answer>, Declined> {
    let mut spreading = Spreading::new(cell_bytes, rulings)?;
    let ends = spreading.run()?;
    Ok((!ends.is_empty()).then(|| corridor::answer(spreading, ends)))
}
