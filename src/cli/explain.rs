use strum::{IntoEnumIterator, VariantNames};

use super::Failure;
use super::console::print;
use crate::base::diagnostic::{Code, closest, quote};

use crate::language::sets;

#[derive(clap::Args)]
pub struct Args {
    /// The code in a diagnostic's brackets, such as ragged-row, or the name of a rule set
    code: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let heading = |code: Code| format!("{}[{}]\n", code.severity(), <&str>::from(code));
    let Some(written) = &args.code else { return print(Code::iter().map(heading).collect::<String>()) };
    if let Some(source) = sets::source(written) {
        return print(source);
    }
    let code: Code = written.parse().map_err(|_| {
        let advice = closest(written, &[Code::VARIANTS, &sets::names()].concat())
            .map_or("`mazec explain` lists them".to_owned(), |meant| format!("did you mean `{meant}`?"));
        Failure::usage(format!("there is no code {}; {advice}", quote(written)))
    })?;
    print(format!("{}\n{}", heading(code), for_terminal(&code.explanation())))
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
