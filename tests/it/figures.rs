//! Figures, and how pictures are put together.

use crate::pictures::png;
use crate::support::{faults, mazec};

#[track_caller]
pub fn svg(flags: &str, source: &str) -> String {
    mazec(&format!("render - -o - --format svg {flags}"), source).ok().out
}

/// The texts of an SVG, in the order drawn.
pub fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

const GRID: &str = "grid {\nS..\n.#.\n..G\n}\n";

#[test]
fn a_figure_has_its_own_title_and_walk() {
    let source = format!(
        "title \"All\"\n{GRID}walk {{ D }}\nfigure own {{ title \"Own\" walk {{ RRD }} }}\nfigure plain {{ }}"
    );
    assert_eq!(texts(&svg("--figure own", &source)), ["S", "G", "Own"]);
    assert_eq!(svg("--figure own", &source), svg("", &format!("title \"Own\"\n{GRID}walk {{ RRD }}")));
    assert_eq!(svg("--figure plain", &source), svg("", &source));
}

#[test]
fn a_shared_figures_walk_uses_each_puzzles_moves() {
    let puzzle = |name, action| format!("puzzle {name} {{ grid {{ SG }} rules {{ action {action} }} }}\n");
    let source = format!("figure f {{ walk {{ [rest] R }} }}\n{}", puzzle("a", "rest"));
    assert_eq!(faults(&source), [""; 0]);
}

#[test]
fn a_blocked_walk_is_drawn_up_to_the_wall_and_marked() {
    let is_marked = |flags, source: &str| {
        let [red, green, ..] = png(&format!("--cell 100 --margin 0 {flags}"), source)[(150, 85)].0;
        red > 200 && green < 50
    };
    let blocked = format!("{GRID}walk {{ RDD }}");
    assert!(is_marked("", &blocked) && !is_marked("--hide walk", &blocked));
    assert!(mazec("show -", &blocked).ok().err.starts_with("warning[blocked-walk]"));
    mazec("run -", &blocked).fails(1, "error[blocked-walk]");
    mazec("check -", &blocked).fails(1, "error[blocked-walk]");

    let illustrated = format!("{GRID}figure oops {{ walk {{ RDD }} }}");
    assert!(is_marked("--figure oops", &illustrated));
    assert_eq!(mazec("check - --deny-warnings", &illustrated).ok().err, "");
    assert!(mazec("render - -o - --figure oops", &illustrated).ok().err.contains("move 2 of the walk"));
}

#[test]
fn a_width_on_paper_and_the_dpi_decide_the_pixels() {
    let width = |flags, settings: &str| png(flags, &format!("{GRID}style {{ {settings} }}")).width();
    assert_eq!(width("", "width = 1.5in, dpi = 200"), 300);
    assert_eq!(width("--dpi 100", "width = 50.8 mm"), 200);
    assert_eq!(width("--width 2.54cm", "cell = 9px"), 300);
    assert!(svg("--width 72pt", GRID).contains("width=\"1.0000in\""));
    mazec("render - -o - --cell 99in", GRID).fails(1, "4096 pixels");
}

#[test]
fn lines_walls_and_text_take_the_size_and_colour_that_are_set() {
    let room = "grid {\n+--+--+--+\n|S      G|\n+--+--+--+\n}\n";
    let picture = png("--cell 60 --line-width 8 --wall-width 3 --route red --wall black", room);
    let across = |color| (0..picture.height()).filter(|&y| picture[(100, y)].0 == color).count();
    assert_eq!([[255, 0, 0, 255], [0, 0, 0, 255]].map(across), [8, 6]);
    let styled =
        svg("--show axes --walk-color #123456", &format!("{GRID}walk {{ R }}\nstyle {{ text-size = 23 }}"));
    assert!(styled.contains("stroke=\"#123456\"") && styled.contains("font-size=\"23\" text-anchor=\"end\""));
}

const MARSH: &str = "legend { ~ = floor cost 5 }\ngrid {\nS~.\n..G\n}\n";

#[test]
fn a_search_tints_what_it_has_expanded_and_its_frontier() {
    let picture = png("--search dfs --expanded 2 --cell 10 --margin 0 --hide marks", GRID);
    let [start, next, beside, ahead, unseen, goal] =
        [(5, 5), (5, 15), (15, 5), (5, 25), (25, 5), (25, 25)].map(|at| picture[at]);
    assert!(
        start == next
            && beside == ahead
            && unseen == goal
            && start != beside
            && start != unseen
            && beside != unseen
    );
}

#[test]
fn terrain_shows_through_a_searchs_tint() {
    let colors = |flags| {
        [(5, 15), (15, 5)].map(|at| png(&format!("--cell 10 --margin 0 --hide route {flags}"), MARSH)[at])
    };
    let (plain, searched) = (colors(""), colors("--search bfs"));
    assert!(searched[0] != searched[1] && plain[1] != searched[1]);
}

#[test]
fn order_and_scores_are_the_searchs_own() {
    let written = |flags: &str| texts(&svg(&format!("--hide marks,terrain {flags}"), MARSH)).join(" ");
    assert_eq!(written("--search bfs --show order"), "1 3 5 2 4 6");
    assert_eq!(written("--show order"), "1 2 3 4");
    assert_eq!(written("--search astar --expanded 1 --show scores"), "0 3 5 2 1 2");
    assert_eq!(written("--search bfs --wave 1 --show distances"), "0 5 1");
}

#[test]
fn the_queue_lists_the_frontier_in_order_and_counts_what_does_not_fit() {
    let written = |flags: &str, source| {
        texts(&svg(&format!("--hide marks,terrain --show queue {flags}"), source)).join(" ")
    };
    assert_eq!(written("--search astar --expanded 2", MARSH), "queue g+h (1, 1) 3 (0, 1) 7");
    assert_eq!(written("--search dfs --expanded 2", MARSH), "stack (1, 1) (0, 1)");
    let field = format!("grid {{\n{}}}\nstart (4, 4)\ngoal (0, 0)", ".........\n".repeat(9));
    assert!(written("--expanded 13 --cell 10", &field).ends_with(") +8"));
}

#[test]
fn the_summary_counts_steps_cost_cells_and_the_walk() {
    let summary = |flags: &str| {
        texts(&svg(
            &format!("--width 2000 --text-size 20 --show summary {flags}"),
            &format!("{MARSH}walk {{ DU }}"),
        ))
        .pop()
        .unwrap()
        .to_owned()
    };
    assert_eq!(summary(""), "3 steps · walk of 2 steps");
    assert_eq!(summary("--search bfs --hide walk"), "3 steps · 6 cells expanded");
    assert_eq!(summary("--search left-hand --hide walk"), "gives up · 6 cells visited");
    assert_eq!(summary("--expanded 1 --hide walk"), "1 cell expanded");
}

#[test]
fn parents_point_back_and_can_stand_beside_distances() {
    // The head of the arrow from the third cell is wider than its shaft.
    let picture = png("--cell 100 --margin 0 --show parents,distances --hide route --text red", "S..G");
    let inked = |x| (0..100).filter(|&y| picture[(x, y)].0 == [255, 0, 0, 255]).count();
    assert!(inked(200) > 2 * inked(210) && inked(210) > 0);
    assert!(
        mazec("render - -o - --cell 8 --show parents,scores", GRID).ok().err.contains("`scores` is left out")
    );
}

#[test]
fn the_rival_is_drawn_where_it_leaves_the_route() {
    let is_drawn_on = |flags, y| {
        let picture = png(&format!("--cell 40 --margin 0 {flags}"), GRID);
        (40..80).any(|x| picture[(x, y)] != picture[(x, 2)])
    };
    assert!(is_drawn_on("--show rival", 20) && !is_drawn_on("", 20));
    assert!(mazec("render - -o - --show rival", "S.G").ok().err.contains("no second shortest route"));
}

#[test]
fn the_key_explains_only_what_the_picture_shows() {
    let meanings = |flags: &str, source: &str| {
        let picture = svg(&format!("--show key {flags}"), source);
        texts(&picture).into_iter().filter(|text| text.len() > 1).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(meanings("", GRID), "start; goal; shortest route; wall");
    assert_eq!(meanings("--hide marks,route", "S.G"), "");
    assert_eq!(
        meanings("--hide marks --search astar --expanded 1 --show scores,parents", MARSH),
        "expanded; frontier; came from; cost from start; estimate to goal; cost of a cell"
    );
    let cave = "legend { ~ = floor water cost 2, a..b = key, A = door }\ngrid { Sab~AG }\nwalk { RU }";
    assert_eq!(
        meanings("--hide marks", cave),
        "key; door; cheapest route; walk; blocked move; water, cost 2"
    );
}

#[test]
fn the_key_adds_only_height() {
    let [plain, keyed] = ["", "--show key"].map(|flags| png(&format!("--width 150 {flags}"), GRID));
    assert!(keyed.width() == 150 && keyed.height() > plain.height());
    assert!(mazec("render - -o - --cell 2 --show key", GRID).ok().err.contains("without `key`"));
}

#[test]
fn symbols_are_drawn_as_the_source_has_them() {
    for (source, expected) in [
        ("0 1\n0 0", "0100"),
        ("grid {\n.X\n0#\n}\ngoal none", ".X0#"),
        ("legend { \"-1\" = wall }; grid { 0,0,-1 }; goal (0, 1)", "00-1"),
        ("legend { m = floor cost 3 }; grid { .m. }", ".m."),
        ("walk { R }", "******"),
    ] {
        assert_eq!(texts(&svg("--show symbols --hide marks", source)).concat(), expected, "{source}");
    }
    assert!(mazec("show - --show symbols --hide route", "0 1\n0 0").ok().out.starts_with("S0 █1█\n"));
}

#[test]
fn a_rebuild_has_four_stages_of_one_size() {
    let source = "walk { R6 D6 L6 U5 }";
    let stage = |name| {
        crate::pictures::png(&format!("--stage {name} --cell 10 --margin 0 --hide walk,marks,route"), source)
    };
    // The ring round the map, a corner of the map, a wall beside the walk, and the middle.
    let colours = ["walked", "walled", "flooded", "filled"]
        .map(stage)
        .map(|it| [(5, 5), (15, 15), (25, 15), (55, 55)].map(|at| it[at].0));
    let [blank, wall, flood] = [colours[0][0], colours[1][2], colours[2][0]];
    assert!(blank != wall && wall != flood && flood != blank);
    assert_eq!(
        colours,
        [[blank; 4], [blank, blank, wall, blank], [flood, flood, wall, blank], [blank, blank, wall, wall]]
    );
    assert!(mazec("show - --stage walled", "S.G").ok().err.contains("not rebuilt"));
}
