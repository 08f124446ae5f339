//! The types that the front door returns. They hide the stages, which are free to change.

mod error;
mod maze;
mod picture_options;

pub use error::Error;
pub use maze::Maze;
pub use picture_options::PictureOptions;
