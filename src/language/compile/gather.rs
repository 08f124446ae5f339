//! Gathers the statements of one block into a [`Scope`].

use strum::VariantNames;

use super::scope::{ArtSource, Body, Place, Scope};
use super::{Context, messages};
use crate::base::diagnostic::{Code, Severity};
use crate::base::span::Span;
use crate::language::import::{case_layout, expand};
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Block, Entries, Keyword, Kind, Log, RuleWord, Statement};
use crate::model::board::{Step, Tiling, Wrap};
use crate::model::problem::{Diagonals, GoalRegion};
use crate::model::rules::Repertoire;

/// Enough of a `prefer` to say what is wrong with it.
const ORDER_SHOWN: usize = 64;

impl Context<'_> {
    pub(super) fn gather<'t>(&mut self, scope: &mut Scope<'t>, statements: &'t [Statement], place: Place) {
        // A rule set's caption replaces only those of the sets that it uses, and the author's replaces all.
        let kept_captions = if place == Place::Supplement { scope.looks.captions.len() } else { 0 };
        self.apply_uses(scope, statements);
        if statements.iter().any(|statement| statement.keyword() == Some(Keyword::Caption)) {
            scope.looks.captions.truncate(kept_captions);
        }
        self.prepare_ends(scope, statements);
        self.declare_measures(scope, statements);
        let mut singles: Vec<(Keyword, Span)> = Vec::new();
        // A puzzle whose opening line is broken leaves its statements outside.
        let is_spilled = statements
            .iter()
            .any(|it| matches!(it.kind, Kind::Faulty(Some(Keyword::Puzzle | Keyword::Figure))));
        for statement in statements {
            if let Kind::Faulty(meant) = statement.kind {
                scope.note_fault(meant);
                scope.lost.unknown_statement |=
                    self.text[statement.head(self.text)].parse::<Keyword>().is_err();
                continue;
            }
            let (Some(keyword), head) = (statement.keyword(), statement.head(self.text)) else { continue };
            let is_in_place = match place {
                Place::Shared => {
                    keyword.is_shareable() || keyword == Keyword::Puzzle || statement.query().is_some()
                }
                Place::Supplement => !matches!(keyword, Keyword::Grid | Keyword::Level | Keyword::Puzzle),
                Place::Puzzle => true,
                Place::Figure => keyword.belongs_in_figure(),
            };
            let is_repeatable = matches!(statement.kind, Kind::Starts(_))
                || keyword == Keyword::Start && scope.ends.has_several_starts;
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
            Kind::Title(title) => scope.looks.title = Some(title.value.clone()),
            Kind::Caption(caption) => scope.looks.captions.push(caption.value.clone()),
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
                scope.walking.log = Some(&block.content);
            }
            Kind::Moves(block) => {
                scope.walking.moves.push(&block.content.entries);
                scope.lost.moves |= block.content.incomplete || !block.closed;
            }
            Kind::Fill(block) => {
                scope.fill = Some((statement.head(text), &block.content));
                return block.closed && !block.content.incomplete;
            }
            Kind::Bumps => scope.walking.skips_bumps = true,
            Kind::Rebuild(word) => match text[*word].to_ascii_lowercase().as_str() {
                walls @ ("thin" | "blocks") => scope.walking.has_thin_rebuild = walls == "thin",
                _ => return self.fail(unknown_name(text, *word, Noun::Walls, &["thin", "blocks"])),
            },
            Kind::Legend(block) => {
                return scope.legend.extend_from_source(text, &block.content, self.report) && block.closed;
            }
            Kind::Rules(block) => {
                scope.rules.push(&block.content);
                return block.closed && block.content.iter().all(|rule| rule.word.is_some());
            }
            Kind::Start(point) if scope.ends.has_several_starts => scope.ends.starts.push(*point),
            Kind::Start(point) => scope.ends.starts = vec![*point],
            Kind::Starts(_) if scope.ends.start_region.is_some_and(|it| it.0 == GoalRegion::Anywhere) => {}
            Kind::Starts(word) => {
                scope.ends.start_region =
                    text[*word].parse().ok().map(|it| (it, statement.span)).or(scope.ends.start_region);
            }
            Kind::Goal(point) => scope.ends.goals.push(*point),
            // The edge is part of anywhere.
            Kind::GoalRegion(_) if scope.ends.goal_region == Some(GoalRegion::Anywhere) => {}
            Kind::GoalRegion(word) => scope.ends.goal_region = text[*word].parse().ok(),
            Kind::GoalKeys => scope.ends.goal_keys = Some(statement.span),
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
            Kind::Expect(expectation) => match self.claim(statement.span, expectation, scope) {
                Some(claim) => scope.claims.push(claim),
                None => scope.lost.claim = true,
            },
            Kind::Allow(name) => {
                let code = self.warning_code(*name).filter(|code| !scope.allowed.contains(code));
                scope.allowed.extend(code);
            }
            Kind::Style(block) => self.style(&block.content.entries, &mut scope.looks.art.style),
            Kind::Icon(names, icon) => self.icon(names, icon, scope),
            Kind::Backdrop(file) => self.backdrop(file, scope),
            Kind::Word(name, word) => self.word(*name, word, scope),
            Kind::Label(..) | Kind::Note(..) | Kind::Arrow(..) | Kind::Shade(_) | Kind::Outline(_) => {
                self.mark(statement, &mut scope.looks.art);
            }
            Kind::Figure(name, block) => self.figure(scope, *name, block),
            Kind::Use(_) | Kind::Measure(_) | Kind::Puzzle(..) | Kind::Faulty(_) => {}
        }
        true
    }

    pub(super) fn layout(&mut self, scope: &mut Scope, words: &Entries<Span>, whole: Span) {
        let read = (!words.incomplete).then(|| case_layout(self.text, &words.entries, whole));
        match read.and_then(|read| read.map_err(|fault| self.report.push(*fault)).ok()) {
            Some(_) if scope.is_layout_fixed => {}
            Some(layout) => scope.layout = Some(layout.into()),
            None => scope.lost.layout = true,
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
            scope.lost.body |= inner.lost.body;
            let walk = inner.walking.log.map(|log| (log.clone(), inner.anchor));
            scope.looks.figures.push((
                name,
                ArtSource {
                    title: inner.looks.title,
                    caption: inner.looks.captions.pop(),
                    walk,
                    ..inner.looks.art
                },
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
