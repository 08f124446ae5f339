//! Many mazes in one file.

use super::{Error, ErrorKind, Maze, PictureOptions, Rendering, messages};
use crate::base::limits;
use crate::model::image::Image;
use crate::render::{BookPlan, Cover, Paper};

/// The pages of a [`book`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookOptions {
    /// The title that a PDF reader shows.
    pub title: String,
    /// The size of a page, such as `a4`, `letter` or `6x9in`. The default is `a4`.
    pub paper: String,
    /// A page holds this many mazes across, and as many down. The default is 1.
    pub across: usize,
    /// Whether the book ends with the answers.
    pub answers: bool,
    /// Whether each kind of puzzle gets a page of rules, with a solved example.
    pub rules: bool,
    /// Whether the book begins with a cover, which bears its title.
    pub cover: bool,
    /// A line below the title on the cover.
    pub subtitle: Option<String>,
    /// The bytes of a PNG, a JPEG or an SVG for the cover. Without them, it shows the first maze.
    pub cover_picture: Option<Vec<u8>>,
}

impl Default for BookOptions {
    fn default() -> Self {
        Self {
            title: "Mazes".to_owned(),
            paper: "a4".to_owned(),
            across: 1,
            answers: false,
            rules: false,
            cover: false,
            subtitle: None,
            cover_picture: None,
        }
    }
}

/// Sets mazes in one picture, in rows of `across`, each under its title or its name.
///
/// ```
/// let mazes = mazec::compile("puzzle easy { grid { S.G } }\npuzzle hard { grid { S..G } }")?;
/// let sheet = mazec::sheet(&mazes, 2, &mazec::PictureOptions::default())?;
/// assert!(sheet.bytes.starts_with(b"\x89PNG"));
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// As for [`Maze::picture`], and if there are no mazes or too many.
pub fn sheet(mazes: &[Maze], across: usize, options: &PictureOptions) -> Result<Rendering, Error> {
    check_count(mazes, "sheet", limits::SHEET_MAZES)?;
    let (style, fonts) = (options.style()?, options.fonts()?);
    let job = options.job(&style, &fonts);
    let captioned = |maze| {
        let mut scene = job.scene(Maze::subject(maze, options))?;
        scene.caption_on_sheet(maze.name(), options.figure.as_deref());
        Ok(scene)
    };
    let planned = mazes
        .iter()
        .map(captioned)
        .collect::<Result<_, _>>()
        .and_then(|scenes| job.sheet(scenes, across.max(1)));
    Rendering::of(planned)
}

/// Sets mazes as a PDF book that is ready for a press, whatever the format of `options`.
///
/// ```
/// let mut pages = mazec::BookOptions::default();
/// pages.answers = true;
/// let book = mazec::book(&mazec::compile("S#.\n..G")?, &pages, &mazec::PictureOptions::default())?;
/// assert!(book.bytes.starts_with(b"%PDF"));
/// # Ok::<(), mazec::Error>(())
/// ```
///
/// # Errors
///
/// As for [`sheet`], and if the paper is unknown, the cover's picture cannot be read, or a maze does not fit on it.
pub fn book(mazes: &[Maze], pages: &BookOptions, options: &PictureOptions) -> Result<Rendering, Error> {
    check_count(mazes, "book", limits::BOOK_MAZES)?;
    let paper: Paper = pages
        .paper
        .parse()
        .map_err(|advice| Error::new(ErrorKind::Options, messages::not_a_paper(&pages.paper, advice)))?;
    let picture = pages.cover_picture.as_deref().map(Image::read).transpose();
    let picture =
        picture.map_err(|fault| Error::new(ErrorKind::Options, messages::not_a_cover_picture(&fault)))?;
    let cover =
        pages.cover.then(|| Cover { title: pages.title.clone(), subtitle: pages.subtitle.clone(), picture });
    let binding =
        BookPlan { paper, across: pages.across, has_answers: pages.answers, has_rules: pages.rules, cover };
    let (style, fonts, mut bytes) = (options.style()?, options.fonts()?, Vec::new());
    let subjects: Vec<_> = mazes.iter().map(|maze| maze.subject(options)).collect();
    let book = options
        .job(&style, &fonts)
        .book(pages.title.clone(), &subjects, &binding)
        .map_err(Error::undrawable)?;
    book.write(&mut bytes).map_err(Error::unwritable)?;
    Ok(Rendering { bytes, title: pages.title.clone(), warnings: book.warnings })
}

fn check_count(mazes: &[Maze], whole: &str, most: usize) -> Result<(), Error> {
    let fits = (1..=most).contains(&mazes.len());
    fits.then_some(()).ok_or_else(|| {
        Error::new(ErrorKind::Options, messages::unfit_count_of_mazes(whole, most, mazes.len()))
    })
}
