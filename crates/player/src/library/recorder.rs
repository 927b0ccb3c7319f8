//! Keeps the records in step with their files. Other windows change those too, so they are read again before each use.

use std::sync::{Arc, Weak};

use llk_ui::platform::Task;
use llk_ui::stored::Store;

use super::puzzle::PuzzleId;
use super::records::{Entry, Records};
use super::unfinished;

pub struct Recorder {
    pub records: Records,
    reading: Task<Records>,
    /// Each lives as long as the job that is to write it, so that a full disk takes nothing from this run.
    unwritten: Vec<Weak<[Entry]>>,
}

impl Recorder {
    pub fn load(store: &Store) -> Self {
        Self { records: Records::read(store.folder(), Vec::new()), reading: Task::default(), unwritten: Vec::new() }
    }

    pub fn read_again(&mut self, store: &Store) {
        self.reading = store.read(|folder| Records::read(folder, unfinished::keys(folder)));
    }

    pub fn poll(&mut self) {
        let Some(records) = self.reading.poll() else { return };
        self.records = records;
        self.unwritten.retain(|entries| entries.strong_count() > 0);
        for entries in self.unwritten.iter().filter_map(Weak::upgrade) {
            for entry in entries.iter() {
                self.records.add(entry);
            }
        }
    }

    /// They show at once. `write` has to start the job that writes them.
    pub fn enter_with(&mut self, store: &Store, entries: Vec<Entry>, write: impl FnOnce(Arc<[Entry]>)) {
        let entries: Arc<[Entry]> = entries.into();
        if entries.is_empty() {
            return write(entries);
        }
        for entry in entries.iter() {
            self.records.add(entry);
        }
        self.unwritten.push(Arc::downgrade(&entries));
        write(entries);
        self.read_again(store);
    }

    pub fn enter(&mut self, store: &Store, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.enter_with(store, entries, |entries| {
                store.write(move |folder| entries.iter().try_for_each(|entry| entry.write(folder)));
            });
        }
    }

    /// Files the records of release 0.1 under the key that a cropped edition of these puzzles will have too.
    pub fn carry_over<'a>(&mut self, store: &Store, puzzles: impl IntoIterator<Item = &'a PuzzleId>) {
        let progress = &self.records.progress;
        let mut entries = Vec::new();
        for puzzle in puzzles {
            if let Some(record) = progress.record(puzzle)
                && progress.records.get(&puzzle.key) != Some(&record)
            {
                entries.push(Entry::Won(puzzle.key.clone(), record));
            }
        }
        self.enter(store, entries);
    }
}
