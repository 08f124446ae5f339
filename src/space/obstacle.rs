use crate::maze::{Cell, Step};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    /// Reported only when nothing else is in the way.
    Wall(Cell),
    Locked {
        door: Cell,
        lock: usize,
    },
    OneWay(Step),
    /// A wall beside a diagonal.
    Corner(Cell),
    NoDiagonals,
    NoPortal,
}
