//! The typed tree. It holds spans into the source, not text.

use std::sync::Arc;

use super::{Keyword, RuleLine, Vocabulary};
use crate::base::span::Span;
use crate::model::board::Position;

#[derive(Debug)]
pub struct Tree {
    pub root: Root,
    /// In source order.
    pub comments: Vec<Span>,
}

#[derive(Debug)]
pub enum Root {
    Statements(Vec<Statement>),
    Bare {
        title: Option<Span>,
        body: Bare,
    },
    /// Nothing but blanks and comments.
    Empty,
    /// Past a limit.
    Refused,
}

#[derive(Debug)]
pub enum Bare {
    Grid(GridBody),
    Log(Log),
    MovingAi(MovingAi),
    /// Lines for a layout to read.
    Cases(Vec<Span>),
}

#[derive(Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Title(Text),
    Caption(Text),
    /// A rule set's name, or a file's in quotes.
    Use(Text),
    Grid(Block<GridBody>),
    Level(Block<GridBody>),
    Board(Span),
    Wrap(Option<Span>),
    Walk(Block<Log>),
    Moves(Block<Entries<MoveEntry>>),
    Rebuild(Span),
    Bumps,
    Legend(Block<Entries<LegendEntry>>),
    Start(Point),
    /// `several`, `edge` or `anywhere`.
    Starts(Span),
    Goal(Point),
    GoalKeys,
    GoalRegion(Span),
    Origin(Number),
    Prefer(Log),
    Expect(Expectation),
    Allow(Span),
    Diagonals(Option<Span>),
    Rules(Block<Vec<RuleLine>>),
    Layout(Block<Entries<Span>>),
    Style(Block<Entries<SettingLine>>),
    /// With its colour.
    Label(Point, Text, Option<Text>),
    /// With its side.
    Note(Point, Text, Option<Span>),
    /// With its colour and its text.
    Arrow(Vec<Point>, Option<Text>, Option<Text>),
    /// One name or two, and the icon.
    Icon(Vec<Span>, Text),
    Backdrop(Text),
    Word(Span, Text),
    Fill(Block<Entries<FillEntry>>),
    Shade(MarkingLine),
    Outline(MarkingLine),
    Measure(MeasureLine),
    Figure(Span, Block<Vec<Statement>>),
    Puzzle(Span, Block<Vec<Statement>>),
    /// Already reported. It holds the keyword that was probably meant.
    Faulty(Option<Keyword>),
}

impl Statement {
    pub fn keyword(&self) -> Option<Keyword> {
        Some(match self.kind {
            Kind::Title(_) => Keyword::Title,
            Kind::Caption(_) => Keyword::Caption,
            Kind::Use(_) => Keyword::Use,
            Kind::Grid(_) => Keyword::Grid,
            Kind::Level(_) => Keyword::Level,
            Kind::Board(_) => Keyword::Board,
            Kind::Wrap(_) => Keyword::Wrap,
            Kind::Walk(_) => Keyword::Walk,
            Kind::Moves(_) => Keyword::Moves,
            Kind::Rebuild(_) => Keyword::Rebuild,
            Kind::Bumps => Keyword::Bumps,
            Kind::Legend(_) => Keyword::Legend,
            Kind::Start(_) | Kind::Starts(_) => Keyword::Start,
            Kind::Goal(_) | Kind::GoalKeys | Kind::GoalRegion(_) => Keyword::Goal,
            Kind::Origin(_) => Keyword::Origin,
            Kind::Prefer(_) => Keyword::Prefer,
            Kind::Expect(_) => Keyword::Expect,
            Kind::Allow(_) => Keyword::Allow,
            Kind::Diagonals(_) => Keyword::Diagonals,
            Kind::Rules(_) => Keyword::Rules,
            Kind::Layout(_) => Keyword::Layout,
            Kind::Style(_) => Keyword::Style,
            Kind::Label(..) => Keyword::Label,
            Kind::Fill(_) => Keyword::Fill,
            Kind::Icon(..) => Keyword::Icon,
            Kind::Backdrop(_) => Keyword::Backdrop,
            Kind::Word(..) => Keyword::Word,
            Kind::Shade(..) => Keyword::Shade,
            Kind::Outline(_) => Keyword::Outline,
            Kind::Arrow(..) => Keyword::Arrow,
            Kind::Note(..) => Keyword::Note,
            Kind::Measure(_) => Keyword::Measure,
            Kind::Figure(..) => Keyword::Figure,
            Kind::Puzzle(..) => Keyword::Puzzle,
            Kind::Faulty(meant) => return meant,
        })
    }

    /// What stands between its braces, if it is a block.
    pub fn inside(&self) -> Option<Span> {
        match &self.kind {
            Kind::Grid(block) | Kind::Level(block) => Some(block.inside),
            Kind::Walk(block) => Some(block.inside),
            Kind::Fill(block) => Some(block.inside),
            Kind::Moves(block) => Some(block.inside),
            Kind::Legend(block) => Some(block.inside),
            Kind::Rules(block) => Some(block.inside),
            Kind::Layout(block) => Some(block.inside),
            Kind::Style(block) => Some(block.inside),
            Kind::Figure(_, block) | Kind::Puzzle(_, block) => Some(block.inside),
            _ => None,
        }
    }

    /// The statements inside it.
    pub fn children(&self) -> &[Statement] {
        match &self.kind {
            Kind::Figure(_, block) | Kind::Puzzle(_, block) => &block.content,
            _ => &[],
        }
    }

    /// Its formulas about cells, if it has any.
    pub fn query(&self) -> Option<&Query> {
        match &self.kind {
            Kind::Measure(measure) => Some(&measure.query),
            Kind::Shade(marking) | Kind::Outline(marking) => marking.query.as_ref(),
            _ => None,
        }
    }

    /// The span of the word that begins the statement.
    pub fn head(&self, text: &str) -> Span {
        let letters = text[self.span].bytes().take_while(u8::is_ascii_alphabetic).count();
        Span::new(self.span.start, self.span.start + letters)
    }
}

#[derive(Debug)]
pub struct Block<T> {
    /// Between the braces.
    pub inside: Span,
    pub closed: bool,
    pub content: T,
}

#[derive(Debug)]
pub struct Entries<T> {
    pub entries: Vec<T>,
    /// Whether some entry was faulty and is missing here.
    pub incomplete: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub span: Span,
    /// Saturates, so that a huge number fails the range check that any other would.
    pub value: usize,
}

impl Number {
    pub fn read(text: &str, span: Span) -> Self {
        Self { span, value: text[span].parse().unwrap_or(usize::MAX) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub span: Span,
    pub level: Option<Number>,
    pub row: Number,
    pub col: Number,
}

impl Point {
    pub fn position(&self) -> Position {
        Position { level: self.level.map(|level| level.value), row: self.row.value, col: self.col.value }
    }
}

/// A word, or a quoted string without its quotes and escapes.
#[derive(Clone, Debug)]
pub struct Text {
    pub span: Span,
    pub value: String,
}

#[derive(Debug)]
pub enum Expectation {
    Moves(Log),
    /// The name after `needs`.
    Needs(Span),
    Claim(Span, Option<ClaimedRange>),
}

/// A condition on cells, a number of a cell, or both, as a rule without a word. A faulty one has neither.
pub type Query = Arc<RuleLine>;

/// What follows `shade` or `outline`. It has either areas or a query.
#[derive(Debug)]
pub struct MarkingLine {
    /// Each is a cell, or a rectangle's two corners.
    pub areas: Vec<(Point, Option<Point>)>,
    pub color: Text,
    pub name: Option<Text>,
    pub query: Option<Query>,
}

/// `measure NAME = TOTAL QUERY`.
#[derive(Clone, Debug)]
pub struct MeasureLine {
    pub name: Span,
    pub total: Span,
    pub query: Query,
}

#[derive(Debug)]
pub struct FillEntry {
    pub span: Span,
    pub first: Text,
    pub last: Option<Text>,
    /// What follows the `=`.
    pub amount: Span,
    /// The least and the most, unless it is `rest`.
    pub counts: Option<[Number; 2]>,
}

/// `3`, `3..5`, `3..` or `..5` in a claim.
#[derive(Clone, Copy, Debug)]
pub struct ClaimedRange {
    pub span: Span,
    /// A single number is both. One is missing if the range is open at that end.
    pub least: Option<Span>,
    pub most: Option<Span>,
}

impl ClaimedRange {
    pub fn spelled(&self, text: &str) -> String {
        text[self.span].replace(char::is_whitespace, "")
    }
}

/// `a`, `"-1"` or `a..f` in a legend.
#[derive(Debug)]
pub struct SymbolRange {
    pub span: Span,
    pub first: Text,
    pub last: Option<Text>,
}

#[derive(Debug)]
pub struct LegendEntry {
    pub span: Span,
    /// There is at least one. The word `numbers` counts as a symbol here.
    pub symbols: Vec<SymbolRange>,
    pub meaning: Span,
    /// Those of a one-way cell.
    pub directions: Vec<Span>,
    pub argument: Option<Span>,
    /// Whether it is for `numbers`, not for a symbol.
    pub is_for_numbers: bool,
    pub measures: Vec<Amounts>,
    /// Each name after `with`.
    pub pieces: Vec<Span>,
}

#[derive(Debug)]
pub struct MoveEntry {
    pub span: Span,
    pub word: Text,
    /// Whether it is for `numbers`, not for a word.
    pub is_for_numbers: bool,
    pub meaning: Span,
}

/// `cost 5` or `value 0..25` in a legend.
#[derive(Clone, Copy, Debug)]
pub struct Amounts {
    pub word: Span,
    pub first: Span,
    pub last: Option<Span>,
}

#[derive(Debug)]
pub struct SettingLine {
    pub span: Span,
    pub name: Span,
    pub values: Vec<Text>,
}

#[derive(Debug, Default)]
pub struct GridBody {
    pub literal: Option<Literal>,
    /// Each from its first character that is not blank to its comment or line break.
    pub rows: Vec<Span>,
}

/// An array pasted from source code.
#[derive(Debug)]
pub struct Literal {
    pub span: Span,
    /// One for each `[…]` of the declaration, with its size if that is a number.
    pub dimensions: Vec<Option<Number>>,
    pub elements: Vec<Element>,
    /// Whether every bracket is closed.
    pub balanced: bool,
}

#[derive(Debug)]
pub enum Element {
    List(Span, Vec<Element>),
    /// Between the quotes.
    Quoted(Span),
    /// Unquoted values on one line.
    Values(Span),
}

impl Element {
    pub fn span(&self) -> Span {
        match *self {
            Self::List(span, _) | Self::Quoted(span) | Self::Values(span) => span,
        }
    }
}

#[derive(Debug)]
pub struct MovingAi {
    pub header: Span,
    pub height: Option<Number>,
    pub width: Option<Number>,
    pub has_map_line: bool,
    pub rows: Vec<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub span: Span,
    /// Groups are flattened, but every `Open` has its `Close` unless the log is `broken`.
    pub pieces: Vec<LogPiece>,
    pub broken: bool,
    pub spelling: LogSpelling,
    /// These two are set once the puzzle's `moves` are known. Without words, it has the usual letters.
    pub words: Option<Arc<Vocabulary>>,
    pub has_branches: bool,
}

/// How the usual letters of a log, and its counts, make moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LogSpelling {
    /// Each letter is a move, and a count follows what it repeats.
    #[default]
    Letters,
    /// Commas part the moves, each of which is a compass point such as `n` or `ne`.
    CompassPoints,
    /// As in Sokoban's solutions, a count comes before what it repeats.
    Lurd,
}

#[derive(Clone, Copy, Debug)]
pub enum LogPiece {
    /// Moves and counts.
    Run(Span),
    Open(Span),
    Close(Span),
}
