//! Costs in as few bytes as will do.

use crate::model::rules::Cost;

/// A state's label counts down from [`START`](Self::START), so that fresh memory means "not reached".
pub trait DenseLabel: Copy + Default + Ord {
    const START: Self;
    /// The most whole units that a route may cost.
    const MOST_UNITS: u64;

    /// What a move takes off a label, if that can be exact.
    fn of(cost: Cost) -> Option<Self>;

    /// Less `START`, it is "not reached".
    fn less(self, cost: Self) -> Self;

    /// The whole units spent.
    fn bucket(self) -> u64;

    /// Whether a state that had the worse label `known` waits in the right bucket already.
    #[inline]
    fn is_queued_as(self, _known: Self) -> bool {
        false
    }
}

pub type Whole = u32;

impl DenseLabel for Whole {
    const START: Self = Self::MAX;
    const MOST_UNITS: u64 = 1 << 31;

    fn of(cost: Cost) -> Option<Self> {
        cost.rounded_down().try_into().ok()
    }

    #[inline]
    fn less(self, cost: Self) -> Self {
        self.saturating_sub(cost)
    }

    #[inline]
    fn bucket(self) -> u64 {
        (Self::START - self).into()
    }
}

/// `a + b√2` in fixed point. Two such sums differ by at least `1 / 3b`, and rounding adds at most `b / 2⁴⁴`.
pub type Octile = u64;

const FRACTION_BITS: u32 = 44;

impl DenseLabel for Octile {
    const START: Self = Self::MAX;
    const MOST_UNITS: u64 = 1 << 19;

    /// A move of less than 1 could improve on a state in the bucket that is being emptied.
    fn of(cost: Cost) -> Option<Self> {
        let unit = if cost.is_whole() { Cost::ONE } else { Cost::times_distance(1, 1, 1)? };
        let label = cost.0 / unit.0 * (unit.0 / (Cost::ONE.0 >> FRACTION_BITS));
        label.try_into().ok().filter(|_| cost >= Cost::ONE)
    }

    #[inline]
    fn less(self, cost: Self) -> Self {
        self.saturating_sub(cost)
    }

    #[inline]
    fn bucket(self) -> u64 {
        (Self::START - self) >> FRACTION_BITS
    }

    #[inline]
    fn is_queued_as(self, known: Self) -> bool {
        self.bucket() == known.bucket()
    }
}
