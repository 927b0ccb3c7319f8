//! The start page, and how each job begins.

use egui::Context;
use llk_core::Level;

use super::EditorApp;
use super::dialogs::Dialog;
use crate::command::{Choice, Cmd};
use crate::files::disk::OnDisk;
use crate::model::document::Document;
use crate::model::jobs::{Job, first_puzzle};
use crate::model::paint::{Mark, Paint};
use crate::model::templates::Template;
use crate::model::tools::Toolbox;
use crate::ui::new_level::NewLevel;

impl EditorApp {
    pub(super) fn start_level(&mut self, ctx: &Context, level: Level) {
        let level = self.signed(level);
        let is_blank = level.grid.tile_count() == 0;
        let document = if is_blank { Document::new(level, None) } else { Document::unsaved(level, None) };
        self.tools = Toolbox::default();
        self.set_document(ctx, document, OnDisk::default());
    }

    pub(super) fn show_start_page(&mut self, ctx: &Context) {
        self.start_level(ctx, NewLevel::of(Template::Blank).level());
        self.shows_start_page = true;
    }

    pub(super) fn begin(&mut self, ctx: &Context, job: Job) {
        match job {
            Job::Shape => self.dialog = Some(Dialog::New(Box::new(NewLevel::of(Template::Heart)))),
            Job::Puzzle => {
                self.start_level(ctx, first_puzzle());
                self.choose(Choice::Paint(Paint::Mark(Mark::Target)));
                self.generate(ctx);
            }
            Job::Gift => self.run(ctx, Cmd::Faces),
            Job::Lesson => self.run(ctx, Cmd::Lessons),
        }
    }

    /// Any command that is about the level in hand brings the canvas.
    pub(super) fn leave_start_page_for(&mut self, command: Cmd) {
        use Cmd::*;
        self.shows_start_page &= matches!(
            command,
            New | Open
                | Lessons
                | Faces
                | Recover
                | Paste
                | PackFolder
                | Results
                | Settings
                | Search
                | Rules
                | Keys
                | About
        );
    }
}
