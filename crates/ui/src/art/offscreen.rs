//! Whole tiles and text as pixels, with no display.

use std::sync::Arc;

use egui::epaint::text::{Fonts, FontsView, LayoutJob, TextOptions, ViewportKey};
use egui::{Align, Color32, FontId, Galley, Pos2, Rect, Vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, PixmapRef, Transform};

use super::lettering::{self, Lettering};
use super::photos;
use super::sprite::{Inlay, Sprite};

/// It has the same fonts as the windows.
pub struct Offscreen(Fonts);

fn lay_on(canvas: &mut Pixmap, layer: PixmapRef<'_>, at: Pos2) {
    let at = at.round();
    canvas.draw_pixmap(at.x as i32, at.y as i32, layer, &PixmapPaint::default(), Transform::identity(), None);
}

impl Offscreen {
    pub fn new() -> Self {
        Self(crate::fonts::without_a_window())
    }

    /// This may empty the atlas, so a galley has to be drawn before the next is made.
    fn fonts(&mut self) -> FontsView<'_> {
        self.0.begin_pass(TextOptions::default(), ViewportKey::default());
        self.0.with_pixels_per_point(1.0)
    }

    /// A square of `side` pixels, with its photo or text.
    pub fn tile(&mut self, sprite: Sprite, side: u16) -> Pixmap {
        let layers = sprite.layers();
        let mut pixmap = layers.under.render(side);
        let tile = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side.into()));
        match &layers.inlay {
            Some(Inlay::Photo(face)) => {
                let place = photos::place_on(tile);
                if let Some(pixels) = photos::decode(face).map(|all| photos::shaped(&all, Some(place.width() as u32)))
                    && let Some(photo) = PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height())
                {
                    let size = Vec2::new(pixels.width() as f32, pixels.height() as f32);
                    lay_on(&mut pixmap, photo, place.center() - size / 2.0);
                }
            }
            Some(Inlay::Text(face)) => {
                let fonts = &mut self.fonts();
                let galley = Lettering::fit(fonts, face.text().unwrap_or_default()).lay_out(fonts, side.into(), 1.0);
                self.draw(&mut pixmap, &galley, lettering::position(&galley, tile), lettering::INK);
            }
            None => {}
        }
        for over in layers.over.into_iter().flatten() {
            lay_on(&mut pixmap, over.render(side).as_ref(), Pos2::ZERO);
        }
        pixmap
    }

    /// Centred lines on a clear strip that is `width` pixels wide.
    pub fn paragraph(&mut self, text: String, font_size: f32, colour: Color32, width: u32) -> Option<Pixmap> {
        let mut job = LayoutJob::simple(text, FontId::proportional(font_size), colour, width as f32 - font_size);
        job.halign = Align::Center;
        let galley: Arc<Galley> = self.fonts().layout_job(job);
        let mut strip = Pixmap::new(width, (galley.size().y + font_size / 4.0) as u32)?;
        self.draw(&mut strip, &galley, Pos2::new(width as f32 / 2.0, font_size / 8.0), colour);
        Some(strip)
    }

    fn draw(&self, canvas: &mut Pixmap, galley: &Galley, at: Pos2, colour: Color32) {
        let atlas = self.0.texture_atlas().image();
        for row in &galley.rows {
            for glyph in &row.glyphs {
                let ([left, top], [right, bottom]) = (glyph.uv_rect.min, glyph.uv_rect.max);
                let tint = if glyph.is_color { Color32::WHITE } else { colour };
                let mut bytes = Vec::new();
                for y in top..bottom {
                    let line = &atlas.pixels()[usize::from(y) * atlas.width()..][left.into()..right.into()];
                    bytes.extend(line.iter().flat_map(|&pixel| (pixel * tint).to_array()));
                }
                if let Some(letter) = PixmapRef::from_bytes(&bytes, (right - left).into(), (bottom - top).into()) {
                    lay_on(canvas, letter, at.round() + row.pos.to_vec2() + glyph.pos.to_vec2() + glyph.uv_rect.offset);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use llk_core::Face;

    use super::*;
    use crate::art::Look;

    #[test]
    fn any_text_shows_and_stays_on_the_face_of_its_tile() {
        let (wide, tall, chinese) = ("W".repeat(60), "g\n".repeat(30), "连连看".repeat(20));
        let texts = ["I", "Ågjy", "internationalization", "Happy birthday, Mum 🎂", "生日快乐", &wide, &tall, &chinese];
        let mut offscreen = Offscreen::new();
        for side in [48, 110, 300] {
            let blank = Sprite::Blank.render(side);
            for text in texts {
                let look = Look::Face { face: Face::from_text(text).unwrap(), mark: None };
                let tile = offscreen.tile(Sprite::Tile(look), side);
                let inked = (0..).zip(tile.pixels().iter().zip(blank.pixels())).filter(|(_, (new, old))| new != old);
                let side = u32::from(side);
                let shares: Vec<_> =
                    inked.map(|(at, _)| [at % side, at / side].map(|at: u32| at * 100 / side)).collect();
                assert!(!shares.is_empty(), "{text} at {side}");
                assert!(shares.iter().all(|[x, y]| (3..97).contains(x) && (2..90).contains(y)), "{text} at {side}");
            }
        }
    }
}
