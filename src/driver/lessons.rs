//! Which pages of rules a book needs, and the example for each.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{analyze, messages};
use crate::engine::solve::Outcome;
use crate::language::options::Options;
use crate::model::puzzle::{Puzzle, Style};
use crate::model::rules::{Effect, Role};
use crate::model::words::Words;
use crate::render::{Lesson, Subject};

/// The name by which an author gives an example.
const EXAMPLE: &str = "example";

/// Something that a reader must be told before a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind<'a> {
    /// By the name of its example, and of its words.
    Known(&'a str),
    /// Rules of the author's, by the caption that explains them.
    Own(Option<&'a str>),
}

impl<'a> Kind<'a> {
    /// The most particular comes last. A rule set is known by its rules, since `new --with` copies them.
    fn all_of(puzzle: &'a Puzzle, built_in: &'a [Outcome]) -> Vec<Self> {
        let (problem, rules) = (&puzzle.problem, &puzzle.problem.rules);
        let has = |role| rules.specials().iter().any(|special| special.feature.role() == role);
        let features = [
            ("levels", problem.board.geometry.has_levels()),
            ("wrap", problem.board.geometry.wrap().is_any()),
            ("diagonals", rules.diagonals.is_some()),
            ("bridges", has(Role::Bridge)),
            ("keys", has(Role::Door)),
            ("portals", has(Role::Portal)),
            ("arrows", has(Role::OneWay)),
        ];
        let features = features.into_iter().filter(|feature| feature.1).map(|feature| feature.0);
        let (mut kinds, mut own_rules) = (Vec::from_iter(features.map(Self::Known)), written_rules(puzzle));
        for example in built_in.iter().map(|outcome| &*outcome.puzzle) {
            let of_set = written_rules(example);
            if !of_set.is_empty() && of_set.is_subset(&own_rules) {
                kinds.extend(example.name.as_deref().map(Self::Known));
                own_rules.retain(|rule| !of_set.contains(rule));
            }
        }
        kinds.extend((!own_rules.is_empty()).then_some(Self::Own(puzzle.caption.as_deref())));
        if kinds.is_empty() { vec![Self::Known("maze")] } else { kinds }
    }
}

fn written_rules(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle.declarations.rules.iter().map(|rule| rule.1.split_whitespace().collect()).collect()
}

pub fn built_in_examples() -> Vec<Outcome> {
    analyze(include_str!("lessons.maze"), &Options::default()).into_outcomes()
}

/// Takes the author's examples out of `subjects`, and gives a lesson for each kind of the others, with any warnings.
pub fn lessons<'a>(
    subjects: &mut Vec<Subject<'a>>,
    built_in: &'a [Outcome],
    on_top: &Style,
) -> (Vec<Lesson<'a>>, Vec<String>) {
    let is_named = |outcome: &Outcome, name| outcome.puzzle.name.as_deref() == Some(name);
    let has_others = subjects.iter().any(|it| !is_named(it.outcome, EXAMPLE));
    let own: Vec<_> = subjects.extract_if(.., |it| has_others && is_named(it.outcome, EXAMPLE)).collect();
    let mut firsts = IndexMap::new();
    for (index, subject) in subjects.iter().enumerate() {
        for kind in Kind::all_of(&subject.outcome.puzzle, built_in) {
            firsts.entry(kind).or_insert(index);
        }
    }
    let (mut lessons, mut warnings) = (Vec::new(), Vec::new());
    for (kind, before) in firsts {
        let mut style = subjects[before].outcome.puzzle.artwork.style.manner();
        style.overlay(on_top);
        let (words, mut example) = (
            Words::of(&style),
            own.iter().copied().find(|it| Kind::all_of(&it.outcome.puzzle, built_in).last() == Some(&kind)),
        );
        let (title, text) = match kind {
            Kind::Known(name) => {
                let usual = built_in.iter().find(|it| is_named(it, name));
                example = example.or(usual.map(|outcome| Subject { outcome, figure: None }));
                let lacks_aim =
                    name != "maze" && usual.is_some_and(|it| !it.problem().rules.program.has(Effect::Finish));
                let sentences = lacks_aim.then_some("maze").into_iter().chain([name]);
                let text: Vec<_> = sentences.map(|name| words.get(&format!("about-{name}"))).collect();
                (Some(words.get(&format!("kind-{name}"))), text.join(" "))
            }
            Kind::Own(Some(caption)) => (None, words.caption(caption)),
            Kind::Own(None) => {
                warnings.push(messages::rules_without_caption(before + 1));
                continue;
            }
        };
        warnings.extend(example.is_none().then(|| messages::rules_without_example(before + 1)));
        let title = example.and_then(|it| it.outcome.puzzle.title.clone()).or(title);
        lessons.push(Lesson { before, title, text, example, style });
    }
    (lessons, warnings)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::sets;

    #[test]
    fn each_kind_has_words_and_a_solved_example_of_that_kind_alone() {
        let examples = built_in_examples();
        for outcome in &examples {
            let [Kind::Known(name)] = Kind::all_of(&outcome.puzzle, &examples)[..] else {
                panic!("{:?}", outcome.puzzle.name)
            };
            assert_eq!(outcome.puzzle.name.as_deref(), Some(name));
            assert!(outcome.route().is_some_and(|route| route.steps().len() > 1), "{name}");
            let has_word =
                |prefix| crate::model::words::names().any(|word| word == format!("{prefix}-{name}"));
            assert!(has_word("kind") && has_word("about"), "{name}");
        }
        assert_eq!(examples.len(), 8 + sets::names().len());
    }
}
