//! The rule sets that `use NAME` applies.

macro_rules! sets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!($name, ".maze")))),*] };
}

/// Each name with its source.
const SETS: [(&str, &str); 10] = sets![
    "sokoban",
    "ice",
    "theseus",
    "coins",
    "knight",
    "no-left-turns",
    "number-maze",
    "ricochet",
    "rush-hour",
    "tilt"
];

pub fn names() -> Vec<&'static str> {
    SETS.map(|set| set.0).to_vec()
}

pub fn source(name: &str) -> Option<&'static str> {
    SETS.iter().find(|set| set.0.eq_ignore_ascii_case(name)).map(|set| set.1)
}
