//! Remembering positions, so that two orders of the same moves are searched once.

use crate::Board;
use crate::random::scramble;

/// Names a position by the kind on each cell. At 128 bits, a search would not meet a clash in the life of a computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(board: &Board) -> Self {
        let mut sums = [1u64; 2];
        for tile in board.tiles() {
            let key =
                (board.size().index(board.place(tile)) << 16 | board.family_index(tile)) as u64;
            sums = [sums[0].wrapping_add(scramble(key)), sums[1].wrapping_add(scramble(!key))];
        }
        Self(sums)
    }
}

/// A set of positions of bounded size. When full it forgets some, which costs time and never truth.
pub(super) struct Seen {
    slots: Vec<Fingerprint>,
    count: usize,
}

impl Seen {
    /// 32 MB.
    const MOST_SLOTS: usize = 1 << 21;
    const PROBES: usize = 8;

    pub fn new() -> Self {
        Self { slots: vec![Fingerprint::default(); 256], count: 0 }
    }

    /// Returns whether the position is new.
    pub fn insert(&mut self, position: Fingerprint) -> bool {
        if self.count * 2 > self.slots.len() && self.slots.len() < Self::MOST_SLOTS {
            self.grow();
        }
        let mask = self.slots.len() - 1;
        let home = position.0[0] as usize;
        for slot in (0..Self::PROBES).map(|probe| home.wrapping_add(probe) & mask) {
            if self.slots[slot] == position {
                return false;
            }
            if self.slots[slot] == Fingerprint::default() {
                self.slots[slot] = position;
                self.count += 1;
                return true;
            }
        }
        self.slots[home.wrapping_add(position.0[1] as usize % Self::PROBES) & mask] = position;
        true
    }

    fn grow(&mut self) {
        let larger = vec![Fingerprint::default(); self.slots.len() * 2];
        self.count = 0;
        for position in std::mem::replace(&mut self.slots, larger) {
            if position != Fingerprint::default() {
                self.insert(position);
            }
        }
    }
}
