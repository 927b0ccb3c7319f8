//! The list of formats, and reading one level from whichever claims it.
//!
//! A format is a module with an `IMPORTER`, and a place in one of the two lists here.

use std::path::Path;

use super::imported::Imported;
use super::importer::{Importer, Text};
use super::note::Note;
use super::{array, kmahjongg, level_file, other_formats, picture, share_code, table, tmj, tmx};
use crate::format::decode::{self, Decoded};
use crate::format::limits::{MAX_FILE_BYTES, check_file_length, check_text_length};
use crate::format::outline;
use crate::{LoadError, ReadError, storage};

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

/// Reads a level file, a share code, a text grid, a spreadsheet, rows in brackets as JSON and code have them, a Tiled
/// map, a KMahjongg layout or a picture.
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
    match BINARY_FORMATS.iter().find(|format| (format.is_mine)(bytes)) {
        Some(format) => (format.read)(bytes),
        None => read_as_text(bytes, read_any_text),
    }
}

/// [`import`] of a file. A level from another format is titled after it.
pub fn import_file(path: &Path) -> Result<Imported, LoadError> {
    let read = || import(&storage::read_at_most(path, MAX_FILE_BYTES)?);
    let imported = read().map_err(|cause| LoadError { path: path.to_owned(), cause })?;
    Ok(imported.titled_after(path))
}

/// [`Level::load`](crate::Level::load), with the level's origin and notes. Unlike [`import_file`] it reads no other format.
pub fn load_level_file(path: &Path) -> Result<Imported, LoadError> {
    let read = || read_as_text(&storage::read_at_most(path, MAX_FILE_BYTES)?, level_file::IMPORTER.read);
    read().map_err(|cause| LoadError { path: path.to_owned(), cause })
}

pub(super) fn read_as_text(
    bytes: &[u8],
    read: fn(&Text) -> Result<Imported, ReadError>,
) -> Result<Imported, ReadError> {
    check_file_length(bytes.len())?;
    let Decoded { text, guessed_encoding } = decode::text(bytes)?;
    if outline::is_pack(&text) {
        return Err(ReadError::IsAPack);
    }
    check_text_length(&text)?;
    let mut imported = read(&Text::new(text.into_owned()))?;
    if let Some(name) = guessed_encoding {
        imported.notes.insert(0, Note::Encoding(name));
    }
    Ok(imported)
}

fn read_any_text(text: &Text) -> Result<Imported, ReadError> {
    if text.unwrapped.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let format = TEXT_FORMATS.iter().find(|format| (format.is_mine)(text)).ok_or(ReadError::NotALevel)?;
    (format.read)(text)
}
