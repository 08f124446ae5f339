use std::ops::RangeInclusive;

use super::scope::Scope;
use super::{Context, messages};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::span::Span;
use crate::engine::measure::{Bounds, Measure};
use crate::language::glossary::Place;
use crate::language::import::expand;
use crate::language::legend::messages::backward_range;
use crate::language::syntax::messages::{Noun, unknown_claim, unknown_name};
use crate::language::syntax::{ClaimedRange, Expectation, Keyword, Kind, Log, Statement, Vocabulary};
use crate::model::puzzle::{ClaimSubject, WrittenClaim};
use crate::model::rules::Repertoire;

/// What `--print` takes besides the measures.
const PRINTED_FORMS: [&str; 9] =
    ["route", "moves", "lurd", "map", "distances", "json", "walk", "trace", "stats"];

/// An `expect` statement.
#[derive(Clone, Debug)]
pub struct Claim {
    pub statement: Span,
    /// The number, the moves or the word after `expect`.
    pub value: Span,
    pub kind: ClaimKind,
}

#[derive(Clone, Debug)]
pub enum ClaimKind {
    Measure(&'static Measure, Bounds),
    /// A measure of the author's own, by its name.
    OwnMeasure(Span, RangeInclusive<i128>),
    /// A sound log, which is expanded only as far as the route goes.
    Moves(Log),
    Unique,
    Solvable,
    Unsolvable,
    Connected,
    Arrives,
    Shortest,
    Doors,
    /// There would be no route without the cells or pieces of this name.
    Needs(String),
}

impl Claim {
    pub fn is_about_walk(&self) -> bool {
        matches!(self.kind, ClaimKind::Arrives | ClaimKind::Shortest)
    }

    /// Whether it holds only where there is no route.
    pub fn expects_no_route(&self) -> bool {
        match &self.kind {
            ClaimKind::Measure(measure, bounds) => measure.name() == "best-routes" && bounds.is_only_zero(),
            kind => matches!(kind, ClaimKind::Unsolvable),
        }
    }

    pub fn written(&self, text: &str) -> WrittenClaim {
        let subject = match &self.kind {
            _ if self.expects_no_route() => ClaimSubject::NoRoute,
            ClaimKind::Measure(measure, _) => ClaimSubject::Measure(measure.name()),
            ClaimKind::OwnMeasure(..) => ClaimSubject::OwnMeasure,
            ClaimKind::Connected => ClaimSubject::Measure("regions"),
            ClaimKind::Arrives | ClaimKind::Shortest => ClaimSubject::Walk,
            _ => ClaimSubject::Answer,
        };
        WrittenClaim { text: self.spelled(text), subject }
    }

    pub fn spelled(&self, text: &str) -> String {
        match &self.kind {
            ClaimKind::Measure(measure, _) => {
                format!("{} {}", measure.name(), text[self.value].replace(char::is_whitespace, ""))
            }
            ClaimKind::OwnMeasure(name, _) => {
                format!("{} {}", &text[*name], text[self.value].replace(char::is_whitespace, ""))
            }
            ClaimKind::Needs(name) => format!("needs {name}"),
            ClaimKind::Moves(_) => format!("moves {}", text[self.value].trim()),
            _ => text[self.value].to_ascii_lowercase(),
        }
    }
}

impl Context<'_> {
    /// Drops the claims whose logs are faulty, which only the puzzle's own moves can tell.
    pub(super) fn check_claimed_moves(&mut self, scope: &mut Scope, added: &Repertoire) {
        let before = scope.claims.len();
        scope.claims.retain_mut(|claim| match &mut claim.kind {
            ClaimKind::Moves(log) => {
                log.words = Vocabulary::of_steering(added).map(Into::into);
                expand(self.text, log, added, 0, self.report).is_some()
            }
            _ => true,
        });
        scope.lost.claim |= scope.claims.len() < before;
    }

    /// They are declared before any other statement of their block, so that a claim can come first.
    pub(super) fn declare_measures(&mut self, scope: &mut Scope, statements: &[Statement]) {
        let first_own = scope.measures.len();
        for statement in statements {
            scope.lost.measure |= matches!(statement.kind, Kind::Faulty(Some(Keyword::Measure)));
            let Kind::Measure(line) = &statement.kind else { continue };
            let is_named = |other: &str| other.eq_ignore_ascii_case(&self.text[line.name]);
            // The two claims of that word can be told apart, since one takes a name and the other a number.
            let taken = Place::Claim.names().into_iter().filter(|&word| word != "needs");
            if taken.chain(PRINTED_FORMS).any(is_named) {
                self.report.push(messages::measure_name_is_taken(self.text, line.name));
                scope.lost.claim = true;
            } else if let Some(first) = scope.measures[first_own..]
                .iter()
                .take(limits::QUERIES)
                .find(|it| is_named(&self.text[it.name]))
            {
                self.report.push(messages::duplicate_name(self.text, line.name, first.name, "measure"));
            } else {
                scope.measures.push(line.clone());
            }
        }
    }

    pub(super) fn claim(
        &mut self,
        statement: Span,
        expectation: &Expectation,
        scope: &Scope,
    ) -> Option<Claim> {
        let own: Vec<_> = scope.measures.iter().take(limits::QUERIES).map(|it| &self.text[it.name]).collect();
        let read = match expectation {
            &Expectation::Needs(name) => Ok((name, ClaimKind::Needs(self.text[name].to_owned()))),
            Expectation::Moves(log) => Ok((log.span, ClaimKind::Moves(log.clone()))),
            &Expectation::Claim(word, range)
                if own.iter().any(|it| it.eq_ignore_ascii_case(&self.text[word])) =>
            {
                own_claim(self.text, word, range)
            }
            Expectation::Claim(word, _)
                if scope.lost.measure && Place::Claim.named(&self.text[*word]).is_none() =>
            {
                return None;
            }
            &Expectation::Claim(word, range) => named_claim(self.text, word, range, &own),
        };
        let (value, kind) = read.map_err(|fault| self.report.push(*fault)).ok()?;
        Some(Claim { statement, value, kind })
    }
}

fn own_claim(
    text: &str,
    name: Span,
    range: Option<ClaimedRange>,
) -> Result<(Span, ClaimKind), Box<Diagnostic>> {
    let ClaimedRange { span, least, most } =
        range.ok_or_else(|| messages::claim_needs_number(name, &text[name]))?;
    let bound = |written: Option<Span>, open: i128| {
        written
            .map_or(Ok(open), |it| text[it].parse().map_err(|_| Box::new(messages::own_measure_is_whole(it))))
    };
    let bounds = bound(least, i128::MIN)?..=bound(most, i128::MAX)?;
    if bounds.is_empty() {
        return Err(backward_range(text, least.unwrap_or(span), most.unwrap_or(span)).into());
    }
    Ok((span, ClaimKind::OwnMeasure(name, bounds)))
}

/// The claim's value and its kind. `own` has the names of the author's measures, for advice.
fn named_claim(
    text: &str,
    word: Span,
    range: Option<ClaimedRange>,
    own: &[&str],
) -> Result<(Span, ClaimKind), Box<Diagnostic>> {
    if let Some(measure) = Measure::named(&text[word]) {
        let ClaimedRange { span, least, most } =
            range.ok_or_else(|| messages::claim_needs_number(word, measure.name()))?;
        if text[span].contains('-') {
            return Err(messages::claim_is_never_negative(span, measure.name()).into());
        }
        let bounds = Bounds::new(least.map_or("0", |least| &text[least]), most.map(|most| &text[most]))
            .ok_or_else(|| backward_range(text, least.unwrap_or(span), most.unwrap_or(span)))?;
        return Ok((span, ClaimKind::Measure(measure, bounds)));
    }
    let kind = match text[word].to_ascii_lowercase().as_str() {
        "unique" => ClaimKind::Unique,
        "solvable" => ClaimKind::Solvable,
        "unsolvable" => ClaimKind::Unsolvable,
        "connected" => ClaimKind::Connected,
        "arrives" => ClaimKind::Arrives,
        "shortest" => ClaimKind::Shortest,
        "doors" => ClaimKind::Doors,
        "needs" => return Err(messages::needs_what(word).into()),
        _ if range.is_some() => {
            return Err(unknown_claim(text, word, &[own, &Place::Claim.names()].concat()).into());
        }
        _ => return Err(unknown_name(text, word, Noun::Claim, &Place::Claim.names()).into()),
    };
    range
        .map_or(Ok((word, kind)), |range| Err(messages::claim_takes_no_number(text, word, range.span).into()))
}
