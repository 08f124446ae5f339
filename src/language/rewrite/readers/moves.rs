//! Guesses at move logs.

use crate::base::span::line_break;
use crate::language::glossary::Place;
use crate::language::rewrite::passage::Passage;
use crate::language::rewrite::phrase::{Phrase, after_first_word, first_word};
use crate::language::rewrite::placing::Rewrite;
use crate::model::board::Directions;
use crate::model::puzzle::quoted;

pub fn walk(written: &str, _: &Passage) -> Option<Rewrite> {
    let head = first_word(written);
    let is_walk = Place::Statement.meant_by(head).is_some_and(|word| matches!(word.name(), "walk" | "moves"));
    let mut rest = after_first_word(written);
    // As in `move log { }` and `replay moves { }`.
    if Phrase::new(first_word(rest)).has("moves log path") {
        rest = after_first_word(rest);
    }
    let log = plain_log(rest).filter(|_| is_walk || head.eq_ignore_ascii_case("steps"))?;
    Some(Rewrite::statement(if log.contains(['\n', '\r']) {
        format!("walk {{{log}}}")
    } else {
        format!("walk {{ {} }}", log.trim())
    }))
}

/// A log without the quotes, brackets and signs of a list in another language.
pub fn plain_log(written: &str) -> Option<String> {
    let inside = |open, close| written.strip_prefix(open)?.strip_suffix(close);
    let list = inside('{', '}').or_else(|| inside('[', ']')).unwrap_or(written);
    let line = |line: &str| {
        let (moves, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        let moves = moves.replace("->", " ").replace(['"', '\''], "").replace([';', '*', '×', ':'], " ");
        let words: Vec<_> = moves.split_whitespace().filter_map(plain_word).collect();
        let indentation = &line[..line.len() - line.trim_start().len()];
        let gap = if comment.is_empty() || words.is_empty() { "" } else { " " };
        format!("{indentation}{}{gap}{comment}", words.join(" ").replace(" ,", ","))
    };
    let log = list.split(line_break(list)).map(line).collect::<Vec<_>>().join(line_break(list));
    (log.contains(|it: char| !it.is_whitespace() && !it.is_ascii_digit()) && !log.contains(['=', '{']))
        .then_some(log)
}

/// Returns nothing for a word that adds no meaning, such as `then`.
fn plain_word(written: &str) -> Option<String> {
    let word = written.trim_end_matches(',');
    let after = &written[word.len()..];
    if ["go", "move", "then", "and", "time", "times", "step", "steps", "x", "-"]
        .contains(&&*word.to_lowercase())
    {
        return (!after.is_empty()).then(|| after.to_owned());
    }
    let joined = word.to_lowercase().replace(['-', '_'], "").replace("north", "up").replace("south", "down");
    let joined = joined.replace("east", "right").replace("west", "left");
    let diagonal =
        Directions::ALL.steps().find(|step| !step.is_straight() && step.word().replace('-', "") == joined);
    Some(match (diagonal, word.split_once('x')) {
        (Some(step), _) => format!("{}{after}", step.letters()),
        (_, Some((moves, count))) if count.parse::<u64>().is_ok() => format!("{moves}{count}{after}"),
        _ => written.replace('-', " "),
    })
}

/// A `moves` block whose words lack their quotes, or have a `:` before their meaning.
pub fn own_words(written: &str, _: &Passage) -> Option<Rewrite> {
    let entries = written.strip_prefix("moves")?.trim().strip_prefix('{')?.strip_suffix('}')?;
    let entry = |entry: &str| {
        let (word, meaning) = entry.split_once(['=', ':']).filter(|_| !entry.contains("//"))?;
        let word = word.trim().trim_matches(['"', '\'']);
        let is_bare = word.chars().count() == 1 || word == "numbers";
        Some(format!("{} = {}", if is_bare { word.to_owned() } else { quoted(word) }, meaning.trim()))
    };
    let entries = entries.split([',', ';', '\n']).filter(|it| !it.trim().is_empty()).map(entry);
    Some(Rewrite::statement(format!("moves {{ {} }}", entries.collect::<Option<Vec<_>>>()?.join(", "))))
}
