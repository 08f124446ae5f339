//! A move log as its moves, and the way back from a move to where it is written.

mod expand;
mod leading_counts;
mod locate;
mod repeatable;

pub use expand::{expand, expanded_length};
pub use leading_counts::touches_next;
pub use locate::locate_move;
#[cfg(feature = "plugin")]
pub use locate::moves_made;
