//! Whole tiles as pixels, with no display.

use egui::{Pos2, Rect, Vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, PixmapRef, Transform};

use super::photos;
use super::sprite::{Inlay, Sprite};

fn lay_on(canvas: &mut Pixmap, layer: PixmapRef<'_>, at: Pos2) {
    let at = at.round();
    canvas.draw_pixmap(at.x as i32, at.y as i32, layer, &PixmapPaint::default(), Transform::identity(), None);
}

/// A square of `side` pixels, with its photo or text.
pub fn tile(sprite: Sprite, side: u16) -> Pixmap {
    let layers = sprite.layers();
    let mut pixmap = layers.under.render(side);
    match layers.inlay {
        Some(Inlay::Photo(face)) => {
            let place = photos::place_on(Rect::from_min_size(Pos2::ZERO, Vec2::splat(side.into())));
            if let Some(pixels) = photos::decode(&face).map(|all| photos::shaped(&all, Some(place.width() as u32)))
                && let Some(photo) = PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height())
            {
                let size = Vec2::new(pixels.width() as f32, pixels.height() as f32);
                lay_on(&mut pixmap, photo, place.center() - size / 2.0);
            }
        }
        Some(Inlay::Text(face)) => lay_on(&mut pixmap, Sprite::Words(face).render(side).as_ref(), Pos2::ZERO),
        None => {}
    }
    for over in layers.over {
        lay_on(&mut pixmap, over.render(side).as_ref(), Pos2::ZERO);
    }
    pixmap
}

#[cfg(test)]
mod tests {
    use llk_core::Face;

    use super::*;
    use crate::art::Look;

    #[test]
    fn any_text_shows_and_stays_on_the_face_of_its_tile() {
        let (wide, tall, chinese) = ("W".repeat(60), "g\n".repeat(30), "连连看".repeat(20));
        let heaped = format!("a{}", "\u{301}\u{323}".repeat(25));
        let texts = [
            "I",
            "Ågjy",
            "internationalization",
            "Happy birthday, Mum 🎂",
            "生日快乐",
            "שלום 🎂!",
            "ที่นี่",
            &heaped,
            &wide,
            &tall,
            &chinese,
        ];
        for side in [48, 110, 300] {
            let blank = Sprite::Blank.render(side);
            for text in texts {
                let look = Look::Face { face: Face::from_text(text).unwrap(), mark: None };
                let tile = tile(Sprite::Tile(look), side);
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
