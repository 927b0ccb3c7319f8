//! Painting sprites with their inlays.

use egui::{Color32, Painter, Rect};

use super::sprite::{Inlay, Sprite};
use super::{photos, sheets};

/// Paints tinted sprites. They are crisp where their rectangles are `side` points wide and lie on whole pixels.
pub fn paint_sprites(painter: &Painter, side: f32, sprites: impl IntoIterator<Item = (Sprite, Rect, Color32)>) {
    paint_turned_sprites(painter, side, sprites.into_iter().map(|(sprite, rect, tint)| (sprite, rect, tint, 0.0)));
}

/// The same, with each turned clockwise about its middle by an angle in radians. Photos do not turn.
pub fn paint_turned_sprites(painter: &Painter, side: f32, sprites: impl Iterator<Item = (Sprite, Rect, Color32, f32)>) {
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
    sheets::paint(painter, side, under);
    photos::paint(painter, pictures.iter().map(|(face, rect, tint)| (face, *rect, *tint)));
    sheets::paint(painter, side, texts.into_iter());
    sheets::paint(painter, side, over.into_iter());
}
