//! A board with its ends and its rules: all that decides a puzzle's answer.

mod machine;
mod rules;
mod terrain;

pub use machine::{Fault, FaultKind, Load, Situation};
pub use rules::{Diagonals, Feature, Keys, Lock, Rules, Special};
pub use terrain::{Places, Role, Terrain, TerrainKind};

use std::collections::BTreeSet;

use crate::board::{Bitmap, Cell, Geometry, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GoalRegion {
    /// Its cells are among the goals.
    Edge,
    /// Its cells are too many to list.
    Anywhere,
}

/// The part of a puzzle that decides its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub geometry: Geometry,
    pub floor: Bitmap,
    /// The cells that are not part of the maze, if there are any. None is floor.
    pub outside: Option<Bitmap>,
    pub start: Cell,
    /// In reading order.
    pub goals: Vec<Cell>,
    pub goal_region: Option<GoalRegion>,
    /// The tie-break between the straight moves.
    pub order: [Step; 4],
    pub rules: Rules,
}

impl Problem {
    /// A maze without rules, from its first place to its last.
    pub fn new(geometry: Geometry, floor: Bitmap) -> Self {
        Self {
            geometry,
            floor,
            outside: None,
            start: geometry.top_left(),
            goals: vec![geometry.bottom_right()],
            goal_region: None,
            order: Step::STRAIGHT,
            rules: Rules::default(),
        }
    }

    /// Takes places out of the maze, with the thin walls that touch no other place.
    pub fn set_outside(&mut self, places: &Bitmap) {
        let outside = self.geometry.with_walls_between(places);
        self.floor.subtract(&outside);
        self.outside = Some(outside).filter(|outside| outside.cells().next().is_some());
    }

    pub fn is_outside(&self, cell: Cell) -> bool {
        self.outside.as_ref().is_some_and(|outside| outside.contains(cell))
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
            || self.goal_region == Some(GoalRegion::Anywhere) && self.floor.contains(cell)
    }

    /// Only `convert` accepts a maze without. An end that is missing then lies on a wall.
    pub fn has_ends(&self) -> bool {
        self.goals.iter().chain([&self.start]).all(|&end| self.floor.contains(end))
    }

    /// Under `goal keys` alone, a route ends wherever it picks up the last.
    pub fn needs_goal(&self) -> bool {
        !self.goals.is_empty() || self.goal_region.is_some()
    }

    /// The goals that are not just part of a region.
    pub fn own_goals(&self) -> impl Iterator<Item = Cell> {
        let region =
            if self.goal_region == Some(GoalRegion::Edge) { self.gaps(usize::MAX) } else { Vec::new() };
        self.goals.iter().copied().filter(move |goal| region.binary_search(goal).is_err())
    }

    /// Whether the tuned search can solve it.
    pub fn is_plain(&self) -> bool {
        self.rules.is_plain() && self.goal_region != Some(GoalRegion::Anywhere)
    }

    /// Whether a step leads out of the maze from a place: one of the [gaps](Self::gaps), or a wall on that boundary.
    pub fn is_at_edge(&self, place: Cell) -> bool {
        let leads_out = |way| {
            let beyond = self.geometry.neighbour(place, way);
            (!self.floor.in_bounds(beyond) || self.is_outside(beyond))
                && self.geometry.doorway(place, way).is_none_or(|doorway| self.floor.contains(doorway))
        };
        !self.is_outside(place) && Step::STRAIGHT.into_iter().any(leads_out)
    }

    /// The places with floor on the outer ring or beside the outside, in reading order.
    /// The search stops at `enough`.
    pub fn gaps(&self, enough: usize) -> Vec<Cell> {
        let on_ring = self.floor.cells_on_ring().map(|cell| self.geometry.nearest_place(cell));
        let beside_outside = self.outside.iter().flat_map(|outside| {
            Step::STRAIGHT.into_iter().flat_map(move |way| {
                let open: Vec<_> = outside.leading_to(way).and(&self.floor).cells().collect();
                let is_doorway = self.geometry.has_thin_walls();
                open.into_iter().map(move |cell| if is_doorway { cell.beside(way.reversed()) } else { cell })
            })
        });
        let mut gaps = BTreeSet::new();
        for place in on_ring.chain(beside_outside) {
            gaps.insert(place);
            if gaps.len() == enough {
                break;
            }
        }
        gaps.into_iter().collect()
    }
}
