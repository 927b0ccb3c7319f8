//! Remembering positions, so that two orders of the same moves are searched once.

use crate::Board;
use crate::random::scramble;

/// Names a position by the kind on each cell. At 128 bits, a search would not meet a clash in the life of a computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fingerprint([u64; 2]);

/// Two unrelated numbers for each cell, then for each family.
static KEYS: [[u64; 2]; CELL_KEYS + 1024] = {
    let mut keys = [[0; 2]; CELL_KEYS + 1024];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = [scramble(index as u64), scramble(!(index as u64))];
        index += 1;
    }
    keys
};
const CELL_KEYS: usize = 64 * 64;

impl Fingerprint {
    pub fn of(board: &Board) -> Self {
        let mut sums = [1u64; 2];
        for (family, salt) in board.families().iter().zip(&KEYS[CELL_KEYS..]) {
            let mut cells = *salt;
            // Tiles that have gone share a place off the grid. Counting them too is faster than testing for it.
            for pos in family.tiles().map(|tile| board.place(tile)) {
                let key = KEYS[usize::from(pos.row % 64) * 64 + usize::from(pos.col % 64)];
                cells = [0, 1].map(|half| cells[half].wrapping_add(key[half]));
            }
            sums = [0, 1].map(|half| sums[half].wrapping_add(scramble(cells[half])));
        }
        Self(sums)
    }

    /// A number up to `most` that looks random, and is another for each `salt`.
    pub fn noise(self, salt: u64, most: u16) -> u16 {
        (((scramble(self.0[0] ^ salt) >> 48) * u64::from(most)) >> 16) as u16
    }
}

/// A set of positions of bounded size. When full it forgets some, which costs time and never truth.
pub(super) struct Seen {
    /// Each grows by itself, so that no insertion takes long.
    shards: [Shard; Self::SHARDS],
    most_shard_slots: usize,
}

impl Seen {
    const SHARDS: usize = 32;

    /// `megabytes` is a power of two.
    pub fn new(megabytes: usize) -> Self {
        let most_shard_slots = (megabytes << 20) / size_of::<Fingerprint>() / Self::SHARDS;
        Self { shards: Default::default(), most_shard_slots }
    }

    /// Returns whether the position is new.
    pub fn insert(&mut self, position: Fingerprint) -> bool {
        let shard = &mut self.shards[(position.0[1] >> 32) as usize % Self::SHARDS];
        if shard.count * 2 >= shard.slots.len() && shard.slots.len() < self.most_shard_slots {
            shard.grow();
        }
        shard.insert(position)
    }

    pub fn clear(&mut self) {
        for shard in self.shards.iter_mut().filter(|shard| shard.count > 0) {
            shard.slots.fill(Fingerprint::default());
            shard.count = 0;
        }
    }
}

#[derive(Default)]
struct Shard {
    slots: Vec<Fingerprint>,
    count: usize,
}

impl Shard {
    const PROBES: usize = 8;

    fn insert(&mut self, position: Fingerprint) -> bool {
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
        let larger = vec![Fingerprint::default(); (self.slots.len() * 2).max(2 * Self::PROBES)];
        self.count = 0;
        for position in std::mem::replace(&mut self.slots, larger) {
            if position != Fingerprint::default() {
                self.insert(position);
            }
        }
    }
}
