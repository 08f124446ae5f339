//! Pictures that are read as mazes.

use std::io::Cursor;
use std::ops::Range;

use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageFormat, Luma, Rgb, RgbImage};

use crate::support::{Run, mazec};

const WHITE: Rgb<u8> = Rgb([255; 3]);
pub const BLACK: Rgb<u8> = Rgb([0; 3]);
const GREEN: Rgb<u8> = Rgb([20, 190, 40]);
pub const RED: Rgb<u8> = Rgb([230, 30, 30]);

fn bitmap(block: u32, margin: u32) -> GrayImage {
    let rows = ["#.###", "#...#", "###.#"].map(str::as_bytes);
    GrayImage::from_fn(5 * block + 2 * margin, 3 * block + 2 * margin, |x, y| {
        let cell = |pixel: u32| (pixel.wrapping_sub(margin) / block) as usize;
        Luma([if rows.get(cell(y)).and_then(|row| row.get(cell(x))) == Some(&b'#') { 30 } else { 240 }])
    })
}

pub fn encoded(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn bitmaps_in_any_colour_mode_and_block_size() {
    let gray = DynamicImage::from(bitmap(3, 0));
    let mut see_through = gray.to_rgba8();
    for pixel in see_through.pixels_mut().filter(|pixel| pixel[0] > 128) {
        pixel.0 = [0; 4];
    }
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
fn a_file_that_is_no_grid_is_refused() {
    let resized = |filter| encoded(image::imageops::resize(&bitmap(1, 0), 37, 43, filter));
    mazec("run -", resized(FilterType::Triangle)).fails(1, "invalid-bitmap");
    mazec("run -", resized(FilterType::Nearest)).fails(1, "invalid-bitmap");
    mazec("run -", encoded(GrayImage::new(4, 4))).fails(1, "no dark and light");
    mazec("run -", &encoded(bitmap(1, 0))[..50]).fails(1, "invalid-bitmap");

    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 90_000, 90_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[])
        .unwrap();
    mazec("run -", huge).fails(1, "past the limit");
}

/// Rows of `#`, `.`, `S` and `G`, whose lines are a wall and a corridor wide in turn.
pub fn paint(rows: &str, wall: u32, corridor: u32, margin: u32) -> RgbImage {
    let rows: Vec<_> = rows.lines().map(str::as_bytes).collect();
    let side = |lines: usize| 2 * margin + lines as u32 / 2 * (wall + corridor) + lines as u32 % 2 * wall;
    let line = |pixel: u32| {
        let pixel = pixel.checked_sub(margin)?;
        Some((pixel / (wall + corridor) * 2 + u32::from(pixel % (wall + corridor) >= wall)) as usize)
    };
    RgbImage::from_fn(side(rows[0].len()), side(rows.len()), |x, y| {
        match line(y).and_then(|row| rows.get(row)?.get(line(x)?)) {
            Some(b'#') => BLACK,
            Some(b'S') => GREEN,
            Some(b'G') => RED,
            _ => WHITE,
        }
    })
}

/// With its marks, or else with openings.
pub fn generated(rows: usize, cols: usize, seed: u32, is_marked: bool) -> String {
    let flags = if is_marked { "" } else { "--openings" };
    let source = mazec(&format!("new --size {rows}x{cols} --seed {seed} --thin {flags}"), "").ok().out;
    let text = mazec("convert - --to text", source).ok().out;
    if is_marked { text } else { text.replace(['S', 'G'], ".") }
}

fn json(picture: RgbImage) -> serde_json::Value {
    serde_json::from_str(&mazec("run - --print json", encoded(picture)).ok().out).unwrap()
}

fn read(picture: RgbImage) -> Run {
    mazec("run -", encoded(picture))
}

#[test]
fn every_format_is_read_and_a_title_is_none() {
    let picture = DynamicImage::from(paint(&generated(4, 5, 1, false), 2, 14, 0));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
    {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        assert!(mazec("run - --print json", file.into_inner()).ok().out.contains(r#""rows":4,"cols":5"#));
    }
    mazec("run -", b"II*\0\x08\0\0\0").fails(1, "TIFF");
    mazec("run -", "BMX track\nS.G").ok();
}

#[test]
fn a_margin_round_a_wall_goes_and_a_field_keeps_its_edges() {
    assert_eq!(json(paint("#.###\n#...#\n###.#\n#...#\n#.###", 6, 6, 12))["steps"], 8);
    for field in [".......\n.#####.\n.#...#.\n.#...#.", "S......\n.##.##.\n.#...#.\n.#####.\n......G"] {
        assert_eq!(json(paint(field, 6, 6, 0))["rows"], field.lines().count());
    }
    let specks = "..........\n#.........\n..........\n..........\n.......#..\n..........\n..........\n...#......\n..........";
    assert_eq!(json(paint(specks, 4, 4, 0))["rows"], 9);
}

#[test]
fn a_caption_a_cropped_wall_and_an_arrow_are_no_obstacle() {
    let rows = generated(5, 6, 2, false);
    let steps = &json(paint(&rows, 2, 10, 0))["steps"];
    let mut captioned = paint(&rows, 2, 10, 20);
    for x in 0..40 {
        captioned.put_pixel(30 + x, 3 + x * x % 7, BLACK);
    }
    for y in 12..18 {
        for x in 25..29 {
            captioned.put_pixel(x, y, RED);
        }
    }
    let answer = json(captioned);
    assert_eq!((&answer["steps"], &answer["goal"]), (steps, &serde_json::json!([0, 0])));

    let closed = paint(&generated(5, 6, 2, true), 2, 10, 0);
    assert_eq!(&json(imageops::crop_imm(&closed, 0, 0, 72, 60).to_image())["steps"], steps);
}

#[test]
fn what_is_out_of_scope_is_refused_by_name() {
    let plain = paint(&generated(9, 9, 3, false), 2, 14, 10);
    let with_line = |color| {
        let mut picture = plain.clone();
        for at in 18..150 {
            for y in [18, 19] {
                picture.put_pixel(at, y, color);
            }
        }
        picture
    };
    read(with_line(RED)).fails(1, "route");
    read(with_line(Rgb([0, 0, 255]))).fails(1, "route");
    read(imageops::resize(&plain, 332, 166, FilterType::Nearest)).fails(1, "square");
    read(imageops::crop_imm(&plain, 0, 0, 166, 118).to_image()).fails(1, "outer wall");
    let mut negative = plain.clone();
    imageops::invert(&mut negative);
    read(negative).fails(1, "lighter than its floor");
    let rings = |x: u32, y: u32| {
        if (f64::from(x) - 80.0).hypot(f64::from(y) - 80.0) % 12.0 < 2.0 { BLACK } else { WHITE }
    };
    read(RgbImage::from_fn(160, 160, rings)).fails(1, "round or hexagonal");
}

#[test]
fn advice_never_says_to_type_into_a_picture() {
    for rows in ["#####\n#...#\n#####", "..#..\n..#..", "#####\n#S..#\n###.#"] {
        let said = read(paint(rows, 5, 5, 0)).err;
        assert!(
            said.contains("convert --to maze")
                && !said.contains("`S`")
                && !said.contains("`G`")
                && !said.contains("write `"),
            "{said}"
        );
    }
}

pub fn with_a_covered_wall() -> Vec<u8> {
    encoded(paint("#######\n#.#.#.#\n#.#.#.#\n#..SS.#\n#.###.#\n#....G#\n#######", 2, 10, 0))
}

#[test]
fn a_file_that_is_cut_short_is_refused_in_any_format() {
    let picture = DynamicImage::from(paint(&generated(8, 5, 1, true), 8, 8, 0));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
    {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        let file = file.into_inner();
        for percent in [40, 65, 80, 90, 97] {
            let cut = &file[..(file.len() * percent / 100).min(file.len() - 24)];
            mazec("run -", cut).fails(1, "cut short");
        }
    }
}

pub fn fill(picture: &mut RgbImage, xs: Range<u32>, ys: Range<u32>, color: Rgb<u8>) {
    for x in xs {
        for y in ys.clone() {
            picture.put_pixel(x, y, color);
        }
    }
}

#[test]
fn a_wall_that_shows_beside_a_mark_is_a_wall() {
    let rows = "#######\n#S#.#.#\n#.#.#.#\n#.....#\n#######";
    let mut picture = paint(rows, 2, 20, 0);
    fill(&mut picture, 42..62, 4..20, RED);
    let run = mazec("run - --print moves", encoded(picture)).ok();
    assert_eq!((&*run.out, &*run.err), ("DRRU\n", ""));
}

#[test]
fn two_red_openings_are_the_start_and_the_goal() {
    let mut picture = paint("###.###\n#...#.#\n#.###.#\n#.....#\n#####.#", 2, 20, 10);
    fill(&mut picture, 35..53, 9..13, RED);
    fill(&mut picture, 57..75, 53..57, RED);
    let run = mazec("run - --print moves", encoded(picture.clone())).ok();
    assert_eq!((&*run.out, &*run.err), ("LDRR\n", ""));
    assert_eq!(mazec("run - --print moves --start 0,0", encoded(picture)).ok().out, "R\n");
    assert_eq!(json(paint("#G###\n#...#\n###G#", 6, 6, 0))["steps"], 4);
}

#[test]
fn a_maze_without_ends_is_converted_and_none_is_invented() {
    for rows in ["#####\n#...#\n#.#.#\n#####", ".####\n....#\n.#..#\n....#", "#####\n#S..#\n#####"] {
        for source in [encoded(paint(rows, 6, 6, 0)), rows.into()] {
            let run = mazec("convert - --to maze", &source).ok();
            assert_eq!(run.out.replace(' ', ""), format!("grid{{\n{rows}\n}}\n"));
            assert!(run.err.contains("lacks a start or a goal"), "{}", run.err);
            assert_eq!(mazec("convert - --to text", &source).ok().out.trim(), rows);
            assert!(!mazec("convert - --to micromouse", &source).ok().out.contains('G'));
        }
    }
}

#[test]
fn a_flag_settles_a_picture_that_can_be_read_in_two_ways() {
    let steps = |flags: &str, picture: &RgbImage| {
        mazec(&format!("run - --print steps {flags}"), encoded(picture.clone()))
    };
    let field = paint("S#G\n.#.\n.#.\n...\n.#.", 8, 8, 8);
    steps("", &field).fails(1, "`--picture margin`");
    assert_eq!([steps("--picture margin", &field).out, steps("--picture whole", &field).out], ["8\n", "4\n"]);

    let close = paint("#.#####\n#...#.#\n###.#.#\n#.....#\n#####.#", 7, 8, 0);
    steps("", &close).fails(1, "`--picture blocks`");
    assert_eq!([steps("--picture blocks", &close).out, steps("--picture thin", &close).out], ["8\n", "3\n"]);
    steps("--picture thin,blocks", &close).fails(2, "one of");
}

#[test]
fn our_own_picture_of_an_open_field_is_read_back() {
    let rows = "......\n.#..#.\n.#....\n...##.\n......\n";
    for flags in ["", "--cell 8", "--cell 16 --margin 16 --theme print", "--cell 20 --show gridlines"] {
        let picture = mazec(&format!("render - -o - --hide route,marks {flags}"), rows).ok().bytes;
        assert_eq!(mazec("convert - --to text --symbols #.", picture).ok().out, rows, "{flags}");
    }
}

#[test]
fn its_own_pictures_are_read_back_with_their_ends_or_refused() {
    for shape in [
        "--size 6x7 --thin --start centre --goal top-right",
        "--size 9x11 --start bottom-right",
        "--size 5x5 --thin --openings",
        "--size 8x9 --algorithm scatter --walls 15",
        "--size 30x30 --algorithm scatter",
    ] {
        let source = mazec(&format!("new --seed 2 {shape}"), "").ok().out;
        let answer = mazec("run - --print moves", &source).ok().out;
        for flags in [
            "--hide route",
            "--theme light",
            "--theme dark",
            "--cell 23",
            "--format gif",
            "--format gif --theme dark",
            "--wave 4",
        ] {
            let picture = mazec(&format!("render - -o - {flags}"), &source).ok().bytes;
            let read = mazec("run - --print moves", picture);
            assert_eq!(read.out, answer, "{shape} {flags}");
        }
    }
    let with_door =
        mazec("render - -o -", "legend { a = key, A = door }\ngrid {\n#######\n#aS.AG#\n#.###.#\n#######\n}")
            .ok()
            .bytes;
    mazec("run -", with_door).fails(1, "invalid-bitmap");
    mazec("run -", mazec("render - -o - --format pdf", "S.G").ok().bytes).fails(1, "this is a PDF file");
}

#[test]
fn our_own_dark_picture_is_read_back_without_its_marks_too() {
    for rows in ["......\n.#..#.\n.#....\n...##.\n......\n", "#.###\n#...#\n###.#\n"] {
        for flags in ["", "--cell 8", "--cell 100", "--show gridlines"] {
            let picture =
                mazec(&format!("render - -o - --theme dark --hide route,marks {flags}"), rows).ok().bytes;
            assert_eq!(mazec("convert - --to text --symbols #.", picture).ok().out, rows, "{flags}");
        }
    }
}

#[test]
fn light_walls_are_told_of_the_word_that_reads_them() {
    for (wall, corridor, margin, is_marked) in
        [(8, 8, 0, false), (8, 8, 16, false), (8, 8, 8, true), (2, 14, 9, false)]
    {
        let mut picture = paint(&generated(5, 6, 4, is_marked), wall, corridor, margin);
        let steps = json(picture.clone())["steps"].to_string();
        for pixel in picture.pixels_mut().filter(|pixel| [BLACK, WHITE].contains(pixel)) {
            *pixel = if *pixel == BLACK { WHITE } else { BLACK };
        }
        let negative = encoded(picture);
        mazec("run -", &negative).fails(1, "pass `--picture light-walls`");
        assert_eq!(mazec("run - --print steps --picture light-walls", negative).ok().out.trim(), steps);
    }
}
