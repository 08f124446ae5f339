//! The words by which flags name the core's choices.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::driver::generate::Algorithm;
use crate::engine::measure::Measure;
use crate::language::convert::Target;
use crate::language::import::PictureHint;
use crate::language::syntax::Notation;
use crate::render::Animation;

/// For a choice whose words are the language's own.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = strum::ParseError> + VariantNames + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

fn described<T: Copy + Send + Sync + 'static>(
    choices: &[(T, &'static str, &'static str)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    let names = choices.iter().map(|&(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(move |name| {
        choices.iter().find(|choice| choice.1 == name).map(|choice| choice.0).ok_or("no such choice")
    })
}

/// What `mazec run` prints.
#[derive(Clone, Copy)]
pub enum PrintForm {
    Route,
    Moves,
    Lurd,
    Map,
    Distances,
    Json,
    Walk,
    Trace,
    Stats,
    Measure(&'static Measure),
}

pub fn print_form() -> impl TypedValueParser<Value = PrintForm> {
    let forms = [
        (PrintForm::Route, "route", "The cells of the shortest route, one (row, column) a line"),
        (PrintForm::Moves, "moves", "The shortest route as moves, such as DDRR"),
        (PrintForm::Lurd, "lurd", "The same as Sokoban programs write it, with only the pushes in capitals"),
        (PrintForm::Map, "map", "The walls as `*`"),
        (PrintForm::Distances, "distances", "Each cell's distance from the start, or -1"),
        (PrintForm::Json, "json", "One object a puzzle, one a line"),
        (PrintForm::Walk, "walk", "The cells that the walk stands on, one (row, column) a line"),
        (PrintForm::Trace, "trace", "The cells that a search expands, one (row, column) a line"),
        (PrintForm::Stats, "stats", "The measures from `levels` to `difficulty`, one a line"),
    ];
    let measures =
        Measure::all().map(|it| (PrintForm::Measure(it), it.name(), it.meaning().trim_end_matches('.')));
    described(&forms.into_iter().chain(measures).collect::<Vec<_>>())
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    described(&[
        (Notation::Grid, "grid", "A grid, whatever its symbols"),
        (Notation::Walk, "walk", "A move log, which may use N S W E"),
        (Notation::Wide, "wide", "A grid whose cells are two characters wide"),
        (Notation::Poj, "poj", "5×5 cases until the end of input, as in POJ 3984"),
    ])
}

pub fn picture_hint() -> impl TypedValueParser<Value = PictureHint> {
    described(&[
        (PictureHint::Blocks, "blocks", "Its walls are cells"),
        (PictureHint::Thin, "thin", "Its walls lie between rooms"),
        (PictureHint::Margin, "margin", "The light band round it is not part of the maze"),
        (PictureHint::Whole, "whole", "The light band round it is floor"),
        (PictureHint::LightWalls, "light-walls", "Its walls are the light parts"),
        (PictureHint::DarkWalls, "dark-walls", "Its walls are the dark parts"),
    ])
}

pub fn animation() -> impl TypedValueParser<Value = Animation> {
    described(&[
        (Animation::Search, "search", "The search spreads from the start, and then the route is drawn"),
        (Animation::Walk, "walk", "The maze appears as it is walked"),
        (
            Animation::Play,
            "play",
            "The walker makes the moves of the walk or the answer, and the pieces move",
        ),
    ])
}

pub fn target() -> impl TypedValueParser<Value = Target> {
    described(&[
        (Target::Maze, "maze", "An editable puzzle with statements"),
        (Target::Text, "text", "A judge's input"),
        (Target::C, "c", "A C array of 0 and 1"),
        (Target::Json, "json", "A JSON array of 0 and 1"),
        (Target::Micromouse, "micromouse", "Thin walls, drawn as o---o"),
        (Target::Movingai, "movingai", "A Moving AI benchmark map"),
    ])
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    described(&[
        (Algorithm::Backtracker, "backtracker", "Long winding corridors"),
        (Algorithm::Wilson, "wilson", "Every maze without loops is equally likely; many short dead ends"),
        (Algorithm::Prim, "prim", "Short corridors that radiate from one cell"),
        (Algorithm::Kruskal, "kruskal", "An even texture of short dead ends"),
        (Algorithm::Scatter, "scatter", "Random walls, as in a judge's test data"),
    ])
}
