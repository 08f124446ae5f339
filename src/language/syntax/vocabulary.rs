//! The words of a log that are not the usual letters: an author's own, or a turtle's.

use std::cmp::Reverse;

use super::{Alphabet, Log, LogPiece};
use crate::model::board::Step;
use crate::model::rules::Repertoire;
use crate::model::walk::Cue;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vocabulary {
    /// Each with its move or the code of its cue. The longest come first.
    words: Vec<(String, Step)>,
    /// Whether a number is that many steps forward, and no count.
    pub has_distances: bool,
    pub is_turtle: bool,
}

const TURTLE: [(char, Cue); 4] =
    [('F', Cue::Forward), ('L', Cue::TurnLeft), ('R', Cue::TurnRight), ('B', Cue::Backward)];

impl Vocabulary {
    /// A word that is known already gets the new meaning.
    pub fn define(&mut self, word: &str, code: Step) {
        self.words.retain(|known| known.0 != word);
        self.words.push((word.to_owned(), code));
        self.words.sort_by_key(|known| Reverse(known.0.len()));
    }

    /// That of a turtle, if the log has an `F` and no usual move but `L` and `R`.
    pub fn of_turtle(text: &str, log: &Log) -> Option<Self> {
        let runs = || {
            log.pieces
                .iter()
                .filter_map(|piece| if let LogPiece::Run(run) = piece { Some(&text[*run]) } else { None })
        };
        runs().find(|run| memchr::memchr2(b'F', b'f', run.as_bytes()).is_some())?;
        let is_usual =
            |symbol: char| symbol == '[' || Alphabet::read(symbol).is_some() && !is_turtle_letter(symbol);
        let mut words = Self { is_turtle: true, ..Self::default() };
        for (letter, cue) in TURTLE {
            for letter in &[letter, letter.to_ascii_lowercase()] {
                words.define(&letter.to_string(), cue.code());
            }
        }
        (!runs().any(|run| run.contains(is_usual))).then_some(words)
    }

    /// That of a walker that steers, if it does.
    pub fn of_steering(added: &Repertoire) -> Option<Self> {
        added.forward()?;
        let mut words = Self::default();
        for (step, word) in added.moves().map(|it| (it.0, it.1.to_string())).chain([(Step::JUMP, "J".into())])
        {
            if word.len() == 1 {
                words.define(&word.to_lowercase(), step);
            }
            words.define(&word, step);
        }
        Some(words)
    }

    /// The length and the meaning of the longest word that a text begins with.
    #[inline]
    pub fn read(&self, rest: &str) -> Option<(usize, Step)> {
        let fits =
            |word: &String| word.as_bytes().first() == rest.as_bytes().first() && rest.starts_with(word);
        self.words.iter().find(|(word, _)| fits(word)).map(|(word, code)| (word.len(), *code))
    }

    pub fn words(&self) -> Vec<&str> {
        self.words.iter().map(|word| word.0.as_str()).collect()
    }
}

fn is_turtle_letter(symbol: char) -> bool {
    TURTLE.iter().any(|(letter, _)| letter.eq_ignore_ascii_case(&symbol))
}

/// Whether a line could be part of a turtle's log, and has its `F`.
pub fn is_turtle_line(line: &str) -> bool {
    line.contains(['F', 'f'])
        && line.chars().all(|it| is_turtle_letter(it) || it.is_ascii_digit() || "(|), \t".contains(it))
}
