//! The types that the front door returns. They hide the stages, which are free to change.

mod cell_kind;
mod error;
mod inspection;
mod maze;
mod moves;
mod picture_options;
mod walker;

pub use cell_kind::CellKind;
pub use error::Error;
pub use inspection::{Inspection, located};
pub use maze::Maze;
pub use moves::Move;
pub use picture_options::{PictureOptions, Rendering};
pub use walker::{Blocked, Walker};
