//! Work in progress that outlives a crash: an editor's unsaved level, or a player's game.
//!
//! Each running program holds a lock on a file of its own. A file whose lock is free was left behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store::{self, Store, Trouble};

pub struct Slot {
    path: PathBuf,
    /// Taken with the first write.
    lock: Arc<Mutex<Option<File>>>,
    is_filled: bool,
}

impl Slot {
    pub fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(format!("{:016x}.ron", rand::random::<u64>())),
            lock: Arc::default(),
            is_filled: false,
        }
    }

    /// Claims the newest file that was left behind, so that no other program offers it too.
    pub fn claim<T: DeserializeOwned, U>(
        folder: &Path,
        store: &Store,
        check: impl Fn(T) -> Option<U>,
    ) -> Option<(Self, U)> {
        let mut paths = llk_core::find_level_files(folder).ok()?;
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|found| found.modified()).ok());
        paths.into_iter().rev().find_map(|path| {
            let lock = store::lock_file(&path).ok().filter(|lock| lock.try_lock().is_ok())?;
            let read = store::read(&path).and_then(|data| {
                data.map(|data| check(data).ok_or_else(|| store::set_aside(&path, false))).transpose()
            });
            let data = read.map_err(|trouble| store.report(trouble)).ok()??;
            Some((Self { path, lock: Arc::new(Mutex::new(Some(lock))), is_filled: true }, data))
        })
    }

    /// `data` is made on the writing thread.
    pub fn fill<T: Serialize>(&mut self, store: &Store, data: impl FnOnce() -> T + Send + 'static) {
        let (path, held) = (self.path.clone(), Arc::clone(&self.lock));
        self.is_filled = true;
        store.run(move || {
            if let Ok(mut held) = held.lock()
                && held.is_none()
            {
                let lock = held.insert(store::lock_file(&path)?);
                // Without locks the copy is still worth having.
                let _ = lock.try_lock();
            }
            store::write(&path, &data())
        });
    }

    pub fn empty(&mut self, store: &Store) {
        if std::mem::take(&mut self.is_filled) {
            let (path, held) = (self.path.clone(), Arc::clone(&self.lock));
            store.run(move || {
                let removed = fs::remove_file(&path);
                drop(held.lock().map(|mut lock| lock.take()));
                drop(fs::remove_file(path.with_extension("lock")));
                removed.or_else(|cause| if path.exists() { Err(Trouble::Unreadable { path, cause }) } else { Ok(()) })
            });
        }
    }
}
