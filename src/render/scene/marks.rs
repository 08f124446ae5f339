//! The shades, outlines, arrows and notes of a scene, with their cells worked out.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;

use super::{Scene, clean, greys};
use crate::engine::budget::GaveUp;
use crate::engine::measure::Surveyor;
use crate::engine::solve::Outcome;
use crate::model::board::{Cell, CellSet, Geometry};
use crate::model::palette::Palette;
use crate::model::puzzle::{Arrow, CellNote, Color, Finding, Layer, Marking, Marks, Selection, Style};
use crate::render::frame::Dash;

/// How many outlines are looked at to choose their dashes.
const MOST_DASHED: usize = 64;

#[derive(Clone, Default)]
pub struct SceneMarks {
    pub label_colors: BTreeMap<Cell, Color>,
    pub notes: Vec<(Cell, CellNote)>,
    pub arrows: Vec<(Vec<Cell>, Arrow)>,
    pub shades: Vec<Region>,
    pub outlines: Vec<Region>,
}

/// Some cells, and how they are marked.
#[derive(Clone)]
pub struct Region {
    pub area: Area,
    pub color: Color,
    pub name: Option<String>,
    /// Whether its cells were chosen by the answer, the walk or the distances.
    gives_away: bool,
}

#[derive(Clone)]
pub enum Area {
    /// Each by its top left and its bottom right corner.
    Rectangles(Vec<[Cell; 2]>),
    Set(Arc<CellSet>),
}

impl Area {
    pub fn to_set(&self, geometry: Geometry) -> Arc<CellSet> {
        let rectangles = match self {
            Self::Set(cells) => return cells.clone(),
            Self::Rectangles(rectangles) => rectangles,
        };
        let mut cells = geometry.no_cells();
        for &[first, last] in rectangles {
            cells.insert_rectangle(first, last);
        }
        cells.into()
    }
}

impl SceneMarks {
    pub fn of(marks: &Marks, outcome: &Outcome, style: &Style, palette: &Palette) -> Result<Self, GaveUp> {
        let mut shown = Self::default();
        let text = |text: &Option<String>| text.as_deref().map(clean).filter(|text| !text.is_empty());
        if style.shows(Layer::Labels) {
            let colors: BTreeMap<_, _> =
                marks.labels.iter().map(|(cell, label)| (*cell, label.color)).collect();
            shown.label_colors =
                colors.into_iter().filter_map(|(cell, color)| Some((cell, color?))).collect();
            let note =
                |(cell, note): &(Cell, CellNote)| (*cell, CellNote { text: clean(&note.text), ..*note });
            shown.notes = marks.notes.iter().map(note).filter(|note| !note.1.text.is_empty()).collect();
            let arrow =
                |(cells, it): &(Vec<Cell>, Arrow)| (cells.clone(), Arrow { text: text(&it.text), ..*it });
            shown.arrows = marks.arrows.iter().map(arrow).collect();
        }
        if !style.shows(Layer::Shades) {
            return Ok(shown);
        }
        let asks = marks.shades.iter().chain(&marks.outlines).any(|it| matches!(it.0, Selection::Where(_)));
        let surveyor = if asks { Surveyor::of(outcome)? } else { None };
        let region = |(selection, Marking { color, name }): &(Selection, Marking)| {
            let (area, gives_away) = match (selection, &surveyor) {
                (Selection::Rectangles(corners), _) => {
                    (Area::Rectangles(corners.iter().map(upright).collect()), false)
                }
                (&Selection::Where(question), Some(surveyor)) => (
                    Area::Set(surveyor.cells(question)?.into()),
                    surveyor.reads_any(question, &Finding::GIVEAWAYS),
                ),
                (Selection::Where(_), None) => (Area::Rectangles(Vec::new()), false),
            };
            Ok(Region { area, color: *color, name: text(name), gives_away })
        };
        shown.shades = marks.shades.iter().map(region).collect::<Result<_, GaveUp>>()?;
        shown.outlines = marks.outlines.iter().map(region).collect::<Result<_, GaveUp>>()?;
        if palette.is_grey() {
            greys::spread(&mut shown.shades);
        }
        Ok(shown)
    }

    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let names = self.shades.iter().chain(&self.outlines).filter_map(|region| region.name.as_ref());
        let beside_arrows = self.arrows.iter().filter_map(|arrow| arrow.1.text.as_ref());
        self.notes.iter().map(|note| &note.1.text).chain(beside_arrows).chain(names)
    }

    /// Whether any of them needs room to be drawn in.
    pub fn has_lines(&self) -> bool {
        !self.notes.is_empty() || !self.arrows.is_empty() || !self.outlines.is_empty()
    }
}

fn upright(&[one, other]: &[Cell; 2]) -> [Cell; 2] {
    [
        Cell::new(one.row.min(other.row), one.col.min(other.col)),
        Cell::new(one.row.max(other.row), one.col.max(other.col)),
    ]
}

impl Scene<'_> {
    /// In print, the dashes tell outlines of different colours apart.
    pub fn dash_of_outline(&self, outline: &Region) -> Dash {
        let colors: IndexSet<_> = self.marks.outlines.iter().take(MOST_DASHED).map(|it| it.color).collect();
        let rank = colors.get_index_of(&outline.color).unwrap_or(0);
        if self.palette.is_grey() { [Dash::Dashed, Dash::Solid, Dash::Dotted][rank % 3] } else { Dash::Solid }
    }

    /// For a question, which must not show the marks that read the answer.
    pub fn without_telling_marks(mut self) -> Self {
        let marks = Arc::make_mut(&mut self.marks);
        marks.shades.retain(|shade| !shade.gives_away);
        marks.outlines.retain(|outline| !outline.gives_away);
        // These reach beyond their cells, where no fog hides what they tell.
        if self.style.has_fog {
            (marks.notes, marks.arrows, marks.outlines) = Default::default();
        }
        self
    }
}
