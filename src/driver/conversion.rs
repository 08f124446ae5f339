//! From puzzles to another notation. A `.maze` file is compiled again before anyone gets it.

use indexmap::IndexSet;

use super::analysis::read;
use crate::engine::solve::{Outcome, names};
use crate::language::convert::messages::{Loss, Unconvertible};
use crate::language::convert::{self, Converted, Target, TextLayout};
use crate::language::options::Options;
use crate::model::puzzle::{ClaimSubject, WrittenClaim};

/// A claim that the result could not meet is left out. `has_with_file` says that the rules are kept in another file.
pub fn convert(
    outcomes: &[Outcome],
    target: Target,
    layout: &TextLayout,
    has_with_file: bool,
) -> Result<Converted, Unconvertible> {
    let mut converted = convert::convert(outcomes, target, layout, has_with_file)?;
    if target != Target::Maze {
        return Ok(converted);
    }
    let copies = faithful_copies(outcomes, &converted.text)?;
    let changed: Vec<_> = outcomes
        .iter()
        .zip(&copies)
        .map(|(outcome, copy)| convert::changed_measures(outcome, copy))
        .collect();
    let mut claims = Vec::new();
    for (outcome, changed) in outcomes.iter().zip(&changed) {
        let is_lost = |claim: &&WrittenClaim| matches!(claim.subject, ClaimSubject::Measure(name) if changed.contains(&name));
        claims.extend(outcome.puzzle.claims.iter().filter(is_lost).map(|claim| claim.text.clone()));
    }
    if !claims.is_empty() {
        converted = convert::write_maze_without(outcomes, &changed);
    }
    let measures: IndexSet<_> = changed.into_iter().flatten().collect();
    if !measures.is_empty() {
        converted.warnings.push(Loss::Measures { names: measures.into_iter().collect(), claims });
    }
    Ok(converted)
}

/// The puzzles of a written source, if they are the original ones.
fn faithful_copies(originals: &[Outcome], written: &str) -> Result<Vec<Outcome>, Unconvertible> {
    let analysis = read(written, &Options { allow_no_ends: true, ..Options::default() });
    if let Some(error) = analysis.diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
        return Err(Unconvertible::Unreadable(error.message.clone()));
    }
    let copies = analysis.into_outcomes();
    if copies.len() != originals.len() {
        return Err(Unconvertible::Unreadable("it has another number of puzzles".to_owned()));
    }
    for ((original, copy), puzzle) in originals.iter().zip(&copies).zip(names(originals)) {
        if let Some(aspect) = convert::difference(&original.puzzle, &copy.puzzle) {
            return Err(Unconvertible::Changed { puzzle, aspect });
        }
    }
    Ok(copies)
}
