//! Saving and exporting, and the file dialog.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Level;
use llk_core::format::SaveError;
use llk_ui::file_dialog::{Chosen, Mode, Request};
use llk_ui::platform::{Task, files};
use llk_ui::view::render_png;
use llk_ui::{tr, words};

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::{Intent, Purpose};
use crate::files::disk::{self, OnDisk, Written};
use crate::model::contents::Contents;

/// Writing that is under way.
#[derive(Default)]
pub struct Saving {
    writing: Task<(Contents, PathBuf, Written)>,
    /// A save that was asked for while another was being written.
    next: Option<PathBuf>,
    /// What goes on once the document is saved.
    pub then: Option<Intent>,
    exporting: Task<Result<PathBuf, SaveError>>,
    /// One level of a pack, into a file of its own.
    extracting: Task<Result<PathBuf, SaveError>>,
}

impl Saving {
    pub fn is_under_way(&self) -> bool {
        self.writing.is_running()
    }
}

impl EditorApp {
    /// Where the document is, or else "My levels".
    pub(super) fn folder(&self) -> PathBuf {
        self.document.path.as_deref().and_then(Path::parent).map_or_else(|| self.shell.host.my_levels(), Path::to_owned)
    }

    pub(super) fn ask_for_file(&mut self, ctx: &Context, title: String, mode: Mode, purpose: Purpose) {
        let last = self.workspace.last_folder.clone().filter(|_| matches!(purpose, Purpose::Add));
        let usual = if matches!(purpose, Purpose::Export | Purpose::Lessons) {
            self.visible_folder()
        } else {
            self.suggested_folder()
        };
        let folder = last.unwrap_or(usual);
        self.file_dialog.ask(ctx, &self.shell.host, Request { title, mode, folder }, purpose);
    }

    pub(super) fn show_file_dialog(&mut self, ctx: &Context, frame: &eframe::Frame) {
        let Some(Chosen { path, others, purpose, is_late }) = self.file_dialog.show(ctx, frame) else {
            return;
        };
        match purpose {
            Purpose::Open if is_late => self.request(ctx, Intent::Open(path)),
            Purpose::Open => self.proceed(ctx, Intent::Open(path)),
            Purpose::Save(then) => self.write(ctx, path, then.filter(|_| !is_late)),
            Purpose::Add => {
                self.note_folder_of(&path);
                self.add_files(ctx, vec![path]);
            }
            Purpose::ShapeToAdd => self.open_for_pack(ctx, path),
            Purpose::SaveLevel(level) => self.write_one_level(ctx, *level, path),
            Purpose::Faces => self.add_photos([vec![path], others].concat()),
            Purpose::Lessons => self.offer_lessons_of_files(ctx, vec![path]),
            Purpose::Export => {
                let (level, set) = (self.document.level().clone(), self.shell.settings.tile_set);
                self.saving.exporting =
                    Task::spawn(ctx, move |_| files::write(&path, &render_png(&level, set)).map(|()| path));
            }
        }
    }

    pub(super) fn suggested_stem(&self) -> String {
        match self.document.own_file().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None if self.document.is_pack() && self.document.title().trim().is_empty() => "pack".to_owned(),
            None => words::file_stem(self.document.title()),
        }
    }

    fn suggested_name(&self, extension: &'static str) -> Mode {
        Mode::Save { name: format!("{}.{extension}", self.suggested_stem()), extension }
    }

    pub(super) fn suggested_folder(&self) -> PathBuf {
        self.workspace.last_folder.clone().filter(|_| self.document.path.is_none()).unwrap_or_else(|| self.folder())
    }

    /// For files that are no levels. My levels lies in a hidden folder, where they would be hard to find again.
    pub(super) fn visible_folder(&self) -> PathBuf {
        let (folder, host) = (self.suggested_folder(), &self.shell.host);
        if folder.starts_with(host.my_levels()) { host.documents_folder() } else { folder }
    }

    pub(super) fn save(&mut self, ctx: &Context, then: Option<Intent>) {
        match self.document.own_file() {
            Some(path) => self.write(ctx, path.to_owned(), then),
            None => self.save_as(ctx, then),
        }
    }

    pub(super) fn save_as(&mut self, ctx: &Context, then: Option<Intent>) {
        let title = if self.document.is_pack() { tr!("save-pack-title") } else { tr!("save-title") };
        self.ask_for_file(ctx, title, self.suggested_name("ron"), Purpose::Save(then));
    }

    pub(super) fn export(&mut self, ctx: &Context) {
        self.ask_for_file(ctx, tr!("export-title"), self.suggested_name("png"), Purpose::Export);
    }

    fn write(&mut self, ctx: &Context, path: PathBuf, then: Option<Intent>) {
        let disk = if self.document.path.as_ref() == Some(&path) { self.disk } else { OnDisk::default() };
        if self.saving.is_under_way() {
            self.saving.then = then.or(self.saving.then.take());
            self.saving.next = Some(path);
            return;
        }
        let contents = self.document.contents().clone();
        self.saving.then = then;
        self.saving.writing = Task::spawn(ctx, move |_| {
            let written = disk::write(&contents, &path, disk.stamp);
            (contents, path, written)
        });
    }

    fn write_one_level(&mut self, ctx: &Context, level: Level, path: PathBuf) {
        if self.document.own_file() == Some(&path) {
            return self.shell.messages.push(tr!("save-failed"), tr!("save-over-pack"));
        }
        self.note_folder_of(&path);
        self.saving.extracting = Task::spawn(ctx, move |_| disk::write_level(&level, &path).map(|()| path));
    }

    pub(super) fn poll_saving(&mut self, ctx: &Context) {
        match self.saving.extracting.poll() {
            Some(Ok(path)) => self.say(tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => self.shell.messages.push(tr!("save-failed"), words::save_error(&error)),
            None => {}
        }
        match self.saving.exporting.poll() {
            Some(Ok(path)) => self.say(tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => self.shell.messages.push(tr!("export-failed"), words::save_error(&error)),
            None => {}
        }
        let Some((contents, path, written)) = self.saving.writing.poll() else { return };
        let (next, then) = (self.saving.next.take(), self.saving.then.take());
        match written {
            Written::Saved(disk) => {
                self.say(tr!("saved", path = path.display().to_string()));
                self.document.mark_saved(contents, path.clone());
                self.track(ctx, disk);
                self.note_folder_of(&path);
                self.note_recent(path);
                self.folder_list = None;
                match (next, then) {
                    (Some(path), then) => self.write(ctx, path, then),
                    (None, Some(intent)) => self.request(ctx, intent),
                    (None, None) => {}
                }
            }
            Written::Conflict => self.dialog = Some(Dialog::Overwrite(then)),
            Written::Failed(error) => {
                let text = format!("{}\n\n{}", words::save_error(&error), tr!("work-kept"));
                let title = if contents.is_pack() { tr!("save-pack-failed") } else { tr!("save-failed") };
                self.shell.messages.push(title, text);
            }
        }
    }
}
