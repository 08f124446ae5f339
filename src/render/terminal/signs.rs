//! The characters that stand for things, in the maze and in its key.

use crate::model::board::Axis;
use crate::model::palette::Highlight;
use crate::model::puzzle::Color;
use crate::render::scene::{Corner, Pattern, Token, TokenShape};

pub const WALKED: char = '·';
pub const EXPANDED: char = '·';
pub const FRONTIER: char = '○';
pub const COLLISION: char = '✕';
pub const FLOODED: char = '~';
pub const RUBBLE: char = '▒';
/// Only for a shade that has a name, and only without colour.
pub const SHADED: char = '░';
pub const OUTLINED: char = '┆';
pub const OWN_ARROWS: [[char; 3]; 3] = [['↖', '⇡', '↗'], ['⇠', ' ', '⇢'], ['↙', '⇣', '↘']];
pub const PARENTS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

const ONE_WAY: [char; 8] = ['▼', '◀', '▶', '▲', '◣', '◢', '◤', '◥'];

/// One character for each way of a one-way cell, from left to right. Any other token has none.
pub fn of_arrows(token: &Token) -> String {
    let TokenShape::Arrow(ways) = token.shape else { return String::new() };
    let mut steps: Vec<_> = ways.steps().collect();
    steps.sort_by_key(|step| (step.delta().1, step.delta().0));
    steps.into_iter().map(|step| ONE_WAY[step.index()]).collect()
}

pub fn of_token(token: &Token) -> char {
    match token.shape {
        TokenShape::Arrow(ways) => ways.only().map_or(token.letter, |only| ONE_WAY[only.index()]),
        TokenShape::Bridge(Axis::Across) => '═',
        TokenShape::Bridge(Axis::Down) => '║',
        TokenShape::Target => '⊙',
        TokenShape::Plate => '▫',
        TokenShape::Lever { is_thrown } => {
            if is_thrown {
                '⌐'
            } else {
                '¬'
            }
        }
        TokenShape::Gate { is_shut } => {
            if is_shut {
                '╬'
            } else {
                '∷'
            }
        }
        TokenShape::OpenDoor => '∩',
        TokenShape::Box { is_home } => {
            if is_home {
                '▣'
            } else {
                '□'
            }
        }
        TokenShape::Coin => '¤',
        TokenShape::Hole | TokenShape::Pit => '●',
        _ => token.letter,
    }
}

/// What can be walked over stands on the floor, and any other token fills its cell.
pub fn ground_of_token(token: &Token) -> Option<Color> {
    let is_flat = token.shape.is_fixture()
        && !matches!(token.shape, TokenShape::Gate { is_shut: true } | TokenShape::Bridge(_));
    (!is_flat && !matches!(token.shape, TokenShape::Arrow(_) | TokenShape::Stairs(_))).then_some(token.color)
}

/// What comes before the number that a picture puts in a corner.
pub fn of_corner(corner: Corner) -> &'static str {
    match corner {
        Corner::TopLeft => "",
        Corner::BottomRight => "+",
        Corner::BottomLeft => "#",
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

pub fn of_highlight(highlight: Highlight) -> char {
    match highlight {
        Highlight::Trap => '!',
        Highlight::BestRoute => '•',
        Highlight::Region(tint) => char::from(b'a' + tint),
    }
}
