//! Reads the words of a `layout`, which says how a contest problem's input is arranged.

use super::messages;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::span::{Span, line_end};
use crate::model::puzzle::{CaseLayout, CasePart, Holds};

/// `whole` is what to point at for a part that is missing.
pub fn case_layout(text: &str, words: &[Span], whole: Span) -> Result<CaseLayout, Box<Diagnostic>> {
    if let Some(&extra) = words.get(limits::LAYOUT_PARTS) {
        return Err(messages::too_many_layout_parts(extra).into());
    }
    let mut parts: Vec<CasePart> = Vec::new();
    for &span in words {
        let holds = Holds::named(&text[span]);
        let says_the_same = |other: &&CasePart| {
            other.holds == holds
                || other.holds.is_walls() && holds.is_walls()
                || other.holds.gives_rows() && holds.gives_rows()
                || other.holds.gives_cols() && holds.gives_cols()
        };
        if let Some(first) = parts.iter().find(says_the_same) {
            return Err(messages::repeated_layout_part(text, span, first.span).into());
        }
        if holds == Holds::Cases && !parts.is_empty() {
            return Err(messages::late_layout_part(text, span, "first").into());
        }
        if (holds.gives_rows() || holds.gives_cols()) && parts.iter().any(|part| part.holds == Holds::Grid) {
            return Err(messages::late_layout_part(text, span, "before `grid`").into());
        }
        if let Holds::Walls(count) = &holds
            && !parts.iter().any(|part| part.holds == Holds::Number(count.clone()))
        {
            return Err(messages::uncounted_walls(span, count).into());
        }
        let begins_line = parts.last().is_none_or(|last| line_end(text, last.span.end) < span.start);
        parts.push(CasePart { holds, span, begins_line });
    }
    let is_counted = parts.first().is_some_and(|first| first.holds == Holds::Cases);
    let layout = CaseLayout { parts: parts.split_off(usize::from(is_counted)), is_counted };
    check_whole(text, &layout, whole)?;
    Ok(layout)
}

/// Checks that the parts make a maze in exactly one way.
fn check_whole(text: &str, layout: &CaseLayout, whole: Span) -> Result<(), Box<Diagnostic>> {
    let find = |is_wanted: fn(&Holds) -> bool| layout.parts.iter().find(|part| is_wanted(&part.holds));
    let (grid, has_cols) = (find(|holds| *holds == Holds::Grid), find(Holds::gives_cols).is_some());
    if let (Some(grid), Some(walls)) = (grid, find(Holds::is_walls)) {
        return Err(messages::walls_beside_grid(walls.span, grid.span).into());
    }
    // A layout may lack either word, so a misspelt one would pass for a number.
    for (word, is_there) in [("rows", layout.is_sized()), ("grid", grid.is_some())] {
        let misspelt = layout
            .names()
            .filter(|_| !is_there)
            .find_map(|name| messages::misspelt_layout_part(text, name, word));
        misspelt.map_or(Ok(()), Err)?;
    }
    let is_lone_walk =
        find(Holds::may_be_walk).is_some() && find(|holds| !matches!(holds, Holds::Number(_))).is_none();
    let missing = match (layout.is_sized(), has_cols) {
        (false, true) => "rows",
        (true, false) if grid.is_none() => "cols",
        (false, false) if grid.is_none() && !is_lone_walk => "grid",
        _ => return Ok(()),
    };
    Err(messages::missing_layout_part(whole, missing).into())
}
