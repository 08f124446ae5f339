use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::Failure;
use super::console::print;
use super::files::InputFile;
use crate::diagnostic::{catalog, printable};
use crate::generate::{Algorithm, Size, generate};
use crate::{Outline, Recipe, Tiling, Wrap, limits};

#[derive(clap::Args)]
pub struct Args {
    /// The cells down and across, or the rooms with --thin; with --count, also a range such as 6x6..30x22
    #[arg(long, value_name = "ROWSxCOLS", value_parser = sizes, required_unless_present = "mask")]
    size: Option<(Size, Option<Size>)>,

    /// The shape of the cells; for round, --size is the number of rings
    #[arg(long, default_value = "square", value_parser = super::choices::named::<Tiling>())]
    board: Tiling,

    /// For hex and triangle: the shape of the whole, whose side is --size
    #[arg(long, value_name = "SHAPE", value_parser = super::choices::named::<Outline>())]
    outline: Option<Outline>,

    /// Stack this many levels, joined by stairs
    #[arg(long, value_name = "N")]
    levels: Option<NonZeroUsize>,

    /// Join opposite sides of a square board
    #[arg(long, value_name = "WAY", num_args = 0..=1, default_missing_value = "both", value_parser = ["across", "down", "both"])]
    wrap: Option<String>,

    /// Write this many named puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=limits::CASES as i64))]
    count: Option<u32>,

    /// The same seed gives the same maze with this version of mazec [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw the walls between the rooms
    #[arg(long)]
    thin: bool,

    /// How the walls are laid
    #[arg(long, default_value = "backtracker", value_parser = super::choices::algorithm())]
    algorithm: Algorithm,

    /// Remove this share of the inner walls, which makes loops
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    loops: Option<u8>,

    /// For scatter: the share of walls [default: 30]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=99))]
    walls: Option<u8>,

    /// The least length of the shortest route
    #[arg(long, value_name = "N")]
    min_steps: Option<usize>,

    /// The share of the puzzles that have no route
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    unsolvable: Option<u8>,

    /// Cut an entrance and an exit in the outer wall
    #[arg(long)]
    openings: bool,

    /// Take the shape from this drawing or picture
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    args.check()?;
    let mask = args.mask.as_deref().map(read_mask).transpose()?;
    let usual = Recipe::default();
    let wraps = |way| args.wrap.as_ref().is_some_and(|given| given == way || given == "both");
    let recipe = Recipe {
        board: args.board,
        outline: args.outline,
        levels: args.levels.map(usize::from),
        wrap: Wrap { across: wraps("across"), down: wraps("down") },
        size: args.size.map(|sizes| sizes.0),
        last_size: args.size.and_then(|sizes| sizes.1),
        count: args.count.map(|count| count as usize),
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000),
        thin: args.thin,
        algorithm: args.algorithm,
        loops: args.loops.unwrap_or(usual.loops),
        walls: args.walls.unwrap_or(usual.walls),
        min_steps: args.min_steps.unwrap_or(usual.min_steps),
        unsolvable: args.unsolvable.unwrap_or(usual.unsolvable),
        openings: args.openings,
        mask,
    };
    let (source, size) = generate(&recipe).map_err(|cause| match &args.mask {
        Some(path) if cause.is_about_mask_file() => Failure::usage(cause).about(path.display()),
        _ => Failure::usage(cause),
    })?;
    print(format!("// {}\n{source}", args.command(size, &recipe)))
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let is_scattered = self.algorithm == Algorithm::Scatter;
        let clashes = [
            (
                is_scattered && self.loops.is_some(),
                "`scatter` has loops anyway; use `--walls` instead of `--loops`",
            ),
            (!is_scattered && self.walls.is_some(), "`--walls` is only for `--algorithm scatter`"),
        ];
        clashes.iter().find(|clash| clash.0).map_or(Ok(()), |clash| Err(Failure::usage(clash.1)))
    }

    /// The command that makes the same mazes again.
    fn command(&self, first: Size, recipe: &Recipe) -> String {
        let is_one_number = self.board == Tiling::Round || self.outline.is_some();
        let size =
            |(rows, cols): Size| if is_one_number { rows.to_string() } else { format!("{rows}x{cols}") };
        let sizes: Vec<_> = [first].into_iter().chain(recipe.last_size).map(size).collect();
        let flags = [
            Some(format!("mazec new --size {} --seed {}", sizes.join(".."), recipe.seed)),
            (self.board != Tiling::Square).then(|| format!(" --board {}", self.board)),
            self.outline.map(|outline| format!(" --outline {outline}")),
            self.levels.map(|levels| format!(" --levels {levels}")),
            self.wrap.as_ref().map(|way| format!(" --wrap {way}")),
            self.count.map(|count| format!(" --count {count}")),
            self.thin.then(|| " --thin".to_owned()),
            (self.algorithm != Algorithm::Backtracker).then(|| format!(" --algorithm {}", self.algorithm)),
            self.loops.map(|loops| format!(" --loops {loops}")),
            self.walls.map(|walls| format!(" --walls {walls}")),
            self.min_steps.map(|steps| format!(" --min-steps {steps}")),
            self.unsolvable.map(|share| format!(" --unsolvable {share}")),
            self.openings.then(|| " --openings".to_owned()),
            self.mask.as_ref().map(|mask| format!(" --mask {}", for_shell(mask))),
        ];
        flags.into_iter().flatten().collect()
    }
}

fn for_shell(path: &Path) -> String {
    let name: String = path.to_string_lossy().chars().map(printable).collect();
    let is_plain = name.chars().all(|symbol| symbol.is_alphanumeric() || "-_./".contains(symbol));
    if is_plain { name } else { format!("'{}'", name.replace('\'', r"'\''")) }
}

fn read_mask(path: &Path) -> Result<Vec<u8>, Failure> {
    let too_large = || Failure::file("read", path, catalog::source_too_large().message());
    InputFile::read(path)?.bytes().map(<[u8]>::to_vec).ok_or_else(too_large)
}

fn sizes(written: &str) -> Result<(Size, Option<Size>), &'static str> {
    let Some((first, last)) = written.split_once("..") else { return Ok((size(written)?, None)) };
    Ok((size(first)?, Some(size(last)?)))
}

fn size(written: &str) -> Result<Size, &'static str> {
    let sides = written
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    let side = || written.parse().ok().map(|side| (side, side));
    sides.or_else(side).ok_or("write the rows and the columns, as in 15x21, or one number for both")
}
