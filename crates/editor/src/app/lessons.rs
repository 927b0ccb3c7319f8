//! Word lists on their way to becoming lessons.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Level;
use llk_core::lessons::WordPair;
use llk_ui::dialogs::Reply;
use llk_ui::file_dialog::Mode;
use llk_ui::tr;

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::{Incoming, Intent, Purpose};
use crate::model::contents::Contents;
use crate::ui::lessons::{LessonsDialog, Wish};

const LISTS: &[&str] = &["xlsx", "ods", "csv", "tsv", "txt"];

pub fn has_list_extension(path: &Path) -> bool {
    path.extension().is_some_and(|found| LISTS.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

impl EditorApp {
    pub(super) fn offer_lessons(&mut self, dialog: LessonsDialog) {
        self.play_test = None;
        self.dialog = Some(Dialog::Lessons(Box::new(dialog)));
    }

    /// `paths` are one list, or pictures, or folders of them.
    pub(super) fn offer_lessons_of_files(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.offer_lessons(LessonsDialog::of_files(ctx, paths));
    }

    /// The level's words with their translations, and its pictures with the names of their files.
    pub(super) fn word_pairs(&self) -> impl Iterator<Item = WordPair> {
        self.level().faces.iter().filter_map(|(kind, faces)| match faces {
            [picture] => WordPair::of_picture(picture.clone(), self.originals.file_name(kind, picture)?.as_ref()).ok(),
            _ => WordPair::of_kind(self.level(), kind),
        })
    }

    pub(super) fn show_lessons(&mut self, ctx: &Context, dialog: &mut LessonsDialog) -> Reply {
        let reply = dialog.show(ctx, self.document.is_pack());
        match dialog.wish.take_if(|wish| matches!(wish, Wish::ChooseList | Wish::ChooseFolder)) {
            Some(Wish::ChooseFolder) => {
                self.ask_for_file(ctx, tr!("faces-choose-folder"), Mode::Folder, Purpose::Lessons);
            }
            Some(_) => self.ask_for_file(ctx, tr!("lessons-list-title"), Mode::Open(LISTS), Purpose::Lessons),
            None => {}
        }
        reply
    }

    pub(super) fn make_lessons(&mut self, ctx: &Context, dialog: &LessonsDialog) {
        let contents = || Contents::from(dialog.pack(&self.workspace.author));
        match dialog.wish {
            Some(Wish::NewPack) => {
                let incoming = Incoming { contents: contents(), file: None, notes: Vec::new() };
                self.replace_as_agreed(ctx, Intent::Show(Box::new(incoming)));
                if self.dialog.is_none() {
                    self.say(tr!("lessons-made"));
                }
            }
            Some(Wish::AddToPack) => self.add_parts(contents().parts),
            Some(Wish::AddToLevel) => self.add_words(dialog.offers()),
            Some(Wish::ChooseList | Wish::ChooseFolder) | None => {}
        }
    }

    /// It is a document of its own, since one more level would make the pack another edition than the class has played.
    pub(super) fn open_review(&mut self, ctx: &Context, review: Level) {
        self.feedback.is_screen_shown = false;
        let incoming = Incoming { contents: self.signed(review).into(), file: None, notes: Vec::new() };
        self.request(ctx, Intent::Show(Box::new(incoming)));
    }
}
