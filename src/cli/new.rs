use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::Failure;
use super::console::print;
use super::files::Input;
use crate::diagnostic::printable;
use crate::generate::{Algorithm, Mask, Request, Series, Size, generate};
use crate::import::decode_picture;
use crate::limits;
use crate::syntax::is_picture_source;

const USUAL_WALLS: u8 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The cells down and across, or the rooms with --thin; with --count, also a range such as 6x6..30x22
    #[arg(long, value_name = "ROWSxCOLS", value_parser = sizes, required_unless_present = "mask")]
    size: Option<(Size, Option<Size>)>,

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
    let mask = args.mask.as_deref().map(|path| read_mask(path, args.size.is_some())).transpose()?;
    let request = Request {
        thin: args.thin,
        algorithm: args.algorithm,
        loops: args.loops.unwrap_or(0),
        walls: args.walls.unwrap_or(USUAL_WALLS),
        min_steps: args.min_steps.unwrap_or(0),
        openings: args.openings,
        mask: mask.as_ref(),
    };
    let (first, last) = args.size.or(request.size_of_mask().map(|size| (size, None))).unwrap_or_default();
    let series = Series {
        count: args.count.map(|count| count as usize),
        first,
        last,
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000),
        unsolvable: args.unsolvable.unwrap_or(0),
    };
    let source = generate(&request, &series).map_err(Failure::usage)?;
    print(format!("// {}\n{source}", args.command(&series)))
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
            (
                is_scattered && self.openings && !self.thin,
                "`scatter` has an outer wall to open only with `--thin`",
            ),
            (
                self.size.is_some_and(|size| size.1.is_some()) && self.count < Some(2),
                "a range of sizes needs `--count` of 2 or more",
            ),
        ];
        clashes.iter().find(|clash| clash.0).map_or(Ok(()), |clash| Err(Failure::usage(clash.1)))
    }

    /// The command that makes the same mazes again.
    fn command(&self, series: &Series) -> String {
        let size = |(rows, cols): Size| format!("{rows}x{cols}");
        let sizes: Vec<_> = [series.first].into_iter().chain(series.last).map(size).collect();
        let flags = [
            Some(format!("mazec new --size {} --seed {}", sizes.join(".."), series.seed)),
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

fn read_mask(path: &Path, has_size: bool) -> Result<Mask, Failure> {
    let input = Input::read(path)?;
    let source = input.source();
    let mask = match source.picture() {
        Some(_) if !has_size => return Err(Failure::usage("a mask that is a picture needs `--size`")),
        Some(bytes) => Mask::of_picture(
            &decode_picture(bytes).map_err(|fault| Failure::file("read", path, fault.message()))?,
        ),
        None if is_picture_source(&source.text) => {
            return Err(Failure::file(
                "read",
                path,
                "a mask cannot be an SVG or a similar format; save it as PNG",
            ));
        }
        None if source.is_maze_text() => Mask::of_drawing(&source.text),
        None => return Err(Failure::file("read", path, "a mask is a drawing in UTF-8, or a picture")),
    };
    mask.map_err(|cause| Failure::usage(cause).about(path.display()))
}

fn sizes(written: &str) -> Result<(Size, Option<Size>), &'static str> {
    let Some((first, last)) = written.split_once("..") else { return Ok((size(written)?, None)) };
    let (first, last) = (size(first)?, size(last)?);
    let is_rising = first.0 <= last.0 && first.1 <= last.1;
    is_rising
        .then_some((first, Some(last)))
        .ok_or("the rows and the columns must both rise, as in 6x6..30x22")
}

fn size(written: &str) -> Result<Size, &'static str> {
    let sides = written
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    sides.ok_or("write the rows and the columns, as in 15x21")
}
