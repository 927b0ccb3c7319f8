//! What the designer does that the next run should know of.

use std::path::{Path, PathBuf};

use llk_core::Level;

use super::EditorApp;
use crate::files::workspace::Workspace;
use crate::model::document::Group;

impl EditorApp {
    fn remember(&mut self, change: impl Fn(&mut Workspace) + Send + 'static) {
        change(&mut self.workspace);
        self.shell.store.update(change);
    }

    pub(super) fn note_recent(&mut self, path: PathBuf) {
        self.remember(move |workspace| workspace.note_recent(&path));
    }

    pub(super) fn note_folder_of(&mut self, file: &Path) {
        let file = file.to_owned();
        self.remember(move |workspace| workspace.note_folder_of(&file));
    }

    /// Only a name that is typed counts, so that opening a friend's level changes nothing.
    pub(super) fn note_author(&mut self, author: String) {
        self.remember(move |workspace| workspace.author.clone_from(&author));
    }

    pub(super) fn edit_level(&mut self, group: Option<Group>, change: impl FnOnce(&mut Level)) {
        let author = self.level().author.clone();
        self.document.edit(group, change);
        if self.level().author != author {
            self.note_author(self.level().author.clone());
        }
    }

    pub(super) fn signed(&self, mut level: Level) -> Level {
        level.author.clone_from(&self.workspace.author);
        level
    }
}
