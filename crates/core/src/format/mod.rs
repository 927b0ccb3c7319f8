//! The level file.

pub(crate) mod code;
pub(crate) mod decode;
mod diagnose;
mod error;
mod read;
pub(crate) mod tidy;
mod write;

use std::path::Path;

pub use error::{Advice, Fault, LoadError, ReadError};

use crate::Level;
use crate::storage::{self, SaveError};

/// The version that is written, and the newest that is read.
const VERSION: u32 = 1;
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

pub(crate) fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES { Err(ReadError::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 }) } else { Ok(()) }
}

impl Level {
    /// Reads the text of a level file, forgiving what keyboards and chat programs do to it.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        read::level(text)
    }

    /// Reads the bytes of a level file: UTF-8, UTF-16 with a byte order mark, or an older encoding such as GBK,
    /// which is guessed with the help of the user's locale.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_length(bytes.len())?;
        Self::from_ron(&decode::text(bytes)?.text)
    }

    /// The text of the level's file: the same bytes for the same level. A stale solution is left out.
    pub fn to_ron(&self) -> String {
        write::level(self)
    }

    /// The share code: one line, which [`import`](crate::import) reads.
    pub fn to_code(&self) -> String {
        code::encode(self)
    }

    pub fn load(path: &Path) -> Result<Self, LoadError> {
        let read = || Self::from_bytes(&storage::read_at_most(path, MAX_FILE_BYTES)?);
        read().map_err(|cause| LoadError { path: path.to_owned(), cause })
    }

    /// Writes the level. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        storage::write_atomically(path, self.to_ron().as_bytes())
    }
}
