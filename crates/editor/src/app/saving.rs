//! Saving and exporting, and the file dialog.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::{Level, SaveError};
use llk_player::art::render_png;
use llk_player::kit::file_dialog::{Choice, FileDialog, Mode, Request};
use llk_player::kit::task::{self, Task};
use llk_player::kit::words;
use llk_player::tr;

use super::disk::{self, OnDisk, Reading, Watcher, Written};
use super::{EditorApp, Intent};
use crate::ui::dialogs::Dialog;

pub enum Purpose {
    Open,
    /// Save, and then go on with this.
    Save(Option<Intent>),
    Export,
}

/// File work that is under way.
#[derive(Default)]
pub struct Files {
    pub dialog: Option<(FileDialog, Purpose)>,
    pub loading: Option<Task<Reading>>,
    pub rereading: Option<Task<Reading>>,
    pub disk: OnDisk,
    pub watcher: Option<Watcher>,
    saving: Option<Task<(Level, PathBuf, Written)>>,
    /// A save that was asked for while another was being written.
    next_save: Option<PathBuf>,
    pub after_save: Option<Intent>,
    exporting: Option<Task<Result<PathBuf, SaveError>>>,
    pub may_close: bool,
}

impl Files {
    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }
}

impl EditorApp {
    /// Where the document is, or else "My levels".
    pub(crate) fn folder(&self) -> PathBuf {
        self.document.path.as_deref().and_then(Path::parent).map_or_else(|| self.shell.host.my_levels(), Path::to_owned)
    }

    pub(crate) fn ask_for_file(&mut self, ctx: &Context, title: String, mode: Mode, purpose: Purpose) {
        // If it cannot be made, the dialog starts in the nearest folder that exists.
        let _ = std::fs::create_dir_all(self.shell.host.my_levels());
        let request = Request { title, mode, folder: self.folder() };
        self.files.dialog = Some((FileDialog::new(ctx, &self.shell.host, request), purpose));
    }

    fn suggested_name(&self, extension: &'static str) -> Mode {
        let stem =
            self.document.path.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        Mode::Save {
            name: format!("{}.{extension}", stem.unwrap_or_else(|| words::file_stem(&self.document.level().title))),
            extension,
        }
    }

    pub(crate) fn save(&mut self, ctx: &Context, then: Option<Intent>) {
        match self.document.path.clone() {
            Some(path) => self.write(ctx, path, then),
            None => self.save_as(ctx, then),
        }
    }

    pub(crate) fn save_as(&mut self, ctx: &Context, then: Option<Intent>) {
        self.ask_for_file(ctx, tr!("save-title"), self.suggested_name("ron"), Purpose::Save(then));
    }

    pub(super) fn export(&mut self, ctx: &Context) {
        self.ask_for_file(ctx, tr!("export-title"), self.suggested_name("png"), Purpose::Export);
    }

    fn write(&mut self, ctx: &Context, path: PathBuf, then: Option<Intent>) {
        let disk = if self.document.path.as_ref() == Some(&path) { self.files.disk } else { OnDisk::default() };
        if disk.has_comments {
            self.dialog = Some(Dialog::DropComments(then));
            return;
        }
        self.files.after_save = then.or(self.files.after_save.take());
        if self.files.is_saving() {
            self.files.next_save = Some(path);
            return;
        }
        let level = self.document.level().clone();
        let solved = self.analysis.with_solution(&level);
        self.files.saving = Some(Task::spawn(ctx, move |_| {
            let written = disk::write(&solved, &path, disk.stamp);
            (level, path, written)
        }));
    }

    pub(super) fn poll_saving(&mut self, ctx: &Context) {
        match task::finished(&mut self.files.exporting) {
            Some(Ok(path)) => self.say(tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => self.shell.messages.push(tr!("export-failed"), words::save_error(&error)),
            None => {}
        }
        let Some((level, path, written)) = task::finished(&mut self.files.saving) else { return };
        let (next_save, then) = (self.files.next_save.take(), self.files.after_save.take());
        match written {
            Written::Saved(disk) => {
                self.say(tr!("saved", path = path.display().to_string()));
                self.document.mark_saved(level, path.clone());
                self.track(ctx, disk);
                self.note_recent(path);
                self.folder_list = None;
                match (next_save, then) {
                    (Some(path), then) => self.write(ctx, path, then),
                    (None, Some(intent)) => self.request(ctx, intent),
                    (None, None) => {}
                }
            }
            Written::Conflict => self.dialog = Some(Dialog::Overwrite(then)),
            Written::Failed(error) => {
                self.shell
                    .messages
                    .push(tr!("save-failed"), format!("{}\n\n{}", words::save_error(&error), tr!("work-kept")));
            }
        }
    }

    pub(super) fn show_file_dialog(&mut self, ctx: &Context) {
        let Some((mut dialog, purpose)) = self.files.dialog.take() else { return };
        match (dialog.show(ctx), purpose) {
            (Choice::Pending, purpose) => self.files.dialog = Some((dialog, purpose)),
            (Choice::Cancelled, _) => {}
            (Choice::Chosen(path), Purpose::Open) => self.proceed(ctx, Intent::Open(path)),
            (Choice::Chosen(path), Purpose::Save(then)) => self.write(ctx, path, then),
            (Choice::Chosen(path), Purpose::Export) => {
                let (grid, set) = (self.document.grid().clone(), self.shell.settings.tile_set);
                let export = move |_| llk_core::write_atomically(&path, &render_png(&grid, set)).map(|()| path);
                self.files.exporting = Some(Task::spawn(ctx, export));
            }
        }
    }
}
