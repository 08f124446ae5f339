use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{Amount, Color, Icon, Strategy};
use crate::model::image::Image;

/// Where a length is given on paper, and no `dpi`.
const PRINT_DPI: u32 = 300;

/// The picture settings that one `style` block, or the flags, give.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub theme: Option<Theme>,
    pub look: Option<WallLook>,
    pub glyphs: Option<Glyphs>,
    /// The family of the text.
    pub font: Option<Arc<str>>,
    /// A code such as `zh-TW`.
    pub language: Option<Arc<str>>,
    pub stars: Option<Stars>,
    pub stage: Option<Stage>,
    pub moments: Option<Moments>,
    /// From `icon` and `word` statements, by name in small letters.
    pub icons: BTreeMap<String, Icon>,
    pub words: BTreeMap<String, String>,
    pub backdrop: Option<Image>,
    pub search: Option<Strategy>,
    pub quantities: BTreeMap<Quantity, Amount>,
    pub colors: BTreeMap<Ink, Color>,
    /// The layers that were shown or hidden.
    pub layers: BTreeMap<Layer, bool>,
    /// Whether a playable page shows only what the walk has revealed.
    /// No cell's look may then depend on another cell, which the reader may not have seen.
    pub has_fog: bool,
}

impl Style {
    /// Puts `later` on top: where both say something, it wins.
    pub fn overlay(&mut self, later: &Self) {
        // Both decide the size, so an earlier one must not outlive a later other.
        if later.quantities.contains_key(&Quantity::Cell) || later.quantities.contains_key(&Quantity::Width) {
            self.quantities.retain(|quantity, _| !matches!(quantity, Quantity::Cell | Quantity::Width));
        }
        self.theme = later.theme.or(self.theme);
        self.look = later.look.or(self.look);
        self.glyphs = later.glyphs.or(self.glyphs);
        self.font = later.font.clone().or(self.font.take());
        self.language = later.language.clone().or(self.language.take());
        self.stage = later.stage.or(self.stage);
        self.moments = later.moments.or(self.moments);
        self.stars = later.stars.or(self.stars);
        self.icons.extend(later.icons.clone());
        self.words.extend(later.words.clone());
        self.backdrop = later.backdrop.clone().or(self.backdrop.take());
        self.search = later.search.or(self.search);
        self.has_fog |= later.has_fog;
        self.quantities.extend(&later.quantities);
        self.colors.extend(&later.colors);
        self.layers.extend(&later.layers);
    }

    /// What would make another puzzle look like this one's.
    pub fn manner(&self) -> Self {
        let Self { theme, look, font, language, icons, words, colors, .. } = self.clone();
        Self { theme, look, font, language, icons, words, colors, ..Self::default() }
    }

    /// Where a layer is in both lists, it is hidden.
    pub fn set_layers(&mut self, show: &[Layer], hide: &[Layer]) {
        self.layers
            .extend(show.iter().map(|&layer| (layer, true)).chain(hide.iter().map(|&layer| (layer, false))));
    }

    pub fn set_quantities(&mut self, given: impl IntoIterator<Item = (Quantity, Option<Amount>)>) {
        self.quantities.extend(given.into_iter().filter_map(|(quantity, amount)| Some((quantity, amount?))));
    }

    /// A length comes in pixels.
    pub fn quantity(&self, quantity: Quantity) -> Option<u32> {
        Some(self.quantities.get(&quantity)?.at_dpi(self.dpi().unwrap_or(PRINT_DPI)))
    }

    pub fn dpi(&self) -> Option<u32> {
        let given = self.quantities.get(&Quantity::Dpi).map(|dpi| dpi.at_dpi(1));
        given.or(self.is_on_paper().then_some(PRINT_DPI))
    }

    pub fn is_on_paper(&self) -> bool {
        self.quantities.values().any(|amount| matches!(amount, Amount::Inches(_)))
    }

    pub fn shows(&self, layer: Layer) -> bool {
        let by_default = matches!(
            layer,
            Layer::Route
                | Layer::Marks
                | Layer::Walk
                | Layer::Title
                | Layer::Labels
                | Layer::Shades
                | Layer::Terrain
        );
        self.layers
            .get(&layer)
            .copied()
            .unwrap_or_else(|| by_default || layer == Layer::Caption && self.shows(Layer::Title))
    }
}

/// How many of five stars a puzzle is printed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stars {
    Given(u8),
    ByDifficulty,
}

impl Stars {
    pub const MOST: u8 = 5;

    pub fn read(written: &str) -> Option<Self> {
        if written.eq_ignore_ascii_case("auto") {
            Some(Self::ByDifficulty)
        } else {
            written.parse().ok().filter(|&stars| stars <= Self::MOST).map(Self::Given)
        }
    }

    pub fn for_difficulty(score: u64) -> u8 {
        1 + [10, 30, 100, 300].iter().filter(|&&least| score >= least).count() as u8
    }
}

/// How many stills a strip has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moments {
    /// With 0, there is no strip.
    Given(u8),
    ByEvents,
}

impl Moments {
    pub const CHOICES: &str = "from 2 to 48, `auto`, or 0 for one picture";

    pub fn read(written: &str) -> Option<Self> {
        if written.eq_ignore_ascii_case("auto") {
            Some(Self::ByEvents)
        } else {
            written.parse().ok().filter(|count| matches!(count, 0 | 2..=48)).map(Self::Given)
        }
    }
}

/// How far the rebuilding of a maze from its walk has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Stage {
    Walked,
    Walled,
    Flooded,
    Filled,
}

/// A set of colours for a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Theme {
    /// Dark walls on a light floor.
    #[default]
    Light,
    /// For a dark page.
    Dark,
    /// Black and white.
    Print,
    /// In an SVG, light or dark as the reader's page is. Elsewhere it is light.
    Auto,
}

/// How walls are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum WallLook {
    /// Straight lines and square blocks.
    #[default]
    Plain,
    /// With round ends and corners.
    Round,
    /// The corridors as outlined pipes, with ground between them.
    Tube,
    /// Lines that waver like a pen's.
    Sketch,
    /// Rough rock.
    Cave,
    /// Leafy hedges.
    Hedge,
}

/// How an SVG holds its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Glyphs {
    /// As text, in a font of the viewer's.
    #[default]
    Text,
    /// As shapes that look the same everywhere, with unseen text for searching.
    Outlines,
}

/// A part of a picture that can be shown or hidden.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, VariantNames, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Layer {
    /// The shortest route. On by default.
    Route,
    /// The start and the goals. On by default.
    Marks,
    /// The file's walk. On by default.
    Walk,
    /// The heading. On by default.
    Title,
    /// Labels, notes and the arrows of `arrow` statements. On by default.
    Labels,
    /// Shades and outlines. On by default.
    Shades,
    /// Row and column numbers.
    Axes,
    /// Lines between the cells. On by default where a reader must count cells.
    Gridlines,
    /// Each cell's distance from the start, as a number.
    Distances,
    /// Each cell's distance from the start, as a colour.
    Heat,
    /// The colours, patterns and numbers of cells with a cost, a value or a name. On by default.
    Terrain,
    /// An arrow from each cell that the search has found to the one that it came from.
    Parents,
    /// When the search expands each cell, as a number from 1.
    Order,
    /// The search's cost so far in each cell, and its estimate of the rest.
    Scores,
    /// The search's frontier in order, beside the maze.
    Queue,
    /// A line with the steps, the cost, the cells expanded and the walk's length.
    Summary,
    /// Another route that is as short as the answer.
    Rival,
    /// What each colour, line and symbol means, below the maze.
    Key,
    /// Where an end is at an opening in the outer wall, an arrow outside it in place of the mark.
    Arrows,
    /// The paragraph under the title. By default it is shown or hidden with the title.
    Caption,
    /// A tint on the cells of every cheapest route.
    BestRoutes,
    /// A tint for each region of the floor.
    Regions,
    /// A tint and a hatching on the cells where the walker can be left with no way to finish.
    Traps,
    /// The answer as text under the maze. On by default where its line alone could not be followed.
    Moves,
    /// The cells where the answer's moves land, numbered in order. On by default for leaps and strides.
    Stops,
    /// Where each piece goes, with a faint copy of it at its end. On by default where pieces move.
    Trails,
    /// Each cell's symbol, as the source has it.
    Symbols,
}

impl Layer {
    /// Those that a question must do without.
    pub(crate) const GIVEAWAYS: [Self; 11] = [
        Self::Route,
        Self::Moves,
        Self::Stops,
        Self::Trails,
        Self::Walk,
        Self::Rival,
        Self::Summary,
        Self::Distances,
        Self::Heat,
        Self::BestRoutes,
        Self::Traps,
    ];
}

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantNames, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Quantity {
    Cell,
    Margin,
    Width,
    Dpi,
    Wave,
    TextSize,
    LineWidth,
    WallWidth,
    Expanded,
    At,
}

impl Quantity {
    pub fn is_length(self) -> bool {
        !matches!(self, Self::Dpi | Self::Wave | Self::Expanded | Self::At)
    }

    /// Whether a length on paper is in range depends on the `dpi`, which may come later.
    pub fn read(self, written: &str) -> Option<Amount> {
        written.parse().ok().filter(|amount| match *amount {
            Amount::Whole(whole) => {
                self.range().contains(&whole) && (self.is_length() || !written.ends_with(['x', 'X']))
            }
            Amount::Inches(inches) => self.is_length() && (inches > 0.0 || self.range().contains(&0)),
        })
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Cell | Self::TextSize | Self::LineWidth | Self::WallWidth => 1..=4096,
            Self::Margin => 0..=4096,
            Self::Width => 1..=1_000_000,
            Self::Dpi => 1..=100_000,
            Self::Wave | Self::Expanded | Self::At => 0..=1_000_000_000,
        }
    }
}

/// A setting that is a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Ink {
    /// Around the maze.
    Background,
    /// The walls.
    Wall,
    /// The floor.
    Floor,
    /// The shortest route.
    Route,
    /// The start's mark.
    Start,
    /// The goals' marks.
    Goal,
    /// The title, labels and numbers.
    Text,
    /// The walk.
    Walk,
}
