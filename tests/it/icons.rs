//! The author's own pictures.

use std::io::Cursor;

use crate::support::{Folder, mazec};

const RED: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><script>alert(1)</script><path onload="alert(2)" fill="red" d="M0 0h2v2H0z"/></svg>"#;

fn folder(source: &str) -> Folder {
    let folder = Folder::with(&[("p.maze", source), ("red.svg", RED)]);
    let mut photograph = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(8, 8, [0, 0, 255].into())
        .write_to(&mut photograph, image::ImageFormat::Jpeg)
        .unwrap();
    folder.write("blue.JPG", photograph.into_inner());
    folder
}

fn pixels(folder: &Folder, flags: &str) -> image::RgbImage {
    image::load_from_memory(
        &folder
            .mazec(&format!("render p.maze -o - --cell 20 --margin 0 --hide route,title {flags}"))
            .ok()
            .bytes,
    )
    .unwrap()
    .into_rgb8()
}

#[test]
fn icons_stand_for_marks_walls_pieces_and_named_cells() {
    let source = "use coins\nlegend { ~ = floor bog }\ngrid {\nSo~G\n.#..\n....\n}\nicon coin \"red.svg\"\nicon wall \"blue.JPG\"\nicon Bog \"blue.JPG\"\nicon goal \"red.svg\"";
    let picture = pixels(&folder(source), "");
    let at =
        |row: u32, col: u32| picture.get_pixel(col * 20 + 10, row * 20 + 10).0.map(|channel| channel > 200);
    assert_eq!(
        [at(0, 1), at(0, 3), at(0, 2), at(1, 1)],
        [[true, false, false], [true, false, false], [false, false, true], [false, false, true]]
    );
}

#[test]
fn at_an_opening_the_icon_stands_outside_and_is_large() {
    let picture = pixels(&folder("grid {\n#S#\n#G#\n###\n}\nicon start \"red.svg\""), "");
    let red: Vec<_> = picture.enumerate_pixels().filter(|pixel| pixel.2.0 == [255, 0, 0]).collect();
    assert!(red.len() > 30 * 30 && red.iter().all(|pixel| pixel.1 < picture.height() - 60));
}

#[test]
fn every_format_holds_an_icon_once_and_none_of_its_scripts() {
    use base64::Engine;
    let folder =
        folder("grid { S#.\n..G }\nicon start \"red.svg\"\nicon wall \"red.svg\"\nstyle { show = key }");
    for format in ["svg", "html"] {
        let page = folder.mazec(&format!("render p.maze -o - --format {format}")).ok().out;
        let [_, data] = page.split("data:image/svg+xml;base64,").collect::<Vec<_>>()[..] else {
            panic!("not one image")
        };
        let icon = base64::engine::general_purpose::STANDARD.decode(data.split('"').next().unwrap()).unwrap();
        assert!(page.matches("<use ").count() >= 4 && !String::from_utf8(icon).unwrap().contains("alert"));
    }
    let book = lopdf::Document::load_mem(&folder.mazec("render p.maze -o - --paper a5").ok().bytes).unwrap();
    let images: Vec<_> = book
        .objects
        .values()
        .filter_map(|it| it.as_stream().ok())
        .filter(|it| it.dict.has(b"Width"))
        .collect();
    assert!(!images.is_empty() && images.iter().all(|image| !image.dict.has(b"SMask")));
}

#[test]
fn a_file_that_is_outside_or_faulty_or_links_to_another_is_refused() {
    let folder = folder("");
    folder.write(
        "linking.svg",
        RED.replace("<script>", r#"<image href="blue.JPG" width="2" height="2"/><script>"#),
    );
    folder.write("secret.png", "password");
    for (name, mention) in [
        ("../red.svg", "outside"),
        ("lost.png", "no such file"),
        ("linking.svg", "links to `blue.JPG`"),
        ("secret.png", "not a PNG"),
    ] {
        folder.write("p.maze", format!("grid {{ SG }}\nicon start \"{name}\""));
        assert!(!folder.mazec("check p.maze").fails(1, mention).err.contains("password"));
    }
    folder.write("p.maze", "grid { SG }\nicon start \"red.svg\"");
    assert!(
        folder.mazec("render p.maze --format svg -o red.svg").status != 0 && folder.read("red.svg") == RED
    );
}

#[test]
fn an_icons_text_stays_text_and_is_formatted() {
    assert!(
        mazec("render - -o - --format svg", "grid { SG }\nicon start \"<b>\"")
            .ok()
            .out
            .contains(">&lt;b&gt;<")
    );
    assert_eq!(
        mazec::format("ICON  key   red \"k\"\ngrid { SG }").unwrap().lines().next(),
        Some("icon key red \"k\"")
    );
}

#[test]
fn an_icon_stands_outside_only_at_an_opening_in_an_outer_wall() {
    let size =
        |rows: &str| pixels(&folder(&format!("grid {{\n{rows}\n}}\nicon goal \"red.svg\"")), "").dimensions();
    assert_eq!(size("S..G"), (80, 20));
    assert_eq!(size("S...\n.#.#\n.#G#"), (80, 60));
    assert!(size("####\n#S.#\n##G#").1 > 60);
}

/// A maze whose goal is an SVG of 2×2 with this content.
fn with_svg(content: &str) -> Folder {
    let folder = folder("grid { SG }\nicon goal \"own.svg\"");
    folder.write(
        "own.svg",
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{content}</svg>"#),
    );
    folder
}

/// The files that an SVG holds, and those inside them.
fn embedded_files(svg: &str) -> Vec<Vec<u8>> {
    use base64::Engine;
    let encoded = svg.split(";base64,").skip(1).map(|rest| rest.split('"').next().unwrap().trim());
    let files = encoded.map(|it| base64::engine::general_purpose::STANDARD.decode(it).unwrap());
    files.flat_map(|file| embedded_files(&String::from_utf8_lossy(&file)).into_iter().chain([file])).collect()
}

#[test]
fn a_photograph_inside_an_svg_is_reduced_and_loses_its_notes() {
    use base64::Engine;
    for width in [8, 1500] {
        let mut photograph = Cursor::new(Vec::new());
        let blue = image::RgbImage::from_pixel(width, 8, [0, 0, 255].into());
        blue.write_to(&mut photograph, image::ImageFormat::Jpeg).unwrap();
        let mut photograph = photograph.into_inner();
        photograph.splice(2..2, *b"\xff\xe1\0\x10Exif\0\0GPS 48N2");
        let data = base64::engine::general_purpose::STANDARD.encode(photograph);
        let scale = format!("scale({} 0.25)", 2.0 / f64::from(width));
        let folder =
            with_svg(&format!(r#"<image transform="{scale}" href="data:image/jpeg;base64,{data}"/>"#));
        let files = embedded_files(&folder.mazec("render p.maze -o - --format svg").ok().out);
        assert!(!files.iter().any(|file| file.windows(3).any(|bytes| bytes == b"GPS")));
        assert_eq!(
            files.iter().find_map(|file| image::load_from_memory(file).ok()).unwrap().width(),
            width.min(1024)
        );
        assert!(pixels(&folder, "").get_pixel(37, 10).0[0] < 30);
    }
}

#[test]
fn a_pattern_with_a_huge_tile_is_painted_coarser() {
    let pattern = r#"<pattern id="p" width="900" height="900" patternUnits="userSpaceOnUse"><path fill="red" d="M0 0h9v9H0z"/></pattern>"#;
    let folder = with_svg(&format!(r#"{pattern}<path fill="url(#p)" d="M0 0h2v2H0z"/>"#));
    let picture = folder.mazec("render p.maze -o - --cell 1000 --margin 0").ok().bytes;
    assert_eq!(image::load_from_memory(&picture).unwrap().into_rgb8().get_pixel(1500, 500).0, [255, 0, 0]);
}

#[test]
fn an_icon_that_draws_nothing_or_lacks_a_part_gets_a_warning() {
    let said = |content| with_svg(content).mazec("check p.maze").ok().err;
    assert!(said(r#"<symbol id="a"><path d="M0 0h2v2z"/></symbol>"#).contains("draws nothing"));
    assert!(said(r#"<path d="M0 0h2v2z"/><use href="all.svg#a"/>"#).contains("from `all.svg#a`"));
    assert_eq!(said(r##"<symbol id="a"><path d="M0 0h2v2z"/></symbol><use href="#a"/>"##), "");
}

#[test]
fn the_current_colour_is_that_of_the_text() {
    let folder = with_svg(r#"<path fill="currentColor" d="M0 0h2v2H0z"/>"#);
    let is_light = |flags| pixels(&folder, flags).get_pixel(30, 10).0[0] > 128;
    assert_eq!([is_light("--theme light"), is_light("--theme dark")], [false, true]);
}

#[test]
fn a_sprite_stays_sharp() {
    let folder = folder("grid { SG }\nicon goal \"sprite.png\"");
    let sprite = image::GrayImage::from_fn(2, 2, |x, _| [255 * x as u8].into());
    folder.write("sprite.png", crate::bitmaps::encoded(sprite));
    let picture = pixels(&folder, "");
    assert_eq!([29, 30].map(|x| picture.get_pixel(x, 10).0[0]), [0, 255]);
    let svg = folder.mazec("render p.maze -o - --format svg").ok().out;
    assert!(svg.contains("pixelated") && svg.contains("xmlns:xlink") && !svg.contains(" href="), "{svg}");
}
