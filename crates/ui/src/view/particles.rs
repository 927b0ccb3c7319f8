//! What flies apart: sparks, splinters of ice, and confetti.

use std::f32::consts::TAU;

use egui::emath::{Rot2, easing};
use egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};

use crate::theme::{BLUE, GOLD, GREEN, ICE, RED};

/// Where the cracks in a tile's ice reach its rim, in halves of its side from the middle.
const CRACKS: [Vec2; 9] = [
    vec2(-1.0, -1.0),
    vec2(0.2, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 0.1),
    vec2(1.0, 1.0),
    vec2(-0.3, 1.0),
    vec2(-1.0, 1.0),
    vec2(-1.0, -0.2),
    vec2(-1.0, -1.0),
];

/// The ice cracks where it is, and then its splinters fall away.
pub fn paint_splinters(painter: &Painter, cell: Rect, progress: f32) {
    let flight = ((progress - 0.2) / 0.8).max(0.0);
    let (half, left) = (cell.width() * 0.47, 1.0 - easing::cubic_in(flight));
    let edge = Stroke::new((half * 0.06).max(1.0), Color32::WHITE.gamma_multiply(left));
    for ends in CRACKS.windows(2) {
        let corners = [vec2(0.1, -0.1), ends[0], ends[1]];
        let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
        let centre = middle * (1.0 + 1.3 * easing::cubic_out(flight)) + Vec2::DOWN * flight * flight;
        let spin = Rot2::from_angle(middle.x * 2.5 * flight);
        let place = |corner: Vec2| cell.center() + (centre + spin * (corner - middle) * (1.0 - 0.7 * flight)) * half;
        painter.add(Shape::convex_polygon(corners.map(place).to_vec(), ICE.gamma_multiply(0.6 * left), edge));
    }
}

pub fn paint_blast(painter: &Painter, cell: Rect, growth: f32, colour: Color32) {
    let radius = cell.width() * (0.3 + 0.7 * growth);
    painter.circle_stroke(cell.center(), radius * 0.7, Stroke::new(cell.width() * 0.08, colour));
    for spark in 0..10 {
        painter.circle_filled(
            cell.center() + Vec2::angled(spark as f32 * TAU / 10.0) * radius,
            cell.width() * 0.06,
            colour,
        );
    }
}

pub fn paint_confetti(painter: &Painter, progress: f32, fade: f32) {
    let room = painter.clip_rect();
    for piece in 0..90_u8 {
        // Steps by irrational fractions spread the pieces evenly, with no generator.
        let [across, speed] = [0.618_034, 0.414_214].map(|step| (f32::from(piece) * step).fract());
        let flight = vec2((across - 0.5) * 1.2 * progress, (2.6 * progress - 1.4 - 1.4 * speed) * progress);
        let centre = room.lerp_inside(vec2(0.5, 0.75) + flight);
        let way = Vec2::angled(speed * 40.0 + progress * 12.0) * 5.0;
        let colour = [RED, GOLD, BLUE, GREEN][usize::from(piece) % 4].gamma_multiply(fade);
        painter.line_segment([centre - way, centre + way], Stroke::new(5.0, colour));
    }
}
