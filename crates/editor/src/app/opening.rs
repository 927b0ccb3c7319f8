//! Whatever replaces the document, and the question that guards unsaved work.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use llk_core::{Imported, Level, Origin, ReadError};
use llk_ui::file_dialog::Mode;
use llk_ui::platform::{Task, Watcher};
use llk_ui::{tr, words};

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::{Destination, Incoming, Intent, Purpose};
use crate::files::disk::{self, OnDisk, Reading};
use crate::files::recovery::Orphan;
use crate::files::workspace::Workspace;
use crate::model::document::Document;
use crate::ui::canvas::Canvas;
use crate::ui::import_preview::ImportPreview;
use crate::ui::new_level::NewLevel;

const OPENABLE: &[&str] = &["ron", "txt", "csv", "tsv", "json", "tmx", "tmj", "layout", "png", "jpg", "jpeg"];

/// Reading that is under way.
#[derive(Default)]
pub struct Opening {
    loading: Task<Reading>,
    /// The document's revision when the designer agreed to replace it.
    agreed_revision: u64,
    /// Where the last file came from, which an import's document does not remember.
    pub last_folder: Option<PathBuf>,
    pub pasting: Task<(String, Result<Imported, ReadError>)>,
    watcher: Option<Watcher>,
    rereading: Task<Reading>,
    orphans: Task<Vec<Orphan>>,
    /// Then finding none is worth saying.
    were_orphans_asked_for: bool,
}

/// A picture has a preview of its own, and our own formats leave nothing to guess.
pub fn is_foreign_grid(imported: &Imported) -> bool {
    !matches!(imported.origin, Origin::LevelFile { .. } | Origin::ShareCode | Origin::Picture(_))
}

impl EditorApp {
    pub(super) fn document_name(&self) -> String {
        let name = self.document.path.as_deref().and_then(Path::file_name);
        name.map_or_else(|| words::title(self.document.level()), |name| words::one_line(&name.to_string_lossy()))
    }

    /// Goes on with `intent`, after asking if that would lose work.
    pub(super) fn request(&mut self, ctx: &Context, intent: Intent) {
        if self.saving.is_under_way() {
            self.saving.then = Some(intent);
        } else if self.document.is_modified() {
            self.file_dialog.close();
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.proceed(ctx, intent);
        }
    }

    pub(super) fn proceed(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::New => self.dialog = Some(Dialog::New(Box::default())),
            Intent::Browse => self.ask_for_file(ctx, tr!("open-title"), Mode::Open(OPENABLE), Purpose::Open),
            Intent::Open(path) => {
                self.opening.agreed_revision = self.document.revision();
                self.opening.loading = Task::spawn(ctx, move |_| disk::read(&path));
            }
            Intent::Show(incoming) => self.show_incoming(ctx, *incoming),
            Intent::Recover => self.look_for_orphans(true),
            Intent::Quit => {
                self.may_close = true;
                self.recovery.discard(&self.shell.store);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn set_document(&mut self, ctx: &Context, document: Document, disk: OnDisk) {
        self.document = document;
        self.track(ctx, disk);
        self.opening.loading.cancel();
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::New(_)));
        self.analysis.stop_showing();
        self.tools.let_go();
        self.canvas = Canvas::default();
        self.play_test = None;
        self.remark = None;
    }

    fn show_incoming(&mut self, ctx: &Context, Incoming { level, file, notes }: Incoming) {
        match file {
            Some((path, disk)) => {
                self.set_document(ctx, Document::new(level, Some(path.clone())), disk);
                self.note_recent(path);
            }
            None => self.set_document(ctx, Document::unsaved(level, None), OnDisk::default()),
        }
        self.shell.tell_notes(&notes);
    }

    /// Takes `disk` as the state of the document's file, and watches for the next change.
    pub(super) fn track(&mut self, ctx: &Context, disk: OnDisk) {
        self.disk = disk;
        self.opening.rereading.cancel();
        self.opening.watcher = self.document.path.clone().map(|path| Watcher::new(ctx, path, disk.stamp));
    }

    pub(super) fn note_recent(&mut self, path: PathBuf) {
        self.workspace.note_recent(&path);
        self.shell.store.update(move |stored: &mut Workspace| stored.note_recent(&path));
    }

    pub(super) fn look_for_orphans(&mut self, is_asked_for: bool) {
        self.opening.orphans = self.recovery.find_orphans(&self.shell.store);
        self.opening.were_orphans_asked_for = is_asked_for;
    }

    pub(super) fn poll_opening(&mut self, ctx: &Context) {
        if self.tools.is_dragging() {
            return;
        }
        if let Some(reading) = self.opening.loading.poll() {
            self.finish_opening(ctx, reading);
        }
        if let Some((text, read)) = self.opening.pasting.poll() {
            self.finish_pasting(ctx, &text, read);
        }
        if self.saving.is_under_way() || self.is_in_dialog() || self.play_test.is_some() {
            return;
        }
        if self.opening.watcher.take_if(|watcher| watcher.has_noticed()).is_some()
            && let Some(path) = self.document.path.clone()
        {
            self.opening.rereading = Task::spawn(ctx, move |_| disk::read(&path));
        }
        if let Some(reading) = self.opening.rereading.poll() {
            self.meet_outside_change(ctx, reading);
        } else if !self.opening.loading.is_running() {
            self.offer_orphans();
        }
    }

    fn offer_orphans(&mut self) {
        let Some(orphans) = self.opening.orphans.poll() else { return };
        let is_asked_for = self.opening.were_orphans_asked_for;
        if orphans.is_empty() {
            if is_asked_for {
                self.say(tr!("nothing-to-recover"));
            }
        } else if is_asked_for || !self.document.is_modified() {
            self.dialog = Some(Dialog::Recover { orphans, chosen: 0 });
        } else {
            self.say(tr!("recover-later"));
        }
    }

    fn finish_opening(&mut self, ctx: &Context, Reading { path, disk, result }: Reading) {
        self.opening.last_folder = path.parent().map(Path::to_owned);
        let Imported { level, origin, notes, .. } = match result {
            Ok(imported) if is_foreign_grid(&imported) => return self.preview(imported, Destination::Document),
            Ok(imported) => imported,
            Err(error) => return self.shell.messages.push(tr!("open-failed"), words::load_error(&error)),
        };
        let file = match origin {
            Origin::Picture(shape) => {
                self.dialog = Some(Dialog::New(Box::new(NewLevel::from_picture(shape, level.title))));
                return;
            }
            Origin::LevelFile { .. } => Some((path, disk)),
            _ => None,
        };
        self.replace_as_agreed(ctx, Intent::Show(Box::new(Incoming { level, file, notes })));
    }

    pub(super) fn preview(&mut self, imported: Imported, destination: Destination) {
        self.dialog = Some(Dialog::Import(Box::new(ImportPreview { imported }), destination));
    }

    /// A slow file leaves time for more edits, which the designer has not agreed to lose.
    pub(super) fn replace_as_agreed(&mut self, ctx: &Context, intent: Intent) {
        if self.opening.agreed_revision == self.document.revision() {
            self.proceed(ctx, intent);
        } else {
            self.request(ctx, intent);
        }
    }

    fn meet_outside_change(&mut self, ctx: &Context, Reading { disk, result, .. }: Reading) {
        self.track(ctx, disk);
        self.document.is_file_lost = false;
        self.remark = None;
        match result {
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) if self.document.was_saved_as(&level) => {}
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) if self.document.has_edits() => {
                self.dialog = Some(Dialog::ChangedOutside(Box::new(level)));
            }
            Ok(Imported { level, origin: Origin::LevelFile { .. }, .. }) => self.reload(level),
            other => {
                self.document.is_file_lost = true;
                self.disk.distrust();
                let cause = other.map_or_else(|error| words::read_error(&error.cause), |_| tr!("read-not-a-level"));
                self.say(tr!("changed-unreadable", cause = cause));
            }
        }
    }

    pub(super) fn reload(&mut self, level: Level) {
        self.tools.let_go();
        self.document.reload(level);
        self.say(tr!("reloaded"));
    }
}
