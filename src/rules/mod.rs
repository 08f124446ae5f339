//! Compiled rules: every name is resolved, and each expression is flat code.

mod cost;
mod formula;
mod program;
mod repertoire;

pub use cost::Cost;
pub use formula::{CellTest, Field, Formula, Op, Operator, Site};
pub use program::{Clause, Counter, Program, Spread};
pub use repertoire::{AddedMove, Repertoire};
