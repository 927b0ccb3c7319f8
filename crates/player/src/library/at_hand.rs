//! Looking for a level among all that the player has: what has arrived, and My levels. This waits for the disk.

use std::path::{Path, PathBuf};

use llk_core::{Level, Opened};
use llk_ui::platform::{Host, files};

use super::my_levels;
use super::puzzle::{PuzzleId, RecordKey};
use super::source::{Source, carried_folder, copies_in};

/// It reads no file twice, and none after the one that had what was sought.
pub struct AtHand<'a> {
    host: &'a Host,
    /// The next to be read is last. `None` before the first search.
    unread: Option<Vec<PathBuf>>,
    levels: Vec<Level>,
}

/// The levels that can be read in a level file, a pack or a copy of one.
pub fn levels_in(path: &Path) -> Vec<Level> {
    match files::load(path) {
        Ok(Opened::Level(imported)) => vec![imported.level],
        Ok(Opened::Pack { pack, .. }) => pack.levels.into_iter().flatten().collect(),
        _ => Vec::new(),
    }
}

fn places(host: &Host) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Some(tab) = &host.tab_folder {
        paths.extend(files::find_levels(&carried_folder(tab)).unwrap_or_default());
        paths.extend(files::list(&copies_in(tab)).unwrap_or_default());
    }
    paths.extend(files::list(&copies_in(&host.data_folder)).unwrap_or_default());
    paths.extend(my_levels::list(&host.my_levels()).unwrap_or_default());
    paths
}

impl<'a> AtHand<'a> {
    pub fn new(host: &'a Host) -> Self {
        Self { host, unread: None, levels: Vec::new() }
    }

    pub fn find(&mut self, mut is_it: impl FnMut(&Level) -> bool) -> Option<&Level> {
        let unread = self.unread.get_or_insert_with(|| places(self.host).into_iter().rev().collect());
        for index in 0.. {
            while index >= self.levels.len() {
                self.levels.extend(levels_in(&unread.pop()?));
            }
            if is_it(&self.levels[index]) {
                return self.levels.get(index);
            }
        }
        None
    }

    /// The level that has `key` when it is played from `source`. A pack may have it several times, under other words.
    pub fn level_with(&mut self, source: &Source, key: &RecordKey) -> Option<Level> {
        let is_it = |level: &Level| PuzzleId::of(source, level).is(key);
        self.level_at(source).filter(is_it).or_else(|| self.find(is_it).cloned())
    }

    fn level_at(&self, source: &Source) -> Option<Level> {
        let Source::Pack { address, index, .. } = source else { return levels_in(source.file()?).pop() };
        match files::load(&address.path(self.host)?) {
            Ok(Opened::Pack { pack, .. }) => pack.levels.into_iter().nth(*index)?.ok(),
            _ => None,
        }
    }
}
