//! The best route through any space, and whether another is as good.

use super::Answer;
use super::frontier::Levels;
use super::search::{Search, Verdict};
use super::states::Slot;
use crate::budget::{Budget, GaveUp};
use crate::maze::Grid;
use crate::space::{Route, Space};

/// A search that has found the first best route.
pub struct Best<'a> {
    search: Search<'a>,
    end: Slot,
    /// Another state in which a route as good ends.
    other_end: Option<Slot>,
}

impl<'a> Best<'a> {
    pub fn find(grid: &'a Grid, budget: &'a Budget) -> Result<Option<Self>, GaveUp> {
        let mut search = Search::new(Space::new(grid), budget);
        let (mut best, mut other_end) = (None, None);
        search.explore(&mut Levels::default(), |space, visit, cost| match best {
            None if !space.is_finished(visit.state()) => Verdict::Expand,
            None => {
                best = Some((visit.slot, cost));
                Verdict::Skip
            }
            Some((_, least)) if cost > least => Verdict::Stop,
            Some(_) if space.is_finished(visit.state()) => {
                other_end = Some(visit.slot);
                Verdict::Stop
            }
            Some(_) => Verdict::Skip,
        })?;
        Ok(best.map(|(end, _)| Self { search, end, other_end }))
    }

    pub fn answer(mut self) -> Answer {
        let states = &self.search.states;
        let is_unique =
            self.other_end.is_none() && !states.way_back(self.end).any(|slot| states.is_tied(slot));
        Answer { route: self.search.route_to(self.end), is_unique }
    }

    /// It ends elsewhere, or joins the first route at the last state where any does.
    pub fn rival(mut self) -> Option<Route> {
        if let Some(other_end) = self.other_end {
            return Some(self.search.route_to(other_end));
        }
        let search = &mut self.search;
        let mut way_back: Vec<_> = search.states.way_back(self.end).collect();
        let later = way_back.iter().position(|&slot| search.states.is_tied(slot))?;
        let (joint, parent, steps_before) =
            (way_back[later], way_back[later + 1], way_back.len() - later - 1);
        let to = search.states.state(joint);
        let (before, leg) = search.states.slots().find_map(|slot| {
            let from = search.states.is_seen(slot).then(|| search.states.state(slot))?;
            let leg = search.legs(from, to).nth(usize::from(slot == parent))?;
            (search.states.way_back(slot).count() == steps_before).then_some((slot, leg))
        })?;
        way_back.truncate(later + 1);
        let first_part = search.route_to(before);
        let legs = first_part.legs().chain([leg]);
        Some(Route::of_legs(search.space.grid, legs.chain(search.legs_along(way_back))))
    }
}
