//! The one way through the stages, shared by the library, the command and the language server.

use std::sync::Arc;

use super::{levels, messages};
use crate::base::diagnostic::{Code, Diagnostic, Report, Severity};
use crate::base::span::Span;
use crate::base::supplement::Supplement;
use crate::base::{limits, parallel};
use crate::engine::budget::Budget;
use crate::engine::solve::Outcome;
use crate::language::compile::{Compilation, Compiled, Context, Levels, Order, SourceMap};
use crate::language::import::{ReadPicture, read_picture};
use crate::language::legend::Legend;
use crate::language::options::Options;
use crate::language::rewrite::{self, Rewriter};
use crate::language::sources::Sources;
use crate::language::syntax::{self, Hints, Tree};
use crate::language::verify;
use crate::model::puzzle::Puzzle;

/// How far a source is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    /// Reading, with no search for rewrites, since this is the trial of one.
    Trial,
    Reading,
    Answers,
}

/// Everything that could be worked out from a source, however faulty.
#[derive(Debug, Default)]
pub struct Analysis {
    pub entries: Vec<AnalyzedPuzzle>,
    /// What the source orders, if it has a `fill`.
    pub order: Option<Box<Order>>,
    pub levels: Levels,
    /// Whether its only errors are searches that gave up, so that the other puzzles' answers stand.
    pub has_only_given_up: bool,
    /// In source order.
    pub diagnostics: Vec<Diagnostic>,
    /// Each text that the source uses, with the statement that leads to it.
    #[cfg_attr(not(feature = "plugin"), expect(dead_code))]
    pub uses: Vec<(Arc<Supplement>, Span)>,
}

/// One puzzle of the source.
#[derive(Debug)]
pub struct AnalyzedPuzzle {
    pub map: SourceMap,
    /// Missing when a fault leaves the maze in doubt.
    pub outcome: Option<Outcome>,
}

impl Analysis {
    pub fn refused(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic], ..Self::default() }
    }

    /// Turns the errors about answers into warnings, for a host that has use for the mazes all the same.
    pub fn forgive_answers(&mut self) {
        if self.entries.iter().all(|entry| entry.outcome.is_some()) {
            let about_answers =
                self.diagnostics.iter_mut().filter(|diagnostic| diagnostic.code.is_about_answer());
            for diagnostic in about_answers {
                diagnostic.severity = Severity::Warning;
            }
        }
    }

    pub fn into_outcomes(self) -> Vec<Outcome> {
        self.entries.into_iter().filter_map(|entry| entry.outcome).collect()
    }
}

pub fn analyze(text: &str, options: &Options) -> Analysis {
    run(text, None, options, if options.skips_answers { Depth::Reading } else { Depth::Answers })
}

/// All of an analysis that needs no search.
pub fn read(text: &str, options: &Options) -> Analysis {
    run(text, None, options, Depth::Reading)
}

/// The one puzzle of a source that is tried among thousands, or its first error. Nothing is searched or explained.
pub fn compile_one(source: &str, options: &Options) -> Result<Box<Puzzle>, String> {
    let (sources, legend) = (super::sources_of(source, options), Legend::empty());
    let mut report = Report::for_source(sources.source);
    let Compilation { puzzles, .. } =
        Context::new(&sources.text, options, &legend, &mut report).compile_sources(&sources, None);
    let error = report.diagnostics().iter().find(|it| it.is_error()).map(|it| it.message.clone());
    error.map_or_else(|| puzzles.into_iter().find_map(|it| it.puzzle).ok_or_else(String::new), Err)
}

pub fn analyze_bitmap(picture: &[u8], options: &Options) -> Analysis {
    let read = |legend: &Legend, has_start, report: &mut Report| {
        read_picture(picture, &options.picture_hints, legend, has_start, report)
    };
    let mut analysis = run("", Some(&read), options, Depth::Answers);
    for diagnostic in &mut analysis.diagnostics {
        messages::advise_for_picture(diagnostic);
    }
    analysis
}

/// The tree alone, for a source that has no supplements.
pub fn parse(text: &str, options: &Options, report: &mut Report) -> Tree {
    let standard = Legend::standard();
    syntax::parse(
        text,
        Hints { notation: options.notation, has_layout: false, is_symbol: &|it| standard.defines(it) },
        report,
    )
}

fn run(source: &str, picture: Option<ReadPicture>, options: &Options, depth: Depth) -> Analysis {
    if let Some(origin) = options.origin.filter(|&origin| origin > 1) {
        return Analysis::refused(messages::invalid_origin_flag(origin));
    }
    let extra_legend =
        match options.legend.as_deref().map_or_else(|| Ok(Legend::empty()), Legend::from_caller) {
            Ok(legend) => legend,
            Err(fault) => return Analysis::refused(*fault),
        };
    let options = &*levels::with_implied_set(options);
    let sources = super::sources_of(source, options);
    let (text, mut report) = (&*sources.text, Report::for_source(sources.source));
    let Compilation { puzzles, order, levels } =
        Context::new(text, options, &extra_legend, &mut report).compile_sources(&sources, picture);
    let has_errors = report.diagnostics().iter().any(Diagnostic::is_error);
    let is_unread = puzzles.iter().all(|compiled| compiled.puzzle.is_none());
    if has_errors && levels != Levels::Found {
        let unannounced = || (levels == Levels::NotSought).then(|| levels::unannounced(source))?;
        let foreign = || unannounced().or_else(|| syntax::foreign_format(source, report.diagnostics()));
        if let Some(cause) = syntax::full_width_braces(source).or_else(|| is_unread.then(foreign)?) {
            return Analysis { levels, ..Analysis::refused(cause) };
        }
    }
    let entries = check_all(text, puzzles, options, depth, &mut report);
    let mut analysis = Analysis {
        entries,
        order: order.map(Box::new),
        levels,
        has_only_given_up: false,
        diagnostics: report.finish(),
        uses: sources.first_uses(),
    };
    let mut errors = analysis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    analysis.has_only_given_up = !has_errors && errors.all(|error| error.code == Code::LimitExceeded);
    for diagnostic in &mut analysis.diagnostics {
        sources.assign_files(diagnostic);
    }
    if depth != Depth::Trial && picture.is_none() && levels != Levels::Found {
        offer_rewrites(source, &sources, options, &mut analysis);
    }
    analysis
}

/// Checks the puzzles on all cores, and reports on them in order.
fn check_all(
    text: &str,
    mut puzzles: Vec<Compiled>,
    options: &Options,
    depth: Depth,
    report: &mut Report,
) -> Vec<AnalyzedPuzzle> {
    let outcome_of = |compiled: &mut Compiled| {
        let mut outcome = Outcome::new(compiled.puzzle.take()?, options.budget.with_own_tally());
        outcome.wants_cost_alone = options.only_measure.is_some_and(|it| it.is_cost_in(outcome.problem()))
            && !verify::needs_route(&outcome.puzzle, compiled);
        Some(outcome)
    };
    let outcomes: Vec<_> = puzzles.iter_mut().map(outcome_of).collect();
    let to_check: Vec<_> = outcomes
        .iter()
        .zip(&puzzles)
        .filter_map(|(outcome, compiled)| Some((outcome.as_ref()?, compiled)))
        .filter(|(it, compiled)| depth == Depth::Answers && compiled.is_understood && it.problem().has_ends())
        .collect();
    let check = |&(outcome, compiled): &_| verify::check(text, outcome, compiled, options.allow_unsolvable);
    for (found, (_, compiled)) in parallel::map(&to_check, check).into_iter().zip(&to_check) {
        report.allow(&compiled.allowed);
        report.turn_to(compiled.map.anchor);
        report.absorb(found);
    }
    puzzles.into_iter().zip(outcomes).map(|(it, outcome)| AnalyzedPuzzle { map: it.map, outcome }).collect()
}

fn offer_rewrites(source: &str, sources: &Sources, options: &Options, analysis: &mut Analysis) {
    // Each trial reads the used files again, and decodes the icons.
    let bytes = sources.text.len() + sources.icons.len() * (limits::TRIAL_BYTES / 8);
    let trials_left = (limits::TRIAL_BYTES / bytes.max(1)).min(limits::TRIALS);
    if trials_left == 0 || !analysis.diagnostics.iter().any(rewrite::may_be_guess) {
        return;
    }
    // A few bytes can spell a walk that takes seconds to rebuild, and a trial needs only its spelling.
    let budget = Budget { memory: Some(limits::TRIAL_BYTES as u64 / 8), ..options.budget.clone() };
    let options = Options { budget, ..options.clone() };
    let read = |text: &str| run(text, None, &options, Depth::Trial).diagnostics;
    let maps: Vec<_> = analysis.entries.iter().map(|entry| &entry.map).collect();
    Rewriter { read: &read, trials_left }.improve(source, &mut analysis.diagnostics, &maps);
}
