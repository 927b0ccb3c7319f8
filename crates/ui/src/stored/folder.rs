//! The data folder, as a job of the [`Store`](super::Store) sees it. All of this waits for the disk.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use egui::Context;

use super::file::{self, Stored, Trouble};
use crate::platform::files::Lock;

#[derive(Clone)]
pub struct DataFolder {
    pub(super) path: PathBuf,
    pub(super) ctx: Context,
    pub(super) troubles: mpsc::Sender<Trouble>,
}

impl DataFolder {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Another folder of stored files, which reports to the same window.
    pub fn at(&self, path: &Path) -> Self {
        Self { path: path.to_owned(), ..self.clone() }
    }

    /// Passes it on to the window.
    pub fn report(&self, trouble: Trouble) {
        if self.troubles.send(trouble).is_ok() {
            self.wake_window();
        }
    }

    pub fn wake_window(&self) {
        self.ctx.request_repaint();
    }

    /// A file that cannot be read is reported, and counts as empty.
    pub fn load<T: Stored>(&self) -> T {
        match file::read(&self.path.join(T::FILE)) {
            Ok(data) => data.unwrap_or_default(),
            Err(trouble) => {
                self.report(trouble);
                T::default()
            }
        }
    }

    /// Changes the file as it is on disk now, under a lock, so that two programs lose nothing of each other's.
    pub fn update<T: Stored>(&self, change: impl FnOnce(&mut T)) -> Result<(), Trouble> {
        let path = self.path.join(T::FILE);
        let _lock = Lock::wait_for(&path).map_err(Trouble::at(&path))?;
        let mut data = match file::read::<T>(&path) {
            Ok(data) => data.unwrap_or_default(),
            Err(trouble @ Trouble::SetAside { .. }) => {
                self.report(trouble);
                T::default()
            }
            Err(trouble) => return Err(trouble),
        };
        change(&mut data);
        file::write(&path, &data)
    }
}
