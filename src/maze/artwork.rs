use super::{Cell, Color, Style};

/// How to draw a puzzle. It never changes the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Artwork {
    pub style: Style,
    pub labels: Vec<CellLabel>,
    pub shades: Vec<Shade>,
}

impl Artwork {
    /// Puts `later` on top: where both say something, it wins.
    pub fn overlay(&mut self, later: &Self) {
        self.style.overlay(&later.style);
        self.labels.extend_from_slice(&later.labels);
        self.shades.extend_from_slice(&later.shades);
    }
}

/// One more picture of the same puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: String,
    pub artwork: Artwork,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CellLabel {
    pub cell: Cell,
    pub text: String,
}

/// A coloured rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shade {
    pub top_left: Cell,
    pub bottom_right: Cell,
    pub color: Color,
}
