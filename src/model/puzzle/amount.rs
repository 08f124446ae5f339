use std::str::FromStr;

/// A setting's number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    /// Pixels, if it is a length.
    Whole(u32),
    Inches(f64),
}

const UNITS_AN_INCH: [(&str, f64); 4] = [("mm", 25.4), ("cm", 2.54), ("in", 1.0), ("pt", 72.0)];

impl Amount {
    /// A length on paper never rounds to nothing.
    pub fn at_dpi(self, dpi: u32) -> u32 {
        match self {
            Self::Whole(amount) => amount,
            Self::Inches(inches) => ((inches * f64::from(dpi)).round() as u32).max(u32::from(inches > 0.0)),
        }
    }

    pub fn is_unit(word: &str) -> bool {
        UNITS_AN_INCH.iter().any(|unit| word.eq_ignore_ascii_case(unit.0)) || word.eq_ignore_ascii_case("px")
    }
}

impl FromStr for Amount {
    type Err = ();

    fn from_str(written: &str) -> Result<Self, ()> {
        let number = written.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let (unit, number) = (written[number.len()..].to_ascii_lowercase(), number.trim_end());
        match UNITS_AN_INCH.iter().find(|known| known.0 == unit) {
            Some((_, per_inch)) if number.starts_with(|symbol: char| symbol.is_ascii_digit()) => {
                number.parse::<f64>().map(|number| Self::Inches(number / per_inch)).map_err(drop)
            }
            None if matches!(unit.as_str(), "" | "px") => number.parse().map(Self::Whole).map_err(drop),
            _ => Err(()),
        }
    }
}
