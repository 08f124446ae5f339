//! Reads a maze out of rows, drawings, arrays, move logs and pixels.

pub mod grid;
mod layout;
pub mod messages;
mod moves;
pub mod notation;
pub mod picture;
#[cfg(test)]
mod strict_tests;
pub mod terrain;
mod trail;
mod walk_room;

pub use grid::{Content, SourceRows, Spacing};
pub use layout::case_layout;
#[cfg(feature = "plugin")]
pub use moves::moves_made;
pub use moves::{expand, expanded_length, locate_move, touches_next};
pub use picture::{PictureHint, ReadPicture, read as read_picture};
pub use trail::{Shape, trail};
pub use walk_room::WalkRoom;
