use std::path::{Path, PathBuf};

use super::choices::named;
use super::console::{Console, print, tell};
use super::files::{self, Input};
use super::load::status_of;
use super::output::Outputs;
use super::puzzle_args::PuzzleArgs;
use super::style_args::{LookArgs, StyleArgs};
use super::{Failure, output};
use crate::markdown::{Illustrated, Illustrator};
use crate::render::Format;
use crate::source::Source;
use crate::supplement;

#[derive(clap::Args)]
pub struct Args {
    /// The article
    file: PathBuf,

    /// Write the pictures here and link to them, in place of inline SVG
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    /// The kind of those files [default: svg]
    #[arg(long, requires = "out_dir", value_parser = named::<Format>())]
    format: Option<Format>,

    #[command(flatten)]
    pictures: PictureArgs,
}

// How every fence is drawn.
#[derive(clap::Args)]
pub struct PictureArgs {
    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    look: LookArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if matches!(args.format, Some(Format::Pdf | Format::Html)) {
        return Err(Failure::usage("an article can show SVG, PNG or GIF"));
    }
    let input = Input::read(&args.file)?;
    let source = Source::new(input.bytes().unwrap_or_default(), false);
    if input.bytes().is_none() || !source.is_maze_text() {
        return Err(Failure::file("read", &args.file, "it is not an article in UTF-8"));
    }
    let stem = format!("{}-", files::stem(&args.file).to_string_lossy());
    let in_folder =
        |folder: &Path| folder.join(&stem).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let beginning = args.out_dir.as_deref().map(in_folder);
    let linked = beginning.as_deref().map(|beginning| (beginning, args.format.unwrap_or(Format::Svg)));
    let illustrated = args.pictures.illustrate(&source.text, &input.name, linked, console)?;
    if let Some(folder) = args.out_dir.as_ref().filter(|_| !illustrated.files.is_empty()) {
        let outputs = Outputs::sparing(args.pictures.files().chain([&args.file]));
        output::create_folder(folder)?;
        for (name, content) in &illustrated.files {
            outputs.write_bytes(&folder.join(format!("{stem}{name}")), content)?;
        }
    }
    print(illustrated.text)
}

impl PictureArgs {
    /// The files that these flags name.
    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.puzzle.with_file().into_iter().chain(self.look.font_file())
    }

    /// Tells of the article's faults, and fails if any is an error.
    pub fn illustrate(
        &self,
        article: &str,
        name: &str,
        files: Option<(&str, Format)>,
        console: Console,
    ) -> Result<Illustrated, Failure> {
        let (options, typeface, style) =
            (&self.puzzle.options()?, &self.look.typeface()?, &self.look.on(self.style.style()));
        let illustrated =
            Illustrator { options, style, figures: &self.style.figures, typeface, files }.illustrate(article);
        let texts = supplement::files(name, article, &options.supplements);
        tell(&console.diagnostics(&illustrated.diagnostics, &texts));
        for (offset, warning) in &illustrated.warnings {
            tell(
                &console
                    .warning(&format!("{name}:{}: {warning}", texts.source().index().line_of(*offset) + 1)),
            );
        }
        status_of(&illustrated.diagnostics).into_result().map(|()| illustrated)
    }
}
