//! The looks of walls, and the picture behind a maze.

use image::RgbaImage;
use mazec::{Format, Ink, Layer, Maze, PictureOptions, Position, Recipe, Theme, Tiling, WallLook};
use pathfinding::prelude::bfs;

use crate::support::{Folder, mazec, only};

const LOOKS: [WallLook; 6] =
    [WallLook::Plain, WallLook::Round, WallLook::Tube, WallLook::Sketch, WallLook::Cave, WallLook::Hedge];
const CELL: u32 = 40;
const FLOOR: [u8; 4] = [255, 0, 255, 255];
const HEART: &str = " ### ###\n#########\n#########\n #######\n  #####\n   ###";

fn options(look: WallLook, theme: Theme) -> PictureOptions {
    let mut options = PictureOptions::default();
    (options.look, options.theme, options.cell) = (Some(look), Some(theme), Some(CELL));
    (options.hide, options.colors) =
        (vec![Layer::Route, Layer::Marks], vec![(Ink::Floor, "#f0f".to_owned())]);
    options
}

fn pixels(maze: &Maze, options: &PictureOptions) -> RgbaImage {
    image::load_from_memory(&maze.render(options).unwrap().bytes).unwrap().into_rgba8()
}

/// The pixel in the middle of each floor cell, which a label's place in an SVG gives away.
fn centers(source: &str, cells: &[Position], options: &PictureOptions) -> Vec<[f32; 2]> {
    let labels: String = cells.iter().map(|cell| format!("label {cell} \"+\"\n")).collect();
    let mut options = options.clone();
    options.format = Format::Svg;
    let svg =
        String::from_utf8(only(&format!("{source}\n{labels}")).render(&options).unwrap().bytes).unwrap();
    let number = |line: &str, name: &str| {
        line.split(name).nth(1).unwrap().split('"').next().unwrap().parse::<f32>().unwrap()
    };
    let center =
        |line: &str| [number(line, " x=\""), number(line, " y=\"") - 0.365 * number(line, "font-size=\"")];
    svg.lines().filter(|line| line.ends_with(">+</text>")).map(center).collect()
}

/// The pairs of floor cells that one move joins.
fn passages(maze: &Maze) -> Vec<[Position; 2]> {
    let (mut walkers, mut seen, mut pairs) =
        (vec![maze.walker()], vec![maze.walker().position()], Vec::new());
    while let Some(mut walker) = walkers.pop() {
        for next in walker.possible_moves() {
            let mut moved = walker.clone();
            let to = moved.step(&next).unwrap();
            pairs.push([walker.position(), to]);
            if !seen.contains(&to) {
                seen.push(to);
                walkers.push(moved);
            }
        }
    }
    pairs
}

/// Floods the floor's pixels with a round brush, which must stay nearer to one of two cells than to any other.
fn brush_passes(picture: &RgbaImage, centers: &[[f32; 2]], [from, to]: [usize; 2], radius: i32) -> bool {
    let distance = |(x, y): (i32, i32), [across, down]: [f32; 2]| (x as f32 - across).hypot(y as f32 - down);
    let pixel = |cell: usize| (centers[cell][0] as i32, centers[cell][1] as i32);
    let near: Vec<_> = centers
        .iter()
        .filter(|&&other| {
            distance(pixel(from), other) < 2.5 * CELL as f32 && other != centers[from] && other != centers[to]
        })
        .collect();
    // The very end of a wall may waver.
    let slack = if radius == 0 { 0.22 * CELL as f32 } else { 0.0 };
    let is_free = |at @ (x, y): (i32, i32)| {
        let own = distance(at, centers[from]).min(distance(at, centers[to]));
        let rim = [(0, 0), (4, 0), (3, 3), (0, 4), (-3, 3), (-4, 0), (-3, -3), (0, -4), (3, -3)];
        let is_floor = |(right, down): (i32, i32)| {
            picture
                .get_pixel_checked((x + right * radius / 4) as u32, (y + down * radius / 4) as u32)
                .is_some_and(|it| it.0 == FLOOR)
        };
        own < 0.8 * CELL as f32
            && rim.into_iter().all(is_floor)
            && near.iter().all(|&&other| distance(at, other) >= own + slack)
    };
    let beside = |&(x, y): &(i32, i32)| {
        [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(|&at| is_free(at))
    };
    bfs(&pixel(from), beside, |&at| at == pixel(to)).is_some()
}

/// A brush a fifth of a cell wide must pass every open side, and not one pixel may pass a wall.
fn reads_back(source: &str, look: WallLook, theme: Theme) {
    let (maze, options) = (only(source), options(look, theme));
    let (open, picture) = (passages(&maze), pixels(&maze, &options));
    let mut cells: Vec<_> = open.iter().map(|pair| pair[0]).collect();
    cells.sort_by_key(|cell| (cell.row, cell.col));
    cells.dedup();
    let centers = centers(source, &cells, &options);
    assert!(centers.len() == cells.len() && cells.len() > 8, "{source}");
    for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let is_open = open.contains(&[cells[one], cells[other]]);
        let apart = (centers[one][0] - centers[other][0]).hypot(centers[one][1] - centers[other][1]);
        // Cells that lie round one corner meet where that is rounded off.
        let beside = |&cell: &Position| open.iter().filter(move |pair| pair[0] == cell).map(|pair| pair[1]);
        let are_far = || bfs(&cells[one], beside, |&cell| cell == cells[other]).unwrap().len() > 5;
        if is_open
            || apart < 1.6 * CELL as f32 && (source.contains('|') && apart < 1.2 * CELL as f32 || are_far())
        {
            let radii = if is_open { &[0, CELL as i32 / 10][..] } else { &[0] };
            let passes = radii.iter().all(|&radius| brush_passes(&picture, &centers, [one, other], radius));
            assert_eq!(passes, is_open, "{look:?} between {} and {} of\n{source}", cells[one], cells[other]);
        }
    }
}

fn generated(board: Tiling, thin: bool, mask: Option<&str>) -> String {
    let mut recipe = Recipe::default();
    let side = if board == Tiling::Round { 3 } else { 4 } + if thin { 0 } else { 3 };
    let size = if board == Tiling::Round { (side, side) } else { (side, side + 2) };
    (recipe.board, recipe.thin, recipe.size) = (board, thin, Some(size).filter(|_| mask.is_none()));
    recipe.mask = mask.map(|mask| mask.into());
    mazec::generate(&recipe).unwrap()
}

#[test]
fn each_looks_pixels_read_back_to_the_same_open_and_shut_sides() {
    let boards = [Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Round];
    let mut sources: Vec<_> =
        boards.iter().flat_map(|&board| [true, false].map(|thin| generated(board, thin, None))).collect();
    sources.push(generated(Tiling::Square, true, Some(HEART)));
    sources.push("grid {\nS..#...\n##.#.#.\n#..#.#.\n#.#..#.\n#...##G\n}".to_owned());
    let mut themes =
        [Theme::Light, Theme::Print, Theme::Dark, Theme::Light, Theme::Print].into_iter().cycle();
    for source in &sources {
        for (look, theme) in LOOKS.into_iter().zip(&mut themes) {
            reads_back(source, look, theme);
        }
    }
}

#[test]
fn one_source_gives_one_picture_and_each_look_its_own() {
    let source = generated(Tiling::Square, true, None);
    let picture = |look: &str| mazec(&format!("render - -o - --format svg --look {look}"), &source).ok().out;
    let mut pictures = Vec::from(["plain", "round", "tube", "sketch", "cave", "hedge"].map(picture));
    assert_eq!(
        pictures[5],
        mazec("render - -o - --format svg", format!("{source}style {{ look = hedge }}")).ok().out
    );
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 6);
    mazec("check -", format!("{source}style {{ look = hedges }}")).fails(1, "`hedge`");
}

#[test]
fn a_look_that_cannot_be_drawn_is_named_in_a_warning() {
    let large = mazec("new --size 150x150", "").ok().out;
    assert!(mazec("render - -o - --format svg --look cave", &large).ok().err.contains("up to 20000 cells"));
    assert!(
        mazec("render - -o - --format png --look cave --cell 4", "grid { S#G }\nexpect unsolvable")
            .ok()
            .err
            .contains("without `look`")
    );
}

/// A black square on the left and a red one on the right, in a wide, clear margin.
const FLAG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
    <path d="M8 8h16v16H8z"/><path d="M24 8h16v16H24z" fill="red"/></svg>"#;

#[test]
fn a_backdrop_fills_the_board_and_shows_faintly_through_the_floor() {
    let source = "legend { ~ = outside }\ngrid {\nS.G~\n..~~\n}\nbackdrop \"flag.svg\"";
    let folder =
        Folder::with(&[("a.maze", source), ("flag.svg", FLAG), ("b.maze", "grid { SG }\nbackdrop \"blue\"")]);
    folder.mazec("render a.maze -o a.png --cell 20 --margin 10 --floor white --hide route,marks").ok();
    let picture = image::open(folder.path("a.png")).unwrap().into_rgba8();
    assert_eq!((picture[(87, 47)].0, picture[(5, 47)].0), ([255, 0, 0, 255], [255; 4]));
    assert!((170..200).contains(&picture[(15, 45)].0[0]), "{:?}", picture[(15, 45)]);
    assert!(folder.mazec("check b.maze").err.contains("a backdrop is a picture file"));
    folder.mazec("fmt a.maze").ok();
    assert!(folder.read("a.maze").ends_with("backdrop \"flag.svg\"\n"));
}

#[test]
fn a_backdrop_loses_tinted_paper_and_lies_behind_each_level() {
    let scan = FLAG.replacen("<path", "<rect width='64' height='64' fill='#faf0d7'/><path", 1);
    let source =
        "legend { ~ = outside }\nlevel {\nS..~\n..~~\n}\nlevel {\nG..~\n..~~\n}\nbackdrop \"scan.svg\"";
    let folder = Folder::with(&[("a.maze", source), ("scan.svg", &scan)]);
    folder.mazec("render a.maze -o a.png --cell 20 --margin 10 --hide route,marks").ok();
    let picture = image::open(folder.path("a.png")).unwrap().into_rgba8();
    assert_eq!([85, 100, 185].map(|x| picture[(x, 65)].0), [[255, 0, 0, 255], [255; 4], [255, 0, 0, 255]]);
}

#[test]
fn an_svg_can_be_the_mask_too() {
    let folder = Folder::with(&[("flag.svg", FLAG)]);
    let maze = only(&folder.mazec("new --mask flag.svg --size 8 --thin").ok().out);
    assert_eq!((maze.rows(), maze.cols()), (4, 8));
}

#[test]
fn advice_leads_from_a_near_miss_to_the_backdrop_and_the_look() {
    let guesses = [
        ("style { backdrop = \"flag.svg\" }", "`backdrop \"flag.svg\"`"),
        ("background \"flag.svg\"", "`backdrop \"flag.svg\"`"),
        ("style { theme = hedge }", "`look = hedge`"),
    ];
    for (guess, advice) in guesses {
        let folder = Folder::with(&[("a.maze", &format!("grid {{ SG }}\n{guess}")), ("flag.svg", FLAG)]);
        folder.mazec("check a.maze").fails(1, advice);
    }
}
