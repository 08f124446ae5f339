//! Costs in as few bytes as will do.

use bytemuck::Pod;

use crate::model::rules::Cost;

/// A state's label counts down from [`START`](Self::START), so that fresh memory means "not reached".
pub trait Label: Pod + Default + Ord {
    const START: Self;
    /// The most whole units that a state may cost and still have its moves made.
    const MOST_UNITS: u64;

    /// What a move takes off a label, if that can be exact.
    fn of(cost: Cost) -> Option<Self>;

    fn less(self, price: Self) -> Self;

    fn spent(self) -> Cost;

    #[inline(always)]
    fn units(self) -> u64 {
        self.spent().rounded_down()
    }
}

macro_rules! whole_costs {
    ($label:ty) => {
        impl Label for $label {
            const START: Self = Self::MAX;
            const MOST_UNITS: u64 = Self::MAX as u64 / 8 * 7;

            fn of(cost: Cost) -> Option<Self> {
                let units = cost.rounded_down().try_into().ok();
                units.filter(|&units| cost.is_whole() && units < Self::MAX / 8)
            }

            #[inline(always)]
            fn less(self, price: Self) -> Self {
                self - price
            }

            #[inline(always)]
            fn spent(self) -> Cost {
                Cost::whole((Self::START - self).into())
            }
        }
    };
}

whole_costs!(u16);
whole_costs!(u32);

const FRACTION_BITS: u32 = 44;
const BITS_LEFT_OUT: u32 = Cost::ONE.0.ilog2() - FRACTION_BITS;

/// `a + b√2` in fixed point. Two such sums differ by at least `1 / 3b`, and rounding adds at most `b / 2⁴⁴`.
/// So they keep their order, but what is spent comes out a little short.
impl Label for u64 {
    const START: Self = Self::MAX;
    const MOST_UNITS: u64 = 1 << 19;

    fn of(cost: Cost) -> Option<Self> {
        let unit = if cost.is_whole() { Cost::ONE } else { Cost::times_distance(1, 1, 1)? };
        let fits = cost.0.is_multiple_of(unit.0) && cost.rounded_down() < Self::MOST_UNITS / 2;
        fits.then(|| (cost.0 / unit.0 * (unit.0 >> BITS_LEFT_OUT)) as Self)
    }

    #[inline(always)]
    fn less(self, price: Self) -> Self {
        self - price
    }

    #[inline(always)]
    fn spent(self) -> Cost {
        Cost(u128::from(Self::START - self) << BITS_LEFT_OUT)
    }
}

/// Any cost.
impl Label for u128 {
    const START: Self = Self::MAX;
    const MOST_UNITS: u64 = i64::MAX as u64;

    fn of(cost: Cost) -> Option<Self> {
        Some(cost.0)
    }

    #[inline(always)]
    fn less(self, price: Self) -> Self {
        self.saturating_sub(price).max(1)
    }

    #[inline(always)]
    fn spent(self) -> Cost {
        Cost(Self::START - self)
    }
}
