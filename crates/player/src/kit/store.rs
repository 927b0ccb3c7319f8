//! What the programs keep between runs: versioned RON files, written atomically and off the UI thread.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use egui::Context;
use llk_core::SaveError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{task, words};
use crate::tr;

/// The version of every stored file. Raising it needs a migration, and fixtures of the old version in the tests.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: u32,
}

/// Something that is kept in the data folder under a fixed name.
pub trait Stored: Serialize + DeserializeOwned + Default + Send + 'static {
    const FILE: &str;
}

#[derive(Debug)]
pub enum Trouble {
    SetAside { path: PathBuf, to: PathBuf, is_newer: bool },
    Unreadable { path: PathBuf, cause: io::Error },
    NotSaved(SaveError),
}

impl Trouble {
    fn describe(&self) -> String {
        match self {
            Self::SetAside { path, to, is_newer } => {
                tr!(
                    "store-set-aside",
                    path = path.display().to_string(),
                    to = to.display().to_string(),
                    newer = u8::from(*is_newer)
                )
            }
            Self::Unreadable { path, cause } => format!("{}\n\n{}", path.display(), words::io_error(cause)),
            Self::NotSaved(error) => words::save_error(error),
        }
    }
}

/// Moves a file that cannot be understood to a name that is free.
pub fn set_aside(path: &Path, is_newer: bool) -> Trouble {
    let label = if is_newer { "newer" } else { "damaged" };
    let names = (1..).map(|number| path.with_added_extension(format!("{label}-{number}")));
    let to = names.take(100_000).find(|name| !name.exists()).unwrap_or_default();
    match fs::rename(path, &to) {
        Ok(()) => Trouble::SetAside { path: path.to_owned(), to, is_newer },
        Err(cause) => Trouble::Unreadable { path: path.to_owned(), cause },
    }
}

/// `None` if there is no such file. A damaged or newer one is set aside.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(cause) => return Err(Trouble::Unreadable { path: path.to_owned(), cause }),
    };
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match ron::de::from_bytes::<Envelope<T>>(bytes) {
        Ok(Envelope { version: VERSION, data }) => Ok(Some(data)),
        _ => Err(set_aside(path, ron::de::from_bytes(bytes).is_ok_and(|file: AnyVersion| file.version > VERSION))),
    }
}

/// For what is needed before there is a window to report trouble in. A file that cannot be read stays as it is.
pub fn peek<T: Stored>(folder: &Path) -> T {
    let file = fs::read(folder.join(T::FILE)).ok().and_then(|bytes| ron::de::from_bytes::<Envelope<T>>(&bytes).ok());
    file.map(|file| file.data).unwrap_or_default()
}

pub fn write<T: Serialize>(path: &Path, data: &T) -> Result<(), Trouble> {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3).compact_arrays(true);
    let text = ron::ser::to_string_pretty(&Envelope { version: VERSION, data }, style);
    let text = text.map_err(|error| Trouble::Unreadable { path: path.to_owned(), cause: io::Error::other(error) })?;
    llk_core::write_atomically(path, (text + "\n").as_bytes()).map_err(Trouble::NotSaved)
}

/// Opens the file that guards `path`. The system releases its lock when the program ends, however it ends.
pub fn lock_file(path: &Path) -> Result<File, Trouble> {
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().append(true).create(true).open(path.with_extension("lock"))
    };
    open().map_err(|cause| Trouble::Unreadable { path: path.to_owned(), cause })
}

type Job = Box<dyn FnOnce() + Send>;

/// Writes in the order asked. Dropping it waits for what is still to be written.
pub struct Store {
    ctx: Context,
    folder: PathBuf,
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    troubles: (mpsc::Sender<Trouble>, mpsc::Receiver<Trouble>),
    told: Vec<String>,
}

impl Store {
    pub fn new(ctx: &Context, folder: &Path) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let worker = Some((jobs, thread::spawn(move || queue.into_iter().for_each(|job| job()))));
        Self { ctx: ctx.clone(), folder: folder.to_owned(), worker, troubles: mpsc::channel(), told: Vec::new() }
    }

    pub fn report(&self, trouble: Trouble) {
        // The receiver lives in this struct.
        let _ = self.troubles.0.send(trouble);
    }

    /// For start-up, when nothing can be drawn without it.
    pub fn load<T: Stored>(&self) -> T {
        read(&self.folder.join(T::FILE))
            .unwrap_or_else(|trouble| {
                self.report(trouble);
                None
            })
            .unwrap_or_default()
    }

    pub fn run(&self, job: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        let (ctx, troubles, running) = (self.ctx.clone(), self.troubles.0.clone(), task::Running::start(&self.ctx));
        let job = move || {
            if job().is_err_and(|trouble| troubles.send(trouble).is_ok()) {
                ctx.request_repaint();
            }
            drop(running);
        };
        self.worker.iter().zip([job]).for_each(|((jobs, _), job)| drop(jobs.send(Box::new(job))));
    }

    /// Changes the file as it is on disk now, under a lock, so that two programs lose nothing of each other's.
    pub fn update<T: Stored>(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        let path = self.folder.join(T::FILE);
        self.run(move || {
            let lock = lock_file(&path)?;
            // Some network file systems have no locks; the write itself is still atomic there.
            let _ = lock.lock();
            let (mut data, outcome) = match read::<T>(&path) {
                Ok(data) => (data.unwrap_or_default(), Ok(())),
                Err(trouble @ Trouble::SetAside { .. }) => (T::default(), Err(trouble)),
                Err(trouble) => return Err(trouble),
            };
            change(&mut data);
            write(&path, &data).and(outcome)
        });
    }

    /// A message for the user. The same one is not given twice.
    pub fn next_message(&mut self) -> Option<String> {
        let message =
            self.troubles.1.try_iter().map(|trouble| trouble.describe()).find(|text| !self.told.contains(text))?;
        self.told.push(message.clone());
        Some(message)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((jobs, worker)) = self.worker.take() {
            drop(jobs);
            drop(worker.join());
        }
    }
}
