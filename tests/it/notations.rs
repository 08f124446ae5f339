//! Thin walls, Moving AI maps and bitmaps.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};

use crate::support::{faults, mazec, moves, only};

const ROOMS: &str = "+---+---+---+\n| S |     G |\n+   +   +---+\n|           |\n+---+---+---+\n";

#[test]
fn thin_walls_in_every_width_and_style() {
    for source in [
        ROOMS,
        &ROOMS.replace('+', "o").replace('\n', "\r\n"),
        &ROOMS.replace("S |", "S .").replace("+   +---+", "+   + . +"),
        "+-+-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+",
        "2 3\n+--+--+--+\n|S |    G|\n+  +  +--+\n|        |\n+--------+",
        "┌─┬───┐\n│S│  G│\n│ ╵ ╶─┤\n│     │\n└─────┘",
        "grid {\n  ╔══╦═════╗\n  ║S ║   G ║\n  ║  ║  ═══╣\n  ║        ║\n  ╚════════╝\n}",
    ] {
        let maze = only(source);
        assert_eq!((maze.rows(), maze.cols(), maze.moves().unwrap().as_str()), (2, 3, "DRUR"), "{source}");
    }
}

#[test]
fn everything_counts_rooms() {
    assert_eq!(mazec("run - --print distances", ROOMS).ok().out, "0 3 4\n1 2 3\n");
    assert_eq!(mazec("run - --origin 1 --start 2,3 --goal 2,2", ROOMS).ok().out, "(2, 3)\n(2, 2)\n");
    let with = |statements| format!("grid {{\n{ROOMS}}}\n{statements}");
    assert_eq!(
        moves(&with(
            "walk { D R U R }\nexpect arrives\nexpect steps 4\nexpect connected\nlabel (1, 2) \"A\""
        )),
        "DRUR"
    );
    assert_eq!(faults(&with("walk { D U R }")), ["8:12 blocked-walk"]);
    assert_eq!(faults(&with("label (2, 0) \"A\"")), ["8:7 off-grid"]);
}

#[test]
fn an_opening_makes_the_room_behind_it_a_gap() {
    let open = "+--+--+--+\n|  |\n+  +  +--+\n         |\n+--+--+--+";
    assert_eq!(moves(open), "LDL");
    assert_eq!(faults(&format!("grid {{\n{open}\n}}\nwalk {{ R }}")), ["8:8 blocked-walk"]);
}

#[test]
fn moving_ai_letters_are_terrain() {
    let map = "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\nGTW\r\nS.O\r\n@SS";
    assert_eq!(moves(map), "DRDR");
    assert_eq!(faults(&map.replace('O', "#")), ["6:3 unknown-symbol"]);
}

fn bitmap(block: u32, margin: u32) -> GrayImage {
    let rows = ["#.###", "#...#", "###.#"].map(str::as_bytes);
    GrayImage::from_fn(5 * block + 2 * margin, 3 * block + 2 * margin, |x, y| {
        let cell = |pixel: u32| (pixel.wrapping_sub(margin) / block) as usize;
        Luma([if rows.get(cell(y)).and_then(|row| row.get(cell(x))) == Some(&b'#') { 30 } else { 240 }])
    })
}

fn encoded(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn bitmaps_in_any_colour_mode_and_block_size() {
    let gray = DynamicImage::from(bitmap(3, 0));
    let mut see_through = gray.to_rgba8();
    see_through.pixels_mut().filter(|pixel| pixel[0] > 128).for_each(|pixel| pixel.0 = [0; 4]);
    let drawn =
        mazec("render - -o - --hide route,marks --cell 2 --margin 0", "#.###\n#...#\n###.#").ok().bytes;
    for file in [
        encoded(bitmap(1, 0)),
        encoded(bitmap(8, 3)),
        encoded(gray.to_rgb16()),
        encoded(see_through),
        encoded(gray),
        drawn,
    ] {
        assert_eq!(mazec("run -", file).ok().out, "(0, 1)\n(1, 1)\n(1, 2)\n(1, 3)\n(2, 3)\n");
    }
}

#[test]
fn a_picture_that_is_no_grid_is_refused() {
    let resized = |filter| encoded(image::imageops::resize(&bitmap(1, 0), 37, 23, filter));
    mazec("run -", resized(image::imageops::Triangle)).fails(1, "neither dark nor light");
    mazec("run -", resized(image::imageops::Nearest)).fails(1, "not made of equal squares");
    mazec("run -", encoded(GrayImage::new(4, 4))).fails(1, "no dark and light");
    mazec("run -", &encoded(bitmap(1, 0))[..50]).fails(1, "cannot be read");

    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 90_000, 90_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[])
        .unwrap();
    mazec("run -", huge).fails(1, "past the limit");
}
