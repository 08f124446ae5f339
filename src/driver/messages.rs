//! Faults of a whole file, or of a file that it uses.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;
use crate::language::host::FileFault;
use crate::language::import::messages::{IF_LIGHT_WALLS, TO_EDIT};
use crate::language::sources::invalid_flag;
use crate::language::syntax::messages::{Noun, unknown_name};

/// Nothing can be typed into a picture.
pub fn advise_for_picture(fault: &mut Diagnostic) {
    let (help, flags) = match fault.code {
        _ if !fault.primary.is_in_source() => return,
        Code::GuessedEndpoint | Code::EndpointInWall => {
            ("paint the start green and the goal red", ", or pass `--start R,C` and `--goal R,C`")
        }
        Code::NoRoute => {
            ("open a wall in the picture", ", or pass `--allow-unsolvable` if no route is meant to exist")
        }
        _ => return,
    };
    *fault = fault.clone().advise(help).and_for_command(&format!("{flags}{IF_LIGHT_WALLS}{TO_EDIT}"));
}

pub fn invalid_origin_flag(origin: usize) -> Diagnostic {
    invalid_flag(format!("the origin must be 0 or 1, not {origin}"))
        .advise("use 1 to count rows and columns from 1")
}

pub fn unknown_set(text: &str, name: Span, sets: &[&str]) -> Diagnostic {
    let fault = unknown_name(text, name, Noun::RuleSet, sets);
    let help = format!("{}; a file's name goes in quotes", fault.help);
    if fault.fix.is_some() { fault } else { fault.advise(help) }
}

const WHERE_SOUGHT: &str = "the name is looked up in the folder of the file that has this line";

pub fn unusable_file(span: Span, name: &str, fault: &FileFault) -> Diagnostic {
    let file = quote(name);
    let (message, help) = match fault {
        _ if crate::language::sets::source(name).is_some()
            && matches!(fault, FileFault::NoFiles | FileFault::Missing | FileFault::Unreadable(_)) =>
        {
            (format!("there is no file {file}"), "write the name of a rule set without quotes")
        }
        FileFault::NoFiles => (
            format!("{file} cannot be read, because there are no files here"),
            "copy its statements into this text, or use a rule set by its name",
        ),
        FileFault::Outside => (
            format!("{file} lies outside this file's folder"),
            "a file can use only those in or below its own folder; copy it there",
        ),
        FileFault::Missing => (format!("cannot read {file}: there is no such file"), WHERE_SOUGHT),
        FileFault::Unreadable(why) => (format!("cannot read {file}: {why}"), WHERE_SOUGHT),
        FileFault::NoStatements => (
            format!("{file} has no statements"),
            "name a `.maze` file in UTF-8 that has statements such as `legend` and `rules`",
        ),
        FileFault::Cycle => (
            format!("this makes a cycle: {file} leads back to the file that uses it"),
            "remove one `use` of the cycle",
        ),
        FileFault::TooLarge => (
            format!(
                "with {file}, the files pass the limit of {} MiB",
                crate::base::limits::SOURCE_BYTES >> 20
            ),
            "use a smaller file",
        ),
        FileFault::TooMany => (
            format!("a file can use at most {} others", crate::base::limits::USED_FILES),
            "join some of them",
        ),
    };
    let code = if matches!(fault, FileFault::TooLarge | FileFault::TooMany) {
        Code::LimitExceeded
    } else {
        Code::UnusableFile
    };
    Diagnostic::new(code, span, message).label("used here").advise(help)
}

pub fn unusable_icon(span: Span, name: &str, fault: &FileFault) -> Diagnostic {
    let usual = unusable_file(span, name, fault);
    match fault {
        FileFault::NoFiles => usual.advise(
            "for an icon, use a text such as an emoji; in Typst, pass the file with the option `files`",
        ),
        FileFault::TooLarge => Diagnostic {
            message: format!("{} is larger than {} MiB", quote(name), crate::base::limits::ICON_BYTES >> 20),
            ..usual
        },
        _ => usual,
    }
}

pub fn not_text(span: Span) -> Diagnostic {
    Diagnostic::new(Code::NotText, span, "the file is not UTF-8 text")
        .label("these bytes are not UTF-8")
        .advise("save the file as UTF-8; most editors offer that under \"Save As\"")
}

pub fn other_format(extension: &str) -> Diagnostic {
    Diagnostic::new(
        Code::NotText,
        Span::default(),
        format!("this is a {} file, which mazec does not read", extension.to_uppercase()),
    )
    .advise("give the maze as text, or as a picture such as a PNG; a screenshot will do")
}

pub fn rules_without_caption(puzzle: usize) -> String {
    format!("puzzle {puzzle} has rules of its own and gets no page of rules; explain them in a `caption`")
}

pub fn rules_without_example(puzzle: usize) -> String {
    format!(
        "the page of rules before puzzle {puzzle} has no example; add a small puzzle named `example` with the same `caption`"
    )
}
