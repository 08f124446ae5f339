//! The flags that go on top of a file's `style`. Each row of the table of settings is a flag.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use strum::VariantNames;

use super::failure::Failure;
use crate::api;
use crate::language::compile::messages::{LANGUAGE_CODES, fitting_amount};
use crate::model::puzzle::{
    Color, Glyphs, Ink, Layer, Moments, Quantity, SETTINGS, Setting, SettingKind, Stage, Strategy, Style,
    Theme, WallLook,
};
use crate::render::Fonts;
use crate::render::messages::NOT_A_FONT;

// The flags that `show` and `render` share.
#[derive(clap::Args)]
#[command(next_help_heading = "Style")]
pub struct StyleArgs {
    /// Draw these `figure` blocks, separated by commas
    #[arg(long = "figure", value_name = "NAMES", value_delimiter = ',')]
    pub figures: Vec<String>,

    #[command(flatten)]
    settings: SettingFlags<true>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Size and text")]
pub struct LookArgs {
    #[command(flatten)]
    settings: SettingFlags<false>,

    /// A TrueType or OpenType font file, or the family of an installed font
    #[arg(long, value_name = "FONT")]
    font: Option<PathBuf>,
}

/// The settings that a terminal can show, or the others.
struct SettingFlags<const IN_TERMINAL: bool>(Style);

impl StyleArgs {
    /// If none is named, that is the puzzle itself.
    pub fn chosen_figures(&self) -> Vec<Option<&str>> {
        let named = self.figures.iter().map(|name| Some(name.as_str()));
        named.chain(self.figures.is_empty().then_some(None)).collect()
    }

    pub fn style(&self) -> Style {
        self.settings.0.clone()
    }
}

impl LookArgs {
    /// A name with a folder or a font's extension is a file, even if it is missing.
    pub fn font_file(&self) -> Option<&PathBuf> {
        let is_font = |extension: &std::ffi::OsStr| {
            ["ttf", "otf", "ttc", "otc", "woff", "woff2"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        self.font.as_ref().filter(|path| {
            path.exists() || path.components().count() > 1 || path.extension().is_some_and(is_font)
        })
    }

    pub fn fonts(&self) -> Result<Fonts, Failure> {
        let Some(path) = self.font_file() else { return Ok(api::fonts()) };
        let data = std::fs::read(path).map_err(|error| Failure::file("read", path, error))?;
        api::fonts().with_file(data).ok_or_else(|| Failure::file("read", path, NOT_A_FONT))
    }

    pub fn on(&self, mut style: Style) -> Style {
        style.overlay(&self.settings.0);
        let family = self
            .font
            .as_ref()
            .filter(|_| self.font_file().is_none())
            .map(|name| name.to_string_lossy().into());
        Style { font: family.or(style.font), ..style }
    }
}

impl<const IN_TERMINAL: bool> SettingFlags<IN_TERMINAL> {
    fn settings() -> impl Iterator<Item = &'static Setting> {
        let is_in_terminal = |kind| match kind {
            SettingKind::Quantity(quantity) => !quantity.is_length() && quantity != Quantity::Dpi,
            kind => !matches!(kind, SettingKind::Glyphs | SettingKind::Look),
        };
        SETTINGS.iter().filter(move |setting| {
            is_in_terminal(setting.kind) == IN_TERMINAL && setting.kind != SettingKind::Font
        })
    }
}

impl<const IN_TERMINAL: bool> clap::Args for SettingFlags<IN_TERMINAL> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::settings().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const IN_TERMINAL: bool> clap::FromArgMatches for SettingFlags<IN_TERMINAL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Style::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let given = Self::settings().filter_map(|setting| matches.get_many(flag_name(setting)));
        for style in given.flatten() {
            self.0.overlay(style);
        }
        Ok(())
    }
}

/// `--start`, `--goal` and `--walk` change the puzzle, so their colours need other names.
fn flag_name(setting: &Setting) -> &'static str {
    match setting.kind {
        SettingKind::Color(Ink::Start) => "start-color",
        SettingKind::Color(Ink::Goal) => "goal-color",
        SettingKind::Color(Ink::Walk) => "walk-color",
        _ => setting.name,
    }
}

fn flag(setting: &Setting) -> Arg {
    let (kind, name) = (setting.kind, flag_name(setting));
    let flag = Arg::new(name).long(name).help(setting.help);
    let one_of = |names: &'static [&'static str]| {
        PossibleValuesParser::new(names).try_map(move |name| kind.read(&name).ok_or("no such choice"))
    };
    match kind {
        SettingKind::Theme => flag.value_name("THEME").value_parser(one_of(Theme::VARIANTS)),
        SettingKind::Look => flag.value_name("LOOK").value_parser(one_of(WallLook::VARIANTS)),
        SettingKind::Glyphs => flag.value_name("GLYPHS").value_parser(one_of(Glyphs::VARIANTS)),
        SettingKind::Font | SettingKind::Language => {
            flag.value_name("CODE").value_parser(move |written: &str| {
                kind.read(written).ok_or_else(|| format!("it must be {LANGUAGE_CODES}"))
            })
        }
        SettingKind::Stars => flag
            .value_name("N")
            .value_parser(move |written: &str| kind.read(written).ok_or("it must be from 0 to 5, or `auto`")),
        SettingKind::Moments => flag.value_name("N").value_parser(move |written: &str| {
            kind.read(written).ok_or(format!("it must be {}", Moments::CHOICES))
        }),
        SettingKind::Stage => flag.value_name("STAGE").value_parser(one_of(Stage::VARIANTS)),
        SettingKind::Search => flag.value_name("NAME").value_parser(one_of(Strategy::VARIANTS)),
        SettingKind::Layers { are_shown } => flag
            .value_name("LAYERS")
            .action(ArgAction::Append)
            .value_delimiter(',')
            .hide_possible_values(!are_shown)
            .value_parser(one_of(Layer::VARIANTS)),
        SettingKind::Quantity(quantity) => flag
            .value_name(if quantity.is_length() { "LENGTH" } else { "N" })
            .conflicts_with_all((quantity == Quantity::Cell).then_some("width"))
            .value_parser(move |written: &str| {
                kind.read(written).ok_or_else(|| format!("it must be {}", fitting_amount(quantity)))
            }),
        SettingKind::Color(ink) => flag.value_name("COLOUR").value_parser(move |written: &str| {
            written.parse::<Color>().map(|color| Style { colors: [(ink, color)].into(), ..Style::default() })
        }),
    }
}
