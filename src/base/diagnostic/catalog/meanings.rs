//! What a legend's entry calls its symbol.

use super::*;

/// Other words for the language's own.
const SYNONYMS: [(&str, &[&str]); 8] = [
    ("key", &[]),
    ("portal", &["teleport", "teleporter", "warp", "wormhole"]),
    ("start", &["entrance", "entry", "begin", "player"]),
    ("goal", &["exit", "end", "finish", "target"]),
    ("floor", &["empty", "open", "path", "space", "passage", "corridor", "free"]),
    ("wall", &["block", "blocked", "obstacle", "barrier", "solid"]),
    ("door", &["lock", "locked"]),
    ("oneway", &["one-way", "one_way", "arrow"]),
];
const GROUNDS: [&str; 6] = ["ice", "grass", "sand", "mud", "snow", "road"];

/// The language's own word for a meaning.
pub fn meaning_for(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    SYNONYMS.iter().find(|(own, others)| *own == word || others.contains(&&*word)).map(|meaning| meaning.0)
}

/// `can_be_named` holds if the word could become the name of a wall or a floor.
pub fn unknown_meaning(
    text: &str,
    entry: Span,
    word: Span,
    can_be_named: bool,
    meanings: &[&str],
) -> Diagnostic {
    let (fault, written) = (unknown_name(text, word, Noun::Meaning, meanings), text[word].to_lowercase());
    let entry_with = |meaning: &str| quote(&replace(word, meaning).applied(text, entry));
    let [floor, wall] = ["floor", "wall"].map(|meaning| format!("{meaning} {}", &text[word]));
    match meaning_for(&written) {
        Some(meant) => fault.advise(format!("write {}", entry_with(meant))).offer(replace(word, meant)),
        None if !can_be_named || fault.fix.is_some() => fault,
        None if GROUNDS.contains(&&*written) => fault
            .advise(format!("write {}; the meaning comes first, and then any name", entry_with(&floor)))
            .offer(replace(word, &floor)),
        None => {
            let help = format!(
                "write {} if it can be walked on, or {} if not; or {}",
                entry_with(&floor),
                entry_with(&wall),
                fault.help
            );
            fault.advise(help)
        }
    }
}

pub fn idle_terrain(entry: Span, name: &str) -> Diagnostic {
    let rule = match name.to_lowercase().as_str() {
        "ice" => format!("to slide on it, add `rules {{ slide when to is {name} }}`"),
        "fire" => format!("to let it spread, add `rules {{ spread {name} }}`"),
        _ => format!("to keep the route off it, add `rules {{ forbid to is {name} }}`"),
    };
    Diagnostic::new(
        Code::IdleTerrain,
        entry,
        format!("{} is only a name here, and acts as plain floor", quote(name)),
    )
    .label("no cost, and no rule reads it")
    .advise(format!("{rule}; if it is only to be seen, add `allow idle-terrain`"))
}

pub fn idle_arrow(entry: Span, direction: &str, is_square: bool) -> Diagnostic {
    let help = if is_square {
        "add the statement `diagonals`, or remove that direction"
    } else {
        "remove that direction"
    };
    Diagnostic::new(Code::IdleTerrain, entry, format!("no move of this puzzle goes `{direction}`"))
        .label("one of its arrows cannot be followed")
        .advise(help)
}
