//! Level files, pack files and share codes, and saving without losing anything.

mod annotations;
pub(crate) mod code;
pub(crate) mod decode;
mod diagnose;
mod error;
mod faces;
mod fields;
pub(crate) mod foreign;
pub(crate) mod limits;
mod metadata;
pub(crate) mod outline;
mod pack;
mod read;
mod sharing;
pub(crate) mod storage;
pub(crate) mod tidy;
mod tokens;
pub(crate) mod write;

use std::io;
use std::path::Path;

use code::Cargo;
pub use code::{CHAT_LIMIT, TooLargeForCode, mentions_code};
pub use error::{Advice, LoadError, ReadError, SyntaxError};
use faces::FaceReader;
pub use foreign::{ForeignError, Format, OtherFormat};
pub use pack::{BrokenLevel, Damage, Pack};

pub use storage::{
    SaveError, find_level_files, find_pictures, has_level_extension, has_picture_extension, name_order,
    write_atomically,
};

use crate::Level;
pub use crate::letters::one_line;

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

    /// Writes the level, unless it is past a limit. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let refuse = |error| SaveError::new(path, io::Error::other(error));
        storage::write_atomically(path, self.to_checked_ron().map_err(refuse)?.as_bytes())
    }
}
