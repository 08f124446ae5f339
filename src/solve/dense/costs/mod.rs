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
use self::label::{Label, Octile, Whole};
use super::chart::Chart;
use super::oracle::Oracle;
use super::{Declined, Node};
use crate::solve::Answer;

pub fn answer(chart: &Chart, oracle: Oracle) -> Result<Option<Answer>, Declined> {
    fn by<L: Label>(chart: &Chart, oracle: Oracle) -> Result<Option<Answer>, Declined> {
        let mut flood = Flood::<L>::new(chart, oracle)?;
        let ends = flood.run()?;
        Ok((!ends.is_empty()).then(|| corridor::answer(flood, &ends)))
    }
    if chart.grid.rules.is_euclidean() { by::<Octile>(chart, oracle) } else { by::<Whole>(chart, oracle) }
}
