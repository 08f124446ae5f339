//! The steps by which a maze is rebuilt from its walk.

use std::borrow::Cow;

use super::Scene;
use crate::model::board::{Bitmap, Spot};
use crate::model::puzzle::Stage;
use crate::render::messages;

impl Scene<'_> {
    /// The setting `stage`.
    pub(super) fn go_to_stage(&mut self, stage: Stage) {
        if !self.outcome.puzzle.rebuilt {
            self.style.stage = None;
            return self.warnings.push(messages::STAGE_NEEDS_REBUILD.to_owned());
        }
        let walls = self.outcome.walls();
        self.walls = Some(match stage {
            Stage::Walked => Cow::Owned(walls.empty_like()),
            Stage::Walled | Stage::Flooded => Cow::Owned(self.beside(&self.floor).and(walls)),
            Stage::Filled => Cow::Borrowed(walls),
        });
    }

    /// Whether the flood from the ring round the map is shown, and has come to a spot.
    pub fn is_flooded(&self, spot: Spot) -> bool {
        self.style.stage == Some(Stage::Flooded)
            && !self.board.open.contains(spot)
            && !self.outcome.walls().contains(spot)
    }

    /// The spots next to some `floor`, which may include that floor.
    pub(super) fn beside(&self, floor: &Bitmap) -> Bitmap {
        let geometry = self.board.geometry;
        if geometry.has_thin_walls() {
            return geometry.spots_within(&geometry.cells_among(floor.clone()).complement()).complement();
        }
        let mut around = floor.empty_like();
        for cell in geometry.cells_among(floor.clone()).iter() {
            for it in geometry.sides(cell).filter_map(|side| geometry.neighbour(cell, side)) {
                around.insert(geometry.spot(it));
            }
        }
        around
    }
}
