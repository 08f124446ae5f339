//! What a fence's info string says after `maze`.

use super::messages;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::language::compile::style_of_settings;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::model::puzzle::{Setting, Style};

const OWN_WORDS: [&str; 4] = ["source", "figure", "name", "ignore"];

#[derive(Default)]
pub struct Info<'a> {
    pub style: Style,
    /// Those that give the style, as they are written.
    pub settings: Vec<&'a str>,
    pub keeps_source: bool,
    /// A fence in Markdown that says so is passed over before it is read.
    #[cfg(feature = "plugin")]
    pub is_ignored: bool,
    pub figures: Vec<&'a str>,
    /// For its files.
    pub name: Option<&'a str>,
}

impl<'a> Info<'a> {
    /// `opening` is the fence's first line.
    pub fn read(article: &'a str, opening: Span, report: &mut Report) -> Self {
        let mut info = Self::default();
        for word in words(article, opening).into_iter().skip(1) {
            if let Err(fault) = info.add(article, word) {
                report.push(*fault);
            }
        }
        info
    }

    /// For a host that gives no info string apart from the text. Returns `None` if the line is part of the maze.
    #[cfg(feature = "plugin")]
    pub fn of_first_line(text: &'a str, line: Span, report: &mut Report) -> Option<Self> {
        let words = words(text, line);
        let key = match text[*words.first()?].split_once('=') {
            Some((key, _)) => key,
            None => Some(&text[words[0]]).filter(|word| matches!(*word, "source" | "ignore"))?,
        };
        let mut info =
            Self { is_ignored: words.iter().any(|&word| &text[word] == "ignore"), ..Self::default() };
        if !OWN_WORDS.contains(&key) && Setting::named(key).is_none() {
            return None;
        }
        for word in words.into_iter().filter(|&word| &text[word] != "ignore") {
            report.extend(info.add(text, word).err().map(|fault| *fault));
        }
        Some(info)
    }

    fn add(&mut self, article: &'a str, word: Span) -> Result<(), Box<Diagnostic>> {
        let (key, value) = article[word].split_once('=').unwrap_or((&article[word], ""));
        let is_name = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '-' | '_');
        match key.to_ascii_lowercase().as_str() {
            "source" if key.len() == word.len() => self.keeps_source = true,
            "figure" if !value.is_empty() => self.figures.extend(value.split(',')),
            "name" if !value.is_empty() && value.chars().all(is_name) => self.name = Some(value),
            known if Setting::names().contains(&known) && !value.is_empty() => {
                // A colour such as `#d33` needs quotes in a statement.
                let quoted = if value.starts_with('#') { format!("\"{value}\"") } else { value.to_owned() };
                let style = style_of_settings(&format!("{key} = {quoted}")).map_err(|mut fault| {
                    (fault.fix, fault.related) = (None, Vec::new());
                    fault.relocate(|_| word);
                    fault
                })?;
                self.style.overlay(&style);
                self.settings.push(&article[word]);
            }
            known if OWN_WORDS.contains(&known) || Setting::names().contains(&known) => {
                return Err(messages::faulty_fence_word(article, word).into());
            }
            _ => {
                let (key, known) = (
                    Span::new(word.start, word.start + key.len()),
                    [&OWN_WORDS[..], &Setting::names()].concat(),
                );
                return Err(unknown_name(article, key, Noun::Setting, &known).into());
            }
        }
        Ok(())
    }
}

/// Blanks part them. So does a comma, unless it only goes on with a list, as in `show=axes,heat`.
fn words(article: &str, opening: Span) -> Vec<Span> {
    let mut words: Vec<Span> = Vec::new();
    let mut rest = opening.trim_start(article, |symbol| matches!(symbol, '`' | '~' | ' '));
    while !rest.is_empty() {
        let piece =
            Span::new(rest.start, rest.start + article[rest].find([' ', '\t', ',']).unwrap_or(rest.len()));
        let is_value = !article[piece].contains('=') && !OWN_WORDS.contains(&&article[piece]);
        match words.last_mut() {
            Some(list)
                if is_value && article[*list].contains('=') && &article[list.end..piece.start] == "," =>
            {
                list.end = piece.end;
            }
            _ => words.push(piece),
        }
        rest =
            Span::new(piece.end, rest.end).trim_start(article, |symbol| matches!(symbol, ' ' | '\t' | ','));
    }
    words
}
