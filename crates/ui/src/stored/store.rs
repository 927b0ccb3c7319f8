//! The data folder, as the UI thread sees it.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use egui::Context;

use super::file::{self, Stored, Trouble};
use crate::platform::files::Lock;
use crate::platform::{Progress, Queue, Task};

/// Passes trouble on to the window, from any thread.
#[derive(Clone)]
pub struct Reporter {
    ctx: Context,
    troubles: mpsc::Sender<Trouble>,
}

impl Reporter {
    pub(super) fn report(&self, trouble: Trouble) {
        if self.troubles.send(trouble).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

/// Writes in the order asked. Dropping it waits for what is still to be written.
pub struct Store {
    folder: PathBuf,
    queue: Queue,
    reporter: Reporter,
    troubles: mpsc::Receiver<Trouble>,
    told: Vec<String>,
}

impl Store {
    pub fn new(ctx: &Context, folder: &Path) -> Self {
        let (sender, troubles) = mpsc::channel();
        let reporter = Reporter { ctx: ctx.clone(), troubles: sender };
        Self { folder: folder.to_owned(), queue: Queue::new(ctx), reporter, troubles, told: Vec::new() }
    }

    /// For reading on the UI thread at start-up, when nothing can be drawn yet.
    pub fn reporter(&self) -> &Reporter {
        &self.reporter
    }

    /// For start-up, when nothing can be drawn without it.
    pub fn load<T: Stored>(&self) -> T {
        match file::read(&self.folder.join(T::FILE)) {
            Ok(data) => data.unwrap_or_default(),
            Err(trouble) => {
                self.reporter.report(trouble);
                T::default()
            }
        }
    }

    /// Reads once all that was asked for before has been written.
    pub fn read<T: Send + 'static>(&self, work: impl FnOnce(&Reporter) -> T + Send + 'static) -> Task<T> {
        let reporter = self.reporter.clone();
        self.queue.ask(move || work(&reporter))
    }

    /// A job that fails, as on a full disk, is reported once and tried until it works.
    pub(super) fn write(&self, mut job: impl FnMut(&Reporter) -> Result<(), Trouble> + Send + 'static) {
        let reporter = self.reporter.clone();
        let mut is_reported = false;
        self.queue.push(move || {
            let Err(trouble) = job(&reporter) else { return Progress::Done };
            if !std::mem::replace(&mut is_reported, true) {
                reporter.report(trouble);
            }
            Progress::TryAgain
        });
    }

    /// Changes the file as it is on disk now, under a lock, so that two programs lose nothing of each other's.
    pub fn update<T: Stored>(&self, change: impl Fn(&mut T) + Send + 'static) {
        let path = self.folder.join(T::FILE);
        self.write(move |reporter| {
            let _lock = Lock::wait_for(&path).map_err(Trouble::at(&path))?;
            let mut data = match file::read::<T>(&path) {
                Ok(data) => data.unwrap_or_default(),
                Err(trouble @ Trouble::SetAside { .. }) => {
                    reporter.report(trouble);
                    T::default()
                }
                Err(trouble) => return Err(trouble),
            };
            change(&mut data);
            file::write(&path, &data)
        });
    }

    /// A message for the user. The same one is not given twice.
    pub fn next_message(&mut self) -> Option<String> {
        let message =
            self.troubles.try_iter().map(|trouble| trouble.describe()).find(|text| !self.told.contains(text))?;
        self.told.push(message.clone());
        Some(message)
    }
}
