use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use crate::language::glossary::{Place, Word};

/// The word that begins a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Keyword {
    Title,
    Caption,
    Grid,
    Walk,
    Moves,
    Rebuild,
    Bumps,
    Legend,
    Start,
    Goal,
    Origin,
    Prefer,
    Expect,
    Allow,
    Diagonals,
    Rules,
    Use,
    Style,
    Label,
    Shade,
    Outline,
    Arrow,
    Note,
    Measure,
    Icon,
    Backdrop,
    Word,
    Fill,
    Figure,
    Puzzle,
    Layout,
    Board,
    Wrap,
    Level,
}

impl Keyword {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// The keyword that a guess stands for. `moves` alone is a guess at `walk`.
    pub fn meant_by(guess: &str) -> Option<Self> {
        let meant = Place::Statement.meant_by(guess)?.name().parse().ok()?;
        Some(if meant == Self::Moves { Self::Walk } else { meant })
    }

    /// How it is written, for advice.
    pub fn usage(self) -> String {
        let (word, example) = (self.word(), Place::Statement.named(self.word()).map_or("", Word::example));
        match self {
            Self::Start | Self::Goal => format!("`{word} (row, column)`, as in `{example}`"),
            Self::Shade | Self::Outline => {
                format!(
                    "`{example}`, where a cell is `(row, column)`, or `{word} gold \"name\" when here is route`"
                )
            }
            Self::Arrow => {
                "`arrow (2, 0) (2, 2) red \"this way\"`, where a cell is `(row, column)`".to_owned()
            }
            Self::Measure => {
                format!("`{example}`, or with `sum`, `least` or `most` and a number in place of `count`")
            }
            Self::Label | Self::Note => format!("`{example}`, where a cell is `(row, column)`"),
            Self::Use => format!("`{example}` for a rule set, or `use \"rules.maze\"` for a file"),
            Self::Diagonals | Self::Wrap => format!("`{word}` alone, or `{example}`"),
            _ => format!("`{example}`"),
        }
    }

    pub fn opens_block(self) -> bool {
        matches!(
            self,
            Self::Grid
                | Self::Level
                | Self::Walk
                | Self::Moves
                | Self::Fill
                | Self::Legend
                | Self::Rules
                | Self::Style
                | Self::Figure
                | Self::Puzzle
                | Self::Layout
        )
    }

    /// Whether the statement may stand outside `puzzle` blocks and apply to all of them.
    pub fn is_shareable(self) -> bool {
        matches!(
            self,
            Self::Board
                | Self::Moves
                | Self::Rebuild
                | Self::Bumps
                | Self::Caption
                | Self::Wrap
                | Self::Legend
                | Self::Origin
                | Self::Prefer
                | Self::Diagonals
                | Self::Rules
                | Self::Use
                | Self::Style
                | Self::Icon
                | Self::Backdrop
                | Self::Word
                | Self::Figure
                | Self::Measure
                | Self::Allow
                | Self::Layout
        )
    }

    pub fn belongs_in_figure(self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::Caption
                | Self::Walk
                | Self::Style
                | Self::Label
                | Self::Shade
                | Self::Outline
                | Self::Arrow
                | Self::Note
                | Self::Icon
                | Self::Backdrop
                | Self::Word
        )
    }

    /// Whether a mistake in the statement could change the shortest route.
    pub fn affects_answer(self) -> bool {
        matches!(
            self,
            Self::Grid
                | Self::Level
                | Self::Board
                | Self::Wrap
                | Self::Legend
                | Self::Start
                | Self::Goal
                | Self::Origin
                | Self::Prefer
                | Self::Diagonals
                | Self::Rules
                | Self::Use
                | Self::Rebuild
        )
    }
}
