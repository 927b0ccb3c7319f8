//! The lines that show a level's rules on its board: the fence, and where gravity pulls things and stops them.

use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};
use llk_core::{Board, Gravity, Pos, Rules};

use super::Geometry;
use crate::theme::{self, Palette};

/// It is data, so that the screen and an exported picture draw the same.
pub(super) struct Line {
    pub points: Vec<Pos2>,
    pub stroke: Stroke,
}

/// `board` is a position in a game under `rules`.
pub fn paint_guides(painter: &Painter, geometry: &Geometry, board: &Board, rules: &Rules) {
    let palette = theme::palette(painter.ctx());
    if !rules.outside {
        let fence = Stroke::new(3.0, palette.weak_text);
        painter.rect_stroke(geometry.bounds().expand(1.0), 4.0, fence, StrokeKind::Outside);
    }
    for Line { points, stroke } in gravity_lines(geometry, board, rules, palette) {
        painter.line(points, stroke);
    }
}

pub(super) fn gravity_lines(geometry: &Geometry, board: &Board, rules: &Rules, palette: &Palette) -> Vec<Line> {
    let gravity = board.gravity();
    if gravity == Gravity::Off {
        return Vec::new();
    }
    let mut lines = centre_lines(geometry, gravity, palette);
    let width = (geometry.cell() * 0.09).clamp(1.5, 6.0);
    for (pos, side) in board.ledges() {
        let points = along_side(geometry.rect(pos), geometry.way_of(side.step()), width / 2.0);
        lines.push(Line { points, stroke: Stroke::new(width, palette.weak_text) });
    }
    let only_pull = gravity.pulls(geometry.size(), Pos::default()).into_iter().flatten().next();
    match only_pull.filter(|_| rules.gravity_turns && gravity.can_turn()) {
        Some(pull) => lines.extend(next_side(geometry, geometry.way_of(pull.step()), palette)),
        None => lines.extend(arrows(geometry, gravity, palette)),
    }
    lines
}

/// The ends of the side of `rect` that faces `way`, moved out by `distance`.
fn along_side(rect: Rect, way: Vec2, distance: f32) -> Vec<Pos2> {
    let middle = rect.center() + way * rect.size() / 2.0 + way * distance;
    let half = way.rot90() * rect.size() / 2.0;
    vec![middle - half, middle + half]
}

/// An arrowhead that points along `arm`.
fn chevron(centre: Pos2, arm: Vec2, stroke: Stroke) -> Line {
    let back = centre - arm / 2.0;
    Line { points: vec![back + arm.rot90(), centre + arm / 2.0, back - arm.rot90()], stroke }
}

/// Between the rows, and the columns, where the pull changes.
fn centre_lines(geometry: &Geometry, gravity: Gravity, palette: &Palette) -> Vec<Line> {
    let size = geometry.size();
    let (first, last) = geometry.corners();
    let differs = |&pos: &Pos| gravity.pulls(size, pos) != gravity.pulls(size, first);
    let reach = geometry.bounds().expand(geometry.cell() * 0.35);
    let stroke = Stroke::new((geometry.cell() * 0.05).clamp(1.5, 3.0), palette.accent);
    // It lies on the side of `pos` that `step` crosses, from edge to edge.
    let line_along = |pos: Pos, step| {
        let way = geometry.way_of(step);
        let on_it = geometry.rect(pos).center() + way * geometry.cell() / 2.0;
        let far = way.rot90().abs() * reach.size();
        Line { points: vec![reach.clamp(on_it - far), reach.clamp(on_it + far)], stroke }
    };
    let mut lines = Vec::new();
    if let Some(below) = (first.row..=last.row).map(|row| Pos::new(row, first.col)).find(differs) {
        lines.push(line_along(below, (-1, 0)));
    }
    if let Some(beside) = (first.col..=last.col).map(|col| Pos::new(first.row, col)).find(differs) {
        lines.push(line_along(beside, (0, -1)));
    }
    lines
}

/// An arrow at both ends of each row and column that has a pull.
fn arrows(geometry: &Geometry, gravity: Gravity, palette: &Palette) -> Vec<Line> {
    let size = geometry.size();
    let (Pos { row: top, col: left }, Pos { row: bottom, col: right }) = geometry.corners();
    let rows = (top..=bottom).flat_map(|row| [(Pos::new(row, left), (0, -1), 0), (Pos::new(row, right), (0, 1), 0)]);
    let cols = (left..=right).flat_map(|col| [(Pos::new(top, col), (-1, 0), 1), (Pos::new(bottom, col), (1, 0), 1)]);
    let arm = (geometry.cell() * 0.16).clamp(2.5, 8.0);
    let mut lines = Vec::new();
    for (pos, outward, axis) in rows.chain(cols) {
        if let Some(pull) = gravity.pulls(size, pos)[axis] {
            let centre = geometry.rect(pos).center() + geometry.way_of(outward) * (geometry.cell() / 2.0 + arm + 5.0);
            lines.push(chevron(centre, geometry.way_of(pull.step()) * arm, Stroke::new(2.0, palette.accent)));
        }
    }
    lines
}

/// A band of arrows along the side to which a turning gravity pulls next. It is bold, since it moves with each pair.
fn next_side(geometry: &Geometry, way: Vec2, palette: &Palette) -> Vec<Line> {
    let width = (geometry.cell() * 0.26).clamp(8.0, 20.0);
    let points = along_side(geometry.bounds(), way, width / 2.0 + (geometry.cell() * 0.13).clamp(2.0, 8.0));
    let (from, to) = (points[0], points[1]);
    let mut lines = vec![Line { points, stroke: Stroke::new(width, palette.accent) }];
    let count = (from.distance(to) / geometry.cell().max(2.0 * width)).round().max(1.0);
    for index in 0..count as u8 {
        let centre = from.lerp(to, (f32::from(index) + 0.5) / count);
        lines.push(chevron(centre, way * width * 0.45, Stroke::new(width * 0.16, palette.on_accent)));
    }
    lines
}
