//! A hash table that grows a piece at a time, so that no insertion delays a cancel.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;

pub(super) fn hash_of(key: impl Hash) -> u64 {
    FxBuildHasher.hash_one(key)
}

/// `HashTable` uses the lowest and the highest bits of a hash, so the shard is chosen by others.
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

pub(super) struct ShardedMap<K, V> {
    shards: [HashTable<(K, V)>; SHARDS],
}

impl<K, V> Default for ShardedMap<K, V> {
    fn default() -> Self {
        Self { shards: Default::default() }
    }
}

impl<K: Copy + Eq + Hash, V: Copy> ShardedMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        self.find(key, |_| true)
    }

    /// The value under `key` that `is_wanted`. A key may have several.
    #[inline]
    pub fn find(&self, key: K, is_wanted: impl Fn(V) -> bool) -> Option<V> {
        let hash = hash_of(key);
        self.shards[shard_of(hash)].find(hash, |entry| entry.0 == key && is_wanted(entry.1)).map(|entry| entry.1)
    }

    #[inline]
    pub fn add(&mut self, key: K, value: V) {
        let hash = hash_of(key);
        self.shards[shard_of(hash)].insert_unique(hash, (key, value), |entry| hash_of(entry.0));
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().map(HashTable::allocation_size).sum()
    }
}
