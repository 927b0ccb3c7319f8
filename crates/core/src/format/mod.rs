//! Level files, pack files and share codes.

mod annotations;
pub(crate) mod code;
pub(crate) mod decode;
mod diagnose;
mod error;
mod faces;
mod fields;
pub(crate) mod flaw;
pub(crate) mod limits;
mod metadata;
pub(crate) mod outline;
mod pack;
mod read;
mod sharing;
pub(crate) mod tidy;
mod tokens;
pub(crate) mod write;

use std::io;
use std::path::Path;

use code::Cargo;
pub use code::{CHAT_LIMIT, TooLargeForCode, mentions_code};
pub use error::{Advice, Fault, LoadError, ReadError};
use faces::FaceReader;
pub use flaw::{Flaw, Format, OtherFormat};
use limits::{MAX_FILE_BYTES, check_file_length};
pub use pack::{BrokenLevel, Damage, Pack};

use crate::Level;
use crate::storage::{self, SaveError};

impl Level {
    /// Reads the text of a level file, forgiving what keyboards and chat programs do to it.
    ///
    /// ```
    /// use llk_core::{Gravity, Level};
    ///
    /// let level = Level::from_ron(r#"Level(rules: (gravity: Down), grid: ["1 2", "1 2"])"#)?;
    /// assert_eq!(level.rules.gravity, Gravity::Down);
    /// assert_eq!(Level::from_ron(&level.to_ron())?, level);
    ///
    /// let error = Level::from_ron(r#"Level(gird: ["1 1"])"#).unwrap_err();
    /// assert!(error.to_string().ends_with("did you mean grid?"));
    /// # Ok::<(), llk_core::ReadError>(())
    /// ```
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        read::level(text).map_err(|error| if outline::is_pack(text) { ReadError::IsAPack } else { error })
    }

    /// Reads the bytes of a level file: UTF-8, UTF-16 with a byte order mark, or an older encoding such as GBK,
    /// which is guessed with the help of the user's locale.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_file_length(bytes.len())?;
        Self::from_ron(&decode::text(bytes)?.text)
    }

    /// The text of the level's file: the same bytes for the same level. A stale solution is left out.
    pub fn to_ron(&self) -> String {
        write::level(self)
    }

    /// [`Self::to_ron`], unless the level is past a limit, so that it could not be read again.
    pub fn to_checked_ron(&self) -> Result<String, ReadError> {
        let text = self.to_ron();
        read::level_with(&text, &mut FaceReader::of_written([self])).map(|_| text)
    }

    /// The share code: one line, which [`import`](crate::import()) reads.
    ///
    /// ```
    /// let level = llk_core::Level::new("1 2 2 1".parse()?);
    /// let message = format!("Try this one: {}", level.to_code());
    /// assert_eq!(llk_core::import(message.as_bytes())?.level, level);
    /// # Ok::<(), llk_core::ReadError>(())
    /// ```
    pub fn to_code(&self) -> String {
        code::encode(Cargo::Level, write::compact(&self.for_sharing()).as_bytes())
    }

    /// [`Self::to_code`], unless faces make the code too long to send or to read.
    pub fn share_code(&self) -> Result<String, TooLargeForCode> {
        code::encode_within_limit(Cargo::Level, write::compact(&self.for_sharing()).as_bytes())
    }

    /// Reads a level file. [`load_level_file`](crate::load_level_file) also tells if its encoding was guessed.
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        let read = || Self::from_bytes(&storage::read_at_most(path, MAX_FILE_BYTES)?);
        read().map_err(|cause| LoadError { path: path.to_owned(), cause })
    }

    /// Writes the level, unless it is past a limit. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let refuse = |error| SaveError::new(path, io::Error::other(error));
        storage::write_atomically(path, self.to_checked_ron().map_err(refuse)?.as_bytes())
    }
}
