//! What a cell, a move or a keyword is.

use gen_lsp_types as lsp;

use super::client::Client;
use super::document::Document;
use super::{rule_words, words};
use crate::base::diagnostic::count;
use crate::base::span::Span;
use crate::driver::AnalyzedPuzzle;
use crate::engine::budget::Budget;
use crate::engine::measure::{Measure, Surveyor};
use crate::engine::solve::Outcome;
use crate::engine::space::Replayer;
use crate::language::import::grid::RowField;
use crate::language::import::moves_made;
use crate::language::legend::Meaning;
use crate::language::syntax::{Expectation, Kind, MeasureLine, is_blank};
use crate::model::board::{Cell, Wall};

pub fn hover(
    document: &Document,
    params: &lsp::HoverParams,
    client: Client,
    budget: &Budget,
) -> Option<lsp::Hover> {
    let (text, positions) = (document.text(), document.positions());
    let offset = positions.offset(params.text_document_position_params.position);
    // Nothing that needs a search is told while the puzzles' own are running.
    let budget = document.is_analyzed().then_some(budget);
    let in_puzzle = |entry| cell(text, entry, offset, budget).or_else(|| step(text, entry, offset));
    let (span, value) = measure(document, offset)
        .or_else(|| own_measure(document, offset))
        .or_else(|| word(document, offset))
        .or_else(|| rule_words::hover(document, offset))
        .or_else(|| in_puzzle(document.entry_at(offset)?))?;
    let contents = lsp::Contents::MarkupContent(if client.markdown_hover {
        lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
    } else {
        let value = value.replace("```maze\n", "").replace("\n```", "").replace("**", "");
        lsp::MarkupContent { kind: lsp::MarkupKind::PlainText, value }
    });
    Some(lsp::Hover { contents, range: Some(positions.range(span)) })
}

fn word(document: &Document, offset: usize) -> Option<(Span, String)> {
    let statement = document.statements_at(offset).last()?;
    if let Kind::Use(name) = &statement.kind
        && name.span.contains(offset)
    {
        return Some((
            name.span,
            format!(
                "```maze\n{}\n```",
                crate::language::sets::source(&document.text()[name.span])?.trim_end()
            ),
        ));
    }
    words::at(document.text(), statement, offset).map(|(span, word)| (span, words::described(word)))
}

/// The meaning of a claim's measure, and its value, which the check of the claim has mostly worked out.
fn measure(document: &Document, offset: usize) -> Option<(Span, String)> {
    let Kind::Expect(Expectation::Claim(word, range)) = document.statements_at(offset).last()?.kind else {
        return None;
    };
    let measure = Measure::named(&document.text()[word]).filter(|_| word.contains(offset))?;
    let entry = (range.is_some() && document.is_analyzed()).then(|| document.entry_at(offset)).flatten();
    let outcome = entry.and_then(|entry| entry.outcome.as_ref());
    let value = outcome
        .and_then(|outcome| measure.of(outcome).ok())
        .map_or(String::new(), |value| format!(" Here it is **{value}**."));
    Some((word, format!("{}{value}", measure.meaning())))
}

/// The value of a measure of the author's own, at its statement or at a claim.
fn own_measure(document: &Document, offset: usize) -> Option<(Span, String)> {
    let (Kind::Measure(MeasureLine { name, .. }) | Kind::Expect(Expectation::Claim(name, _))) =
        &document.statements_at(offset).last()?.kind
    else {
        return None;
    };
    let entry = (name.contains(offset) && document.is_analyzed()).then(|| document.entry_at(offset))??;
    let value = Surveyor::measure(entry.outcome.as_ref()?, &document.text()[*name]).ok()??;
    Some((*name, format!("A measure of your own. Here it is **{value}**.")))
}

fn cell(
    text: &str,
    entry: &AnalyzedPuzzle,
    offset: usize,
    budget: Option<&Budget>,
) -> Option<(Span, String)> {
    let (spot, RowField { span, .. }) = entry.map.field_at(text, offset)?;
    let geometry = entry.map.geometry?;
    let Some(cell) = geometry.cell_on(spot) else {
        let kind = if text[span].chars().all(is_blank) { "opening" } else { "wall" };
        let Wall::Side(room, _) = geometry.wall_on(spot)? else { return None };
        return Some((span, format!("{kind} of room **{}**", geometry.position(room))));
    };
    let facts = match &entry.outcome {
        Some(outcome) => facts(outcome, cell, budget),
        None => as_written(text, entry, span).to_owned(),
    };
    Some((span, format!("**{}** {facts}", geometry.position(cell))))
}

fn facts(outcome: &Outcome, cell: Cell, budget: Option<&Budget>) -> String {
    let problem = outcome.problem();
    if !problem.board.is_floor(cell) {
        return if problem.board.is_outside(cell) { "outside the maze" } else { "wall" }.to_owned();
    }
    let roles = [
        problem.is_own_start(cell).then(|| "start".to_owned()),
        problem.goals.binary_search(&cell).is_ok().then(|| "goal".to_owned()),
    ];
    let rule =
        problem.rules.feature(cell).map(|feature| problem.rules.describe(feature, problem.board.geometry));
    let stairs =
        problem.board.stairs.as_ref().filter(|stairs| stairs.contains(cell)).map(|_| "stairs".to_owned());
    let roles: Vec<_> = roles.into_iter().chain([rule, stairs]).flatten().collect();
    let mut lines = vec![if roles.is_empty() { "floor".to_owned() } else { roles.join(" and ") }];
    if let Some(kind) = problem.rules.terrain.as_ref().map(|terrain| terrain.at(cell)) {
        lines.extend(
            kind.name
                .as_ref()
                .filter(|_| problem.rules.feature(cell).is_none())
                .map(|name| format!("`{name}`")),
        );
        lines.extend(kind.piece.as_ref().map(|piece| format!("with `{piece}` at the start")));
        lines.extend(problem.rules.has_costs().then(|| format!("cost {}", kind.cost)));
        lines.extend(kind.has_value.then(|| format!("value {}", kind.value)));
    }
    let Some(budget) = budget.filter(|_| outcome.search().is_ok()) else { return lines.join(" · ") };
    // Among pieces, that would take a search of every arrangement.
    let distances =
        (!problem.rules.binding.pieces.can_change()).then(|| outcome.distances_within(budget).ok());
    lines.extend(distances.flatten().map(|distances| match distances.at(cell) {
        Some(cost) if problem.rules.has_costs() => {
            format!("least cost {} from the start", problem.rules.spell_cost(cost))
        }
        Some(steps) => format!("{} from the start", count(steps, "step")),
        None => "cannot be reached from the start".to_owned(),
    }));
    let is_crossed = outcome
        .route()
        .filter(|_| outcome.problem().has_walker())
        .map(|route| route.cells().any(|passed| passed == cell));
    lines.extend(
        is_crossed.map(|is_crossed| if is_crossed { "on the route" } else { "off the route" }.to_owned()),
    );
    lines.join(" · ")
}

/// What the legend says of a cell, when the puzzle as a whole could not be worked out.
fn as_written(text: &str, entry: &AnalyzedPuzzle, span: Span) -> &'static str {
    let Some(symbol) = text[span].trim().chars().next() else { return "floor" };
    entry.map.legend.meaning(symbol).unwrap_or(&Meaning::Faulty).name()
}

fn step(text: &str, entry: &AnalyzedPuzzle, offset: usize) -> Option<(Span, String)> {
    let outcome = entry.outcome.as_ref()?;
    let (problem, walk) = (outcome.problem(), outcome.puzzle.walk.as_ref()?);
    let (written, span) = moves_made(text, entry.map.log.as_ref()?, offset)?;

    let (moves, replay) = (walk.among_first(written).0, outcome.replay()?);
    if !problem.has_walker() {
        let leg = replay
            .route
            .legs()
            .nth(moves.checked_sub(1)?)
            .filter(|_| !walk.picks.is_empty() && !walk.skips_bumps)?;
        let [from, to] = [leg.from, leg.to].map(|cell| problem.board.geometry.position(cell));
        return Some((
            span,
            format!("move {moves} of {} takes the piece at {from} to **{to}**", walk.steps.len()),
        ));
    }
    if let Some((_, index)) = replay.obstacle.filter(|&(_, index)| index < moves) {
        let position = problem.board.geometry.position(replay.route.end());
        return Some((span, format!("move {} is blocked, with the walker at **{position}**", index + 1)));
    }
    // Whatever branch this is in, the walker is where the latest move or fork has left it.
    let mut replayer = Replayer::new(problem, replay.route.start(), walk);
    replayer.go_to_written(written);
    let facing = walk.readings().take(written).last().and_then(|reading| reading.1);
    let facing = problem
        .rules
        .repertoire
        .forward()
        .map_or(facing, |_| replayer.load().heading)
        .map_or(String::new(), |heading| format!(", facing {}", heading.word()));
    let position = problem.board.geometry.position(replayer.cell());
    Some((
        span,
        format!("after move {moves} of {}, the walker stands at **{position}**{facing}", walk.steps.len()),
    ))
}
