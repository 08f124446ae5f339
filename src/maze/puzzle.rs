use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Artwork, Bitmap, Cell, Figures, Geometry, Rules, Step};

/// Everything that a source says about one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub name: Option<String>,
    pub title: Option<String>,
    pub grid: Grid,
    /// Begins at the start.
    pub walk: Option<Arc<Vec<Step>>>,
    /// Whether the floor is known only from a walk, so that the walls must be worked out.
    pub rebuilt: bool,
    /// What follows each `expect`, as it could be written again.
    pub claims: Vec<String>,
    pub artwork: Artwork,
    pub figures: Figures,
}

impl Puzzle {
    /// What its walk counts towards the limit on the walks of a file.
    pub fn walk_bytes(&self) -> usize {
        let map = if self.rebuilt { size_of_val(self.grid.floor.tiles()) } else { 0 };
        self.walk.as_ref().map_or(0, |walk| walk.len()) + map
    }
}

/// The statement that gives a puzzle this title.
pub fn title_statement(title: &str) -> String {
    format!("title \"{}\"", title.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The part of a puzzle that decides its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub geometry: Geometry,
    pub floor: Bitmap,
    pub start: Cell,
    /// In reading order. Empty only under `goal keys`.
    pub goals: Vec<Cell>,
    /// The tie-break between the straight moves.
    pub order: [Step; 4],
    pub rules: Rules,
}

impl Grid {
    /// A maze without rules, from its first place to its last.
    pub fn new(geometry: Geometry, floor: Bitmap) -> Self {
        Self {
            geometry,
            floor,
            start: geometry.top_left(),
            goals: vec![geometry.bottom_right()],
            order: Step::STRAIGHT,
            rules: Rules::default(),
        }
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The places with floor on the outer ring, in reading order. The search stops at `enough`.
    pub fn gaps(&self, enough: usize) -> Vec<Cell> {
        let mut gaps = BTreeSet::new();
        for cell in self.floor.cells_on_ring() {
            gaps.insert(self.geometry.nearest_place(cell));
            if gaps.len() == enough {
                break;
            }
        }
        gaps.into_iter().collect()
    }
}
