//! Compiled rules: every name is resolved, and each expression is a typed tree.

mod cost;
mod formula;
mod implied;
mod memory;
mod mover;
mod op;
mod program;
mod repertoire;
mod tree;

pub use cost::Cost;
pub use formula::Formula;
pub use memory::Memory;
pub use mover::{Mover, Way};
pub use op::{CellTest, Field, Input, KindTest, Op, Operator, Role, Site};
pub use program::{Counter, Effect, Play, Program, Rule};
pub use repertoire::{AddedMove, Repertoire};
pub use tree::{Root, Tree};
