//! The words of a `rules` block.

use strum::{EnumString, VariantNames};

/// The word that begins a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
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

    pub fn example(self) -> &'static str {
        match self {
            Self::Counter => "counter fuel = 5",
            Self::Let => "let climb = to.value - from.value",
            Self::Forbid => "forbid turn is back",
            Self::Cost => "cost 5 when to is water",
            Self::Set => "set fuel = fuel - 1 when move is orthogonal",
            Self::Finish => "finish when not sliding",
            Self::Facing => "facing right",
            Self::Leap => "leap 1 2",
            Self::Action => "action wait",
            Self::Stride => "stride from.value",
            Self::Slide => "slide when to is ice",
            Self::Break => "break when bombs > 0",
            Self::Spread => "spread fire when here is not water",
            Self::Euclidean => "euclidean",
            Self::Wall => "wall when here is gate and open = 0",
            Self::Lose => "lose when here is pit",
            Self::Take => "take coin",
            Self::Drop => "drop hole when from is cracked",
            Self::Push => "push box",
            Self::Move => "move ghost toward column, toward row",
        }
    }

    #[cfg(feature = "plugin")]
    pub fn summary(self) -> &'static str {
        match self {
            Self::Counter => {
                "A number that the walker carries. A move that would leave it below 0 cannot be made."
            }
            Self::Let => "A name for a number or a condition, worked out where it is used.",
            Self::Forbid => "Such a move cannot be made.",
            Self::Cost => "What a move costs. The last that applies wins.",
            Self::Set => "A counter's value after the move. The last that applies wins.",
            Self::Finish => "A route may end on a goal only if every such rule holds.",
            Self::Facing => "The heading before the first move.",
            Self::Leap => {
                "Adds the moves of that many cells one way and that many the other, over whatever lies between."
            }
            Self::Action => "Adds a move of that name, a step on the spot.",
            Self::Stride => {
                "A straight or diagonal move lands that many cells on, or any number in a range such as `1..3`."
            }
            Self::Slide => "After such a move the next must be the same, until something stops it.",
            Self::Break => "Such a move may enter a wall cell.",
            Self::Spread => {
                "The cells of that name spread one cell a step, and a move cannot end where they are."
            }
            Self::Euclidean => "A move's cost is multiplied by the distance that it covers.",
            Self::Wall => "Cells are walls for as long as the condition holds.",
            Self::Lose => "A move that ends like this is part of no route.",
            Self::Take => "Removes the piece from the cell where the move lands.",
            Self::Drop => "Puts the piece on the cell that the move leaves.",
            Self::Push => {
                "A step into the piece shifts it one cell on, or a line of up to the number that follows."
            }
            Self::Move => {
                "After the walker's move, each such piece goes the first of these ways that is open."
            }
        }
    }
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

    /// Whether it is a cell, a move or a turn.
    pub fn is_tested_with_is(self) -> bool {
        matches!(self, Self::To | Self::From | Self::Here | Self::Move | Self::Last | Self::Turn)
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Rows => "The height of the grid.",
            Self::Cols => "The width of the grid.",
            Self::Cell => "`cell(row, column)` is any cell. Off the grid it is a wall.",
            Self::Here => "The cell in question, in a rule that is about a cell.",
            Self::From => "The cell that the move leaves.",
            Self::To => "The cell where the move lands.",
            Self::Move => "This move, as in `move is up`.",
            Self::Last => "The move before, as in `last is jump`.",
            Self::Turn => "From the heading to this move: `none`, `left`, `right` or `back`.",
            Self::Angle => "The turn in degrees, from 0 to 180.",
            Self::First => "No move has been made yet.",
            Self::Sliding => "A `slide` binds the walker's next move.",
            Self::Holds => "`holds NAME`: the walker has that key.",
            Self::Abs => "`abs(a)` is a number without its sign.",
            Self::Min => "`min(a, b)` is the least of its numbers.",
            Self::Max => "`max(a, b)` is the greatest of its numbers.",
            Self::Count => {
                "`count(box)` is how many such pieces there are, and `count(box on target)` how many are on such cells."
            }
            Self::All => "`all box on target` holds if every such piece is on such a cell.",
            Self::Distance => "The cells that a straight or diagonal move covers, and 1 for any other move.",
            Self::Clear => "Nothing that would stop the walker lies between `from` and `to`.",
        }
    }
}
