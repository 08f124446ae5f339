//! The ANSI display.

mod cells;
mod halves;
mod printer;

pub use printer::ColorDepth;

use self::cells::Cells;
use self::printer::Printer;
use super::{RenderError, Scene};

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub columns: usize,
    pub depth: ColorDepth,
}

impl Terminal {
    /// The title, the maze and a summary. No line of the maze is wider than the terminal.
    pub fn display(self, scene: &Scene) -> Result<String, RenderError> {
        let mut printer = Printer::new(self.depth);
        if let Some(title) = &scene.title {
            printer.bold(title);
            printer.end_line();
        }
        let cells = Cells::new(scene);
        if cells.width() <= self.columns {
            cells.draw(&mut printer);
        } else if scene.floor.cols() <= self.columns {
            halves::draw(scene, &mut printer);
        } else {
            return Err(RenderError::TooWideForTerminal {
                needed: scene.floor.cols(),
                columns: self.columns,
            });
        }
        Ok(printer.finish() + &scene.footer() + "\n")
    }
}
