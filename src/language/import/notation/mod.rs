//! Other people's notations. Each gives the same board as an ordinary grid.

pub mod movingai;
pub mod poj;
pub mod sokoban;
