//! Painting the cells of a level or of a game.

use egui::{Color32, Painter};
use llk_core::{Board, Cell, Gravity, Grid};

use super::{Effects, Geometry};
use crate::art::{Looks, Sprite, paint_sprites, paint_turned_sprites, with_turns};
use crate::theme::{self, Palette};

/// How a square of a level looks, with its tint. A hole is a dot.
pub fn look_of(cell: Cell, turn: usize, looks: &Looks, palette: &Palette) -> (Sprite, Color32) {
    match looks.sprite(cell, turn) {
        None => (Sprite::Dot, palette.text.gamma_multiply(0.3)),
        Some(Sprite::Gap) => (Sprite::Gap, palette.text.gamma_multiply(0.45)),
        Some(sprite) => (sprite, Color32::WHITE),
    }
}

/// Paints a level's cells.
pub fn paint_grid(painter: &Painter, geometry: &Geometry, grid: &Grid, looks: &Looks) {
    let palette = theme::palette(painter.ctx());
    let sprites = with_turns(grid).map(|(pos, cell, turn)| {
        let (sprite, tint) = look_of(cell, turn, looks, palette);
        (sprite, geometry.rect(pos), tint)
    });
    paint_sprites(painter, geometry.art_size(), sprites);
}

/// Paints a position in a game, with whatever is moving at time `now`.
pub fn paint_board(painter: &Painter, geometry: &Geometry, board: &Board, effects: &Effects, looks: &Looks, now: f64) {
    let cells = board.size().positions().filter_map(|pos| Some((pos, board.cell(pos)?)));
    // A gap is bare floor. Only under gravity does it matter that a hole has none.
    let strength = if board.gravity() == Gravity::Off { 0.05 } else { 0.1 };
    let floor = theme::palette(painter.ctx()).text.gamma_multiply(strength);
    let floors = cells.clone().filter(|(_, cell)| !matches!(cell, Cell::Hole | Cell::Wall));
    paint_sprites(painter, geometry.art_size(), floors.map(|(pos, _)| (Sprite::Floor, geometry.rect(pos), floor)));
    let sprites = cells.filter(|&(_, cell)| cell != Cell::Gap).filter_map(|(pos, cell)| {
        let angle = if cell == Cell::Stone { effects.roll(pos, now) } else { 0.0 };
        let turn = board.face_turn(pos).unwrap_or(0);
        let is_hidden = cell.marks().is_face_down && !effects.reveals(pos, now);
        let sprite = if is_hidden { looks.sprite_in_play(cell, turn) } else { looks.sprite(cell, turn) };
        Some((sprite?, effects.tile_rect(geometry, pos, now), Color32::WHITE, angle))
    });
    paint_turned_sprites(painter, geometry.art_size(), sprites);
}
