//! A level as a PNG file. This needs no display.

use std::collections::HashMap;
use std::time::Duration;

use egui::{Color32, Pos2, Theme};
use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use llk_core::level::DealRules;
use llk_core::make::DealError;
use llk_core::{Budget, Grid, Level};
use resvg::tiny_skia::{Color, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::Geometry;
use super::guides::{Line, gravity_lines};
use crate::art::{Looks, Sprite, TileSet, offscreen, paragraph, with_turns};
use crate::{backdrop, emoji, theme, tr, words};

const SAMPLE_SEED: u64 = 1;
const SAMPLE_TIME: Duration = Duration::from_secs(2);
const LEAST_WIDTH_WITH_A_TITLE: u32 = 480;
/// The licence asks for it. It is not translated, since a picture travels to readers of any language.
const CREDIT: &str =
    "Art: Twemoji by Twitter, Inc. and other contributors, CC BY 4.0 (creativecommons.org/licenses/by/4.0)";
/// Pale enough for an import of the picture to leave it out of the shape.
const CREDIT_COLOUR: Color32 = Color32::from_rgb(0x7e, 0x9a, 0xa5);

/// One deal of the `?`, and always the same. A level that cannot be dealt keeps them.
fn sample(level: &Level) -> Grid {
    if !level.needs_dealing() {
        return level.grid.clone();
    }
    // Aiming at a difficulty takes long, and does not show in a picture.
    let (mut plain, unaimed) = (level.clone(), DealRules::default());
    (plain.deal.difficulty, plain.deal.depth) = (unaimed.difficulty, unaimed.depth);
    match llk_core::deal(&plain, SAMPLE_SEED, &Budget::default().with_time(SAMPLE_TIME)) {
        Ok(dealt) => dealt.grid,
        Err(DealError::Unknown) => llk_core::make::deal_unproved(&plain, SAMPLE_SEED).grid,
        Err(_) => plain.grid,
    }
}

/// The title, over a sample deal, over the credit for its art. Dealing may take two seconds.
pub fn render_png(level: &Level, set: TileSet) -> Vec<u8> {
    let size = level.grid.size();
    let side = (2_400 / u16::from(size.rows().max(size.cols()))).min(80);
    let pixels = |cells: u8| (u32::from(cells) + 1) * u32::from(side);
    let limit = level.rules.move_limit.map(|limit| tr!("picture-move-limit", count = limit.get()));
    let heading: Vec<_> =
        [words::one_line(&level.title)].into_iter().filter(|title| !title.is_empty()).chain(limit).collect();
    let (looks, title) = (Looks::new(level, set), heading.join(" · "));
    let mut sprites = Vec::new();
    for (pos, square, turn) in with_turns(&sample(level)) {
        sprites.extend(looks.sprite_in_play(square, turn).map(|sprite| (pos, sprite)));
    }

    let width = pixels(size.cols()).max(if title.is_empty() { 0 } else { LEAST_WIDTH_WITH_A_TITLE });
    let title_size = (width as f32 / 24.0).clamp(30.0, 72.0).round();
    let heading = if title.is_empty() { None } else { paragraph(&title, title_size, Color32::WHITE, width) };
    let needs_credit = emoji::is_among(&title) || sprites.iter().any(|(_, sprite)| sprite.shows_twemoji());
    let credit_size = (width as f32 / 100.0).max(11.0).round();
    let credit = if needs_credit { paragraph(CREDIT, credit_size, CREDIT_COLOUR, width) } else { None };

    let above_heading = u32::from(side) / 3;
    let top = heading.as_ref().map_or(0, |heading| above_heading + heading.height());
    let bottom = top + pixels(size.rows());
    let height = bottom + credit.as_ref().map_or(0, |credit| credit.height() + credit_size as u32 / 2);
    let mut canvas = Pixmap::new(width, height).expect("a grid has 1 to 60 cells a side");
    let named = level.backdrop.map(|backdrop| backdrop::colours(backdrop, Theme::Dark)[0]);
    let [red, green, blue, alpha] = named.unwrap_or(theme::rgb(0x14_303b)).to_array();
    canvas.fill(Color::from_rgba8(red, green, blue, alpha));
    for (strip, y) in [(heading, above_heading), (credit, bottom)] {
        if let Some(strip) = strip {
            canvas.draw_pixmap(0, y as i32, strip.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
    }

    let centre = Pos2::new(width as f32 / 2.0, (top + bottom) as f32 / 2.0);
    let geometry = Geometry::centred(size, centre, side.into(), 1.0);
    let mut drawn = HashMap::new();
    for (pos, sprite) in sprites {
        let paint = PixmapPaint { opacity: if sprite == Sprite::Gap { 0.35 } else { 1.0 }, ..PixmapPaint::default() };
        let tile: &Pixmap = drawn.entry(sprite).or_insert_with_key(|sprite| offscreen::tile(sprite.clone(), side));
        let corner = geometry.rect(pos).min;
        canvas.draw_pixmap(corner.x as i32, corner.y as i32, tile.as_ref(), &paint, Transform::identity(), None);
    }
    for line in gravity_lines(&geometry, &level.board(), &level.rules, theme::palette_of(Theme::Dark)) {
        draw_line(&mut canvas, &line);
    }
    encode(&canvas)
}

fn draw_line(canvas: &mut Pixmap, Line { points, stroke }: &Line) {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() {
            path.move_to(point.x, point.y);
        } else {
            path.line_to(point.x, point.y);
        }
    }
    let Some(path) = path.finish() else { return };
    let [red, green, blue, alpha] = stroke.color.to_srgba_unmultiplied();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    canvas.stroke_path(
        &path,
        &paint,
        &Stroke { width: stroke.width, ..Stroke::default() },
        Transform::identity(),
        None,
    );
}

fn encode(canvas: &Pixmap) -> Vec<u8> {
    let mut png = Vec::new();
    let encoded = PngEncoder::new(&mut png).write_image(
        canvas.data(),
        canvas.width(),
        canvas.height(),
        image::ExtendedColorType::Rgba8,
    );
    encoded.expect("writing to memory cannot fail");
    png
}
