//! Guesses at settings, layers, labels and shades.

use super::statements::take_cell;
use crate::language::glossary::{Place, Word};
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::{Phrase, Token};
use crate::language::rewrite::placing::Rewrite;
use crate::language::syntax::LooseKind;
use crate::model::puzzle::{Icon, Setting, SettingKind, WallLook, quoted};

/// A symbol that is on more cells than this is not worth a statement for each.
const MOST_CELLS: usize = 12;

pub fn theme(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let theme = phrase.take_word(Place::Theme)?;
    let is_named = phrase.take("theme mode style scheme palette color use");
    phrase.take_switch().unwrap_or(is_named || passage.home == Home::Style).then_some(())?;
    phrase.spent().map(|()| Rewrite::of(Home::Style, theme.example()))
}

pub fn layers(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let is_bare_switch = phrase.has("show hide draw display");
    let layers: Vec<_> = phrase.take_words(Place::Layer).into_iter().map(Word::name).collect();
    let is_shown = phrase.take_switch().or((passage.home == Home::Style).then_some(true))?;
    phrase.take("style shortest cell");
    phrase.spent().filter(|()| !layers.is_empty() && (is_bare_switch || passage.home != Home::Rules))?;
    Some(Rewrite::of(
        Home::Style,
        format!("{} = {}", if is_shown { "show" } else { "hide" }, layers.join(" ")),
    ))
}

pub fn setting(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let color = phrase.take_color();
    let says_color = color.is_some() && phrase.take("color fill stroke");
    let name = phrase.take_word(Place::Setting)?.name();
    let kind = Setting::named(name)?.kind;
    phrase.take("style set");
    let value = match (kind, color, &phrase.rest()[..]) {
        (SettingKind::Color(_), Some(color), _) => {
            phrase.take_named(Place::Setting, name);
            phrase.spent().map(|()| color)?
        }
        (_, Some(_), _) | (SettingKind::Layers { .. }, ..) => return None,
        (SettingKind::Font, _, [Token { kind: LooseKind::Quoted, text }]) => quoted(text),
        (_, _, [only]) => only.text.to_owned(),
        (SettingKind::Quantity(_), _, [number, unit]) => format!("{}{}", number.text, unit.text),
        _ => return None,
    };
    // Among statements, `width 5` and `size 5` are about the grid.
    let is_of_grid = passage.home != Home::Style
        && !says_color
        && Phrase::new(written).rest().first().is_some_and(|it| Phrase::new(it.text).has("width size"));
    kind.read(value.trim_matches('"')).filter(|_| !is_of_grid)?;
    Some(Rewrite::of(Home::Style, format!("{name} = {value}")))
}

/// A picture file for the background, or a look that is given as a theme.
pub fn backdrop_or_look(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    if phrase.take("backdrop background") {
        let file =
            phrase.take_first(|token| token.kind == LooseKind::Quoted && Icon::names_file(token.text))?;
        return phrase.spent().map(|()| Rewrite::statement(format!("backdrop {}", quoted(file))));
    }
    phrase.take("theme").then_some(())?;
    let look = phrase.take_first(|token| token.text.parse::<WallLook>().is_ok())?;
    let mut rewrite = Rewrite::default();
    rewrite.lines.push((Home::Style, format!("look = {look}")));
    phrase.spent().map(|()| rewrite)
}

/// Labels and shades, for cells that are given by their numbers or by their symbol.
pub fn marks(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let is_symbol = |token: &Token| token.kind != LooseKind::Number && token.text.chars().count() == 1;
    let has_numbers = written.contains(|it: char| it.is_ascii_digit());
    let is_text = |token: &Token| token.kind == LooseKind::Quoted && (has_numbers || !is_symbol(token));
    // A label may be the name of a colour.
    let label = if phrase.has_named(Place::Statement, "label") { phrase.take_first(is_text) } else { None };
    let color = phrase.take_color();
    let label = label.or_else(|| phrase.take_first(is_text));
    let is_shade = phrase.take_named(Place::Statement, "shade") | phrase.take("color fill background");
    let is_label = phrase.take_named(Place::Statement, "label");
    let is_cell = phrase.take("cell square");
    let is_range = phrase.take(".. to from -");
    let mut cells: Vec<_> = std::iter::from_fn(|| {
        let mut rest = phrase.clone();
        take_cell(&mut rest).inspect(|_| phrase = rest)
    })
    .collect();
    if cells.is_empty() {
        let mark = phrase.take_one("start goal").map(|end| if end == "start" { "S" } else { "G" });
        let symbol = mark.or_else(|| phrase.take_first(is_symbol))?.chars().next()?;
        cells = passage.cells_of(symbol).iter().map(ToString::to_string).collect();
    }
    phrase
        .spent()
        .filter(|()| (is_shade || is_label || is_cell) && (1..=MOST_CELLS).contains(&cells.len()))?;
    let color = color.or_else(|| (is_shade && label.is_none()).then(|| "gold".to_owned()));
    let mut rewrite = Rewrite::default();
    if let Some(label) = label {
        rewrite
            .lines
            .extend(cells.iter().map(|cell| (Home::Statements, format!("label {cell} {}", quoted(label)))));
    }
    if let Some(color) = color {
        let places = if is_range && cells.len() == 2 { vec![cells.join("..")] } else { cells };
        rewrite.lines.extend(places.iter().map(|place| (Home::Statements, format!("shade {place} {color}"))));
    }
    (!rewrite.lines.is_empty()).then_some(rewrite)
}
