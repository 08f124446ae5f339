//! The terminal while a puzzle is played. It is on standard error, so that the log can go to a file.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::cli::show::{ENTER_STAGE, LEAVE_STAGE};

/// Set by a signal that asks the program to end.
static IS_ENDED: AtomicBool = AtomicBool::new(false);
const PATIENCE: Duration = Duration::from_millis(50);

/// It gives the terminal back when it is dropped, which a panic does too.
pub struct Screen(());

impl Screen {
    pub fn take() -> io::Result<Self> {
        ctrlc::set_handler(|| IS_ENDED.store(true, Ordering::Relaxed)).map_err(io::Error::other)?;
        terminal::enable_raw_mode()?;
        let screen = Self(());
        io::stderr().write_all(ENTER_STAGE.as_bytes()).map(|()| screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to give back.
        _ = io::stderr().write_all(LEAVE_STAGE.as_bytes());
        _ = terminal::disable_raw_mode();
    }
}

/// Its columns and rows.
pub fn size() -> [usize; 2] {
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    <[u16; 2]>::from(size.unwrap_or((80, 24))).map(usize::from)
}

pub fn show(lines: &[String]) -> io::Result<()> {
    // Clearing each line before it is drawn, not the whole screen, keeps it from flickering.
    let lines: Vec<_> = lines.iter().map(|line| format!("\x1b[2K{line}")).collect();
    io::stderr().write_all(format!("\x1b[H{}\x1b[J", lines.join("\r\n")).as_bytes())
}

/// Waits a moment, and says whether [`key`] would return at once.
pub fn has_input() -> bool {
    IS_ENDED.load(Ordering::Relaxed) || event::poll(PATIENCE).unwrap_or(true)
}

/// Letters come in lower case, and whatever asks to end comes as `q`. Returns `None` for a new size.
pub fn key() -> io::Result<Option<KeyCode>> {
    while !has_input() {}
    if IS_ENDED.load(Ordering::Relaxed) {
        return Ok(Some(KeyCode::Char('q')));
    }
    let Event::Key(key) = event::read()? else { return Ok(None) };
    Ok(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        _ if key.kind == KeyEventKind::Release => None,
        (KeyCode::Char('c' | 'd'), true) | (KeyCode::Esc, _) => Some(KeyCode::Char('q')),
        (KeyCode::Char('z' | 'h'), true) | (KeyCode::Backspace, _) => Some(KeyCode::Char('z')),
        (KeyCode::Char(letter), false) => Some(KeyCode::Char(letter.to_ascii_lowercase())),
        (KeyCode::Char(_), true) => None,
        (code, _) => Some(code),
    })
}
