//! Why a picture cannot be made, and what it cannot show.

use std::fmt;

use crate::base::diagnostic::{count, quote, series};
use crate::base::limits;
use crate::engine::budget::GaveUp;
use crate::engine::messages::why_and_what_grew;
use crate::model::board::Geometry;
use crate::model::puzzle::{Layer, Quantity};

pub fn not_in_terminal(lost: &[crate::model::puzzle::Layer]) -> Option<String> {
    let names: Vec<_> = lost.iter().map(|&layer| format!("`{}`", <&str>::from(layer))).collect();
    (!lost.is_empty())
        .then(|| format!("the terminal cannot show {} on this board; use `mazec render`", names.join(", ")))
}

pub const TEXT_TOO_SMALL_TO_PRINT: &str = "some letters or numbers in the cells are left out, because they would be far under 7 pt; use larger paper or fewer mazes a page";

pub const BLANK_GLYPHS: &str =
    "the chosen font draws nothing for some characters, so another one is used for them";

pub const FONT_NOT_FOR_PDF: &str = "the font cannot be embedded in a PDF; choose another";

const ROOMIER: &str = "choose a larger `--paper`, or a smaller `--sheet`";

/// Why a picture or a display cannot be made.
#[derive(Debug)]
pub enum RenderError {
    UnknownFigure { name: String, advice: String },
    OutOfRange(Quantity),
    GaveUp(GaveUp),
    TooManyPixels { width: u64, height: u64, limit: u64 },
    SideTooLong { width: u64, height: u64, limit: u64 },
    MazeTooLong { side: usize },
    TooManyCellsForVectors { limit: usize },
    PageTooLarge { inches: u64, dpi: u64 },
    TooLargeForPaper { rows: usize, cols: usize },
    TooLargeToPlay,
    NoWalkerForFog,
    TooManyStatesToPlay { limit: usize, cause: String },
    SeveralToPlay,
    TooManyColors,
    WidthTooSmall { least: u64 },
    NothingToWalk,
    NothingToPlay,
    TooLargeForTerminal,
    TooWideForTerminal { needed: usize, columns: usize },
}

impl RenderError {
    /// Whether the request is at fault, and not the file.
    pub fn is_usage(&self) -> bool {
        matches!(
            self,
            Self::UnknownFigure { .. } | Self::NothingToWalk | Self::NothingToPlay | Self::SeveralToPlay
        )
    }
}

impl From<GaveUp> for RenderError {
    fn from(cause: GaveUp) -> Self {
        Self::GaveUp(cause)
    }
}

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let smaller = "set a smaller `cell` or `width`";
        match self {
            Self::UnknownFigure { name, advice } => {
                write!(f, "there is no figure named {}; {advice}", quote(name))
            }
            Self::OutOfRange(quantity) => {
                write!(
                    f,
                    "`{}` must be from {} to {}{}",
                    <&str>::from(quantity),
                    quantity.range().start(),
                    quantity.range().end(),
                    if quantity.is_length() { " pixels" } else { "" }
                )
            }
            Self::GaveUp(cause) => f.write_str(&why_and_what_grew(*cause)),
            Self::TooManyPixels { width, height, limit } => {
                write!(
                    f,
                    "the picture would be {width}×{height}, past the limit of {}; {smaller}",
                    count(limit, "pixel")
                )
            }
            Self::SideTooLong { width, height, limit } => {
                write!(
                    f,
                    "the picture would be {width}×{height}, past the limit of {} a side; {smaller}",
                    count(limit, "pixel")
                )
            }
            Self::MazeTooLong { side } => write!(
                f,
                "the maze is {} long, and a picture's limit is {} a side",
                count(side, "cell"),
                count(limits::PICTURE_SIDE, "pixel")
            ),
            Self::TooManyCellsForVectors { limit } => {
                write!(
                    f,
                    "the maze is past the limit of {} for SVG and PDF; write a PNG",
                    count(limit, "cell")
                )
            }
            Self::PageTooLarge { inches, dpi } => {
                write!(
                    f,
                    "a PDF page is at most {inches} inches a side; set `dpi` to {dpi} or more, or {smaller}"
                )
            }
            Self::TooLargeForPaper { rows, cols } => {
                write!(f, "a maze of {rows}×{cols} does not fit its place on the page; {ROOMIER}")
            }
            Self::NoWalkerForFog => {
                f.write_str("fog lifts round a walker, and under `play` there is none; play it without fog")
            }
            Self::TooLargeToPlay => {
                write!(
                    f,
                    "the maze is past the limit of {} for a playable page",
                    count(limits::PLAYABLE_CELLS, "cell")
                )
            }
            Self::TooManyStatesToPlay { limit, cause } => write!(
                f,
                "the puzzle is past the limit of {} for a playable page, as {cause}, or play it with `mazec play`",
                count(limit, "state")
            ),
            Self::SeveralToPlay => write!(f, "a playable page holds one maze; leave `--sheet` out"),
            Self::TooManyColors => {
                write!(f, "a picture with cells this small holds at most 256 colours; use fewer in `shade`")
            }
            Self::WidthTooSmall { least } => {
                write!(f, "the picture needs a width of at least {}", count(least, "pixel"))
            }
            Self::NothingToPlay => write!(f, "there is no walk and no route to play; try `--animate search`"),
            Self::NothingToWalk => {
                write!(f, "`--animate walk` needs a `walk` in the file; try `--animate search`")
            }
            Self::TooLargeForTerminal => {
                write!(f, "the maze is too large to show as text; draw a picture with `mazec render`")
            }
            Self::TooWideForTerminal { needed, columns } => write!(
                f,
                "the maze needs {needed} columns and the terminal has {columns}; widen it, page with `| less -RS`, or draw a picture with `mazec render`"
            ),
        }
    }
}

/// `least_cell` is given if it is the size of the cells that makes the picture flat.
pub fn painted_flat(layers: &[Layer], others: &[&str], least_cell: Option<u32>) -> Option<String> {
    let name = |layer: &Layer| match layer {
        Layer::Heat => "the scale of `heat`".to_owned(),
        _ => quote(layer.into()),
    };
    let lost = series(layers.iter().map(name).chain(others.iter().map(|&other| other.to_owned())), "and");
    let cause = match least_cell {
        Some(least) => format!("cells under {least} pixels are painted flat"),
        None => "a picture this large is painted flat".to_owned(),
    };
    (!lost.is_empty()).then(|| format!("{cause}, without {lost}; change `cell`, or write an SVG"))
}

pub fn too_large_for_look() -> String {
    format!("the walls are drawn plain, since a `look` is for mazes of up to {} cells", limits::LOOK_CELLS)
}

pub fn illegible_layer(layer: Layer, needed_cell: u32) -> String {
    format!("{} is left out, since it needs a `cell` of {needed_cell} or more", quote(layer.into()))
}

pub fn lacking_font(family: &str) -> String {
    format!("the font {} is not installed, so the built-in one is used", quote(family))
}

pub fn missing_glyphs(symbols: &str) -> String {
    format!("no font here can draw {}; install one that can, or give mazec a font file", quote(symbols))
}

pub const NO_MOMENTS: &str = "there is no walk and no route to take `moments` from, so the start is shown";
pub const STAGE_NEEDS_REBUILD: &str = "`stage` shows nothing, since this maze is not rebuilt from a walk";

pub fn illegible_label(text: &str) -> String {
    format!(
        "the label {} is too small to read; shorten it, make it a `note`, or set a larger `cell`",
        quote(text)
    )
}

pub fn figure_walk_blocked(figure: &str, index: usize) -> String {
    format!(
        "move {} of the walk in figure {} cannot be made, so it is drawn up to there",
        index + 1,
        quote(figure)
    )
}

pub fn no_rival() -> String {
    "`rival` shows nothing, since there is no second shortest route".to_owned()
}

pub fn in_half_blocks(lost: &[Layer], needed: usize) -> Option<String> {
    let names = series(lost.iter().map(|layer| quote(layer.into())), "and");
    (!lost.is_empty()).then(|| {
        format!("the maze is drawn in half blocks, without {names}; widen the terminal to {needed} columns, or page with `| less -RS`")
    })
}

pub fn narrow_on_paper(Geometry { rows, cols, .. }: Geometry, millimetres: f32) -> String {
    format!("a maze of {rows}×{cols} has cells of only {millimetres:.1} mm; {ROOMIER}")
}

/// `length` is that of the walk or the answer, if there is either.
pub fn past_the_last_move(moves: usize, length: Option<usize>) -> String {
    match length {
        Some(length) => {
            format!("`at` is {moves}, but the last move is number {length}, so that moment is shown")
        }
        None => format!("`at` is {moves}, but there is no walk and no route, so the start is shown"),
    }
}

pub const NOT_A_FONT: &str = "it is not a TrueType or OpenType font";
