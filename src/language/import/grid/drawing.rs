//! The rows of every level of a maze, as they are written.

use super::{Row, SourceRows};

/// A maze without levels has one entry, and a maze that is not written as rows has none.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub levels: Vec<SourceRows>,
}

impl Drawing {
    /// A row of the lattice, with the level that says how to read it. The row between two levels is not written.
    pub fn row(&self, row: usize) -> Option<(&SourceRows, &Row)> {
        let stride = self.levels.first()?.rows.len() + 1;
        let level = self.levels.get(row / stride)?;
        Some((level, level.rows.get(row % stride)?))
    }

    /// Every written row, with its number in the lattice.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &SourceRows, &Row)> {
        let stride = self.levels.first().map_or(0, |first| first.rows.len() + 1);
        let levels = self.levels.iter().enumerate();
        levels.flat_map(move |(index, level)| {
            (index * stride..).zip(&level.rows).map(move |(number, row)| (number, level, row))
        })
    }
}
