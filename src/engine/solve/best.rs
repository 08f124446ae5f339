//! The best route through any graph, and whether another is as good.

use super::frontier::{Cheapest, Frontier, Levels, OnCheapest};
use super::search::{Search, Verdict};
use super::states::Slot;
use super::{Answer, BestRoutes};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::solve::Ways;
use crate::engine::solve::frontier::CostLabel;
use crate::engine::space::{Costs, Graph, Route};
use crate::model::rules::Cost;

/// A search that has found the first best route.
pub struct Best<'a, G> {
    search: Search<'a, G>,
    ends: Ends,
}

struct Ends {
    first: Slot,
    cost: Cost,
    /// The other states in which a route as cheap ends. Unless every way is kept, there is at most one.
    others: Vec<Slot>,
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
        let (states, Ends { first, others, .. }) = (&self.search.states, self.ends);
        let is_unique = others.is_empty() && !states.way_back(first).any(|slot| states.is_tied(slot));
        Answer { route: self.search.route_to(first), is_unique }
    }

    /// All the cheapest routes, from a search that has kept every way.
    pub fn all_routes(self) -> BestRoutes {
        BestRoutes::new(self.search.states, self.ends.others.into_iter().chain([self.ends.first]).collect())
    }

    /// Another route as cheap, from a search that has kept every way. It ends elsewhere, or it joins
    /// the first route at the last state where any does.
    pub fn rival(self) -> Option<Route> {
        let Self { mut search, ends } = self;
        search.states.sort_ways();
        if let Some(&other) = ends.others.first() {
            return Some(search.route_to(other));
        }
        let mut way_back: Vec<_> = search.states.way_back(ends.first).collect();
        let later = way_back.iter().position(|&slot| search.states.is_tied(slot))?;
        let (joint, parent) = (way_back[later], way_back.get(later + 1).copied());
        let other = search
            .states
            .parents(joint)
            .skip(usize::from(parent.is_some()))
            .min_by_key(|slot| slot.index())?;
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
    let (mut found, keeps_all) = (None::<Ends>, search.states.keeps_every_way());
    search.explore(frontier, |graph, visit, cost| {
        Ok(match &mut found {
            Some(ends) if cost > ends.cost => Verdict::Stop,
            None if !graph.is_finished(visit.state())? => Verdict::Expand,
            Some(_) if !graph.is_finished(visit.state())? => afterwards,
            Some(ends) => {
                if keeps_all || ends.others.is_empty() {
                    ends.others.push(visit.slot);
                }
                Verdict::Skip
            }
            None => {
                found = Some(Ends { first: visit.slot, cost, others: Vec::new() });
                Verdict::Skip
            }
        })
    })?;
    Ok(found)
}
