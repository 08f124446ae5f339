use std::hash::{BuildHasher, RandomState};

use super::Failure;
use super::console::print;
use crate::generate::{Algorithm, Request, generate};

const USUAL_WALLS: u8 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The cells down and across, or the rooms with --thin
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: (usize, usize),

    /// The same seed gives the same maze in every release [default: random]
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
}

pub fn run(args: &Args) -> Result<(), Failure> {
    match (args.algorithm, args.loops, args.walls) {
        (Algorithm::Scatter, Some(_), _) => {
            return Err(Failure::usage("`scatter` has loops anyway; use `--walls` instead of `--loops`"));
        }
        (Algorithm::Backtracker | Algorithm::Wilson, _, Some(_)) => {
            return Err(Failure::usage("`--walls` is only for `--algorithm scatter`"));
        }
        _ => {}
    }
    let ((rows, cols), seed) =
        (args.size, args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000));
    let (loops, walls, min_steps) =
        (args.loops.unwrap_or(0), args.walls.unwrap_or(USUAL_WALLS), args.min_steps.unwrap_or(0));
    let request =
        Request { rows, cols, seed, thin: args.thin, algorithm: args.algorithm, loops, walls, min_steps };
    let source = generate(&request).map_err(Failure::usage)?;

    let flags = [
        args.thin.then(|| " --thin".to_owned()),
        (args.algorithm != Algorithm::Backtracker).then(|| format!(" --algorithm {}", args.algorithm)),
        args.loops.map(|loops| format!(" --loops {loops}")),
        args.walls.map(|walls| format!(" --walls {walls}")),
        args.min_steps.map(|steps| format!(" --min-steps {steps}")),
    ];
    print(format!(
        "// mazec new --size {rows}x{cols} --seed {seed}{}\n{source}",
        flags.into_iter().flatten().collect::<String>()
    ))
}

fn size(written: &str) -> Result<(usize, usize), &'static str> {
    let sides = written
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    sides.ok_or("write the rows and the columns, as in 15x21")
}
