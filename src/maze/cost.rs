use std::ops::Add;

/// What a move or a route costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub fn whole(units: u64) -> Self {
        Self(units)
    }

    pub fn rounded_down(self) -> u64 {
        self.0
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
