use crate::base::limits;

/// One step of a route or a walk. Past the nine built in, a puzzle's
/// [`Repertoire`](crate::model::rules::Repertoire) says which is which, and past those come the [long](Step::long) ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(u16);

impl Step {
    pub const DOWN: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const UP: Self = Self(3);
    pub const DOWN_LEFT: Self = Self(4);
    pub const DOWN_RIGHT: Self = Self(5);
    pub const UP_LEFT: Self = Self(6);
    pub const UP_RIGHT: Self = Self(7);
    pub const JUMP: Self = Self(8);
    pub const BUILT_IN: usize = 9;
    const FIRST_LONG: u16 = 256;

    /// In the default tie-break order.
    pub const STRAIGHT: [Self; 4] = [Self::DOWN, Self::LEFT, Self::RIGHT, Self::UP];
    pub const DIAGONAL: [Self; 4] = [Self::DOWN_LEFT, Self::DOWN_RIGHT, Self::UP_LEFT, Self::UP_RIGHT];

    /// The sides for an entrance, best first. An exit tries them in the other order.
    pub const WAYS_IN: [Self; 8] = [
        Self::UP,
        Self::UP_LEFT,
        Self::UP_RIGHT,
        Self::LEFT,
        Self::RIGHT,
        Self::DOWN_LEFT,
        Self::DOWN_RIGHT,
        Self::DOWN,
    ];

    pub const fn numbered(index: u8) -> Self {
        Self(index as u16)
    }

    /// The inverse of [`Self::index`], for long steps too.
    pub const fn with_index(index: u16) -> Self {
        Self(index)
    }

    /// A value past every move, by which a log keeps a [`Cue`](crate::walk::Cue) among its moves.
    pub const fn spare(rank: usize) -> Self {
        Self(u16::MAX - rank as u16)
    }

    /// The step that goes `length` cells in this one's direction, if that is within the limit.
    pub fn long(self, length: usize) -> Option<Self> {
        match length {
            1 => Some(self),
            2..=limits::STRIDE => Some(Self(Self::FIRST_LONG + (length as u16 - 2) * 8 + self.0)),
            _ => None,
        }
    }

    /// The cells that a long step covers, and 1 for any other.
    #[inline]
    pub fn length(self) -> usize {
        self.0.checked_sub(Self::FIRST_LONG).map_or(1, |rank| usize::from(rank / 8) + 2)
    }

    /// The step itself, or the step of one cell in the direction of a long one.
    #[inline]
    pub fn short(self) -> Self {
        if self.0 < Self::FIRST_LONG { self } else { Self(self.0 % 8) }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The change in row and column. Only a step to a neighbour has one of its own.
    #[inline]
    pub fn delta(self) -> (isize, isize) {
        // A long walk would mispredict a branch at every step, and pay for a bounds check.
        static DELTAS: [(isize, isize); 256] = {
            let mut deltas = [(0, 0); 256];
            *deltas.first_chunk_mut().unwrap() =
                [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];
            deltas
        };
        DELTAS[self.index().min(255)]
    }

    pub fn is_straight(self) -> bool {
        self.0 < Self::DOWN_LEFT.0
    }

    /// Whether it is straight or diagonal.
    pub fn has_direction(self) -> bool {
        self.0 < Self::JUMP.0
    }

    /// The vertical and the horizontal part of a diagonal.
    pub fn parts(self) -> Option<[Self; 2]> {
        match self {
            Self::DOWN_LEFT => Some([Self::DOWN, Self::LEFT]),
            Self::DOWN_RIGHT => Some([Self::DOWN, Self::RIGHT]),
            Self::UP_LEFT => Some([Self::UP, Self::LEFT]),
            Self::UP_RIGHT => Some([Self::UP, Self::RIGHT]),
            _ => None,
        }
    }

    /// A step without a direction is its own reverse.
    pub fn reversed(self) -> Self {
        if self.has_direction() { Self(self.0 ^ 3) } else { self }
    }

    /// The degrees from a heading to this step: clockwise on the page, or negative.
    pub fn turn_from(self, heading: Self) -> i64 {
        const EIGHTHS: [i64; 8] = [4, 6, 2, 0, 5, 3, 7, 1];
        match (EIGHTHS.get(heading.index()), EIGHTHS.get(self.index())) {
            (Some(from), Some(to)) => 45 * ((to - from + 3).rem_euclid(8) - 3),
            _ => 0,
        }
    }

    /// Empty, like its word, unless it is built in.
    pub fn letters(self) -> &'static str {
        ["D", "L", "R", "U", "[DL]", "[DR]", "[UL]", "[UR]", "J"].get(self.index()).unwrap_or(&"")
    }

    pub fn word(self) -> &'static str {
        ["down", "left", "right", "up", "down-left", "down-right", "up-left", "up-right", "jump"]
            .get(self.index())
            .unwrap_or(&"")
    }

    pub fn arrow(self) -> char {
        ['↓', '←', '→', '↑', '↙', '↘', '↖', '↗', '◎'][self.index().min(8)]
    }
}
