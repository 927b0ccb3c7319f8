//! The document's file as it is on disk.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use llk_core::format::SaveError;
use llk_core::reader::Imported;
use llk_core::results::{FoundResults, find_results};
use llk_core::{Level, Note, Opened, Origin, ReadError};
use llk_ui::platform::files::{self, Stamp, stamp};
use serde::{Deserialize, Serialize};

use crate::model::contents::Contents;

/// The file as it was last read or written.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct OnDisk {
    pub stamp: Stamp,
}

impl OnDisk {
    /// The file holds something that the designer has not agreed to replace, so the next save will ask.
    pub fn distrust(&mut self) {
        self.stamp = Some((SystemTime::UNIX_EPOCH, u64::MAX));
    }
}

/// What a file or a pasted text holds.
pub enum Found {
    /// One of our own formats, which leave nothing to guess.
    Own { contents: Contents, origin: Origin, notes: Vec<Note> },
    /// A picture or a foreign grid.
    Foreign(Box<Imported>),
    /// They leave the document as it is.
    Results(FoundResults),
}

impl Found {
    /// A challenge gives the level as it was dealt.
    pub fn new(opened: Opened) -> Self {
        match opened {
            Opened::Results(found) => Self::Results(found),
            Opened::Level(imported) if matches!(imported.origin, Origin::LevelFile | Origin::ShareCode) => {
                Self::Own { contents: imported.level.into(), origin: imported.origin, notes: imported.notes }
            }
            Opened::Level(imported) => Self::Foreign(imported),
            Opened::Pack { pack, origin, notes } => Self::Own { contents: pack.into(), origin, notes },
            Opened::Challenge(challenge) => {
                Self::Own { contents: challenge.dealt().clone().into(), origin: Origin::ShareCode, notes: Vec::new() }
            }
        }
    }
}

/// The challenges in `text` as results, if any is for a level of `document`.
pub fn challenges_for(document: &Contents, text: &str) -> Option<Found> {
    let found = Some(find_results(text)).filter(|found| !found.results.is_empty())?;
    let edition = document.to_edition();
    found.results.iter().any(|result| edition.is_subject_of(result)).then_some(Found::Results(found))
}

/// [`read`], where a challenge for a level of `document` is a result.
pub fn read_for(document: &Contents, path: &Path) -> Reading {
    let reading = read(path);
    if !matches!(reading.result, Ok(Found::Own { origin: Origin::ShareCode, .. })) {
        return reading;
    }
    let codes = files::read_results(&[path.to_owned()]).codes.join(" ");
    Reading { result: challenges_for(document, &codes).map_or(reading.result, Ok), ..reading }
}

pub struct Reading {
    pub path: PathBuf,
    pub disk: OnDisk,
    pub result: Result<Found, ReadError>,
}

pub fn read(path: &Path) -> Reading {
    // The stamp comes first, so that a change during the read is noticed later.
    let (stamp, opened) = (stamp(path), files::open(path));
    let result = opened.map_err(|error| error.cause).map(Found::new);
    Reading { path: files::absolute(path), disk: OnDisk { stamp }, result }
}

pub enum Written {
    Saved(OnDisk),
    /// Nothing was written, since the file is no longer the one that was read.
    Conflict,
    Failed(SaveError),
}

/// A level that could not be read again is not written.
pub fn write_level(level: &Level, path: &Path) -> Result<(), SaveError> {
    let text = level.to_checked_ron().map_err(|error| SaveError::new(path, io::Error::other(error)))?;
    files::write(path, text.as_bytes())
}

pub fn write(contents: &Contents, path: &Path, expected: Stamp) -> Written {
    if expected.is_some() && stamp(path).is_some_and(|now| Some(now) != expected) {
        return Written::Conflict;
    }
    let saved = if contents.is_pack() {
        files::save_pack(&contents.to_pack(), path)
    } else {
        write_level(&contents.parts[0].level_with_solution(), path)
    };
    match saved {
        Ok(()) => Written::Saved(OnDisk { stamp: stamp(path) }),
        Err(error) => Written::Failed(error),
    }
}
