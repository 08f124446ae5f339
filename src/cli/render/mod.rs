mod book_args;
mod jobs;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ArgGroup;
use rayon::prelude::*;

use self::book_args::BookArgs;
use self::jobs::{Entry, Job};
use super::choices::named;
use super::console::{self, Console, tell};
use super::help::Introduced;
use super::listing::{Articles, Listing};
use super::load::{WrongAnswer, load_all};
use super::output::{self, Outputs};
use super::progress::with_progress;
use super::puzzle_args::PuzzleArgs;
use super::style_args::{LookArgs, StyleArgs};
use super::watch::watch;
use super::{Failure, Status, files};
use crate::driver::PictureJob;
use crate::model::puzzle::Style;
use crate::render::{Animation, Fonts, Format};

const EXAMPLES: &[&str] = &[
    "render a.maze -o a.png",
    "render levels --out-dir pictures --theme dark",
    "render levels --paper a4 --answers -o book.pdf",
];

#[derive(clap::Args)]
#[command(group(ArgGroup::new("destination").required(true)))]
#[command(introduced(EXAMPLES, &["output", "out-dir", "sheet", "theme"]))]
pub struct Args {
    /// Puzzle files, folders of them, or Markdown files with `maze` fences
    #[arg(required = true)]
    paths: Vec<PathBuf>,

    /// Write one picture here, or to standard output if it is `-`
    #[arg(short, long, value_name = "FILE", group = "destination")]
    output: Option<PathBuf>,

    /// Write every puzzle and figure here, as STEM[-PUZZLE][-FIGURE].png
    #[arg(long, value_name = "DIR", group = "destination")]
    out_dir: Option<PathBuf>,

    /// Set all the puzzles and figures in one picture, this many across
    #[arg(long, value_name = "N")]
    sheet: Option<NonZeroUsize>,

    /// Put the puzzles of a sheet or a book in this order [default: as they are given]
    #[arg(long, value_name = "BY", value_parser = ["difficulty"])]
    sort: Option<String>,

    /// The kind of file, if the extension is not to decide
    #[arg(long, value_parser = named::<Format>())]
    format: Option<Format>,

    /// What a GIF shows [default: search for a grid, walk for a walk, play where pieces move]
    #[arg(long, value_name = "WHAT", value_parser = crate::cli::choices::animation())]
    animate: Option<Animation>,

    /// On a playable page, show only what the walk has revealed
    #[arg(long)]
    fog: bool,

    /// Draw again each time a file is saved
    #[arg(long)]
    watch: bool,

    #[command(flatten)]
    book: BookArgs,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let (format, fonts) = (args.format()?, args.look.fonts()?);
    let render = || render_all(args, format, &fonts, console);
    if args.watch {
        watch(|| [args.paths.clone(), args.puzzle.files()].concat(), console, render)
    } else {
        render()
    }
}

impl Args {
    /// Whether one file takes many mazes.
    fn gathers(&self) -> bool {
        self.sheet.is_some() || self.book.paper.is_some()
    }

    fn format(&self) -> Result<Format, Failure> {
        let named_file = self.output.as_deref().filter(|output| !files::is_standard_stream(output));
        let format = match (self.format, named_file) {
            (Some(format), _) => format,
            (None, Some(file)) => {
                file.extension().and_then(|extension| extension.to_str()?.parse().ok()).ok_or_else(|| {
                    Failure::usage(format!(
                        "cannot tell the format of `{}`; end it in .png, .svg, .pdf, .gif or .html, or pass `--format`",
                        file.display()
                    ))
                })?
            }
            (None, None) if self.animate.is_some() => Format::Gif,
            (None, None) if self.book.paper.is_some() => Format::Pdf,
            (None, None) if self.fog => Format::Html,
            (None, None) => Format::Png,
        };
        if self.book.paper.is_some() && format != Format::Pdf {
            return Err(Failure::usage("only a PDF has pages; write to a file that ends in .pdf"));
        }
        if self.sort.is_some() && !self.gathers() {
            return Err(Failure::usage("`--sort` orders a sheet or a book; add `--sheet` or `--paper`"));
        }
        if self.fog && format != Format::Html {
            return Err(Failure::usage("only a playable page has fog; write to a file that ends in .html"));
        }
        if self.animate.is_some() && format != Format::Gif {
            return Err(Failure::usage("only a GIF can be animated; write to a file that ends in .gif"));
        }
        if self.output.is_some()
            && named_file.is_none()
            && !matches!(format, Format::Svg | Format::Html)
            && io::stdout().is_terminal()
        {
            return Err(Failure::usage(
                "a picture would garble the terminal; redirect the output, or use `mazec show`",
            ));
        }
        Ok(format)
    }
}

fn render_all(args: &Args, format: Format, fonts: &Fonts, console: Console) -> Result<(), Failure> {
    let mut listing = Listing::of(&args.paths, Articles::Ignore);
    let mut status = listing.conclude(console);
    let options = args.puzzle.options()?;
    let loaded =
        listing.files.iter().zip(load_all(&listing.files, &options, WrongAnswer::IsWarning, console));
    let (inputs, loaded): (Vec<_>, Vec<_>) =
        loaded.filter(|(file, it)| !it.is_bystander(file, &args.paths)).unzip();
    if inputs.is_empty() || args.output.is_some() && !args.gathers() && inputs.len() > 1 {
        return Err(Failure::usage(if inputs.is_empty() {
            "there is no `.maze` file with a maze to draw"
        } else {
            "`-o` writes one picture; use `--out-dir`, `--sheet` or `--paper` for several files"
        }));
    }
    // A faulty file does not keep the others from being drawn.
    let mut keep = |failure| status = status.max(console.conclude(Err(failure)));
    let outcomes: Vec<_> = loaded.into_iter().map(|loaded| loaded.told().map_err(&mut keep).ok()).collect();
    // A sheet or a book with a maze missing would pass for a whole one.
    if args.output.is_some() && args.gathers() {
        status.into_result()?;
    }
    let sound = inputs
        .iter()
        .zip(&outcomes)
        .filter_map(|(input, outcomes)| Some((input.as_path(), outcomes.as_deref()?)));
    let jobs = args.jobs(&sound.collect::<Vec<_>>(), format)?;
    let outputs = Outputs::sparing(
        listing
            .files
            .iter()
            .chain(&args.puzzle.files())
            .chain(args.look.font_file())
            .chain(&args.book.cover_picture),
    );
    outputs.check_all(jobs.iter().map(|job| (job.origin(), &*job.output)))?;
    if let Some(folder) = args.out_dir.as_ref().filter(|_| !jobs.is_empty()) {
        output::create_folder(folder)?;
    }

    let results: Vec<_> = with_progress("drawing", jobs.len(), |bar| {
        jobs.par_iter()
            .map(|job| draw(job, args, format, fonts, &outputs, bar))
            .inspect(|_| bar.inc(1))
            .collect()
    });
    for (job, result) in jobs.iter().zip(results) {
        match result {
            Ok(warnings) => {
                for warning in &warnings {
                    tell(&console.warning(&format!("{}: {warning}", job.origin().display())));
                }
            }
            Err(closed) if closed.status == Status::Fine => return Err(closed),
            failed => status = status.max(console.conclude(failed.map(drop))),
        }
    }
    status.into_result()
}

/// Returns the warnings.
fn draw<'a>(
    job: &Job<'a>,
    args: &Args,
    format: Format,
    fonts: &Fonts,
    outputs: &Outputs,
    bar: &indicatif::ProgressBar,
) -> Result<Vec<String>, Failure> {
    let style = Style { has_fog: args.fog, ..args.look.on(args.style.style()) };
    let pictures = PictureJob { animation: args.animate, ..PictureJob::new(&style, fonts, format) };
    let (across, about_job) =
        (args.sheet.map_or(1, usize::from), |error| Failure::from(error).about(job.origin().display()));
    if let Some(binding) = args.book.plan(across)? {
        let subjects: Vec<_> = job.entries.iter().map(Entry::subject).collect();

        let title = files::stem(job.origin()).to_string_lossy().into_owned();
        let book = pictures.book(title, &subjects, &binding).map_err(about_job)?;
        return write(job, outputs, |mut out| book.write(&mut out)).map(|()| book.warnings);
    }
    let spans_files = job.spans_files();
    let scene = |entry: &Entry<'a>| {
        let scene = pictures.scene(entry.subject());
        let mut scene = scene.map_err(|error| Failure::from(error).about(entry.input.display()))?;
        if job.entries.len() > 1 {
            let file = spans_files.then(|| files::stem(entry.input).to_string_lossy());
            scene.caption_on_sheet(entry.name.as_deref().or(file.as_deref()), entry.figure);
        }
        Ok(scene)
    };
    let scenes = job.entries.iter().map(scene).collect::<Result<_, Failure>>()?;
    let picture = pictures.sheet(scenes, across).map_err(about_job)?;
    bar.inc_length(picture.frames() as u64 - 1);
    let mut later_frames = 1..picture.frames();
    write(job, outputs, |mut out| {
        picture.write_reporting(&mut out, &mut || bar.inc(later_frames.next().is_some().into()))
    })
    .map(|()| picture.warnings)
}

fn write(
    job: &Job,
    outputs: &Outputs,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if !files::is_standard_stream(&job.output) {
        return outputs.write(&job.output, content);
    }
    let mut out = console::stdout();
    Ok(content(&mut out).and_then(|()| out.flush())?)
}
