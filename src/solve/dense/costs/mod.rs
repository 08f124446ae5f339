//! Every load has an array of costs, which Dial's algorithm fills. Walking back from the ends then marks
//! the moves of the cheapest routes.

mod batch;
mod buckets;
mod corridor;
mod flood;
mod label;
mod table;

use self::flood::Flood;
use self::label::{Label, Level, Octile, Whole};
use super::chart::{self, Chart};
use super::{Declined, Node};
use crate::budget::Budget;
use crate::solve::Answer;

pub fn answer(chart: &Chart, budget: &Budget) -> Result<Option<Answer>, Declined> {
    fn by<L: Label>(chart: &Chart, budget: &Budget) -> Result<Option<Answer>, Declined> {
        let mut flood = Flood::<L>::new(chart, budget)?;
        let ends = flood.run()?;
        Ok((!ends.is_empty()).then(|| corridor::answer(flood, &ends)))
    }
    match (chart.grid.rules.is_euclidean(), chart.grid.rules.has_costs()) {
        (true, _) => by::<Octile>(chart, budget),
        (false, true) => by::<Whole>(chart, budget),
        (false, false) => by::<Level>(chart, budget),
    }
}
