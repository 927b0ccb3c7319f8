//! Sprites as textures. Those of one size share a few pages, so that a whole board is a few meshes.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2,
};
use rustc_hash::FxHashMap;

use super::Sprite;
use crate::platform::IS_PAGE;

const PAGE_PIXELS: usize = 1024;
/// Keeps neighbours on a page from bleeding into a sprite that is drawn scaled.
const GAP_PIXELS: usize = 2;

/// Drawing is slow in a browser, so there the pictures of a board are spread over a few frames.
const MOST_NEW_IN_A_PASS: usize = if IS_PAGE { 6 } else { usize::MAX };

/// A page, and the part of it.
type Slot = (TextureId, Rect);

struct Sheet {
    side: u16,
    pages: Vec<TextureHandle>,
    slots: FxHashMap<Sprite, Slot>,
    last_used_pass: u64,
    new_in_that_pass: usize,
}

impl Sheet {
    fn use_in(&mut self, pass: u64) {
        if std::mem::replace(&mut self.last_used_pass, pass) != pass {
            self.new_in_that_pass = 0;
        }
    }

    fn draw(&mut self, ctx: &Context, sprite: Sprite) -> Slot {
        self.new_in_that_pass += 1;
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
        let slot = (self.pages[page].id(), part / (per_row * pitch) as f32);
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
        sheets.push(Sheet {
            side,
            pages: Vec::new(),
            slots: FxHashMap::default(),
            last_used_pass: pass,
            new_in_that_pass: 0,
        });
        sheets.len() - 1
    });
    sheets[index].use_in(pass);
    let mut meshes: Vec<Mesh> = Vec::new();
    for (sprite, rect, tint, angle) in sprites {
        let sheet = &mut sheets[index];
        let slot = match sheet.slots.get(&sprite) {
            Some(&slot) => Some(slot),
            None if sheet.new_in_that_pass < MOST_NEW_IN_A_PASS => Some(sheet.draw(ctx, sprite)),
            None => {
                ctx.request_repaint();
                of_another_size(&mut sheets, &sprite, pass)
            }
        };
        let Some((page, part)) = slot else { continue };
        let place = meshes.iter().position(|mesh| mesh.texture_id == page).unwrap_or_else(|| {
            meshes.push(Mesh::with_texture(page));
            meshes.len() - 1
        });
        meshes[place].add_rect_with_uv(rect, part, tint);
        if angle != 0.0 {
            for corner in meshes[place].vertices.iter_mut().rev().take(4) {
                corner.pos = rect.center() + Rot2::from_angle(angle) * (corner.pos - rect.center());
            }
        }
    }
    painter.extend(meshes.into_iter().map(Into::into));
}

/// Stands in for a sprite that has yet to be drawn, so that tiles do not blink after a zoom.
fn of_another_size(sheets: &mut [Sheet], sprite: &Sprite, pass: u64) -> Option<Slot> {
    let sheet = sheets.iter_mut().find(|sheet| sheet.slots.contains_key(sprite))?;
    sheet.use_in(pass);
    sheet.slots.get(sprite).copied()
}
