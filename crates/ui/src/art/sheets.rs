//! Sprites as textures. Those of one size share a few pages, so that a whole board is a few meshes.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2,
};
use rustc_hash::FxHashMap;

use super::Sprite;
use crate::platform::IS_PAGE;

const PAGE_PIXELS: usize = 1024;
const MOST_PIXELS_HIGH: f32 = 512.0;
/// Keeps neighbours on a page from bleeding into a sprite that is drawn scaled.
const GAP_PIXELS: usize = 2;

/// Drawing is slow in a browser, so there the pictures of a board are spread over a few frames.
const MOST_NEW_IN_A_PASS: usize = if IS_PAGE { 6 } else { usize::MAX };
/// A level may have 2,000 texts, and a new one takes up to a millisecond.
const MOST_NEW_WORDS_IN_A_PASS: usize = 16;
/// Typing a face, or turning through a pack, leaves sprites behind that are never shown again.
const MOST_UNUSED: usize = 512;

/// A page, and the part of it.
type Slot = (TextureId, Rect);

struct Sheet {
    /// The width and the height of its sprites, in pixels.
    size: [u16; 2],
    pages: Vec<TextureHandle>,
    slots: FxHashMap<Sprite, Slot>,
    last_used_pass: u64,
    tally: Tally,
    /// It gets nothing new, and stands in until its successor has all that is in sight.
    is_retired: bool,
}

/// What a sheet has done in one pass.
#[derive(Default)]
struct Tally {
    painted: usize,
    new: usize,
    new_words: usize,
}

impl Sheet {
    fn serves(&self, size: [u16; 2]) -> bool {
        self.size == size && !self.is_retired
    }

    fn use_in(&mut self, pass: u64) {
        if std::mem::replace(&mut self.last_used_pass, pass) != pass {
            self.is_retired |= self.slots.len() > self.tally.painted + MOST_UNUSED;
            self.tally = Tally::default();
        }
    }

    fn has_time_for(&self, sprite: &Sprite) -> bool {
        let is_words = matches!(sprite, Sprite::Words(_));
        self.tally.new < MOST_NEW_IN_A_PASS && (!is_words || self.tally.new_words < MOST_NEW_WORDS_IN_A_PASS)
    }

    fn draw(&mut self, ctx: &Context, sprite: Sprite) -> Slot {
        self.tally.new += 1;
        self.tally.new_words += usize::from(matches!(sprite, Sprite::Words(_)));
        let [width, height] = self.size.map(usize::from);
        let pitch = [width + GAP_PIXELS, height + GAP_PIXELS];
        let per_row = (PAGE_PIXELS / pitch[0]).clamp(1, 8);
        let page_size = pitch.map(|pitch| per_row * pitch);
        let (page, place) = (self.slots.len() / per_row.pow(2), self.slots.len() % per_row.pow(2));
        if page == self.pages.len() {
            let blank = ColorImage::filled(page_size, Color32::TRANSPARENT);
            self.pages.push(ctx.load_texture("tiles", blank, TextureOptions::LINEAR));
        }
        let [x, y] = [place % per_row * pitch[0], place / per_row * pitch[1]];
        let image = ColorImage::from_rgba_premultiplied([width, height], sprite.render_wide(self.size).data());
        self.pages[page].set_partial([x, y], image, TextureOptions::LINEAR);
        let share = |x: usize, y: usize| pos2(x as f32 / page_size[0] as f32, y as f32 / page_size[1] as f32);
        let slot = (self.pages[page].id(), Rect::from_min_max(share(x, y), share(x + width, y + height)));
        self.slots.insert(sprite, slot);
        slot
    }
}

/// Paints tinted sprites without their inlays, each turned clockwise about its middle by an angle in radians.
pub fn paint(painter: &Painter, size: Vec2, sprites: impl Iterator<Item = (Sprite, Rect, Color32, f32)>) {
    let ctx = painter.ctx();
    let pixels = size * ctx.pixels_per_point().min(MOST_PIXELS_HIGH / size.y);
    let size = [pixels.x, pixels.y].map(|side| side.round().max(1.0) as u16);
    let pass = ctx.cumulative_pass_nr();
    let sheets: Arc<Mutex<Vec<Sheet>>> = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
    let mut sheets = sheets.lock();
    // Resizing and zooming leave a trail of sizes behind.
    sheets.retain(|sheet| sheet.serves(size) || sheet.last_used_pass + 2 >= pass);
    if let Some(sheet) = sheets.iter_mut().find(|sheet| sheet.serves(size)) {
        sheet.use_in(pass);
    }
    let index = sheets.iter().position(|sheet| sheet.serves(size)).unwrap_or_else(|| {
        sheets.push(Sheet {
            size,
            pages: Vec::new(),
            slots: FxHashMap::default(),
            last_used_pass: pass,
            tally: Tally::default(),
            is_retired: false,
        });
        sheets.len() - 1
    });
    let mut meshes: Vec<Mesh> = Vec::new();
    for (sprite, rect, tint, angle) in sprites {
        let sheet = &mut sheets[index];
        sheet.tally.painted += 1;
        let slot = match sheet.slots.get(&sprite) {
            Some(&slot) => Some(slot),
            None if sheet.has_time_for(&sprite) => Some(sheet.draw(ctx, sprite)),
            None => {
                ctx.request_repaint();
                of_another_sheet(&mut sheets, &sprite, pass)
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
fn of_another_sheet(sheets: &mut [Sheet], sprite: &Sprite, pass: u64) -> Option<Slot> {
    let sheet = sheets.iter_mut().rfind(|sheet| sheet.slots.contains_key(sprite))?;
    sheet.use_in(pass);
    sheet.slots.get(sprite).copied()
}
