//! Gathers the statements of one block into what they say together.

use std::sync::Arc;

use strum::VariantNames;

use super::artwork::ArtSource;
use super::{Claim, Context, messages};
use crate::base::diagnostic::{Code, Severity};
use crate::base::span::Span;
use crate::language::import::grid::{Case, SourceRows};
use crate::language::import::{case_layout, expand};
use crate::language::legend::Legend;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{
    Block, Entries, FillEntry, GridBody, Keyword, Kind, Log, MoveEntry, MovingAi, Point, RuleLine, RuleWord,
    Statement,
};
use crate::model::board::{Step, Tiling, Wrap};
use crate::model::problem::{Diagonals, GoalRegion};
use crate::model::puzzle::CaseLayout;
use crate::model::rules::Repertoire;

/// Enough of a `prefer` to say what is wrong with it.
const ORDER_SHOWN: usize = 64;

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
    pub uses: Option<&'t super::supplied::Uses<'t>>,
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

impl Context<'_> {
    pub(super) fn gather<'t>(&mut self, scope: &mut Scope<'t>, statements: &'t [Statement], place: Place) {
        // A rule set's caption replaces only those of the sets that it uses, and the author's replaces all.
        let kept_captions = if place == Place::Supplement { scope.captions.len() } else { 0 };
        self.apply_uses(scope, statements);
        if statements.iter().any(|statement| statement.keyword() == Some(Keyword::Caption)) {
            scope.captions.truncate(kept_captions);
        }
        self.prepare_ends(scope, statements);
        let mut singles: Vec<(Keyword, Span)> = Vec::new();
        // A puzzle whose opening line is broken leaves its statements outside.
        let is_spilled = statements
            .iter()
            .any(|it| matches!(it.kind, Kind::Faulty(Some(Keyword::Puzzle | Keyword::Figure))));
        for statement in statements {
            if let Kind::Faulty(meant) = statement.kind {
                scope.note_fault(meant);
                scope.is_understood &= self.text[statement.head(self.text)].parse::<Keyword>().is_ok();
                continue;
            }
            let (Some(keyword), head) = (statement.keyword(), statement.head(self.text)) else { continue };
            let is_in_place = match place {
                Place::Shared => keyword.is_shareable() || keyword == Keyword::Puzzle,
                Place::Supplement => !matches!(keyword, Keyword::Grid | Keyword::Level | Keyword::Puzzle),
                Place::Puzzle => true,
                Place::Figure => keyword.belongs_in_figure(),
            };
            let is_repeatable = matches!(statement.kind, Kind::Starts(_))
                || keyword == Keyword::Start && scope.has_several_starts;
            let earlier = singles.iter().find(|(single, _)| *single == keyword && !is_repeatable);
            let fault = match (is_in_place, earlier) {
                (false, _) if place == Place::Shared && keyword == Keyword::Fill => {
                    messages::fill_among_puzzles(head)
                }
                (false, _) if place == Place::Shared => messages::outside_puzzle(head, keyword.word()),
                (false, _) if place == Place::Supplement => {
                    messages::maze_in_supplement(head, keyword.word())
                }
                (false, _) => messages::inside_figure(head, keyword.word()),
                (true, Some(&(_, first))) => messages::duplicate_statement(head, first, keyword.word()),
                (true, None) => {
                    singles.extend((is_single(keyword) && !is_repeatable).then_some((keyword, head)));
                    let needs_grid = match &statement.kind {
                        Kind::Rules(block) => {
                            block.content.iter().any(|rule| rule.word != Some(RuleWord::Facing))
                        }
                        _ => matches!(
                            keyword,
                            Keyword::Start | Keyword::Goal | Keyword::Legend | Keyword::Diagonals
                        ),
                    };
                    let has_grid =
                        || statements.iter().any(|it| matches!(it.kind, Kind::Grid(_) | Kind::Level(_)));
                    if keyword == Keyword::Rebuild && has_grid() {
                        self.report.push(messages::rebuild_beside_grid(statement.span));
                    }
                    scope.needs_grid.extend(
                        (needs_grid && (place == Place::Puzzle || !keyword.is_shareable())).then_some(head),
                    );
                    if !self.apply(scope, statement) && keyword.affects_answer() {
                        scope.trusted = false;
                    }
                    continue;
                }
            };
            scope.note_fault(Some(keyword));
            if !is_spilled {
                self.report.push(fault);
            }
        }
    }

    /// Adds what one statement says, and returns whether it was sound.
    fn apply<'t>(&mut self, scope: &mut Scope<'t>, statement: &'t Statement) -> bool {
        let text = self.text;
        match &statement.kind {
            Kind::Title(title) => scope.title = Some(title.value.clone()),
            Kind::Caption(caption) => scope.captions.push(caption.value.clone()),
            Kind::Grid(_) | Kind::Level(_)
                if matches!(
                    (&statement.kind, &scope.grid),
                    (Kind::Grid(_), Some(Body::Levels(_))) | (Kind::Level(_), Some(Body::Grid(_)))
                ) =>
            {
                return self.fail(messages::grid_beside_levels(statement.head(text), scope.anchor));
            }
            Kind::Level(block) => {
                let level = (statement.head(text), &block.content);
                match &mut scope.grid {
                    Some(Body::Levels(levels)) => levels.push(level),
                    _ => (scope.anchor, scope.grid) = (level.0, Some(Body::Levels(vec![level]))),
                }
                return block.closed;
            }
            Kind::Board(word) => match text[*word].parse() {
                Ok(tiling) => scope.board = Some((tiling, statement.span)),
                Err(_) => {
                    return self.fail(unknown_name(text, *word, Noun::Board, Tiling::VARIANTS));
                }
            },
            Kind::Wrap(word) => {
                let is = |way: &str| word.is_none_or(|word| text[word].eq_ignore_ascii_case(way));
                let wrap = Wrap { across: is("across"), down: is("down") };
                if let Some(word) = word.filter(|_| !wrap.is_any()) {
                    return self.fail(unknown_name(text, word, Noun::Direction, &["across", "down"]));
                }
                scope.wrap = Some((wrap, statement.span));
            }
            Kind::Grid(block) => {
                scope.anchor = statement.head(text);
                scope.grid = Some(Body::Grid(&block.content));
                return block.closed;
            }
            Kind::Walk(block) => {
                if scope.grid.is_none() {
                    scope.anchor = statement.head(text);
                }
                scope.walk = Some(&block.content);
            }
            Kind::Moves(block) => {
                scope.moves.push(&block.content.entries);
                scope.lost_moves |= block.content.incomplete || !block.closed;
            }
            Kind::Fill(block) => {
                scope.fill = Some((statement.head(text), &block.content));
                return block.closed && !block.content.incomplete;
            }
            Kind::Bumps => scope.skips_bumps = true,
            Kind::Rebuild(word) => match text[*word].to_ascii_lowercase().as_str() {
                walls @ ("thin" | "blocks") => scope.has_thin_rebuild = walls == "thin",
                _ => return self.fail(unknown_name(text, *word, Noun::Walls, &["thin", "blocks"])),
            },
            Kind::Legend(block) => {
                return scope.legend.extend_from_source(text, &block.content, self.report) && block.closed;
            }
            Kind::Rules(block) => {
                scope.rules.push(&block.content);
                return block.closed && block.content.iter().all(|rule| rule.word.is_some());
            }
            Kind::Start(point) if scope.has_several_starts => scope.starts.push(*point),
            Kind::Start(point) => scope.starts = vec![*point],
            Kind::Starts(_) if scope.start_region.is_some_and(|it| it.0 == GoalRegion::Anywhere) => {}
            Kind::Starts(word) => {
                scope.start_region =
                    text[*word].parse().ok().map(|it| (it, statement.span)).or(scope.start_region);
            }
            Kind::Goal(point) => scope.goals.push(*point),
            // The edge is part of anywhere.
            Kind::GoalRegion(_) if scope.goal_region == Some(GoalRegion::Anywhere) => {}
            Kind::GoalRegion(word) => scope.goal_region = text[*word].parse().ok(),
            Kind::GoalKeys => scope.goal_keys = Some(statement.span),
            Kind::Origin(origin) if origin.value > 1 => {
                return self.fail(messages::invalid_origin(origin.span));
            }
            Kind::Origin(origin) => scope.origin = Some(origin.value),
            Kind::Layout(block) => self.layout(scope, &block.content, statement.head(text)),
            Kind::Prefer(log) => return self.order(log).map(|order| scope.order = order).is_some(),
            Kind::Diagonals(None) => scope.diagonals = Some((Diagonals::BetweenOpenCells, statement.span)),
            Kind::Diagonals(Some(word)) if text[*word].eq_ignore_ascii_case("cut-corners") => {
                scope.diagonals = Some((Diagonals::CutCorners, statement.span));
            }
            Kind::Diagonals(Some(word)) => {
                return self.fail(unknown_name(text, *word, Noun::Diagonal, &["cut-corners"]));
            }
            Kind::Expect(expectation) => match self.claim(statement.span, expectation) {
                Some(claim) => scope.claims.push(claim),
                None => scope.claims_incomplete = true,
            },
            Kind::Allow(name) => {
                let code = self.warning_code(*name).filter(|code| !scope.allowed.contains(code));
                scope.allowed.extend(code);
            }
            Kind::Style(block) => self.style(&block.content.entries, &mut scope.art.style),
            Kind::Icon(names, icon) => self.icon(names, icon, scope),
            Kind::Word(name, word) => self.word(*name, word, scope),
            Kind::Label(point, label) => scope.art.labels.push((*point, label.value.clone())),
            Kind::Shade(first, last, color) => {
                scope
                    .art
                    .shades
                    .extend(self.color(color).map(|color| (*first, last.unwrap_or(*first), color)));
            }
            Kind::Figure(name, block) => self.figure(scope, *name, block),
            Kind::Use(_) | Kind::Puzzle(..) | Kind::Faulty(_) => {}
        }
        true
    }

    pub(super) fn layout(&mut self, scope: &mut Scope, words: &Entries<Span>, whole: Span) {
        let read = (!words.incomplete).then(|| case_layout(self.text, &words.entries, whole));
        match read.and_then(|read| read.map_err(|fault| self.report.push(*fault)).ok()) {
            Some(_) if scope.is_layout_fixed => {}
            Some(layout) => scope.layout = Some(layout.into()),
            None => scope.lost_layout = true,
        }
    }

    fn fail(&mut self, fault: crate::base::diagnostic::Diagnostic) -> bool {
        self.report.push(fault);
        false
    }

    fn figure<'t>(&mut self, scope: &mut Scope<'t>, name: Span, block: &'t Block<Vec<Statement>>) {
        if block.closed {
            let mut inner = Scope::default();
            self.gather(&mut inner, &block.content, Place::Figure);
            scope.trusted &= inner.trusted;
            scope.lost_body |= inner.lost_body;
            let walk = inner.walk.map(|log| (log.clone(), inner.anchor));
            scope.figures.push((
                name,
                ArtSource { title: inner.title, caption: inner.captions.pop(), walk, ..inner.art },
            ));
        } else {
            // It has swallowed the statements after it, and one of them may be the grid.
            scope.note_fault(None);
            scope.trusted = false;
        }
    }

    fn order(&mut self, log: &Log) -> Option<[Step; 4]> {
        let moves = expand(self.text, log, &Repertoire::default(), ORDER_SHOWN, self.report)?.moves;
        let order = <[Step; 4]>::try_from(&moves[..])
            .ok()
            .filter(|order| Step::STRAIGHT.iter().all(|it| order.contains(it)));
        if order.is_none() {
            self.report.push(messages::invalid_order(log.span, &moves));
        }
        order
    }

    fn warning_code(&mut self, name: Span) -> Option<Code> {
        self.report.push(match self.text[name].parse::<Code>() {
            Ok(code) if code.severity() == Severity::Warning => return Some(code),
            Ok(_) => messages::cannot_allow_error(self.text, name),
            Err(_) => unknown_name(self.text, name, Noun::Warning, &Code::warning_names()),
        });
        None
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

/// Whether a block may hold the statement only once.
fn is_single(keyword: Keyword) -> bool {
    matches!(
        keyword,
        Keyword::Title
            | Keyword::Fill
            | Keyword::Caption
            | Keyword::Rebuild
            | Keyword::Board
            | Keyword::Wrap
            | Keyword::Grid
            | Keyword::Walk
            | Keyword::Start
            | Keyword::Origin
            | Keyword::Prefer
            | Keyword::Diagonals
            | Keyword::Layout
    )
}
