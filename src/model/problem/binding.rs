//! Ties a compiled program to one grid, and works out what is settled before the first move.

use std::sync::Arc;

use super::{Fault, FaultKind, Load, Pieces, Problem, Situation, TerrainKind};
use crate::base::span::Span;
use crate::model::board::{Cell, Wall};
use crate::model::rules::{CellTest, Effect, Rule};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Binding {
    /// For each of the program's cell tests: which of the terrain's kinds pass it.
    pub passing_kinds: Vec<Vec<bool>>,
    /// For each key that the program names: its lock, unless the key is not on the grid.
    pub locks: Vec<Option<usize>>,
    /// The counters' first values.
    pub counters: Vec<i64>,
    pub spreads: Vec<Spread>,
    pub pieces: Pieces,
}

/// When something that spreads comes to each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub span: Span,
    pub name: String,
    /// The step by which each cell is reached, in the geometry's tiled order.
    pub arrivals: Arc<Vec<u32>>,
    pub last_arrival: u32,
}

impl Spread {
    pub const NEVER: u32 = u32::MAX;
}

impl Problem {
    /// Binds the program to the grid. It must be done again after either changes.
    pub fn bind(&mut self) -> Result<(), (Fault, Cell)> {
        let rules = &mut self.rules;
        let kinds = rules.terrain.as_ref().map_or(&[][..], |terrain| terrain.kinds());
        let passing = |test: &CellTest| {
            kinds.iter().map(|kind: &TerrainKind| test.kinds.iter().any(|it| kind.passes(it))).collect()
        };
        let lock = |name: &String| rules.locks.iter().position(|lock| lock.has_key && lock.name == *name);
        rules.binding = Binding {
            passing_kinds: rules.program.cell_tests.iter().map(passing).collect(),
            locks: rules.program.key_names.iter().map(lock).collect(),
            ..Binding::default()
        };
        let too_many = Fault { kind: FaultKind::ManyPieces, span: rules.program.span.unwrap_or_default() };
        self.rules.binding.pieces = Pieces::of(self).ok_or((too_many, self.start))?;
        self.rules.binding.counters = self.counters_at(self.start).map_err(|fault| (fault, self.start))?;
        let spreads = self.rules.program.rules().iter().filter_map(|rule| match rule.effect {
            Effect::Spread(index) => Some(self.spread(rule, &self.rules.program.spread_names[index])),
            _ => None,
        });
        self.rules.binding.spreads = spreads.collect::<Result<_, _>>()?;
        Ok(())
    }

    /// The counters' first values, for a walker that starts on a cell.
    pub fn counters_at(&self, start: Cell) -> Result<Vec<i64>, Fault> {
        let nothing = Load::default();
        self.rules
            .program
            .counters
            .iter()
            .map(|counter| Situation::at(self, &nothing, start).number(&counter.first))
            .collect()
    }

    fn spread(&self, rule: &Rule, name: &str) -> Result<Spread, (Fault, Cell)> {
        let (geometry, nothing) = (self.board.geometry, Load::default());
        let sources = self.rules.terrain.as_ref().map_or_else(Vec::new, |terrain| {
            let kinds =
                terrain.kinds().iter().enumerate().filter(|(_, kind)| kind.name.as_deref() == Some(name));
            terrain.places_of(&kinds.map(|(index, _)| index).collect::<Vec<_>>())
        });
        let admits = |cell| Situation::at(self, &nothing, cell).holds(&rule.condition);
        let (mut board, mut is_faulty) = (self.board.clone(), false);
        if !rule.condition.is_left_out() {
            for cell in geometry.cells().filter(|&cell| self.board.is_floor(cell)) {
                match admits(cell) {
                    Ok(true) => {}
                    Ok(false) => board.add_wall(Wall::Block(cell)),
                    Err(_) => is_faulty = true,
                }
            }
        }
        let (mut arrivals, mut last_arrival) = (vec![Spread::NEVER; geometry.tiled_length()], 0);
        board.spread(&sources, |cell, step| {
            (arrivals[geometry.tiled_index(cell)], last_arrival) = (step, step);
            // A fault counts only where the thing comes.
            if is_faulty && step > 0 {
                admits(cell).map_err(|fault| (fault, cell))?;
            }
            Ok(())
        })?;
        Ok(Spread { span: rule.span, name: name.to_owned(), arrivals: arrivals.into(), last_arrival })
    }
}
