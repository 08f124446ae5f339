//! Guesses at `expect`.

use super::moves::plain_log;
use crate::engine::measure::Measure;
use crate::language::glossary::{Place, Word};
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::{Phrase, after_first_word, first_word};
use crate::language::rewrite::placing::Rewrite;

const ROUTE: &str = "solution path route answer way";
/// Without `expect`, other claims such as `difficulty` or `floor` more likely mean something else.
const WITHOUT_EXPECT: [&str; 7] = ["steps", "shortest", "unique", "solvable", "unsolvable", "rows", "cols"];

/// The text after `expect` or a synonym of it.
fn after_keyword(written: &str) -> Option<&str> {
    let (head, rest) =
        written.split_at(written.find(|it: char| !it.is_alphabetic()).unwrap_or(written.len()));
    Place::Statement.meant_by(head).filter(|word| word.name() == "expect")?;
    Some(rest.trim_start_matches([' ', '\t', ':', '=', '_', '-']))
}

pub fn claims(written: &str, passage: &Passage) -> Option<Rewrite> {
    let Some(rest) = after_keyword(written) else {
        let rewrite = claim(written)
            .filter(|_| passage.home == Home::Statements && written.starts_with(char::is_alphabetic))?;
        let (is_plain, mut phrase) =
            (|word: Word| WITHOUT_EXPECT.contains(&word.name()), Phrase::new(written));
        return (!phrase.has("max maximum") && phrase.take_word(Place::Claim).is_some_and(is_plain))
            .then_some(rewrite);
    };
    let clauses = || rest.split(',').flat_map(|clause| clause.split(" and "));
    claim(rest).or_else(|| Rewrite::joined(clauses().map(claim)))
}

fn claim(written: &str) -> Option<Rewrite> {
    let mut phrase = Some(Phrase::new(written)).filter(|it| !it.has("show hide hidden"))?;
    let bound = Bound::take(&mut phrase);
    let mut numbers = phrase.take_numbers();
    numbers.extend(phrase.take("one single").then_some("1"));
    let mut words: Vec<_> = phrase.take_words(Place::Claim).into_iter().map(Word::name).collect();
    let is_of_several =
        phrase.tokens().iter().any(|token| token.text.ends_with('s') && Phrase::new(token.text).has(ROUTE));
    let is_of_route = phrase.take(ROUTE);
    let is_so = phrase.take_switch().unwrap_or(true);
    phrase.take("exactly only equals between has takes long maze goal there total number .. -");
    phrase.spent()?;
    let is_measure = |word: &&str| Measure::named(word).is_some() || *word == "moves";
    if is_of_route || words.len() > 1 || !numbers.is_empty() {
        words.retain(|word| *word != "shortest");
    }
    let (measures, mut flags): (Vec<_>, Vec<_>) = words.into_iter().partition(is_measure);
    let mut lines = Vec::new();
    match (&measures[..], &numbers[..]) {
        ([], []) if flags.is_empty() && is_of_route => flags.push("solvable"),
        ([], []) if !flags.is_empty() => {}
        ([], ["1"]) if is_of_route && bound == Bound::Exactly => flags = vec!["unique"],
        ([], [_, ..]) if is_of_several => lines.push(format!("best-routes {}", bound.range(&numbers)?)),
        ([] | ["moves"], [_, ..]) => lines.push(format!("steps {}", bound.range(&numbers)?)),
        ([measure], [_, ..]) => lines.push(format!("{measure} {}", bound.range(&numbers)?)),
        ([measure], []) if !is_so && flags.is_empty() && *measure != "moves" => {
            return Some(Rewrite::statement(format!("expect {measure} 0")));
        }
        _ => return None,
    }
    match (is_so, &flags[..]) {
        (true, _) => lines.extend(flags.iter().map(|&flag| flag.to_owned())),
        _ if !lines.is_empty() => return None,
        (false, ["solvable"]) => lines.push("unsolvable".into()),
        (false, ["unsolvable"]) => lines.push("solvable".into()),
        (false, ["unique"]) => lines.push("best-routes 2..".into()),
        (false, _) => return None,
    }
    Rewrite::joined(lines.iter().map(|line| Some(Rewrite::statement(format!("expect {line}")))))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Exactly,
    AtMost,
    AtLeast,
    Below,
    Above,
}

impl Bound {
    fn take(phrase: &mut Phrase) -> Self {
        let spellings = [
            (Self::AtMost, "<= ≤ at-most no-more-than up-to within max maximum or-fewer or-less"),
            (Self::AtLeast, ">= ≥ at-least no-fewer-than no-less-than min minimum or-more"),
            (Self::Below, "< under below less-than fewer-than"),
            (Self::Above, "> over above more-than greater-than"),
        ];
        spellings.into_iter().find(|(_, words)| phrase.take(words)).map_or(Self::Exactly, |found| found.0)
    }

    fn range(self, numbers: &[&str]) -> Option<String> {
        Some(match (self, numbers) {
            (Self::Exactly, [only]) => (*only).to_owned(),
            (Self::Exactly, [least, most]) => format!("{least}..{most}"),
            (Self::AtMost, [most]) => format!("..{most}"),
            (Self::AtLeast, [least]) => format!("{least}.."),
            (Self::Below, [past]) => format!("..{}", past.parse::<u64>().ok()?.checked_sub(1)?),
            (Self::Above, [past]) => format!("{}..", past.parse::<u64>().ok()?.checked_add(1)?),
            _ => return None,
        })
    }
}

/// `expect path "RRDD"`, or `solution: R R D D`.
pub fn claimed_moves(written: &str, _: &Passage) -> Option<Rewrite> {
    let is_next = |text: &str, words| Phrase::new(first_word(text)).has(words);
    let mut rest =
        after_keyword(written).or_else(|| is_next(written, "solution answer").then_some(written))?;
    let with_noun = rest;
    while is_next(rest, "shortest solution answer path route moves is") {
        rest = after_first_word(rest);
    }
    let log = plain_log(rest).filter(|_| rest != with_noun)?;
    Some(Rewrite::statement(format!("expect moves {}", log.split_whitespace().collect::<Vec<_>>().join(" "))))
}
