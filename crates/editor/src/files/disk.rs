//! The document's file as it is on disk.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use llk_core::{Imported, Level, LoadError, Origin, SaveError};
use llk_ui::platform::files::{self, Stamp, stamp};
use serde::{Deserialize, Serialize};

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

pub fn read(path: &Path) -> Reading {
    // The stamp comes first, so that a change during the read is noticed later.
    let (stamp, result) = (stamp(path), files::import(path));
    let has_comments = result.as_ref().is_ok_and(|read| read.origin == Origin::LevelFile { has_comments: true });
    Reading { path: files::absolute(path), disk: OnDisk { stamp, has_comments }, result }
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
    match files::write(path, level.to_ron().as_bytes()) {
        Ok(()) => Written::Saved(OnDisk { stamp: stamp(path), has_comments: false }),
        Err(error) => Written::Failed(error),
    }
}
