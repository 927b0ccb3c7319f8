//! Work in progress that outlives a crash: an editor's unsaved level.
//!
//! Each running program holds a lock on a file of its own. A file whose lock is free was left behind.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::mutex::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::file::{self, Trouble};
use super::folder::DataFolder;
use super::store::Store;
use crate::platform::files::{self, Lock};

struct Shared {
    path: PathBuf,
    /// Taken with the first write.
    lock: Mutex<Option<Lock>>,
    /// Counts the changes asked for, so that one which has been overtaken is skipped.
    changes: AtomicU64,
}

pub struct Slot {
    shared: Arc<Shared>,
    is_filled: bool,
}

/// What to do with a file that was left behind.
pub enum Claim<T> {
    Take(T),
    Damaged,
}

fn remove(path: &Path) -> Result<(), Trouble> {
    files::remove(path).map_err(Trouble::at(path))
}

impl Slot {
    pub fn new(folder: &Path) -> Self {
        Self::at(folder.join(format!("{:016x}.ron", rand::random::<u64>())), None)
    }

    fn at(path: PathBuf, lock: Option<Lock>) -> Self {
        let is_filled = lock.is_some();
        Self { shared: Arc::new(Shared { path, lock: Mutex::new(lock), changes: AtomicU64::new(0) }), is_filled }
    }

    /// The files that were left behind and that `judge` takes, newest first. No other program offers a claimed one.
    pub fn claim<T: DeserializeOwned, U>(
        folder: &Path,
        data_folder: &DataFolder,
        mut judge: impl FnMut(T) -> Claim<U>,
    ) -> impl Iterator<Item = (Self, U)> {
        let mut paths = files::find_levels(folder).unwrap_or_default();
        paths.sort_by_cached_key(|path| files::stamp(path));
        paths.into_iter().rev().filter_map(move |path| {
            Self::claim_one(path, &mut judge).unwrap_or_else(|trouble| {
                data_folder.report(trouble);
                None
            })
        })
    }

    fn claim_one<T: DeserializeOwned, U>(
        path: PathBuf,
        judge: impl FnOnce(T) -> Claim<U>,
    ) -> Result<Option<(Self, U)>, Trouble> {
        let Some(lock) = Lock::try_for(&path).map_err(Trouble::at(&path))? else { return Ok(None) };
        let Some(data) = file::read(&path)? else {
            lock.remove();
            return Ok(None);
        };
        match judge(data) {
            Claim::Take(data) => Ok(Some((Self::at(path, Some(lock)), data))),
            Claim::Damaged => Err(file::set_aside(&path, false)),
        }
    }

    fn change(&self, store: &Store, job: impl Fn(&Shared) -> Result<(), Trouble> + Send + 'static) {
        let shared = Arc::clone(&self.shared);
        let number = shared.changes.fetch_add(1, Ordering::Relaxed) + 1;
        store.write(move |_| if shared.changes.load(Ordering::Relaxed) == number { job(&shared) } else { Ok(()) });
    }

    /// `data` is made on the writing thread.
    pub fn fill<T: Serialize>(&mut self, store: &Store, data: impl Fn() -> T + Send + 'static) {
        self.is_filled = true;
        self.change(store, move |Shared { path, lock, .. }| {
            let mut lock = lock.lock();
            if lock.is_none() {
                *lock = Lock::try_for(path).map_err(Trouble::at(path))?;
            }
            file::write(path, &data())
        });
    }

    pub fn empty(&mut self, store: &Store) {
        if std::mem::take(&mut self.is_filled) {
            self.change(store, |Shared { path, lock, .. }| {
                remove(path)?;
                if let Some(lock) = lock.lock().take() {
                    lock.remove();
                }
                Ok(())
            });
        }
    }
}
