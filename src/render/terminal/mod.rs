//! The ANSI display.

mod ascii;
mod cells;
mod halves;
mod line;
mod marks;
mod notes;
mod printer;
mod signs;
#[cfg(feature = "cli")]
mod window;

use indexmap::IndexSet;
pub use printer::ColorDepth;

use self::cells::CellPrinter;
use self::printer::Printer;
use super::scene::Header;
use super::{RenderError, Scene};
use crate::model::puzzle::Layer;
use crate::render::messages;

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub columns: usize,
    pub depth: ColorDepth,
    pub is_ascii: bool,
}

impl Terminal {
    /// The title, the maze or its stills, and a summary, with warnings of what it cannot show.
    /// No line of the maze is wider than the terminal.
    pub fn display(self, scene: &Scene) -> Result<(String, Vec<String>), RenderError> {
        if scene.style.moments.is_none() && !scene.shows(Layer::Arrows) {
            return self.one_maze(scene, &scene.footer());
        }
        let mut marked = scene.clone();
        marked.style.layers.insert(Layer::Arrows, false);
        let mut stills = marked.into_strip();
        for later in &mut stills[1..] {
            later.header = Header::default();
        }
        let (mut texts, mut warnings) = (Vec::new(), IndexSet::new());
        for (number, still) in (1..).zip(&stills) {
            let footer = still.counted_move().filter(|_| number < stills.len());
            let (text, own) = self.one_maze(still, &footer.unwrap_or_else(|| still.footer()))?;
            texts.push(text);
            warnings.extend(own);
        }
        Ok((texts.join("\n"), warnings.into_iter().collect()))
    }

    fn one_maze(self, scene: &Scene, footer: &str) -> Result<(String, Vec<String>), RenderError> {
        let mut printer = Printer::new(self.depth);
        if let Some(title) = &scene.header.title {
            printer.bold(title);
            printer.end_line();
        }
        notes::paragraphs(
            scene.header.stars.iter().chain(&scene.header.paragraph),
            self.columns,
            &mut printer,
        );
        let (cells, mut warnings) = (CellPrinter::new(scene), scene.warnings.clone());
        let geometry = &scene.board.geometry;
        if geometry.tiling().has_straight_lines() && cells.width() <= self.columns {
            cells.draw(self.columns, &mut printer);
            notes::key_lines(scene, self.columns, &mut printer);
        } else if !geometry.is_drawn_as_grid() {
            halves::draw_sampled(scene, halves::fitting_cell(scene, self.columns)?, &mut printer);
            let lost = lost_in_halves(scene, self.depth);
            warnings.extend(if geometry.tiling().has_straight_lines() {
                messages::in_half_blocks(&lost, cells.width())
            } else {
                messages::not_in_terminal(&lost)
            });
        } else if scene.floor.cols() <= self.columns {
            halves::draw(scene, &mut printer);
            warnings.extend(messages::in_half_blocks(&lost_in_halves(scene, self.depth), cells.width()));
        } else {
            return Err(RenderError::TooWideForTerminal {
                needed: scene.floor.cols(),
                columns: self.columns,
            });
        }
        // The list of moves stands in for the stops too.
        let moves =
            scene.answer.moves.as_ref().filter(|_| scene.shows(Layer::Moves) || scene.shows(Layer::Stops));
        notes::paragraphs(&moves.map(|moves| moves.replace('\u{2002}', " ")), self.columns, &mut printer);
        notes::paragraphs(&marks::texts(scene, cells.place_width), self.columns, &mut printer);
        notes::queue(scene, self.columns, &mut printer);
        Ok((self.spelled(printer.finish() + footer + "\n"), warnings))
    }

    /// A text of mazec's own, in the characters that the terminal has.
    pub fn spelled(self, text: String) -> String {
        if self.is_ascii { ascii::spelled(&text) } else { text }
    }
}

fn lost_in_halves(scene: &Scene, depth: ColorDepth) -> Vec<Layer> {
    let written = [
        Layer::Axes,
        Layer::Symbols,
        Layer::Distances,
        Layer::Parents,
        Layer::Order,
        Layer::Scores,
        Layer::Key,
    ];
    let coloured = [Layer::Heat, Layer::Rival, Layer::BestRoutes, Layer::Regions, Layer::Traps]
        .into_iter()
        .filter(|_| depth == ColorDepth::None);
    let labels = (!scene.labels.is_empty() || scene.marks.has_lines()).then_some(Layer::Labels);
    written.into_iter().chain(coloured).chain(labels).filter(|&layer| scene.shows(layer)).collect()
}
