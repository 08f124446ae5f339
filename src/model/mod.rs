//! The board, the rules and the puzzle, as plain data. It may use `base`.

pub mod board;
pub mod image;
pub mod palette;
pub mod problem;
pub mod puzzle;
pub mod rules;
pub mod walk;
pub mod words;
