//! The one way in for anything that might be a level. The format is recognised by content.

mod flaw;
mod kmahjongg;
mod silhouette;
mod symbols;
mod table;
mod tmx;

use std::fmt;
use std::path::Path;

pub use flaw::{Flaw, Format};
pub use silhouette::Silhouette;

use crate::format::{self, code, decode, tidy};
use crate::{Grid, Level, LoadError, ReadError, storage};

const MAX_PICTURE_BYTES: usize = 32 << 20;

/// A level, and how it was arrived at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Imported {
    /// It may be a draft: see [`Level::problems`].
    pub level: Level,
    pub origin: Origin,
    /// Everything that was snapped, dropped or guessed.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    /// The text of a level file. Saving drops its comments, if it has any.
    LevelFile {
        has_comments: bool,
    },
    ShareCode,
    /// A text grid, a flat mask, or a spreadsheet.
    Table,
    Tiled,
    KMahjongg,
    /// The shape, for those who want another size or threshold.
    Picture(Silhouette),
}

/// Something that an import had to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// These symbols were read as holes. An empty one stands for empty cells.
    Holes(Vec<String>),
    /// This, the only tile symbol, became `?`.
    Dealt(String),
    /// These symbols became the kinds from 1 on, in this order.
    Renumbered(Vec<String>),
    /// One long line was cut into rows.
    Folded { rows: usize, cols: usize },
    /// The file lists this many masks, and the first was taken.
    FirstOf(usize),
    /// This many short rows were filled up with holes.
    Padded(usize),
    /// This many lines were passed over as headings, or as blank.
    SkippedLines(usize),
    /// The empty margin was cut off.
    Cropped { rows: usize, cols: usize },
    /// This many tiles stood between cells, and were moved onto one.
    Snapped(usize),
    /// This many tiles were on other layers.
    DroppedTiles(usize),
    /// The picture was sampled at this size, where it covers at least half of a cell.
    Sampled { rows: usize, cols: usize },
    /// The text is not Unicode, and was read in the encoding of this name. A short title can be misread.
    Encoding(&'static str),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Holes(symbols) => write!(f, "read {symbols:?} as holes"),
            Self::Dealt(symbol) => write!(f, "the only tile symbol is {symbol:?}, so the tiles are ? and get dealt"),
            Self::Renumbered(symbols) => {
                write!(
                    f,
                    "{} symbols became the kinds from 1 on, starting with {:?}",
                    symbols.len(),
                    &symbols[..symbols.len().min(12)]
                )
            }
            Self::Folded { rows, cols } => write!(f, "took the one long line for {rows} rows of {cols}"),
            Self::FirstOf(masks) => {
                write!(f, "took the first mask of {masks}; put another line in a file of its own to import it")
            }
            Self::Padded(rows) => write!(f, "short rows filled up with holes: {rows}"),
            Self::SkippedLines(lines) => write!(f, "lines skipped as headings or blank: {lines}"),
            Self::Cropped { rows, cols } => write!(f, "cut off the empty margin, which leaves {rows} rows of {cols}"),
            Self::Snapped(tiles) => write!(f, "tiles snapped to whole cells: {tiles}"),
            Self::DroppedTiles(tiles) => write!(f, "tiles dropped from upper layers: {tiles}"),
            Self::Sampled { rows, cols } => {
                write!(f, "sampled the picture as {rows} rows of {cols}, at a threshold of 50%")
            }
            Self::Encoding(name) => {
                write!(f, "the text is not Unicode and was read as {name}; check that it looks right")
            }
        }
    }
}

fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8\xff")
}

fn picture(bytes: &[u8]) -> Result<Imported, ReadError> {
    if bytes.len() > MAX_PICTURE_BYTES {
        return Err(ReadError::FileTooLarge { mebibytes: MAX_PICTURE_BYTES >> 20 });
    }
    let shape = Silhouette::from_picture(bytes)?;
    let size = shape.size_within(14, 20);
    let notes = vec![Note::Sampled { rows: size.rows().into(), cols: size.cols().into() }];
    Ok(Imported { level: Level::new(shape.to_grid(size, 0.5)), origin: Origin::Picture(shape), notes })
}

/// No grid of symbols has these words, so a damaged level is reported as one and not read as a table.
fn is_meant_as_ron(tidied: &str) -> bool {
    let squeezed: String = tidied.split_whitespace().collect();
    ["Level(", "#![", "grid:["].iter().any(|mark| squeezed.contains(mark))
}

/// Reads a level file, a share code, a text grid, a spreadsheet, a Tiled map, a KMahjongg layout or a picture.
pub fn import(bytes: &[u8]) -> Result<Imported, ReadError> {
    if is_picture(bytes) {
        return picture(bytes);
    }
    format::check_length(bytes.len())?;
    let decode::Decoded { text, guessed_encoding } = decode::text(bytes)?;
    let (tidied, bare) = (tidy::tidy(&text), tidy::unwrapped(&text));
    let mut notes = Vec::from_iter(guessed_encoding.map(Note::Encoding));
    let drawn = |grid: Grid, origin| (Level::new(grid), origin);
    let (level, origin) = if bare.trim().is_empty() {
        return Err(ReadError::Empty);
    } else if bare.trim_start().starts_with('<') && bare.contains("<map") {
        drawn(tmx::read(bare.trim_start(), &mut notes)?, Origin::Tiled)
    } else if kmahjongg::is_layout(&bare) {
        drawn(kmahjongg::read(&bare, &mut notes)?, Origin::KMahjongg)
    } else if is_meant_as_ron(&tidied.text) {
        (Level::from_ron(&text)?, Origin::LevelFile { has_comments: tidied.has_comments })
    } else if let Some(level) = code::decode(&text) {
        (level?, Origin::ShareCode)
    } else {
        drawn(table::read(&bare, &mut notes)?, Origin::Table)
    };
    Ok(Imported { level, origin, notes })
}

/// [`import`] of a file. A level from another format is titled after it.
pub fn import_file(path: &Path) -> Result<Imported, LoadError> {
    let read = || import(&storage::read_at_most(path, MAX_PICTURE_BYTES)?);
    let mut imported = read().map_err(|cause| LoadError { path: path.to_owned(), cause })?;
    if !matches!(imported.origin, Origin::LevelFile { .. } | Origin::ShareCode) {
        imported.level.title =
            path.file_stem().unwrap_or_default().to_string_lossy().chars().take(Level::MAX_TITLE_CHARS).collect();
    }
    Ok(imported)
}

/// [`Level::load`], with the level's origin and notes. Unlike [`import_file`] it reads no other format.
pub fn load_level_file(path: &Path) -> Result<Imported, LoadError> {
    let read = || {
        let bytes = storage::read_at_most(path, format::MAX_FILE_BYTES)?;
        format::check_length(bytes.len())?;
        let decode::Decoded { text, guessed_encoding } = decode::text(&bytes)?;
        let level = Level::from_ron(&text)?;
        let origin = Origin::LevelFile { has_comments: tidy::tidy(&text).has_comments };
        Ok(Imported { level, origin, notes: Vec::from_iter(guessed_encoding.map(Note::Encoding)) })
    };
    read().map_err(|cause| LoadError { path: path.to_owned(), cause })
}
