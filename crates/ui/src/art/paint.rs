//! Painting sprites with their inlays.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Pos2, Rect, Vec2};
use llk_core::Face;

use super::sprite::{Inlay, Look, Sprite};
use super::{photos, sheets};

/// Paints tinted sprites. They are crisp where their rectangles have that `size` and lie on whole pixels.
pub fn paint_sprites(painter: &Painter, size: Vec2, sprites: impl IntoIterator<Item = (Sprite, Rect, Color32)>) {
    paint_turned_sprites(painter, size, sprites.into_iter().map(|(sprite, rect, tint)| (sprite, rect, tint, 0.0)));
}

/// Paints each face on a tile of its own, whose top left corner is given.
pub fn paint_faces<'a>(painter: &Painter, size: Vec2, faces: impl Iterator<Item = (&'a Face, Pos2)>) {
    let tiles = faces.map(|(face, corner)| {
        let rect = Rect::from_min_size(corner.round_to_pixels(painter.pixels_per_point()), size);
        (Sprite::Tile(Look::Face { face: face.clone(), mark: None }), rect, Color32::WHITE)
    });
    paint_sprites(painter, size, tiles);
}

/// [`paint_sprites`], with each turned clockwise about its middle by an angle in radians. Photos do not turn.
pub fn paint_turned_sprites(
    painter: &Painter,
    size: Vec2,
    sprites: impl Iterator<Item = (Sprite, Rect, Color32, f32)>,
) {
    let (mut pictures, mut texts, mut over) = (Vec::new(), Vec::new(), Vec::new());
    let in_view = sprites.filter(|(_, rect, ..)| painter.clip_rect().intersects(*rect));
    // Most sprites have only this layer, so it is painted as they come.
    let under = in_view.map(|(sprite, rect, tint, angle)| {
        let layers = sprite.layers();
        match layers.inlay {
            Some(Inlay::Photo(face)) => pictures.push((face, rect, tint)),
            Some(Inlay::Text(face)) => texts.push((Sprite::Words(face), rect, tint, angle)),
            None => {}
        }
        over.extend(layers.over.into_iter().map(|sprite| (sprite, rect, tint, angle)));
        (layers.under, rect, tint, angle)
    });
    sheets::paint(painter, size, under);
    photos::paint(painter, pictures.iter().map(|(face, rect, tint)| (face, *rect, *tint)));
    sheets::paint(painter, size, texts.into_iter());
    sheets::paint(painter, size, over.into_iter());
}
