//! All that one person has played of a level or a pack, and its code.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, AttemptData};
use super::edition::{self, Edition, LevelKey, PlayedLevel, clean_title};
use crate::format::code::{self, Cargo};
use crate::format::limits::MAX_TEXT_BYTES;
use crate::format::one_line;
use crate::{Challenge, Level, ReadError};

/// The contents of a code, in postcard's format. The fields and their order never change.
#[derive(Serialize, Deserialize)]
struct Packed {
    sender: u64,
    name: String,
    title: String,
    edition: u32,
    is_pack: bool,
    levels: Vec<PackedLevel>,
    /// Each with the index of its level.
    attempts: Vec<(usize, AttemptData)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct PackedLevel {
    key: LevelKey,
    number: usize,
    title: String,
    /// Its cells and rules, as compact RON.
    text: String,
}

/// One person's attempts at a level or a pack. It carries the cells and rules that it takes to check them.
#[derive(Clone, Debug)]
pub struct PlayerResult {
    /// A random number that tells two people of one name apart.
    pub sender: u64,
    pub name: String,
    /// Of the pack, or of the single level.
    pub title: String,
    pub is_pack: bool,
    /// In the order in which they were made.
    pub attempts: Vec<Arc<Attempt>>,
    pub(super) edition: u32,
    /// A challenge knows neither its sender nor the id of its game.
    pub(super) is_challenge: bool,
}

/// A person's name as one short line.
pub fn clean_name(name: &str) -> String {
    let name: String = one_line(name).trim().chars().take(Challenge::MAX_NAME_CHARS).collect();
    name.trim_end().to_owned()
}

impl PlayerResult {
    /// Attempts at levels that are not in `edition` are left out.
    pub fn new(edition: &Edition, sender: u64, name: &str, attempts: impl IntoIterator<Item = Arc<Attempt>>) -> Self {
        let placed = |mut attempt: Arc<Attempt>| {
            let PlayedLevel { number, title, .. } = &*edition.level(attempt.level.key)?.played;
            if (number, title) != (&attempt.level.number, &attempt.level.title) {
                let level = Arc::make_mut(&mut Arc::make_mut(&mut attempt).level);
                (level.number, level.title) = (*number, title.clone());
            }
            Some(attempt)
        };
        Self {
            sender,
            name: clean_name(name),
            title: edition.title.clone(),
            is_pack: edition.is_pack,
            attempts: attempts.into_iter().filter_map(placed).collect(),
            edition: edition.id,
            is_challenge: false,
        }
    }

    /// A result with no name and no words, as the player stores each attempt.
    pub fn of_attempt(attempt: Attempt) -> Self {
        let (edition, attempts) = (edition::id_of([attempt.level.key]), vec![Arc::new(attempt)]);
        Self {
            sender: 0,
            name: String::new(),
            title: String::new(),
            is_pack: false,
            attempts,
            edition,
            is_challenge: false,
        }
    }

    /// A challenge is the result of one attempt. It knows nothing of undone moves and wrong pairs.
    pub fn of_challenge(challenge: &Challenge) -> Option<Self> {
        let (level, mut game) = (challenge.level(), challenge.won_game().clone());
        let mut played = PlayedLevel { title: clean_title(&level.title), ..PlayedLevel::new(level, 0) };
        if challenge.lacks_faces() {
            played.key = LevelKey::new(&challenge.whole_id(), 0);
        }
        // Whoever answers a challenge has its seed, so the game's own id does not tell them apart.
        game.set_id(challenge.seed() ^ challenge.time().as_millis() as u64 ^ name_number(challenge.name()) << 32);
        let attempt = Attempt::new(&Arc::new(played), &game, Duration::ZERO)?;
        let (name, title) = (clean_name(challenge.name()), attempt.level.title.clone());
        // Without a name, nothing says that two challenges are one person's.
        let sender = if name.is_empty() { game.id() } else { name_number(&name) };
        Some(Self { sender, name, title, is_challenge: true, ..Self::of_attempt(attempt) })
    }

    /// How many different levels it has an attempt at.
    pub fn levels_played(&self) -> usize {
        self.attempts.iter().map(|attempt| attempt.level.key).collect::<std::collections::HashSet<_>>().len()
    }

    /// One line, which [`find_results`](super::find_results) reads. A result of many thousands of moves takes several.
    pub fn to_code(&self) -> String {
        let (mut codes, mut rest) = (Vec::new(), &self.attempts[..]);
        loop {
            let mut weight = 0;
            let fits = |attempt: &&Arc<Attempt>| {
                weight += attempt.data().weight() + attempt.level.text.len() + attempt.level.title.len();
                weight <= MAX_TEXT_BYTES / 2
            };
            let (part, later) = rest.split_at(rest.iter().take_while(fits).count().max(1).min(rest.len()));
            let contents = postcard::to_allocvec(&self.packed(part)).expect("writing to memory cannot fail");
            codes.push(code::encode(Cargo::Result, &contents));
            rest = later;
            if rest.is_empty() {
                return codes.join("\n");
            }
        }
    }

    fn packed(&self, attempts: &[Arc<Attempt>]) -> Packed {
        let Self { sender, name, title, is_pack, edition, attempts: _, is_challenge: _ } = self.clone();
        let mut packed = Packed { sender, name, title, edition, is_pack, levels: Vec::new(), attempts: Vec::new() };
        for attempt in attempts {
            let PlayedLevel { key, number, title, text, layout: _ } = &*attempt.level;
            let level = PackedLevel { key: *key, number: *number, title: title.clone(), text: text.clone() };
            let index = packed.levels.iter().position(|known| *known == level).unwrap_or(packed.levels.len());
            if index == packed.levels.len() {
                packed.levels.push(level);
            }
            packed.attempts.push((index, attempt.data().clone()));
        }
        packed
    }

    /// Replays every attempt.
    pub(crate) fn unpack(contents: &[u8]) -> Result<Self, ReadError> {
        let packed: Packed = postcard::from_bytes(contents).or(Err(ReadError::DamagedCode))?;
        let name = clean_name(&packed.name);
        let mut levels = Vec::new();
        for PackedLevel { key, number, title, text } in packed.levels {
            let layout = Level::from_ron(&text)?;
            levels.push(Arc::new(PlayedLevel { key, number, title: clean_title(&title), layout, text }));
        }
        let mut attempts = Vec::new();
        for (index, data) in packed.attempts {
            let level = levels.get(index).ok_or(ReadError::DamagedCode)?;
            let false_result = || ReadError::FalseResult { name: name.clone(), number: level.number };
            attempts.push(Arc::new(Attempt::checked(level, data).ok_or_else(false_result)?));
        }
        let Packed { sender, title, is_pack, edition, .. } = packed;
        Ok(Self { sender, name, title: clean_title(&title), is_pack, attempts, edition, is_challenge: false })
    }
}

fn name_number(name: &str) -> u64 {
    crc32fast::hash(name.as_bytes()).into()
}
