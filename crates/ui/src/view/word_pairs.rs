//! Words beside their translations, on tiles as they will be in play.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use llk_core::lessons::WordPair;

use crate::art::paint_faces;
use crate::theme::GAP_LARGE;

const TILE: Vec2 = vec2(150.0, 50.0);
const NARROWEST_TILE: f32 = 120.0;

/// In as many columns as there is room for.
pub fn show_word_pairs(ui: &mut Ui, pairs: &[WordPair]) {
    let room = ui.available_width() + GAP_LARGE;
    let across = ((room / (2.0 * NARROWEST_TILE + GAP_LARGE)) as usize).clamp(1, pairs.len().max(1));
    let tile = vec2(((room / across as f32 - GAP_LARGE) / 2.0).clamp(TILE.y, TILE.x).floor(), TILE.y);
    let indent = ((room - across as f32 * (2.0 * tile.x + GAP_LARGE)) / 2.0).max(0.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP_LARGE, 2.0);
        for row in pairs.chunks(across) {
            ui.horizontal(|ui| {
                ui.add_space(indent);
                for pair in row {
                    show_word_pair(ui, pair, tile);
                }
            });
        }
    });
}

/// Two tiles of that size, side by side.
pub fn show_word_pair(ui: &mut Ui, pair: &WordPair, tile: Vec2) {
    let (rect, response) = ui.allocate_exact_size(tile * vec2(2.0, 1.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, pair.name()));
    if ui.is_rect_visible(rect) {
        paint_faces(ui.painter(), tile, pair.0.iter().zip([rect.min, rect.center_top()]));
    }
}
