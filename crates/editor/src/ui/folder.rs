//! The levels in the document's folder, with thumbnails and verdicts.

use std::path::Path;

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_ui::view::paint_thumbnail;
use llk_ui::{theme, tr, words};

use super::verdict::verdict_look;
use crate::action::{Action, Actions};
use crate::files::folder::{Entry, FolderList};

const ROW_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, list: &FolderList, open: Option<&Path>) -> Actions {
    ui.add(egui::Label::new(egui::RichText::new(list.folder.display().to_string()).small().weak()).truncate());
    if list.entries.is_empty() {
        ui.weak(tr!("folder-empty"));
    }
    let mut actions = Actions::default();
    ScrollArea::vertical().id_salt("folder").auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        list.entries.len(),
        |ui, rows| {
            for entry in &list.entries[rows] {
                let is_open = open == Some(&entry.path);
                if row(ui, entry, is_open) && !is_open {
                    actions.push(Action::Open(entry.path.clone()));
                }
            }
        },
    );
    actions
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, entry: &Entry, is_open: bool) -> bool {
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let name = words::file_name(&entry.path);
    let (_, verdict, colour) = verdict_look(ui.ctx(), entry.verdict.as_ref());
    let (verdict, colour) = match (entry.level_count, &entry.level) {
        (Some(count), _) => (tr!("pack-of", count = count), palette.weak_text),
        (None, Some(_)) => (verdict, colour),
        (None, None) => (tr!("unreadable"), palette.bad),
    };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, format!("{name}: {verdict}")));
    let painter = ui.painter_at(rect);
    let is_lit = is_open || response.hovered() || response.has_focus();
    painter.rect_filled(rect, 6.0, if is_lit { palette.control } else { palette.card });
    let picture = Rect::from_min_size(rect.min, vec2(76.0, ROW_HEIGHT));
    if let Some(level) = &entry.level {
        paint_thumbnail(&painter, picture.shrink(2.0), level);
    }
    painter.text(
        picture.right_center() + vec2(4.0, 0.0),
        Align2::LEFT_BOTTOM,
        &name,
        FontId::proportional(14.0),
        palette.text,
    );
    painter.text(
        picture.right_center() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        verdict,
        FontId::proportional(12.0),
        colour,
    );
    response.on_hover_text(name).clicked()
}
