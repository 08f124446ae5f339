//! The best route through any graph, and whether another is as good.

use super::Answer;
use super::frontier::{Cheapest, Frontier, Levels, OnCheapest};
use super::search::{Search, Verdict};
use super::states::Slot;
use crate::budget::{Budget, GaveUp};
use crate::rules::Cost;
use crate::solve::Ways;
use crate::solve::frontier::CostLabel;
use crate::space::{Costs, Graph, Route};

/// A search that has found the first best route.
pub struct Best<'a, G> {
    search: Search<'a, G>,
    ends: Ends,
}

struct Ends {
    first: Slot,
    cost: Cost,
    /// Another state in which a route as cheap ends.
    other: Option<Slot>,
}

impl<'a, G: Graph> Best<'a, G> {
    pub fn find(graph: G, ways: Ways, budget: &'a Budget) -> Result<Option<Self>, GaveUp> {
        let mut search = Search::new(graph, ways, budget);
        let ends = match search.graph.costs() {
            Costs::Fractional => cheapest::<u128>(&mut search)?,
            Costs::Whole => cheapest::<u64>(&mut search)?,
            // Every move costs something, so nothing past the first end can lead to another.
            Costs::One => ends(&mut search, &mut Levels::default(), Verdict::Skip)?,
        };
        Ok(ends.map(|ends| Self { search, ends }))
    }

    pub fn answer(mut self) -> Answer {
        let (states, Ends { first, other, .. }) = (&self.search.states, self.ends);
        let is_unique = other.is_none() && !states.way_back(first).any(|slot| states.is_tied(slot));
        Answer { route: self.search.route_to(first), is_unique }
    }

    /// Another route as cheap, from a search that has kept every way. It ends elsewhere, or it joins
    /// the first route at the last state where any does.
    pub fn rival(self) -> Option<Route> {
        let Self { mut search, ends } = self;
        if let Some(other) = ends.other {
            return Some(search.route_to(other));
        }
        let mut way_back: Vec<_> = search.states.way_back(ends.first).collect();
        let later = way_back.iter().position(|&slot| search.states.is_tied(slot))?;
        let (joint, parent) = (way_back[later], way_back.get(later + 1).copied());
        let other = search.states.later_parents(joint).min_by_key(|slot| slot.index())?;
        let (first_part, cost) = (search.route_to(other), search.route_to(joint).cost());
        let mut legs =
            search.legs(other, joint).into_iter().filter(|leg| first_part.cost() + leg.cost == cost);
        let leg = legs.nth(usize::from(Some(other) == parent))?;
        way_back.truncate(later + 1);
        let legs = first_part.legs().chain([leg]);
        Some(Route::of_legs(first_part.cells().next()?, legs.chain(search.legs_along(way_back))))
    }
}

/// Finds the least costs, and then the ways that keep to them.
fn cheapest<L: CostLabel>(search: &mut Search<impl Graph>) -> Result<Option<Ends>, GaveUp> {
    let mut cheapest = Cheapest::<L>::new();
    let Some(Ends { cost, .. }) = ends(search, &mut cheapest, Verdict::Expand)? else { return Ok(None) };
    ends(search, &mut OnCheapest::new(&cheapest.labels, cost), Verdict::Expand)
}

/// `afterwards` is what becomes of the other states that cost no more than the first end.
fn ends(
    search: &mut Search<impl Graph>,
    frontier: &mut impl Frontier,
    afterwards: Verdict,
) -> Result<Option<Ends>, GaveUp> {
    let mut found: Option<Ends> = None;
    search.explore(frontier, |graph, visit, cost| {
        Ok(match &mut found {
            Some(ends) if cost > ends.cost => Verdict::Stop,
            None if !graph.is_finished(visit.state())? => Verdict::Expand,
            Some(_) if !graph.is_finished(visit.state())? => afterwards,
            Some(ends) => {
                ends.other.get_or_insert(visit.slot);
                Verdict::Skip
            }
            None => {
                found = Some(Ends { first: visit.slot, cost, other: None });
                Verdict::Skip
            }
        })
    })?;
    Ok(found)
}
