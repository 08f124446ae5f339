//! Runs the sources in `tests/faults/`, which say in comments which diagnostic stands where.
//!
//! ```text
//! // --- A name that is not declared.
//! grid { SG }
//! rules { cost toll }
//! //~ 14 unknown-name: `let toll = 1`
//! ```
//!
//! `// ---` begins a source. `//~` gives the column and the code of a diagnostic on the line above it.
//! A test of wording adds a colon and words that the diagnostic must hold. Any other diagnostic is a failure.

use std::fs;
use std::path::Path;

use mazec::Diagnostic;

use crate::support::{faults, files_in};

#[derive(Default)]
pub struct Case {
    /// The file and the line of its `// ---`.
    place: String,
    /// The lines that are not the test's own comments.
    pub source: String,
    expected: Vec<Expected>,
}

struct Expected {
    /// As `line:column code`.
    fault: String,
    words: String,
}

pub fn cases_in(file: &Path) -> Vec<Case> {
    let mut cases = Vec::<Case>::new();
    for (line, number) in fs::read_to_string(file).unwrap().lines().zip(1..) {
        if line.starts_with("// ---") {
            cases.push(Case { place: format!("{}:{number}", file.display()), ..Case::default() });
            continue;
        }
        let case = cases.last_mut().expect("a file begins with `// ---`");
        if let Some(comment) = line.strip_prefix("//~ ") {
            let (fault, words) = comment.split_once(": ").unwrap_or((comment, ""));
            let fault = format!("{}:{fault}", case.source.lines().count());
            case.expected.push(Expected { fault, words: words.to_owned() });
        } else {
            case.source += &format!("{line}\n");
        }
    }
    for case in &mut cases {
        case.source.truncate(case.source.trim_end_matches('\n').len());
    }
    cases
}

fn wording(diagnostic: &Diagnostic) -> String {
    let labels: Vec<_> = diagnostic.labels().map(|label| label.text()).collect();
    format!("{}\n{}\n{}", diagnostic.message(), labels.join("\n"), diagnostic.help())
}

fn failure(case: &Case) -> Option<String> {
    let found = faults(&case.source);
    let expected: Vec<_> = case.expected.iter().map(|it| it.fault.as_str()).collect();
    if found != expected {
        return Some(format!("{}: expected {expected:?}, found {found:?}", case.place));
    }
    let wordings = mazec::check(&case.source).into_iter().map(|it| wording(&it));
    let (expected, said) = case.expected.iter().zip(wordings).find(|(it, said)| !said.contains(&it.words))?;
    Some(format!("{}: no \"{}\" in:\n{said}", case.place, expected.words))
}

#[test]
fn each_source_has_the_diagnostics_that_its_comments_name() {
    let files = [files_in("tests/faults", "maze"), files_in("tests/faults/worded", "maze")].concat();
    let failures: Vec<_> =
        files.iter().flat_map(|file| cases_in(file)).filter_map(|it| failure(&it)).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
