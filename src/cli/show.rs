use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;

use anstream::adapter::strip_str;
use terminal_size::{Height, Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use super::Failure;
use super::console::{Console, print, tell};
use super::help::Introduced;
use super::load::{WrongAnswer, load};
use super::puzzle_args::PuzzleArgs;
use super::style_args::StyleArgs;
use super::watch::watch;
use crate::render::{Animation, ColorDepth, RenderError, Scene, Terminal, text};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
/// The alternate screen, without a cursor and without wrapping.
pub const ENTER_STAGE: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
pub const LEAVE_STAGE: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// For two notes, an error and the cursor.
const RESERVED_ROWS: usize = 4;
const INTERRUPTED: i32 = 130;

const EXAMPLES: &[&str] = &["show a.maze", "show a.maze --show distances", "show a.maze --animate"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["watch", "theme", "puzzle", "figure"]))]
pub struct Args {
    /// The puzzle file
    file: PathBuf,

    /// Play an animation first; without a value, the one that suits the puzzle
    #[arg(long, value_name = "WHAT", conflicts_with = "watch", value_parser = crate::cli::choices::animation())]
    #[expect(clippy::option_option, reason = "this is how clap takes a flag whose value may be left out")]
    animate: Option<Option<Animation>>,

    /// Draw again each time the file is saved
    #[arg(long)]
    watch: bool,

    /// Draw with ASCII alone, for a terminal that shows box characters wide [default: if TERM is dumb]
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if !args.watch {
        return show(args, console, &mut tell);
    }
    watch(
        || [vec![args.file.clone()], args.puzzle.files()].concat(),
        console,
        || {
            print(if can_move_cursor() { CLEAR_SCREEN } else { "" })?;
            // They come last, so that it is the maze that scrolls away.
            let mut messages = String::new();
            let result = show(args, console, &mut |message| messages += message);
            tell(&screenful(&messages, console));
            result
        },
    )
}

/// The first lines, as many as leave room for what `watch` adds.
fn screenful(messages: &str, console: Console) -> String {
    let Some((Width(columns), Height(rows))) = terminal_size_of(io::stderr()) else {
        return messages.to_owned();
    };
    first_lines(messages, columns.into(), usize::from(rows).saturating_sub(RESERVED_ROWS).max(1), console)
}

fn first_lines(messages: &str, columns: usize, mut rows: usize, console: Console) -> String {
    let height = |line: &str| strip_str(line.trim_end()).to_string().width().div_ceil(columns.max(1)).max(1);
    let fits = |line: &&str| rows.checked_sub(height(line)).map(|left| rows = left).is_some();
    let kept: String = messages.split_inclusive('\n').take_while(fits).collect();
    let rest = (kept.len() < messages.len()).then(|| console.note("`mazec check` shows the rest"));
    kept + &rest.unwrap_or_default()
}

fn show(args: &Args, console: Console, report: &mut dyn FnMut(&str)) -> Result<(), Failure> {
    let loaded = load(&args.file, &args.puzzle.options()?, WrongAnswer::IsWarning, console);
    report(&loaded.messages);
    let outcomes = loaded.outcomes?;
    let terminal = terminal(console, args.ascii);
    // Only the first handler can be set, and only an animation needs one.
    let interrupts = args.animate.filter(|_| can_move_cursor()).map(|_| catch_interrupts()).transpose()?;
    let figures = args.style.chosen_figures();
    let subjects = outcomes.iter().flat_map(|outcome| figures.iter().map(move |&figure| (outcome, figure)));
    for (index, (outcome, figure)) in subjects.enumerate() {
        let scene = Scene::new(outcome, figure, &args.style.style())?;
        let name =
            outcome.puzzle.name.as_ref().filter(|_| outcomes.len() > 1).map(|name| format!("{name}:\n"));
        let heading = format!("{}{}", if index > 0 { "\n" } else { "" }, name.unwrap_or_default());
        let (display, warnings) = match terminal.display(&scene) {
            Err(error @ (RenderError::TooWideForTerminal { .. } | RenderError::TooLargeForTerminal)) => {
                print(format!("{heading}{}\n", terminal.spelled(text::summary(outcome))))?;
                report(&console.warning(&error.to_string()));
                continue;
            }
            display => display?,
        };
        if let Some(film) = args
            .animate
            .map(|chosen| chosen.unwrap_or(scene.usual_animation()).films(vec![scene]))
            .transpose()?
            && let Some(interrupts) = &interrupts
        {
            let frames = (0..film.len()).map(|frame| {
                let shown = terminal.display(&film.frame(frame)[0]).map(|(text, _)| text);
                (shown.unwrap_or_default(), film.delay(frame))
            });
            play(frames, interrupts)?;
        }
        print(heading + &display)?;
        for warning in &warnings {
            report(&console.warning(warning));
        }
    }
    Ok(())
}

/// Output that goes to a file or a pager has no width, unless `COLUMNS` gives one.
pub fn terminal(console: Console, is_ascii: bool) -> Terminal {
    let measured = terminal_size_of(io::stdout()).map(|(Width(columns), _)| usize::from(columns));
    let columns = measured.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(usize::MAX);
    let depth = match (console.colors_output, anstyle_query::truecolor()) {
        (false, _) => ColorDepth::None,
        (true, false) => ColorDepth::Indexed,
        (true, true) => ColorDepth::Full,
    };
    Terminal { columns, depth, is_ascii: is_ascii || is_dumb() }
}

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

fn can_move_cursor() -> bool {
    io::stdout().is_terminal() && !is_dumb()
}

fn catch_interrupts() -> Result<mpsc::Receiver<()>, Failure> {
    let (sender, receiver) = mpsc::channel();
    ctrlc::set_handler(move || sender.send(()).unwrap_or(())).map_err(Failure::usage)?;
    Ok(receiver)
}

/// Plays on the alternate screen, and gives the terminal back as it was, also on Ctrl-C.
fn play(
    frames: impl Iterator<Item = (String, std::time::Duration)>,
    interrupts: &mpsc::Receiver<()>,
) -> Result<(), Failure> {
    print(ENTER_STAGE)?;
    let mut is_interrupted = false;
    for (frame, delay) in frames {
        let height = terminal_size_of(io::stdout()).map_or(usize::MAX, |(_, Height(rows))| usize::from(rows));
        // Clearing each line before it is drawn, not the whole screen, keeps it from flickering.
        let lines: Vec<_> = frame.lines().take(height).map(|line| format!("\x1b[2K{line}")).collect();
        print(format!("\x1b[H{}", lines.join("\n")))?;
        is_interrupted = interrupts.recv_timeout(delay).is_ok();
        if is_interrupted {
            break;
        }
    }
    print(LEAVE_STAGE)?;
    if is_interrupted {
        std::process::exit(INTERRUPTED);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_keep_their_head_on_a_short_screen() {
        let console = Console::new(clap::ColorChoice::Never);
        let messages = "\x1b[1mhead\x1b[0m\nwraps once\ntail\n";
        assert_eq!(first_lines(messages, 5, 4, console), messages);
        assert_eq!(
            first_lines(messages, 5, 3, console),
            messages.replace("tail", "note: `mazec check` shows the rest")
        );
    }
}
