//! "Send my results": the dialog that gives one code or one file for a whole pack.

use egui::Context;
use llk_core::results::{PlayerResult, Table, clean_name};
use llk_ui::dialogs::{self, Reply};
use llk_ui::file_dialog::Mode;
use llk_ui::platform::Task;
use llk_ui::theme::GAP;
use llk_ui::{Message, Shell, tr, words};

use crate::library::memory::Memory;
use crate::screens::name_field;

#[derive(Default)]
pub struct SendResults {
    gathering: Task<Option<PlayerResult>>,
    /// With how many levels it has won.
    unsent: Option<(PlayerResult, usize)>,
    lacks_name: bool,
}

impl SendResults {
    pub fn start(&mut self, gathering: Task<Option<PlayerResult>>) {
        *self = Self { gathering, ..Self::default() };
    }

    pub fn is_asking(&self) -> bool {
        self.unsent.is_some()
    }

    pub fn show(&mut self, ctx: &Context, shell: &mut Shell) {
        match self.gathering.poll().map(|result| result.filter(|result| !result.attempts.is_empty())) {
            Some(Some(result)) => {
                let tables = Table::all(std::slice::from_ref(&result), None);
                let won = tables.iter().flat_map(|table| &table.rows).map(|row| row.levels_won()).sum();
                self.unsent = Some((result, won));
            }
            Some(None) => shell.messages.push(tr!("command-send-results"), tr!("send-results-nothing")),
            None => {}
        }
        let Some((result, won)) = &mut self.unsent else { return };
        let (won, played, mut is_entered) = (*won, result.levels_played(), false);
        let choices = [tr!("send-results-copy"), tr!("long-code-save")];
        let reply = dialogs::ask(ctx, &tr!("command-send-results"), 440.0, &choices, |ui| {
            ui.label(tr!("send-results-counts", won = won, played = played, attempts = result.attempts.len()));
            ui.weak(tr!("send-results-explain"));
            ui.add_space(GAP);
            is_entered = name_field::show(ui, &tr!("your-name"), &mut result.name);
            if self.lacks_name {
                ui.colored_label(ui.visuals().warn_fg_color, tr!("name-needed"));
            }
        });
        let choice = match reply {
            _ if is_entered => 0,
            Reply::Chose(choice) => choice,
            Reply::Cancelled => {
                self.unsent = None;
                return;
            }
            Reply::Waiting => return,
        };
        self.lacks_name = clean_name(&result.name).is_empty();
        let Some((mut result, _)) = self.unsent.take_if(|_| !self.lacks_name) else { return };
        result.name = clean_name(&result.name);
        let title = if result.title.is_empty() { tr!("untitled") } else { result.title.clone() };
        let line = tr!("send-results-line", name = result.name.as_str(), title = title, won = won, played = played);
        let text = format!("{line} {}", result.to_code());
        let name = format!("{}.results.txt", words::file_stem(&format!("{} {}", result.name, result.title)));
        let (file, file_name) = (format!("{text}\n").into(), Mode::Save { name, extension: "txt" });
        if choice == 0 {
            shell.send(ctx, Message { text: Some(text), file, file_name, remark: tr!("send-results-copied") });
        } else {
            shell.send_as_file(ctx, file_name, file);
        }
        shell.store.update(move |stored: &mut Memory| stored.name.clone_from(&result.name));
    }
}
