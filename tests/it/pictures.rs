//! What is in a picture.

use std::io::Cursor;

use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::figures::{svg, texts};
use crate::support::{POJ, RECALL, files_in, mazec};

const COLOURS: &str =
    "--wall black --floor white --route red --start-color blue --goal-color lime --background yellow";
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const YELLOW: [u8; 4] = [255, 255, 0, 255];

pub fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

#[track_caller]
pub fn png(flags: &str, source: &str) -> RgbaImage {
    decode(&mazec(&format!("render - -o - {flags}"), source).ok().bytes)
}

/// Each frame as it is seen, drawn over the ones before it.
pub fn gif_frames(flags: &str, source: &str) -> Vec<RgbaImage> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(Cursor::new(mazec(&format!("render - -o - --format gif {flags}"), source).ok().bytes))
        .unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let frames = decoder.into_iter().map(|frame| {
        let frame = frame.unwrap();
        let pixels =
            RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.to_vec()).unwrap();
        image::imageops::overlay(&mut screen, &pixels, frame.left.into(), frame.top.into());
        screen.clone()
    });
    frames.collect()
}

#[test]
fn both_painters_put_each_cell_in_its_place() {
    for cell in [1, 3, 5, 6, 33] {
        let picture = png(&format!("--cell {cell} --margin 7 --hide route,marks {COLOURS}"), POJ);
        assert_eq!(picture.dimensions(), (5 * cell + 14, 5 * cell + 14));
        assert_eq!(picture[(0, 0)].0, YELLOW);
        for (index, symbol) in (0..).zip(POJ.split_whitespace()) {
            for corner in [0, cell - 1] {
                let pixel = picture[(7 + index % 5 * cell + corner, 7 + index / 5 * cell + corner)];
                assert_eq!(pixel.0, if symbol == "1" { BLACK } else { WHITE }, "cell {index} at {cell} px");
            }
        }
        assert_eq!(
            png(&format!("--cell {cell} --margin 0 {COLOURS}"), POJ)[(cell * 5 / 2, cell * 5 / 2)].0,
            RED
        );
    }
}

#[test]
fn thin_walls_are_thin() {
    for cell in [4, 40] {
        let picture = png(
            &format!("--cell {cell} --margin 4 --hide route,marks {COLOURS}"),
            "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+",
        );
        assert_eq!(picture.dimensions(), (2 * cell + 8, 2 * cell + 8));
        let walls_across = |y| (0..picture.width()).filter(|&x| picture[(x, y)].0 == BLACK).count() as u32;
        let thickness = (cell / 10).max(1);
        assert_eq!(
            (walls_across(4 + cell / 2), walls_across(4 + cell * 3 / 2)),
            (3 * thickness, 2 * thickness)
        );
    }
}

#[test]
fn a_rebuilt_maze_has_three_kinds_of_ground_in_every_theme() {
    for theme in ["light", "dark", "print"] {
        let picture = png(&format!("--cell 10 --margin 0 --hide walk --theme {theme}"), RECALL);
        let [outside, wall, floor] = [(5, 5), (15, 5), (15, 15)].map(|at| picture[at].0);
        assert!(outside != wall && wall != floor && floor != outside, "{theme}");
    }
}

#[test]
fn every_layer_changes_the_picture_and_only_some_its_size() {
    let source =
        "title \"T\"\ngrid {\nS....\n.###.\n....G\n}\nwalk { R4 D2 }\nlabel (0, 2) \"A\"\nshade (0, 1) gold";
    let usual = png("", source);
    let changes =
        ["route", "marks", "walk", "labels", "shades", "title"].map(|layer| format!("--hide {layer}"));
    for flags in changes
        .into_iter()
        .chain(["gridlines", "distances", "axes", "heat"].map(|layer| format!("--show {layer}")))
    {
        let picture = png(&flags, source);
        assert!(picture != usual, "{flags}");
        assert_eq!(
            picture.dimensions() != usual.dimensions(),
            ["title", "axes", "heat"].iter().any(|layer| flags.ends_with(layer)),
            "{flags}"
        );
    }
}

#[test]
fn a_wave_tints_what_is_reached_and_has_no_route() {
    let picture = png(&format!("--wave 2 --cell 10 --margin 0 --hide marks {COLOURS}"), "S....G");
    let [start, reached, frontier, beyond] = [5, 15, 25, 35].map(|x| picture[(x, 5)].0);
    assert!(
        start == reached && reached != frontier && reached != WHITE && frontier != RED && beyond == WHITE
    );
}

#[test]
fn later_styles_win() {
    let source = "style { cell = 10, margin = 0, wall = red }\nfigure big { style { cell = 30 } }\n\
        puzzle a { grid { SG# }\n style { cell = 20 }\n figure big { style { wall = yellow } } }";
    let width_and_wall = |flags| {
        let picture = png(flags, source);
        (picture.width(), picture[(picture.width() - 1, 0)].0)
    };
    assert_eq!(width_and_wall(""), (60, RED));
    assert_eq!(width_and_wall("--figure big"), (90, YELLOW));
    assert_eq!(width_and_wall("--figure big --width 120 --wall black"), (120, BLACK));
}

#[test]
fn width_dpi_and_transparency() {
    let file =
        mazec("render - -o - --width 333 --dpi 300 --background transparent --show axes", POJ).ok().bytes;
    assert_eq!((decode(&file).width(), decode(&file)[(0, 0)][3]), (333, 0));
    assert_eq!(
        png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().pixel_dims.unwrap().xppu,
        11811
    );
    assert_eq!(png("--cell 2 --background transparent", POJ)[(0, 0)][3], 0);
    assert!(
        mazec("render - -o - --format svg --cell 20 --margin 0 --dpi 200", POJ)
            .out
            .contains("width=\"0.5000in\"")
    );
    mazec("render - -o - --width 4", POJ).fails(1, "at least 21 pixels");
}

#[test]
fn a_small_figure_is_a_small_file() {
    assert!(mazec("render - -o -", POJ).ok().bytes.len() < 30_000);
}

#[test]
fn what_cannot_be_drawn_gets_a_warning() {
    let warning = |flags, source| mazec(&format!("render - -o - {flags}"), source).ok().err;
    assert!(warning("--cell 2 --show axes", POJ).contains("without `axes`"));
    assert!(warning("--cell 8 --show distances", POJ).contains("`cell` of 14"));

    assert_eq!(warning("", "title \"Лабиринт e\u{301}\"\ngrid { SG }"), "");
}

#[test]
fn a_long_title_is_wrapped_and_never_clipped() {
    let picture =
        png("--margin 4", &format!("title \"{}\"\ngrid {{ SG }}", "A very long caption ".repeat(3)));
    assert!(picture.height() > png("--margin 4", "title \"A\"\ngrid { SG }").height());
    assert!(
        (0..picture.height()).all(|y| [0, picture.width() - 1].iter().all(|&x| picture[(x, y)].0 == WHITE))
    );
}

pub fn parse_svg(svg: &str) -> usvg::Tree {
    let font = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts
    });
    usvg::Tree::from_str(
        svg,
        &usvg::Options::default(),
        &usvg::Resolvers { font: &font, ..Default::default() },
    )
    .unwrap()
}

#[test]
fn users_text_stays_text_in_svg() {
    let svg = mazec(
        "render - -o - --format svg",
        "title \"<b> & \\\"x\\\"\x01\"\ngrid { S.G }\nlabel (0, 1) \"]]>\"",
    )
    .ok()
    .out;
    parse_svg(&svg);
    assert!(svg.contains(">&lt;b&gt; &amp; &quot;x&quot;␁</text>") && svg.contains(">]]&gt;</text>"));
}

#[test]
fn the_svg_rasterised_matches_the_png() {
    // The test's own renderer has no Chinese font.
    for file in files_in("examples", "maze").into_iter().filter(|file| !file.ends_with("chinese.maze")) {
        let source = std::fs::read_to_string(&file).unwrap();
        for flags in ["", "--theme dark --show axes,gridlines,distances --cell 36"] {
            let expected = png(flags, &source);
            let tree = parse_svg(&svg(flags, &source));
            // A dpi gives the SVG a size in inches, so it is scaled back to its pixels.
            let scale = expected.width() as f32 / tree.size().width();
            assert_eq!((tree.size().height() * scale).round() as u32, expected.height());
            let mut pixmap = tiny_skia::Pixmap::new(expected.width(), expected.height()).unwrap();
            resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
            // Edges may be smoothed a little differently. A missing or moved shape differs by far more.
            let differing = pixmap
                .data()
                .iter()
                .zip(expected.as_raw())
                .filter(|(one, other)| one.abs_diff(**other) > 80)
                .count();
            assert!(differing <= 12, "{} {flags}: {differing} channels differ", file.display());
        }
    }
}

#[test]
fn the_search_spreads_and_then_the_route_appears() {
    let frames = gif_frames(&format!("--animate search --cell 20 --margin 0 {COLOURS}"), "S...G");
    let tinted = |frame: &RgbaImage| (0..5).filter(|col| frame[(col * 20, 0)].0 != WHITE).count();
    assert_eq!(frames.iter().map(tinted).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 5, 5, 5, 5]);
    assert_eq!(frames.iter().position(|frame| frame[(50, 10)].0 == RED), Some(6));
}

#[test]
fn a_search_by_name_is_animated_cell_by_cell() {
    let frames = gif_frames(&format!("--search dfs --cell 10 --margin 0 {COLOURS}"), "G.S..#");
    let tinted = |frame: &RgbaImage| (0..5).filter(|col| frame[(col * 10 + 5, 9)].0 != WHITE).count();
    assert_eq!(frames.len(), 6);
    assert!(tinted(&frames[2]) == 4 && frames[5][(15, 5)].0 == RED && frames[3][(15, 5)].0 != RED);
}

#[test]
fn a_maze_appears_as_it_is_walked() {
    let frames = gif_frames(&format!("--cell 4 {COLOURS}"), RECALL);
    let walls: Vec<_> =
        frames.iter().map(|frame| frame.pixels().filter(|pixel| pixel.0 == BLACK).count() / 16).collect();
    assert!(walls.is_sorted());
    assert_eq!((walls.len(), walls[0], walls[18]), (19, 2, 29));
}

#[test]
fn a_long_animation_is_sampled() {
    assert_eq!(gif_frames("--cell 1", "walk { (R50 L50)9 }").len(), 81);
    assert_eq!(gif_frames("--cell 1", &".".repeat(900)).len(), 79);
}

fn lightness(pixel: image::Rgba<u8>) -> i32 {
    image::Pixel::to_luma(&pixel)[0].into()
}

#[test]
fn in_the_dark_theme_walls_are_darkest_and_visited_cells_stand_out() {
    let picture = png("--theme dark --wave 1 --cell 10 --margin 0 --hide marks", "S..G#");
    let [visited, frontier, floor, wall] = [5, 15, 25, 45].map(|x| lightness(picture[(x, 5)]));
    assert!(wall + 30 < floor && floor + 10 < visited && visited + 30 < frontier);
}

#[test]
fn print_gives_each_shade_a_grey_of_its_own() {
    let source =
        "grid { S....G }\nshade (0, 1) lightblue\nshade (0, 2) gold\nshade (0, 3) pink\nshade (0, 4) gold";
    let picture = png("--theme print --cell 10 --margin 0 --hide route,marks", source);
    let mut greys = [5, 15, 25, 35, 45].map(|x| lightness(picture[(x, 5)])).to_vec();
    assert_eq!(greys.pop(), Some(greys[2]));
    greys.sort_unstable();
    assert!(greys.windows(2).all(|pair| pair[1] - pair[0] >= 40), "{greys:?}");
}

#[test]
fn a_label_keeps_off_the_mark_the_frame_and_its_neighbour() {
    let source = "grid {\nS....\n....G\n}\nlabel (0, 0) \"The entrance\"\nlabel (1, 0) \"Cloakroom\"\nlabel (1, 3) \"Library\"";
    let picture = png(&format!("--cell 60 --margin 20 --hide route --text red {COLOURS}"), source);
    let has = |color, x: std::ops::Range<u32>, y: std::ops::Range<u32>| {
        x.flat_map(|x| y.clone().map(move |y| (x, y))).any(|at| picture[at].0 == color)
    };
    assert!(has([0, 0, 255, 255], 40..60, 26..32), "the start's disc");
    assert!(!has(RED, 0..21, 0..160) && !has(RED, 139..141, 80..140) && !has(RED, 260..340, 80..140));
    assert!(has(RED, 21..139, 80..140) && has(RED, 141..260, 80..140));
    assert!(mazec("render - -o - --cell 12", source).ok().err.contains("too small to read"));
}

#[test]
fn a_distance_on_a_key_is_nearly_as_large_as_the_others() {
    let svg =
        mazec("render - -o - --format svg --cell 50 --show distances", "legend { k = key }\ngrid { Sk.G }")
            .out;
    let size = |number: &str| {
        let line = svg.lines().find(|line| line.ends_with(&format!(">{number}</text>"))).unwrap();
        line.split("font-size=\"").nth(1).unwrap().split('"').next().unwrap().parse::<f32>().unwrap()
    };
    assert!(size("1") >= 0.85 * size("2"));
}

#[test]
fn a_rebuilt_maze_with_adjacent_ends_shows_its_route_only_if_asked() {
    let has_route = |flags| png(&format!("{flags} {COLOURS}"), RECALL).pixels().any(|pixel| pixel.0 == RED);
    assert_eq!(["", "--show route", "--hide walk"].map(has_route), [false, true, true]);
}

#[test]
fn the_auto_theme_holds_the_light_picture_and_the_dark_one() {
    let source = include_str!("../../examples/marsh.maze");
    let [auto, light, dark] = ["auto", "light", "dark"].map(|theme| svg(&format!("--theme {theme}"), source));
    let shapes = |svg: &str| svg.split_once("</title>\n").unwrap().1.replace("</svg>\n", "");
    assert!(auto.contains(&format!("<g class=\"mazec-day\">\n{}</g>", shapes(&light))));
    assert!(auto.contains(&format!("<g class=\"mazec-night\" display=\"none\">\n{}</g>", shapes(&dark))));
    assert_eq!(png("--theme auto", source), png("", source));
}

#[test]
fn outlines_need_no_font_and_keep_the_text() {
    let source = "title \"Wide <b>\"\ngrid { S.G }\nstyle { glyphs = outlines, text = red, hide = marks }";
    let drawn = svg("", source);
    assert_eq!(texts(&drawn), ["Wide &lt;b&gt;"]);
    assert!(drawn.contains("<path fill=\"#ff0000\" d=") && drawn.contains("fill-opacity=\"0.000\">Wide"));
    assert!(!svg("--glyphs text", source).contains("<path fill=\"#ff0000\""));
    let foreign = mazec("render - -o - --format svg", source.replace("Wide", "\u{d7ff}"));
    assert!(foreign.ok().err.contains("no font here can draw"));
}

#[test]
fn the_summary_counts_along_with_an_animation() {
    let frames = gif_frames("--search bfs --show summary --cell 20 --margin 0", "S...G");
    let below_maze = |frame: &RgbaImage| frame.rows().skip(20).flatten().copied().collect::<Vec<_>>();
    assert_ne!(below_maze(&frames[1]), below_maze(&frames[2]));
}

#[test]
fn a_gif_holds_only_what_changes_and_ends_as_the_still_does() {
    let source = mazec("new --size 21x21 --seed 4", "").ok().out;
    let file = mazec("render - -o - --format gif --cell 16", &source).ok().bytes;
    let widths: Vec<_> = gif::DecodeOptions::new()
        .read_info(Cursor::new(file))
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().width)
        .collect();
    assert!(widths[1] * 3 < widths[0], "{widths:?}");
    let last = gif_frames("--cell 16", &source).pop().unwrap();
    let waves = mazec("run - --print steps", &source).ok().out;
    let stopped = gif_frames(&format!("--cell 16 --wave {}", waves.trim()), &source).pop().unwrap();
    let still = image::load_from_memory(
        &mazec(&format!("render - -o - --cell 16 --wave {}", waves.trim()), &source).ok().bytes,
    )
    .unwrap()
    .into_rgba8();
    let differs = |(one, other): (&u8, &u8)| one.abs_diff(*other) > 40;
    assert_eq!(stopped.iter().zip(still.iter()).filter(|&pair| differs(pair)).count(), 0);
    assert!(last != stopped);
}

#[test]
fn a_colour_in_hex_needs_no_quotes() {
    let source = |quote: &str| {
        format!(
            "grid {{ S.G# }}\nstyle {{ wall = {quote}#ff6600{quote}, route = {quote}#0a0{quote} }}\nshade (0, 1) {quote}#12345678{quote}"
        )
    };
    assert_eq!(svg("", &source("")), svg("", &source("\"")));
    assert!(svg("", &source("")).contains("#ff6600"));
}
