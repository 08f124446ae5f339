//! The words that mazec itself draws, in each language that it has.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::base::diagnostic::printable;
use crate::model::puzzle::Style;

pub const LANGUAGES: [(&str, &str); 7] = [
    ("en", include_str!("en.txt")),
    ("zh", include_str!("zh.txt")),
    ("zh-Hant", include_str!("zh-hant.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("de", include_str!("de.txt")),
    ("ja", include_str!("ja.txt")),
];

type Table = BTreeMap<&'static str, &'static str>;

static TABLES: LazyLock<[Table; 7]> = LazyLock::new(|| {
    LANGUAGES.map(|(_, file)| file.lines().filter_map(|line| line.split_once(" = ")).collect())
});

/// The names of the words that a `word` statement can replace, apart from a legend's.
pub fn names() -> impl Iterator<Item = &'static str> {
    TABLES[0].keys().copied().filter(|name| !name.starts_with("legend "))
}

/// A script that the tag names wins over the usual one of its region.
fn is_traditional_chinese(tag: &str) -> bool {
    let tag = tag.to_ascii_lowercase();
    let has = |wanted: &str| tag.split('-').any(|part| part == wanted);
    tag.starts_with("zh-") && !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has)
}

/// A language's words, under the author's own.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    table: &'static Table,
    own: &'a BTreeMap<String, String>,
}

impl<'a> Words<'a> {
    pub fn of(style: &'a Style) -> Self {
        let tag = style.language.as_deref().unwrap_or_default();
        let code =
            if is_traditional_chinese(tag) { "zh-Hant" } else { tag.split('-').next().unwrap_or_default() };
        let language = LANGUAGES.iter().position(|language| language.0.eq_ignore_ascii_case(code));
        Self { table: &TABLES[language.unwrap_or(0)], own: &style.words }
    }

    /// The word as it is written, with any `{1}` still in it.
    pub fn get(self, name: &str) -> String {
        self.own
            .get(name)
            .map_or_else(|| self.table[name].to_owned(), |own| own.chars().map(printable).collect())
    }

    /// The word with its blanks filled. The first value decides between the singular and the plural.
    pub fn fill(self, name: &str, values: &[&dyn Display]) -> String {
        let (word, values) = (self.get(name), values.iter().map(ToString::to_string).collect::<Vec<_>>());
        let (singular, plural) = word.split_once('|').unwrap_or((&word, &word));
        let mut parts =
            if values.first().is_some_and(|first| first == "1") { singular } else { plural }.split('{');
        let filled = |part: &str| {
            let value = part.split_once('}').and_then(|(number, rest)| {
                Some(format!("{}{rest}", values.get(number.parse::<usize>().ok()?.checked_sub(1)?)?))
            });
            value.unwrap_or_else(|| format!("{{{part}"))
        };
        parts.next().map(str::to_owned).into_iter().chain(parts.map(filled)).collect()
    }

    /// What to call a name of the legend.
    pub fn for_name(self, name: &str) -> String {
        let lower = name.to_lowercase();
        let usual = self.table.get(&*format!("legend {lower}")).copied().filter(|&usual| usual != lower);
        self.own.get(&lower).map(String::as_str).or(usual).unwrap_or(name).chars().map(printable).collect()
    }

    /// A caption, with the sentences of any built-in rule set in this language.
    pub fn caption(self, written: &str) -> String {
        let sentences = TABLES[0].iter().filter(|(name, _)| name.starts_with("about-"));
        sentences
            .fold(written.to_owned(), |caption, (name, english)| caption.replace(english, &self.get(name)))
    }

    /// `a`, `a or b`, `a, b or c`, where `joint` is `or` or `and`.
    pub fn series(self, items: impl IntoIterator<Item = String>, joint: &str) -> String {
        match &items.into_iter().collect::<Vec<_>>()[..] {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => self.fill(joint, &[&others.join(", "), last]),
        }
    }

    /// The words that the playable page's script needs.
    pub fn for_player(self) -> BTreeMap<&'static str, String> {
        names().filter_map(|name| Some((name.strip_prefix("play-")?, self.get(name)))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_word_with_the_same_blanks() {
        let shape = |table: &Table| {
            table
                .iter()
                .map(|(&name, word)| (name, ["{1}", "{2}"].map(|blank| word.contains(blank))))
                .collect::<Vec<_>>()
        };
        for table in TABLES.iter() {
            assert_eq!(shape(table), shape(&TABLES[0]));
        }
    }

    #[test]
    fn a_value_is_never_taken_for_a_blank() {
        let style = Style { words: [("or".to_owned(), "{2}{x} {1}{".to_owned())].into(), ..Style::default() };
        assert_eq!(Words::of(&style).fill("or", &[&"{2}", &"b"]), "b{x} {2}{");
    }
}
