//! The table of people against levels. Only the cells in view are drawn, and the names and headings stay in view.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Painter, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use llk_core::results::{Ending, Row, Table};
use llk_ui::command::{Icon, keep_focus_in_view};
use llk_ui::layout;
use llk_ui::theme::{self, GAP};
use llk_ui::{tr, words};

use super::wording;

const HEADING_HEIGHT: f32 = 46.0;

/// One line, cut to the width of `room`, in the middle of its height.
pub fn paint_line(painter: &Painter, room: Rect, text: String, size: f32, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let line = painter.layout_job(job);
    painter.galley(room.left_center() - vec2(0.0, line.size().y / 2.0), line, colour);
}

fn name(ui: &Ui, rect: Rect, salt: (&str, usize, usize), sense: Sense, text: &str) -> egui::Response {
    let response = ui.interact(rect.intersect(ui.clip_rect()), ui.unique_id().with(salt), sense);
    let role = if sense.senses_click() { Role::Button } else { Role::Label };
    response.widget_info(|| WidgetInfo::labeled(role, true, text));
    response.on_hover_text(text)
}

/// Returns the row and the column of the cell that was chosen.
pub fn show(ui: &mut Ui, table: &Table) -> Option<(usize, usize)> {
    let name_width = if layout::is_narrow(ui.ctx()) { 130.0 } else { 210.0 };
    let width = ((ui.available_width() - name_width - GAP) / table.columns.len() as f32).floor().clamp(112.0, 190.0);
    let (cell, head) = (vec2(width, layout::control_height(ui, 34.0)), vec2(name_width, HEADING_HEIGHT));
    let whole = head + cell * vec2(table.columns.len() as f32, table.rows.len() as f32);
    let (palette, mut chosen) = (theme::palette(ui.ctx()), None);
    ScrollArea::both().id_salt(&table.title).auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let (all, _) = ui.allocate_exact_size(whole, Sense::hover());
        let seen = viewport.translate(all.min.to_vec2()).intersect(all);
        // One more on each side, so that the keyboard can move on to it.
        let (first, last) = (viewport.min.to_vec2() / cell - Vec2::ONE, viewport.max.to_vec2() / cell + Vec2::ONE);
        let columns = first.x as usize..(last.x as usize).min(table.columns.len());
        let rows = first.y as usize..(last.y as usize).min(table.rows.len());
        let place = |row: usize, column: usize| {
            Rect::from_min_size(all.min + head + cell * vec2(column as f32, row as f32), cell)
        };
        let (corner, body) = (Rect::from_min_size(seen.min, head), Rect::from_min_max(seen.min + head, seen.max));
        ui.painter().rect_filled(seen, theme::RADIUS, palette.card);

        ui.set_clip_rect(seen.with_min_y(body.top()));
        for index in rows.clone() {
            let line = Rect::from_x_y_ranges(corner.x_range(), place(index, 0).y_range());
            ui.painter().hline(seen.x_range(), line.top(), (1.0, palette.line));
            person(
                ui,
                line,
                &table.rows[index],
                index,
                table.columns.iter().filter(|column| !column.is_of_other_edition).count(),
            );
        }
        ui.set_clip_rect(seen.with_min_x(body.left()));
        for column in columns.clone() {
            heading(ui, Rect::from_x_y_ranges(place(0, column).x_range(), corner.y_range()), table, column);
        }
        ui.set_clip_rect(body);
        for row in rows {
            for column in columns.clone() {
                if attempts(ui, place(row, column), table, row, column) {
                    chosen = Some((row, column));
                }
            }
        }
    });
    chosen
}

fn person(ui: &Ui, rect: Rect, row: &Row, index: usize, levels: usize) {
    let (palette, inner) = (theme::palette(ui.ctx()), rect.shrink2(vec2(GAP, 0.0)));
    let (left, right) = inner.split_left_right_at_x(inner.right() - 38.0);
    let mut text = tr!("results-person", name = wording::name(row), won = row.levels_won(), count = levels);
    if row.has_played_other_edition {
        paint_line(
            ui.painter(),
            left,
            format!("{} {}", Icon::History.unicode(), wording::name(row)),
            15.0,
            palette.warning,
        );
        text = format!("{text} · {}", tr!("results-other-edition"));
    } else {
        paint_line(ui.painter(), left, wording::name(row), 15.0, palette.text);
    }
    paint_line(ui.painter(), right, format!("{}/{levels}", row.levels_won()), 13.0, palette.weak_text);
    name(ui, rect, ("person", index, 0), Sense::hover(), &text);
}

fn heading(ui: &Ui, rect: Rect, table: &Table, index: usize) {
    let (palette, column, statistics) = (theme::palette(ui.ctx()), &table.columns[index], table.statistics(index));
    let (upper, lower) = rect.shrink2(vec2(GAP, 5.0)).split_top_bottom_at_fraction(0.55);
    let (note, colour) = match statistics.players {
        _ if column.is_of_other_edition => (tr!("results-other-edition"), palette.warning),
        0 => (String::new(), palette.weak_text),
        players => (tr!("results-won-by", won = statistics.winners(), count = players), palette.weak_text),
    };
    name(ui, rect, ("heading", 0, index), Sense::hover(), &format!("{} · {note}", wording::heading(column)));
    paint_line(ui.painter(), upper, wording::heading(column), 14.0, palette.text);
    paint_line(ui.painter(), lower, note, 12.0, colour);
}

/// Returns whether it was chosen.
fn attempts(ui: &Ui, rect: Rect, table: &Table, index: usize, column: usize) -> bool {
    let (palette, row) = (theme::palette(ui.ctx()), &table.rows[index]);
    let Some(best) = row.best(column).map(|attempt| attempt.summary) else { return false };
    let count = row.attempts(column).len();
    let (person, level) = (wording::name(row), wording::heading(&table.columns[column]));
    let text = tr!("results-cell", name = person, level = level, ending = wording::ending(&best), count = count);
    let response = name(ui, rect, ("cell", index, column), Sense::click(), &text);
    keep_focus_in_view(&response);
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect.shrink(2.0), 6.0, palette.control);
    }
    let (icon, shown, colour) = match best.ending {
        Ending::Won if best.is_relaxed => (Icon::Leaf, words::clock(best.time), palette.good),
        Ending::Won => (Icon::Check, words::clock(best.time), palette.good),
        Ending::Lost => (Icon::X, tr!("results-lost"), palette.bad),
        Ending::Left => (Icon::Ellipsis, tr!("results-tiles-left", count = best.tiles_left), palette.weak_text),
    };
    let tries = if count > 1 { format!("  ×{count}") } else { String::new() };
    paint_line(ui.painter(), rect.shrink2(vec2(GAP, 0.0)), format!("{} {shown}{tries}", icon.unicode()), 14.0, colour);
    response.clicked()
}
