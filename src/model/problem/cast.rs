//! Which played piece has which symbol. A state cannot tell, since the pieces of one name are alike.

use std::collections::{BTreeMap, HashSet};

use super::Problem;
use crate::model::board::Cell;
use crate::model::rules::Effect;

/// It can keep the symbol of a piece that has been taken, until another comes to that cell.
#[derive(Clone, Debug, Default)]
pub struct Cast(BTreeMap<Cell, char>);

impl Cast {
    /// It is empty unless each played piece has a letter or a digit of its own, and nothing but the player moves it.
    pub fn at_start(problem: &Problem) -> Self {
        Self::of(problem).unwrap_or_default()
    }

    fn of(problem: &Problem) -> Option<Self> {
        let (program, terrain) = (&problem.rules.program, problem.rules.terrain.as_ref()?);
        let (mut symbols, mut cast) = (HashSet::new(), BTreeMap::new());
        for &piece in program.play.as_ref()?.pieces.iter() {
            let is_shifted = program.has(Effect::Drop(piece)) || program.has(Effect::Push(piece));
            (!is_shifted && !program.moves_by_itself(piece)).then_some(())?;
            for &cell in problem.rules.binding.pieces.list[piece].first_cells.iter() {
                let symbol = terrain.at(cell).symbol.parse::<char>().ok();
                cast.insert(cell, symbol.filter(|&it| it.is_alphanumeric() && symbols.insert(it))?);
            }
        }
        Some(Self(cast))
    }

    pub fn follow(&mut self, from: Cell, to: Cell) {
        if let Some(symbol) = self.0.remove(&from) {
            self.0.insert(to, symbol);
        }
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<char> {
        self.0.get(&cell).copied()
    }

    pub fn cell_of(&self, symbol: char) -> Option<Cell> {
        self.0.iter().find(|it| *it.1 == symbol).map(|it| *it.0)
    }
}
