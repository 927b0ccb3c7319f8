//! A level at a glance.

use egui::{Color32, Mesh, Painter, Rect};
use llk_core::level::Marks;
use llk_core::{Cell, Grid};

use super::Geometry;
use crate::theme::{self, GOLD, ICE, RED, VIOLET};

pub fn paint_thumbnail(painter: &Painter, room: Rect, grid: &Grid) {
    let palette = theme::palette(painter.ctx());
    let geometry = Geometry::fit(grid.size(), room.shrink(1.0), 14.0, painter.pixels_per_point());
    let gap = if geometry.cell() >= 4.0 { 1.0 } else { 0.0 };
    let mut mesh = Mesh::default();
    for (pos, cell) in grid.iter() {
        let rect = geometry.rect(pos);
        let rect = Rect::from_min_max(rect.min, rect.max - egui::Vec2::splat(gap));
        match cell {
            Cell::Gap => mesh.add_colored_rect(rect, palette.text.gamma_multiply(0.12)),
            Cell::Wall => mesh.add_colored_rect(rect, palette.weak_text.gamma_multiply(0.55)),
            Cell::Tile { marks: Marks { is_frozen, is_target, fuse, is_face_down }, .. } => {
                let (rim, middle) = match () {
                    () if is_target => (GOLD, Color32::WHITE),
                    () if fuse.is_some() => (RED, Color32::BLACK),
                    () if is_frozen => (ICE, Color32::WHITE),
                    () if is_face_down => (VIOLET, VIOLET),
                    () => (palette.accent, palette.accent),
                };
                mesh.add_colored_rect(rect, rim);
                if middle != rim {
                    mesh.add_colored_rect(rect.scale_from_center(0.5), middle);
                }
            }
            Cell::Stone => {
                painter.circle_filled(rect.center(), rect.width() / 2.0, palette.weak_text);
            }
            Cell::Hole => {}
        }
    }
    painter.add(mesh);
}
