//! A level at a glance.

use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use llk_core::lessons::WordPair;
use llk_core::level::{Marks, Style};
use llk_core::{Cell, Face, Grid, Level};

use super::Geometry;
use super::framing::corners_in_use;
use crate::art::paint_faces;
use crate::theme::{self, GOLD, ICE, RED, VIOLET};

/// A lesson shows some of its words, a level with photos some of those, and any other its shape.
pub fn paint_thumbnail(painter: &Painter, room: Rect, level: &Level) {
    const LEAST_WORD_HEIGHT: f32 = 22.0;
    const MOST_WORD_WIDTH: f32 = 96.0;
    let faces = level.faces.iter().flat_map(|(_, faces)| faces);
    let photos: Vec<Face> = faces.filter(|face| face.picture().is_some()).take(6).cloned().collect();
    if level.style == Style::Lesson && !level.faces.is_empty() {
        let rows = (room.height() / LEAST_WORD_HEIGHT).clamp(1.0, if photos.is_empty() { 3.0 } else { 2.0 }).floor();
        let pairs = level.faces.iter().filter_map(|(kind, _)| WordPair::of_kind(level, kind)).take(rows as usize);
        let tile = vec2((room.width() / 2.0).min(MOST_WORD_WIDTH), room.height() / rows);
        paint_in_rows(
            painter,
            room,
            &pairs.flat_map(|pair| pair.0).collect::<Vec<_>>(),
            2,
            vec2(tile.x, tile.y.min(if photos.is_empty() { tile.x / 1.8 } else { tile.x })),
        );
    } else if photos.is_empty() {
        paint_shape(painter, room, &level.grid);
    } else {
        let across = if photos.len() == 4 { 2 } else { photos.len().min(3) };
        let side = (room.size() / vec2(across as f32, photos.len().div_ceil(across) as f32)).min_elem();
        paint_in_rows(painter, room, &photos, across, Vec2::splat(side));
    }
}

fn paint_in_rows(painter: &Painter, room: Rect, faces: &[Face], across: usize, tile: Vec2) {
    let tile = tile.floor();
    let corner = (room.center() - tile * vec2(across as f32, faces.len().div_ceil(across) as f32) / 2.0).round();
    let place = |index: usize| corner + tile * vec2((index % across) as f32, (index / across) as f32);
    paint_faces(painter, tile, faces.iter().enumerate().map(|(index, face)| (face, place(index))));
}

fn paint_shape(painter: &Painter, room: Rect, grid: &Grid) {
    let palette = theme::palette(painter.ctx());
    let (first, last) = corners_in_use(grid.size(), |pos| grid[pos] != Cell::Hole, 0);
    let geometry =
        Geometry::upright(grid.size()).cropped(first, last).fitted(room.shrink(1.0), 14.0, painter.pixels_per_point());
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
