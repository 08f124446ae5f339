use std::borrow::Cow;
use std::sync::Arc;

use crate::model::board::Cell;
use crate::model::problem::{Problem, Terrain};

/// How the cells of a grid are written.
#[derive(Clone, Debug, PartialEq)]
pub enum Symbols {
    /// One symbol for all walls, and one for all plain floor. It takes no memory for each cell.
    Plain {
        wall: char,
        floor: char,
        /// In reading order.
        others: Vec<(Cell, char)>,
    },
    ByCell(Arc<Terrain>),
}

/// For a maze that has no grid, as `--print map` writes it.
impl Default for Symbols {
    fn default() -> Self {
        Self::Plain { wall: '*', floor: ' ', others: Vec::new() }
    }
}

impl Symbols {
    pub fn terrain<'a>(&'a self, problem: &'a Problem) -> Option<&'a Arc<Terrain>> {
        let own = if let Self::ByCell(terrain) = self { Some(terrain) } else { None };
        problem.rules.terrain.as_ref().or(own)
    }

    pub fn at<'a>(&'a self, problem: &'a Problem, cell: Cell) -> Cow<'a, str> {
        match (self.terrain(problem), self) {
            (None, Self::Plain { wall, floor, others }) => {
                let usual = if problem.board.is_floor(cell) { floor } else { wall };
                others
                    .binary_search_by_key(&cell, |it| it.0)
                    .map_or(*usual, |at| others[at].1)
                    .to_string()
                    .into()
            }
            (terrain, _) => terrain.map_or("", |terrain| &terrain.at(cell).symbol).into(),
        }
    }

    /// The characters of the longest.
    pub fn longest(&self, problem: &Problem) -> usize {
        let kinds = self.terrain(problem).into_iter().flat_map(|terrain| terrain.drawn_kinds());
        kinds.map(|kind| kind.symbol.chars().count()).max().unwrap_or(1)
    }
}
