//! Everything that a source says about one puzzle: its problem, and how to present it.

mod amount;
mod artwork;
mod case_layout;
mod color;
mod declarations;
mod icon;
mod marks;
mod setting;
mod strategy;
mod style;
mod survey;
mod symbols;

use std::sync::Arc;

pub use amount::Amount;
pub use artwork::{Artwork, Figure, Figures};
pub use case_layout::{CaseLayout, CasePart, Holds};
pub use color::Color;
pub use declarations::{ClaimSubject, Declarations, WrittenClaim, WrittenEntry};
pub use icon::Icon;
pub use marks::{Arrow, CellLabel, CellNote, Marking, Marks, Selection, Side};
pub use setting::{SETTINGS, Setting, SettingKind};
pub use strategy::Strategy;
pub use style::{Glyphs, Ink, Layer, Moments, Quantity, Stage, Stars, Style, Theme, WallLook};
pub use survey::{Finding, OwnMeasure, Question, Survey, Total};
pub use symbols::Symbols;

use crate::model::problem::Problem;
use crate::model::walk::Walk;

/// Everything that a source says about one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub name: Option<String>,
    pub title: Option<String>,
    pub caption: Option<String>,
    pub problem: Problem,
    /// Begins at the start.
    pub walk: Option<Arc<Walk>>,
    /// Whether the floor is known only from a walk, so that the walls must be worked out.
    pub rebuilt: bool,
    pub claims: Vec<WrittenClaim>,
    pub declarations: Declarations,
    pub artwork: Artwork,
    pub figures: Figures,
    pub survey: Option<Box<Survey>>,
    /// How the cells are written, where the rules have no terrain that says so.
    pub symbols: Symbols,
}

impl Puzzle {
    pub fn own_measure(&self, name: &str) -> Option<&OwnMeasure> {
        self.survey.as_ref()?.measure(name)
    }

    /// What its walk counts towards the limit on the walks of a file.
    pub fn walk_bytes(&self) -> usize {
        let map = if self.rebuilt { size_of_val(self.problem.board.open.tiles()) } else { 0 };
        self.walk.as_ref().map_or(0, |walk| walk.bytes()) + map
    }
}

/// The statement that gives a puzzle this title.
pub fn title_statement(title: &str) -> String {
    format!("title {}", quoted(title))
}

/// A text as a source writes it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
