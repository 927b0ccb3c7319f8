//! Choosing a file: with the system's dialog where there is one, and else with our own.

mod built_in;
mod native;

use std::path::PathBuf;

use built_in::BuiltIn;
use egui::Context;

use super::task::Task;
use super::widgets::plain_button;
use super::{Host, dialogs};
use crate::tr;

#[derive(Clone, Debug)]
pub enum Mode {
    /// Lists the files with these extensions.
    Open(&'static [&'static str]),
    Folder,
    Save {
        name: String,
        extension: &'static str,
    },
}

#[derive(Clone, Debug)]
pub struct Request {
    pub title: String,
    pub mode: Mode,
    pub folder: PathBuf,
}

impl Request {
    /// Adds the extension to a name that lacks it. Dots in the name stay.
    fn complete(&self, mut path: PathBuf) -> PathBuf {
        if let Mode::Save { extension, .. } = self.mode
            && !path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        path
    }
}

pub enum Choice {
    Pending,
    Cancelled,
    Chosen(PathBuf),
}

enum Stage {
    Native(Task<native::Reply>),
    BuiltIn(Box<BuiltIn>),
}

pub struct FileDialog {
    request: Request,
    stage: Stage,
}

impl FileDialog {
    pub fn new(ctx: &Context, host: &Host, mut request: Request) -> Self {
        // Some system dialogs give up without a word in a folder that does not exist.
        let folder = std::path::absolute(&request.folder).unwrap_or_default();
        request.folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(".".as_ref()).to_owned();
        let wants_built_in = std::env::var_os("LLK_FILE_DIALOG").is_some_and(|choice| choice == "built-in");
        let stage = if host.is_desktop && !wants_built_in {
            Stage::Native(native::ask(ctx, &request))
        } else {
            Stage::BuiltIn(Box::new(BuiltIn::new(ctx, &request)))
        };
        Self { request, stage }
    }

    pub fn show(&mut self, ctx: &Context) -> Choice {
        let task = match &mut self.stage {
            Stage::BuiltIn(dialog) => return dialog.show(ctx, &self.request),
            Stage::Native(task) => task,
        };
        let reply = task.poll();
        let (give_up, escaped) = dialogs::modal(ctx, &self.request.title, 380.0, |ui| {
            ui.label(tr!("file-waiting"));
            dialogs::buttons(ui, |ui| plain_button(ui, &tr!("file-use-built-in")).clicked())
        });
        match reply {
            Some(native::Reply::Cancelled) => return Choice::Cancelled,
            Some(native::Reply::Chosen(typed)) => {
                let path = self.request.complete(typed.clone());
                // The system asked about replacing the name as typed, not the completed one.
                if path == typed || !path.exists() {
                    return Choice::Chosen(path);
                }
                self.stage = Stage::BuiltIn(Box::new(BuiltIn::new(ctx, &self.request).asking_to_replace(path)));
            }
            None if escaped => return Choice::Cancelled,
            None if !give_up => {}
            None | Some(native::Reply::Unavailable) => {
                self.stage = Stage::BuiltIn(Box::new(BuiltIn::new(ctx, &self.request)));
            }
        }
        Choice::Pending
    }
}
