//! A level as a PNG file. This needs no display.

use std::collections::HashMap;

use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use llk_core::Grid;
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{Sprite, TileSet};

pub fn render_png(grid: &Grid, set: TileSet) -> Vec<u8> {
    let size = grid.size();
    let side = (2_400 / u16::from(size.rows().max(size.cols()))).min(80);
    let pixels = |cells: u8| (u32::from(cells) + 1) * u32::from(side);
    let mut canvas = Pixmap::new(pixels(size.cols()), pixels(size.rows())).expect("a grid has 1 to 60 cells a side");
    canvas.fill(Color::from_rgba8(0x14, 0x30, 0x3b, 0xff));
    let mut drawn = HashMap::new();
    for (pos, sprite) in grid.iter().filter_map(|(pos, cell)| Some((pos, Sprite::of(cell, set)?))) {
        let [x, y] = [pos.col, pos.row].map(|at| i32::from(at) * i32::from(side) + i32::from(side) / 2);
        let tile: &Pixmap = drawn.entry(sprite).or_insert_with(|| sprite.render(side));
        canvas.draw_pixmap(x, y, tile.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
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
