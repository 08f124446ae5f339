//! Which of the author's icons stands for what.

use super::{Scene, TokenShape};
use crate::model::board::{Cell, Gateway};
use crate::model::image::Image;
use crate::model::puzzle::{Icon, Layer};

/// An icon's place among those of its scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IconId(usize);

impl Scene<'_> {
    /// The icon of the first of these names that has one.
    pub(super) fn icon_id(&self, names: &[&str]) -> Option<IconId> {
        let position = |name: &&str| self.style.icons.keys().position(|own| *own == name.to_lowercase());
        names.iter().find_map(position).map(IconId)
    }

    /// Fog could not hide it, and it would give the maze's shape away.
    pub fn backdrop(&self) -> Option<&Image> {
        self.style.backdrop.as_ref().filter(|_| !self.style.has_fog)
    }

    pub fn icon(&self, id: IconId) -> &Icon {
        self.style.icons.values().nth(id.0).expect("a scene keeps its icons")
    }

    /// Where a walker is shown and has no icon of its own, it takes the start's away with it.
    pub fn mark_icon(&self, mark: TokenShape) -> Option<IconId> {
        let has_left =
            (self.now.walker.is_some() || self.is_stage) && !self.style.icons.contains_key("walker");
        match mark {
            TokenShape::Walker => self.icon_id(&["walker", "start"]),
            TokenShape::Goal => self.icon_id(&["goal"]),
            _ => self.icon_id(&["start"]).filter(|_| !has_left),
        }
    }

    /// The icon that could stand outside the entrance, or outside an exit.
    pub(super) fn end_icon(&self, gateway: Gateway) -> Option<&Icon> {
        let icon =
            self.mark_icon(if gateway == Gateway::Entrance { TokenShape::Start } else { TokenShape::Goal });
        // Fog hides nothing outside the cells.
        icon.filter(|_| self.shows(Layer::Marks) && !self.style.has_fog).map(|icon| self.icon(icon))
    }

    /// The icon of a wall, of a named cell or of plain floor.
    pub fn ground_icon(&self, cell: Cell) -> Option<&Icon> {
        let icons = &self.style.icons;
        let name = self.problem.rules.terrain.as_ref().and_then(|terrain| terrain.at(cell).ground_name());
        let is_wall = self.is_wall(self.problem.board.geometry.spot(cell));
        match name.filter(|_| self.shows(Layer::Terrain)) {
            _ if !is_wall && !self.is_floor(cell) => None,
            // A fixture draws its icon as a token.
            Some(_) if self.fixture_at(cell).is_some() => None,
            Some(name) => icons.get(&name.to_lowercase()).or(icons.get("wall").filter(|_| is_wall)),
            None => icons.get(if is_wall { "wall" } else { "floor" }),
        }
    }
}
