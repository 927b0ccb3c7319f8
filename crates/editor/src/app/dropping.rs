//! What is dropped on the window: photos, results or levels.

use std::path::PathBuf;

use egui::Context;
use llk_core::format::has_level_extension;
use llk_core::results::FoundResults;
use llk_ui::platform::{Task, files};
use llk_ui::window;

use super::EditorApp;
use super::dialogs::Dialog;
use super::lessons::has_list_extension;
use crate::files::{disk, photos};
use crate::model::contents::Contents;

/// What files that were dropped have turned out to be.
pub enum Dropped {
    Photos(Vec<PathBuf>),
    Results(FoundResults),
    List(PathBuf),
    Levels(Vec<PathBuf>),
}

pub type DropCheck = Task<Dropped>;

fn sort_out(paths: Vec<PathBuf>, document: &Contents) -> Dropped {
    let is_a_folder_of_levels = |path: &PathBuf| files::find_levels(path).is_ok_and(|levels| !levels.is_empty());
    if matches!(&paths[..], [path] if photos::is_folder_of_pictures(path)) {
        return Dropped::Photos(paths);
    }
    if paths.iter().any(|path| has_level_extension(path) || is_a_folder_of_levels(path)) {
        return Dropped::Levels(paths);
    }
    if let [path] = &paths[..]
        && llk_core::reader::holds_a_word_list(path)
    {
        return Dropped::List(path.clone());
    }
    let found = files::read_results(&paths);
    // A challenge for some other level opens as that level.
    let has_results = found.codes.iter().any(|code| code.starts_with("LLK4"))
        || disk::challenges_for(document, &found.codes.join(" ")).is_some();
    if has_results { Dropped::Results(found) } else { Dropped::Levels(paths) }
}

impl EditorApp {
    pub(super) fn take_drops(&mut self, ctx: &Context) {
        let paths = window::dropped_files(ctx);
        let is_in_faces = matches!(self.dialog, Some(Dialog::Faces(_)));
        match &paths[..] {
            [] => {}
            _ if matches!(self.dialog, Some(Dialog::Lessons(_))) => self.offer_lessons_of_files(ctx, paths),
            [path] if is_in_faces && has_list_extension(path) => self.offer_lessons_of_files(ctx, paths),
            _ if is_in_faces => self.add_photos(paths),
            _ if self.is_in_dialog() => {}
            [path] if photos::is_picture(path) => self.dialog = Some(Dialog::UsePicture(path.clone())),
            _ if 2 * paths.iter().filter(|path| photos::is_picture(path)).count() >= paths.len() => {
                self.add_photos(paths);
            }
            _ if paths.iter().all(|path| has_level_extension(path)) => self.open_dropped(ctx, paths),
            _ => {
                let document = self.document.contents().clone();
                self.drop_check = Task::spawn(ctx, move |_| sort_out(paths, &document));
            }
        }
        match self.drop_check.poll().filter(|_| !self.is_in_dialog()) {
            Some(Dropped::Photos(folder)) => self.add_photos(folder),
            Some(Dropped::Results(found)) => self.take_results(ctx, found),
            Some(Dropped::List(path)) => self.offer_lessons_of_files(ctx, vec![path]),
            Some(Dropped::Levels(paths)) => self.open_dropped(ctx, paths),
            None => {}
        }
    }
}
