use strum::{IntoEnumIterator, VariantNames};

use super::Failure;
use super::console::print;
use super::help::Introduced;
use crate::base::diagnostic::{Code, closest, quote};
use crate::language::glossary::{self, Place, Word};
use crate::language::sets;

const EXAMPLES: &[&str] = &["explain ragged-row", "explain shade", "explain sokoban"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &[]))]
pub struct Args {
    /// The code in a diagnostic's brackets, such as ragged-row, a rule set, or a word of the language; `words` lists those
    code: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let heading = |code: Code| format!("{}[{}]\n", code.severity(), <&str>::from(code));
    let Some(written) = &args.code else { return print(Code::iter().map(heading).collect::<String>()) };
    if let Some(source) = sets::source(written) {
        return print(source);
    }
    if written == "words" {
        return print(
            Place::iter().map(|place| format!("{place}: {}\n", place.names().join(", "))).collect::<String>(),
        );
    }
    if let Ok(code) = written.parse::<Code>() {
        return print(format!("{}\n{}", heading(code), for_terminal(&code.explanation())));
    }
    let entry = |word: Word| {
        format!("{} ({})\n{}\n\n    {}\n", word.name(), word.place, word.summary(), word.whole_example())
    };
    let entries: Vec<_> = glossary::meant_anywhere(written).into_iter().map(entry).collect();
    if entries.is_empty() {
        let known: Vec<_> = Code::VARIANTS.iter().copied().chain(glossary::all().map(Word::name)).collect();
        let advice = closest(written, &known)
            .map_or("`mazec explain` and `mazec explain words` list them".to_owned(), |meant| {
                format!("did you mean `{meant}`?")
            });
        return Err(Failure::usage(format!("there is no code or word {}; {advice}", quote(written))));
    }
    print(entries.join("\n"))
}

/// Indents the examples instead of fencing them.
fn for_terminal(markdown: &str) -> String {
    let mut is_fenced = false;
    let lines = markdown.lines().filter_map(|line| {
        is_fenced ^= line.starts_with("```");
        (!line.starts_with("```"))
            .then(|| format!("{}{line}\n", if is_fenced && !line.is_empty() { "    " } else { "" }))
    });
    lines.collect()
}
