//! The budgets past which input is refused. `docs/limits.md` states them for users.

pub const SOURCE_BYTES: usize = 512 << 20;
/// Lines, brackets, quotes and `=` signs: each costs the parser a token of 80 bytes.
pub const SOURCE_PIECES: usize = 20_000_000;
/// Leaves room for the ring of walls around a walk that spans 16,384 by 16,384 cells.
pub const CELLS: usize = 300_000_000;
/// Cells that are more than wall or floor: goals, keys, doors and so on.
pub const MARKS: usize = 10_000_000;
pub const MOVES: usize = 100_000_000;
/// All the walks of a file, two bytes a move, and the maps rebuilt from them. Any single walk fits.
pub const WALK_BYTES: usize = 1800 << 20;
pub const NESTING: usize = 64;
/// Of one expression, with each `let` written out.
pub const OPERATIONS: usize = 10_000;
pub const LEAP: usize = 1000;
/// The longest move of a `stride` with a range. A step of any such length fits two bytes.
pub const STRIDE: usize = 8000;
pub const CASES: usize = 250_000;
/// The cells that run-length counts make: in one row of a Sokoban level, and in a whole collection.
pub const COUNTED_ROW: usize = 10_000;
pub const COUNTED_CELLS: usize = 20_000_000;
pub const LAYOUT_PARTS: usize = 64;
pub const USED_FILES: usize = 256;
pub const ICON_BYTES: usize = 32 << 20;
pub const ICON_CHARACTERS: usize = 4;
pub const FILL_SYMBOLS: usize = 1000;
/// Each try compiles and solves the whole puzzle.
pub const FILL_CELLS: usize = 10_000;
pub const MASK_LETTERS: usize = 40;
pub const LOG_WORDS: usize = 256;
pub const KEYS: usize = 26;
/// The states of a search that someone waits for while typing.
#[cfg(any(feature = "cli", feature = "plugin"))]
pub const EDITOR_STATES: usize = 20_000_000;
/// What all the searches of a command may hold together. Their growing arrays can reserve twice as much.
pub const STATE_BYTES: u64 = 768 << 20;
pub const DIAGNOSTICS: usize = 50;
pub const PIXELS: u64 = 1 << 32;
/// The half characters of a board that the terminal draws as pixels. In colour, each can take 20 bytes.
pub const TERMINAL_PIXELS: usize = 40_000_000;
pub const PICTURE_SIDE: u64 = 1 << 24;
/// The states of a playable page that have moves, times its puzzle's kinds of move.
pub const PLAYABLE_MOVES: usize = 400_000;
/// The moves that a page is told of at a time, if it has a host that can tell it more.
pub const HOSTED_TRIES: usize = 8000;
/// The moves that are tried to find out which states a playable page can leave out.
pub const PLAYABLE_TRIES: usize = 12_000_000;
/// The pieces, keys, doors and gates of a playable page, counted once for each way that they can lie.
pub const PLAYABLE_TOKENS: usize = 5_000_000;
/// Of a playable page, and of a level as JSON.
pub const PLAYABLE_CELLS: usize = 250_000;
/// The places of the walker and the pieces in all the states of a level's answer.
pub const LEVEL_PLACES: usize = 1_000_000;
/// The cells of a maze whose walls get a look. With more, a hedge would not fit in one path of an SVG.
pub const LOOK_CELLS: usize = 20_000;
pub const SHEET_MAZES: usize = 500;
pub const BOOK_MAZES: usize = 5000;

/// The rings of a round board.
pub const RINGS: usize = u16::MAX as usize;
/// How many different sizes those rings may have.
pub const RING_SIZES: usize = 15;
/// How many times as many cells a ring may have as the one before.
pub const RING_GROWTH: usize = 64;

/// How many rewrites of a file's faulty lines are tried, and how many bytes those trials may compile in all.
pub const TRIALS: usize = 150;
pub const TRIAL_BYTES: usize = 8 << 20;

/// The `when` conditions and the measures of one puzzle, each of which takes a pass over its cells.
pub const QUERIES: usize = 256;
/// Of a puzzle, and of each figure. Their lines are untangled in pairs.
pub const NOTES: usize = 50;
/// The cells of a grid whose symbols a picture can show.
pub const SYMBOL_CELLS: usize = 1 << 18;
