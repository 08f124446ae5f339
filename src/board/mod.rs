//! Which cells there are, where their sides lead, and where the walls stand.

mod bitmap;
mod cell;
mod geometry;
mod step;
pub mod tiles;
mod wave;

pub use bitmap::Bitmap;
pub use cell::Cell;
pub use geometry::{Geometry, Position};
pub use step::Step;
pub use wave::Wave;
