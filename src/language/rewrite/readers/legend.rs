//! Guesses at the entries of a legend.

use crate::language::glossary::{Place, singular, stem};
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::Phrase;
use crate::language::rewrite::placing::Rewrite;
use crate::language::syntax::LooseKind;
use crate::model::board::Step;
use crate::model::puzzle::quoted;

const JOINTS: [&str; 6] = ["->", "=>", "=", ":", "：", "→"];

pub fn entry(written: &str, passage: &Passage) -> Option<Rewrite> {
    let (symbols, description) = split(written)?;
    let is_drawn = |symbol: &String| {
        symbol
            .trim_matches('"')
            .chars()
            .next()
            .is_some_and(|it| !it.is_alphanumeric() || passage.grid_has(it))
    };
    if passage.home != Home::Legend && !symbols.iter().all(is_drawn) {
        return None;
    }
    let mut rewrite = describe(Phrase::new(&description), &symbols[0], passage)?;
    rewrite.lines[0].1.insert_str(0, &format!("{} = ", symbols.join(", ")));
    if let Some(quantity) = Phrase::new(&description)
        .into_name()
        .filter(|_| symbols[0].starts_with(['0', '1']) && symbols[0].contains(".."))
    {
        rewrite.lines[0].1 = format!("numbers = {quantity}");
    }
    Some(rewrite)
}

/// The symbols as the language writes them, and the words that describe them, on whichever side those stand.
fn split(written: &str) -> Option<(Vec<String>, String)> {
    let first = if written.starts_with(['"', '\'']) {
        written.char_indices().nth(2)?.0
    } else {
        written.chars().next()?.len_utf8()
    };
    let joint = JOINTS
        .into_iter()
        .filter_map(|joint| Some((first + written[first..].find(joint)?, joint)))
        .min_by_key(|found| found.0);
    let (left, right) =
        joint.map_or((written, ""), |(at, joint)| (&written[..at], &written[at + joint.len()..]));
    let symbols_in = |side: &str| -> (Vec<String>, Vec<String>) {
        let is_list = side.trim().chars().count() > 1;
        let pieces = side
            .split(|it: char| it.is_whitespace() || is_list && ",|".contains(it))
            .filter(|it| !it.is_empty());
        let (mut symbols, mut words) = (Vec::new(), Vec::<String>::new());
        for piece in pieces {
            // Only the first run of symbols counts, so the `k` of `D door k` stays a word.
            let is_first_run = words.len() <= 1 && (symbols.is_empty() || words.is_empty());
            let is_amount = !words.is_empty() && piece.starts_with(|it: char| it.is_ascii_digit());
            match as_symbol(piece).filter(|_| is_first_run && !is_amount) {
                Some(symbol) => symbols.push(symbol),
                None => words.push(piece.to_owned()),
            }
        }
        (symbols, words)
    };
    match symbols_in(left) {
        (symbols, words) if !symbols.is_empty() => Some((symbols, format!("{} {right}", words.join(" ")))),
        _ => {
            let (symbols, words) = symbols_in(right);
            (!symbols.is_empty()).then(|| (symbols, format!("{left} {}", words.join(" "))))
        }
    }
}

fn as_symbol(piece: &str) -> Option<String> {
    match piece.chars().collect::<Vec<_>>()[..] {
        ['{' | '}'] => None,
        ['"' | '\'', symbol, '"' | '\''] | [symbol] if ",\"={}/".contains(symbol) => {
            Some(quoted(&symbol.to_string()))
        }
        ['"' | '\'', symbol, '"' | '\''] | [symbol] => Some(symbol.to_string()),
        [first, '-', last] | [first, '.', '.', last] if first.is_alphanumeric() && first < last => {
            Some(format!("{first}..{last}"))
        }
        _ => None,
    }
}

/// Takes a direction by any of its names.
pub fn take_direction(phrase: &mut Phrase) -> Option<&'static str> {
    Some(match phrase.take_one("up down left right north south west east")? {
        "north" => "up",
        "south" => "down",
        "west" => "left",
        "east" => "right",
        own => own,
    })
}

/// Takes the name of a piece, as the author has it unless a rule set needs its own.
pub fn take_piece(phrase: &mut Phrase, passage: &Passage) -> Option<String> {
    let own = phrase.take_first(|token| Place::Piece.meant_by(token.text).is_some())?.to_lowercase();
    let uses_set = passage.rules_have(|rules| rules.has("sokoban theseus use-coins"));
    Some(if uses_set { Place::Piece.meant_by(&own)?.name() } else { singular(&own) }.to_owned())
}

/// What follows the `=` of an entry.
fn describe(mut phrase: Phrase, symbol: &str, passage: &Passage) -> Option<Rewrite> {
    let amounts = [("cost", "cost weight price"), ("value", "value height")].map(|(word, spellings)| {
        phrase.take_number_after(spellings).map(|number| format!("{word} {number}"))
    });
    let says_color = phrase.take("color fill");
    let color = phrase.take_color();
    phrase.take("terrain tile cell square symbol define type kind name dir direction pickup item collectible pushable means");
    let has_boxes = passage.legend_has(|it| it.has_named(Place::Piece, "box"))
        || passage.rules_have(|it| it.has("sokoban"));
    let is_target = has_boxes && phrase.take_named(Place::Ground, "target");
    let mut piece = take_piece(&mut phrase, passage);
    let mut meaning = phrase.take_word(Place::Meaning).map(|word| word.name());
    if let Some(meaning) = meaning {
        phrase.take_named(Place::Meaning, meaning);
    }
    let mut directions = Vec::new();
    if matches!(meaning, None | Some("oneway")) {
        directions.extend(std::iter::from_fn(|| take_direction(&mut phrase)));
        phrase.take("| or");
    }
    let mut remarks = Vec::new();
    let mut name = match meaning {
        _ if is_target => phrase.spent().map(|()| "target".to_owned())?,
        Some("key" | "door") => lock_name(phrase)?,
        _ => phrase.into_name()?,
    };
    let is_ruled = |word: &str| {
        passage.rules_have(|rules| {
            rules.tokens().iter().any(|it| it.kind != LooseKind::Number && stem(it.text) == stem(word))
        })
    };
    let ground = Place::Ground.meant_by(&name);
    match meaning {
        Some("oneway") if directions.is_empty() => {
            let drawn = [('v', Step::DOWN), ('<', Step::LEFT), ('>', Step::RIGHT), ('^', Step::UP)];
            directions.push(
                drawn.into_iter().find(|(sign, step)| symbol.starts_with([*sign, step.arrow()]))?.1.word(),
            );
        }
        Some("portal") if !name.is_empty() => remarks.push(format!(
            "without the name `{}`, since its symbol pairs a portal",
            std::mem::take(&mut name)
        )),
        Some(_) => {}
        None if !directions.is_empty() => meaning = Some(name.is_empty().then_some("oneway")?),
        None if piece.is_some() || amounts.iter().any(Option::is_some) => {}
        None if name.is_empty() => return None,
        None if ground.is_some() => name = ground?.name().to_owned(),
        None if passage.home != Home::Legend => return None,
        None if is_ruled(&name)
            && passage.rules_have(|it| it.has_named(Place::Rule, "take") || it.has("push")) =>
        {
            piece = Some(std::mem::take(&mut name));
        }
        None if is_ruled(&name) || is_ruled(symbol) => {}
        None => return None,
    }
    // A name that is a colour is how an entry gets one.
    match color {
        Some(color)
            if name.is_empty() && meaning != Some("portal") && color.starts_with(char::is_alphabetic) =>
        {
            name = color;
        }
        Some(_) if says_color || meaning.is_some() || !name.is_empty() => {
            remarks.push("without its colour".to_owned());
        }
        Some(_) => return None,
        None => {}
    }
    let words = [
        meaning.unwrap_or("floor").to_owned(),
        directions.join("|"),
        name,
        piece.map(|it| format!("with {it}")).unwrap_or_default(),
    ];
    let words: Vec<_> =
        words.into_iter().chain(amounts.into_iter().flatten()).filter(|word| !word.is_empty()).collect();
    Some(Rewrite { remarks, ..Rewrite::of(Home::Legend, words.join(" ")) })
}

/// The name of a key or a door. One that names its partner's symbol, as in `door opened by k`, takes that symbol's name.
fn lock_name(mut phrase: Phrase) -> Option<String> {
    phrase.take("key door opens opened unlocks unlocked needs requires");
    let partner = phrase.take_first(|token| token.kind != LooseKind::Sign && token.text.chars().count() == 1);
    partner
        .map_or_else(|| phrase.clone().into_name(), |symbol| phrase.spent().map(|()| symbol.to_lowercase()))
}
