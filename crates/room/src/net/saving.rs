//! Keeps a room's results in one file, on a thread of its own, so that a slow disk holds up no race.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use llk_core::format::{SaveError, write_atomically};
use llk_core::results::PlayerResult;

use crate::limits::PULSE;
use crate::view::GuestId;

type Changes = Vec<(GuestId, Option<PlayerResult>)>;

pub struct Saver {
    changes: mpsc::Sender<Changes>,
    thread: JoinHandle<()>,
}

impl Saver {
    /// `report` is called after each try. One that fails is made again.
    pub fn start(path: PathBuf, report: impl Fn(Result<(), SaveError>) + Send + 'static) -> Self {
        let (changes, received) = mpsc::channel::<Changes>();
        let thread = thread::spawn(move || {
            let (mut codes, mut has_failed, mut is_open) = (BTreeMap::new(), false, true);
            while is_open {
                let first = received.recv_timeout(if has_failed { PULSE } else { Duration::MAX });
                is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
                let latest: BTreeMap<_, _> = first.into_iter().chain(received.try_iter()).flatten().collect();
                if latest.is_empty() && !has_failed {
                    continue;
                }
                for (id, result) in latest {
                    match result {
                        Some(result) => codes.insert(id, result.to_code() + "\n"),
                        None => codes.remove(&id),
                    };
                }
                let written = write(&path, &codes.values().map(String::as_str).collect::<String>());
                has_failed = written.is_err();
                report(written);
            }
        });
        Self { changes, thread }
    }

    pub fn save(&self, changes: Changes) {
        if !changes.is_empty() {
            // The thread outlives its sender.
            let _ = self.changes.send(changes);
        }
    }

    /// Waits for what is still to be written.
    pub fn finish(self) {
        drop(self.changes);
        let _ = self.thread.join();
    }
}

fn write(path: &Path, text: &str) -> Result<(), SaveError> {
    // If this fails, so does the write, which says why.
    let _ = path.parent().map(std::fs::create_dir_all);
    write_atomically(path, text.as_bytes())
}
