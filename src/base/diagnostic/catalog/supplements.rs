//! What a caller adds to a source, and what a source uses.

use super::*;
use crate::language::folder::UseFault;

/// Says which puzzle a supplement's fault is with.
pub fn in_this_maze(fault: Diagnostic, anchor: Option<Span>) -> Diagnostic {
    fault.also(anchor, "with this maze")
}

pub fn supplement_without_statements(first_line: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, first_line, "the file after `--with` has no statements")
        .label("this looks like a maze")
        .advise("name the maze first, and after `--with` a file of statements such as `legend` and `rules`")
}

pub fn maze_in_supplement(head: Span, keyword: &str) -> Diagnostic {
    Diagnostic::new(
        Code::MisplacedStatement,
        head,
        format!("a file of shared statements cannot hold a `{keyword}`"),
    )
    .label("this file is applied to other files' mazes")
    .advise("remove it, or name this file as the input")
}

pub fn unknown_set(text: &str, name: Span, sets: &[&str]) -> Diagnostic {
    let fault = unknown_name(text, name, Noun::RuleSet, sets);
    let help = format!("{}; a file's name goes in quotes", fault.help);
    if fault.fix.is_some() { fault } else { fault.advise(help) }
}

pub fn unusable_file(span: Span, name: &str, fault: &UseFault) -> Diagnostic {
    let file = quote(name);
    let (message, help) = match fault {
        _ if crate::language::sets::source(name).is_some()
            && matches!(fault, UseFault::NoFiles | UseFault::Unreadable(_)) =>
        {
            (format!("there is no file {file}"), "write the name of a rule set without quotes")
        }
        UseFault::NoFiles => (
            format!("{file} cannot be read, because there are no files here"),
            "copy its statements into this text, or use a rule set by its name",
        ),
        UseFault::Outside => (
            format!("{file} lies outside this file's folder"),
            "a file can use only those in or below its own folder; copy it there",
        ),
        UseFault::Unreadable(why) => (
            format!("cannot read {file}: {why}"),
            "the name is looked up in the folder of the file that has this line",
        ),
        UseFault::NoStatements => (
            format!("{file} has no statements"),
            "name a `.maze` file in UTF-8 that has statements such as `legend` and `rules`",
        ),
        UseFault::Cycle => (
            format!("this makes a cycle: {file} leads back to the file that uses it"),
            "remove one `use` of the cycle",
        ),
        UseFault::TooLarge => (
            format!(
                "with {file}, the files pass the limit of {} MiB",
                crate::base::limits::SOURCE_BYTES >> 20
            ),
            "use a smaller file",
        ),
        UseFault::TooMany => (
            format!("a file can use at most {} others", crate::base::limits::USED_FILES),
            "join some of them",
        ),
    };
    let code = if matches!(fault, UseFault::TooLarge | UseFault::TooMany) {
        Code::LimitExceeded
    } else {
        Code::UnusableFile
    };
    Diagnostic::new(code, span, message).label("used here").advise(help)
}

pub fn unusable_icon(span: Span, name: &str, fault: &UseFault) -> Diagnostic {
    let usual = unusable_file(span, name, fault);
    match fault {
        UseFault::NoFiles => {
            usual.advise("use a text such as an emoji; in Typst, pass the file with the option `files`")
        }
        UseFault::TooLarge => Diagnostic {
            message: format!("{} is larger than {} MiB", quote(name), crate::base::limits::ICON_BYTES >> 20),
            ..usual
        },
        _ => usual,
    }
}

/// In place of a fault that lies in a used file which must not be quoted.
pub fn fault_in_unseen_file(fault: &Diagnostic, statement: Span, file: &str, line: usize) -> Diagnostic {
    let unseen =
        Diagnostic::new(fault.code, statement, format!("line {line} of {} has a fault", quote(file)))
            .label("used here")
            .advise("the file may hold secrets, so its text is shown only if its name ends in `.maze`");
    Diagnostic { severity: fault.severity, ..unseen }
}

/// `lacking` is another file from which the icon wants a shape.
pub fn blank_icon(span: Span, name: &str, lacking: Option<&str>) -> Diagnostic {
    let (message, help) = match lacking {
        Some(link) => (
            format!("{} takes a shape from {}, which is not drawn", quote(name), quote(link)),
            "copy that shape into the file",
        ),
        None => (
            format!("{} draws nothing", quote(name)),
            "check that its shapes lie in its `viewBox`; a `<symbol>` is drawn only where a `<use>` names it",
        ),
    };
    Diagnostic::new(Code::BlankIcon, span, message).label("this icon").advise(help)
}
