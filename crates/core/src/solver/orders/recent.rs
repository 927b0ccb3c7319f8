//! A small cache in front of the seen positions. Most moves lead to a position that was just met in another order.

use crate::Board;
use crate::board::Fingerprint;

/// Seen positions by the tiles that have gone, a name that costs no sliding. It holds nothing until `enable`.
#[derive(Default)]
pub(super) struct Recent {
    slots: Vec<Fingerprint>,
}

impl Recent {
    /// Few enough to stay in a core's own cache.
    const SLOTS: usize = 1 << 14;

    /// With two axes the order of moves matters too, so the cache stays off.
    pub fn enable(&mut self, board: &Board) {
        if board.has_one_axis_at_most() {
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
