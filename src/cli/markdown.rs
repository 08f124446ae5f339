use std::io;
use std::path::{Component, Path, PathBuf};

use path_clean::PathClean;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::console::{Console, print_document, tell};
use super::files::{self, InputFile};
use super::help::Introduced;
use super::load::status_of;
use super::output::{self, Outputs};
use super::puzzle_args::PuzzleArgs;
use super::style_args::{LookArgs, StyleArgs};
use crate::base::diagnostic::Files;
use crate::driver::Source;
use crate::driver::markdown::{Illustrated, Illustrator};
use crate::render::Format;

const EXAMPLES: &[&str] =
    &["markdown article.md -o illustrated.md", "markdown article.md -o illustrated.md --out-dir pictures"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["output", "out-dir", "theme"]))]
pub struct Args {
    /// The article
    file: PathBuf,

    /// Write the article here instead of to standard output; its links are relative to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write the pictures here and link to them, in place of inline SVG
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    /// The kind of those files [default: svg]
    #[arg(long, requires = "out_dir", value_parser = PossibleValuesParser::new(["svg", "png", "gif"]).try_map(|name| name.parse::<Format>()))]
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
    let input = InputFile::read(&args.file)?;
    let source = Source::new(input.bytes().unwrap_or_default());
    if input.bytes().is_none() || !source.is_maze_text() {
        return Err(Failure::file("read", &args.file, "it is not an article in UTF-8"));
    }
    let output = args.output.as_deref().filter(|output| !files::is_standard_stream(output));
    let album = args.out_dir.as_deref().map(|folder| {
        Album::new(folder, &args.file, output).map_err(|error| Failure::file("create", folder, error))
    });
    let album = album.transpose()?;
    let linked = album.as_ref().map(|album| (&*album.link, args.format.unwrap_or(Format::Svg)));
    let illustrated = args.pictures.illustrate(&source.text, &input.name, linked, console)?;

    let outputs = Outputs::sparing(args.pictures.files().iter().chain([&args.file]));
    let paths: Vec<_> =
        album.iter().flat_map(|album| illustrated.files.keys().map(|name| album.path(name))).collect();
    outputs.check_all(paths.iter().map(PathBuf::as_path).chain(output).map(|path| (&*args.file, path)))?;
    if let Some(album) = album.as_ref().filter(|_| !paths.is_empty()) {
        output::create_folder(&album.folder)?;
    }
    for (path, content) in paths.iter().zip(illustrated.files.values()) {
        outputs.write_bytes(path, content)?;
    }
    match output {
        Some(output) => outputs.write_bytes(output, illustrated.text),
        None => print_document(&illustrated.text),
    }
}

/// Where the pictures of one article go.
struct Album {
    folder: PathBuf,
    /// What their names begin with.
    prefix: String,
    /// What the links to them begin with.
    link: String,
}

impl Album {
    /// The article's own folders are repeated inside `out_dir`, so that `c1/index.md` and `c2/index.md` keep apart.
    fn new(out_dir: &Path, input: &Path, output: Option<&Path>) -> io::Result<Self> {
        let article = output.unwrap_or(input);
        let absolute = |path: &Path| std::path::absolute(path).map(|path| path.clean());
        let way = |from: &Path, to: &Path| -> io::Result<PathBuf> {
            let to = absolute(to)?;
            Ok(pathdiff::diff_paths(&to, absolute(from)?).unwrap_or(to))
        };
        let home = article.join("..");
        let own_folders: PathBuf =
            way(out_dir, &home)?.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        let (folder, prefix) =
            (out_dir.join(own_folders), format!("{}-", files::stem(article).to_string_lossy()));
        let linked = if output.is_some() { way(&home, &folder)? } else { folder.clone() };
        let link = linked.join(&prefix).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Ok(Self { folder, prefix, link })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{}{name}", self.prefix))
    }
}

impl PictureArgs {
    /// The files that these flags name.
    fn files(&self) -> Vec<PathBuf> {
        self.puzzle.files().into_iter().chain(self.look.font_file().cloned()).collect()
    }

    /// Tells of the article's faults, and fails if any is an error.
    pub fn illustrate(
        &self,
        article: &str,
        name: &str,
        files: Option<(&str, Format)>,
        console: Console,
    ) -> Result<Illustrated, Failure> {
        let (options, fonts, style) = (
            &self.puzzle.options()?.beside(Path::new(name)),
            &self.look.fonts()?,
            &self.look.on(self.style.style()),
        );
        let mut illustrated =
            Illustrator { options, style, figures: &self.style.figures, fonts, files }.illustrate(article);
        for diagnostic in &mut illustrated.diagnostics {
            diagnostic.address_to_command();
        }
        let texts = Files::new(name, article);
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
