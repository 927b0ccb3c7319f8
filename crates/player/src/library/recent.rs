//! What has lately arrived by file or by code. Each has a copy, since its file may not last.
//!
//! A page has a second list in its tab's folder, for what is [private](super::privacy).

use std::io;
use std::path::{Path, PathBuf};

use llk_ui::platform::{Host, Task, files};
use llk_ui::stored::{self, DataFolder, Store, Stored, Trouble};
use llk_ui::tr;
use serde::{Deserialize, Serialize};

use super::my_levels::{self, CHALLENGE_ENDING, LEVEL_ENDING};
use super::privacy;
use super::puzzle::{PuzzleId, RecordKey};
use super::source::{Address, CopyId, Source};

const MOST_REMEMBERED: usize = 30;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    Level(RecordKey),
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

    pub fn shown_title(&self) -> String {
        if self.title.is_empty() { tr!("untitled") } else { self.title.clone() }
    }

    /// The file that holds its text. What a page carries is always there, and has no copy.
    pub fn text_path(&self, host: &Host) -> PathBuf {
        let carried = self.file.clone().filter(|file| privacy::is_carried(host, Some(file)));
        carried.unwrap_or_else(|| self.copy.path(host))
    }
}

/// A new line for the list.
pub struct Receipt {
    pub received: Received,
    /// What its copy holds.
    pub text: String,
    pub is_private: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct List {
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

    /// The next arrival makes it short again.
    pub fn merge(&mut self, mut other: Self) {
        other.received.retain(|theirs| self.received.iter().all(|own| own.copy != theirs.copy));
        self.received.splice(..0, other.received);
    }
}

pub struct Item {
    pub received: Received,
    /// Whether My levels has it.
    pub is_kept: bool,
}

#[derive(Default)]
pub struct Recent {
    pub items: Vec<Item>,
    reading: Task<Vec<Item>>,
    writing: Vec<Task<Result<(), Trouble>>>,
}

/// Those that have a list, with the tab's first.
fn folders(host: &Host) -> impl Iterator<Item = &Path> {
    host.tab_folder.as_deref().into_iter().chain([host.data_folder.as_path()])
}

fn read_items(host: &Host) -> Vec<Item> {
    let mine = my_levels::list(&host.my_levels()).unwrap_or_default();
    let lengths: Vec<_> = mine.iter().filter_map(|path| Some(files::stamp(path)?.1)).collect();
    let mut items: Vec<Item> = Vec::new();
    for received in folders(host).flat_map(|folder| stored::peek::<List>(folder).received) {
        let is_there = received.address().path(host).is_some_and(|path| files::is_file(&path));
        if !is_there || items.iter().any(|item| item.received.copy == received.copy) {
            continue;
        }
        // A copy may be megabytes long, and is only read if it has a likely twin.
        let copy = received.text_path(host);
        let is_kept = files::stamp(&copy).is_some_and(|(_, length)| lengths.contains(&length))
            && files::read(&copy).ok().flatten().is_some_and(|bytes| my_levels::find(&mine, &bytes).is_some());
        items.push(Item { received, is_kept });
    }
    items
}

fn write_copy(path: &Path, text: &str) -> Result<(), Trouble> {
    if files::read(path).is_ok_and(|found| found.as_deref() == Some(text.as_bytes())) {
        return Ok(());
    }
    // If this fails, so does the write, which says why.
    let _ = path.parent().map(files::create_folder);
    files::write(path, text.as_bytes()).map_err(Trouble::NotSaved)
}

fn remove_file(path: &Path) -> Result<(), Trouble> {
    files::remove(path).map_err(Trouble::at(path))
}

fn read_copy(received: &Received, host: &Host) -> Result<Vec<u8>, Trouble> {
    let copy = received.text_path(host);
    files::read(&copy).and_then(|found| found.ok_or(io::ErrorKind::NotFound.into())).map_err(Trouble::at(&copy))
}

fn enter(folder: &DataFolder, host: &Host, Receipt { received, text, is_private }: &Receipt) -> Result<(), Trouble> {
    let folder = folder.at(host.tab_folder.as_ref().filter(|_| *is_private).unwrap_or(&host.data_folder));
    if !privacy::is_carried(host, received.file.as_deref()) {
        write_copy(&received.copy.path_in(folder.path()), text)?;
    }
    let mut unused = Vec::new();
    folder.update(|list: &mut List| unused = list.add(received))?;
    unused.iter().try_for_each(|copy| remove_file(&copy.path_in(folder.path())))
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
        self.reading = store.read(move |_| read_items(&host));
    }

    /// It is tried once, as the user can ask again.
    fn change(
        &mut self,
        store: &Store,
        host: &Host,
        job: impl FnOnce(&DataFolder, &Host) -> Result<(), Trouble> + Send + 'static,
    ) {
        let owner = host.clone();
        self.writing.push(store.read(move |folder| job(folder, &owner)));
        self.refresh(store, host);
    }

    pub fn add(&mut self, store: &Store, host: &Host, receipt: Receipt) {
        self.change(store, host, move |folder, host| enter(folder, host, &receipt));
    }

    /// Puts it into My levels.
    pub fn keep(&mut self, store: &Store, host: &Host, received: Received) {
        self.change(store, host, move |_, host| {
            let bytes = read_copy(&received, host)?;
            let ending = if received.sort == Sort::Challenge { CHALLENGE_ENDING } else { LEVEL_ENDING };
            my_levels::add(&host.my_levels(), &received.title, ending, &bytes).map(drop).map_err(Trouble::NotSaved)
        });
    }

    /// Puts it in the place of the file at `path`, whose contents `old` has. Those come into the list, and are not lost.
    pub fn replace(&mut self, store: &Store, host: &Host, received: Received, path: PathBuf, old: Receipt) {
        self.change(store, host, move |folder, host| {
            let bytes = read_copy(&received, host)?;
            enter(folder, host, &old)?;
            files::write(&path, &bytes).map_err(Trouble::NotSaved)
        });
    }

    /// Takes it off the list, with its copy. The file that it came from stays.
    pub fn remove(&mut self, store: &Store, host: &Host, copy: CopyId) {
        self.change(store, host, move |folder, host| {
            for path in folders(host) {
                folder.at(path).update(|list: &mut List| list.received.retain(|received| received.copy != copy))?;
                remove_file(&copy.path_in(path))?;
            }
            Ok(())
        });
    }

    /// Returns what could not be written.
    pub fn poll(&mut self) -> Vec<Trouble> {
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
        let is_the_level = |item: &&Item| matches!(&item.received.sort, Sort::Level(key) if puzzle.is(key));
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
