//! A copy of unsaved work in the data folder, offered again after a crash. The level's own file is never touched.

use std::path::PathBuf;

use egui::Context;
use llk_core::Level;
use llk_player::kit::Shell;
use llk_player::kit::slot::Slot;
use serde::{Deserialize, Serialize};

use super::OnDisk;
use crate::model::document::Document;

const SECONDS_BETWEEN_COPIES: f64 = 1.0;

#[derive(Serialize, Deserialize)]
struct Copy {
    path: Option<String>,
    /// The text of a level file.
    level: String,
    /// So that a change to the file in the meantime is still noticed.
    disk: OnDisk,
}

/// Work that an editor left behind.
pub struct Orphan {
    pub slot: Slot,
    pub document: Document,
    pub disk: OnDisk,
}

pub struct Recovery {
    slot: Slot,
    copied: Option<Level>,
    next_copy_at: f64,
}

fn folder(shell: &Shell) -> PathBuf {
    shell.host.data_folder.join("recovery")
}

pub fn find_orphan(shell: &Shell) -> Option<Orphan> {
    let read = |copy: Copy| {
        Some((Document::unsaved(Level::from_ron(&copy.level).ok()?, copy.path.map(PathBuf::from)), copy.disk))
    };
    Slot::claim(&folder(shell), &shell.store, read).map(|(slot, (document, disk))| Orphan { slot, document, disk })
}

impl Recovery {
    pub fn new(shell: &Shell) -> Self {
        Self { slot: Slot::new(&folder(shell)), copied: None, next_copy_at: 0.0 }
    }

    /// Goes on in the file that the recovered work came from, so that it is never without a copy.
    pub fn adopt(&mut self, shell: &Shell, slot: Slot) {
        self.discard(shell);
        self.slot = slot;
    }

    pub fn discard(&mut self, shell: &Shell) {
        self.slot.empty(&shell.store);
        self.copied = None;
    }

    pub fn follow(&mut self, ctx: &Context, shell: &Shell, document: &Document, disk: OnDisk) {
        if !document.is_modified() {
            return self.discard(shell);
        }
        if self.copied.as_ref() == Some(document.level()) {
            return;
        }
        if ctx.time() < self.next_copy_at {
            ctx.request_repaint_after_secs((self.next_copy_at - ctx.time()) as f32);
        } else {
            let (level, path) =
                (document.level().clone(), document.path.as_ref().and_then(|path| path.to_str()).map(str::to_owned));
            (self.copied, self.next_copy_at) = (Some(level.clone()), ctx.time() + SECONDS_BETWEEN_COPIES);
            self.slot.fill(&shell.store, move || Copy { path, level: level.to_ron(), disk });
        }
    }
}
