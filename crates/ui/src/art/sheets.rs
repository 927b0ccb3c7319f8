//! Sprites as textures. Those of one size share a few pages, so that a whole board is a few meshes.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::mutex::Mutex;
use egui::{Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureHandle, TextureOptions, pos2, vec2};
use rustc_hash::FxHashMap;

use super::Sprite;

const PAGE_PIXELS: usize = 1024;
/// Keeps neighbours on a page from bleeding into a sprite that is drawn scaled.
const GAP_PIXELS: usize = 2;

struct Sheet {
    side: u16,
    pages: Vec<TextureHandle>,
    /// The page, and the part of it.
    slots: FxHashMap<Sprite, (usize, Rect)>,
    last_used_pass: u64,
}

impl Sheet {
    fn slot(&mut self, ctx: &Context, sprite: Sprite) -> (usize, Rect) {
        if let Some(&slot) = self.slots.get(&sprite) {
            return slot;
        }
        let side = usize::from(self.side);
        let pitch = side + GAP_PIXELS;
        let per_row = (PAGE_PIXELS / pitch).clamp(1, 8);
        let (page, place) = (self.slots.len() / per_row.pow(2), self.slots.len() % per_row.pow(2));
        if page == self.pages.len() {
            let blank = ColorImage::filled([per_row * pitch; 2], Color32::TRANSPARENT);
            self.pages.push(ctx.load_texture("tiles", blank, TextureOptions::LINEAR));
        }
        let [x, y] = [place % per_row * pitch, place / per_row * pitch];
        let image = ColorImage::from_rgba_premultiplied([side; 2], sprite.render(self.side).data());
        self.pages[page].set_partial([x, y], image, TextureOptions::LINEAR);
        let part = Rect::from_min_size(pos2(x as f32, y as f32), vec2(side as f32, side as f32));
        let slot = (page, part / (per_row * pitch) as f32);
        self.slots.insert(sprite, slot);
        slot
    }
}

/// Paints tinted sprites without their inlays, each turned clockwise about its middle by an angle in radians.
pub fn paint(painter: &Painter, side: f32, sprites: impl Iterator<Item = (Sprite, Rect, Color32, f32)>) {
    let ctx = painter.ctx();
    let side = (side * ctx.pixels_per_point()).round().clamp(1.0, 512.0) as u16;
    let pass = ctx.cumulative_pass_nr();
    let sheets: Arc<Mutex<Vec<Sheet>>> = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
    let mut sheets = sheets.lock();
    // Resizing and zooming leave a trail of sizes behind.
    sheets.retain(|sheet| sheet.side == side || sheet.last_used_pass + 2 >= pass);
    let index = sheets.iter().position(|sheet| sheet.side == side).unwrap_or_else(|| {
        sheets.push(Sheet { side, pages: Vec::new(), slots: FxHashMap::default(), last_used_pass: pass });
        sheets.len() - 1
    });
    let sheet = &mut sheets[index];
    sheet.last_used_pass = pass;
    let mut meshes: Vec<Mesh> = Vec::new();
    for (sprite, rect, tint, angle) in sprites {
        let (page, part) = sheet.slot(ctx, sprite);
        meshes.extend(sheet.pages[meshes.len()..].iter().map(|page| Mesh::with_texture(page.id())));
        meshes[page].add_rect_with_uv(rect, part, tint);
        if angle != 0.0 {
            for corner in meshes[page].vertices.iter_mut().rev().take(4) {
                corner.pos = rect.center() + Rot2::from_angle(angle) * (corner.pos - rect.center());
            }
        }
    }
    painter.extend(meshes.into_iter().filter(|mesh| !mesh.is_empty()).map(Into::into));
}
