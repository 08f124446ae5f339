//! The command line: one file a subcommand. It is public only so that the binary can call it.
//!
//! It may use every other folder.

mod answers;
mod check;
mod choices;
mod console;
mod convert;
mod explain;
mod failure;
mod files;
mod fmt;
mod help;
mod listing;
mod load;
mod machine_formats;
mod manual;
mod markdown;
mod mdbook;
mod new;
mod output;
mod play;
mod progress;
mod puzzle_args;
#[cfg(test)]
mod reference;
mod render;
mod run;
mod show;
mod style_args;
mod watch;

use std::ffi::OsString;
use std::path::Path;

use clap::error::ContextKind;
use clap::{ColorChoice, Parser, Subcommand};

use self::console::Console;
use self::failure::{Failure, Status};
use self::help::Introduced;

/// Solves, checks and draws .maze puzzle files
#[derive(Parser)]
#[command(
    name = "mazec",
    version,
    override_usage = "mazec FILE, to show it, or mazec COMMAND",
    after_long_help = "A path may be `-` for standard input.\n\n\
        Exit status: 0 if all is well, 1 if a file has errors, \
        2 for wrong usage or a file that cannot be opened or written."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", hide_short_help = true)]
    color: ColorChoice,
}

// Building only the chosen subcommand's arguments shortens the start-up.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print a grid's shortest route, or the map that a walk gives
    #[command(alias = "solve")]
    Run(run::Args),
    /// Display a maze in the terminal
    Show(show::Args),
    /// Play a puzzle in the terminal, and print the walk
    Play(play::Args),
    /// Draw a maze as PNG, SVG, PDF, animated GIF or a playable page
    #[command(alias = "draw")]
    Render(Box<render::Args>),
    /// Print an article with a picture in place of each `maze` fence
    Markdown(Box<markdown::Args>),
    /// Do the same for a book, as mdBook's preprocessor
    Mdbook(Box<mdbook::Args>),
    /// Report the faults in files and folders
    Check(check::Args),
    /// Lay files out in the canonical way
    Fmt(fmt::Args),
    /// Write a maze in another notation
    Convert(convert::Args),
    /// Generate a puzzle
    #[command(alias = "generate")]
    New(new::Args),
    /// Describe a diagnostic code or a word of the language
    Explain(explain::Args),
    /// Run the language server on standard input and output
    #[command(introduced(&["lsp", "lsp --stdio"], &[]))]
    Lsp {
        /// Accepted because some editors always pass it
        #[arg(long, hide = true)]
        stdio: bool,

        /// Accepted for the same reason; the server ends when its input does
        #[arg(long = "clientProcessId", hide = true)]
        client_process_id: Option<String>,
    },
    /// Print a shell's completion script
    #[command(introduced(&["completions bash > mazec.bash", "completions fish > mazec.fish"], &[]))]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(introduced(&["man > mazec.1", "man | man -l -"], &[]))]
    Man,
}

/// `mazec FILE` is short for `mazec show FILE`, or for the subcommand that has all of its flags.
fn parse_arguments(arguments: &[OsString]) -> Cli {
    Cli::try_parse_from(arguments).unwrap_or_else(|error| {
        let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
        if !word.is_some_and(|word| word == "-" || word.contains(['.', '/']) || Path::new(&word).is_file()) {
            error.exit();
        }
        let parse_as = |subcommand: &str| {
            Cli::try_parse_from(arguments[..1].iter().chain([&subcommand.into()]).chain(&arguments[1..]))
        };
        let as_other = |error| parse_as("run").or_else(|_| parse_as("render")).or(Err(error));
        parse_as("show").or_else(as_other).unwrap_or_else(|error| error.exit())
    })
}

/// Runs the command that the arguments name, and returns its exit status. The first is the program's name.
pub fn run(arguments: &[OsString]) -> u8 {
    let cli = parse_arguments(arguments);
    let console = Console::new(cli.color);
    let result = match &cli.command {
        Command::Run(args) => run::run(args, console),
        Command::Show(args) => show::run(args, console),
        Command::Play(args) => play::run(args, console),
        Command::Render(args) => render::run(args, console),
        Command::Markdown(args) => markdown::run(args, console),
        Command::Mdbook(args) => mdbook::run(args, console),
        Command::Check(args) => check::run(args, console),
        Command::Fmt(args) => fmt::run(args, console),
        Command::Convert(args) => convert::run(args, console),
        Command::New(args) => new::run(args, console),
        Command::Explain(args) => explain::run(args),
        Command::Completions { shell } => manual::completions(*shell),
        Command::Man => manual::man_page(),
        Command::Lsp { .. } => if crate::lsp::serve() { Status::Fine } else { Status::Faulty }.into_result(),
    };
    console.conclude(result) as u8
}
