//! Pictures and words on their way into the level as faces.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Rules;
use llk_ui::dialogs::Reply;
use llk_ui::file_dialog::Mode;
use llk_ui::tr;

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::Purpose;
use crate::files::photos::PICTURES;
use crate::model::document::Group;
use crate::model::faces::{self, Offer};
use crate::ui::faces::{FacesDialog, Shown, Wish};
use crate::ui::lessons::LessonsDialog;

impl EditorApp {
    /// The open dialog, if it is that of the faces, and else a new one.
    fn faces_dialog(&mut self) -> Box<FacesDialog> {
        self.play_test = None;
        if let Some(Dialog::Faces(dialog)) = self.dialog.take() { dialog } else { Box::default() }
    }

    /// `paths` are files, or folders of them.
    pub(super) fn add_photos(&mut self, paths: Vec<PathBuf>) {
        self.photo_folder = paths.first().and_then(|path| path.parent()).map(Path::to_owned);
        let mut dialog = self.faces_dialog();
        dialog.read_photos(paths);
        self.dialog = Some(Dialog::Faces(dialog));
    }

    pub(super) fn add_words(&mut self, offers: Vec<Offer>) {
        let mut dialog = self.faces_dialog();
        self.add_faces(&mut dialog, offers);
        self.dialog = Some(Dialog::Faces(dialog));
    }

    fn add_faces(&mut self, dialog: &mut FacesDialog, offers: Vec<Offer>) {
        self.tools.let_go();
        let is_a_new_gift = self.document.grid().tile_count() == 0 && self.level().rules == Rules::default();
        self.document.edit(None, |level| {
            dialog.note_added(faces::change(level, |level| faces::add(level, offers)));
            // A present should not be lost to the clock.
            if is_a_new_gift && !level.faces.is_empty() {
                level.rules.time_limit = None;
            }
        });
    }

    pub(super) fn show_faces(&mut self, ctx: &Context, dialog: &mut FacesDialog) -> Reply {
        let document = &self.document;
        let shown = Shown {
            level: document.level(),
            originals: &self.originals,
            has_word_pairs: self.word_pairs().nth(1).is_some(),
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
        };
        let mut reply = Reply::Waiting;
        for wish in dialog.show(ctx, &shown) {
            self.tools.let_go();
            match wish {
                Wish::ChoosePictures => {
                    self.ask_for_photos(ctx, tr!("faces-choose-pictures"), Mode::OpenMany(PICTURES));
                }
                Wish::ChooseFolder => self.ask_for_photos(ctx, tr!("faces-choose-folder"), Mode::Folder),
                Wish::Add(offers) => self.add_faces(dialog, offers),
                Wish::PreviewList(text) => {
                    self.offer_lessons(LessonsDialog::of_text(ctx, text));
                    reply = Reply::Cancelled;
                }
                Wish::MakeLessons => {
                    self.offer_lessons(LessonsDialog::of_level(ctx, self.level(), self.word_pairs().collect()));
                    reply = Reply::Cancelled;
                }
                Wish::AddPhotos(photos) => {
                    let faces = &self.document.level().faces;
                    let offers = photos.into_iter().map(|photo| self.originals.offer(photo, faces)).collect();
                    self.add_faces(dialog, offers);
                }
                Wish::Frame(kind, framing) => self.document.edit(None, |level| {
                    if let Err(error) = self.originals.reframe(&mut level.faces, kind, framing) {
                        dialog.note_error(&error);
                    }
                }),
                Wish::Set { kind, faces, is_typed } => {
                    self.document.edit(is_typed.then_some(Group::Field("face")), |level| {
                        if let Err(error) = faces::change(level, |level| level.faces.set(kind, faces)) {
                            dialog.note_error(&error);
                        }
                    });
                }
                Wish::EndTyping => self.document.end_group(),
                Wish::Apply(remedy) => self.document.edit(None, |level| remedy.apply(level)),
                Wish::Title(text) => self.document.edit(Some(Group::Field("field-title")), |level| level.title = text),
                Wish::WinMessage(text) => {
                    self.document.edit(Some(Group::Field("field-win-message")), |level| level.win_message = text);
                }
                Wish::Undo => self.document.undo(),
                Wish::Redo => self.document.redo(),
                Wish::Close => reply = Reply::Cancelled,
            }
            ctx.request_repaint();
        }
        reply
    }

    fn ask_for_photos(&mut self, ctx: &Context, title: String, mode: Mode) {
        let folder =
            self.photo_folder.clone().or_else(|| self.shell.host.pictures_folder()).unwrap_or_else(|| self.folder());
        let request = llk_ui::file_dialog::Request { title, mode, folder };
        self.file_dialog.ask(ctx, &self.shell.host, request, Purpose::Faces);
    }
}
