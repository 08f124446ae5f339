//! The public types of the library. They hide the stages, which are free to change.
//!
//! It may use `disk`, `driver` and the folders under that.

mod cell_kind;
mod collections;
mod conversion;
mod error;
mod inspection;
mod maze;
pub mod messages;
mod moves;
mod options;
mod picture_options;
mod walker;

pub use cell_kind::CellKind;
pub use collections::{BookOptions, book, sheet};
pub use conversion::{Conversion, convert};
pub use error::{Error, ErrorKind};
pub use inspection::Inspection;
pub use maze::Maze;
pub use moves::Move;
pub use picture_options::{PictureOptions, Rendering};
pub use walker::{Blocked, Walker};

use std::sync::Arc;

use crate::disk::Disk;
use crate::render::Fonts;

/// What diagnostics call a source that came as a string or as bytes.
pub const UNNAMED: &str = "source";

/// The embedded font, and those of this machine.
pub fn fonts() -> Fonts {
    Fonts::of(Arc::new(Disk::default()))
}
