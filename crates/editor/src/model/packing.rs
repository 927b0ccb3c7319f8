//! The edits that change which levels a pack has, and their order. Each is one step of the history.

use std::sync::Arc;

use llk_core::Pack;

use super::contents::{Cover, Page};
use super::document::Document;

/// The pack would have more levels than its file may.
pub struct PackIsFull;

impl Document {
    /// A single level becomes a pack by this.
    pub fn set_cover(&mut self, cover: Cover) {
        self.rearrange(|state| state.contents.cover = Some(Arc::new(cover)));
    }

    /// Puts `pages` after the level in hand, and takes the first of them in hand. A single level becomes a pack with
    /// `cover`. The blank level that a pack starts with gives way.
    pub fn add_pages(&mut self, pages: Vec<Arc<Page>>, cover: Cover) -> Result<(), PackIsFull> {
        let gives_way = self.pages().len() == 1 && self.page().is_blank() && !pages.iter().all(|page| page.is_blank());
        let kept = if gives_way { 0 } else { self.pages().len() };
        if kept + pages.len() > Pack::MAX_LEVELS {
            return Err(PackIsFull);
        }
        if !pages.is_empty() {
            self.rearrange(|state| {
                state.contents.cover.get_or_insert_with(|| Arc::new(cover));
                state.contents.pages.truncate(kept);
                state.in_hand = (state.in_hand + 1).min(kept);
                state.contents.pages.splice(state.in_hand..state.in_hand, pages);
            });
        }
        Ok(())
    }

    /// The last level stays.
    pub fn delete_page(&mut self) {
        if self.pages().len() > 1 {
            self.rearrange(|state| {
                state.contents.pages.remove(state.in_hand);
                state.in_hand = state.in_hand.min(state.contents.pages.len() - 1);
            });
        }
    }

    /// Moves the level in hand so that its index is `to`.
    pub fn move_page(&mut self, to: usize) {
        let to = to.min(self.pages().len() - 1);
        self.rearrange(|state| {
            let page = state.contents.pages.remove(state.in_hand);
            state.contents.pages.insert(to, page);
            state.in_hand = to;
        });
    }
}
