//! A level at a glance.

use egui::{Mesh, Painter, Rect};
use llk_core::{Grid, Square};

use super::Geometry;
use crate::theme::{self, ICE};

pub fn paint_thumbnail(painter: &Painter, room: Rect, grid: &Grid) {
    let palette = theme::palette(painter.ctx());
    let geometry = Geometry::fit(grid.size(), room.shrink(1.0), 14.0, painter.pixels_per_point());
    let gap = if geometry.cell() >= 4.0 { 1.0 } else { 0.0 };
    let mut mesh = Mesh::default();
    for (pos, square) in grid.squares() {
        let rect = geometry.rect(pos);
        let rect = Rect::from_min_max(rect.min, rect.max - egui::Vec2::splat(gap));
        match square {
            Square::Gap => mesh.add_colored_rect(rect, palette.text.gamma_multiply(0.12)),
            Square::Wall => mesh.add_colored_rect(rect, palette.weak_text.gamma_multiply(0.55)),
            Square::Dealt | Square::Fixed(_) => mesh.add_colored_rect(rect, palette.accent),
            Square::Frozen(_) | Square::FrozenDealt => {
                mesh.add_colored_rect(rect, ICE);
                mesh.add_colored_rect(rect.scale_from_center(0.5), egui::Color32::WHITE);
            }
            Square::Stone => {
                painter.circle_filled(rect.center(), rect.width() / 2.0, palette.weak_text);
            }
            _ => {}
        }
    }
    painter.add(mesh);
}
