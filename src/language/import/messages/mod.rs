//! The errors and warnings of the readers. Each function takes the facts and words them.

mod boards;
mod grids;
mod layouts;
mod limits;
mod logs;
mod notations;
mod pictures;
mod places;
mod symbols;

pub use boards::*;
pub use grids::*;
pub use layouts::*;
pub use limits::*;
pub use logs::*;
pub use notations::*;
pub use pictures::*;
pub use places::*;
pub use symbols::*;
