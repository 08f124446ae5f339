//! `icon`, `backdrop` and `word`.

use unicode_segmentation::UnicodeSegmentation;

use super::scope::Scope;
use super::{Context, messages};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::legend::Meaning;
use crate::language::legend::messages::needless_argument;
use crate::language::syntax::Text;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::model::image::Image;
use crate::model::puzzle::Icon;
use crate::model::words;

impl Context<'_> {
    pub(super) fn icon(&mut self, names: &[Span], written: &Text, scope: &mut Scope) {
        let words: Vec<_> = names.iter().map(|&name| self.text[name].to_lowercase()).collect();
        match (names, &*words[0]) {
            ([name], subject) if !Icon::SUBJECTS.contains(&subject) => {
                scope.looks.art.legend_names.push((*name, Noun::Subject));
            }
            ([_, lock], "key" | "door") => scope.looks.art.legend_names.push((*lock, Noun::Subject)),
            ([first, extra], _) => {
                return self.report.push(needless_argument(self.text, *first, *extra));
            }
            _ => {}
        }
        let text = written.value.trim();
        let icon = match self.picture_file(written) {
            Ok(Some(image)) => Icon::Image(image),
            Ok(None) if (1..=limits::ICON_CHARACTERS).contains(&text.graphemes(true).count()) => {
                Icon::Text(text.into())
            }
            Ok(None) => return self.report.push(messages::not_an_icon(written.span)),
            Err(fault) => return self.report.push(*fault),
        };
        scope.looks.art.style.icons.insert(words.join(" "), icon);
    }

    pub(super) fn backdrop(&mut self, written: &Text, scope: &mut Scope) {
        match self.picture_file(written) {
            Ok(Some(image)) => scope.looks.art.style.backdrop = Some(image),
            Ok(None) => self.report.push(messages::not_a_backdrop(written.span)),
            Err(fault) => self.report.push(*fault),
        }
    }

    /// Returns `None` if the text names no picture file.
    fn picture_file(&mut self, written: &Text) -> Result<Option<Image>, Box<Diagnostic>> {
        let image = self.icons.and_then(|icons| icons.get(&written.span)).cloned().transpose()?;
        if let Some(image) = image.as_ref().filter(|image| image.lacking_file().is_some() || image.is_blank())
        {
            self.report.push(messages::blank_icon(written.span, written.value.trim(), image.lacking_file()));
        }
        Ok(image)
    }

    pub(super) fn word(&mut self, name: Span, written: &Text, scope: &mut Scope) {
        let word = self.text[name].to_lowercase();
        if !words::names().any(|known| known == word) {
            scope.looks.art.legend_names.push((name, Noun::Word));
        }
        scope.looks.art.style.words.insert(word, written.value.clone());
    }

    fn legend_names(&self, scope: &Scope) -> Vec<String> {
        let mut known = Vec::new();
        for entry in scope.legend.entries_from(0) {
            known.extend(entry.name.iter().chain(&entry.piece).cloned());
            let locks =
                entry.symbols.clone().filter(|_| matches!(entry.meaning, Meaning::Key | Meaning::Door));
            known.extend(locks.take(limits::KEYS).map(|symbol| entry.lock_name(symbol)));
        }
        // A rule can drop a piece that no legend has.
        known.extend(scope.rule_lines().filter_map(|line| Some(self.text[line.name?].to_owned())));
        known
    }

    fn is_among(&self, name: Span, known: &[String]) -> bool {
        known.iter().any(|it| it.to_lowercase() == self.text[name].to_lowercase())
    }

    /// The names in `icon` and `word` statements that the legend lacks.
    pub(super) fn lacking_names(&self, scope: &Scope) -> Vec<Span> {
        let known = self.legend_names(scope);
        let names = scope.looks.art.legend_names.iter().map(|&(name, _)| name);
        names.filter(|&name| !self.is_among(name, &known)).collect()
    }

    /// Checks the names in the source. A file that many puzzles use may well name what this one lacks.
    pub(super) fn check_legend_names(&mut self, names: &[(Span, Noun)], scope: &Scope) {
        let mut names =
            names.iter().filter(|(name, _)| self.source.covers(*name) && !scope.legend.incomplete).peekable();
        if names.peek().is_none() {
            return;
        }
        let known = self.legend_names(scope);
        let lacking: Vec<_> = names.filter(|(name, _)| !self.is_among(*name, &known)).collect();
        for &(name, noun) in lacking {
            let usual =
                if matches!(noun, Noun::Word) { words::names().collect() } else { Icon::SUBJECTS.to_vec() };
            let known: Vec<_> = usual.into_iter().chain(known.iter().map(String::as_str)).collect();
            self.report.push(unknown_name(self.text, name, noun, &known));
        }
    }
}
