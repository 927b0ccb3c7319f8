//! Painting the cells of a level or of a game.

use egui::{Color32, Painter};
use llk_core::{Board, Grid};

use super::{Effects, Geometry};
use crate::art::{Sprite, TileSet, paint_sprites};
use crate::theme;

/// Paints a level's cells, with a dot on each hole.
pub fn paint_grid(painter: &Painter, geometry: &Geometry, grid: &Grid, set: TileSet) {
    let dot = theme::palette(painter.ctx()).text.gamma_multiply(0.3);
    let sprites = grid.iter().map(|(pos, cell)| match Sprite::of(cell, set) {
        Some(sprite) => (sprite, geometry.rect(pos), Color32::WHITE),
        None => (Sprite::Dot, geometry.rect(pos), dot),
    });
    paint_sprites(painter, geometry.cell(), sprites);
}

/// Paints a position in a game, with whatever is moving at time `now`.
pub fn paint_board(painter: &Painter, geometry: &Geometry, board: &Board, effects: &Effects, set: TileSet, now: f64) {
    let cells = board.size().positions().map(|pos| (pos, board.cell(pos)));
    let floor = theme::palette(painter.ctx()).text.gamma_multiply(0.05);
    let floors = cells.clone().filter(|(_, cell)| cell.is_none_or(|cell| cell.is_tile()));
    paint_sprites(painter, geometry.cell(), floors.map(|(pos, _)| (Sprite::Floor, geometry.rect(pos), floor)));
    let sprites = cells.filter_map(|(pos, cell)| Some((pos, Sprite::of(cell?, set)?)));
    let placed = sprites.map(|(pos, sprite)| (sprite, effects.tile_rect(geometry, pos, now), Color32::WHITE));
    paint_sprites(painter, geometry.cell(), placed);
}
