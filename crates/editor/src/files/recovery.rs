//! A copy of unsaved work in the data folder, offered again after a crash. The level's own file is never touched.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;
use llk_core::Level;
use llk_ui::platform::clock::now;
use llk_ui::platform::{Host, Task};
use llk_ui::stored::{Claim, Slot, Store};
use llk_ui::window;
use serde::{Deserialize, Serialize};

use super::disk::OnDisk;
use crate::model::document::Document;

const TIME_BETWEEN_COPIES: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct RecoveryCopy {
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
    folder: PathBuf,
    slot: Slot,
    copied: Option<Level>,
    next_copy_at: Duration,
}

impl Recovery {
    pub fn new(host: &Host) -> Self {
        let folder = host.data_folder.join("recovery");
        Self { slot: Slot::new(&folder), folder, copied: None, next_copy_at: Duration::ZERO }
    }

    /// The latest first. No other editor offers them for as long as they are held.
    pub fn find_orphans(&self, store: &Store) -> Task<Vec<Orphan>> {
        let judge = |copy: RecoveryCopy| match Level::from_ron(&copy.level) {
            Ok(level) => Claim::Take((Document::unsaved(level, copy.path.map(PathBuf::from)), copy.disk)),
            Err(_) => Claim::Damaged,
        };
        let folder = self.folder.clone();
        store.read(move |reporter| {
            Slot::claim(&folder, reporter, judge)
                .map(|(slot, (document, disk))| Orphan { slot, document, disk })
                .collect()
        })
    }

    /// Goes on in the file that the recovered work came from, so that it is never without a copy.
    pub fn adopt(&mut self, store: &Store, slot: Slot) {
        self.discard(store);
        self.slot = slot;
    }

    pub fn discard(&mut self, store: &Store) {
        self.slot.empty(store);
        self.copied = None;
    }

    pub fn follow(&mut self, ctx: &Context, store: &Store, document: &Document, disk: OnDisk) {
        if !document.is_modified() {
            return self.discard(store);
        }
        if self.copied.as_ref() == Some(document.level()) {
            return;
        }
        // A hidden window's clock stands still, so there the time for the next copy would never come.
        if now(ctx) < self.next_copy_at && !window::is_hidden(ctx) {
            return ctx.request_repaint_after(self.next_copy_at - now(ctx));
        }
        let (level, path) =
            (document.level_with_solution(), document.path.as_deref().and_then(Path::to_str).map(str::to_owned));
        self.copied = Some(document.level().clone());
        self.next_copy_at = now(ctx) + TIME_BETWEEN_COPIES;
        self.slot.fill(store, move || RecoveryCopy { path: path.clone(), level: level.to_ron(), disk });
    }
}
