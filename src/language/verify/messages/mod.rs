//! The errors and warnings of the checks of answers. Each function takes the facts and words them.

mod answers;
mod budget;
mod measures;
mod obstacles;
mod trivial;
mod walks;

pub use answers::*;
pub use budget::*;
pub use measures::*;
pub use obstacles::*;
pub use trivial::*;
pub use walks::*;
