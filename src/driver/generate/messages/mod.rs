//! The errors and warnings of the generator. Each function takes the facts and words them.

mod orders;
mod recipes;

pub use orders::*;
pub use recipes::*;
