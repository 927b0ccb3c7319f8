//! The ways to give a level or a pack to someone, and whom each suits.

use egui::{Button, Context, Label, RichText, vec2};
use llk_ui::command::Command;
use llk_ui::dialogs::{self, Reply};
use llk_ui::{tr, widgets};

use crate::command::{Cmd, CommandStates};

/// The reply has a choice once `chosen` has.
pub fn show(ctx: &Context, states: &CommandStates, is_pack: bool, chosen: &mut Option<Cmd>) -> Reply {
    let ways = [
        (Cmd::PlayTogether, "share-room"),
        (Cmd::Link, "share-link"),
        (Cmd::ExportPage, "share-page"),
        (if is_pack { Cmd::CopyPackCode } else { Cmd::CopyCode }, "share-code"),
        (Cmd::SaveAs, "share-file"),
        (Cmd::Export, "share-picture"),
    ];
    let reply = dialogs::ask(ctx, &tr!("share-title"), 600.0, &[], |ui| {
        if is_pack {
            ui.weak(tr!("share-whole-pack"));
        }
        for (command, id) in ways {
            ui.horizontal(|ui| {
                let button = Button::new((widgets::icon(command.icon(), 18.0), tr!(id))).min_size(vec2(150.0, 44.0));
                if ui.add_enabled(states.is_enabled(command), button).accessible_name(tr!(id)).clicked() {
                    *chosen = Some(command);
                }
                ui.add(Label::new(RichText::new(Cmd::strings().tip(id))).wrap());
            });
        }
    });
    if chosen.is_some() { Reply::Chose(0) } else { reply }
}
