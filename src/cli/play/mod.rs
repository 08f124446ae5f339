//! `mazec play`.

mod round;
mod screen;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crossterm::event::KeyCode;

use self::round::Round;
use self::screen::Screen;
use super::Failure;
use super::console::{Console, print};
use super::help::Introduced;
use super::load::{WrongAnswer, load};
use super::puzzle_args::PuzzleArgs;
use super::show::{is_dumb, terminal};
use super::style_args::StyleArgs;
use crate::base::diagnostic::printable;
use crate::engine::solve::names;
use crate::language::options::Options;
use crate::render::{Scene, Terminal};

const EXAMPLES: &[&str] = &["play a.maze", "play levels.xsb --puzzle 7 > solution.log"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["puzzle", "theme"]))]
pub struct Args {
    /// The puzzle file
    file: PathBuf,

    /// Draw with ASCII alone, for a terminal that shows box characters wide
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if args.puzzle.walk.is_some() {
        return Err(Failure::usage(
            "a game begins at the start; to replay some moves, pass `--walk` to `mazec check`",
        ));
    }
    // A puzzle that is too hard for the search can still be played.
    let options = Options { skips_answers: true, ..args.puzzle.options()? };
    let outcomes = load(&args.file, &options, WrongAnswer::IsWarning, console).told()?;
    if !io::stderr().is_terminal() || is_dumb() {
        return Err(Failure::usage(
            "playing needs a terminal; to try some moves, pass `--walk` to `mazec check`",
        ));
    }
    let terminal = terminal(console.on_standard_error(), args.ascii);
    let (figure, style) = (args.style.chosen_figures()[0], args.style.style());
    let round = |index: usize| {
        Ok::<_, Failure>(Round::new(&outcomes[index], Scene::to_play(&outcomes[index], figure, &style)?))
    };
    let mut rounds: Vec<_> = outcomes.iter().map(|_| None).collect();
    let played = play(&mut rounds, round, terminal);
    // The walks are printed even if the terminal has failed, so that none is lost.
    for (round, name) in rounds.iter().zip(names(&outcomes)) {
        if let Some(log) = round.as_ref().map(Round::log).filter(|log| !log.is_empty()) {
            let name = name
                .filter(|_| outcomes.len() > 1)
                .map(|name| name.chars().map(printable).collect::<String>() + ":\n");
            print(format!("{}{log}\n", name.unwrap_or_default()))?;
        }
    }
    played
}

/// Each puzzle's round begins when it is first shown.
fn play<'a>(
    rounds: &mut [Option<Round<'a>>],
    begin: impl Fn(usize) -> Result<Round<'a>, Failure>,
    terminal: Terminal,
) -> Result<(), Failure> {
    let (_screen, count, mut index) = (Screen::take()?, rounds.len(), 0);
    loop {
        let round = match &mut rounds[index] {
            Some(round) => round,
            unbegun => unbegun.insert(begin(index)?),
        };
        let draw = |round: &mut Round| {
            Ok::<_, Failure>(screen::show(&round.lines(terminal, screen::size(), [index + 1, count])?)?)
        };
        draw(round)?;
        match screen::key()? {
            Some(KeyCode::Char('q')) => return Ok(()),
            Some(KeyCode::Enter) if round.is_finished() && index + 1 == count => return Ok(()),
            Some(KeyCode::Enter) if round.is_finished() => index += 1,
            Some(KeyCode::Char('n')) => index = (index + 1).min(count - 1),
            Some(KeyCode::Char('p')) => index = index.saturating_sub(1),
            Some(KeyCode::Char('h')) => {
                round.say("play-thinking");
                draw(round)?;
                round.hint(&|| screen::has_input());
            }
            Some(key) => round.press(key),
            None => {}
        }
    }
}
