//! The value of a measure, and the values that a claim allows.

use std::fmt;

use num_bigint::BigUint;

use crate::model::problem::Rules;
use crate::model::rules::Cost;

const MILLION: u32 = 1_000_000;
/// No measure has as many digits, so a longer number in a claim is just as wrong when it is cut to this.
const MOST_DIGITS: usize = 200_000;

/// The value of a [`Measure`](super::Measure). It displays exactly, as `--print` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measurement(Value);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    NoRoute,
    Whole(BigUint),
    Cost { millionths: u128, spelled: String },
    Infinite,
}

impl Measurement {
    pub(super) const NO_ROUTE: Self = Self(Value::NoRoute);
    pub(super) const INFINITE: Self = Self(Value::Infinite);

    pub(super) fn whole(number: impl Into<BigUint>) -> Self {
        Self(Value::Whole(number.into()))
    }

    pub(super) fn cost(cost: Cost, rules: &Rules) -> Self {
        Self(Value::Cost { millionths: cost.millionths(), spelled: rules.spell_cost(cost) })
    }

    /// The value, if it is a whole number that fits.
    pub fn to_u64(&self) -> Option<u64> {
        let millionths = self.millionths().filter(|it| it % MILLION == BigUint::ZERO)?;
        (millionths / MILLION).try_into().ok()
    }

    /// The nearest float, which may be infinite. Returns `None` for a measure of the route if there is no route.
    pub fn to_f64(&self) -> Option<f64> {
        self.to_string().parse().ok().filter(|_| self.0 != Value::NoRoute)
    }

    fn millionths(&self) -> Option<BigUint> {
        match &self.0 {
            Value::Whole(number) => Some(number * MILLION),
            Value::Cost { millionths, .. } => Some((*millionths).into()),
            Value::NoRoute | Value::Infinite => None,
        }
    }
}

impl fmt::Display for Measurement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Value::NoRoute => f.pad("-1"),
            Value::Whole(number) => number.fmt(f),
            Value::Cost { spelled, .. } => f.pad(spelled),
            Value::Infinite => f.pad("inf"),
        }
    }
}

/// The values that a claim allows, in millionths.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    least: BigUint,
    most: Option<BigUint>,
}

impl Bounds {
    /// Reads decimal numbers. Returns `None` if the range runs backwards.
    pub fn new(least: &str, most: Option<&str>) -> Option<Self> {
        let (least, most) = (millionths(least), most.map(millionths));
        most.as_ref().is_none_or(|most| least <= *most).then_some(Self { least, most })
    }

    /// The least and the most, roughly.
    pub fn to_f64(&self) -> [f64; 2] {
        [Some(&self.least), self.most.as_ref()].map(|bound| {
            bound
                .and_then(|it| u64::try_from(it).ok())
                .map_or(f64::INFINITY, |millionths| millionths as f64 / f64::from(MILLION))
        })
    }

    pub fn is_only_zero(&self) -> bool {
        self.most == Some(BigUint::ZERO)
    }

    /// Whether a value lies below, within or above them. Returns `None` if there is no route to measure.
    pub fn place(&self, value: &Measurement) -> Option<std::cmp::Ordering> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        Some(match (&value.0, value.millionths()) {
            (Value::NoRoute, _) => return None,
            (_, Some(value)) if value < self.least => Less,
            (_, value)
                if self.most.as_ref().is_some_and(|most| value.as_ref().is_none_or(|value| value > most)) =>
            {
                Greater
            }
            _ => Equal,
        })
    }
}

/// A decimal number, rounded to six places.
fn millionths(decimal: &str) -> BigUint {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let whole = whole.trim_start_matches('0');
    let tenths: BigUint = format!("{}{fraction:0<7.7}", &whole[..whole.len().min(MOST_DIGITS)])
        .parse()
        .expect("the grammar allows only digits");
    (tenths + 5_u8) / 10_u8
}
