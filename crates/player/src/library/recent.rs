//! What has lately arrived by file or by code. Each has a copy in the data folder, since its file may not last.

use std::path::PathBuf;

use llk_core::SaveError;
use llk_ui::platform::{Host, Task, files};
use llk_ui::stored::{self, Store, Stored};
use serde::{Deserialize, Serialize};

use super::my_levels::{self, CHALLENGE_ENDING, LEVEL_ENDING};
use super::progress::PuzzleId;
use super::source::{Address, CopyId, Source};

const MOST_REMEMBERED: usize = 30;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    Level(PuzzleId),
    Pack { levels: usize },
    Challenge,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Received {
    pub sort: Sort,
    pub title: String,
    /// The author, or the challenger.
    pub from: String,
    pub file: Option<PathBuf>,
    pub copy: CopyId,
}

impl Received {
    pub fn address(&self) -> Address {
        Address { file: self.file.clone(), copy: Some(self.copy) }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct List {
    /// The newest is first.
    received: Vec<Received>,
}

impl Stored for List {
    const FILE: &str = "recent.ron";
}

impl List {
    /// It takes the place of what its file held before. Returns the copies that are no longer needed.
    fn add(&mut self, new: &Received) -> Vec<CopyId> {
        let is_replaced = |old: &mut Received| old.copy == new.copy || (old.file.is_some() && old.file == new.file);
        let mut gone: Vec<_> = self.received.extract_if(.., is_replaced).collect();
        self.received.insert(0, new.clone());
        gone.extend(self.received.drain(MOST_REMEMBERED.min(self.received.len())..));
        gone.into_iter().map(|old| old.copy).filter(|&copy| copy != new.copy).collect()
    }
}

pub struct Item {
    pub received: Received,
    /// Whether My levels has it.
    pub is_kept: bool,
}

pub enum Failure {
    Unreadable(PathBuf, std::io::Error),
    NotSaved(SaveError),
}

#[derive(Default)]
pub struct Recent {
    pub items: Vec<Item>,
    reading: Task<Vec<Item>>,
    writing: Vec<Task<Result<(), Failure>>>,
}

impl Recent {
    pub fn load(store: &Store, host: &Host) -> Self {
        let unchecked = |received| Item { received, is_kept: true };
        let mut recent =
            Self { items: store.load::<List>().received.into_iter().map(unchecked).collect(), ..Self::default() };
        recent.refresh(store, host);
        recent
    }

    /// Reads the list again, since another program may have changed it or My levels.
    pub fn refresh(&mut self, store: &Store, host: &Host) {
        let host = host.clone();
        self.reading = store.read(move |_| {
            let mine = my_levels::list(&host.my_levels()).unwrap_or_default();
            let lengths: Vec<_> = mine.iter().filter_map(|path| Some(files::stamp(path)?.1)).collect();
            let check = |received: Received| {
                let copy = received.copy.path(&host);
                // A copy may be megabytes long, and is only read if it has a likely twin.
                let is_kept = files::stamp(&copy).is_some_and(|(_, length)| lengths.contains(&length))
                    && files::read(&copy).ok().flatten().is_some_and(|bytes| my_levels::find(&mine, &bytes).is_some());
                Item { received, is_kept }
            };
            stored::peek::<List>(&host.data_folder).received.into_iter().map(check).collect()
        });
    }

    /// `text` is what its copy holds.
    pub fn add(&mut self, store: &Store, host: &Host, received: Received, text: String) {
        let (path, owner) = (received.copy.path(host), host.clone());
        store.update(move |list: &mut List| {
            for copy in list.add(&received) {
                // One that is left behind only takes room.
                let _ = files::remove(&copy.path(&owner));
            }
        });
        self.writing.push(store.read(move |_| {
            if files::read(&path).is_ok_and(|found| found.as_deref() == Some(text.as_bytes())) {
                return Ok(());
            }
            // If this fails, so does the write, which says why.
            let _ = path.parent().map(files::create_folder);
            files::write(&path, text.as_bytes()).map_err(Failure::NotSaved)
        }));
        self.refresh(store, host);
    }

    /// Puts it into My levels.
    pub fn keep(&mut self, store: &Store, host: &Host, received: Received) {
        let (copy, folder) = (received.copy.path(host), host.my_levels());
        self.writing.push(store.read(move |_| {
            let bytes = files::read(&copy).and_then(|found| found.ok_or(std::io::ErrorKind::NotFound.into()));
            let bytes = bytes.map_err(|cause| Failure::Unreadable(copy, cause))?;
            let ending = if received.sort == Sort::Challenge { CHALLENGE_ENDING } else { LEVEL_ENDING };
            my_levels::add(&folder, &received.title, ending, &bytes).map(drop).map_err(Failure::NotSaved)
        }));
        self.refresh(store, host);
    }

    pub fn poll(&mut self) -> Vec<Failure> {
        if let Some(items) = self.reading.poll() {
            self.items = items;
        }
        let failures = self.writing.iter_mut().filter_map(|task| task.poll()?.err()).collect();
        self.writing.retain(Task::is_running);
        failures
    }

    pub fn at(&self, address: &Address) -> Option<&Item> {
        self.items.iter().find(|item| Some(item.received.copy) == address.copy)
    }

    /// What a level that is being played arrived as.
    pub fn holding(&self, source: &Source, puzzle: &PuzzleId) -> Option<&Item> {
        let is_the_level = |item: &&Item| matches!(&item.received.sort, Sort::Level(other) if other == puzzle);
        match source {
            Source::Pack { address, .. } => self.at(address),
            Source::Challenge(code) => self.at(&Address { file: None, copy: Some(CopyId::of(code)) }),
            Source::File(path) => {
                self.items.iter().filter(is_the_level).find(|item| item.received.file.as_ref() == Some(path))
            }
            Source::Shared => self.items.iter().find(is_the_level),
            Source::Campaign(_) | Source::Daily(_) | Source::Quick => None,
        }
    }
}
