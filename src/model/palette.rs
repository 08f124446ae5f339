use crate::model::puzzle::{Color, Ink, Puzzle, Style, Theme, WallLook};

/// The colours of one picture.
///
/// The hues follow Okabe and Ito's set for colour-blind readers, and whatever has a hue also has
/// a shape or a letter of its own.
#[derive(Clone, Debug)]
pub struct Palette {
    pub theme: Theme,
    pub background: Color,
    pub floor: Color,
    pub wall: Color,
    pub route: Color,
    pub walk: Color,
    pub start: Color,
    pub goal: Color,
    pub text: Color,
    /// The hue of a search, where the start's blue would pass for water or ice.
    search: Option<Color>,
    /// Whether the author chose `text`, which then holds on any ground.
    text_is_chosen: bool,
}

const PAIRS: [u32; 7] = [0xe69f00, 0xcc79a7, 0x56b4e9, 0x8fbf3f, 0x8467d7, 0xf0e442, 0x9c6b4e];

impl Palette {
    pub fn new(style: &Style, puzzle: &Puzzle) -> Self {
        let has_thin_walls = puzzle.problem.board.geometry.has_thin_walls();
        let own = Self::of_theme(style.theme.unwrap_or_default(), has_thin_walls, puzzle.rebuilt);
        let ink = |ink, default| style.colors.get(&ink).copied().unwrap_or(default);
        Self {
            theme: own.theme,
            background: ink(Ink::Background, own.background),
            floor: ink(Ink::Floor, own.floor),
            wall: ink(Ink::Wall, own.wall_in(style.look.unwrap_or_default())),
            route: ink(Ink::Route, own.route),
            walk: ink(Ink::Walk, own.walk),
            start: ink(Ink::Start, own.start),
            goal: ink(Ink::Goal, own.goal),
            text: ink(Ink::Text, own.text),
            search: has_blue_ground(puzzle).then_some(Color::hex(0x9b4fc4)).filter(|_| !own.is_grey()),
            text_is_chosen: style.colors.contains_key(&Ink::Text),
        }
    }

    /// A theme's own colours.
    pub fn of_theme(theme: Theme, has_thin_walls: bool, is_rebuilt: bool) -> Self {
        // On paper, a rebuilt maze's floor must differ from the white outside it.
        let paper = if is_rebuilt { 0xe4e4e4 } else { 0xffffff };
        // A bright area reads as a corridor, and a bright line as a wall.
        let (night, dusk) = if has_thin_walls { (0x2a3342, 0xaab6c8) } else { (0x4a566b, 0x1e2531) };
        let inks = match theme {
            Theme::Light | Theme::Auto => {
                [0xffffff, 0xf5efe1, 0x2d3648, 0xd9530f, 0x7a4fb8, 0x0b6fb8, 0x08805c, 0x1f2633]
            }
            Theme::Dark => [0x0d1117, night, dusk, 0xffa94d, 0xd9c2ff, 0x6cc0fa, 0x4adba6, 0xf0f4f9],
            Theme::Print => [0xffffff, paper, 0x000000, 0x707070, 0x000000, 0x000000, 0x000000, 0x000000],
        };
        let [background, floor, wall, route, walk, start, goal, text] = inks.map(Color::hex);
        Self {
            theme,
            background,
            floor,
            wall,
            route,
            walk,
            start,
            goal,
            text,
            search: None,
            text_is_chosen: false,
        }
    }

    fn wall_in(&self, look: WallLook) -> Color {
        match (look, self.theme) {
            (_, Theme::Print) => self.wall,
            (WallLook::Hedge, Theme::Dark) => Color::hex(0x3c7a3e),
            (WallLook::Hedge, _) => Color::hex(0x4c9440),
            (WallLook::Cave, _) => Color::hex(0x857768),
            _ => self.wall,
        }
    }

    /// The edge, the body and the lit top of rock or a hedge. In print they leave most of the paper white.
    pub fn tones_of_wall(&self) -> [Color; 3] {
        let mixed = |color: Color, share: f32| color.faded(share).over(self.wall);
        if self.is_grey() {
            [self.wall, mixed(Color::WHITE, 0.68), mixed(Color::WHITE, 0.84)]
        } else {
            [mixed(Color::hex(0), 0.55), self.wall, mixed(Color::hex(0xffffd8), 0.24)]
        }
    }

    /// The ground between pipes.
    pub fn verge(&self) -> Color {
        self.wall.faded(if self.is_grey() { 0.13 } else { 0.18 }).over(self.background)
    }

    /// The theme's text colour where it can be read on `ground`, or else black or white.
    pub fn text_on(&self, ground: Color) -> Color {
        let is_legible = ground.lightness().abs_diff(self.text.lightness()) >= 110;
        if self.text_is_chosen || is_legible || ground.alpha() < 128 {
            self.text
        } else {
            contrasting(ground)
        }
    }

    /// Floor that the search has reached, and floor that it has only just reached.
    pub fn wave(&self) -> [Color; 2] {
        let hue = self.search.unwrap_or(self.start);
        match self.theme {
            // Blue on the warm floor would be grey.
            Theme::Light | Theme::Auto => [0.2, 0.48]
                .map(|opacity| hue.faded(opacity).over(self.background.faded(0.8).over(self.floor))),
            Theme::Dark => {
                let expanded = self.search.map_or(Color::hex(0x1f6fbf).faded(0.8), |hue| hue.faded(0.5));
                [expanded, hue.faded(0.9)].map(|tint| tint.over(self.floor))
            }
            Theme::Print => self.wave_in_grey(self.floor),
        }
    }

    /// The same on terrain, which shows through.
    pub fn wave_on(&self, terrain: Color) -> [Color; 2] {
        if self.is_grey() {
            return self.wave_in_grey(terrain);
        }
        let [expanded, frontier] = self.wave();
        let hue = self.search.unwrap_or(self.start);
        [expanded.faded(0.3).over(hue.faded(0.06).over(terrain)), frontier.faded(0.45).over(terrain)]
    }

    fn wave_in_grey(&self, ground: Color) -> [Color; 2] {
        [0.12, 0.32].map(|opacity| self.start.faded(opacity).over(ground))
    }

    /// The outline of the cells in the frontier.
    pub fn frontier(&self) -> Color {
        if self.theme == Theme::Dark { self.text } else { self.search.unwrap_or(self.start) }
    }

    pub fn rival(&self) -> Color {
        match self.theme {
            Theme::Light | Theme::Auto => Color::hex(0xb5227f),
            Theme::Dark => Color::hex(0xff9ad5),
            Theme::Print => self.route,
        }
    }

    /// A perceptual scale from near (0) to far (1), without the end that looks like the walls.
    pub fn heat(&self, far: f64) -> Color {
        let color = match self.theme {
            Theme::Light | Theme::Auto => colorous::VIRIDIS.eval_continuous(1.0 - 0.6 * far),
            Theme::Dark => colorous::PLASMA.eval_continuous(0.14 + 0.56 * far),
            Theme::Print => colorous::GREYS.eval_continuous(0.08 + 0.45 * far),
        };
        Color([color.r, color.g, color.b, u8::MAX])
    }

    pub fn highlight(&self, highlight: Highlight) -> Color {
        let (color, opacity) = match highlight {
            Highlight::Trap if self.is_grey() => (self.wall, 0.1),
            Highlight::BestRoute if self.is_grey() => (self.wall, 0.2),
            Highlight::Region(tint) if self.is_grey() => {
                (self.wall, [0.08, 0.32, 0.16, 0.4, 0.24][usize::from(tint) % 5])
            }
            Highlight::Trap => (self.alarm(), 0.3),
            Highlight::BestRoute => (Color::hex(0xf2b705), 0.42),
            Highlight::Region(tint) => (Color::hex(PAIRS[(usize::from(tint) + 2) % PAIRS.len()]), 0.5),
        };
        color.faded(opacity).over(self.floor)
    }

    /// The outside of a rebuilt maze, as the flood finds it.
    pub fn flood(&self) -> Color {
        self.start.faded(0.3).over(self.background)
    }

    pub fn rubble(&self) -> Color {
        self.wall.faded(0.27).over(self.floor)
    }

    /// The cross where a walk is blocked.
    pub fn alarm(&self) -> Color {
        Color::hex(match self.theme {
            Theme::Light | Theme::Auto => 0xd3202f,
            Theme::Dark => 0xff6b6b,
            Theme::Print => 0x000000,
        })
    }

    pub fn is_grey(&self) -> bool {
        self.theme == Theme::Print
    }

    /// Floor from the cheapest or lowest (0) to the dearest or highest (1).
    pub fn ramp(&self, share: f32) -> Color {
        let (color, most) = match self.theme {
            Theme::Light | Theme::Auto => (0xa8742f, 0.62),
            Theme::Dark => (0xb07c2e, 0.75),
            Theme::Print => (0x000000, 0.3),
        };
        Color::hex(color).faded(share * most).over(self.floor)
    }

    /// Floor of a colour. In print it stays light enough for lines and patterns.
    pub fn terrain(&self, color: Color) -> Color {
        match self.theme {
            Theme::Light | Theme::Auto => color.over(self.floor),
            Theme::Dark => {
                // Pale terrain would outshine the route, so most of its white is taken out.
                let Color([red, green, blue, alpha]) = color;
                let white = red.min(green).min(blue) / 8 * 5;
                Color([red - white, green - white, blue - white, alpha]).faded(0.8).over(self.floor)
            }
            Theme::Print => {
                Color::hex(0).faded(f32::from(255 - color.lightness()) / 255.0 * 0.4).over(self.floor)
            }
        }
    }

    /// The colour that pairs a key with its doors, or a portal with its twin.
    pub fn pair(&self, index: usize, name: Option<&str>) -> Color {
        let lightness = if self.theme == Theme::Dark { 0.35..0.9 } else { 0.25..0.82 };
        let named = name.and_then(|name| name.parse().ok()).map(|color: Color| color.toned(0.7, lightness));
        if self.theme == Theme::Print {
            Color::hex(0xdddddd)
        } else {
            named.unwrap_or(Color::hex(PAIRS[index % PAIRS.len()]))
        }
    }

    /// The colour of something that its shape tells apart in print.
    pub fn thing(&self, rgb: u32) -> Color {
        Color::hex(if self.is_grey() { 0xdddddd } else { rgb })
    }

    pub fn iron(&self) -> Color {
        self.thing(if self.theme == Theme::Dark { 0xb4bfd1 } else { 0x7d8798 })
    }

    /// The deck of a bridge.
    pub fn timber(&self) -> Color {
        Color::hex(match self.theme {
            Theme::Light | Theme::Auto => 0xecd2a2,
            Theme::Dark => 0x7a6648,
            Theme::Print => 0xffffff,
        })
    }

    pub fn rail(&self) -> Color {
        Color::hex(match self.theme {
            Theme::Light | Theme::Auto => 0x6b4423,
            Theme::Dark => 0xe0c9a0,
            Theme::Print => 0x000000,
        })
    }

    pub fn hole(&self) -> Color {
        Color::hex(if self.is_grey() { 0x000000 } else { 0x141922 })
    }

    /// An author's colour for a line or a text. Print makes it black, and dark lifts one that would be lost.
    pub fn ink(&self, color: Color) -> Color {
        match self.theme {
            Theme::Print => self.text,
            Theme::Dark if color.lightness() < 120 => color.toned(1.0, 0.55..0.9),
            _ => color,
        }
    }

    /// What a shade looks like. Print keeps only how light it is, and dark dims it.
    pub fn shade(&self, color: Color, ground: Color) -> Color {
        let color = color.faded(if self.theme == Theme::Dark { 0.4 } else { 1.0 }).over(ground);
        if self.theme == Theme::Print {
            Color([color.lightness(), color.lightness(), color.lightness(), color.alpha()])
        } else {
            color
        }
    }
}

fn has_blue_ground(puzzle: &Puzzle) -> bool {
    let kinds = puzzle.problem.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds());
    kinds.filter_map(|kind| kind.ground_name()).any(|name| ["water", "ice"].contains(&&*name.to_lowercase()))
}

/// Near black or white, whichever stands out on `ground`.
pub fn contrasting(ground: Color) -> Color {
    if ground.lightness() > 135 { Color::hex(0x111111) } else { Color::WHITE }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Trap,
    BestRoute,
    Region(u8),
}

impl Highlight {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Trap, Self::BestRoute].into_iter().chain((0..REGION_TINTS).map(Self::Region))
    }
}

/// Regions take this many tints in turn.
pub const REGION_TINTS: u8 = 7;
