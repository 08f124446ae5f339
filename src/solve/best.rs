//! The best route through any space, and whether another is as good.

use super::Answer;
use super::frontier::{Cheapest, Frontier, Label, Levels, Tight};
use super::search::{Search, Verdict};
use super::states::Slot;
use crate::budget::{Budget, GaveUp};
use crate::problem::Problem;
use crate::rules::Cost;
use crate::space::Route;

/// A search that has found the first best route.
pub struct Best<'a> {
    search: Search<'a>,
    ends: Ends,
}

struct Ends {
    first: Slot,
    cost: Cost,
    /// Another state in which a route as cheap ends.
    other: Option<Slot>,
}

impl<'a> Best<'a> {
    pub fn find(grid: &'a Problem, budget: &'a Budget) -> Result<Option<Self>, GaveUp> {
        let mut search = Search::of(grid, budget);
        let ends = if grid.rules.is_euclidean() {
            cheapest::<u128>(&mut search)?
        } else if grid.rules.has_costs() {
            cheapest::<u64>(&mut search)?
        } else {
            // Every move costs something, so nothing past the first end can lead to another.
            ends(&mut search, &mut Levels::default(), Verdict::Skip)?
        };
        Ok(ends.map(|ends| Self { search, ends }))
    }

    pub fn answer(mut self) -> Answer {
        let (states, Ends { first, other, .. }) = (&self.search.states, self.ends);
        let is_unique = other.is_none() && !states.way_back(first).any(|slot| states.is_tied(slot));
        Answer { route: self.search.route_to(first), is_unique }
    }

    /// It ends elsewhere, or joins the first route at the last state where any does.
    pub fn rival(self) -> Option<Route> {
        let Self { mut search, ends } = self;
        if let Some(other) = ends.other {
            return Some(search.route_to(other));
        }
        let mut way_back: Vec<_> = search.states.way_back(ends.first).collect();
        let later = way_back.iter().position(|&slot| search.states.is_tied(slot))?;
        let (joint, parent) = (way_back[later], way_back.get(later + 1).copied());
        let (to, cost) = (search.states.state(joint), search.route_to(joint).cost());
        let (first_part, leg) = search.states.slots().find_map(|slot| {
            let from = search.states.is_seen(slot).then(|| search.states.state(slot))?;
            let legs: Vec<_> = search.legs(from, to).collect();
            let before = (!legs.is_empty() && search.space.is_finished(from) == Ok(false))
                .then(|| search.route_to(slot))?;
            let leg = legs
                .into_iter()
                .filter(|leg| before.cost() + leg.cost == cost)
                .nth(usize::from(Some(slot) == parent))?;
            Some((before, leg))
        })?;
        way_back.truncate(later + 1);
        let legs = first_part.legs().chain([leg]);
        Some(Route::of_legs(search.space.grid, legs.chain(search.legs_along(way_back))))
    }
}

/// Finds the least costs, and then the ways that keep to them.
fn cheapest<L: Label>(search: &mut Search) -> Result<Option<Ends>, GaveUp> {
    let mut cheapest = Cheapest::<L>::new();
    let Some(Ends { cost, .. }) = ends(search, &mut cheapest, Verdict::Expand)? else { return Ok(None) };
    ends(search, &mut Tight::new(&cheapest.labels, cost), Verdict::Expand)
}

/// `afterwards` is what becomes of the other states that cost no more than the first end.
fn ends(
    search: &mut Search,
    frontier: &mut impl Frontier,
    afterwards: Verdict,
) -> Result<Option<Ends>, GaveUp> {
    let mut found: Option<Ends> = None;
    search.explore(frontier, |space, visit, cost| {
        Ok(match &mut found {
            Some(ends) if cost > ends.cost => Verdict::Stop,
            None if !space.is_finished(visit.state())? => Verdict::Expand,
            Some(_) if !space.is_finished(visit.state())? => afterwards,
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
