//! A page on which the maze can be walked. It needs no other file.

use serde_json::json;

use super::Scene;
use super::layout::Page;
use super::scene::Game;
use super::svg::escape;
use crate::puzzle::Theme;

const TEMPLATE: &str = include_str!("../../web/player/page.html");
const STYLE: &str = include_str!("../../web/player/player.css");
const SCRIPT: &str = include_str!("../../web/player/player.js");

pub fn document(scene: &Scene, page: &Page, svg: &str, game: &Game) -> String {
    let layout = page.first();
    let board = json!({ "left": layout.left, "top": layout.top, "cell": layout.metrics.cell, "wall": layout.metrics.wall });
    // Without a `<`, no text can end the script that holds it.
    let data = json!({ "game": game, "board": board }).to_string().replace('<', "\\u003c");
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
        "scheme" => scheme,
        "style" => STYLE,
        "picture" => svg,
        "data" => &data,
        _ => SCRIPT,
    };
    TEMPLATE.split("%%").enumerate().map(fill).collect()
}
