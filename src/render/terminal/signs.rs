//! The characters that stand for things, in the maze and in its key.

use crate::render::scene::{Pattern, Shape, Token};

pub const WALKED: char = '·';
pub const EXPANDED: char = '·';
pub const FRONTIER: char = '○';
pub const COLLISION: char = '✕';
pub const RUBBLE: char = '▒';
pub const PARENTS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

pub fn of_token(token: &Token) -> char {
    match token.shape {
        Shape::Arrow(direction) => ['▼', '◀', '▶', '▲'][direction.index()],
        _ => token.letter,
    }
}

pub fn of_pattern(pattern: Pattern) -> char {
    match pattern {
        Pattern::Waves => '≈',
        Pattern::Glints => '╱',
        Pattern::Tufts => '"',
        Pattern::Grains => '∴',
        Pattern::Puddles => '∞',
        Pattern::Crust => '≋',
        Pattern::Flame => '^',
    }
}
