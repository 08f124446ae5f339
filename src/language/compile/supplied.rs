//! What the caller's supplements say, which every puzzle starts from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::artwork::SharedFigures;
use super::scope::{Body, Place, Scope, Uses};
use super::{Compilation, Compiled, Context, messages};
use crate::base::span::Span;
use crate::base::supplement::{Supplement, SupplementRole};
use crate::language::import::ReadPicture;
use crate::language::sources::Sources;
use crate::language::syntax::{self, Entries, Hints, Keyword, Log, Root, Statement};

/// The supplements, parsed.
#[derive(Default)]
struct Supplied {
    statements: Vec<Statement>,
    /// By where each text lies.
    used: BTreeMap<Span, Vec<Statement>>,
    /// Whether the statements could not be read at all.
    is_lost: bool,
    walk: Option<Log>,
    layout: Option<(Entries<Span>, Span)>,
}

impl<'a> Context<'a> {
    /// Compiles the source of `joined`, or else a picture in its place.
    pub fn compile_sources(mut self, sources: &'a Sources, picture: Option<ReadPicture>) -> Compilation {
        let puzzles = self.compile(sources, picture);
        Compilation { puzzles, order: self.order, levels: self.levels }
    }

    fn compile(&mut self, sources: &'a Sources, picture: Option<ReadPicture>) -> Vec<Compiled> {
        self.icons = Some(&sources.icons);
        self.source = sources.source;
        let supplied = self.parse_supplements(&sources.supplements);
        let named = |part: &Span| (*part, supplied.used.get(part).map_or(&[][..], |statements| statements));
        let uses = sources
            .uses
            .iter()
            .map(|(&statement, part)| (statement, part.as_ref().map(named).map_err(|it| &**it)));
        let uses: Uses = uses.collect();
        let mut base = Scope { uses: Some(&uses), ..Scope::default() };
        base.walking.supplied_log = supplied.walk.as_ref();
        if let Some((words, whole)) = &supplied.layout {
            self.layout(&mut base, words, *whole);
            base.is_layout_fixed = true;
        }
        self.gather(&mut base, &supplied.statements, Place::Supplement);
        if supplied.is_lost || base.lost.layout {
            return Vec::new();
        }
        self.shared_figures = SharedFigures::new(self.text, std::mem::take(&mut base.looks.figures));
        if let Some(picture) = picture {
            self.choose(&[]);
            let scope = Scope { grid: Some(Body::Bitmap(picture)), anchor: Span::at(0), ..base };
            return vec![self.puzzle(None, Span::at(0), scope)];
        }
        if let Some(levels) = self.collection(&base) {
            return levels;
        }
        let is_symbol = |symbol| base.legend.defines(symbol) || self.extra_legend.defines(symbol);
        let hints = Hints {
            notation: self.options.notation,
            has_layout: base.layout.is_some(),
            is_symbol: &is_symbol,
        };
        let tree = syntax::parse_part(self.text, self.source, hints, self.report);
        self.puzzles(&tree, base)
    }

    /// Applies what the `use` statements of a block name. That comes first, so that the block's own statements win.
    pub(super) fn apply_uses<'t>(&mut self, scope: &mut Scope<'t>, statements: &[Statement]) {
        let uses = scope.uses;
        for used in statements.iter().filter_map(|statement| uses?.get(&statement.span)) {
            match *used {
                // Its rules would otherwise act twice.
                Ok((part, _)) if scope.applied.contains(&part) => {}
                Ok((part, statements)) => {
                    scope.applied.push(part);
                    self.gather(scope, statements, Place::Supplement);
                }
                Err(fault) => {
                    self.report.push(fault.clone());
                    scope.note_fault(Some(Keyword::Use));
                }
            }
        }
    }

    fn parse_supplements(&mut self, parts: &[(Arc<Supplement>, Span)]) -> Supplied {
        let mut supplied = Supplied::default();
        for &(ref supplement, part) in parts {
            match supplement.role {
                SupplementRole::Walk => supplied.walk = Some(syntax::parse_log(self.text, part, self.report)),
                SupplementRole::Layout => {
                    supplied.layout = Some((syntax::parse_layout(self.text, part, self.report), part));
                }
                role => match syntax::parse_part(self.text, part, Hints::NONE, self.report).root {
                    Root::Statements(statements) if !role.has_statements() => {
                        _ = supplied.used.insert(part, statements);
                    }
                    Root::Statements(statements) => supplied.statements.extend(statements),
                    Root::Empty => {}
                    Root::Refused => supplied.is_lost = true,
                    Root::Bare { .. } => {
                        let first_line = part.trim(self.text).first_line(self.text);
                        self.report.push(messages::supplement_without_statements(first_line));
                        supplied.is_lost = true;
                    }
                },
            }
        }
        supplied
    }
}
