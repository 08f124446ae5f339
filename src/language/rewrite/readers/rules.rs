//! Guesses at rule sets, and at rules that are put in plain words.

use super::legend::{take_direction, take_piece};
use crate::language::glossary::{Place, singular};
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::Phrase;
use crate::language::rewrite::placing::Rewrite;
use crate::language::syntax::LooseKind;
use crate::model::puzzle::quoted;

const WALKER: &str = "player walker you rule move movement moving like piece only type style mode game";
const ENDING: &str =
    "before first finishing finish win when if once goal exit require required need until then";

const CELL_BY_CELL: &str = "where each cell of a slide is a step";
const SLIDE_TO_A_WALL: [&str; 3] = [
    "stride 1..max(rows, cols)",
    "forbid not clear",
    "forbid cell(to.row + (to.row - from.row) / distance, to.col + (to.col - from.col) / distance) is floor",
];

fn rule(line: impl Into<String>) -> Rewrite {
    Rewrite::of(Home::Rules, line)
}

pub fn rule_set(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let set = phrase.take_word(Place::RuleSet).map(|set| set.name());
    let slides = phrase.take_named(Place::Rule, "slide");
    phrase.take_named(Place::Statement, "use");
    phrase.take_named(Place::Statement, "rules");
    phrase.take(WALKER);
    phrase.take_switch().unwrap_or(true).then_some(())?;
    let goes_on =
        slides && phrase.take("until-wall until-blocked until-stopped until-you-hit until hit wall edge or");
    phrase.take("floor tile cell");
    phrase.spent()?;
    let has_ice = passage.legend_has(|legend| legend.has_named(Place::Ground, "ice"));
    match set {
        Some("ice") | None if has_ice && slides && !goes_on => {
            Some(rule("slide when to is ice").remark(CELL_BY_CELL))
        }
        Some("ice") if has_ice || passage.grid_has('_') => {
            Some(Rewrite::statement("use ice").remark(CELL_BY_CELL))
        }
        Some("ice") | None if !has_ice && (slides || set.is_some()) => {
            Rewrite::joined(SLIDE_TO_A_WALL.map(|line| Some(rule(line))))
                .map(|it| it.remark("so that each step slides to a wall"))
        }
        set => set.filter(|_| !slides).map(|set| Rewrite::statement(format!("use {set}"))),
    }
}

/// `use sokoban` makes `.` a target and `*` a box, so a grid that has targets of its own must get its floor and its walls back.
pub fn keeping_floor(mut rewrite: Rewrite, passage: &Passage) -> Rewrite {
    let writes = |words: &str| rewrite.lines.iter().any(|line| line.1.ends_with(words));
    let (adds_set, adds_target) = (writes("use sokoban"), writes("floor target"));
    let defines = |symbol: char| {
        passage.legend_has(|it| {
            it.tokens()
                .windows(2)
                .any(|pair| pair[0].text.chars().eq([symbol]) && "=:".contains(pair[1].text))
        })
    };
    if !(adds_set || adds_target && passage.rules_have(|rules| rules.has("use-sokoban")))
        || !passage.grid_has('.')
        || defines('.')
    {
        return rewrite;
    }
    if !adds_target && !passage.legend_has(|legend| legend.has_named(Place::Ground, "target")) {
        let Some(goal) = ['G', 'T'].into_iter().find(|&goal| passage.grid_has(goal)) else {
            return rewrite.remark("which makes `.` a target");
        };
        rewrite = rewrite.and(Home::Legend, format!("{goal} = floor target"));
    }
    if passage.grid_has('*') && !defines('*') {
        rewrite = rewrite.and(Home::Legend, "* = wall");
    }
    rewrite.and(Home::Legend, ". = floor")
}

/// Takes the words that forbid, and returns whether they do.
fn take_ban(phrase: &mut Phrase) -> bool {
    let is_banned =
        phrase.take_named(Place::Rule, "forbid") | phrase.take("cannot can't illegal deadly kills");
    phrase.take_switch().unwrap_or(true) == is_banned
}

pub fn banned_moves(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let is_banned = take_ban(&mut phrase);
    let is_back = phrase.take("u-turn u back backward backtracking reverse reversing around");
    let is_turn = phrase.take("turn turning") || is_back;
    let mut ways: Vec<_> = std::iter::from_fn(|| take_direction(&mut phrase)).collect();
    ways.extend(is_back.then_some("back"));
    phrase.take(WALKER);
    phrase.take("go going or");
    phrase.spent().filter(|()| is_banned && !ways.is_empty())?;
    Some(rule(format!("forbid {} is {}", if is_turn { "turn" } else { "move" }, ways.join("|"))))
}

/// Things to collect, and boxes to push.
pub fn pieces(written: &str, passage: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let takes = phrase.take_named(Place::Rule, "take") | phrase.take("collected visit get");
    let pushes = phrase.take_named(Place::Rule, "push") | phrase.take("pushed");
    let (is_all, ends) = (phrase.take("all every each"), phrase.take(ENDING));
    let is_placed = phrase.take_named(Place::Ground, "target");
    phrase.take(WALKER);
    phrase.take("onto");
    phrase.take_switch().unwrap_or(true).then_some(())?;
    let piece = take_piece(&mut phrase, passage)
        .or_else(|| phrase.take_kind(LooseKind::Word).map(|name| singular(name).to_owned()))?;
    phrase.spent()?;
    if pushes || is_placed {
        let is_said_elsewhere = |word| passage.rules_have(|rules| rules.has(word));
        let has_targets = passage.legend_has(|legend| legend.has_named(Place::Ground, "target"));
        let mut rewrite = if pushes || !is_said_elsewhere("push sokoban") {
            rule(format!("push {piece}"))
        } else {
            Rewrite::default()
        };
        if is_placed || has_targets && !is_said_elsewhere("target") {
            rewrite = rewrite.and(Home::Rules, format!("finish when all {piece} on target"));
            rewrite
                .lines
                .extend((!passage.grid_has('G')).then(|| (Home::Statements, "goal anywhere".to_owned())));
        }
        return Some(rewrite);
    }
    (takes || is_all && ends).then(|| match piece.as_str() {
        "key" => Rewrite::statement("goal keys"),
        _ if !passage.legend_has(|_| true) && passage.grid_has('o') => Rewrite::statement("use coins"),
        _ => rule(format!("take {piece}")).and(Home::Rules, format!("finish when count({piece}) = 0")),
    })
}

/// What is left of a phrase, as a kind of cell after `is`.
pub fn kind_of_cell(phrase: Phrase) -> Option<String> {
    match phrase.rest()[..] {
        [only] if only.text.chars().count() == 1 && only.kind != LooseKind::Number => Some(quoted(only.text)),
        _ => phrase
            .into_name()
            .filter(|name| name.starts_with(char::is_alphabetic))
            .map(|name| singular(&name).to_owned()),
    }
}

/// Cells that are forbidden, cost more, slide or spread.
pub fn about_cells(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let mut with_cost = phrase.clone();
    let cost =
        with_cost.take_named(Place::Rule, "cost").then(|| with_cost.take_kind(LooseKind::Number)).flatten();
    if cost.is_some() {
        phrase = with_cost;
    }
    let (slides, spreads) = (phrase.take_named(Place::Rule, "slide"), phrase.take("spread"));
    let is_banned = take_ban(&mut phrase);
    phrase.take("enter entering step stepping cell tile floor when if");
    phrase.take(WALKER);
    let test = match phrase.take_one("diagonal jump portal teleport up down left right") {
        Some(kind) => phrase.spent().map(|()| {
            format!("move is {}", if matches!(kind, "portal" | "teleport") { "jump" } else { kind })
        })?,
        None if spreads => {
            return kind_of_cell(phrase).filter(|_| !is_banned).map(|kind| rule(format!("spread {kind}")));
        }
        None => format!("to is {}", kind_of_cell(phrase)?),
    };
    Some(rule(match (cost, slides, is_banned) {
        (Some(cost), false, false) => format!("cost {cost} when {test}"),
        (None, true, false) => format!("slide when {test}"),
        (None, false, true) => format!("forbid {test}"),
        _ => return None,
    }))
}
