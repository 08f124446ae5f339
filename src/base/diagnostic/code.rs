use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::Severity;

/// The stable name of a kind of fault. Scripts match on these, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Code {
    // Files and statements
    NotText,
    ForeignFormat,
    LimitExceeded,
    NoMaze,
    Syntax,
    UnknownKeyword,
    UnclosedBlock,
    MissingBlock,
    MisplacedStatement,
    Duplicate,
    UnknownName,
    InvalidValue,
    InvalidFlag,
    UnusableFile,
    // Grids
    UnknownSymbol,
    RaggedRow,
    MixedSpacing,
    EmptyField,
    EmptyLine,
    WrongSize,
    NeedsLayout,
    InvalidLiteral,
    BrokenWall,
    InvalidBitmap,
    OffGrid,
    ConflictingEndpoint,
    EndpointInWall,
    // Move logs
    UnknownMove,
    MixedMoves,
    MisplacedCount,
    WrongMoveCount,
    BlockedWalk,
    // Rules
    UnsupportedRule,
    UnpairedPortal,
    WrongType,
    UnreadableTerm,
    FaultyRule,
    // Answers
    NoRoute,
    UnpairedDoor,
    WrongSteps,
    WrongCost,
    WrongMoves,
    WrongMeasure,
    NotUnique,
    UnexpectedRoute,
    NotConnected,
    NotArrived,
    NotShortest,
    NeedlessDoor,
    NotNeeded,
    // Warnings
    ImplicitTitle,
    SwappedSize,
    AmbiguousHeader,
    GuessedEndpoint,
    DoubledColumns,
    MixedSymbols,
    WordAsMoves,
    MovesOrTurns,
    AmbiguousCount,
    UnusedLegendEntry,
    UnreadName,
    IdleTerrain,
    IdlePiece,
    IdleStairs,
    BlankIcon,
    IllegibleLabel,
    UnreadInput,
    CoveredWall,
    DoorWithoutKey,
    UnreachableKey,
    TrivialAnswer,
    TooManyDiagnostics,
}

/// The docs' list of codes is also what `mazec explain` prints.
const EXPLANATIONS: &str = include_str!("../../../docs/diagnostics.md");

impl Code {
    pub fn severity(self) -> Severity {
        match self {
            Self::ImplicitTitle
            | Self::SwappedSize
            | Self::AmbiguousHeader
            | Self::GuessedEndpoint
            | Self::DoubledColumns
            | Self::MixedSymbols
            | Self::WordAsMoves
            | Self::MovesOrTurns
            | Self::AmbiguousCount
            | Self::UnusedLegendEntry
            | Self::UnreadName
            | Self::IdleTerrain
            | Self::IdlePiece
            | Self::IdleStairs
            | Self::BlankIcon
            | Self::IllegibleLabel
            | Self::UnreadInput
            | Self::CoveredWall
            | Self::DoorWithoutKey
            | Self::UnreachableKey
            | Self::TrivialAnswer
            | Self::TooManyDiagnostics => Severity::Warning,
            _ => Severity::Error,
        }
    }

    pub fn warning_names() -> Vec<&'static str> {
        Self::iter().filter(|code| code.severity() == Severity::Warning).map(Into::into).collect()
    }

    /// Whether the puzzle is well formed and only its answer is not the one wanted.
    pub fn is_about_answer(self) -> bool {
        matches!(
            self,
            Self::NoRoute
                | Self::UnpairedDoor
                | Self::BlockedWalk
                | Self::WrongSteps
                | Self::WrongCost
                | Self::WrongMeasure
                | Self::WrongMoves
                | Self::NotUnique
                | Self::UnexpectedRoute
                | Self::NotConnected
                | Self::NotArrived
                | Self::NotShortest
                | Self::NeedlessDoor
                | Self::NotNeeded
        )
    }

    /// Whether one statement can have this fault with one grid, and not with another.
    pub fn depends_on_grid(self) -> bool {
        self.is_about_answer()
            || matches!(self, Self::OffGrid | Self::EndpointInWall | Self::FaultyRule | Self::UnsupportedRule)
    }

    /// The long description, in Markdown.
    pub fn explanation(self) -> String {
        let heading = format!("### {}", <&str>::from(self));
        let section = EXPLANATIONS.lines().skip_while(|line| *line != heading).skip(1);
        let lines: Vec<_> =
            section.take_while(|line| !line.starts_with("## ") && !line.starts_with("### ")).collect();
        lines.join("\n").trim().to_owned()
    }
}
