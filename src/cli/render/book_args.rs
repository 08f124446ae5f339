//! The flags that make a book.

use std::path::PathBuf;

use crate::base::limits;
use crate::cli::Failure;
use crate::cli::files::InputFile;
use crate::model::image::Image;
use crate::render::{BookPlan, Cover, Paper};

#[derive(clap::Args)]
#[command(next_help_heading = "Books")]
pub struct BookArgs {
    /// Make a PDF book with pages of this size, such as a4, letter or 6x9in; --sheet N puts N×N puzzles on each
    #[arg(long, value_name = "SIZE", conflicts_with_all = ["cell", "width", "animate"])]
    pub paper: Option<Paper>,

    /// End the book with the answers, several to a page
    #[arg(long, requires = "paper")]
    answers: bool,

    /// Put a page of rules, with a solved example, before the first puzzle of each kind
    #[arg(long, requires = "paper")]
    rules: bool,

    /// Begin the book with a cover that has this title
    #[arg(long, value_name = "TITLE", requires = "paper")]
    cover: Option<String>,

    /// A line below the cover's title
    #[arg(long, value_name = "TEXT", requires = "cover")]
    subtitle: Option<String>,

    /// A PNG, JPEG or SVG for the cover [default: the first puzzle]
    #[arg(long, value_name = "FILE", requires = "cover")]
    pub cover_picture: Option<PathBuf>,
}

impl BookArgs {
    /// Returns `None` unless a book is wanted.
    pub fn plan(&self, across: usize) -> Result<Option<BookPlan>, Failure> {
        let read = |path: &PathBuf| {
            let file = InputFile::read(path)?;
            let bytes = file.bytes().filter(|bytes| bytes.len() <= limits::ICON_BYTES);
            let image = bytes
                .ok_or(format!("it is larger than {} MiB", limits::ICON_BYTES >> 20))
                .and_then(Image::read);
            image.map_err(|fault| Failure::file("read", path, fault))
        };
        let picture = self.cover_picture.as_ref().map(read).transpose()?;
        let cover = self.cover.clone().map(|title| Cover { title, subtitle: self.subtitle.clone(), picture });
        Ok(self.paper.map(|paper| BookPlan {
            paper,
            across,
            has_answers: self.answers,
            has_rules: self.rules,
            cover,
        }))
    }
}
