//! Giving a level or a pack to someone: as a share code, a link or a web page, or in a room.

use egui::Context;
use llk_core::format::{CHAT_LIMIT, TooLargeForCode};
use llk_ui::platform::Task;
use llk_ui::tr;
use llk_ui::web_page::{Cargo, Unfit};

use super::EditorApp;
use super::dialogs::Dialog;
use crate::model::contents::Contents;

/// The code that is being made, with what to say once it is copied.
pub type Coding = Task<(Result<String, TooLargeForCode>, String)>;

fn cargo_of(contents: &Contents) -> Result<Cargo, Unfit> {
    if contents.is_pack() {
        Cargo::of_pack(&contents.to_pack())
    } else {
        Cargo::of_level(&contents.parts[0].level_with_solution())
    }
}

impl EditorApp {
    pub(super) fn export_page(&mut self, ctx: &Context) {
        let contents = self.document.contents().clone();
        let (stem, folder) = (self.suggested_stem(), self.visible_folder());
        self.shell.exporting.save_page(ctx, stem, folder, move || cargo_of(&contents));
    }

    pub(super) fn play_together(&mut self, ctx: &Context) {
        let contents = self.document.contents().clone();
        self.together.offer(ctx, &self.shell, move || cargo_of(&contents));
    }

    pub(super) fn show_link(&mut self, ctx: &Context) {
        let contents = self.document.contents().clone();
        self.shell.show_link(ctx, move || {
            if contents.is_pack() {
                contents.to_pack().share_code()
            } else {
                contents.parts[0].level_with_solution().share_code()
            }
        });
    }

    pub(super) fn copy_level_code(&mut self, ctx: &Context) {
        let (level, copied) = (self.document.level_with_solution(), tr!("code-copied"));
        self.coding = Task::spawn(ctx, move |_| (level.share_code(), copied));
    }

    pub(super) fn copy_pack_code(&mut self, ctx: &Context) {
        let (contents, copied) = (self.document.contents().clone(), tr!("pack-code-copied"));
        self.coding = Task::spawn(ctx, move |_| (contents.to_pack().share_code(), copied));
    }

    pub(super) fn poll_coding(&mut self, ctx: &Context) {
        if self.is_in_dialog() {
            return;
        }
        match self.coding.poll() {
            Some((Ok(code), copied)) => {
                if code.len() > CHAT_LIMIT {
                    self.dialog = Some(Dialog::LongCode(Some(code.len())));
                }
                ctx.copy_text(code);
                self.say(copied);
            }
            Some((Err(_), _)) => self.dialog = Some(Dialog::LongCode(None)),
            None => {}
        }
    }
}
