use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use super::choices::{notation, picture_hint};
use super::files::InputFile;
use crate::disk::Disk;
use crate::engine::budget::Budget;
use crate::language::import::PictureHint;
use crate::language::options::Options;
use crate::language::syntax::Notation;
use crate::model::board::Position;

// The flags of every command that evaluates a puzzle.
#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// Use only the puzzle of this name, or the case of this number
    #[arg(long, value_name = "NAME")]
    puzzle: Option<String>,

    /// Apply this file's statements, such as `legend`, `rules` and `expect`, to every puzzle
    #[arg(long, value_name = "FILE")]
    with: Option<PathBuf>,

    /// Apply this rule set to every puzzle; repeat it for several
    #[arg(long = "use", value_name = "NAME", ignore_case = true, value_parser = clap::builder::PossibleValuesParser::new(crate::language::sets::names()))]
    sets: Vec<String>,
    /// What a judge's input holds, such as 'cases rows cols grid'
    #[arg(long, value_name = "WORDS")]
    layout: Option<String>,

    /// Replay these moves, in place of the file's `walk`
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub walk: Option<String>,

    /// Start here instead; the file's `expect`s are then skipped
    #[arg(long, value_name = "R,C")]
    start: Option<Position>,

    /// End here instead; repeat it for several goals
    #[arg(long, value_name = "R,C")]
    goal: Vec<Position>,

    /// More legend entries, such as 'A=start,B=goal'
    #[arg(long, value_name = "ENTRIES", allow_hyphen_values = true)]
    legend: Option<String>,

    /// Count rows and columns from this, in the output and in --start and --goal
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: Option<u8>,

    /// How to read a file that has no statements
    #[arg(long, value_name = "NOTATION", value_parser = notation())]
    from: Option<Notation>,

    /// How to read a picture that can be read in two ways
    #[arg(long, value_name = "HOW", value_delimiter = ',', value_parser = picture_hint())]
    picture: Vec<PictureHint>,

    /// Accept a maze that has no route
    #[arg(long)]
    allow_unsolvable: bool,

    /// Give up on a search after this many states
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,

    /// Give up on a search that needs more memory than this [default: 768]
    #[arg(long, value_name = "MIB")]
    max_memory: Option<u32>,
    #[arg(skip)]
    disk: Arc<Disk>,
}

impl PuzzleArgs {
    pub fn with_file(&self) -> Option<&PathBuf> {
        self.with.as_ref()
    }

    /// The with-file, and the files that the inputs have used so far.
    pub fn files(&self) -> Vec<PathBuf> {
        self.with.iter().cloned().chain(self.disk.used_files()).collect()
    }

    fn supplied(&self) -> Result<Options, Failure> {
        let mut options = Options { host: Some(self.disk.clone()), ..Options::default() };
        for name in &self.sets {
            options.use_set(name);
        }
        if let Some(path) = &self.with {
            let input = InputFile::read(path)?;
            let source = input.source();
            if !source.is_maze_text() {
                return Err(Failure::file("read", path, "`--with` takes a `.maze` file in UTF-8"));
            }
            options.set_with_file(&input.name, &source.text);
            options.with_folder = path.parent().map(Into::into);
        }
        if let Some(moves) = &self.walk {
            options.set_walk(moves);
        }
        if let Some(words) = &self.layout {
            options.set_layout(words);
        }
        Ok(options)
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let opposites = [
            [PictureHint::Blocks, PictureHint::Thin],
            [PictureHint::Margin, PictureHint::Whole],
            [PictureHint::LightWalls, PictureHint::DarkWalls],
        ];
        if opposites.iter().any(|pair| pair.iter().all(|hint| self.picture.contains(hint))) {
            return Err(Failure::usage(
                "`--picture` takes one of `blocks` and `thin`, one of `margin` and `whole`, and one of `light-walls` and `dark-walls`",
            ));
        }
        Ok(Options {
            puzzle: self.puzzle.clone(),
            start: self.start,
            goals: self.goal.clone(),
            legend: self.legend.clone(),
            origin: self.origin.map(usize::from),
            notation: self.from,
            picture_hints: self.picture.clone(),
            allow_unsolvable: self.allow_unsolvable,
            budget: Budget {
                states: self.max_states.unwrap_or(usize::MAX),
                memory: self.max_memory.map(|mebibytes| u64::from(mebibytes) << 20),
                ..Budget::default()
            },
            ..self.supplied()?
        })
    }
}
