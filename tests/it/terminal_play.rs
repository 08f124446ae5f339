//! `mazec play`, through a pseudo-terminal.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::process::Child;
use std::sync::{Arc, Mutex};

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::{Folder, command, eventually};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

struct Player {
    child: Child,
    keyboard: File,
    /// It is held open, so that its settings can be read after the program has ended.
    terminal: File,
    screen: Arc<Mutex<Vec<u8>>>,
    _folder: Folder,
}

impl Player {
    fn of(name: &str, source: &str) -> Self {
        let keyboard = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
        let path = pty::ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
        let terminal = OpenOptions::new().read(true).write(true).open(path).unwrap();
        let folder = Folder::with(&[(name, source)]);
        let mut command = command("play --color never");
        command.arg(folder.path(name)).stdin(terminal.try_clone().unwrap());
        let child = command.stderr(terminal.try_clone().unwrap()).spawn().unwrap();
        let screen = Arc::<Mutex<Vec<u8>>>::default();
        let (mut display, shown) = (keyboard.try_clone().unwrap(), screen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = display.read(&mut buffer) {
                shown.lock().unwrap().extend(&buffer[..length]);
            }
        });
        let mut player = Self { child, keyboard, terminal, screen, _folder: folder };
        player.types("", "Steps 0");
        player
    }

    /// Waits until the keys have made the screen show some words.
    #[track_caller]
    fn types(&mut self, keys: &str, words: &str) {
        let before = if keys.is_empty() { 0 } else { self.screen.lock().unwrap().len() };
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        eventually(|| String::from_utf8_lossy(&self.screen.lock().unwrap()[before..]).contains(words));
    }

    /// Returns the standard output, once the terminal is as it was.
    #[track_caller]
    fn ends_with(mut self, keys: &str) -> String {
        self.types(keys, "\x1b[?1049l");
        let output = self.child.wait_with_output().unwrap();
        assert!(output.status.success());
        assert!(
            tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn a_collection_is_played_level_by_level_and_its_walks_are_printed() {
    let mut player = Player::of("two.xsb", "#####\n#@$.#\n#####\n\n######\n#.$ @#\n#    #\n######\n");
    player.types(LEFT, "wall");
    player.types(RIGHT, "nobody could do better");
    player.types("\r", "2/2");
    player.types(&[DOWN, LEFT].concat(), "Steps 2");
    player.types("z", "Steps 1");
    player.types("h", "Try left");
    player.types(&["\r", UP, LEFT].concat(), "there is a better way");
    assert_eq!(player.ends_with("q"), "1:\nR\n2:\nDLUL\n");
}

#[test]
fn a_number_or_space_chooses_a_move_that_no_arrow_makes() {
    let source = "use knight\ngrid {\n S..\n ..G\n ...\n}";
    let mut player = Player::of("a.maze", source);
    player.types(" \r", "Steps 1");
    player.types("r2", "Steps 1");
    assert_eq!(player.ends_with("\x03"), "[D2R]\n");
}

#[test]
fn tab_picks_a_piece_and_two_of_its_steps_are_one_move() {
    let mut player = Player::of("a.maze", "use rush-hour\ngrid {\n o o o o\n A A o B\n o o o B\n o o o o\n}");
    player.types(&["\t", DOWN].concat(), "Steps 1");
    player.types(&["\t", RIGHT, RIGHT].concat(), "nobody could do better");
    assert_eq!(player.ends_with("\r"), "[B:D][A:R2]\n");
}

#[test]
fn a_puzzle_with_endless_states_is_played_and_a_signal_ends_it_cleanly() {
    let mut player =
        Player::of("a.maze", "rules { counter n = 0; set n = n + 1; finish when n < 0 }\ngrid { S..G }");
    player.types(RIGHT, "n 1");
    let id = player.child.id().to_string();
    assert!(std::process::Command::new("kill").arg(id).status().unwrap().success());
    assert_eq!(player.ends_with(""), "R\n");
}

#[test]
fn playing_needs_a_terminal() {
    Folder::with(&[("a.maze", "S.G")]).mazec("play a.maze").fails(2, "needs a terminal");
}

#[test]
fn a_maze_that_is_wider_and_taller_than_the_screen_follows_the_walker() {
    let level = |row: String| format!("level {{\n{}{row}\n}}\n", format!("{}\n", ".".repeat(300)).repeat(90));
    let mut player =
        Player::of("a.maze", &(level(".".repeat(300)) + &level(format!("{}S.G", ".".repeat(297)))));
    player.types(RIGHT, "S @ G");
    assert_eq!(player.ends_with("q"), "R\n");
}
