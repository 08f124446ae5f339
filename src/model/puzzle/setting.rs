//! The one table of picture settings. `style` blocks, flags, fences, the playground and Typst all read it.

use std::str::FromStr;

use super::{Ink, Quantity, Style};

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its name in a `style` block.
    pub name: &'static str,
    pub kind: SettingKind,
    pub help: &'static str,
}

/// What a setting takes, and where a [`Style`] keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingKind {
    Theme,
    Look,
    Glyphs,
    Font,
    Language,
    Stars,
    Stage,
    Moments,
    Search,
    /// Layers to show, or to hide.
    Layers {
        are_shown: bool,
    },
    Quantity(Quantity),
    Color(Ink),
}

const fn setting(name: &'static str, kind: SettingKind, help: &'static str) -> Setting {
    Setting { name, kind, help }
}

const fn quantity(name: &'static str, quantity: Quantity, help: &'static str) -> Setting {
    setting(name, SettingKind::Quantity(quantity), help)
}

const fn color(name: &'static str, ink: Ink, help: &'static str) -> Setting {
    setting(name, SettingKind::Color(ink), help)
}

pub const SETTINGS: &[Setting] = &[
    setting("theme", SettingKind::Theme, "The set of colours"),
    setting("look", SettingKind::Look, "How the walls are drawn"),
    setting("show", SettingKind::Layers { are_shown: true }, "Layers to add, separated by commas"),
    setting("hide", SettingKind::Layers { are_shown: false }, "Layers to take away"),
    setting("search", SettingKind::Search, "Show what this search does, and the route that it finds"),
    quantity("expanded", Quantity::Expanded, "Stop the search after it has expanded this many cells"),
    quantity("wave", Quantity::Wave, "Stop the search after this many steps, and tint the cells reached"),
    quantity("at", Quantity::At, "Show the moment after this many moves of the walk, or else of the answer"),
    setting(
        "moments",
        SettingKind::Moments,
        "Draw a strip of this many stills, or with `auto` one for each event",
    ),
    setting("stage", SettingKind::Stage, "Show this step of rebuilding a maze from its walk"),
    color(
        "background",
        Ink::Background,
        "The colour around the maze: a CSS name or colour, or `transparent`",
    ),
    color("wall", Ink::Wall, "The colour of the walls"),
    color("floor", Ink::Floor, "The colour of the floor"),
    color("route", Ink::Route, "The colour of the route"),
    color("start", Ink::Start, "The colour of the start"),
    color("goal", Ink::Goal, "The colour of the goals"),
    color("walk", Ink::Walk, "The colour of the walk"),
    color("text", Ink::Text, "The colour of text"),
    quantity("cell", Quantity::Cell, "The side of a cell, in pixels or as in 8mm, 0.3in or 20pt"),
    quantity("margin", Quantity::Margin, "The space around the maze"),
    quantity("width", Quantity::Width, "The width of the picture; the cells are made as large as fits"),
    quantity("dpi", Quantity::Dpi, "The pixels an inch, recorded in the file for printing"),
    quantity("text-size", Quantity::TextSize, "The size of text"),
    quantity("line-width", Quantity::LineWidth, "The width of the route's line"),
    quantity("wall-width", Quantity::WallWidth, "The width of thin walls"),
    setting("stars", SettingKind::Stars, "The difficulty to print under the title: 0 to 5 stars, or `auto`"),
    setting("font", SettingKind::Font, "The family of an installed font for the text"),
    setting(
        "language",
        SettingKind::Language,
        "The language of the text and of mazec's own words, such as de or zh",
    ),
    setting(
        "glyphs",
        SettingKind::Glyphs,
        "How an SVG holds its text; outlines look the same without the font",
    ),
];

impl Setting {
    pub fn named(name: &str) -> Option<Self> {
        SETTINGS.iter().find(|setting| setting.name.eq_ignore_ascii_case(name)).copied()
    }

    pub fn names() -> Vec<&'static str> {
        SETTINGS.iter().map(|setting| setting.name).collect()
    }
}

impl SettingKind {
    /// The style that says this one thing, if `written` is a value that the setting takes.
    pub fn read(self, written: &str) -> Option<Style> {
        fn parsed<T: FromStr>(written: &str) -> Option<T> {
            written.parse().ok()
        }
        let mut style = Style::default();
        match self {
            Self::Theme => style.theme = Some(parsed(written)?),
            Self::Look => style.look = Some(parsed(written)?),
            Self::Glyphs => style.glyphs = Some(parsed(written)?),
            Self::Font => style.font = Some(Some(written.trim()).filter(|name| !name.is_empty())?.into()),
            Self::Language => {
                style.language = Some(is_language_code(written).then(|| written.replace('_', "-"))?.into());
            }
            Self::Stars => style.stars = Some(super::Stars::read(written)?),
            Self::Moments => style.moments = Some(super::Moments::read(written)?),
            Self::Stage => style.stage = Some(parsed(written)?),
            Self::Search => style.search = Some(parsed(written)?),
            Self::Layers { are_shown } => _ = style.layers.insert(parsed(written)?, are_shown),
            Self::Quantity(quantity) => _ = style.quantities.insert(quantity, quantity.read(written)?),
            Self::Color(ink) => _ = style.colors.insert(ink, parsed(written)?),
        }
        Some(style)
    }
}

/// Two or three letters, and then any subtags, as in `de` or `zh-Hant-TW`.
fn is_language_code(written: &str) -> bool {
    let mut parts = written.split(['-', '_']);
    let is_part = |part: &str, most| {
        (2..=most).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    parts.next().is_some_and(|first| is_part(first, 3)) && parts.all(|part| is_part(part, 8))
}
