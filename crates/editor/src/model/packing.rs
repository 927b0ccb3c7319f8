//! The edits that change which levels a pack has, and their order. Each is one step of the history.

use std::sync::Arc;

use llk_core::Pack;

use super::contents::{Cover, Part};
use super::document::Document;

/// The pack would have more levels than its file may.
pub struct PackIsFull;

impl Document {
    /// A single level becomes a pack by this.
    pub fn set_cover(&mut self, cover: Cover) {
        self.rearrange(|state| state.contents.cover = Some(Arc::new(cover)));
    }

    /// Puts `parts` after the level in hand, and takes the first of them in hand. A single level becomes a pack with
    /// `cover`. The blank level that a pack starts with gives way.
    pub fn add_parts(&mut self, parts: Vec<Arc<Part>>, cover: Cover) -> Result<(), PackIsFull> {
        let gives_way = self.parts().len() == 1 && self.part().is_blank() && !parts.iter().all(|part| part.is_blank());
        let kept = if gives_way { 0 } else { self.parts().len() };
        if kept + parts.len() > Pack::MAX_LEVELS {
            return Err(PackIsFull);
        }
        if !parts.is_empty() {
            self.rearrange(|state| {
                state.contents.cover.get_or_insert_with(|| Arc::new(cover));
                state.contents.parts.truncate(kept);
                state.in_hand = (state.in_hand + 1).min(kept);
                state.contents.parts.splice(state.in_hand..state.in_hand, parts);
            });
        }
        Ok(())
    }

    /// The last level stays.
    pub fn delete_part(&mut self) {
        if self.parts().len() > 1 {
            self.rearrange(|state| {
                state.contents.parts.remove(state.in_hand);
                state.in_hand = state.in_hand.min(state.contents.parts.len() - 1);
            });
        }
    }

    /// Moves the level in hand so that its index is `to`.
    pub fn move_part(&mut self, to: usize) {
        let to = to.min(self.parts().len() - 1);
        self.rearrange(|state| {
            let part = state.contents.parts.remove(state.in_hand);
            state.contents.parts.insert(to, part);
            state.in_hand = to;
        });
    }
}
