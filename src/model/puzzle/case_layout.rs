use crate::base::span::Span;

/// What a judge's file holds, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseLayout {
    /// Whether the number of cases comes first.
    pub is_counted: bool,
    /// The parts of one case. They include a grid, a size or a walk.
    pub parts: Vec<CasePart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CasePart {
    pub holds: Holds,
    pub span: Span,
    /// Whether it does in the layout, and so in a file that is written by it.
    pub begins_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Holds {
    Cases,
    Rows,
    Cols,
    Side,
    Start,
    Goal,
    Grid,
    /// A log. Until [`CaseLayout::with_walk`] is called, the word `walk` names a number.
    Walk,
    /// A list of cells, which is as long as the number of this name says.
    Walls(String),
    /// A number that rules can read by this name.
    #[strum(default)]
    Number(String),
}

impl Holds {
    pub fn named(word: &str) -> Self {
        match (word.strip_suffix(')').and_then(|word| word.split_once('(')), word.parse()) {
            (Some((_, count)), _) => Self::Walls(count.to_owned()),
            (None, Ok(Self::Walk | Self::Walls(_)) | Err(_)) => Self::Number(word.to_owned()),
            (None, Ok(holds)) => holds,
        }
    }

    /// The word that names it in a message.
    pub fn word(&self) -> &str {
        if let Self::Number(name) = self { name } else { self.as_ref() }
    }

    /// Whether it is the word `walk`, which is a log unless a rule reads it.
    pub fn may_be_walk(&self) -> bool {
        matches!(self, Self::Number(name) if name.eq_ignore_ascii_case("walk"))
    }

    pub fn is_walls(&self) -> bool {
        matches!(self, Self::Walls(_))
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

    /// Whether it says how many rows a case has.
    pub fn is_sized(&self) -> bool {
        self.parts.iter().any(|part| part.holds.gives_rows())
    }

    /// Whether its cases are mazes that no walk has to rebuild.
    pub fn has_board(&self) -> bool {
        self.is_sized() || self.has(&Holds::Grid)
    }

    /// The layout in which `walk` is a log, unless there is no such word or a rule reads it as a number.
    pub fn with_walk(&self, is_read: impl Fn(Span) -> bool) -> Option<Self> {
        let index = self.parts.iter().position(|part| part.holds.may_be_walk() && !is_read(part.span))?;
        let mut layout = self.clone();
        layout.parts[index].holds = Holds::Walk;
        Some(layout)
    }

    /// Where it names its other numbers.
    pub fn names(&self) -> impl Iterator<Item = Span> {
        self.parts.iter().filter(|part| matches!(part.holds, Holds::Number(_))).map(|part| part.span)
    }
}
