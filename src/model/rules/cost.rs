use std::fmt;
use std::ops::Add;

const FRACTION_BITS: u32 = 64;
const MILLION: u128 = 1_000_000;

/// What a move or a route costs. Unless a puzzle says otherwise, each move costs 1.
///
/// It displays as a whole number, or with six decimals if it is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(
    /// In fixed point, so that equal sums are equal in any order.
    pub(crate) u128,
);

impl Cost {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self::whole(1);
    /// Two of these can be added without overflow.
    pub(crate) const MOST: Self = Self::whole(i64::MAX as u64);

    pub(crate) const fn whole(units: u64) -> Self {
        Self((units as u128) << FRACTION_BITS)
    }

    /// Without any fraction.
    pub fn rounded_down(self) -> u64 {
        (self.0 >> FRACTION_BITS) as u64
    }

    /// As near as a float comes.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// Times the length of a move, which must go somewhere, unless that is too much.
    pub(crate) fn times_distance(units: u64, down: u64, right: u64) -> Option<Self> {
        // Taking the squares out of the root makes √8 exactly twice √2.
        let mut factor = num_integer::gcd(down, right);
        let mut square = (down / factor).pow(2) + (right / factor).pow(2);
        for root in 2..=square.isqrt() {
            while square.is_multiple_of(root * root) {
                (factor, square) = (factor * root, square / (root * root));
            }
        }
        let spare_bits = u128::from(square).leading_zeros() / 2;
        let root = (u128::from(square) << (2 * spare_bits)).isqrt() << (FRACTION_BITS - spare_bits);
        Some(Self(root.checked_mul(factor.into())?.checked_mul(units.into())?))
            .filter(|&cost| cost <= Self::MOST)
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0 as u64 == 0
    }

    pub(crate) fn rounded_up(self) -> u64 {
        self.rounded_down() + u64::from(!self.is_whole())
    }

    /// Rounded, as claims compare it.
    pub(crate) fn millionths(self) -> u128 {
        u128::from(self.rounded_down()) * MILLION
            + ((u128::from(self.0 as u64) * MILLION + Self::ONE.0 / 2) >> FRACTION_BITS)
    }

    /// Six decimals would not fit in a cell.
    pub(crate) fn briefly(self) -> String {
        if self.is_whole() { self.to_string() } else { format!("{:.1}", self.to_f64()) }
    }

    pub(crate) fn with_decimals(self) -> String {
        format!("{}.{:06}", self.millionths() / MILLION, self.millionths() % MILLION)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_whole() { self.rounded_down().fmt(f) } else { f.pad(&self.with_decimals()) }
    }
}
