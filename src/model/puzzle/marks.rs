//! What an author points at in a picture. `P` is a cell, or a point that has not yet met a grid.

use super::Color;
use crate::base::span::Span;
use crate::model::board::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Marks<P = Cell> {
    pub labels: Vec<(P, CellLabel)>,
    pub notes: Vec<(P, CellNote)>,
    pub arrows: Vec<(Vec<P>, Arrow)>,
    pub shades: Vec<(Selection<P>, Marking)>,
    pub outlines: Vec<(Selection<P>, Marking)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CellLabel {
    pub text: String,
    pub color: Option<Color>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CellNote {
    pub text: String,
    pub side: Option<Side>,
}

/// A side of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Side {
    Left,
    Above,
    Right,
    Below,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub color: Option<Color>,
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Selection<P = Cell> {
    /// Each by two opposite corners.
    Rectangles(Vec<[P; 2]>),
    /// The cells that meet a question of the puzzle's [`Survey`](super::Survey).
    Where(Span),
}

/// The look of a shade or an outline. With a name, it is in the key.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub color: Color,
    pub name: Option<String>,
}

impl<P> Default for Marks<P> {
    fn default() -> Self {
        let (labels, notes, arrows, shades, outlines) = Default::default();
        Self { labels, notes, arrows, shades, outlines }
    }
}

impl<P: Copy> Marks<P> {
    pub fn extend(&mut self, later: Self) {
        self.labels.extend(later.labels);
        self.notes.extend(later.notes);
        self.arrows.extend(later.arrows);
        self.shades.extend(later.shades);
        self.outlines.extend(later.outlines);
    }

    /// The same marks at other places. One is left out if any of its points has none.
    pub fn placed<Q>(&self, mut place: impl FnMut(P) -> Option<Q>) -> Marks<Q> {
        let mut select = |selection: &Selection<P>| match selection {
            &Selection::Where(question) => Some(Selection::Where(question)),
            Selection::Rectangles(rectangles) => {
                let placed = rectangles.iter().map(|&[first, last]| Some([place(first)?, place(last)?]));
                placed.collect::<Option<_>>().map(Selection::Rectangles)
            }
        };
        let (shades, outlines) = (moved(&self.shades, &mut select), moved(&self.outlines, &mut select));
        Marks {
            shades,
            outlines,
            labels: moved(&self.labels, |&point| place(point)),
            notes: moved(&self.notes, |&point| place(point)),
            arrows: moved(&self.arrows, |points| points.iter().map(|&point| place(point)).collect()),
        }
    }
}

fn moved<P, Q, T: Clone>(marks: &[(P, T)], mut place: impl FnMut(&P) -> Option<Q>) -> Vec<(Q, T)> {
    marks.iter().filter_map(|(at, mark)| Some((place(at)?, mark.clone()))).collect()
}
