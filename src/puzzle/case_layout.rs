use crate::span::Span;

/// What a judge's file holds, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseLayout {
    /// Whether the number of cases comes first.
    pub is_counted: bool,
    /// Those of one case. One is the grid, and `rows` or `side` comes before it.
    pub parts: Vec<CasePart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CasePart {
    pub holds: Holds,
    pub span: Span,
    /// Whether it does in the layout, and so in a file that is written by it.
    pub begins_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Holds {
    Cases,
    Rows,
    Cols,
    Side,
    Start,
    Goal,
    Grid,
    /// One that rules can read by this name.
    #[strum(default)]
    Number(String),
}

impl Holds {
    pub fn named(word: &str) -> Self {
        word.parse().unwrap_or_else(|_| Self::Number(word.to_owned()))
    }

    /// Whether it is the number that counts a case's levels, unless a rule reads it.
    pub fn is_levels(&self) -> bool {
        matches!(self, Self::Number(name) if name.eq_ignore_ascii_case("levels"))
    }

    pub fn gives_rows(&self) -> bool {
        matches!(self, Self::Rows | Self::Side)
    }

    pub fn gives_cols(&self) -> bool {
        matches!(self, Self::Cols | Self::Side)
    }
}

impl CaseLayout {
    pub fn has(&self, holds: &Holds) -> bool {
        self.parts.iter().any(|part| part.holds == *holds)
    }

    /// Where it names its other numbers.
    pub fn names(&self) -> impl Iterator<Item = Span> {
        self.parts.iter().filter(|part| matches!(part.holds, Holds::Number(_))).map(|part| part.span)
    }
}
