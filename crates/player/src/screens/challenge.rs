//! The dialog that sends a won game to a friend.

use egui::{Context, Key, Modifiers, TextEdit};
use llk_core::Challenge;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::IS_PAGE;
use llk_ui::theme::GAP;
use llk_ui::tr;

/// `line` is what will stand before the code. The choices are to copy the message, and to save a web page.
pub fn show(ctx: &Context, line: &str, name: &mut String) -> Reply {
    let mut is_entered = false;
    let mut choices = vec![tr!("challenge-copy")];
    choices.extend((!IS_PAGE).then(|| tr!("challenge-page")));
    let reply = dialogs::ask(ctx, &tr!("command-challenge"), 440.0, &choices, |ui| {
        ui.label(tr!("challenge-explain"));
        ui.add_space(GAP);
        ui.weak(format!("{line} LLK3…"));
        ui.add_space(GAP);
        let label = ui.label(tr!("challenge-name"));
        let field = TextEdit::singleline(name).char_limit(Challenge::MAX_NAME_CHARS).desired_width(f32::INFINITY);
        let field = field.align(egui::Align2::LEFT_CENTER);
        let field = ui.add(field).labelled_by(label.id);
        is_entered = field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        // The name is optional, and a phone's keyboard would cover the dialog.
        let takes_focus = !is_entered && !ui.is_sizing_pass() && !llk_ui::layout::uses_touch(ctx);
        if takes_focus && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
    });
    if is_entered { Reply::Chose(0) } else { reply }
}
