//! The commands for packs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use llk_core::{Level, Pack, ReadError};
use llk_ui::file_dialog::Mode;
use llk_ui::platform::Task;
use llk_ui::{tr, words};

use super::EditorApp;
use super::intent::{Incoming, Intent, Purpose};
use crate::files::gather::{Gathered, gather};
use crate::model::contents::{Contents, Cover, Part};
use crate::ui::canvas::Canvas;

const ADDABLE: &[&str] = &["ron", "txt", "csv", "tsv", "xlsx", "ods", "json", "tmx", "tmj", "layout"];
const MOST_REFUSALS_LISTED: usize = 8;

/// Work for a pack that is under way.
#[derive(Default)]
pub struct Packing {
    /// Levels for the open pack, in the order in which they were asked for.
    adding: Vec<Task<Gathered>>,
}

fn is_addable(path: &Path) -> bool {
    path.extension().is_some_and(|found| ADDABLE.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

impl EditorApp {
    pub(super) fn add_file(&mut self, ctx: &Context) {
        self.ask_for_file(ctx, tr!("add-title"), Mode::Open(ADDABLE), Purpose::Add);
    }

    pub(super) fn delete_level(&mut self) {
        let number = self.document.in_hand() + 1;
        self.document.delete_part();
        self.meet_other_level();
        self.say(tr!("level-deleted", number = number));
    }

    pub(super) fn save_level(&mut self, ctx: &Context) {
        let name = format!("{}.ron", words::file_stem(&self.level().title));
        let purpose = Purpose::SaveLevel(Box::new(self.document.level_with_solution()));
        self.ask_for_file(ctx, tr!("save-title"), Mode::Save { name, extension: "ron" }, purpose);
    }

    /// The cover that a pack starts with.
    pub(super) fn first_cover(&self) -> Cover {
        Cover { author: self.workspace.author.clone(), ..Cover::default() }
    }

    pub(super) fn new_pack(&self) -> Contents {
        let mut pack = Pack::default();
        pack.author.clone_from(&self.workspace.author);
        pack.into()
    }

    pub(super) fn take_in_hand(&mut self, index: usize) {
        if index != self.document.in_hand() && !self.tools.is_dragging() {
            self.document.take_in_hand(index);
            self.meet_other_level();
        }
    }

    /// Drops whatever belonged to the level that was in hand.
    pub(super) fn meet_other_level(&mut self) {
        self.return_to_drawing();
        self.tools.let_go();
        self.canvas = Canvas::default();
    }

    /// Gap 0 is before the first level.
    pub(super) fn move_level_to_gap(&mut self, gap: usize) {
        self.document.move_part(if gap > self.document.in_hand() { gap - 1 } else { gap });
    }

    pub(super) fn add_level(&mut self, level: Level) {
        self.add_parts(Contents::from(level).parts);
    }

    pub(super) fn add_parts(&mut self, parts: Vec<Arc<Part>>) {
        let count = parts.len();
        if self.document.add_parts(parts, self.first_cover()).is_ok() {
            self.meet_other_level();
            self.say(tr!("levels-added", count = count));
        } else {
            self.shell.messages.push(tr!("add-failed"), tr!("pack-full", limit = Pack::MAX_LEVELS));
        }
    }

    pub(super) fn add_files(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.packing.adding.push(Task::spawn(ctx, move |_| gather(paths)));
    }

    /// Levels that are dropped on a pack join it. Several that are dropped on a single level make a new pack.
    pub(super) fn open_dropped(&mut self, ctx: &Context, mut paths: Vec<PathBuf>) {
        let are_several_levels = paths.len() > 1 && paths.iter().all(|path| is_addable(path));
        match (are_several_levels, self.document.is_pack()) {
            _ if paths.is_empty() => {}
            (true, true) => self.add_files(ctx, paths),
            (true, false) => self.request(ctx, Intent::Gather(paths)),
            (false, true) => self.open_for_pack(ctx, paths.swap_remove(0)),
            (false, false) => self.request(ctx, Intent::Open(paths.swap_remove(0))),
        }
    }

    pub(super) fn poll_packing(&mut self, ctx: &Context) {
        // A dialog is about the level in hand, which must stay until it is answered.
        if self.tools.is_dragging() || self.is_in_dialog() {
            return;
        }

        if let Some(Gathered { pack, refused, notes }) = self.packing.adding.first_mut().and_then(Task::poll) {
            if !pack.levels.is_empty() {
                self.add_parts(Contents::from(pack).parts);
            }
            match &refused[..] {
                [(list, ReadError::IsAWordList)] => self.offer_lessons_of_files(ctx, vec![list.clone()]),
                _ => self.tell_refused(&refused),
            }
            self.shell.tell_notes(&notes);
            ctx.request_repaint();
        }
        self.packing.adding.retain(Task::is_running);
    }

    pub(super) fn open_gathered(&mut self, ctx: &Context, Gathered { mut pack, refused, notes }: Gathered) {
        if pack.levels.len() > Pack::MAX_LEVELS {
            let cause = ReadError::TooManyLevels { limit: Pack::MAX_LEVELS };
            return self.shell.messages.push(tr!("pack-failed"), words::read_error(&cause));
        }
        self.tell_refused(&refused);
        if !pack.levels.is_empty() {
            pack.author.clone_from(&self.workspace.author);
            let incoming = Incoming { contents: pack.into(), file: None, notes };
            self.replace_as_agreed(ctx, Intent::Show(Box::new(incoming)));
        } else if refused.is_empty() {
            self.shell.messages.push(tr!("pack-failed"), tr!("folder-empty"));
        }
    }

    fn tell_refused(&mut self, refused: &[(PathBuf, ReadError)]) {
        let describe =
            |(path, cause): &(PathBuf, ReadError)| format!("{}\n{}", path.display(), words::read_error(cause));
        let mut lines: Vec<String> = refused.iter().take(MOST_REFUSALS_LISTED).map(describe).collect();
        if refused.len() > MOST_REFUSALS_LISTED {
            lines.push(tr!("more-problems", count = refused.len() - MOST_REFUSALS_LISTED));
        }
        if !lines.is_empty() {
            self.shell.messages.push(tr!("files-left-out", count = refused.len()), lines.join("\n\n"));
        }
    }
}
