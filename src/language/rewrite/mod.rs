//! Rewrites a line that was guessed, as its author would have written it had they known the language.
//!
//! Readers look the line's words up in the glossary and propose rewrites. One is offered only if the file
//! then gets further, which a trial compilation shows. The fixes of the other stages' spelling faults face the same trial.

mod blocks;
mod messages;
mod passage;
mod phrase;
mod placing;
mod readers;
mod recipes;
mod sections;

use self::passage::Passage;
use crate::base::diagnostic::{Code, Diagnostic, Fix};
use crate::base::span::Span;
use crate::language::compile::SourceMap;
use crate::language::glossary;
use crate::language::syntax::{self, Statement};

/// How many more fixes a line may need after the one that is offered.
const FOLLOW_UPS: usize = 2;

/// A fix, with the help that goes with it.
struct Proposal {
    fix: Fix,
    /// Missing for a fault's own fix.
    help: Option<String>,
}

impl Proposal {
    fn new(fix: Fix, help: String) -> Self {
        Self { fix, help: Some(help) }
    }
}

/// Whether the readers get to see a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Afresh,
    Done,
}

pub struct Rewriter<'a> {
    /// The faults of a text, without any search.
    pub read: &'a dyn Fn(&str) -> Vec<Diagnostic>,
    pub trials_left: usize,
}

/// Whether a fault says that a line is not written in the language, as opposed to being untrue of the maze.
fn is_spelling_fault(fault: &Diagnostic) -> bool {
    use Code::*;
    fault.primary.is_in_source()
        && matches!(
            fault.code,
            Syntax
                | UnknownKeyword
                | UnknownName
                | InvalidValue
                | UnclosedBlock
                | MissingBlock
                | MisplacedStatement
                | Duplicate
                | UnusableFile
                | UnknownMove
                | MixedMoves
                | MisplacedCount
                | WrongMoveCount
                | WrongType
                | UnreadableTerm
        )
}

/// Whether a guess could be behind a fault. The grammar takes some guesses for the rows of a grid.
pub fn may_be_guess(fault: &Diagnostic) -> bool {
    use Code::*;
    let is_about_rows =
        matches!(fault.code, UnknownSymbol | RaggedRow | MixedSpacing | InvalidLiteral | ForeignFormat);
    (is_spelling_fault(fault) || is_about_rows && fault.primary.is_in_source())
        && (fault.safe_fix().is_none() || fault.code == MissingBlock)
}

impl Rewriter<'_> {
    /// Gives each fault of a guessed line the best fix that gets further, or else the nearest example.
    pub fn improve(&mut self, text: &str, faults: &mut [Diagnostic], maps: &[&SourceMap]) {
        let statements = syntax::statements_of(text);
        let mut unreadable = Vec::new();
        for fault in faults.iter_mut().filter(|fault| may_be_guess(fault)) {
            let Some(passage) = Passage::at(text, &statements, maps, fault.primary.span.start) else {
                continue;
            };
            let reading = if unreadable.contains(&passage.span) { Reading::Done } else { Reading::Afresh };
            let mut proposals = proposals(&passage, fault, reading);
            proposals.extend(blocks::last_resort(&passage, fault));
            let found = self.first_that_gets_further(&passage, proposals, &mut vec![text.to_owned()]);
            unreadable.extend(found.is_none().then_some(passage.span));
            match found {
                Some(Proposal { help: None, .. }) => {}
                Some(Proposal { fix, help: Some(help) }) => messages::offer(fault, &passage, fix, help),
                None if self.trials_left == 0 => break,
                None if is_spelling_fault(fault) && fault.safe_fix().is_none() => {
                    messages::advise_without_fix(fault, &passage);
                }
                None => {}
            }
        }
    }

    /// `seen` has the texts that the fixes so far have led through.
    fn first_that_gets_further(
        &mut self,
        passage: &Passage,
        proposals: Vec<Proposal>,
        seen: &mut Vec<String>,
    ) -> Option<Proposal> {
        proposals.into_iter().find(|proposal| self.gets_further(passage, proposal, seen))
    }

    /// Whether what a fix has written is free of spelling faults, or becomes so through further fixes.
    fn gets_further(
        &mut self,
        passage: &Passage,
        Proposal { fix, help }: &Proposal,
        seen: &mut Vec<String>,
    ) -> bool {
        let Some(text) = fix.apply(passage.text).filter(|text| !seen.contains(text) && self.trials_left > 0)
        else {
            return false;
        };
        self.trials_left -= 1;
        // A fault's own fix changes a word, which must fit the whole of its line.
        let line = (help.is_none() && passage.statement.children().is_empty()).then_some(passage.span);
        let changed = fix
            .edits
            .iter()
            .map(|edit| edit.span)
            .chain(line.filter(|line| *line == line.first_line(passage.text)));
        let written: Vec<Span> = changed.map(|span| fix.span_after(span)).collect();
        let is_in_written = |fault: &Diagnostic| {
            let at = fault.primary.span;
            written.iter().any(|span| {
                span.start <= at.start && (at.start < span.end || at.is_empty() && at.start == span.end)
            })
        };
        let faults = (self.read)(&text);
        let Some(fault) = faults.iter().find(|it| is_spelling_fault(it) && is_in_written(it)) else {
            return true;
        };
        if !may_be_guess(fault) || seen.len() > FOLLOW_UPS {
            return !may_be_guess(fault);
        }
        let statements: Vec<Statement> = syntax::statements_of(&text);
        let Some(next) = Passage::at(&text, &statements, &[], fault.primary.span.start) else { return false };
        // A reader that has to read its own line again has misread it.
        let reading =
            if help.is_some() && next.home == passage.home { Reading::Done } else { Reading::Afresh };
        seen.push(text.clone());
        let is_mended = self.first_that_gets_further(&next, proposals(&next, fault, reading), seen).is_some();
        seen.pop();
        is_mended
    }
}

/// The likeliest first.
fn proposals(passage: &Passage, fault: &Diagnostic, reading: Reading) -> Vec<Proposal> {
    let mut proposals = Vec::from_iter(sections::proposal(passage, fault));
    let is_comment = matches!(&passage.text[fault.primary.span], "#" | "--" | "/*") && fault.fix.is_some();
    if reading == Reading::Afresh && !is_comment && fault.primary.span.start <= passage.span.end {
        proposals.extend(blocks::opening(passage));
        let rewrites =
            readers::read(passage.written(), passage).into_iter().chain(blocks::dissolved(passage));
        // Where only a value is wrong, the author has not mistaken the statement.
        let is_understood = matches!(fault.code, Code::InvalidValue | Code::UnusableFile);
        let rewrites = rewrites.filter(|rewrite| !is_understood || rewrite.stays_like(passage));
        proposals.extend(rewrites.map(|rewrite| messages::proposal(passage, &rewrite)));
    }
    if let Some(fix) = fault.fix.clone().filter(|_| is_spelling_fault(fault)) {
        // A word that is known nowhere is most likely a slip of the finger.
        let is_slip = glossary::meant_anywhere(&passage.text[fault.primary.span]).is_empty();
        proposals.insert(
            if is_slip && fault.help.starts_with("did you mean") { 0 } else { proposals.len() },
            Proposal { fix, help: None },
        );
    }
    proposals
}
