//! A guessed line as a bag of words, from which a reader takes what it understands.
//!
//! A reading counts only if nothing is left but filler, so no fix drops a word of the author's in silence.

use std::ops::Range;

use crate::language::glossary::{Place, Word, stem};
use crate::language::syntax::{LooseKind, loose_tokens};
use crate::model::puzzle::Color;

/// The most tokens that make one word, as in `black and white`.
const LONGEST_WORD: usize = 4;

/// Words and signs that add no meaning.
const FILLER: &str = "a an the is are be to of in on at as with and for it by can may this that should must \
    = == : ; , . ( ) [ ] { } -> =>";
const YES: &str = "true yes enable enabled allow allowed permit show shown visible display draw";
const NEGATIONS: &str = "false no off none not non never without disable disabled isnt cannot cant";
const NO: &str = "false no off none not never without disable disabled hide hidden invisible";

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: LooseKind,
    /// A quoted text comes without its quotes.
    pub text: &'a str,
}

#[derive(Clone, Debug)]
pub struct Phrase<'a> {
    tokens: Vec<Token<'a>>,
}

impl<'a> Phrase<'a> {
    pub fn new(text: &'a str) -> Self {
        let token = |(kind, span)| match kind {
            LooseKind::LineBreak => None,
            LooseKind::Quoted => Some(Token { kind, text: without_ends(&text[span]) }),
            _ => Some(Token { kind, text: &text[span] }),
        };
        Self { tokens: loose_tokens(text).into_iter().filter_map(token).collect() }
    }

    pub fn tokens(&self) -> &[Token<'a>] {
        &self.tokens
    }

    /// The longest run of tokens that `read` knows as one word, and of those the first.
    fn find<T>(&self, starts: Range<usize>, read: impl Fn(&str) -> Option<T>) -> Option<(Range<usize>, T)> {
        let runs = (1..=LONGEST_WORD)
            .rev()
            .flat_map(|length| starts.clone().map(move |start| start..start + length));
        // In `label S`, the symbol is no plural.
        let is_one_word = |run: &[Token]| match run {
            [_] => true,
            [.., last] if last.text.eq_ignore_ascii_case("s") => false,
            _ => run.iter().all(|token| matches!(token.kind, LooseKind::Word | LooseKind::Number)),
        };
        let mut joined = String::new();
        runs.filter(|run| self.tokens.get(run.clone()).is_some_and(is_one_word)).find_map(|run| {
            joined.clear();
            joined.extend(self.tokens[run.clone()].iter().map(|token| token.text));
            Some((run, read(&joined)?))
        })
    }

    fn take_found<T>(&mut self, starts: Range<usize>, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (run, found) = self.find(starts, read)?;
        self.tokens.drain(run);
        Some(found)
    }

    /// Takes the first of some words, which blanks separate, and returns which it was.
    pub fn take_one(&mut self, words: &'static str) -> Option<&'static str> {
        self.take_found(0..self.tokens.len(), among(words))
    }

    /// Takes every one of some words, and returns whether there was any.
    pub fn take(&mut self, words: &'static str) -> bool {
        std::iter::from_fn(|| self.take_one(words)).count() > 0
    }

    pub fn has(&self, words: &'static str) -> bool {
        self.find(0..self.tokens.len(), among(words)).is_some()
    }

    /// Takes a word of the language, or a synonym of one.
    pub fn take_word(&mut self, place: Place) -> Option<Word> {
        self.take_found(0..self.tokens.len(), |written| place.meant_by(written))
    }

    pub fn take_words(&mut self, place: Place) -> Vec<Word> {
        let mut words = Vec::new();
        while let Some(word) = self.take_word(place) {
            words.extend((!words.contains(&word)).then_some(word));
        }
        words
    }

    /// Takes one word of the language and its synonyms, wherever they stand.
    pub fn take_named(&mut self, place: Place, name: &str) -> bool {
        let read = |written: &str| place.meant_by(written).filter(|word| word.name() == name);
        std::iter::from_fn(|| self.take_found(0..self.tokens.len(), read)).count() > 0
    }

    pub fn has_named(&self, place: Place, name: &str) -> bool {
        self.clone().take_named(place, name)
    }

    /// Takes the keyword that the phrase begins with, or a synonym of one, and returns its name.
    pub fn take_head(&mut self) -> Option<&'static str> {
        self.take_found(0..1, |written| Place::Statement.meant_by(written)).map(Word::name)
    }

    pub fn take_first(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<&'a str> {
        let index = self.tokens.iter().position(is_wanted)?;
        Some(self.tokens.remove(index).text)
    }

    pub fn take_kind(&mut self, kind: LooseKind) -> Option<&'a str> {
        self.take_first(|token| token.kind == kind)
    }

    pub fn take_numbers(&mut self) -> Vec<&'a str> {
        std::iter::from_fn(|| self.take_kind(LooseKind::Number)).collect()
    }

    /// Takes one of some words and the first number after it.
    pub fn take_number_after(&mut self, words: &'static str) -> Option<&'a str> {
        let (run, _) = self.find(0..self.tokens.len(), among(words))?;
        let index =
            (run.end..self.tokens.len()).find(|&index| self.tokens[index].kind == LooseKind::Number)?;
        let number = self.tokens.remove(index).text;
        self.tokens.drain(run);
        Some(number)
    }

    /// Takes a colour, and returns it as a `style` block has it.
    pub fn take_color(&mut self) -> Option<String> {
        self.take_found(0..self.tokens.len(), |written| {
            let joined = written.replace(' ', "");
            let written = if written.contains('(') { written } else { &joined };
            let is_bare = written.starts_with('#') || Color::names().contains(&&*written.to_lowercase());
            let is_color = (is_bare || written.contains('(')) && written.parse::<Color>().is_ok();
            is_color.then(|| if is_bare { written.to_lowercase() } else { format!("\"{written}\"") })
        })
    }

    /// Takes words such as `true`, `off` and `hide`, and returns whether they come to a yes.
    pub fn take_switch(&mut self) -> Option<bool> {
        let noes = std::iter::from_fn(|| self.take_one(NO)).count();
        let has_yes = self.take(YES) | self.take("on");
        (has_yes || noes > 0).then_some(noes % 2 == 0)
    }

    /// What is left, apart from filler.
    pub fn rest(&self) -> Vec<Token<'a>> {
        let filler = among(FILLER);
        let is_filler = |token: &Token| token.kind != LooseKind::Quoted && filler(token.text).is_some();
        self.tokens.iter().filter(|token| !is_filler(token)).copied().collect()
    }

    /// `Some` if nothing is left but filler.
    pub fn spent(&self) -> Option<()> {
        self.rest().is_empty().then_some(())
    }

    /// What is left as one name, if it is no more than two words. The name is empty if nothing is left.
    /// A `not` is no name, since it would turn the rest of the line round.
    pub fn into_name(self) -> Option<String> {
        let rest = self.rest();
        let is_word = |token: &Token| token.text.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
        let words: Vec<_> = rest.iter().map(|token| token.text).collect();
        (rest.len() <= 2 && rest.iter().all(is_word) && !self.has(NEGATIONS)).then(|| words.join("-"))
    }
}

/// Some words, which blanks separate, as a function that says which of them a text is.
fn among(words: &'static str) -> impl Fn(&str) -> Option<&'static str> {
    let words: Vec<_> = words.split_ascii_whitespace().collect();
    move |written| {
        // Stemming is slow, and the first letter rules out nearly every word.
        let initial = written.bytes().next()?.to_ascii_lowercase();
        let is_meant =
            |word: &&str| *word == written || initial.is_ascii_alphabetic() && stem(word) == stem(written);
        words.iter().copied().filter(|word| word.as_bytes()[0] == initial).find(is_meant)
    }
}

fn without_ends(quoted: &str) -> &str {
    let mut symbols = quoted.chars();
    symbols.next();
    symbols.next_back();
    symbols.as_str()
}

/// The text after its first word and any `:` or `=`.
pub fn after_first_word(text: &str) -> &str {
    let is_in_word = |symbol: char| symbol.is_alphabetic() || "-_".contains(symbol);
    text.trim_start_matches(is_in_word).trim_start_matches([' ', '\t', ':', '=']).trim()
}

pub fn first_word(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_alphabetic() && !"-_".contains(symbol)).next().unwrap_or_default()
}
