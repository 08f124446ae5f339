//! Rules that are written as in a programming language.

use super::rules::kind_of_cell;
use crate::language::glossary::Place;
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::{Phrase, first_word};
use crate::language::rewrite::placing::Rewrite;
use crate::language::syntax::{RuleWord, Term, is_sound_rule, tokens_of_formula};

/// `on move: fuel -= 1`, or `on enter pump { fuel = 5 }`.
pub fn event(written: &str, passage: &Passage) -> Option<Rewrite> {
    Phrase::new(first_word(written)).has("on each every per at").then_some(())?;
    let (trigger, body) = match written.split_once(['{', ':']).or_else(|| written.split_once("->")) {
        Some((trigger, body)) => (trigger, body.trim_end_matches('}')),
        None => {
            let before_sign = written[..written.find(['=', '+', '-'])?].trim_end();
            let name = before_sign.rfind(' ')?;
            written.split_at(before_sign[..name].strip_suffix(" set").map_or(name, str::len))
        }
    };
    let mut trigger = Phrase::new(trigger);
    trigger.take("each every per move step enter entering cell tile");
    let condition = if trigger.spent().is_some() {
        String::new()
    } else {
        format!(" when to is {}", kind_of_cell(trigger)?)
    };
    let changes = body.split([';', '\n']).map(str::trim).filter(|change| !change.is_empty()).map(|change| {
        let change = if change.starts_with("set ") { change.to_owned() } else { format!("set {change}") };
        // What a cell adds to a counter is more likely taken once, which needs a piece.
        let is_gain = !condition.is_empty() && change.contains('+');
        assignment_or_test(&(change + &condition), passage).filter(|_| !is_gain)
    });
    Rewrite::joined(changes).filter(|rewrite| !rewrite.lines.is_empty())
}

/// A rule with another language's signs, or a sound one in the wrong place.
pub fn assignment_or_test(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut tokens = tokens_of_formula(written);
    // `if A then B` is `B when A`.
    if let Some(then) = tokens.iter().position(|token| token == "then").filter(|_| tokens[0] == "if") {
        tokens = [&tokens[then + 1..], &tokens[..then]].concat();
    }
    respell_operators(&mut tokens);
    respell_head(&mut tokens, passage);
    let joined =
        tokens.join(" ").replace("( ", "(").replace(" )", ")").replace(" ,", ",").replace(" . ", ".");
    let line = [written.to_owned(), joined]
        .into_iter()
        .find(|line| is_sound_rule(line) && (passage.home != Home::Rules || line != passage.written()))?;
    Some(Rewrite::of(Home::Rules, line))
}

fn respell_operators(tokens: &mut [String]) {
    let has_then = tokens.iter().any(|token| token == "then");
    for at in 0..tokens.len() {
        let term = |at: usize| tokens.get(at).and_then(|token| token.parse::<Term>().ok());
        let is_test = term(at.wrapping_sub(1)).is_some_and(Term::is_tested_with_is) && term(at + 1).is_none();
        let respelled = match tokens[at].as_str() {
            "=" | "==" | "===" if is_test => "is",
            "!=" | "!==" | "<>" if is_test => "is not",
            "==" | "===" | ":=" | ":" => "=",
            "!==" | "<>" => "!=",
            "&&" | "&" => "and",
            "||" => "or",
            "!" => "not",
            "if" if !has_then => "when",
            _ => continue,
        };
        tokens[at] = respelled.to_owned();
    }
}

fn respell_head(tokens: &mut Vec<String>, passage: &Passage) {
    let is_rule = |word: &str| word.parse::<RuleWord>().is_ok();
    if let [head, next, ..] = &mut tokens[..]
        && next.starts_with(char::is_alphanumeric)
        && let Some(word) = Place::Rule.meant_by(head)
    {
        *head = word.name().to_owned();
    }
    let condition = tokens.iter().position(|token| token == "when").unwrap_or(tokens.len());
    let words: Vec<_> = tokens[..condition].iter().map(String::as_str).collect();
    let head = match words[..] {
        ["forbid"] if condition < tokens.len() => return drop(tokens.remove(condition)),
        ["set", name, change @ ("++" | "--")] | [name, change @ ("++" | "--")] => {
            format!("set {name} = {name} {} 1", &change[..1])
        }
        ["set", name, change @ ("+=" | "-=" | "*=" | "/="), ref amount @ ..]
        | [name, change @ ("+=" | "-=" | "*=" | "/="), ref amount @ ..] => {
            let is_whole = amount.len() == 1 || change == "+=" || amount.len() == 3 && amount[1] == ".";
            let amount = if is_whole { amount.join(" ") } else { format!("({})", amount.join(" ")) };
            format!("set {name} = {name} {} {amount}", &change[..1])
        }
        [word @ ("cost" | "stride" | "facing"), "=", ref value @ ..] => format!("{word} {}", value.join(" ")),
        [name, "=", ref value @ ..] if !is_rule(name) => {
            let changes = condition < tokens.len() || value.contains(&name);
            // A name that no other rule has is a guess at some setting, and a counter of it would do nothing.
            if !changes && !passage.rules_have(|rules| rules.tokens().iter().any(|token| token.text == name))
            {
                return;
            }
            format!("{} {name} = {}", if changes { "set" } else { "counter" }, value.join(" "))
        }
        ["counter", name, value] => format!("counter {name} = {value}"),
        _ => return,
    };
    tokens.splice(..condition, [head]);
}
