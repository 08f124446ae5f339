use super::Checker;
use super::locks::StuckLocks;
use crate::diagnostic::catalog::{self, Breach, Target};
use crate::maze::{Feature, Grid};
use crate::solve::Reach;
use crate::solve::fewest_walls;

/// More edits than this are no longer a fix that anyone could review.
const MOST_WALLS: usize = 1000;

impl Checker<'_> {
    /// Reports why there is no route, and returns the locks that it blames.
    pub(super) fn explain_no_route(&mut self, stuck: &StuckLocks) -> Vec<usize> {
        let (grid, budget) = (self.grid, &self.outcome.budget);
        let is_stuck = |lock| stuck.locks.binary_search(&lock).is_ok();
        if let Some(reach) = stuck.reach.as_ref().filter(|reach| !reach.suffices)
            && Reach::of(grid, is_stuck).suffices
        {
            let mut doors: Vec<_> =
                reach.shut_doors.iter().copied().filter(|&(_, lock)| is_stuck(lock)).collect();
            doors.sort_by_key(|&(_, lock)| lock);
            doors.dedup_by_key(|&mut (_, lock)| lock);
            let shown: Vec<_> =
                doors.iter().take(4).map(|&(door, lock)| self.stuck_door(door, lock)).collect();
            if let Some((first, others)) = shown.split_first() {
                self.report.push(catalog::locked_out(first, others));
                return doors.into_iter().map(|(_, lock)| lock).collect();
            }
        }

        let missing_key = stuck.reach.as_ref().filter(|_| grid.rules.collect_keys).and_then(|reach| {
            let lock = (0..grid.rules.locks.len())
                .find(|&lock| grid.rules.locks[lock].has_key && !reach.keys.opens(lock))?;
            Some(Target::Key(
                self.locate(self.first_with(Feature::Key { lock })?),
                &grid.rules.locks[lock].name,
            ))
        });
        let target =
            missing_key.or(grid.goal_region.map(Target::Region)).unwrap_or_else(|| match grid.goals[..] {
                [] => Target::AllKeys,
                [goal] => Target::Goal(self.locate(goal)),
                [first, ..] => Target::Goals(self.locate(first), grid.goals.len()),
            });
        // A new gap in the outer ring could move the endpoints, so that is advice but no fix.
        let fixable = fewest_walls(grid, self.map.endpoints_are_gaps, budget);
        let is_fixable = fixable.is_some();
        let walls =
            fixable.or_else(|| self.map.endpoints_are_gaps.then(|| fewest_walls(grid, false, budget))?);
        let breach = walls.map(|walls| {
            let spans = self.map.cell_spans(self.text, &walls[..walls.len().min(MOST_WALLS)]);
            let edits: Option<Vec<_>> = spans.iter().map(|&span| self.map.opening(self.text, span)).collect();
            let first = self.geometry.is_place(walls[0]).then(|| self.position(walls[0]));
            Breach {
                count: walls.len(),
                first,
                edits: edits.filter(|edits| is_fixable && edits.len() == walls.len()),
                spans,
            }
        });
        let fault = catalog::no_route(self.map.anchor, self.locate(grid.start), &target, breach);
        let is_swapped = self.map.has_walls_of_ones && self.has_route_through_walls();
        self.report.push(if is_swapped { self.map.with_swap_advised(fault) } else { fault });
        Vec::new()
    }

    fn has_route_through_walls(&self) -> bool {
        let mut swapped = Grid { floor: self.grid.floor.complement(), ..self.grid.clone() };
        self.grid.goals.iter().chain([&swapped.start]).for_each(|&end| swapped.floor.insert(end));
        Reach::of(&swapped, |_| false).suffices
    }
}
