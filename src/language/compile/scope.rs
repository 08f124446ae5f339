//! What the statements of one block say together.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Claim;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::span::Span;
use crate::language::import::grid::{Case, SourceRows};
use crate::language::legend::Legend;
use crate::language::syntax::messages::Noun;
use crate::language::syntax::{
    Entries, FillEntry, GridBody, Keyword, Log, MeasureLine, MoveEntry, MovingAi, Point, Query, RuleLine,
    RuleWord, Statement,
};
use crate::model::board::{Step, Tiling, Wrap};
use crate::model::problem::{Diagonals, GoalRegion};
use crate::model::puzzle::{CaseLayout, Marks, Style};

/// Where a grid comes from.
#[derive(Clone)]
pub enum Body<'t> {
    Grid(&'t GridBody),
    /// Each with the head of its statement.
    Levels(Vec<(Span, &'t GridBody)>),
    /// The rows of a Sokoban level that has run-length counts.
    Counted(&'t [Span]),
    MovingAi(&'t MovingAi),
    PojCase(SourceRows),
    Case(&'t Case<'t>),
    Bitmap(crate::language::import::ReadPicture<'t>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A file that the caller applies to every puzzle.
    Supplement,
    /// Outside the `puzzle` blocks of a file that has some.
    Shared,
    Puzzle,
    Figure,
}

#[derive(Clone)]
pub struct Scope<'t> {
    /// What a diagnostic about the whole puzzle points at.
    pub anchor: Span,
    /// A figure has none.
    pub uses: Option<&'t Uses<'t>>,
    /// Where the texts lie that have been used.
    pub applied: Vec<Span>,
    pub grid: Option<Body<'t>>,
    /// The `fill`, with the head of its statement.
    pub fill: Option<(Span, &'t Entries<FillEntry>)>,
    /// The `board` and the `wrap`, each with its statement.
    pub board: Option<(Tiling, Span)>,
    pub wrap: Option<(Wrap, Span)>,
    pub legend: Legend,
    pub origin: Option<usize>,
    pub layout: Option<Arc<CaseLayout>>,
    /// Whether the layout is the caller's, which no statement replaces.
    pub is_layout_fixed: bool,
    /// The order in which ties are broken.
    pub order: [Step; 4],
    pub diagonals: Option<(Diagonals, Span)>,
    /// The `rules` blocks, shared ones first.
    pub rules: Vec<&'t [RuleLine]>,
    pub claims: Vec<Claim>,
    pub measures: Vec<MeasureLine>,
    pub allowed: Vec<Code>,
    /// The puzzle's own statements that mean nothing without a grid.
    pub needs_grid: Vec<Span>,
    pub ends: Ends,
    pub walking: Walking<'t>,
    pub looks: Looks,
    pub lost: Lost,
    /// False after a fault that could change the answer, which is then not worked out.
    pub trusted: bool,
}

/// The `start` and `goal` statements.
#[derive(Clone, Default)]
pub struct Ends {
    pub starts: Vec<Point>,
    pub has_several_starts: bool,
    pub start_region: Option<(GoalRegion, Span)>,
    pub goals: Vec<Point>,
    pub goal_keys: Option<Span>,
    pub goal_region: Option<GoalRegion>,
}

/// The walk, and the statements that say how to read it.
#[derive(Clone, Default)]
pub struct Walking<'t> {
    pub log: Option<&'t Log>,
    /// The caller's log, which takes the place of the puzzle's own.
    pub supplied_log: Option<&'t Log>,
    /// The `moves` blocks, shared ones first.
    pub moves: Vec<&'t [MoveEntry]>,
    pub skips_bumps: bool,
    /// Whether there is a `rebuild thin`.
    pub has_thin_rebuild: bool,
}

/// The statements that affect only pictures.
#[derive(Clone, Default)]
pub struct Looks {
    pub title: Option<String>,
    /// The captions of several rule sets are joined.
    pub captions: Vec<String>,
    pub art: ArtSource,
    pub figures: Vec<(Span, ArtSource)>,
}

/// What faulty statements may have been meant as. Checks that depend on it are skipped, so one fault gives one diagnostic.
#[derive(Clone, Default)]
pub struct Lost {
    /// The grid or the walk.
    pub body: bool,
    /// Any declared name, since a `use` has failed.
    pub rules: bool,
    /// A `moves` block, or an entry of one.
    pub moves: bool,
    pub layout: bool,
    pub claim: bool,
    pub measure: bool,
    /// Any statement at all, since a line has no keyword.
    pub unknown_statement: bool,
}

impl Default for Scope<'_> {
    fn default() -> Self {
        Self {
            anchor: Span::default(),
            uses: None,
            applied: Vec::new(),
            grid: None,
            fill: None,
            board: None,
            wrap: None,
            legend: Legend::standard(),
            origin: None,
            layout: None,
            is_layout_fixed: false,
            order: Step::STRAIGHT,
            diagonals: None,
            rules: Vec::new(),
            claims: Vec::new(),
            measures: Vec::new(),
            allowed: Vec::new(),
            needs_grid: Vec::new(),
            ends: Ends::default(),
            walking: Walking::default(),
            looks: Looks::default(),
            lost: Lost::default(),
            trusted: true,
        }
    }
}

impl<'t> Scope<'t> {
    pub fn origin(&self) -> usize {
        self.origin.unwrap_or(0)
    }

    pub fn tiling(&self) -> Tiling {
        self.board.map_or(Tiling::Square, |board| board.0)
    }

    /// Those of its own statements. The figures that a file's puzzles share have others.
    pub fn queries(&self) -> impl Iterator<Item = &Query> {
        let art = self.looks.figures.iter().map(|figure| &figure.1).chain([&self.looks.art]);
        self.measures.iter().map(|measure| &measure.query).chain(art.flat_map(|art| &art.queries))
    }

    pub fn play(&self) -> Option<&RuleLine> {
        self.rule_lines().find(|line| line.word == Some(RuleWord::Play))
    }

    pub fn rule_lines(&self) -> impl Iterator<Item = &'t RuleLine> + Clone {
        self.rules.iter().copied().flatten()
    }
}

impl Scope<'_> {
    /// Records what can no longer be relied on, so that one fault does not cause others.
    pub(super) fn note_fault(&mut self, meant: Option<Keyword>) {
        let spills = |keyword| matches!(keyword, Keyword::Puzzle | Keyword::Figure);
        self.trusted &= !meant.is_some_and(|keyword| keyword.affects_answer() || spills(keyword));
        self.lost.layout |= meant == Some(Keyword::Layout);
        self.lost.moves |= matches!(meant, Some(Keyword::Moves | Keyword::Use));
        self.lost.measure |= matches!(meant, Some(Keyword::Measure | Keyword::Use));
        self.lost.claim |= meant == Some(Keyword::Expect);
        self.legend.incomplete |= matches!(meant, Some(Keyword::Legend | Keyword::Use));
        self.lost.rules |= meant == Some(Keyword::Use);
        self.lost.body |= meant.is_none_or(|keyword| {
            matches!(keyword, Keyword::Grid | Keyword::Level | Keyword::Walk | Keyword::Fill)
                || spills(keyword)
        });
    }
}

/// Artwork whose coordinates have not yet met a grid.
#[derive(Clone, Debug, Default)]
pub struct ArtSource {
    pub title: Option<String>,
    pub caption: Option<String>,
    /// With what to point at if it is empty.
    pub walk: Option<(Log, Span)>,
    pub style: Style,
    pub marks: Marks<Point>,
    /// For each label: its statement, and its text.
    pub label_texts: Vec<(Span, Span)>,
    /// Those of the marks.
    pub queries: Vec<Query>,
    /// The names in the puzzle's own `icon` and `word` statements that only its legend can explain.
    pub legend_names: Vec<(Span, Noun)>,
}

/// For each `use` statement: the place and the statements of the text that it names.
pub type Uses<'t> = BTreeMap<Span, Result<(Span, &'t [Statement]), &'t Diagnostic>>;
