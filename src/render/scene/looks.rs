//! How each kind of terrain looks.

use std::sync::Arc;

use super::{Scene, clean, pair_index};
use crate::model::board::Cell;
use crate::model::palette::Palette;
use crate::model::problem::{Problem, Spread, Terrain, TerrainKind};
use crate::model::puzzle::{Color, Layer, Quantity, Style};
use crate::model::rules::Role;

/// The pixels that a small maze's picture aims for.
pub const USUAL_SIDE: usize = 800;
/// Finer steps than these cannot be told apart.
const RAMP_STEPS: f64 = 24.0;
/// Under fog the ramp is fixed, and ends at this number.
const HIGH_UNDER_FOG: f64 = 20.0;

/// In smaller cells a value is hard to read, so it is a tint too.
const LEAST_NUMBERED_CELL: f64 = 18.0;

/// A pattern that tells terrain apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    Waves,
    Glints,
    Tufts,
    Grains,
    Puddles,
    Crust,
    Flame,
}

const NATURAL: [(&str, u32, Pattern); 7] = [
    ("water", 0x9ccbee, Pattern::Waves),
    ("ice", 0xd5eff7, Pattern::Glints),
    ("grass", 0xb3d98c, Pattern::Tufts),
    ("sand", 0xf0d898, Pattern::Grains),
    ("mud", 0xbd9f7c, Pattern::Puddles),
    ("lava", 0xf28f6b, Pattern::Crust),
    ("fire", 0xffb85c, Pattern::Flame),
];

#[derive(Clone, Debug, Default)]
pub struct Look {
    pub color: Option<Color>,
    pub pattern: Option<Pattern>,
    /// Its number, or else its symbol if only that tells it from other named cells.
    pub text: Option<String>,
}

/// By kind, and none if terrain is hidden.
pub fn shown(problem: &Problem, style: &Style, palette: &Palette) -> Arc<[Look]> {
    let terrain = problem.rules.terrain.as_ref().filter(|_| style.shows(Layer::Terrain));
    let side = problem.board.geometry.extent().into_iter().fold(1.0, f64::max);
    let whole = style.quantity(Quantity::Width).map_or(USUAL_SIDE as f64, f64::from);
    let cell = style.quantity(Quantity::Cell).map_or(whole / side, f64::from);
    terrain
        .map(|terrain| {
            looks(terrain, &super::things::fixtures(problem), style, palette, cell >= LEAST_NUMBERED_CELL)
        })
        .unwrap_or_default()
        .into()
}

pub fn is_natural(name: &str) -> bool {
    NATURAL.iter().any(|it| name.eq_ignore_ascii_case(it.0))
}

/// Whether a pattern or a number stands in a named cell, and so never its symbol.
pub fn has_own_look(kind: &TerrainKind) -> bool {
    kind.number().is_some() || kind.name.as_deref().is_some_and(is_natural)
}

fn looks(
    terrain: &Terrain,
    fixtures: &[Option<super::things::Fixture>],
    style: &Style,
    palette: &Palette,
    has_legible_numbers: bool,
) -> Vec<Look> {
    let kinds = terrain.drawn_kinds();
    let shows_costs = kinds.iter().any(|kind| kind.has_cost);
    let amount = |kind: &TerrainKind| if shows_costs { kind.cost } else { kind.value };
    let amounts =
        kinds.iter().filter(|kind| kind.role != Role::Wall && (shows_costs || kind.has_value)).map(amount);
    let (least, most) = (amounts.clone().min().unwrap_or(0) as f64, amounts.max().unwrap_or(0) as f64);
    let mut names: Vec<_> = kinds.iter().filter_map(|kind| kind.name.as_deref()).collect();
    names.sort_unstable();
    names.dedup();

    let look = |(kind, fixture): (&TerrainKind, &Option<_>)| {
        let (name, number) =
            (kind.ground_name().filter(|_| fixture.is_none()), kind.number().map(|(_, number)| number));
        let natural = NATURAL.iter().find(|it| name.is_some_and(|name| name.eq_ignore_ascii_case(it.0)));
        let own = natural.map(|it| Color::hex(it.1)).or_else(|| {
            Some(
                name?
                    .parse::<Color>()
                    .ok()?
                    .toned(0.62, if kind.role == Role::Wall { 0.2..0.8 } else { 0.56..0.94 }),
            )
        });
        let share = if style.has_fog {
            (number.unwrap_or(0).max(1) as f64).log(HIGH_UNDER_FOG)
        } else {
            (amount(kind) as f64 - least) / (most - least).max(1.0)
        };
        let share = (share * RAMP_STEPS).round() / RAMP_STEPS;
        let color = match (own, number, name) {
            _ if kind.role == Role::Wall => own.map(|color| palette.shade(color.faded(0.6), palette.wall)),
            (Some(color), ..) => Some(palette.terrain(color)),
            (None, Some(_), _) if !shows_costs && has_legible_numbers => Some(palette.floor),
            (None, Some(_), _) => Some(palette.ramp(share.clamp(0.0, 1.0) as f32)),
            (None, None, Some(name)) => {
                let index = pair_index(style, names.binary_search(&name).unwrap_or(0), name);
                Some(palette.terrain(palette.pair(index, None).faded(0.5)))
            }
            (None, None, None) => None,
        };
        let symbol = name
            .filter(|_| natural.is_none() && (own.is_none() || palette.is_grey()))
            .map(|_| clean(&kind.symbol));
        let number = number.filter(|_| kind.role != Role::Wall);
        Look {
            color,
            pattern: natural.map(|it| it.2),
            text: number.map(|number| number.to_string()).or(symbol),
        }
    };
    kinds.iter().zip(fixtures).map(look).collect()
}

impl Scene<'_> {
    /// As it is drawn in the source.
    pub fn look(&self, place: Cell) -> Option<&Look> {
        self.looks.get(self.problem.rules.terrain.as_ref()?.index(place))
    }

    /// The look of whatever has spread to a place by the time that is shown.
    pub fn spread_to(&self, place: Cell) -> Option<&Look> {
        let (terrain, index) =
            (self.problem.rules.terrain.as_ref()?, self.problem.board.geometry.tiled_index(place));
        let has_come = |spread: &&Spread| (1..=self.now.time).contains(&spread.arrivals[index]);
        let name = &self.problem.rules.binding.spreads.iter().find(has_come)?.name;
        self.looks.get(terrain.drawn_kinds().iter().position(|kind| kind.name.as_ref() == Some(name))?)
    }

    /// The walls that the route or the walk has entered.
    pub fn broken_walls(&self) -> Vec<Cell> {
        let tracks =
            self.lines.route.iter().chain(&self.lines.walk).filter(|_| self.problem.rules.passes_walls());
        let entered = tracks.flat_map(|track| track.passes()).map(|pass| pass.to);
        let mut walls: Vec<_> = entered.filter(|&cell| !self.is_floor(cell)).collect();
        walls.sort();
        walls.dedup();
        walls
    }
}
