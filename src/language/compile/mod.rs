//! Turns the syntax tree into puzzles: it gathers each one's statements, rules, start and goals.

mod artwork;
mod board;
mod cases;
mod claim;
mod doubts;
mod endpoints;
mod gather;
mod icons;
mod layout;
mod marks;
pub mod messages;
mod order;
mod puzzle;
mod rules;
mod scope;
mod source_map;
mod specials;
mod supplied;
mod walk;

use std::collections::{BTreeMap, HashMap, HashSet};

pub use artwork::style_of_settings;
pub use claim::{Claim, ClaimKind};
pub use order::{OUTSIDE, Order, UNFILLED};
pub use source_map::SourceMap;
#[cfg(feature = "plugin")]
pub use walk::word_meanings;

use self::artwork::SharedFigures;
use self::scope::{Body, Place, Scope, Walking};
use crate::base::diagnostic::{Code, Report};
use crate::base::span::Span;
use crate::language::import::WalkRoom;
use crate::language::import::notation::movingai;
use crate::language::legend::Legend;
use crate::language::options::Options;
use crate::language::sources::IconFiles;
use crate::language::syntax::{Bare, Keyword, Kind, Notation, Root, Statement, Tree};
use crate::model::puzzle::Puzzle;

/// One puzzle of a source, as far as it could be worked out.
#[derive(Debug)]
pub struct Compiled {
    /// Missing when a fault leaves the maze itself in doubt.
    pub puzzle: Option<Box<Puzzle>>,
    pub claims: Vec<Claim>,
    /// Whether some `expect` could not be read.
    pub claims_incomplete: bool,
    /// Unless it is, nothing is said of its answer.
    pub is_understood: bool,
    pub allowed: Vec<Code>,
    pub map: SourceMap,
}

/// All that a source holds.
#[derive(Default)]
pub struct Compilation {
    pub puzzles: Vec<Compiled>,
    /// What the source orders, if it has a `fill`.
    pub order: Option<Order>,
    pub levels: Levels,
}

/// Whether a source is read as a collection of Sokoban levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Levels {
    /// The caller has not given Sokoban's legend.
    #[default]
    NotSought,
    NoneFound,
    Found,
}

/// What every part of this stage needs.
pub struct Context<'a> {
    text: &'a str,
    /// The part of the text before any supplements.
    source: Span,
    options: &'a Options,
    /// The caller's entries, which go on top of every puzzle's.
    extra_legend: &'a Legend,
    report: &'a mut Report,
    /// The legend entries that some grid uses.
    used_entries: HashSet<Span>,
    /// The files that `icon` statements name.
    icons: Option<&'a IconFiles>,
    /// What the source orders, if it has a `fill`.
    order: Option<Order>,
    levels: Levels,
    walk_room: WalkRoom,
    shared_figures: SharedFigures,
    /// For each counter and `let` outside the puzzles: whether any of them reads it.
    shared_names: BTreeMap<Span, bool>,
}

impl<'a> Context<'a> {
    pub fn new(
        text: &'a str,
        options: &'a Options,
        extra_legend: &'a Legend,
        report: &'a mut Report,
    ) -> Self {
        let walk_room = WalkRoom::new(options.walk_bytes(), options.walk_bytes_taken);
        Self {
            text,
            source: Span::new(0, text.len()),
            options,
            extra_legend,
            report,
            used_entries: HashSet::new(),
            icons: None,
            order: None,
            levels: Levels::NotSought,
            walk_room,
            shared_figures: SharedFigures::default(),
            shared_names: BTreeMap::new(),
        }
    }

    /// Each starts from `base`.
    fn puzzles<'t>(&mut self, tree: &'t Tree, base: Scope<'t>) -> Vec<Compiled> {
        match &tree.root {
            Root::Refused => Vec::new(),
            Root::Empty => {
                self.report.push(messages::no_maze(Span::at(0), "file"));
                Vec::new()
            }
            Root::Bare { title, body } => self.bare(*title, body, base),
            Root::Statements(statements) => self.document(statements, base),
        }
    }

    fn bare<'t>(&mut self, title: Option<Span>, body: &'t Bare, mut base: Scope<'t>) -> Vec<Compiled> {
        base.legend.is_for_bare_file = true;
        let whole = Span::new(title.map_or(0, |title| title.end), self.source.end).trim(self.text);
        let whole = whole.trim_start(self.text, |symbol| symbol == '\u{feff}');
        let mut scope = match body {
            Bare::Cases(lines) => return self.cases(lines, base),
            Bare::Grid(grid) if self.options.notation == Some(Notation::Poj) => {
                return self.poj_cases(grid, whole, &base);
            }
            Bare::Grid(grid) => Scope { grid: Some(Body::Grid(grid)), ..base },
            Bare::MovingAi(map) => {
                let legend = base.legend.written_on(movingai::legend());
                Scope { legend, grid: Some(Body::MovingAi(map)), ..base }
            }
            Bare::Log(log) => Scope { walking: Walking { log: Some(log), ..base.walking }, ..base },
        };
        self.choose(&[]);
        scope.looks.title = title.map(|title| self.text[title].to_owned()).or(scope.looks.title);
        scope.anchor = whole.first_line(self.text);
        let compiled = self.puzzle(None, whole, scope);
        if let (Bare::Log(log), None, Some(_)) = (body, title, &compiled.puzzle) {
            self.doubt_word_as_moves(log);
        }
        if let Some(title) = title {
            let block = match body {
                Bare::Grid(_) => Some((Keyword::Grid.word(), whole)),
                Bare::Log(_) => Some((Keyword::Walk.word(), whole)),
                Bare::MovingAi(_) | Bare::Cases(_) => None,
            };
            // `title 'Hall'` is a statement gone wrong, and not the title itself.
            let first_word = self.text[title].split(|symbol: char| !symbol.is_alphabetic()).next();
            let is_sound = compiled.puzzle.is_some() && first_word != Some(Keyword::Title.word());
            self.report.push(messages::implicit_title(self.text, title, block, is_sound));
        }
        vec![compiled]
    }

    fn document<'t>(&mut self, statements: &'t [Statement], base: Scope<'t>) -> Vec<Compiled> {
        let blocks: Vec<_> = statements
            .iter()
            .filter_map(|statement| match &statement.kind {
                Kind::Puzzle(name, block) => Some((statement.span, *name, block)),
                _ => None,
            })
            .collect();
        let chosen = self.choose(&blocks.iter().map(|&(_, name, _)| name).collect::<Vec<_>>());
        // Faults in puzzles that were not asked for must not stand in the way.
        if let Some(chosen) = chosen {
            let is_elsewhere = |at| blocks.iter().any(|&(span, name, _)| name != chosen && span.contains(at));
            self.report.retain(|diagnostic| !is_elsewhere(diagnostic.primary.span.start));
        }
        let anchor = statements.first().map_or(Span::at(0), |first| first.head(self.text));
        let supplied_entries = base.legend.count();
        let mut shared = Scope { anchor, ..base };
        if blocks.is_empty() {
            self.gather(&mut shared, statements, Place::Puzzle);
            let has = |keyword| statements.iter().any(|statement| statement.keyword() == Some(keyword));
            // A `fill` in a with-file is passed over, so that an order can check the puzzles made to it.
            if let Some(fill) = shared
                .fill
                .filter(|_| has(Keyword::Fill) || shared.grid.is_none() && shared.walking.log.is_none())
            {
                self.order = self.read_order(fill, statements, shared);
                return Vec::new();
            }
            let is_rule_set = has(Keyword::Caption)
                && !has(Keyword::Title)
                && [Keyword::Rules, Keyword::Legend, Keyword::Moves].into_iter().any(has);
            if (has(Keyword::Layout) || is_rule_set) && shared.grid.is_none() && shared.walking.log.is_none()
            {
                self.check_without_grid(&shared);
                return Vec::new();
            }
            return vec![self.puzzle_with_own_legend(None, self.source, shared, supplied_entries)];
        }
        self.gather(&mut shared, statements, Place::Shared);
        // What the puzzles share need not be in the legend of each.
        shared.looks.art.legend_names.clear();
        self.shared_figures.extend(self.text, std::mem::take(&mut shared.looks.figures));
        let wanted = blocks.iter().filter(|&&(_, name, _)| chosen.is_none_or(|chosen| chosen == name));
        let mut compiled = Vec::new();
        if !self.walks_fit(&shared, wanted.clone().map(|&(_, _, block)| &block.content[..])) {
            return compiled;
        }
        for &(span, name, block) in wanted {
            let mut scope = Scope { anchor: name, trusted: shared.trusted && block.closed, ..shared.clone() };
            self.gather(&mut scope, &block.content, Place::Puzzle);
            let layouts = block.content.iter().filter(|statement| matches!(statement.kind, Kind::Layout(_)));
            self.report.extend(
                scope
                    .fill
                    .filter(|fill| span.covers(fill.0))
                    .map(|fill| messages::fill_among_puzzles(fill.0)),
            );
            self.report.extend(layouts.map(|layout| messages::layout_in_puzzle(layout.head(self.text))));
            compiled.push(self.puzzle_with_own_legend(Some(name), span, scope, shared.legend.count()));
        }
        if chosen.is_none() && compiled.iter().all(|it| it.puzzle.is_some()) {
            self.report.allow(&shared.allowed);
            self.warn_unused(shared.legend.written(supplied_entries));
            let unread =
                self.shared_names.iter().filter(|(name, is_read)| !**is_read && self.source.covers(**name));
            self.report.extend(unread.map(|(&name, _)| messages::unread_name(self.text, name)));
        }
        compiled
    }

    /// Compiles a puzzle, and warns of its unused legend entries after the `shared` first ones.
    fn puzzle_with_own_legend(
        &mut self,
        name: Option<Span>,
        span: Span,
        scope: Scope,
        shared: usize,
    ) -> Compiled {
        let compiled = self.puzzle(name, span, scope);
        if compiled.puzzle.as_ref().is_some_and(|puzzle| !puzzle.rebuilt) {
            self.warn_unused(compiled.map.legend.written(shared));
        }
        compiled
    }

    fn warn_unused(&mut self, entries: impl Iterator<Item = Span>) {
        if self.options.legend.is_none() {
            let unused =
                entries.filter(|entry| self.source.covers(*entry) && !self.used_entries.contains(entry));
            self.report.extend(unused.map(|entry| messages::unused_legend_entry(self.text, entry)));
        }
    }

    /// Checks that the puzzles' names differ, and finds the one that the caller asks for.
    fn choose(&mut self, names: &[Span]) -> Option<Span> {
        let mut seen = HashMap::new();
        for &name in names {
            let first = *seen.entry(&self.text[name]).or_insert(name);
            if first != name {
                self.report.push(messages::duplicate_name(self.text, name, first, "puzzle"));
            }
        }
        let wanted = self.options.puzzle.as_deref()?;
        let found = seen.get(wanted).copied();
        if found.is_none() {
            let names: Vec<_> = names.iter().map(|&name| &self.text[name]).collect();
            self.report.push(messages::no_such_puzzle(wanted, &names));
        }
        found
    }
}
