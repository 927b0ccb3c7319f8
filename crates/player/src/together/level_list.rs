//! The levels of a room in which everyone plays at their own pace.

use egui::{Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use llk_core::results::{EditionLevel, Summary, Table};
use llk_room::{Guest, Levels};
use llk_ui::command::{focus_on_arrow_key, keep_focus_in_view};
use llk_ui::theme::{self, GAP};
use llk_ui::view::paint_thumbnail;
use llk_ui::{tr, widgets, words};

use crate::results::{paint_line, wording};

const CARD: Vec2 = vec2(140.0, 140.0);

pub fn title(level: &EditionLevel) -> String {
    if level.played.title.is_empty() {
        tr!("pack-level", number = level.played.number)
    } else {
        level.played.title.clone()
    }
}

/// The guest's best attempt at each level. This replays them all.
pub fn best_attempts(guest: &Guest) -> Vec<Option<Summary>> {
    let Some((levels, result)) = guest.levels().zip(guest.result()) else { return Vec::new() };
    let tables = Table::all(&[result], Some(&levels.edition));
    let row = tables.first().and_then(|table| table.rows.first());
    (0..levels.count()).map(|column| Some(row?.best(column)?.summary)).collect()
}

/// Returns the index of the level that was chosen.
pub fn show(ui: &mut Ui, levels: &Levels, best: &[Option<Summary>]) -> Option<usize> {
    let per_row = ((ui.available_width() + GAP) / (CARD.x + GAP)).max(1.0) as usize;
    let size = vec2(((ui.available_width() - GAP) / per_row as f32 - GAP).floor(), CARD.y);
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, CARD.y, levels.count().div_ceil(per_row), |ui, rows| {
        for row in rows {
            ui.horizontal(|ui| {
                for (index, level) in levels.edition.levels.iter().enumerate().skip(row * per_row).take(per_row) {
                    if card(ui, size, level, best.get(index).copied().flatten()) {
                        chosen = Some(index);
                    }
                }
            });
        }
    });
    chosen
}

fn card(ui: &mut Ui, size: Vec2, level: &EditionLevel, best: Option<Summary>) -> bool {
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title(level)));
    if let Some(best) = &best {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(wording::ending(best)));
    }
    focus_on_arrow_key(&response);
    keep_focus_in_view(&response);
    widgets::paint_card_button(ui, &response, palette.card);
    let (inner, painter) = (rect.shrink(GAP), ui.painter());
    let line =
        |from_bottom: f32| Rect::from_min_size(inner.left_bottom() - vec2(0.0, from_bottom), vec2(inner.width(), 17.0));
    paint_thumbnail(painter, inner.with_max_y(inner.top() + 84.0), &level.whole);
    paint_line(painter, line(36.0), title(level), 14.0, palette.text);
    widgets::paint_stars(painter, inner.left_bottom() + vec2(24.0, -8.0), 7.0, best.map_or(0, |best| best.stars));
    let (note, colour) = match best {
        Some(best) if best.is_won() => (words::clock(best.time), palette.weak_text),
        Some(_) => (tr!("day-begun"), palette.accent),
        None => return response.clicked(),
    };
    painter.text(inner.right_bottom(), egui::Align2::RIGHT_BOTTOM, note, egui::FontId::proportional(13.0), colour);
    response.clicked()
}
