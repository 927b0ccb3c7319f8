//! Marks on tiles. Each has its own shape, so that none depends on colour alone.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use llk_core::board::Link;

use super::Geometry;
use crate::theme::{self, BLUE, GOLD, GREEN, RED};

fn thickness(cell: Rect) -> f32 {
    (cell.height() * 0.085).clamp(2.0, 6.0)
}

/// A solid frame with a tint.
pub fn frame(painter: &Painter, cell: Rect, colour: Color32) {
    let stroke = Stroke::new(thickness(cell), colour);
    painter.rect(
        cell.shrink(cell.height() * 0.01),
        cell.height() * 0.17,
        colour.gamma_multiply(0.1),
        stroke,
        StrokeKind::Inside,
    );
}

pub fn selection(painter: &Painter, cell: Rect) {
    frame(painter, cell, RED);
}

/// A blue border with a diamond on each corner, where four tiles meet and none has any lettering.
pub fn hint(painter: &Painter, cell: Rect) {
    // Among hundreds of small tiles it has to stand out all the more.
    let (width, border) = (thickness(cell).max(3.5).min(cell.height() / 7.0), cell.expand(1.5));
    painter.rect_stroke(border, border.height() * 0.1, Stroke::new(width, BLUE), StrokeKind::Inside);
    let reach = (cell.height() * 0.14).min(11.0);
    for centre in [cell.left_top(), cell.right_top(), cell.left_bottom(), cell.right_bottom()] {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * reach);
        painter.add(egui::Shape::convex_polygon(corners.to_vec(), BLUE, Stroke::new(1.0, Color32::WHITE)));
    }
}

/// A thin border with a dot in its corner.
pub fn dot(painter: &Painter, cell: Rect, colour: Color32) {
    let side = cell.height();
    painter.rect_stroke(cell, side * 0.17, Stroke::new(thickness(cell) * 0.8, colour), StrokeKind::Inside);
    painter.circle(cell.right_top() + vec2(-0.17, 0.17) * side, side * 0.14, colour, Stroke::new(1.0, Color32::WHITE));
}

/// A thin border, for the tile under the mouse.
pub fn hover(painter: &Painter, cell: Rect) {
    let stroke = Stroke::new(thickness(cell) * 0.6, theme::palette(painter.ctx()).accent);
    painter.rect_stroke(cell, cell.height() * 0.17, stroke, StrokeKind::Inside);
}

/// Four bold corner brackets, gold edged with black so that they show on anything.
pub fn cursor(painter: &Painter, cell: Rect) {
    let width = (cell.height() * 0.11).clamp(3.0, 8.0);
    let cell = cell.expand(width * 0.3);
    for (extra, colour) in [(1.5, Color32::BLACK), (0.0, GOLD)] {
        let arm = cell.height() * 0.34 + extra;
        for corner in [cell.left_top(), cell.right_top(), cell.left_bottom(), cell.right_bottom()] {
            let inward = (cell.center() - corner) / (cell.size() / 2.0) * arm;
            let points = vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)];
            painter.line(points, Stroke::new(width + 2.0 * extra, colour));
        }
    }
}

/// A few words on a gold tag, kept inside what can be seen.
pub fn caption(painter: &Painter, centre: Pos2, text: &str, opacity: f32) {
    let ink = Color32::from_gray(30).gamma_multiply(opacity);
    let galley = painter.layout_no_wrap(text.to_owned(), FontId::proportional(17.0), ink);
    let size = galley.size() + vec2(18.0, 6.0);
    let room = painter.clip_rect();
    let tag = Rect::from_center_size(centre.max(room.min + size / 2.0).min(room.max - size / 2.0), size);
    painter.rect(tag, size.y / 2.0, GOLD.gamma_multiply(opacity), Stroke::new(1.0, ink), StrokeKind::Outside);
    painter.galley(tag.center() - galley.size() / 2.0, galley, ink);
}

pub fn cross(painter: &Painter, cell: Rect, colour: Color32) {
    let arms = Rect::from_center_size(cell.center(), Vec2::splat(cell.height() * 0.4));
    for (extra, colour) in [(3.0, Color32::from_white_alpha(colour.a())), (0.0, colour)] {
        for ends in [[arms.left_top(), arms.right_bottom()], [arms.right_top(), arms.left_bottom()]] {
            painter.line_segment(ends, Stroke::new(thickness(cell) * 1.3 + extra, colour));
        }
    }
}

pub fn link(painter: &Painter, geometry: &Geometry, link: &Link, colour: Color32) {
    let points: Vec<Pos2> = link.points().iter().map(|&point| geometry.link_point(point)).collect();
    let width = (geometry.cell() * 0.1).clamp(2.0, 7.0);
    for &end in points.first().into_iter().chain(points.last()) {
        painter.circle_filled(end, width * 1.2, colour);
    }
    painter.line(points, Stroke::new(width, colour));
}

/// A spark of four points that runs along the top of a target, as `progress` goes from 0 to 1.
pub fn glint(painter: &Painter, cell: Rect, progress: f32) {
    let centre = cell.lerp_inside(vec2(0.35 + 0.55 * progress, 0.07));
    let reach = cell.height() * 0.24 * (progress * std::f32::consts::PI).sin();
    for way in [Vec2::X, Vec2::Y] {
        let corners = [way, way.rot90() * 0.2, -way, way.rot90() * -0.2].map(|corner| centre + corner * reach);
        painter.add(egui::Shape::convex_polygon(corners.to_vec(), Color32::WHITE, Stroke::NONE));
    }
}

/// A ring that spreads from a short fuse and fades, as `progress` goes from 0 to 1.
pub fn alarm(painter: &Painter, cell: Rect, progress: f32) {
    let stroke = Stroke::new(thickness(cell), RED.gamma_multiply(1.0 - progress));
    painter.circle_stroke(cell.lerp_inside(vec2(0.77, 0.76)), cell.height() * (0.22 + 0.25 * progress), stroke);
}

/// A green frame with a numbered disc in its corner, which its partner has too.
pub fn tie(painter: &Painter, cell: Rect, number: usize) {
    frame(painter, cell, GREEN);
    let radius = (cell.height() * 0.15).clamp(7.0, 13.0);
    let centre = cell.left_top() + Vec2::splat(0.75 * radius);
    disc(painter, centre, radius, &number.to_string(), GREEN);
}

/// A white sign on a coloured disc.
pub fn disc(painter: &Painter, centre: Pos2, radius: f32, sign: &str, colour: Color32) {
    painter.circle(centre, radius, colour, Stroke::new(1.5, Color32::WHITE));
    painter.text(centre, Align2::CENTER_CENTER, sign, FontId::proportional((radius * 1.3).round()), Color32::WHITE);
}
