//! Plain data that every stage shares. It knows none of them.

mod amount;
mod artwork;
mod bitmap;
mod case_layout;
mod cell;
mod color;
mod cost;
mod geometry;
mod moves;
pub mod program;
mod puzzle;
mod repertoire;
mod rules;
mod strategy;
mod style;
mod terrain;
pub mod tiles;
mod wave;

pub use amount::Amount;
pub use artwork::{Artwork, CellLabel, Figure, Figures, Shade};
pub use bitmap::Bitmap;
pub use case_layout::{CaseLayout, CasePart, Holds};
pub use cell::Cell;
pub use color::Color;
pub use cost::Cost;
pub use geometry::{Geometry, Position};
pub use moves::Step;
pub use program::Program;
pub use puzzle::{Declarations, GoalRegion, Grid, Puzzle, title_statement};
pub use repertoire::{AddedMove, Repertoire};
pub use rules::{Diagonals, Feature, Keys, Lock, Rules, Special};
pub use strategy::Strategy;
pub use style::{Glyphs, Ink, Layer, Measure, Style, Theme};
pub use terrain::{Places, Role, Terrain, TerrainKind};
pub use wave::Wave;
