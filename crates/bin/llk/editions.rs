//! Finding the levels of a pack again in the pack that is to replace it.

use std::collections::{HashMap, VecDeque};

use llk_core::format::BrokenLevel;
use llk_core::{Level, Pack};

type Entry = Result<Level, BrokenLevel>;

/// What becomes of the old pack's levels, by their indices.
#[derive(Default)]
pub struct Comparison {
    /// The new pack has another level of the same title, from a file that has changed since.
    pub superseded: Vec<usize>,
    pub lost: Vec<usize>,
}

/// `is_newer` tells, by its index, whether a level of `new` comes from a file that was changed after `old` was written.
pub fn compare(old: &Pack, new: &Pack, is_newer: impl Fn(usize) -> bool) -> Comparison {
    let mut left =
        Unmatched { old: old.levels.iter().enumerate().collect(), new: new.levels.iter().enumerate().collect() };
    left.take_out_equals(|entry| Some(text(entry, true)), |entry| Some(text(entry, true)));
    // Packing gives an untitled level the name of its file.
    let is_untitled = |entry: &Entry| entry.as_ref().is_ok_and(|level| level.title.trim().is_empty());
    left.take_out_equals(|old| is_untitled(old).then(|| text(old, false)), |new| Some(text(new, false)));
    left.new.retain(|&(index, _)| is_newer(index));
    let title = |entry: &Entry| entry.as_ref().ok().map(|level| level.title.clone());
    let superseded = left.take_out_equals(title, title);
    Comparison { superseded, lost: left.old.into_iter().map(|(index, _)| index).collect() }
}

/// A solution can be found again, so it makes no other level.
fn text(entry: &Entry, with_title: bool) -> String {
    let mut level = match entry {
        Ok(level) => level.clone(),
        Err(broken) => return broken.text().to_owned(),
    };
    level.solution = None;
    if !with_title {
        level.title.clear();
    }
    level.to_ron()
}

/// Each level with its index.
struct Unmatched<'a> {
    old: Vec<(usize, &'a Entry)>,
    new: Vec<(usize, &'a Entry)>,
}

impl Unmatched<'_> {
    /// Pairs off old and new levels that have the same key, and returns the indices of those old ones.
    fn take_out_equals(
        &mut self,
        old_key: impl Fn(&Entry) -> Option<String>,
        new_key: impl Fn(&Entry) -> Option<String>,
    ) -> Vec<usize> {
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::new();
        for &(index, entry) in &self.new {
            if let Some(key) = new_key(entry) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        let mut matched = Vec::new();
        self.old.retain(|&(old_index, entry)| {
            let Some(partner) = old_key(entry).and_then(|key| waiting.get_mut(&key)?.pop_front()) else { return true };
            self.new.retain(|&(index, _)| index != partner);
            matched.push(old_index);
            false
        });
        matched
    }
}

/// `level #2`, or `levels #2, #5`.
pub fn numbered(indices: &[usize]) -> String {
    const SHOWN: usize = 8;
    let numbers: Vec<_> = indices.iter().take(SHOWN).map(|index| format!("#{}", index + 1)).collect();
    match indices.len() {
        1 => format!("level {}", numbers[0]),
        ..=SHOWN => format!("levels {}", numbers.join(", ")),
        count => format!("levels {} and {} more", numbers.join(", "), count - SHOWN),
    }
}
