//! Compiled rules: every name is resolved, and each expression is flat code.

mod cost;
mod formula;
mod implied;
mod memory;
mod mover;
mod program;
mod repertoire;
mod tree;

pub use cost::Cost;
pub use formula::{CellTest, Field, Formula, Input, KindTest, Op, Operator, Role, Site};
pub use memory::Memory;
pub use mover::{Mover, Way};
pub use program::{Counter, Effect, Program, Rule};
pub use repertoire::{AddedMove, Repertoire};
pub use tree::Tree;
