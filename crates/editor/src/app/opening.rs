//! Whatever replaces the document, and the question that guards unsaved work.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use llk_core::reader::Imported;
use llk_core::{Origin, ReadError};
use llk_ui::file_dialog::Mode;
use llk_ui::platform::{Task, Watcher, files};
use llk_ui::{tr, words};

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::{Destination, Incoming, Intent, Purpose};
use super::pack::Packing;
use crate::files::disk::{self, Found, OnDisk, Reading};
use crate::files::gather::{Gathered, gather};
use crate::files::photos;
use crate::files::recovery::Orphan;
use crate::model::contents::Contents;
use crate::model::document::Document;
use crate::ui::dialogs::title;
use crate::ui::import_preview::ImportPreview;
use crate::ui::new_level::NewLevel;
use crate::ui::pack::strip::Strip;

const OPENABLE: &[&str] = &[
    "ron", "txt", "csv", "tsv", "xlsx", "ods", "json", "tmx", "tmj", "layout", "png", "jpg", "jpeg", "webp", "gif",
    "bmp",
];

enum Loaded {
    File(Reading),
    /// A file that was dropped on a pack, or chosen for it.
    Dropped(Reading),
    Code(Result<Found, ReadError>),
    Levels(Gathered),
    /// A folder that has pictures and no levels.
    Photos(PathBuf),
}

/// A share code or its link may stand on the command line in the place of a file's name.
fn as_code(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| llk_core::format::mentions_code(text) && !llk_core::format::has_level_extension(path))
}

fn load(path: PathBuf, document: &Contents, of_file: fn(Reading) -> Loaded) -> Loaded {
    if !files::is_folder(&path) {
        match as_code(&path).filter(|_| !files::is_file(&path)) {
            Some(code) => Loaded::Code(llk_core::open(code.as_bytes()).map(Found::new)),
            None => of_file(disk::read_for(document, &path)),
        }
    } else if photos::is_folder_of_pictures(&path) {
        Loaded::Photos(path)
    } else {
        Loaded::Levels(gather(vec![path]))
    }
}

/// Reading that is under way.
#[derive(Default)]
pub struct Opening {
    loading: Task<Loaded>,
    /// The document's revision when the designer agreed to replace it.
    agreed_revision: Option<u64>,

    pub pasting: Task<(String, Result<Found, ReadError>)>,
    watcher: Option<Watcher>,
    rereading: Task<Reading>,
    orphans: Task<Vec<Orphan>>,
    /// Then finding none is worth saying.
    were_orphans_asked_for: bool,
}

impl EditorApp {
    pub(super) fn document_name(&self) -> String {
        let name = self.document.own_file().and_then(Path::file_name);
        name.map_or_else(|| title(&self.document), |name| words::one_line(&name.to_string_lossy()))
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
            Intent::Start => self.show_start_page(ctx),
            Intent::New => self.dialog = Some(Dialog::New(Box::default())),
            Intent::Browse => self.ask_for_file(ctx, tr!("open-title"), Mode::Open(OPENABLE), Purpose::Open),
            Intent::NewPack => self.set_document(ctx, Document::new(self.new_pack(), None), OnDisk::default()),
            Intent::BrowseForFolder => self.ask_for_file(ctx, tr!("pack-folder-title"), Mode::Folder, Purpose::Open),
            Intent::Open(path) => {
                if as_code(&path).is_none() {
                    self.note_folder_of(&files::absolute(&path));
                }
                let document = self.document.contents().clone();
                self.start_loading(ctx, move || load(path, &document, Loaded::File));
            }
            Intent::Gather(paths) => self.start_loading(ctx, move || Loaded::Levels(gather(paths))),
            Intent::Show(incoming) => self.show_incoming(ctx, *incoming),
            Intent::Recover => self.look_for_orphans(true),
            Intent::Quit if self.together.asks_before_quitting() => {}
            Intent::Quit => {
                self.may_close = true;
                self.recovery.discard(&self.shell.store);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn start_loading(&mut self, ctx: &Context, read: impl FnOnce() -> Loaded + Send + 'static) {
        self.opening.agreed_revision = Some(self.document.revision());
        self.opening.loading = Task::spawn(ctx, move |_| read());
    }

    /// A level joins the pack. Whether the file holds one shows only once it is read, so nothing is agreed to yet.
    pub(super) fn open_for_pack(&mut self, ctx: &Context, path: PathBuf) {
        self.note_folder_of(&path);
        let document = self.document.contents().clone();
        self.start_loading(ctx, move || load(path, &document, Loaded::Dropped));
        self.opening.agreed_revision = None;
    }

    pub(super) fn set_document(&mut self, ctx: &Context, document: Document, disk: OnDisk) {
        self.document = document;
        self.shows_start_page = false;
        self.opening.agreed_revision = None;
        self.track(ctx, disk);
        self.opening.loading.cancel();
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::New(_)));
        self.meet_other_level();
        self.packing = Packing::default();
        self.strip = Strip::default();
        self.play_test = None;
        self.remark = None;
    }

    fn show_incoming(&mut self, ctx: &Context, Incoming { contents, file, notes }: Incoming) {
        match file {
            Some((path, disk)) => {
                self.set_document(ctx, Document::new(contents, Some(path.clone())), disk);
                self.note_recent(path);
            }
            None => self.set_document(ctx, Document::unsaved(contents, None), OnDisk::default()),
        }
        self.shell.tell_notes(&notes);
    }

    /// Takes `disk` as the state of the document's file, and watches for the next change.
    pub(super) fn track(&mut self, ctx: &Context, disk: OnDisk) {
        self.disk = disk;
        self.opening.rereading.cancel();
        self.opening.watcher = self.document.path.clone().map(|path| Watcher::new(ctx, path, disk.stamp));
    }

    pub(super) fn look_for_orphans(&mut self, is_asked_for: bool) {
        self.opening.orphans = self.recovery.find_orphans(&self.shell.store);
        self.opening.were_orphans_asked_for = is_asked_for;
    }

    pub(super) fn poll_opening(&mut self, ctx: &Context) {
        if self.tools.is_dragging() {
            return;
        }
        match self.opening.loading.poll() {
            Some(Loaded::File(reading)) => self.finish_opening(ctx, reading),
            Some(Loaded::Dropped(reading)) => self.finish_dropping(ctx, reading),
            Some(Loaded::Code(found)) => self.finish_opening_code(ctx, found),
            Some(Loaded::Levels(gathered)) => self.open_gathered(ctx, gathered),
            Some(Loaded::Photos(folder)) => self.add_photos(vec![folder]),
            None => {}
        }
        if let Some((text, read)) = self.opening.pasting.poll() {
            self.finish_pasting(ctx, &text, read);
        }
        if self.saving.is_under_way() || self.is_in_dialog() || self.play_test.is_some() || self.together.is_shown() {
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
        match result {
            Ok(Found::Results(found)) => self.take_results(ctx, found),
            Ok(Found::Own { contents, origin, notes }) => {
                let file = (origin == Origin::LevelFile).then_some((path, disk));
                self.replace_as_agreed(ctx, Intent::Show(Box::new(Incoming { contents, file, notes })));
            }
            Ok(Found::Foreign(imported)) => match imported.origin {
                Origin::Picture(shape) => {
                    self.dialog = Some(Dialog::New(Box::new(NewLevel::from_picture(shape, imported.level.title))));
                }
                Origin::LevelFile | Origin::ShareCode | Origin::Table | Origin::Tiled | Origin::KMahjongg => {
                    self.preview(*imported, Destination::Document);
                }
            },
            Err(ReadError::IsAWordList) => self.offer_lessons_of_files(ctx, vec![path]),
            Err(cause) => {
                self.shell
                    .messages
                    .push(tr!("open-failed"), format!("{}\n\n{}", path.display(), words::read_error(&cause)));
            }
        }
    }

    fn finish_opening_code(&mut self, ctx: &Context, found: Result<Found, ReadError>) {
        match found {
            Ok(Found::Own { contents, notes, .. }) => {
                self.replace_as_agreed(ctx, Intent::Show(Box::new(Incoming { contents, file: None, notes })));
            }
            Ok(Found::Foreign(imported)) => self.preview(*imported, Destination::Document),
            Ok(Found::Results(found)) => self.take_results(ctx, found),
            Err(cause) => self.shell.messages.push(tr!("open-failed"), words::read_error(&cause)),
        }
    }

    fn finish_dropping(&mut self, ctx: &Context, reading: Reading) {
        match reading.result {
            Ok(Found::Own { ref contents, .. }) if !contents.is_pack() => self.add_files(ctx, vec![reading.path]),
            Ok(Found::Foreign(imported)) => match imported.origin {
                Origin::Picture(shape) => {
                    self.dialog = Some(Dialog::Add(Box::new(NewLevel::from_picture(shape, imported.level.title))));
                }
                Origin::LevelFile | Origin::ShareCode | Origin::Table | Origin::Tiled | Origin::KMahjongg => {
                    self.preview(*imported, Destination::Pack);
                }
            },
            _ => self.finish_opening(ctx, reading),
        }
    }

    pub(super) fn preview(&mut self, imported: Imported, destination: Destination) {
        self.dialog = Some(Dialog::Import(Box::new(ImportPreview { imported }), destination));
    }

    /// A slow file leaves time for more edits, which the designer has not agreed to lose.
    pub(super) fn replace_as_agreed(&mut self, ctx: &Context, intent: Intent) {
        if self.opening.agreed_revision == Some(self.document.revision()) {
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
            Ok(Found::Own { contents, origin: Origin::LevelFile, notes }) => {
                self.shell.tell_notes(&notes);
                if self.document.was_saved_as(&contents) {
                    return;
                }
                if self.document.has_edits() {
                    self.dialog = Some(Dialog::ChangedOutside(contents));
                } else {
                    self.reload(contents);
                }
            }
            other => {
                self.document.is_file_lost = true;
                self.disk.distrust();
                let cause = other.map_or_else(|error| words::read_error(&error), |_| tr!("read-not-a-level"));
                self.say(tr!("changed-unreadable", cause = cause));
            }
        }
    }

    pub(super) fn reload(&mut self, contents: Contents) {
        self.tools.let_go();
        self.document.reload(contents);
        self.say(tr!("reloaded"));
    }
}
