use std::fmt;

/// One step of a route or a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Down,
    Left,
    Right,
    Up,
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
    Jump,
}

impl Step {
    /// In the default tie-break order.
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];
    pub(crate) const DIAGONAL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// The change in row and column. A jump has none of its own.
    pub(crate) fn delta(self) -> (isize, isize) {
        // Tables, since a branch here is mispredicted at every step of a long walk.
        const DOWN: [isize; 9] = [1, 0, 0, -1, 1, 1, -1, -1, 0];
        const RIGHT: [isize; 9] = [0, -1, 1, 0, -1, 1, -1, 1, 0];
        (DOWN[self as usize], RIGHT[self as usize])
    }

    pub(crate) fn is_straight(self) -> bool {
        (self as usize) < Self::STRAIGHT.len()
    }

    /// The vertical and the horizontal part of a diagonal.
    pub(crate) fn parts(self) -> Option<[Self; 2]> {
        match self {
            Self::DownLeft => Some([Self::Down, Self::Left]),
            Self::DownRight => Some([Self::Down, Self::Right]),
            Self::UpLeft => Some([Self::Up, Self::Left]),
            Self::UpRight => Some([Self::Up, Self::Right]),
            _ => None,
        }
    }

    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::Jump => Self::Jump,
        }
    }

    pub(crate) fn letters(self) -> &'static str {
        ["D", "L", "R", "U", "[DL]", "[DR]", "[UL]", "[UR]", "J"][self as usize]
    }

    pub(crate) fn word(self) -> &'static str {
        ["down", "left", "right", "up", "down-left", "down-right", "up-left", "up-right", "jump"]
            [self as usize]
    }

    pub(crate) fn arrow(self) -> char {
        ['↓', '←', '→', '↑', '↙', '↘', '↖', '↗', '◎'][self as usize]
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letters())
    }
}

/// The moves as a log that `walk { }` reads back.
pub fn spell(moves: &[Step]) -> String {
    let mut text = String::with_capacity(moves.len());
    for &step in moves {
        if step.is_straight() {
            text.push(char::from(b"DLRU"[step as usize]));
        } else {
            text.push_str(step.letters());
        }
    }
    text
}
