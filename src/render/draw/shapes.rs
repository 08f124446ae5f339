//! Small paths.

use tiny_skia::{Path, PathBuilder, PathSegment, Point};

pub fn along(from: Point, direction: Point, distance: f32) -> Point {
    Point::from_xy(from.x + direction.x * distance, from.y + direction.y * distance)
}

/// A quarter turn to the right, as seen by someone facing that way.
pub fn right_of(direction: Point) -> Point {
    Point::from_xy(-direction.y, direction.x)
}

pub fn unit(mut vector: Point) -> Point {
    vector.normalize();
    vector
}

pub fn circle(center: Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(center.x, center.y, radius)
}

pub fn rounded_box(center: Point, half_width: f32, half_height: f32, radius: f32) -> Option<Path> {
    let corner =
        |right: f32, down: f32| Point::from_xy(center.x + right * half_width, center.y + down * half_height);
    let mut path = PathBuilder::new();
    let middle = corner(0.0, -1.0);
    push_rounded(
        &mut path,
        &[middle, corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0), corner(-1.0, -1.0), middle],
        radius,
    );
    path.close();
    path.finish()
}

/// A line through the points, with its corners rounded off.
pub fn push_rounded(path: &mut PathBuilder, points: &[Point], radius: f32) {
    let [first, .., last] = points else { return };
    path.move_to(first.x, first.y);
    for (index, corner) in points.windows(3).enumerate() {
        let [before, at, after] = [corner[0], corner[1], corner[2]];
        // Two corners share the stretch between them. The line's own ends need none of it.
        let share = |neighbour: Point, is_end: bool| at.distance(neighbour) / if is_end { 1.0 } else { 2.0 };
        let radius = radius.min(share(before, index == 0)).min(share(after, index + 3 == points.len()));
        let (enter, leave) = (along(at, unit(before - at), radius), along(at, unit(after - at), radius));
        path.line_to(enter.x, enter.y);
        path.quad_to(at.x, at.y, leave.x, leave.y);
    }
    path.line_to(last.x, last.y);
}

/// A closed line that runs `inset` to the right of a polygon, which is inside it if that runs clockwise.
pub fn push_inset(path: &mut PathBuilder, corners: &[Point], inset: f32) {
    for (index, &corner) in corners.iter().enumerate() {
        let [before, after] = [corners.len() - 1, 1].map(|ahead| corners[(index + ahead) % corners.len()]);
        let (arriving, leaving) = (right_of(unit(corner - before)), right_of(unit(after - corner)));
        let point = along(corner, arriving + leaving, inset / (1.0 + arriving.dot(leaving)).max(0.3));
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path.close();
}

/// An arrowhead of about `size` each way, centred on a point.
pub fn push_arrowhead(path: &mut PathBuilder, center: Point, direction: Point, size: f32) {
    let (tip, base) = (along(center, direction, size * 0.6), along(center, direction, -size * 0.4));
    let [left, right] = [-0.5, 0.5].map(|side| along(base, right_of(direction), side * size));
    path.move_to(tip.x, tip.y);
    path.line_to(left.x, left.y);
    path.line_to(right.x, right.y);
    path.close();
}

pub fn segments(lines: impl IntoIterator<Item = [Point; 2]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ends in lines {
        push_rounded(&mut path, &ends, 0.0);
    }
    path.finish()
}

/// The outlines of a path that begin at a wanted point.
pub fn outlines_where(path: &Path, is_wanted: impl Fn(Point) -> bool) -> Option<Path> {
    let (mut kept, mut is_kept) = (PathBuilder::new(), false);
    for segment in path.segments() {
        if let PathSegment::MoveTo(first) = segment {
            is_kept = is_wanted(first);
        }
        match segment {
            _ if !is_kept => {}
            PathSegment::MoveTo(to) => kept.move_to(to.x, to.y),
            PathSegment::LineTo(to) => kept.line_to(to.x, to.y),
            PathSegment::QuadTo(bend, to) => kept.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(one, two, to) => kept.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            PathSegment::Close => kept.close(),
        }
    }
    kept.finish()
}
