//! A small cache in front of the seen positions. Most moves lead to a position that was just met in another order.

use crate::Board;
use crate::board::{Features, Fingerprint, Scope};
use crate::level::Marks;

/// Along one axis tiles keep their order, so those that are left decide the position.
/// On two, or among ice, the order of moves counts as well.
fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
        || Scope {
            sliding: Scope::ONE_AXIS,
            marks: Marks { is_frozen: false, is_target: false, fuse: None, is_face_down: true },
            wild_tiles: true,
            move_limit: false,
            link_turns: Scope::ANY_TURNS,
        }
        .covers(features)
}

/// Seen positions by the tiles that have gone, a name that costs no sliding. It holds nothing until `enable`.
#[derive(Default)]
pub(super) struct Recent {
    slots: Vec<Fingerprint>,
}

impl Recent {
    /// Few enough to stay in a core's own cache.
    const SLOTS: usize = 1 << 14;

    /// Does nothing on a board that it is not sound for.
    pub fn enable(&mut self, board: &Board) {
        if is_sound_for(board.features()) {
            self.slots.resize(Self::SLOTS, Fingerprint::default());
        }
    }

    #[inline]
    pub fn contains(&self, gone: Fingerprint) -> bool {
        self.slots.get(gone.spread(0) % Self::SLOTS) == Some(&gone)
    }

    #[inline]
    pub fn insert(&mut self, gone: Fingerprint) {
        if let Some(slot) = self.slots.get_mut(gone.spread(0) % Self::SLOTS) {
            *slot = gone;
        }
    }
}
