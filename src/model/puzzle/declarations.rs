//! What a source declares around its grid, kept so that it can be written again.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::CaseLayout;
use crate::base::span::Span;
use crate::model::rules::Role;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declarations {
    /// The entries that a cell uses or a rule names.
    pub legend: Vec<WrittenEntry>,
    /// Each with its place in the source, by which a compiled rule knows it.
    pub rules: Vec<(Span, String)>,
    pub layout: Option<Arc<CaseLayout>>,
    /// The walk as it is written, if the layout has a place for it.
    pub log: Option<String>,
    /// One for each of the layout's names, unless nothing gives it a value.
    pub numbers: Vec<Option<i64>>,
}

/// An entry of a legend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenEntry {
    pub text: Arc<str>,
    pub symbols: RangeInclusive<char>,
    pub role: Role,
    /// Whether it gives a name, a number or a piece.
    pub is_terrain: bool,
}

/// An `expect` statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenClaim {
    /// What follows `expect`.
    pub text: String,
    pub subject: ClaimSubject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimSubject {
    /// The measure of this name.
    Measure(&'static str),
    OwnMeasure,
    NoRoute,
    Walk,
    Answer,
}

impl WrittenClaim {
    pub fn steps(steps: usize) -> Self {
        Self { text: format!("steps {steps}"), subject: ClaimSubject::Measure("steps") }
    }

    pub fn unsolvable() -> Self {
        Self { text: "unsolvable".to_owned(), subject: ClaimSubject::NoRoute }
    }
}
