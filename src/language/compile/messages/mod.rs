//! The errors and warnings of the compiler. Each function takes the facts and words them.

mod boards;
mod bridges;
mod cases;
mod doubts;
mod expressions;
mod flags;
mod marks;
mod orders;
mod places;
mod play;
mod queries;
mod rules;
mod statements;
mod walks;

pub use boards::*;
pub use bridges::*;
pub use cases::*;
pub use doubts::*;
pub use expressions::*;
pub use flags::*;
pub use marks::*;
pub use orders::*;
pub use places::*;
pub use play::*;
pub use queries::*;
pub use rules::*;
pub use statements::*;
pub use walks::*;
