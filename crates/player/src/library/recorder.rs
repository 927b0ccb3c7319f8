//! Keeps the records in step with their files. Other windows change those too, so they are read again before each use.

use std::sync::{Arc, Weak};

use llk_ui::platform::Task;
use llk_ui::stored::Store;

use super::puzzle::PuzzleId;
use super::records::{Addition, Records};
use super::unfinished;

pub struct Recorder {
    pub records: Records,
    reading: Task<Records>,
    /// Each lives as long as the job that is to write it, so that a full disk takes nothing from this run.
    unwritten: Vec<Weak<[Addition]>>,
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
        self.unwritten.retain(|additions| additions.strong_count() > 0);
        for additions in self.unwritten.iter().filter_map(Weak::upgrade) {
            for addition in additions.iter() {
                self.records.add(addition);
            }
        }
    }

    /// They show at once. `write` has to start the job that writes them.
    pub fn enter_with(&mut self, store: &Store, additions: Vec<Addition>, write: impl FnOnce(Arc<[Addition]>)) {
        let additions: Arc<[Addition]> = additions.into();
        if additions.is_empty() {
            return write(additions);
        }
        for addition in additions.iter() {
            self.records.add(addition);
        }
        self.unwritten.push(Arc::downgrade(&additions));
        write(additions);
        self.read_again(store);
    }

    pub fn enter(&mut self, store: &Store, additions: Vec<Addition>) {
        if !additions.is_empty() {
            self.enter_with(store, additions, |additions| {
                store.write(move |folder| additions.iter().try_for_each(|addition| addition.write(folder)));
            });
        }
    }

    /// Files the records of release 0.1 under the key that a cropped edition of these puzzles will have too.
    pub fn carry_over<'a>(&mut self, store: &Store, puzzles: impl IntoIterator<Item = &'a PuzzleId>) {
        let progress = &self.records.progress;
        let mut additions = Vec::new();
        for puzzle in puzzles {
            if let Some(record) = progress.record(puzzle)
                && progress.records.get(&puzzle.key) != Some(&record)
            {
                additions.push(Addition::Won(puzzle.key.clone(), record));
            }
        }
        self.enter(store, additions);
    }
}
