//! The level file.

mod error;
mod read;
mod write;

use std::path::Path;

pub use error::{LoadError, ReadError};

use crate::Level;
use crate::storage::{self, SaveError};

/// The version that is written, and the newest that is read.
const VERSION: u32 = 1;
const MAX_FILE_BYTES: usize = 1 << 20;

impl Level {
    /// Reads the text of a level file.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        read::level(text)
    }

    /// Reads the bytes of a level file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_ron(str::from_utf8(bytes).map_err(|_| ReadError::NotText)?)
    }

    /// The text of the level's file: the same bytes for the same level. A stale solution is left out.
    pub fn to_ron(&self) -> String {
        write::level(self)
    }

    pub fn load(path: &Path) -> Result<Self, LoadError> {
        let read = || Self::from_bytes(&storage::read_at_most(path, MAX_FILE_BYTES)?.ok_or(ReadError::FileTooLarge)?);
        read().map_err(|cause| LoadError { path: path.to_owned(), cause })
    }

    /// Writes the level. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        storage::write_atomically(path, self.to_ron().as_bytes())
    }
}
