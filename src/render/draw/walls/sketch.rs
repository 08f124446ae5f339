//! Walls in a pen's wavering line.

use std::collections::BTreeMap;

use rand::RngExt;
use tiny_skia::{PathBuilder, Point};

use super::curve::{Bend, between, stops};
use super::{Drawing, Random, push_smooth, wavered};

const WAVER: f32 = 0.035;
/// Between two lines of hatching, along a row.
const HATCH: f32 = 0.25;

impl Drawing<'_> {
    pub(super) fn sketch(&mut self, curves: &[Vec<Bend>], random: &mut Random) {
        let (palette, is_thin) = (&self.scene.palette, self.scene.board.geometry.has_thin_walls());
        let mut pass = |most: f32, phase: f32| -> Vec<Vec<Point>> {
            let mut line = |curve: &Vec<Bend>| {
                let pressed =
                    stops(curve, 0.17).into_iter().map(|stop| stop.out(random.random_range(-0.004..0.012)));
                pressed.map(|point| wavered(point, most, phase)).collect()
            };
            curves.iter().map(&mut line).collect()
        };
        let (firm, faint) = (pass(WAVER, 0.0), pass(1.9 * WAVER, 2.0));
        let [firm_path, faint_path] = [&firm, &faint].map(|lines| {
            let mut path = PathBuilder::new();
            lines.iter().for_each(|line| push_smooth(&mut path, line));
            path
        });
        let pencil = palette.wall.faded(0.4).over(palette.floor);
        if is_thin {
            self.stroke_placed(faint_path, pencil, 0.014);
            self.fill_placed(firm_path.clone(), palette.wall);
            self.stroke_placed(firm_path, palette.wall, 0.012);
        } else {
            self.fill_placed(firm_path.clone(), palette.wall.faded(0.2).over(palette.floor));
            self.stroke_placed(faint_path, pencil, 0.02);
            self.stroke_placed(hatching(&firm, random), palette.wall, 0.035);
            self.stroke_placed(firm_path, palette.wall, self.chosen_width(0.075, 0.2));
        }
    }
}

/// Slanting strokes that fill some polygons.
fn hatching(polygons: &[Vec<Point>], random: &mut Random) -> PathBuilder {
    let mut crossings: BTreeMap<i32, Vec<Point>> = BTreeMap::new();
    for polygon in polygons {
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let [first, last] = [from, to].map(|point| (point.x + point.y) / HATCH);
            for line in first.min(last).ceil() as i32..first.max(last).ceil() as i32 {
                crossings.entry(line).or_default().push(between(
                    from,
                    to,
                    (line as f32 - first) / (last - first),
                ));
            }
        }
    }
    let mut path = PathBuilder::new();
    for mut points in crossings.into_values() {
        points.sort_by(|one, other| one.x.total_cmp(&other.x));
        for &[from, to] in points.as_chunks().0 {
            let bow = random.random_range(-0.05..0.05) * from.distance(to).min(1.0);
            let middle = between(from, to, 0.5);
            path.move_to(from.x, from.y);
            path.quad_to(middle.x + bow, middle.y + bow, to.x, to.y);
        }
    }
    path
}
