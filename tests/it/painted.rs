//! Seeded mazes, painted in many ways. Each is read back as it is or refused, and never misread.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::bitmaps::{BLACK, RED, encoded, fill, generated, paint};
use crate::support::{mazec, seeded};

struct Painting {
    picture: RgbImage,
    /// Its rows as `convert --to text` gives them, and whether its walls are thin. Without them it must be refused.
    reading: Option<(String, bool)>,
}

/// A scale with its filter, and a JPEG's quality.
type Wear = (Option<(f64, FilterType)>, Option<u8>);

fn wear() -> impl Strategy<Value = Wear> {
    let filters = &[FilterType::Nearest, FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3];
    let scaling = prop::option::weighted(0.7, (0.85..1.7_f64, prop::sample::select(&filters[..])));
    (scaling, prop::option::of(60..96_u8))
}

fn scaled(picture: &RgbImage, scale: f64, filter: FilterType) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (f64::from(side) * scale).round() as u32);
    imageops::resize(picture, width, height, filter)
}

fn worn(picture: RgbImage, (scaling, quality): Wear) -> Vec<u8> {
    let picture = scaling.map(|(scale, filter)| scaled(&picture, scale, filter)).unwrap_or(picture);
    let Some(quality) = quality else { return encoded(picture) };
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&picture).unwrap();
    file
}

/// How many of so many paintings are read back.
fn read_back<Case: std::fmt::Debug + Clone>(
    count: usize,
    cases: impl Strategy<Value = (Case, Wear)>,
    painting: impl Fn(Case) -> Painting,
) -> usize {
    let mut runner = TestRunner::new(seeded(1));
    let mut is_read = || {
        let (case, wear) = cases.new_tree(&mut runner).unwrap().current();
        let Painting { picture, reading } = painting(case.clone());
        let is_marked = reading.as_ref().is_some_and(|(rows, _)| rows.contains('S'));
        let command = if is_marked { "convert - --to text" } else { "convert - --to text --symbols #." };
        let run = mazec(command, worn(picture, wear));
        if run.status != 0 {
            run.fails(1, "invalid-bitmap");
            return false;
        }
        assert_eq!(
            Some((run.out, run.err.contains("thin walls become cells"))),
            reading,
            "{case:?} {wear:?}"
        );
        true
    };
    (0..count).filter(|_| is_read()).count()
}

/// The rows of a maze within an outer wall.
fn maze() -> impl Strategy<Value = String> {
    (3..10_usize, 3..10_usize, any::<u32>(), any::<bool>())
        .prop_map(|(rows, cols, seed, is_marked)| generated(rows, cols, seed, is_marked))
}

/// The rows of scattered walls, with a mark in two corners.
fn field() -> impl Strategy<Value = String> {
    (6..10_usize, 6..10_usize, any::<u32>()).prop_map(|(rows, cols, seed)| {
        let source =
            mazec(&format!("new --size {rows}x{cols} --seed {seed} --algorithm scatter"), "").ok().out;
        mazec("convert - --to text", source).ok().out
    })
}

#[test]
fn thin_walls_and_blocks() {
    let widths = prop_oneof![
        (1..5_u32, 5..14_u32).prop_map(|(wall, more)| (wall, wall + more)),
        (4..10_u32).prop_map(|it| (it, it))
    ];
    let read = read_back(80, ((maze(), widths, 0..20_u32), wear()), |(rows, (wall, corridor), margin)| {
        Painting { picture: paint(&rows, wall, corridor, margin), reading: Some((rows, wall < corridor)) }
    });
    assert!(read >= 72, "{read}");
}

#[test]
fn blocks_that_are_scaled_without_smoothing() {
    let scale = prop_oneof![(1..8).prop_map(|whole| f64::from(whole) + 0.5), 1.4..3.0];
    let read = read_back(60, ((maze(), scale), Just((None, None))), |(rows, scale)| Painting {
        picture: scaled(&paint(&rows, 1, 1, 0), scale, FilterType::Nearest),
        reading: Some((rows, false)),
    });
    assert!(read >= 30, "{read}");
}

#[test]
fn a_field_with_a_margin_or_without() {
    let cases = (field(), 5..12_u32, prop_oneof![Just(0), Just(1), Just(2)]);
    let read = read_back(40, (cases, wear()), |(rows, cell, margin_cells)| Painting {
        picture: paint(&rows, cell, cell, margin_cells * cell),
        reading: Some((rows, false)),
    });
    assert!(read >= 8, "{read}");
}

#[test]
fn tiles_with_gridlines() {
    let read = read_back(
        30,
        ((field(), 12..20_u32, prop::sample::select(&[0, 120, 200][..])), wear()),
        |(rows, cell, grey)| {
            let mut picture = paint(&rows, cell, cell, 0);
            let on_line = picture.enumerate_pixels_mut().filter(|(x, y, _)| x % cell == 0 || y % cell == 0);
            for (.., pixel) in on_line {
                pixel.0 = [grey; 3];
            }
            Painting { picture, reading: Some((rows, false)) }
        },
    );
    assert!(read >= 20, "{read}");
}

#[test]
fn thin_walls_beside_filled_cells() {
    read_back(30, ((field(), 12..24_u32, 1..3_u32), wear()), |(rows, cell, width)| {
        let mut picture = paint(&rows, cell, cell, 0);
        let (row, col) =
            (0..).zip(rows.lines()).find_map(|(row, line)| Some((row, line.find("..")? as u32 + 1))).unwrap();
        fill(&mut picture, col * cell - 1..col * cell - 1 + width, row * cell..(row + 1) * cell, BLACK);
        Painting { picture, reading: None }
    });
}

#[test]
fn a_mark_over_part_of_a_wall() {
    let cases = (3..7_usize, any::<u32>(), 2..4_u32, 16..24_u32);
    let read = read_back(30, (cases, wear()), |(side, seed, wall, corridor)| {
        let rows = generated(side, side, seed, true);
        let mut picture = paint(&rows.replace('G', "."), wall, corridor, 4);
        // It reaches over the left side of the last room, be that a wall or not.
        let corner = picture.width() - 4 - 2 * wall - corridor;
        fill(
            &mut picture,
            corner - 1..corner + corridor - 2,
            corner + wall + 4..corner + wall + corridor - 4,
            RED,
        );
        Painting { picture, reading: Some((rows, true)) }
    });
    assert!(read >= 20, "{read}");
}
