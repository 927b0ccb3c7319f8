//! Whatever replaces the document, and the question that guards unsaved work.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use llk_core::{Imported, Level, Origin};
use llk_player::kit::file_dialog::Mode;
use llk_player::kit::task::{self, Task};
use llk_player::kit::words;
use llk_player::tr;

use super::EditorApp;
use super::disk::{self, OnDisk, Reading, Watcher};
use super::saving::Purpose;
use super::workspace::Workspace;
use crate::model::document::Document;
use crate::ui::dialogs::Dialog;
use crate::ui::new_level::NewLevel;

pub const PICTURES: &[&str] = &["png", "jpg", "jpeg"];
const OPENABLE: &[&str] = &["ron", "txt", "csv", "tsv", "tmx", "layout", "png", "jpg", "jpeg"];

/// Something that would replace the document.
#[derive(Clone, Debug)]
pub enum Intent {
    New,
    Browse,
    Open(PathBuf),
    Pasted(Box<Level>),
    Quit,
}

impl EditorApp {
    pub(crate) fn document_name(&self) -> String {
        let name = self.document.path.as_deref().and_then(Path::file_name);
        name.map_or_else(|| words::title(self.document.level()), |name| words::one_line(&name.to_string_lossy()))
    }

    /// Goes on with `intent`, after asking if that would lose work.
    pub(crate) fn request(&mut self, ctx: &Context, intent: Intent) {
        if self.files.is_saving() {
            self.files.after_save = Some(intent);
        } else if self.document.is_modified() {
            self.files.dialog = None;
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.proceed(ctx, intent);
        }
    }

    pub(crate) fn proceed(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::New => self.dialog = Some(Dialog::New(Box::default())),
            Intent::Browse => self.ask_for_file(ctx, tr!("open-title"), Mode::Open(OPENABLE), Purpose::Open),
            Intent::Open(path) => self.files.loading = Some(Task::spawn(ctx, move |_| disk::read(path))),
            Intent::Pasted(level) => self.set_document(Document::unsaved(*level, None)),
            Intent::Quit => {
                self.files.may_close = true;
                self.recovery.discard(&self.shell);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Takes `disk` as the state of the document's file, and watches for the next change.
    pub(crate) fn track(&mut self, ctx: &Context, disk: OnDisk) {
        self.files.disk = disk;
        self.files.rereading = None;
        self.files.watcher = self.document.path.clone().map(|path| Watcher::new(ctx, path, disk.stamp));
    }

    pub(super) fn note_recent(&mut self, path: PathBuf) {
        self.workspace.note_recent(path.clone());
        self.shell.store.update(|stored: &mut Workspace| stored.note_recent(path));
    }

    pub(super) fn poll_reading(&mut self, ctx: &Context) {
        if let Some(reading) = task::finished(&mut self.files.loading) {
            self.finish_opening(ctx, reading);
        }
        if self.files.is_saving() || self.is_in_dialog() || self.tools.is_dragging() || self.play_test.is_some() {
            return;
        }
        if let (Some(_), Some(path)) =
            (self.files.watcher.take_if(|watcher| watcher.has_noticed()), self.document.path.clone())
        {
            self.files.rereading = Some(Task::spawn(ctx, move |_| disk::read(path)));
        }
        if let Some(reading) = task::finished(&mut self.files.rereading) {
            self.meet_outside_change(ctx, reading);
        }
    }

    fn finish_opening(&mut self, ctx: &Context, Reading { path, disk, result }: Reading) {
        match result {
            Err(error) => self.shell.messages.push(tr!("open-failed"), words::load_error(&error)),
            Ok(Imported { origin: Origin::Picture(shape), level, .. }) => {
                self.dialog = Some(Dialog::New(Box::new(NewLevel::from_picture(shape, level.title))));
            }
            Ok(Imported { origin: Origin::LevelFile { .. }, level, .. }) => {
                self.set_document(Document::new(level, Some(path.clone())));
                self.track(ctx, disk);
                self.note_recent(path);
            }
            // It has no path, so that saving can never overwrite the source.
            Ok(Imported { level, notes, .. }) => {
                self.set_document(Document::unsaved(level, None));
                if !notes.is_empty() {
                    self.shell.messages.push(tr!("imported"), words::notes(&notes));
                }
            }
        }
    }

    fn meet_outside_change(&mut self, ctx: &Context, Reading { disk, result, .. }: Reading) {
        self.track(ctx, disk);
        (self.document.is_file_lost, self.remark) = (false, None);
        match result {
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) if self.document.was_saved_as(&level) => {}
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) if self.document.has_edits() => {
                self.dialog = Some(Dialog::ChangedOutside(Box::new(level)));
            }
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) => self.reload(level),
            other => {
                self.document.is_file_lost = true;
                self.files.disk.distrust();
                let cause = other.map_or_else(|error| words::read_error(&error.cause), |_| tr!("read-not-a-level"));
                self.say(tr!("changed-unreadable", cause = cause));
            }
        }
    }

    pub(crate) fn reload(&mut self, level: Level) {
        self.tools.let_go();
        self.document.reload(level);
        self.say(tr!("reloaded"));
    }
}
