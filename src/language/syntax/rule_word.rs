//! The words of a `rules` block.

use strum::{EnumString, IntoStaticStr, VariantNames};

/// The word that begins a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum RuleWord {
    Counter,
    Let,
    Forbid,
    Cost,
    Set,
    Finish,
    Facing,
    Leap,
    Action,
    Stride,
    Slide,
    Break,
    Spread,
    Euclidean,
    Wall,
    Lose,
    Take,
    Drop,
    Push,
    Move,
    Glide,
    Steer,
    Play,
}

impl RuleWord {
    /// The rules that no counter or `let` may be named after.
    pub const RESERVED: [&str; 14] = [
        "counter",
        "let",
        "forbid",
        "cost",
        "set",
        "finish",
        "facing",
        "leap",
        "action",
        "stride",
        "slide",
        "break",
        "spread",
        "euclidean",
    ];
}

/// A word that an expression can read or call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Term {
    Rows,
    Cols,
    Cell,
    Here,
    From,
    To,
    Move,
    Last,
    Turn,
    Angle,
    First,
    Sliding,
    Holds,
    Abs,
    Min,
    Max,
    Distance,
    Clear,
    Count,
    All,
    Ahead,
    Behind,
    Mover,
    Lengthwise,
}

impl Term {
    #[cfg(feature = "plugin")]
    pub const OPERATORS: [&str; 9] = ["when", "and", "or", "not", "is", "has", "if", "then", "else"];
    pub const CELL_KINDS: [&str; 9] =
        ["wall", "floor", "start", "goal", "key", "door", "portal", "oneway", "edge"];
    pub const MOVE_KINDS: [&str; 8] =
        ["up", "down", "left", "right", "orthogonal", "diagonal", "jump", "leap"];
    /// These kinds of move are not reserved: an action of the same name wins.
    pub const BOARD_MOVE_KINDS: [&str; 6] =
        ["up-left", "up-right", "down-left", "down-right", "above", "below"];
    /// The fields that no counter or `let` may be named after.
    pub const RESERVED_FIELDS: [&str; 4] = ["value", "cost", "row", "col"];
    pub const TURN_KINDS: [&str; 4] = ["none", "left", "right", "back"];

    /// The terms that no counter or `let` may be named after. A name that an author chose wins over any other.
    pub const RESERVED: [&str; 16] = [
        "rows", "cols", "cell", "here", "from", "to", "move", "last", "turn", "angle", "first", "sliding",
        "holds", "abs", "min", "max",
    ];

    #[cfg(feature = "plugin")]
    pub fn is_about_move(self) -> bool {
        use Term::*;
        matches!(
            self,
            From | To
                | Move
                | Last
                | Turn
                | Angle
                | First
                | Sliding
                | Distance
                | Clear
                | Ahead
                | Behind
                | Mover
                | Lengthwise
        )
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::To | Self::From | Self::Here | Self::Ahead | Self::Behind)
    }

    /// Whether it is a cell, a move or a turn.
    pub fn is_tested_with_is(self) -> bool {
        matches!(self, Self::To | Self::From | Self::Here | Self::Move | Self::Last | Self::Turn)
    }
}
