//! Remembering positions, so that two orders of the same moves are searched once.

use crate::board::Fingerprint;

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
        let shard = &mut self.shards[position.spread(1) % Self::SHARDS];
        if shard.count * 2 >= shard.slots.len() && shard.slots.len() < self.most_shard_slots {
            shard.grow();
        }
        shard.insert(position)
    }

    /// Starts to fetch a position's slot. Looking up several is much faster after this is done for all of them.
    #[inline]
    pub fn warm(&self, position: Fingerprint) {
        let slots = &self.shards[position.spread(1) % Self::SHARDS].slots;
        std::hint::black_box(slots.get(position.spread(0) & slots.len().wrapping_sub(1)).map(|slot| slot.spread(0)));
    }

    #[inline]
    pub fn contains(&self, position: Fingerprint) -> bool {
        let slots = &self.shards[position.spread(1) % Self::SHARDS].slots;
        let probes =
            (0..Shard::PROBES).map(|probe| position.spread(0).wrapping_add(probe) & slots.len().wrapping_sub(1));
        probes
            .map_while(|slot| slots.get(slot))
            .take_while(|&&slot| slot != Fingerprint::default())
            .any(|&slot| slot == position)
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
        let home = position.spread(0);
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
        self.slots[home.wrapping_add(position.spread(1) / Seen::SHARDS % Self::PROBES) & mask] = position;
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
