//! A compiler and renderer for `.maze` puzzle files.
//!
//! [`compile`] turns a source into solved mazes:
//!
//! ```
//! let mazes = mazec::compile("S#.\n..G")?;
//! assert_eq!(mazes[0].steps(), Some(3));
//! assert_eq!(mazes[0].moves().as_deref(), Some("DRR"));
//!
//! let png = mazes[0].picture(&mazec::PictureOptions::default())?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), mazec::Error>(())
//! ```
//!
//! [`check`] says what is wrong with a source, [`inspect`] gives both at once, and
//! [`format`](fn@format) lays it out.
//!
//! [`inspect_file`] reads any file that the command reads, a picture of a maze too. [`convert()`]
//! writes one in another notation, [`generate()`] makes new puzzles, and [`sheet`] and [`book`] set
//! many in one file.
//!
//! The default feature `cli` holds the command and the language server. Without it, the library
//! builds for `wasm32-unknown-unknown`. The library writes no file. It reads only the installed fonts,
//! and the files under a folder that [`Options::set_folder`] names.

mod api;
mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod disk;
mod driver;
#[cfg(feature = "plugin")]
mod editor;
mod engine;
mod language;
#[cfg(feature = "cli")]
mod lsp;
mod model;
#[cfg(feature = "plugin")]
#[doc(hidden)]
pub mod plugin;
mod render;

pub use api::{
    Blocked, BookOptions, CellKind, Conversion, Error, ErrorKind, Inspection, Maze, Move, PictureOptions,
    Rendering, Walker, book, convert, sheet,
};
use base::diagnostic::Files;
pub use base::diagnostic::{Diagnostic, Edit, Fix, Label, Location, Severity};
use driver::Source;

use crate::driver::generate::messages::Unmet;
pub use driver::generate::{Algorithm, Outline, Place, Recipe};
pub use engine::budget::Budget;
pub use engine::measure::{Measure, Measurement};
pub use language::convert::{Target, TextLayout};
pub use language::import::PictureHint;
pub use language::options::Options;
pub use language::syntax::Notation;
pub use model::board::{Axis, Position, Tiling, Wrap};
pub use model::puzzle::{Glyphs, Ink, Layer, Strategy, Theme, WallLook};
pub use model::rules::Cost;
pub use render::{Animation, Format};

/// Compiles each puzzle of a source: a grid is solved, and a walk is rebuilt into a maze.
///
/// ```
/// let mazes = mazec::compile("walk { R2 D }")?;
/// assert_eq!(mazes[0].map(), " ***\n*   *\n ** *\n   *\n");
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// If [`check`] would report an error, such as a ragged row, a maze with no route or an `expect`
/// that fails.
pub fn compile(source: &str) -> Result<Vec<Maze>, Error> {
    compile_with(source, &Options::default())
}

/// Like [`compile`], with settings from outside the source.
///
/// # Errors
///
/// As for [`compile`], and if the options do not fit the source.
pub fn compile_with(source: &str, options: &Options) -> Result<Vec<Maze>, Error> {
    let source = &Source::of_text(source);
    let mut analysis = source.analyze(options);
    // Warnings alone are not returned, so their fixes need not be tried.
    if !analysis.diagnostics.iter().any(Diagnostic::is_error) {
        analysis.diagnostics.clear();
    }
    let Inspection { mazes, error, .. } = Inspection::of(source, options, analysis);
    error.map_or(Ok(mazes), Err)
}

/// Like [`compile_with`], but it gives the warnings too, and the mazes even if their answers are wrong.
///
/// ```
/// let inspection = mazec::inspect("grid { S.G }\nexpect steps 3", &mazec::Options::default());
/// assert_eq!(inspection.diagnostics[0].location().line, 2);
/// assert_eq!(inspection.mazes[0].steps(), Some(2));
/// ```
pub fn inspect(source: &str, options: &Options) -> Inspection {
    let source = Source::of_text(source);
    Inspection::of(&source, options, source.analyze(options))
}

/// Like [`inspect`], for the bytes of a file: text in UTF-8 or UTF-16, or a picture of a maze.
///
/// ```
/// use mazec::{Layer, Options, PictureOptions, Recipe};
///
/// let (mut recipe, mut question) = (Recipe::default(), PictureOptions::default());
/// (recipe.size, recipe.openings) = (Some((15, 15)), true);
/// question.hide = vec![Layer::Route, Layer::Marks];
/// let drawn = &mazec::compile(&mazec::generate(&recipe)?)?[0];
/// let read = mazec::inspect_file(&drawn.picture(&question)?, &Options::default());
/// assert_eq!(read.mazes[0].moves(), drawn.moves());
/// # Ok::<(), mazec::Error>(())
/// ```
pub fn inspect_file(file: &[u8], options: &Options) -> Inspection {
    let source = Source::new(file);
    Inspection::of(&source, options, source.analyze(options))
}

/// The source of new puzzles. Each claims its own answer with `expect`.
///
/// ```
/// let mut recipe = mazec::Recipe::default();
/// (recipe.size, recipe.thin, recipe.min_steps) = (Some((6, 8)), true, 20);
/// let mazes = mazec::compile(&mazec::generate(&recipe)?)?;
/// assert!(mazes[0].steps() >= Some(20));
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// If the recipe contradicts itself or passes a limit, or if no maze that meets it turns up.
pub fn generate(recipe: &Recipe) -> Result<String, Error> {
    driver::generate::generate(recipe, &api::fonts()).map(|(source, _)| source).map_err(Error::unmakeable)
}

/// The source of puzzles that keep to the `fill` of an order and meet its claims, as `mazec new --with` prints it.
///
/// The recipe gives the board, the size, the count, the seed and the effort.
///
/// ```
/// let mut recipe = mazec::Recipe::default();
/// recipe.size = Some((5, 5));
/// let order = "fill { S = 1, G = 1, # = 6 }\nexpect steps 12";
/// let source = mazec::invent(order, &recipe, &mazec::Options::default())?;
/// assert_eq!(mazec::compile(&source)?[0].steps(), Some(12));
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// If the order has errors or no `fill`, or no such puzzles turn up.
pub fn invent(order: &str, recipe: &Recipe, options: &Options) -> Result<String, Error> {
    let source = &Source::of_text(order);
    let mut analysis = source.analyze(options);
    let order = analysis.order.take();
    Inspection::of(source, options, analysis).error.map_or(Ok(()), Err)?;
    let order = order.ok_or_else(|| Error::unmakeable(Unmet::NoFill))?;
    driver::generate::invent(&order, recipe, options, &api::fonts(), &|| {}).map_err(Error::unmakeable)
}

/// The errors and warnings of a source, in the order they stand there.
///
/// ```
/// let diagnostics = mazec::check("S.?\n..G");
/// assert_eq!(diagnostics[0].code(), "unknown-symbol");
/// assert_eq!(diagnostics[0].span(), 2..3);
/// ```
pub fn check(source: &str) -> Vec<Diagnostic> {
    inspect(source, &Options::default()).diagnostics
}

/// A source in the canonical layout, with its comments and its meaning.
///
/// ```
/// assert_eq!(mazec::format("GRID{S.G} expect  steps 2")?, "grid {\n  S.G\n}\nexpect steps 2\n");
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// If the source has a syntax error.
pub fn format(source: &str) -> Result<String, Error> {
    driver::format::format(source, &Options::default())
        .map_err(|diagnostics| Error::in_files(&Files::new(api::UNNAMED, source), diagnostics))
}

/// Property tests that run the same cases every time and write no files.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(3984), failure_persistence: None, ..Config::default() }
}
