//! The document's file as it is on disk, and noticing when another program changes it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use egui::Context;
use llk_core::{Imported, Level, LoadError, Origin, SaveError};
use serde::{Deserialize, Serialize};

/// Polling one file costs next to nothing, and unlike notifications it works on network drives.
const POLL_EVERY: Duration = Duration::from_millis(300);

/// Changes when the file does; `None` when it is gone.
pub type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().and_then(|found| Some((found.modified().ok()?, found.len())))
}

/// The file as it was last read or written.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct OnDisk {
    pub stamp: Stamp,
    pub has_comments: bool,
}

impl OnDisk {
    /// The file holds something that the designer has not agreed to replace, so the next save will ask.
    pub fn distrust(&mut self) {
        self.stamp = Some((SystemTime::UNIX_EPOCH, u64::MAX));
    }
}

pub struct Reading {
    pub path: PathBuf,
    pub disk: OnDisk,
    pub result: Result<Imported, LoadError>,
}

pub fn read(path: PathBuf) -> Reading {
    // The stamp comes first, so that a change during the read is noticed later.
    let (stamp, result) = (stamp(&path), llk_core::import_file(&path));
    let has_comments = result.as_ref().is_ok_and(|read| read.origin == Origin::LevelFile { has_comments: true });
    Reading { path: std::path::absolute(&path).unwrap_or(path), disk: OnDisk { stamp, has_comments }, result }
}

pub enum Written {
    Saved(OnDisk),
    /// Nothing was written, since the file is no longer the one that was read.
    Conflict,
    Failed(SaveError),
}

pub fn write(level: &Level, path: &Path, expected: Stamp) -> Written {
    if expected.is_some() && stamp(path).is_some_and(|now| Some(now) != expected) {
        return Written::Conflict;
    }
    level
        .save(path)
        .map_or_else(Written::Failed, |()| Written::Saved(OnDisk { stamp: stamp(path), has_comments: false }))
}

/// Watches one file until it is dropped. It wakes the window only for a change.
pub struct Watcher(Arc<AtomicBool>);

impl Watcher {
    pub fn new(ctx: &Context, path: PathBuf, known: Stamp) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let (ctx, flag) = (ctx.clone(), Arc::downgrade(&changed));
        thread::spawn(move || {
            let mut last = known;
            while flag.strong_count() > 0 {
                thread::sleep(POLL_EVERY);
                // Waiting until it holds still spares reading a file that is half written.
                let now = stamp(&path);
                if let Some(flag) = flag.upgrade().filter(|_| now != known && now == last) {
                    flag.store(true, Ordering::Relaxed);
                    return ctx.request_repaint();
                }
                last = now;
            }
        });
        Self(changed)
    }

    pub fn has_noticed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
