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
    Entries, FillEntry, GridBody, Keyword, Log, MoveEntry, MovingAi, Point, RuleLine, Statement,
};
use crate::model::board::{Step, Tiling, Wrap};
use crate::model::problem::{Diagonals, GoalRegion};
use crate::model::puzzle::{CaseLayout, Color, Style};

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
    pub title: Option<String>,
    /// Those of several rule sets are joined.
    pub captions: Vec<String>,
    /// Missing in a figure.
    pub uses: Option<&'t Uses<'t>>,
    /// Where the texts lie that have been used.
    pub applied: Vec<Span>,
    /// Whether a `use` has failed, which may have been meant to declare any name.
    pub lost_rules: bool,
    pub grid: Option<Body<'t>>,
    pub walk: Option<&'t Log>,
    /// The caller's, which takes the place of `walk`.
    pub supplied_walk: Option<&'t Log>,
    /// The `moves` blocks, shared ones first.
    pub moves: Vec<&'t [MoveEntry]>,
    /// Whether a faulty statement or entry was meant for one.
    pub lost_moves: bool,
    /// With the head of its statement.
    pub fill: Option<(Span, &'t Entries<FillEntry>)>,
    pub skips_bumps: bool,
    /// `rebuild thin`.
    pub has_thin_rebuild: bool,
    pub legend: Legend,
    pub starts: Vec<Point>,
    pub has_several_starts: bool,
    pub start_region: Option<(GoalRegion, Span)>,
    pub goals: Vec<Point>,
    pub goal_keys: Option<Span>,
    pub goal_region: Option<GoalRegion>,
    pub origin: Option<usize>,
    pub layout: Option<Arc<CaseLayout>>,
    /// The caller's is not replaced by a statement.
    pub is_layout_fixed: bool,
    /// Whether a faulty statement was meant as the layout.
    pub lost_layout: bool,
    pub order: [Step; 4],
    pub diagonals: Option<(Diagonals, Span)>,
    /// The blocks, shared ones first.
    pub rules: Vec<&'t [RuleLine]>,
    pub claims: Vec<Claim>,
    pub claims_incomplete: bool,
    /// False after a line with no keyword, which may have been meant to change the rules.
    pub is_understood: bool,
    pub allowed: Vec<Code>,
    pub art: ArtSource,
    pub figures: Vec<(Span, ArtSource)>,
    /// The puzzle's own statements that mean nothing without a grid.
    pub needs_grid: Vec<Span>,
    /// False after a fault that could change the answer, which is then not worked out.
    pub trusted: bool,
    /// The `board` and the `wrap`, each with its statement.
    pub board: Option<(Tiling, Span)>,
    pub wrap: Option<(Wrap, Span)>,
    /// Whether a faulty statement may have been meant as the grid or the walk.
    pub lost_body: bool,
}

impl Default for Scope<'_> {
    fn default() -> Self {
        Self {
            anchor: Span::default(),
            title: None,
            captions: Vec::new(),
            uses: None,
            applied: Vec::new(),
            lost_rules: false,
            grid: None,
            walk: None,
            supplied_walk: None,
            moves: Vec::new(),
            lost_moves: false,
            skips_bumps: false,
            fill: None,
            has_thin_rebuild: false,
            legend: Legend::standard(),
            starts: Vec::new(),
            has_several_starts: false,
            start_region: None,
            goals: Vec::new(),
            goal_keys: None,
            goal_region: None,
            origin: None,
            layout: None,
            is_layout_fixed: false,
            lost_layout: false,
            order: Step::STRAIGHT,
            diagonals: None,
            rules: Vec::new(),
            claims: Vec::new(),
            claims_incomplete: false,
            is_understood: true,
            allowed: Vec::new(),
            art: ArtSource::default(),
            figures: Vec::new(),
            needs_grid: Vec::new(),
            trusted: true,
            board: None,
            wrap: None,
            lost_body: false,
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

    pub fn rule_lines(&self) -> impl Iterator<Item = &'t RuleLine> + Clone {
        self.rules.iter().copied().flatten()
    }
}

impl Scope<'_> {
    /// Records what can no longer be relied on, so that one fault does not cause others.
    pub(super) fn note_fault(&mut self, meant: Option<Keyword>) {
        let spills = |keyword| matches!(keyword, Keyword::Puzzle | Keyword::Figure);
        self.trusted &= !meant.is_some_and(|keyword| keyword.affects_answer() || spills(keyword));
        self.lost_layout |= meant == Some(Keyword::Layout);
        self.lost_moves |= matches!(meant, Some(Keyword::Moves | Keyword::Use));
        self.claims_incomplete |= meant == Some(Keyword::Expect);
        self.legend.incomplete |= matches!(meant, Some(Keyword::Legend | Keyword::Use));
        self.lost_rules |= meant == Some(Keyword::Use);
        self.lost_body |= meant.is_none_or(|keyword| {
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
    pub labels: Vec<(Point, String)>,
    pub shades: Vec<(Point, Point, Color)>,
    /// The names in the puzzle's own `icon` and `word` statements that only its legend can explain.
    pub legend_names: Vec<(Span, Noun)>,
}

/// For each `use` statement: the place and the statements of the text that it names.
pub type Uses<'t> = BTreeMap<Span, Result<(Span, &'t [Statement]), &'t Diagnostic>>;
