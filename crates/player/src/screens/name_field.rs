//! The field for one's own name.

use egui::{Key, Modifiers, TextEdit, Ui};
use llk_core::Challenge;

/// Returns whether Enter was pressed in it.
pub fn show(ui: &mut Ui, label: &str, name: &mut String) -> bool {
    let label = ui.label(label);
    let field = TextEdit::singleline(name).char_limit(Challenge::MAX_NAME_CHARS).desired_width(f32::INFINITY);
    let field = ui.add(field.align(egui::Align2::LEFT_CENTER)).labelled_by(label.id);
    let is_entered = field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    // A phone's keyboard would cover the dialog before it has been read.
    let takes_focus = !is_entered && !ui.is_sizing_pass() && !llk_ui::layout::uses_touch(ui.ctx());
    if takes_focus && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    is_entered
}
