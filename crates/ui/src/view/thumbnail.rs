//! A level at a glance.

use egui::{Mesh, Painter, Rect};
use llk_core::{Cell, Grid};

use super::Geometry;
use crate::theme::{self, GOLD};

pub fn paint_thumbnail(painter: &Painter, room: Rect, grid: &Grid) {
    let palette = theme::palette(painter.ctx());
    let geometry = Geometry::fit(grid.size(), room.shrink(1.0), 14.0, painter.pixels_per_point());
    let gap = if geometry.cell() >= 4.0 { 1.0 } else { 0.0 };
    let mut mesh = Mesh::default();
    for (pos, cell) in grid.iter() {
        let colour = match cell {
            Cell::Hole => continue,
            Cell::Wall => palette.weak_text.gamma_multiply(0.55),
            Cell::Dealt => palette.accent,
            Cell::Fixed(_) => GOLD,
        };
        let rect = geometry.rect(pos);
        mesh.add_colored_rect(Rect::from_min_max(rect.min, rect.max - egui::Vec2::splat(gap)), colour);
    }
    painter.add(mesh);
}
