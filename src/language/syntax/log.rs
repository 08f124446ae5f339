//! Decodes the runs of a move log into moves and counts.

use std::ops::ControlFlow;

use super::{Log, LogPiece, LogSpelling, Number, Vocabulary, is_blank, is_comma};
use crate::base::span::Span;
use crate::model::board::{Position, Step};
use crate::model::rules::{AddedMove, Repertoire};
use crate::model::walk::{Cue, Pick};

/// One way to write the four straight moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Letters,
    Carets,
    Arrows,
    Compass,
    Chinese,
}

/// Each alphabet in the order of [`Move::STRAIGHT`].
const ALPHABETS: [(Alphabet, [char; 4]); 5] = [
    (Alphabet::Letters, ['D', 'L', 'R', 'U']),
    (Alphabet::Carets, ['v', '<', '>', '^']),
    (Alphabet::Arrows, ['↓', '←', '→', '↑']),
    (Alphabet::Compass, ['S', 'W', 'E', 'N']),
    (Alphabet::Chinese, ['下', '左', '右', '上']),
];

const CASE_BIT: u8 = 0x20;
/// Long runs of moves are checked this many bytes at a time.
const CHUNK: usize = 32;

/// The alphabet that each byte is a move of.
static BYTE_ALPHABETS: [Option<Alphabet>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < 16 {
        let (alphabet, symbols) = ALPHABETS[index / 4];
        if symbols[index % 4].is_ascii() {
            table[symbols[index % 4].to_ascii_lowercase() as usize] = Some(alphabet);
            table[symbols[index % 4].to_ascii_uppercase() as usize] = Some(alphabet);
        }
        index += 1;
    }
    table
};

impl Alphabet {
    pub fn read(symbol: char) -> Option<(Step, Self)> {
        ALPHABETS.iter().find_map(|(alphabet, symbols)| {
            let index = symbols.iter().position(|known| known.eq_ignore_ascii_case(&symbol))?;
            Some((Step::STRAIGHT[index], *alphabet))
        })
    }

    pub fn symbol(self, step: Step) -> char {
        ALPHABETS[self as usize].1[step.index()]
    }

    /// The moves of a [`LogToken::Moves`].
    pub fn decode(self, symbols: &str) -> impl Iterator<Item = Step> {
        // Comparisons, unlike a table, are vectorised. Bit 5 is all that case changes.
        let [_, left, right, up] = ALPHABETS[self as usize].1.map(|symbol| symbol as u8 | CASE_BIT);
        symbols.bytes().map(|byte| byte | CASE_BIT).map(move |byte| {
            Step::numbered(u8::from(byte == left) + 2 * u8::from(byte == right) + 3 * u8::from(byte == up))
        })
    }

    /// How many bytes at the start are moves of this alphabet.
    fn run_length(self, bytes: &[u8]) -> usize {
        let is_move = |byte: &&u8| BYTE_ALPHABETS[usize::from(**byte)] == Some(self);
        let head = bytes.iter().take(CHUNK).take_while(is_move).count();
        if head < CHUNK {
            return head;
        }
        let cases = ALPHABETS[self as usize]
            .1
            .map(|symbol| [symbol.to_ascii_lowercase() as u8, symbol.to_ascii_uppercase() as u8]);
        let is_all_moves = |chunk: &&[u8; CHUNK]| {
            chunk.iter().fold(true, |all, byte| {
                all & cases.as_flattened().iter().fold(false, |any, known| any | (known == byte))
            })
        };
        let whole = bytes.as_chunks().0.iter().take_while(is_all_moves).count() * CHUNK;
        whole + bytes[whole..].iter().take_while(is_move).count()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum LogToken {
    /// Straight moves of one byte each, with nothing between them.
    Moves(Span, Alphabet),
    /// Any other single move, or a word of the log's own. Of these, only arrows and Chinese words belong to an alphabet.
    Move(Span, Step, Option<Alphabet>),
    /// A leap or an action, with its brackets.
    Added(Span),
    Count(Number),
    /// So many steps forward.
    Distance(Number),
    /// In a log with branches, one comes inside each bracket, and one at each bar.
    Branch(Span, Cue),
    Open(Span),
    Close(Span),
    Unknown(Span),
}

impl LogToken {
    pub fn span(self) -> Span {
        match self {
            Self::Count(number) | Self::Distance(number) => number.span,
            Self::Branch(span, _)
            | Self::Moves(span, _)
            | Self::Move(span, ..)
            | Self::Added(span)
            | Self::Open(span)
            | Self::Close(span)
            | Self::Unknown(span) => span,
        }
    }
}

/// Calls `visit` with each token of the log, until it breaks. A count comes after what it repeats, wherever it is written.
pub fn scan_log<B>(
    text: &str,
    log: &Log,
    mut visit: impl FnMut(LogToken) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if log.spelling != LogSpelling::Lurd || log.words.is_some() {
        return scan_as_written(text, log, visit);
    }
    let (mut waiting, mut of_groups) = (None, Vec::new());
    // A count that repeats nothing is no token of LURD.
    let stray = |count: Number| LogToken::Unknown(count.span);
    scan_as_written(text, log, |token| {
        let tokens = match (token, waiting.take()) {
            (LogToken::Count(count), earlier) => {
                waiting = Some(count);
                [earlier.map(stray), None, None]
            }
            (LogToken::Open(_), count) => {
                of_groups.push(count);
                [Some(token), None, None]
            }
            (LogToken::Close(_), count) => {
                [count.map(stray), Some(token), of_groups.pop().flatten().map(LogToken::Count)]
            }
            (LogToken::Moves(span, alphabet), Some(count)) => {
                let [first, rest] =
                    [Span::new(span.start, span.start + 1), Span::new(span.start + 1, span.end)];
                let moves = |span: Span| (!span.is_empty()).then_some(LogToken::Moves(span, alphabet));
                [moves(first), Some(LogToken::Count(count)), moves(rest)]
            }
            (_, count) => [Some(token), count.map(LogToken::Count), None],
        };
        tokens.into_iter().flatten().try_for_each(&mut visit)
    })?;
    waiting.map(stray).into_iter().try_for_each(visit)
}

fn scan_as_written<B>(
    text: &str,
    log: &Log,
    mut visit: impl FnMut(LogToken) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut depth = 0_usize;
    for &piece in &log.pieces {
        match piece {
            LogPiece::Open(span) => {
                visit(LogToken::Open(span))?;
                if log.has_branches {
                    depth += 1;
                    visit(LogToken::Branch(span, Cue::Fork))?;
                }
            }
            LogPiece::Close(span) => {
                if log.has_branches {
                    depth = depth.saturating_sub(1);
                    visit(LogToken::Branch(span, Cue::Join))?;
                }
                visit(LogToken::Close(span))?;
            }
            LogPiece::Run(mut rest) => {
                let next = |rest| match (&log.words, log.spelling) {
                    (Some(words), _) => next_word(text, rest, words),
                    (None, LogSpelling::CompassPoints) => next_compass_point(text, rest),
                    (None, _) => next_token(text, rest),
                };
                while let Some(mut token) = next(rest) {
                    if let LogToken::Unknown(span) = token
                        && depth > 0
                        && &text[span] == "|"
                    {
                        token = LogToken::Branch(span, Cue::Return);
                    }
                    rest.start = token.span().end;
                    visit(token)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn is_gap(symbol: char) -> bool {
    is_blank(symbol) || is_comma(symbol) || matches!(symbol, '\n' | '\r')
}

#[inline]
fn next_token(text: &str, within: Span) -> Option<LogToken> {
    let rest = text[within].trim_start_matches(is_gap);
    let start = within.end - rest.len();
    let taking = |length: usize| Span::new(start, start + length);
    let first = usize::from(*rest.as_bytes().first()?);
    if let Some((length, step)) = direction_word(rest) {
        let span = taking(length);
        return Some(step.map_or(LogToken::Unknown(span), |step| LogToken::Move(span, step, None)));
    }
    if let Some(alphabet) = BYTE_ALPHABETS[first] {
        return Some(LogToken::Moves(taking(alphabet.run_length(rest.as_bytes())), alphabet));
    }
    let symbol = rest.chars().next()?;
    Some(if symbol.is_ascii_digit() {
        LogToken::Count(Number::read(text, taking(rest.bytes().take_while(u8::is_ascii_digit).count())))
    } else if let Some((step, alphabet)) = Alphabet::read(symbol) {
        LogToken::Move(taking(symbol.len_utf8()), step, Some(alphabet))
    } else if symbol.eq_ignore_ascii_case(&'J') {
        LogToken::Move(taking(1), Step::JUMP, None)
    } else if let Some((step, length)) = diagonal(rest) {
        LogToken::Move(taking(length), step, None)
    } else if let Some(length) = bracketed_name(rest) {
        LogToken::Added(taking(length))
    } else {
        LogToken::Unknown(taking(unknown_length(rest)))
    })
}

const COMPASS_POINTS: [(&str, Step); 8] = [
    ("ne", Step::UP_RIGHT),
    ("nw", Step::UP_LEFT),
    ("se", Step::DOWN_RIGHT),
    ("sw", Step::DOWN_LEFT),
    ("n", Step::UP),
    ("s", Step::DOWN),
    ("e", Step::RIGHT),
    ("w", Step::LEFT),
];

fn next_compass_point(text: &str, within: Span) -> Option<LogToken> {
    let rest = within.trim_start(text, is_gap);
    let begins_with =
        |word: &str| text[rest].get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let (word, step) = COMPASS_POINTS.into_iter().find(|(word, _)| begins_with(word))?;
    Some(LogToken::Move(Span::new(rest.start, rest.start + word.len()), step, None))
}

/// Whether every move is a compass point, with a comma after it unless it ends its line.
pub(super) fn is_list_of_compass_points(text: &str, pieces: &[LogPiece]) -> bool {
    let mut has_comma = false;
    for piece in pieces {
        let &LogPiece::Run(mut rest) = piece else { return false };
        while let Some(point) = next_compass_point(text, rest) {
            rest = Span::new(point.span().end, rest.end).trim_start(text, is_blank);
            has_comma |= text[rest].starts_with(is_comma);
            if !rest.is_empty() && !text[rest].starts_with(is_gap) {
                return false;
            }
        }
        if !rest.trim_start(text, is_gap).is_empty() {
            return false;
        }
    }
    has_comma
}

/// A word may begin with a blank, a comma or a digit, so the words are tried first.
fn next_word(text: &str, within: Span, words: &Vocabulary) -> Option<LogToken> {
    let is_next =
        |&(offset, symbol): &(usize, char)| !is_gap(symbol) || words.read(&text[within][offset..]).is_some();
    let (offset, symbol) = text[within].char_indices().find(is_next)?;
    let rest = &text[within][offset..];
    let taking = |length: usize| Span::new(within.start + offset, within.start + offset + length);
    Some(if let Some((length, code)) = words.read(rest) {
        LogToken::Move(taking(length), code, None)
    } else if symbol.is_ascii_digit() {
        let number = Number::read(text, taking(rest.bytes().take_while(u8::is_ascii_digit).count()));
        if words.has_distances { LogToken::Distance(number) } else { LogToken::Count(number) }
    } else {
        let ends = |&(at, next): &(usize, char)| {
            symbol == '|'
                || next == '|'
                || is_gap(next)
                || next.is_ascii_digit()
                || words.read(&rest[at..]).is_some()
        };
        LogToken::Unknown(taking(rest.char_indices().skip(1).find(ends).map_or(rest.len(), |end| end.0)))
    })
}

/// The move of a [`LogToken::Added`].
pub fn added_move(text: &str, span: Span) -> AddedMove {
    AddedMove::named(&text[span.start + 1..span.end - 1])
}

/// A diagonal such as `[UR]` at the start of `rest`, and its length.
pub fn diagonal(rest: &str) -> Option<(Step, usize)> {
    let mut symbols = rest.strip_prefix('[')?.chars();
    let (first, second) = (Alphabet::read(symbols.next()?)?.0, Alphabet::read(symbols.next()?)?.0);
    let after = symbols.as_str().strip_prefix(']')?;
    let step = Step::DIAGONAL
        .into_iter()
        .find(|step| [Some([first, second]), Some([second, first])].contains(&step.parts()))?;
    Some((step, rest.len() - after.len()))
}

fn bracketed_name(rest: &str) -> Option<usize> {
    let inside = rest.strip_prefix('[')?;
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '_' | '+');
    let piece = inside.trim_start_matches(|symbol| is_in_name(symbol) || symbol == ',' || is_blank(symbol));
    let name = piece.strip_prefix(':').map_or(inside, |name| name.trim_start_matches(is_blank));
    let after = name.trim_start_matches(is_in_name);
    (after.len() < name.len()).then_some(rest.len() - after.strip_prefix(']')?.len())
}

/// The piece and the step of a [`LogToken::Added`] such as `[2,3:U2]` or `[A:R]`.
pub fn played_move(text: &str, span: Span, added: &Repertoire) -> Option<(Pick, Step)> {
    let (piece, way) = text[span.start + 1..span.end - 1].split_once(':')?;
    let pick = match piece.split_once(',') {
        Some((row, col)) => Pick::Cell(Position::new(row.trim().parse().ok()?, col.trim().parse().ok()?)),
        None => Pick::Symbol(piece.trim().parse().ok()?),
    };
    let way @ AddedMove::Leap { down, right } = AddedMove::named(way.trim()) else { return None };
    let next_door =
        Step::STRAIGHT.into_iter().chain(Step::DIAGONAL).find(|step| step.delta() == (down, right));
    Some((pick, next_door.or_else(|| added.find(&way))?))
}

/// How much of `rest` is one fault.
fn unknown_length(rest: &str) -> usize {
    let is_known =
        |symbol: char| is_gap(symbol) || symbol.is_ascii_digit() || Alphabet::read(symbol).is_some();
    rest.find(|symbol| is_known(symbol) || symbol == '|').unwrap_or(rest.len()).max(1)
}

/// The length of the word that `rest` begins with, if that begins with a direction, and its move if it is no more than that.
/// `northeast` is thus one fault, and neither two moves nor a run of letters.
#[inline]
fn direction_word(rest: &str) -> Option<(usize, Option<Step>)> {
    /// Each half is in the order of [`Step::STRAIGHT`].
    const WORDS: [&str; 8] = ["down", "left", "right", "up", "south", "west", "east", "north"];
    rest.as_bytes().get(1).filter(|second| second.is_ascii_alphabetic())?;
    let begins_with = |word: &&str| rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let index = WORDS.iter().position(begins_with)?;
    let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    Some((length, (length == WORDS[index].len()).then_some(Step::STRAIGHT[index % 4])))
}

/// Whether a line has direction words, and nothing else but counts and brackets.
pub fn is_line_of_direction_words(line: &str) -> bool {
    let is_between = |symbol: char| is_gap(symbol) || symbol.is_ascii_digit() || "(|)".contains(symbol);
    let mut words = line.split(is_between).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some()
        && words.all(|word| direction_word(word).is_some_and(|it| it.0 == word.len() && it.1.is_some()))
}

pub fn has_direction_word(line: &str) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic()).any(is_line_of_direction_words)
}
