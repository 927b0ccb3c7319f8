//! The dialog that sends a won game to a friend.

use egui::Context;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::IS_PAGE;
use llk_ui::theme::GAP;
use llk_ui::tr;

use super::name_field;

/// `line` is the start of the message. The choices are to copy the message, and to save a web page.
pub fn show(ctx: &Context, line: &str, name: &mut String) -> Reply {
    let mut is_entered = false;
    let mut choices = vec![tr!("challenge-copy")];
    choices.extend((!IS_PAGE).then(|| tr!("challenge-page")));
    let reply = dialogs::ask(ctx, &tr!("command-challenge"), 440.0, &choices, |ui| {
        ui.label(tr!("challenge-explain"));
        ui.add_space(GAP);
        ui.weak(line);
        ui.add_space(GAP);
        is_entered = name_field::show(ui, &tr!("challenge-name"), name);
    });
    if is_entered { Reply::Chose(0) } else { reply }
}
