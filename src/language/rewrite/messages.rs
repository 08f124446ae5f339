//! The titles and the help of rewrites, and the help where there is none.

use super::Proposal;
use super::passage::{Home, Passage};
use super::phrase::{Phrase, first_word};
use super::placing::{self, Rewrite};
use super::recipes::Recipe;
use crate::base::diagnostic::{Code, Diagnostic, Fix, printable, quote, series};
use crate::base::span::Span;
use crate::language::glossary::{self, Place};
use crate::language::syntax::messages::{NO_SUCH_STATEMENT, unknown_keyword};
use crate::language::syntax::{Kind, is_sound_rule};

/// A longer line is clipped, as a long log would be.
const SHOWN_CHARS: usize = 200;

fn shown(line: &str) -> String {
    let first = line.lines().next().unwrap_or_default();
    let clipped: String = first.chars().take(SHOWN_CHARS).map(printable).collect();
    format!("`{clipped}{}`", if first.chars().count() > SHOWN_CHARS { "…" } else { "" })
}

/// The title and the help of a fix that writes these lines.
pub fn writing(lines: &[String], place: &str, remarks: &[String]) -> (String, String) {
    let lines = series(lines.iter().map(|line| shown(line)), "and");
    let remarks: String = remarks.iter().map(|remark| format!(", {remark}")).collect();
    (format!("Change to {lines}{remarks}"), format!("write {lines}{place}{remarks}"))
}

pub fn proposal(passage: &Passage, rewrite: &Rewrite) -> Proposal {
    let block = passage.home.keyword().filter(|_| rewrite.lines.iter().all(|line| line.0 != passage.home));
    let has_cell = |line: &(Home, String)| line.1.starts_with("start (") || line.1.starts_with("goal (");
    let mut place = block.map_or(String::new(), |keyword| format!(" outside `{} {{ }}`", keyword.word()));
    if matches!(&rewrite.lines[..], [(home, line)] if *home == passage.home && line == first_word(passage.written()))
    {
        place += " alone";
    }
    if rewrite.lines.iter().any(has_cell) {
        place += ", where a cell is `(row, column)`";
    }
    let (title, help) = match &rewrite.lines[..] {
        [] => {
            let why = rewrite.remarks.first().map_or("since that is the default", String::as_str);
            (format!("Remove {}, {why}", quote(passage.written())), format!("remove it, {why}"))
        }
        _ => writing(&rewrite.shown(passage.home), &place, &rewrite.remarks),
    };
    Proposal::new(Fix::offered(title, placing::edits(passage, rewrite)), help)
}

pub fn offer(fault: &mut Diagnostic, passage: &Passage, fix: Fix, help: String) {
    let word = Span::new(passage.span.start, passage.span.start + first_word(passage.written()).len());
    let is_taken_for_rows = !super::is_spelling_fault(fault) || fault.code == Code::MissingBlock;
    if is_taken_for_rows && word.len() > 2 && matches!(passage.statement.kind, Kind::Faulty(_)) {
        *fault = unknown_keyword(passage.text, word);
    }
    *fault = fault.clone().advise(help).offer(fix);
}

/// Withdraws a fix that leads nowhere, and shows the nearest recipe or the word's own place instead.
pub fn advise_without_fix(fault: &mut Diagnostic, passage: &Passage) {
    let was_guess = fault.help.starts_with("did you mean") && fault.fix.is_some();
    let is_of_word = matches!(fault.code, Code::UnknownKeyword | Code::UnknownName | Code::Syntax);
    if is_of_word {
        fault.fix = None;
    }
    let is_unknown = is_of_word && fault.message.starts_with("unknown") || fault.code == Code::MissingBlock;
    let is_about_rules = match passage.home {
        Home::Rules => fault.code == Code::Syntax,
        Home::Legend => is_of_word,
        Home::Statements => is_unknown && !fault.message.starts_with("unknown claim"),
        Home::Style => false,
    };
    let written = &passage.text[passage.span.first_line(passage.text)];
    let recipe = Recipe::nearest(&Phrase::new(written)).filter(|_| is_about_rules);
    let own_place = if passage.home == Home::Rules { Place::Rule } else { Place::Statement };
    let word = glossary::meant_anywhere(passage.text[fault.primary.span].trim()).into_iter().next();
    if let Some(counter) = as_counter(written).filter(|_| passage.home == Home::Rules && is_about_rules) {
        let recipe = recipe.map_or(String::new(), |recipe| format!("\n{recipe}"));
        let help =
            format!("`{counter}` would keep that number, but other rules must say what it does{recipe}");
        *fault = fault.clone().advise(help);
        return;
    }
    let help = match (recipe, word.filter(|word| is_unknown && (word.place != own_place || was_guess))) {
        (Some(recipe), _) if passage.home == Home::Legend => format!("{}\n{recipe}", fault.help),
        (Some(recipe), _) => recipe.to_string(),
        (None, Some(word))
            if was_guess || passage.home != Home::Legend && fault.code != Code::UnknownName =>
        {
            format!("`{}` is a {}, as in `{}`", word.name(), word.place, word.whole_example())
        }
        (None, _) if was_guess && fault.code == Code::UnknownKeyword => NO_SUCH_STATEMENT.to_owned(),
        (None, _) if was_guess && fault.fix.is_none() => {
            format!("{} That alone would not mend this line.", fault.help)
        }
        (None, _) => return,
    };
    *fault = fault.clone().advise(help);
}

/// `counter fuel = 3` for `fuel = 3`.
fn as_counter(written: &str) -> Option<String> {
    let (name, value) = written.split_once(['=', ':'])?;
    let value: i64 = value.trim().parse().ok()?;
    Some(format!("counter {} = {value}", name.trim())).filter(|rule| is_sound_rule(rule))
}
