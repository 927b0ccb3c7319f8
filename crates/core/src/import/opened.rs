//! Opening whatever a person may be sent: a level, a pack or a challenge.

use std::path::Path;

use super::formats::{import, read_as_text};
use super::imported::{Imported, Origin};
use super::note::Note;
use super::{level_file, share_code};
use crate::format::code::{self, Cargo};
use crate::format::decode::{self, Decoded};
use crate::format::limits::MAX_FILE_BYTES;
use crate::format::outline;
use crate::{Challenge, LoadError, Pack, ReadError, storage};

/// What a file or a pasted text held.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and it is taken apart at once")]
pub enum Opened {
    Level(Box<Imported>),
    /// The origin is a level file or a share code.
    Pack {
        pack: Pack,
        origin: Origin,
        notes: Vec<Note>,
    },
    Challenge(Box<Challenge>),
}

/// Reads a pack, a challenge, or any level that [`import`] does.
///
/// ```
/// use llk_core::{Level, Opened, Pack, open};
///
/// let pack = Pack::new([Level::new("1 1".parse()?), Level::new("? ?".parse()?)]);
/// let message = format!("Two for you: {}", pack.share_code()?);
/// assert!(matches!(open(message.as_bytes())?, Opened::Pack { pack: read, .. } if read == pack));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn open(bytes: &[u8]) -> Result<Opened, ReadError> {
    let imported = match import(bytes) {
        Err(ReadError::IsAPack) => return open_pack(bytes),
        other => other?,
    };
    if imported.origin == Origin::ShareCode
        && let (Cargo::Challenge, contents) = code::decode(&decode::text(bytes)?.text)?
    {
        return Ok(Opened::Challenge(Box::new(Challenge::unpack(&contents)?)));
    }
    Ok(Opened::Level(Box::new(imported)))
}

/// [`open`] of a file. A level from another format is titled after it.
pub fn open_file(path: &Path) -> Result<Opened, LoadError> {
    Ok(match read_file(path, open)? {
        Opened::Level(imported) => Opened::Level(Box::new(imported.titled_after(path))),
        other => other,
    })
}

/// Reads a level file or a pack file. Unlike [`open_file`] it reads no code and no other format.
pub fn load_file(path: &Path) -> Result<Opened, LoadError> {
    read_file(path, |bytes| match read_as_text(bytes, level_file::IMPORTER.read) {
        Err(ReadError::IsAPack) => open_pack(bytes),
        other => Ok(Opened::Level(Box::new(other?))),
    })
}

fn read_file(path: &Path, read: impl Fn(&[u8]) -> Result<Opened, ReadError>) -> Result<Opened, LoadError> {
    let opened = storage::read_at_most(path, MAX_FILE_BYTES).map_err(ReadError::Io).and_then(|bytes| read(&bytes));
    opened.map_err(|cause| LoadError { path: path.to_owned(), cause })
}

fn open_pack(bytes: &[u8]) -> Result<Opened, ReadError> {
    let Decoded { text, guessed_encoding } = decode::text(bytes)?;
    let (pack, origin, mut notes) = if outline::is_pack(&text) {
        (Pack::from_ron(&text)?, Origin::LevelFile, guessed_encoding.map(Note::Encoding).into_iter().collect())
    } else {
        let (_, contents) = code::decode(&text)?;
        (Pack::from_ron(share_code::as_text(&contents)?)?, Origin::ShareCode, share_code::notes(&text))
    };
    notes.extend(pack.damage.clone().map(Note::Damaged));
    Ok(Opened::Pack { pack, origin, notes })
}
