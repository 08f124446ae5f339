//! The words by which flags name the core's choices.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use strum::VariantNames;

use crate::base::diagnostic::{closest, quote, some_of};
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

fn described<T: Clone + Send + Sync + 'static>(
    choices: &[(T, &'static str, &'static str)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let choices = choices.to_vec();
    let names = choices.iter().map(|&(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(move |name| {
        choices.iter().find(|choice| choice.1 == name).map(|choice| choice.0.clone()).ok_or("no such choice")
    })
}

/// What `mazec run` prints.
#[derive(Clone)]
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
    /// Any other word, which only the file can explain.
    OwnMeasure(String),
}

pub fn print_form() -> impl TypedValueParser<Value = PrintForm> {
    let forms = [
        (PrintForm::Route, "route", "The cells of the shortest route, one (row, column) a line"),
        (PrintForm::Moves, "moves", "The shortest route as moves, such as DDRR"),
        (PrintForm::Lurd, "lurd", "The same as Sokoban programs write it, with only the pushes in capitals"),
        (PrintForm::Map, "map", "The walls as `*`"),
        (PrintForm::Distances, "distances", "Each cell's least cost from the start, or -1"),
        (PrintForm::Json, "json", "One object a puzzle, one a line"),
        (PrintForm::Walk, "walk", "The cells that the walk stands on, one (row, column) a line"),
        (PrintForm::Trace, "trace", "The cells that a search expands, one (row, column) a line"),
        (PrintForm::Stats, "stats", "The measures from `levels` to `difficulty`, one a line"),
    ];
    let measures =
        Measure::all().map(|it| (PrintForm::Measure(it), it.name(), it.meaning().trim_end_matches('.')));
    OrOwnMeasure(described(&forms.into_iter().chain(measures).collect::<Vec<_>>()))
}

#[derive(Clone)]
struct OrOwnMeasure<P>(P);

impl<P: TypedValueParser<Value = PrintForm>> TypedValueParser for OrOwnMeasure<P> {
    type Value = PrintForm;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PrintForm, clap::Error> {
        Ok(self
            .0
            .parse_ref(command, arg, value)
            .unwrap_or(PrintForm::OwnMeasure(value.to_string_lossy().into())))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

/// For a word after `--print` that is neither mazec's nor among the file's `own` measures.
pub fn unknown_form(word: &str, own: &[&str]) -> String {
    let forms: Vec<_> = print_form().possible_values().into_iter().flatten().collect();
    let known: Vec<_> = own.iter().copied().chain(forms.iter().map(PossibleValue::get_name)).collect();
    let advice = closest(word, &known)
        .map_or(format!("use {}; `mazec run --help` lists them", some_of(&known)), |it| {
            format!("did you mean `{it}`?")
        });
    format!("`--print` has no {}, and the file has no such `measure`; {advice}", quote(word))
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    described(&[
        (Notation::Grid, "grid", "A grid, whatever its symbols"),
        (Notation::Walk, "walk", "A move log, which may use N S W E"),
        (Notation::Wide, "wide", "A grid whose cells are two characters wide"),
        (
            Notation::Poj,
            "poj",
            "5×5 cases until the end of input, each from corner to corner, as in POJ 3984",
        ),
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
        (Target::Level, "level", "The whole puzzle and its answer as JSON, for a game"),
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
