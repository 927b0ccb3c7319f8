//! The data folder, as the UI thread sees it.

use std::path::Path;
use std::sync::mpsc;

use egui::Context;

use super::file::{Stored, Trouble};
use super::folder::DataFolder;
use crate::platform::{Progress, Queue, Task};

/// Writes in the order asked. Dropping it waits for what is still to be written.
pub struct Store {
    folder: DataFolder,
    queue: Queue,
    troubles: mpsc::Receiver<Trouble>,
    told: Vec<String>,
}

impl Store {
    pub fn new(ctx: &Context, path: &Path) -> Self {
        let (sender, troubles) = mpsc::channel();
        let folder = DataFolder { path: path.to_owned(), ctx: ctx.clone(), troubles: sender };
        Self { folder, queue: Queue::new(ctx), troubles, told: Vec::new() }
    }

    /// For reading on the UI thread at start-up, when nothing can be drawn yet.
    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// For start-up, when nothing can be drawn without it.
    pub fn load<T: Stored>(&self) -> T {
        self.folder.load()
    }

    /// Reads once all that was asked for before has been written.
    pub fn read<T: Send + 'static>(&self, work: impl FnOnce(&DataFolder) -> T + Send + 'static) -> Task<T> {
        let folder = self.folder.clone();
        self.queue.ask(move || work(&folder))
    }

    /// A job that fails, as on a full disk, is reported once and tried until it works.
    pub fn write(&self, mut job: impl FnMut(&DataFolder) -> Result<(), Trouble> + Send + 'static) {
        let folder = self.folder.clone();
        let mut is_reported = false;
        self.queue.push(move || {
            let Err(trouble) = job(&folder) else { return Progress::Done };
            if !std::mem::replace(&mut is_reported, true) {
                folder.report(trouble);
            }
            Progress::TryAgain
        });
    }

    /// See [`DataFolder::update`].
    pub fn update<T: Stored>(&self, change: impl Fn(&mut T) + Send + 'static) {
        self.write(move |folder| folder.update(&change));
    }

    /// A message for the user. The same one is not given twice.
    pub fn next_message(&mut self) -> Option<String> {
        let message =
            self.troubles.try_iter().map(|trouble| trouble.describe()).find(|text| !self.told.contains(text))?;
        self.told.push(message.clone());
        Some(message)
    }
}
