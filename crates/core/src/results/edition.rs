//! A level or a pack as results name it.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::{one_line, write};
use crate::{Level, Pack};

/// Names a level by its cells, rules and faces, wherever it stands in its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelKey {
    /// Its [`Level::cropped_record_id`].
    id: u64,
    /// How often the pack has it before.
    repeat: usize,
}

impl LevelKey {
    pub(super) fn new(record_id: &str, repeat: usize) -> Self {
        Self { id: u64::from_str_radix(record_id, 16).unwrap_or_default(), repeat }
    }
}

/// It is fit for a file's name.
impl fmt::Display for LevelKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}-{}", self.id, self.repeat)
    }
}

/// As much of a level as it takes to name it, and to replay a game of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedLevel {
    pub key: LevelKey,
    /// Its place in its pack, from 1.
    pub number: usize,
    pub title: String,
    /// Its cells and rules.
    pub layout: Level,
    /// `layout` as compact RON.
    pub(super) text: String,
}

pub(super) fn clean_title(title: &str) -> String {
    one_line(title).trim().chars().take(Level::MAX_TITLE_CHARS).collect()
}

impl PlayedLevel {
    /// It has no title and no place yet, which [`PlayerResult::new`](super::PlayerResult::new) gives it.
    /// `repeat` is how often its pack has it before.
    pub fn new(level: &Level, repeat: usize) -> Self {
        let layout = Level { rules: level.rules, style: level.style, ..Level::new(level.grid.clone()) };
        let key = LevelKey::new(&level.cropped_record_id(), repeat);
        Self { key, number: 1, title: String::new(), text: write::compact(&layout), layout }
    }
}

#[derive(Clone, Debug)]
pub struct EditionLevel {
    pub played: Arc<PlayedLevel>,
    /// With its faces and words.
    pub whole: Level,
    /// By which a challenge may name it.
    uncropped: LevelKey,
}

impl EditionLevel {
    pub fn is(&self, key: LevelKey) -> bool {
        self.played.key == key || self.uncropped == key
    }
}

/// A level or a pack as it is at one time.
#[derive(Clone, Debug)]
pub struct Edition {
    pub title: String,
    pub is_pack: bool,
    /// Those that could be read.
    pub levels: Vec<EditionLevel>,
    /// It changes with a level's cells, rules or faces, and not with words or the order of the levels.
    pub(super) id: u32,
}

impl Edition {
    pub fn of_level(level: &Level) -> Self {
        Self { is_pack: false, ..Self::of_levels(&level.title, [Some(level)]) }
    }

    pub fn of_pack(pack: &Pack) -> Self {
        Self::of_levels(&pack.title, pack.levels.iter().map(|level| level.as_ref().ok()))
    }

    /// `None` holds the place of a level that cannot be read.
    pub fn of_levels<'a>(title: &str, places: impl IntoIterator<Item = Option<&'a Level>>) -> Self {
        let (mut levels, mut seen) = (Vec::new(), HashMap::new());
        for (number, level) in (1..).zip(places) {
            let Some(level) = level else { continue };
            let mut played = PlayedLevel { number, title: clean_title(&level.title), ..PlayedLevel::new(level, 0) };
            let count = seen.entry(played.key).or_insert(0);
            played.key.repeat = *count;
            *count += 1;
            let uncropped = LevelKey::new(&level.record_id(), played.key.repeat);
            levels.push(EditionLevel { played: Arc::new(played), whole: level.clone(), uncropped });
        }
        let id = id_of(levels.iter().map(|level| level.played.key));
        Self { title: clean_title(title), is_pack: true, levels, id }
    }

    pub fn level(&self, key: LevelKey) -> Option<&EditionLevel> {
        self.levels.iter().find(|level| level.is(key))
    }
}

pub(super) fn id_of(keys: impl IntoIterator<Item = LevelKey>) -> u32 {
    let mut names: Vec<String> = keys.into_iter().map(|key| key.to_string()).collect();
    names.sort_unstable();
    crc32fast::hash(names.join(" ").as_bytes())
}
