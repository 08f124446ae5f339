//! A page on which the maze can be walked. It needs no other file.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::Scene;
use super::layout::Page;
use super::scene::Game;
use super::svg::escape;
use crate::model::board::{Edge, Tiling};
use crate::model::puzzle::Theme;
use crate::render::layout::Layout;

const TEMPLATE: &str = include_str!("../../web/player/page.html");
const STYLE: &str = include_str!("../../web/player/player.css");
const SCRIPT: &str = include_str!("../../web/player/player.js");

pub fn document(
    scene: &Scene,
    page: &Page,
    svg: &str,
    sprites: &[String],
    game: &Game,
    language: Option<&str>,
) -> String {
    let language = escape(language.unwrap_or("en"));
    let board = board(scene, page.first());
    // Without a `<`, no text can end the script that holds it.
    let data = json!({ "game": game, "board": board, "sprites": sprites, "fingerprint": game.fingerprint() });
    let data = data.to_string().replace('<', "\\u003c");
    let scheme = match scene.palette.theme {
        Theme::Auto => "light dark",
        Theme::Dark => "dark",
        Theme::Light | Theme::Print => "light",
    };
    let title = escape(&Scene::joint_title(std::slice::from_ref(scene)));
    // One pass, so that nothing in a user's text is taken for a slot.
    let fill = |(index, part): (usize, &'static str)| match part {
        _ if index % 2 == 0 => part,
        "title" => &title,
        "language" => &language,
        "scheme" => scheme,
        "style" => STYLE,
        "picture" => svg,
        "data" => &data,
        _ => SCRIPT,
    };
    TEMPLATE.split("%%").enumerate().map(fill).collect()
}

/// Where the cells lie, so that the page's script needs no geometry. Points are measured in cells.
fn board(scene: &Scene, layout: &Layout) -> Value {
    let geometry = scene.board.geometry;
    let mut outlines = IndexSet::new();
    let mut outline_of = |cell| {
        let [x, y] = geometry.center(cell);
        let along = |(_, edge): (_, Edge)| {
            let parts = edge.parts(0.2);
            (0..parts).map(move |part| edge.at(part as f64 / parts as f64))
        };
        let corners =
            geometry.outline(cell).flat_map(along).map(|corner| [corner[0] - x, corner[1] - y].map(rounded));
        outlines.insert_full(corners.map(|corner| corner.map(f64::to_bits)).collect::<Vec<_>>()).0
    };
    let shapes: Vec<_> = geometry.cells().map(&mut outline_of).collect();
    let outlines: Vec<Vec<_>> = outlines
        .iter()
        .map(|corners| corners.iter().map(|corner| corner.map(f64::from_bits)).collect())
        .collect();
    // Among blocks, a walker sees the cells beside it. Thin walls hide the rooms behind them.
    let rank = &geometry.ranks();
    let is_clear = |cell, side| !geometry.has_thin_walls() || scene.board.is_open(cell, side);
    let in_sight = |cell| -> Vec<_> {
        let sides = geometry.sides(cell).filter(|&side| is_clear(cell, side));
        sides.filter_map(|side| Some(rank(geometry.neighbour(cell, side)?))).collect()
    };
    let in_sight = scene.style.has_fog.then(|| geometry.cells().map(in_sight).collect::<Vec<_>>());
    json!({
        "left": layout.left,
        "top": layout.top,
        "cell": layout.metrics.cell,
        "rim": if geometry.has_thin_walls() { layout.metrics.wall } else { 0 },
        "wraps": geometry.wrap().is_any(),
        "isSquare": geometry.tiling() == Tiling::Square,
        "extent": geometry.extent(),
        "centers": geometry.cells().map(|cell| geometry.center(cell).map(rounded)).collect::<Vec<_>>(),
        "names": geometry.cells().map(|cell| geometry.position(cell).to_string()).collect::<Vec<_>>(),
        "levels": geometry.has_levels().then(|| geometry.cells().map(|cell| geometry.level_and_row(cell.row).0).collect::<Vec<_>>()),
        "outlines": outlines,
        "shapes": shapes,
        "inSight": in_sight,
    })
}

/// To a thousandth of a cell, which keeps the page small and lets cells share an outline.
fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0 + 0.0
}
