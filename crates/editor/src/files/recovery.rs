//! A copy of unsaved work in the data folder, offered again after a crash. The document's own file is never touched.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;
use llk_core::{Level, Pack};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Host, Task};
use llk_ui::stored::{Claim, Slot, Store};
use llk_ui::window;
use serde::{Deserialize, Serialize};

use super::disk::OnDisk;
use crate::model::contents::Contents;
use crate::model::document::Document;

const TIME_BETWEEN_COPIES: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct RecoveryCopy {
    path: Option<String>,
    /// The text of a level file, or of a pack without its levels.
    level: String,
    /// Each level of a pack as a pack of its own, so that work too large for one file comes back too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<String>,
    #[serde(default)]
    in_hand: usize,
    /// So that a change to the file in the meantime is still noticed.
    disk: OnDisk,
}

impl RecoveryCopy {
    fn new(contents: &Contents, in_hand: usize, path: Option<String>, disk: OnDisk) -> Self {
        if !contents.is_pack() {
            return Self {
                path,
                level: contents.parts[0].level_with_solution().to_ron(),
                parts: Vec::new(),
                in_hand,
                disk,
            };
        }
        let mut pack = contents.to_pack();
        let alone = |level| {
            let mut part = Pack::default();
            part.levels.push(level);
            part.to_ron()
        };
        let parts = pack.levels.drain(..).map(alone).collect();
        Self { path, level: pack.to_ron(), parts, in_hand, disk }
    }

    fn document(&self) -> Option<Document> {
        let contents: Contents = if self.parts.is_empty() {
            Level::from_ron(&self.level).ok()?.into()
        } else {
            let mut pack = Pack::from_ron(&self.level).ok()?;
            for part in &self.parts {
                pack.levels.extend(Pack::from_ron(part).ok()?.levels);
            }
            pack.into()
        };
        let mut document = Document::unsaved(contents, self.path.as_ref().map(PathBuf::from));
        document.take_in_hand(self.in_hand);
        Some(document)
    }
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
    copied: Option<Contents>,
    next_copy_at: Duration,
}

impl Recovery {
    pub fn new(host: &Host) -> Self {
        let folder = host.data_folder.join("recovery");
        Self { slot: Slot::new(&folder), folder, copied: None, next_copy_at: Duration::ZERO }
    }

    /// The latest first. No other editor offers them for as long as they are held.
    pub fn find_orphans(&self, store: &Store) -> Task<Vec<Orphan>> {
        let judge = |copy: RecoveryCopy| match copy.document() {
            Some(document) => Claim::Take((document, copy.disk)),
            None => Claim::Damaged,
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
        if self.copied.as_ref() == Some(document.contents()) {
            return;
        }
        // A hidden window's clock stands still, so there the time for the next copy would never come.
        if now(ctx) < self.next_copy_at && !window::is_hidden(ctx) {
            return ctx.request_repaint_after(self.next_copy_at - now(ctx));
        }
        let (contents, in_hand) = (document.contents().clone(), document.in_hand());
        let path = document.own_file().and_then(Path::to_str).map(str::to_owned);
        self.copied = Some(contents.clone());
        self.next_copy_at = now(ctx) + TIME_BETWEEN_COPIES;
        self.slot.fill(store, move || RecoveryCopy::new(&contents, in_hand, path.clone(), disk));
    }
}
