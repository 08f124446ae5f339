//! Every load has an array of costs, which Dial's algorithm fills. Walking back from the ends then marks
//! the moves of the cheapest routes.

mod batch;
mod buckets;
mod corridor;
mod flood;
mod label;
mod map;
mod table;

use self::flood::Flood;
use self::label::{DenseLabel, Octile, Whole};
use super::cell_bytes::CellBytes;
use super::rulings::Rulings;
use super::{Declined, Node};
use crate::engine::solve::Answer;

pub fn answer(cell_bytes: &CellBytes, rulings: Rulings) -> Result<Option<Answer>, Declined> {
    fn by<L: DenseLabel>(cell_bytes: &CellBytes, rulings: Rulings) -> Result<Option<Answer>, Declined> {
        let mut flood = Flood::<L>::new(cell_bytes, rulings)?;
        let ends = flood.run()?;
        Ok((!ends.is_empty()).then(|| corridor::answer(flood, &ends)))
    }
    if cell_bytes.problem.rules.is_euclidean() {
        by::<Octile>(cell_bytes, rulings)
    } else {
        by::<Whole>(cell_bytes, rulings)
    }
}
