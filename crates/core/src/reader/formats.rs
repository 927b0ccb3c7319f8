//! The list of formats, and the one reader, which asks whichever claims what it is given.
//!
//! A format is a module with an `IMPORTER`, and a place in one of the two lists here.

use std::path::Path;

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::opened::Opened;
use super::{array, kmahjongg, level_file, other_formats, picture, share_code, table, tmj, tmx};
use crate::format::decode::{self, Decoded};
use crate::format::limits::{MAX_FILE_BYTES, check_file_length, check_text_length};
use crate::format::{LoadError, outline, storage};
use crate::results::{find_results, holds_a_result};
use crate::{Level, Pack, ReadError};

/// These are asked first, before the bytes are taken for text.
const BINARY_FORMATS: &[Importer<[u8]>] = &[picture::IMPORTER, other_formats::ZIP];
/// The first that claims a text reads it. A table can be made of any text, so it comes last.
const TEXT_FORMATS: &[Importer<Text>] = &[
    tmx::IMPORTER,
    tmj::IMPORTER,
    kmahjongg::IMPORTER,
    other_formats::KYODAI,
    other_formats::LDTK,
    level_file::IMPORTER,
    share_code::IMPORTER,
    other_formats::XML,
    array::IMPORTER,
    table::IMPORTER,
];

/// Reads a level, a pack, a challenge or results, as a file or as a share code. It also makes a level of a text grid, a
/// spreadsheet, rows in brackets as JSON and code have them, a Tiled map, a KMahjongg layout or a picture.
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
    match BINARY_FORMATS.iter().find(|format| (format.is_mine)(bytes)) {
        Some(format) => (format.read)(bytes),
        None => read_as_text(bytes, read_any_text),
    }
}

/// [`open`], where it has to be [one level](Opened::into_level).
///
/// ```
/// use llk_core::{Note, Origin, import};
///
/// let imported = import(b"0110\n1111")?;
/// assert_eq!(imported.origin, Origin::Table);
/// assert_eq!(imported.level.grid, ". ? ? .\n? ? ? ?".parse()?);
/// assert!(imported.notes.contains(&Note::Dealt("1".to_owned())));
/// # Ok::<(), llk_core::ReadError>(())
/// ```
pub fn import(bytes: &[u8]) -> Result<Imported, ReadError> {
    open(bytes)?.into_level()
}

/// Which formats a file may have.
#[derive(Clone, Copy)]
pub enum Formats {
    Any,
    /// A level file or a pack file. Nothing else is guessed to be a level, so a mistake is named as one.
    Own,
}

/// [`open`] of a file. A level from another format is titled after it.
pub fn open_file(path: &Path, formats: Formats) -> Result<Opened, LoadError> {
    let read = || {
        let bytes = storage::read_at_most(path, MAX_FILE_BYTES)?;
        match formats {
            Formats::Any => open(&bytes),
            Formats::Own => read_as_text(&bytes, level_file::IMPORTER.read),
        }
    };
    Ok(match read().map_err(|cause| LoadError::new(path, cause))? {
        Opened::Level(imported) => imported.titled_after(path).into(),
        other => other,
    })
}

impl Level {
    /// [`open_file`], where it has to be a level file.
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        let imported = open_file(path, Formats::Own)?.into_level().map_err(|cause| LoadError::new(path, cause))?;
        Ok(imported.level)
    }
}

fn read_as_text(bytes: &[u8], read: fn(&Text) -> Result<Opened, ReadError>) -> Result<Opened, ReadError> {
    check_file_length(bytes.len())?;
    let Decoded { text, guessed_encoding } = decode::text(bytes)?;
    // A pack may be far longer than any other text.
    let mut opened = if outline::is_pack(&text) {
        Opened::of_pack(Pack::from_ron(&text)?, Origin::LevelFile, Vec::new())
    } else if let Err(too_long) = check_text_length(&text) {
        // So may a chat with results.
        holds_a_result(&text).then(|| Opened::Results(find_results(&text))).ok_or(too_long)?
    } else {
        read(&Text::new(text.into_owned()))?
    };
    if let Some(name) = guessed_encoding {
        match &mut opened {
            Opened::Level(imported) => imported.notes.insert(0, Note::Encoding(name)),
            Opened::Pack { notes, .. } => notes.insert(0, Note::Encoding(name)),
            Opened::Challenge(_) | Opened::Results(_) => {}
        }
    }
    Ok(opened)
}

fn read_any_text(text: &Text) -> Result<Opened, ReadError> {
    if text.unwrapped.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let format = TEXT_FORMATS.iter().find(|format| (format.is_mine)(text)).ok_or(ReadError::NotALevel)?;
    (format.read)(text)
}

/// Whether a file is a pack or a pack's code, even one that cannot be read.
pub fn holds_a_pack(path: &Path) -> bool {
    let Ok(bytes) = storage::read_at_most(path, MAX_FILE_BYTES) else { return false };
    let Ok(Decoded { text, .. }) = decode::text(&bytes) else { return false };
    outline::is_pack(&text) || matches!(open(&bytes), Ok(Opened::Pack { .. }))
}
