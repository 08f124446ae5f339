use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::console::{self, Console, print};
use super::failure::Status;
use super::files::{self, InputFile};
use super::help::Introduced;
use super::load::status_of;
use super::progress::with_progress;
use super::{Failure, answers};
use crate::base::diagnostic::{Code, Files, printable};
use crate::base::limits;
use crate::driver::generate::messages::{Unmakeable, Unmet};
use crate::driver::generate::{Algorithm, Outline, Place, Recipe, Size, generate, invent};
use crate::language::compile::Order;
use crate::language::options::Options;
use crate::language::syntax::messages::source_too_large;
use crate::model::board::{Tiling, Wrap};
use crate::{api, driver};

const EXAMPLES: &[&str] = &[
    "new --size 11x21 > a.maze",
    "new --size 8x8 --board hex --seed 7",
    "new --size 5x5..12x12 --thin --count 10",
];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["size", "board", "count", "seed", "thin", "with"]))]
pub struct Args {
    /// The cells down and across, or the rooms with --thin; with --count, also a range such as 6x6..30x22
    #[arg(long, value_name = "ROWSxCOLS", value_parser = sizes, required_unless_present_any = ["mask", "text", "with"])]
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

    /// Try a bridge in this share of the rooms, so that passages cross
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    weave: Option<u8>,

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
    /// Take the shape of this word
    #[arg(long, value_name = "WORD", conflicts_with = "mask")]
    text: Option<String>,
    /// A cell such as 2,3, a corner such as top-left, a side such as left, `centre` or `random`
    #[arg(long, value_name = "PLACE")]
    start: Option<Place>,
    /// The same, for the goal
    #[arg(long, value_name = "PLACE")]
    goal: Option<Place>,
    /// Invent puzzles that keep to this file's `fill` and rules, and meet its claims
    #[arg(long, value_name = "FILE", conflicts_with_all = ["algorithm", "loops", "weave", "walls", "min_steps", "unsolvable", "openings", "start", "goal"])]
    with: Option<PathBuf>,
    /// With --with: try this many times as hard before giving up [default: 1]
    #[arg(long, value_name = "N", requires = "with")]
    effort: Option<NonZeroUsize>,
    /// With --with: keep that file's `use` lines, so that later changes to the rules reach the puzzles
    #[arg(long, requires = "with")]
    keep_use: bool,
    /// `json` gives one object a puzzle, with its grid and its route
    #[arg(long, value_name = "FORM", default_value = "maze", value_parser = ["maze", "json"])]
    print: String,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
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
        weave: args.weave.unwrap_or(usual.weave),
        walls: args.walls.unwrap_or(usual.walls),
        min_steps: args.min_steps.unwrap_or(usual.min_steps),
        unsolvable: args.unsolvable.unwrap_or(usual.unsolvable),
        openings: args.openings,
        mask,
        text: args.text.clone(),
        start: args.start,
        goal: args.goal,
        effort: args.effort.map_or(usual.effort, usize::from),
        keep_use: args.keep_use,
    };
    let failure = |cause: Unmakeable| match &args.mask {
        Some(path) if cause.is_about_mask_file() => Failure::usage(cause).about(path.display()),
        _ if matches!(cause, Unmakeable::Unmet(_)) => {
            Failure { status: Status::Faulty, message: Some(cause.to_string()) }
        }
        _ => Failure::usage(cause),
    };
    let options = args.with.as_deref().map_or_else(Options::default, files::options_beside);
    let (source, size) = match &args.with {
        Some(path) => {
            let order = read_order(path, &options, console)?
                .ok_or_else(|| failure(Unmet::NoFill.into()).about(path.display()))?;
            let invented = with_progress("searching", recipe.count.unwrap_or(1), |bar| {
                invent(&order, &recipe, &options, &api::fonts(), &|| bar.inc(1))
            });
            (invented.map_err(|cause| failure(cause).about(path.display()))?, recipe.size)
        }
        None => {
            generate(&recipe, &api::fonts()).map(|(source, size)| (source, Some(size))).map_err(failure)?
        }
    };
    if args.print == "maze" {
        return print(format!("// {}\n{source}", args.command(size, &recipe)));
    }
    let mut out = console::stdout();
    for outcome in driver::analyze(&source, &options).into_outcomes() {
        answers::json(&outcome, None, None, true, &mut out)?;
    }
    Ok(out.flush()?)
}

/// Returns `None` if the file is sound and has no `fill`.
fn read_order(path: &Path, options: &Options, console: Console) -> Result<Option<Box<Order>>, Failure> {
    let input = InputFile::read(path)?;
    let source = input.source();
    let mut analysis = source.analyze(options);
    analysis.diagnostics.retain(|it| it.code != Code::NoMaze);
    console::tell(&console.diagnostics(&analysis.diagnostics, &Files::new(&input.name, &source.text)));
    status_of(&analysis.diagnostics).into_result().map(|()| analysis.order)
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
    fn command(&self, first: Option<Size>, recipe: &Recipe) -> String {
        let is_one_number = self.board == Tiling::Round || self.outline.is_some();
        let size =
            |(rows, cols): Size| if is_one_number { rows.to_string() } else { format!("{rows}x{cols}") };
        let sizes: Vec<_> = first.into_iter().chain(recipe.last_size).map(size).collect();
        let flags = [
            Some("mazec new".to_owned()),
            self.with.as_ref().map(|order| format!(" --with {}", for_shell(order))),
            first.map(|_| format!(" --size {}", sizes.join(".."))),
            Some(format!(" --seed {}", recipe.seed)),
            (self.board != Tiling::Square).then(|| format!(" --board {}", self.board)),
            self.outline.map(|outline| format!(" --outline {outline}")),
            self.levels.map(|levels| format!(" --levels {levels}")),
            self.wrap.as_ref().map(|way| format!(" --wrap {way}")),
            self.count.map(|count| format!(" --count {count}")),
            self.thin.then(|| " --thin".to_owned()),
            (self.algorithm != Algorithm::Backtracker).then(|| format!(" --algorithm {}", self.algorithm)),
            self.loops.map(|loops| format!(" --loops {loops}")),
            self.weave.map(|weave| format!(" --weave {weave}")),
            self.walls.map(|walls| format!(" --walls {walls}")),
            self.min_steps.map(|steps| format!(" --min-steps {steps}")),
            self.unsolvable.map(|share| format!(" --unsolvable {share}")),
            self.keep_use.then(|| " --keep-use".to_owned()),
            self.openings.then(|| " --openings".to_owned()),
            self.mask.as_ref().map(|mask| format!(" --mask {}", for_shell(mask))),
            self.text.as_ref().map(|text| format!(" --text {}", for_shell(text.as_ref()))),
            self.start.map(|place| format!(" --start {place}")),
            self.goal.map(|place| format!(" --goal {place}")),
            self.effort.map(|effort| format!(" --effort {effort}")),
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
    let too_large = || Failure::file("read", path, source_too_large().message());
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
