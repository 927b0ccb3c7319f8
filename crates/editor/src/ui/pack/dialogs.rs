//! Naming a level, and describing the pack.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, TextEdit, Ui};
use llk_core::Level;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::tr;

use crate::model::contents::Cover;

/// A text and its dialog, whose first field takes the keyboard as it opens.
pub struct Form<T> {
    pub value: T,
    wants_focus: bool,
}

impl<T> Form<T> {
    pub fn new(value: T) -> Self {
        Self { value, wants_focus: true }
    }
}

fn line(ui: &mut Ui, name: String, text: &mut String, wants_focus: &mut bool) {
    let label = ui.label(name);
    let mut field = TextEdit::singleline(text).char_limit(Level::MAX_TITLE_CHARS).desired_width(f32::INFINITY).show(ui);
    if !ui.is_sizing_pass() && std::mem::take(wants_focus) {
        field.response.request_focus();
        field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        field.state.store(ui.ctx(), field.response.id);
    }
    field.response.response.labelled_by(label.id);
}

pub fn rename(ctx: &Context, form: &mut Form<String>) -> Reply {
    ask(ctx, &tr!("rename-title"), 360.0, &[tr!("rename")], |ui| {
        line(ui, tr!("field-title"), &mut form.value, &mut form.wants_focus);
    })
}

pub fn cover(ctx: &Context, form: &mut Form<Cover>) -> Reply {
    ask(ctx, &tr!("cover-title"), 400.0, &[tr!("fix-apply")], |ui| {
        let Cover { title, author, description, comments: _ } = &mut form.value;
        line(ui, tr!("field-title"), title, &mut form.wants_focus);
        line(ui, tr!("field-author"), author, &mut false);
        let label = ui.label(tr!("field-description"));
        egui::ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
            let field = TextEdit::multiline(description).char_limit(Level::MAX_DESCRIPTION_CHARS).desired_rows(3);
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        });
    })
}
