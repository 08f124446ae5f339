//! Lines of text that a host draws as pixels, because it has fonts that it cannot hand over, as a browser has.

use std::sync::{Mutex, PoisonError};

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tiny_skia::Pixmap;

/// All that decides how a line looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WantedLine {
    pub text: String,
    /// As CSS writes a font, with its weight and size.
    pub font: String,
    pub language: String,
    pub color: [u8; 4],
    /// The `text-anchor` of an SVG.
    pub anchor: String,
}

pub struct DrawnLine {
    pub pixels: Pixmap,
    /// Of its top left corner, right of and below the line's anchor on the baseline.
    pub offset: [i32; 2],
}

/// A picture is painted once to learn which lines it wants, and then again with those drawn.
#[derive(Default)]
pub struct Scribe {
    drawn: FxHashMap<WantedLine, DrawnLine>,
    wanted: Mutex<IndexSet<WantedLine>>,
}

impl Scribe {
    /// Returns the line's pixels, or notes that they are wanted.
    pub fn line(&self, line: WantedLine) -> Option<&DrawnLine> {
        self.drawn.get(&line).or_else(|| {
            self.wanted.lock().unwrap_or_else(PoisonError::into_inner).insert(line);
            None
        })
    }

    #[cfg(feature = "plugin")]
    pub fn learn(&mut self, line: WantedLine, drawn: DrawnLine) {
        self.drawn.insert(line, drawn);
    }

    #[cfg(feature = "plugin")]
    pub fn wanted(&self) -> Vec<WantedLine> {
        self.wanted.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}
