//! Standard output and standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;

use super::{Failure, Status};
use crate::base::diagnostic::{self, Code, Coloring, Diagnostic, Files, printable};

/// Whether each stream gets colour. It is decided once, here, for miette too.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub colors_output: bool,
    colors_messages: bool,
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub fn print(content: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(content.as_ref())?;
    Ok(out.flush()?)
}

/// Prints text that comes from a user's file. A terminal would obey its control characters, so it gets stand-ins.
pub fn print_document(text: &str) -> Result<(), Failure> {
    if io::stdout().is_terminal() { print(printable_lines(text)) } else { print(text) }
}

fn printable_lines(text: &str) -> String {
    let kept = |symbol| if matches!(symbol, '\n' | '\t') { symbol } else { printable(symbol) };
    text.replace("\r\n", "\n").chars().map(kept).collect()
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub fn tell(text: &str) {
    if !text.is_empty() {
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let decide = |automatic| {
            choice == ColorChoice::Always
                || choice == ColorChoice::Auto && automatic != anstream::ColorChoice::Never
        };
        let console = Self {
            colors_output: decide(AutoStream::choice(&io::stdout())),
            colors_messages: decide(AutoStream::choice(&io::stderr())),
        };
        if console.colors_output || console.colors_messages {
            anstyle_query::windows::enable_ansi_colors();
        }
        console
    }

    /// For a display that is drawn on standard error.
    pub fn on_standard_error(self) -> Self {
        Self { colors_output: self.colors_messages, ..self }
    }

    fn line(self, heading: &str, color: AnsiColor, message: &str) -> String {
        let style = if self.colors_messages { color.on_default().bold() } else { Style::new() };
        format!("{style}{heading}{style:#}: {}\n", message.chars().map(printable).collect::<String>())
    }

    pub fn warning(self, message: &str) -> String {
        self.line("warning", AnsiColor::Yellow, message)
    }

    pub fn note(self, message: &str) -> String {
        self.line("note", AnsiColor::Cyan, message)
    }

    pub fn error(self, failure: &Failure) -> String {
        failure.message.as_ref().map_or(String::new(), |message| self.line("error", AnsiColor::Red, message))
    }

    pub fn diagnostics(self, diagnostics: &[Diagnostic], files: &Files) -> String {
        // A flag has no place in the source to point at.
        let worded = |it: &Diagnostic| match it.code {
            Code::InvalidFlag => self.line(
                "error[invalid-flag]",
                AnsiColor::Red,
                &format!("{}: {}; {}", files.source().name, it.message, it.help),
            ),
            _ => diagnostic::pretty(
                it,
                files,
                if self.colors_messages { Coloring::Ansi } else { Coloring::Plain },
            ),
        };
        diagnostics.iter().map(worded).collect()
    }

    /// Tells of a failure, and gives the status.
    pub fn conclude(self, result: Result<(), Failure>) -> Status {
        result.err().map_or(Status::Fine, |failure| {
            tell(&self.error(&failure));
            failure.status
        })
    }
}
