//! The errors and warnings of the parser. Each function takes the facts and words them.

mod names;
mod sources;
mod statements;

pub use names::*;
pub use sources::*;
pub use statements::*;
