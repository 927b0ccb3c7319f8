//! The list as a table, with the two columns that are matched.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_core::lessons::{ListRow, ListTable};
use llk_ui::theme::{self, GAP};
use llk_ui::view::show_word_pairs;
use llk_ui::{tr, words};

use super::draft::Draft;

const ROW_HEIGHT: f32 = 22.0;
const NUMBER_WIDTH: f32 = 48.0;
const LEAST_COLUMN_WIDTH: f32 = 110.0;

/// What the heading calls it, or else its number.
pub fn column_name(table: &ListTable, column: usize) -> String {
    match table.heading.as_ref().map(|heading| heading.cell(column)) {
        None | Some("") => tr!("list-column", number = column + 1),
        Some(name) => words::one_line(name).chars().take(30).collect(),
    }
}

pub fn show(ui: &mut Ui, draft: &Draft, height: f32) {
    let area = ScrollArea::both().id_salt("list").auto_shrink(false).max_height(height).min_scrolled_height(height);
    let Some(table) = &draft.table else {
        area.hscroll(false).show(ui, |ui| show_word_pairs(ui, &draft.pairs.pairs));
        return;
    };
    let width = ((ui.available_width() - NUMBER_WIDTH - GAP) / draft.all_columns.len() as f32).max(LEAST_COLUMN_WIDTH);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, table.rows.len() + 1, |ui, lines| {
            for line in lines {
                show_line(ui, draft, table, line.checked_sub(1).map(|index| &table.rows[index]), width);
            }
        });
    });
}

/// With no `row`, it is the heading.
fn show_line(ui: &mut Ui, draft: &Draft, table: &ListTable, row: Option<&ListRow>, width: f32) {
    let palette = theme::palette(ui.ctx());
    let size = vec2(NUMBER_WIDTH + width * draft.all_columns.len() as f32, ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let paint = |place: Rect, text: String, colour: Color32| {
        let mut job = LayoutJob::simple_singleline(text, FontId::proportional(14.0), colour);
        job.wrap = TextWrapping::truncate_at_width(place.width() - 2.0 * GAP);
        let line = ui.painter().layout_job(job);
        ui.painter().galley(place.left_center() + vec2(GAP, -line.size().y / 2.0), line, colour);
    };
    let number = row.map(|row| row.number);
    let is_left_out = draft.pairs.left_out.binary_search_by_key(&number, |omitted| omitted.row).is_ok();
    if let Some(row) = row {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, row.excerpt()));
        let colour = if is_left_out { palette.warning } else { palette.weak_text };
        paint(rect.with_max_x(rect.left() + NUMBER_WIDTH + GAP), row.number.to_string(), colour);
    }
    for (place, &column) in draft.all_columns.iter().enumerate() {
        let cell = Rect::from_min_size(
            rect.min + vec2(NUMBER_WIDTH + width * place as f32, 0.0),
            vec2(width - 2.0, ROW_HEIGHT),
        );
        let is_chosen = draft.columns.is_some_and(|chosen| chosen.contains(&column));
        let (fill, colour) = match row {
            None if is_chosen => (palette.accent, palette.on_accent),
            None => (palette.control, palette.weak_text),
            Some(_) if is_chosen && is_left_out => (Color32::TRANSPARENT, palette.warning),
            Some(_) if is_chosen => (palette.accent.gamma_multiply(0.1), palette.text),
            Some(_) => (Color32::TRANSPARENT, palette.weak_text),
        };
        ui.painter().rect_filled(cell, 0.0, fill);
        paint(cell, row.map_or_else(|| column_name(table, column), |row| words::one_line(row.cell(column))), colour);
    }
}
