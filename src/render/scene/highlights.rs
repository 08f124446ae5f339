//! The layers that tint cells by what a measure has found.

use crate::engine::budget::GaveUp;
use crate::engine::solve::{Outcome, Regions, cells_of_best_routes};
use crate::model::board::{Cell, CellSet, Geometry};
use crate::model::palette::{Highlight, REGION_TINTS};
use crate::model::puzzle::{Layer, Style};

#[derive(Debug)]
pub struct Highlights {
    geometry: Geometry,
    traps: Option<CellSet>,
    best_routes: Option<CellSet>,
    /// By cell: one more than the tint of its region, or 0 for a wall.
    regions: Vec<u8>,
}

impl Highlights {
    /// Returns `None` if the style shows none of these layers.
    pub fn of(outcome: &Outcome, style: &Style) -> Result<Option<Self>, GaveUp> {
        let (problem, geometry) = (outcome.problem(), outcome.problem().board.geometry);
        let mut found = Self { geometry, traps: None, best_routes: None, regions: Vec::new() };
        if style.shows(Layer::Traps) {
            found.traps = Some(outcome.traps()?.cells.clone());
        }
        if style.shows(Layer::BestRoutes) {
            found.best_routes = Some(cells_of_best_routes(problem, &outcome.budget)?);
        }
        if style.shows(Layer::Regions) {
            outcome.budget.fits(geometry.cell_count() as u64)?;
            found.regions = vec![0; geometry.cell_count()];
            Regions::of(problem, &outcome.budget, |cell, region| {
                found.regions[geometry.index(cell)] = (region % usize::from(REGION_TINTS)) as u8 + 1;
            })?;
        }
        Ok(Some(found).filter(|it| it.traps.is_some() || it.best_routes.is_some() || !it.regions.is_empty()))
    }

    /// A trap covers a route, which covers a region.
    pub fn at(&self, cell: Cell) -> Option<Highlight> {
        let holds = |cells: &Option<CellSet>| cells.as_ref().is_some_and(|cells| cells.contains(cell));
        match (holds(&self.traps), holds(&self.best_routes)) {
            (true, _) => Some(Highlight::Trap),
            (_, true) => Some(Highlight::BestRoute),
            _ => self.regions.get(self.geometry.index(cell))?.checked_sub(1).map(Highlight::Region),
        }
    }

    /// One of each kind that some cell has.
    pub fn kinds(&self) -> impl Iterator<Item = Highlight> {
        let has_any =
            |cells: &Option<CellSet>| cells.as_ref().is_some_and(|cells| cells.iter().next().is_some());
        let kinds = [
            (Highlight::BestRoute, has_any(&self.best_routes)),
            (Highlight::Trap, has_any(&self.traps)),
            (Highlight::Region(0), !self.regions.is_empty()),
        ];
        kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0)
    }
}
