//! A level as a PNG file. This needs no display.

use std::collections::HashMap;

use egui::{Pos2, Theme, vec2};
use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use llk_core::{Level, Square};
use resvg::tiny_skia::{Color, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::Geometry;
use super::guides::{Line, gravity_lines};
use crate::art::{Looks, TileSet, with_turns};
use crate::theme;

pub fn render_png(level: &Level, set: TileSet) -> Vec<u8> {
    let size = level.grid.size();
    let side = (2_400 / u16::from(size.rows().max(size.cols()))).min(80);
    let pixels = |cells: u8| (u32::from(cells) + 1) * u32::from(side);
    let mut canvas = Pixmap::new(pixels(size.cols()), pixels(size.rows())).expect("a grid has 1 to 60 cells a side");
    canvas.fill(Color::from_rgba8(0x14, 0x30, 0x3b, 0xff));
    let half_grid = vec2(size.cols().into(), size.rows().into()) * f32::from(side) / 2.0;
    let margin = f32::from(side / 2);
    let geometry = Geometry::centred(size, Pos2::new(margin, margin) + half_grid, side.into(), 1.0);
    let mut drawn = HashMap::new();
    let looks = Looks::new(level, set);
    for (pos, square, turn) in with_turns(&level.grid) {
        let Some(sprite) = looks.sprite(square, turn) else { continue };
        let tile: &Pixmap = drawn.entry(sprite).or_insert_with_key(|sprite| sprite.render(side));
        let paint = PixmapPaint { opacity: if square == Square::Gap { 0.35 } else { 1.0 }, ..PixmapPaint::default() };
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
