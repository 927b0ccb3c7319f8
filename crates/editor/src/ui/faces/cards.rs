//! The faces of a level, as a card for each kind.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Frame, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2};
use egui::{WidgetInfo, vec2};
use llk_core::Kind;
use llk_ui::art::{Looks, Sprite, paint_sprites};
use llk_ui::{theme, tr};

const TILE: f32 = 64.0;
const MARGIN: f32 = 4.0;
const MOST_TILES_ON_A_CARD: usize = 3;

/// Returns the kind that was clicked.
pub fn show(ui: &mut Ui, looks: &Looks, chosen: Option<Kind>, height: f32, shows_last: bool) -> Option<Kind> {
    let palette = theme::palette(ui.ctx());
    let kinds: Vec<_> = looks.faces().iter().map(|(kind, _)| kind).collect();
    let most = looks.faces().iter().map(|(_, faces)| faces.len()).max().unwrap_or(1).min(MOST_TILES_ON_A_CARD);
    let size = vec2(TILE * most as f32, TILE) + Vec2::splat(2.0 * MARGIN);
    let mut clicked = None;
    Frame::new().fill(palette.backdrop[0]).corner_radius(theme::RADIUS).inner_margin(MARGIN).show(ui, |ui| {
        if kinds.is_empty() {
            let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let text = tr!("faces-empty");
            ui.painter().text(room.center(), Align2::CENTER_CENTER, text, FontId::proportional(15.0), palette.text);
            return;
        }
        let gap = if most > 1 { theme::GAP_SMALL } else { 0.0 };
        ui.spacing_mut().item_spacing = vec2(gap, 0.0);
        let per_row = ((ui.available_width() + gap) / (size.x + gap)).max(1.0) as usize;
        let rows: Vec<_> = kinds.chunks(per_row).collect();
        let mut area = ScrollArea::vertical().id_salt("cards").max_height(height).min_scrolled_height(height);
        if shows_last {
            area = area.vertical_scroll_offset((rows.len() as f32 * size.y - height).max(0.0));
        }
        area.auto_shrink(false).show_rows(ui, size.y, rows.len(), |ui, visible| {
            for &row in &rows[visible] {
                ui.horizontal(|ui| {
                    for &kind in row {
                        if card(ui, looks, kind, size, chosen == Some(kind)).clicked() {
                            clicked = Some(kind);
                        }
                    }
                });
            }
        });
    });
    clicked
}

fn card(ui: &mut Ui, looks: &Looks, kind: Kind, size: Vec2, is_chosen: bool) -> Response {
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, looks.kind_name(kind)));
    let tiles = (0..looks.faces().of(kind).len().min(MOST_TILES_ON_A_CARD)).map(|turn| {
        let corner = rect.min + vec2(MARGIN + TILE * turn as f32, MARGIN);
        let tile = Rect::from_min_size(corner, Vec2::splat(TILE)).round_to_pixels(ui.pixels_per_point());
        (Sprite::Tile(looks.look(kind, turn)), tile, Color32::WHITE)
    });
    paint_sprites(ui.painter(), egui::Vec2::splat(TILE), tiles);
    if is_chosen || response.hovered() || response.has_focus() {
        let stroke = if is_chosen { Stroke::new(3.0, palette.accent) } else { Stroke::new(1.0, palette.weak_text) };
        ui.painter().rect_stroke(rect, 12.0, stroke, StrokeKind::Inside);
    }
    response
}
