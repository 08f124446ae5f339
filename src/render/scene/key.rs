//! The layer `key`: what each colour, line and symbol of a scene means.

use indexmap::IndexSet;

use super::{Corner, Flight, Gait, Pattern, Reached, Scene, Token, TokenShape};
use crate::model::palette::Highlight;
use crate::model::puzzle::{Color, Icon, Layer, Strategy, WallLook};
use crate::model::rules::Role;
use crate::render::frame::Dash;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KeyEntry {
    pub sample: Sample,
    pub meaning: String,
}

/// A small likeness of something in the picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sample {
    Token(Token),
    /// With what the terminal shows in its place.
    Icon(Icon, Box<Self>),
    Wall(Color),
    BrokenWall,
    Ground {
        color: Color,
        pattern: Option<Pattern>,
        text: Option<String>,
    },
    Search(Reached, Color),
    Highlight(Highlight, Color),
    Shade(Color),
    Outline(Color, Dash),
    Route(Color),
    Rival(Color),
    Walk(Color),
    Jump(Color),
    Leap(Color),
    Action(Color),
    Stop(Color),
    Trail(Color),
    Collision,
    Bump,
    Parent,
    /// In the middle of a cell, if it has no corner.
    Number(&'static str, Option<Corner>),
}

/// One key for those of the scenes that ask for one. To name a mark is to ask for its entry.
pub fn key<'a>(scenes: impl IntoIterator<Item = &'a Scene<'a>>) -> Vec<KeyEntry> {
    let all: Vec<_> = scenes.into_iter().collect();
    let scenes: Vec<_> = all.iter().filter(|scene| scene.shows(Layer::Key)).collect();
    let topics = [tokens, lines, search, highlights, numbers, ground];
    let entries = topics.iter().flat_map(|topic| scenes.iter().flat_map(move |scene| topic(scene)));
    let naming = all.iter().filter(|scene| scene.style.layers.get(&Layer::Key) != Some(&false));
    let entries = entries.chain(naming.flat_map(|scene| named_marks(scene)));
    entries.collect::<IndexSet<_>>().into_iter().collect()
}

fn named_marks(scene: &Scene) -> Vec<KeyEntry> {
    let (marks, palette) = (&scene.marks, &scene.palette);
    let shades =
        marks.shades.iter().map(|it| (Sample::Shade(palette.shade(it.color, palette.floor)), &it.name));
    let outlines = marks
        .outlines
        .iter()
        .map(|it| (Sample::Outline(palette.ink(it.color), scene.dash_of_outline(it)), &it.name));
    shades.chain(outlines).filter_map(|(sample, name)| Some(entry(sample, name.clone()?))).collect()
}

fn entry(sample: Sample, meaning: String) -> KeyEntry {
    KeyEntry { sample, meaning }
}

fn with_icon(sample: Sample, icon: Option<&Icon>) -> Sample {
    match icon {
        Some(icon) => Sample::Icon(icon.clone(), sample.into()),
        None => sample,
    }
}

/// One token stands for all of its kind.
fn tokens(scene: &Scene) -> Vec<KeyEntry> {
    let has_icons = !scene.style.icons.is_empty();
    let outside = has_icons
        .then(|| scene.tokens_with_all_marks())
        .into_iter()
        .flatten()
        .filter(|(_, token)| token.icon.is_some());
    let mut tokens: Vec<_> = scene
        .stacked_tokens(&scene.now.load)
        .into_iter()
        .chain(outside)
        .filter_map(|(_, token)| Some((kind_of(token)?, token)))
        .collect();
    tokens.sort_by_key(|(kind, token)| (*kind, token.letter));
    tokens.dedup_by_key(|(kind, _)| *kind);
    let tokens = tokens.into_iter().map(|((_, word), token)| match token.shape {
        TokenShape::Boat => (token, scene.words().for_name(word)),
        _ => (token, scene.words().get(word)),
    });
    let sample = |token: Token| {
        with_icon(Sample::Token(Token { icon: None, ..token }), token.icon.map(|icon| scene.icon(icon)))
    };
    tokens.chain(scene.named_things()).map(|(token, meaning)| entry(sample(token), meaning)).collect()
}

/// Its rank and the name of its word, unless the puzzle names it.
fn kind_of(token: Token) -> Option<(u8, &'static str)> {
    Some(match token.shape {
        TokenShape::OpenDoor => (3, "open-door"),
        TokenShape::Start => (0, "start"),
        TokenShape::Goal => (1, "goal"),
        TokenShape::Key => (2, "key"),
        TokenShape::Boat => (2, "boat"),
        TokenShape::Door => (3, "door"),
        TokenShape::Portal => (4, "portal"),
        TokenShape::Arrow(_) => (5, "one-way"),
        TokenShape::Bridge(_) => (5, "bridge"),
        TokenShape::Walker => (6, "walker"),
        TokenShape::Stairs(Flight::Up) => (5, "stairs-up"),
        TokenShape::Stairs(Flight::Down) => (5, "stairs-down"),
        TokenShape::Stairs(Flight::Both) => (5, "stairs"),
        _ => return None,
    })
}

fn lines(scene: &Scene) -> Vec<KeyEntry> {
    let palette = &scene.palette;
    let route = match &scene.explored.search {
        Some(_) if scene.follows_wall() => "trail",
        Some(_) => "route-found",
        None if scene.problem.rules.has_costs() => "cheapest-route",
        None => "shortest-route",
    };
    let lines = [
        (scene.drawn_route().is_some(), Sample::Route(palette.route), route),
        (!scene.stops().is_empty(), Sample::Stop(palette.route), "stop"),
        (
            scene.lines.rival.is_some() && scene.problem.has_walker(),
            Sample::Rival(palette.rival()),
            "rival-route",
        ),
        (scene.lines.walk.is_some() && scene.problem.has_walker(), Sample::Walk(palette.walk), "walk"),
        (scene.lines.collision.is_some(), Sample::Collision, "blocked-move"),
        (!scene.lines.bumps.is_empty(), Sample::Bump, "bump"),
    ];
    let mut entries = present(scene, lines);
    let trails = scene.answer.trails.iter().filter(|it| !it.are_first_steps).flat_map(|it| &it.tracks);
    entries.extend(
        trails.map(|it| entry(Sample::Trail(scene.color_of_trail(it.0)), scene.words().get("piece-trail"))),
    );
    for (track, color) in scene.tracks() {
        entries.extend(track.passes().iter().filter_map(|pass| match pass.gait {
            Gait::Walk | Gait::Wrap | Gait::Climb => None,
            Gait::Action => Some(entry(Sample::Action(color), scene.name_of_action(pass.step)?)),
            Gait::Jump => Some(entry(Sample::Jump(color), scene.words().get("jump"))),
            Gait::Leap(_) => Some(entry(Sample::Leap(color), scene.words().get("leap"))),
        }));
    }
    entries
}

fn present<const N: usize>(scene: &Scene, candidates: [(bool, Sample, &str); N]) -> Vec<KeyEntry> {
    candidates
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, sample, word)| entry(sample, scene.words().get(word)))
        .collect()
}

fn search(scene: &Scene) -> Vec<KeyEntry> {
    let [expanded, frontier] = scene.palette.wave();
    let is_tinted = scene.shows_search() && !scene.shows(Layer::Heat);
    let has_frontier = match &scene.explored.search {
        Some(search) => search.queue().len() > 0,
        None => is_tinted,
    };
    present(
        scene,
        [
            (is_tinted, Sample::Search(Reached::Expanded, expanded), scene.word_for_expanded()),
            (has_frontier, Sample::Search(Reached::Frontier, frontier), "frontier"),
            (scene.shows(Layer::Parents), Sample::Parent, "came-from"),
        ],
    )
}

fn highlights(scene: &Scene) -> Vec<KeyEntry> {
    let meaning = |highlight| match highlight {
        Highlight::Trap => "trap",
        Highlight::BestRoute => "best-route",
        Highlight::Region(_) => "region",
    };
    let kinds = scene.highlights.iter().flat_map(|highlights| highlights.kinds());
    kinds
        .map(|it| entry(Sample::Highlight(it, scene.palette.highlight(it)), scene.words().get(meaning(it))))
        .collect()
}

fn numbers(scene: &Scene) -> Vec<KeyEntry> {
    let (has_distances, has_scores) = (scene.shows(Layer::Distances), scene.shows(Layer::Scores));
    let estimates = scene
        .explored
        .search
        .as_ref()
        .is_some_and(|it| matches!(it.trace.strategy, Strategy::Astar | Strategy::Greedy));
    let so_far = scene.word_for_distance();
    present(
        scene,
        [
            (has_distances, Sample::Number("4", None), so_far),
            (
                scene.shows(Layer::Order),
                Sample::Number("7", has_distances.then_some(Corner::BottomLeft)),
                "order",
            ),
            (has_scores, Sample::Number("g", Some(Corner::TopLeft)), so_far),
            (has_scores && estimates, Sample::Number("h", Some(Corner::BottomRight)), "estimate"),
        ],
    )
}

/// Each named terrain has an entry, and all that have only a number share one.
fn ground(scene: &Scene) -> Vec<KeyEntry> {
    let palette = &scene.palette;
    let has_blocks =
        !scene.problem.board.geometry.has_thin_walls() && scene.outcome.walls().iter().next().is_some();
    let mut entries = present(
        scene,
        [
            (
                has_blocks,
                with_icon(
                    Sample::Wall(if scene.wall_look() == WallLook::Tube {
                        palette.verge()
                    } else {
                        palette.wall
                    }),
                    scene.style.icons.get("wall"),
                ),
                "wall",
            ),
            (!scene.broken_walls().is_empty(), Sample::BrokenWall, "broken-wall"),
        ],
    );
    let kinds = scene.problem.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds());
    let mut numbered = None;
    for (kind, look) in kinds.zip(scene.looks.iter()) {
        let Some(color) = look.color else { continue };
        let icon = kind.ground_name().and_then(|name| scene.style.icons.get(&name.to_lowercase()));
        let sample = |text| {
            with_icon(
                match kind.role {
                    Role::Wall => Sample::Wall(color),
                    _ => Sample::Ground { color, pattern: look.pattern, text },
                },
                icon,
            )
        };
        let words = scene.words();
        match (kind.ground_name(), kind.number()) {
            (Some(name), None) => entries.push(entry(sample(look.text.clone()), words.for_name(name))),
            (Some(name), Some((word, number))) => {
                entries.push(entry(
                    sample(None),
                    words.fill(&format!("with-{word}"), &[&words.for_name(name), &number]),
                ));
            }
            (None, Some((word, number)))
                if numbered.as_ref().is_none_or(|(highest, _)| number > *highest) =>
            {
                numbered =
                    Some((number, entry(sample(look.text.clone()), words.get(&format!("cell-{word}")))));
            }
            (None, _) => {}
        }
    }
    entries.extend(numbered.map(|(_, entry)| entry));
    entries
}
