//! Removing something from Recent or from My levels, after a question.

use std::path::PathBuf;

use egui::Context;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::{IS_PAGE, Task, files};
use llk_ui::stored::Trouble;
use llk_ui::tr;

use super::{PlayerApp, Screen};
use crate::library::source::CopyId;

pub enum Unwanted {
    Received(CopyId),
    MyLevel(PathBuf),
}

#[derive(Default)]
pub struct Removing {
    /// With its title.
    pub unconfirmed: Option<(Unwanted, String)>,
    deleting: Task<Result<(), Trouble>>,
}

impl PlayerApp {
    pub(super) fn ask_about_removing(&mut self, ctx: &Context) {
        if let Some(deleted) = self.removing.deleting.poll() {
            if let Err(trouble) = deleted {
                self.shell.messages.push(tr!("remove-failed"), trouble.describe());
            }
            self.recent.refresh(&self.shell.store, &self.shell.host);
            if self.screen == Screen::Folder {
                self.browse(ctx, self.shell.host.my_levels());
            }
        }
        let Some((unwanted, title)) = &self.removing.unconfirmed else { return };
        let text = match unwanted {
            Unwanted::Received(_) => tr!("remove-received"),
            Unwanted::MyLevel(_) if IS_PAGE => tr!("remove-kept"),
            Unwanted::MyLevel(path) => tr!("remove-file", path = path.display().to_string()),
        };
        let reply = dialogs::question(ctx, &tr!("remove-title", title = title), &text, &[tr!("remove")]);
        match (self.removing.unconfirmed.take_if(|_| !matches!(reply, Reply::Waiting)), reply) {
            (Some((Unwanted::Received(copy), _)), Reply::Chose(_)) => {
                self.recent.remove(&self.shell.store, &self.shell.host, copy);
            }
            (Some((Unwanted::MyLevel(path), _)), Reply::Chose(_)) => {
                self.removing.deleting =
                    self.shell.store.read(move |_| files::remove(&path).map_err(Trouble::at(&path)));
            }
            _ => {}
        }
    }
}
