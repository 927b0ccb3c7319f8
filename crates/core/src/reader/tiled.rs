//! What Tiled's XML and JSON have in common. Only the numbers of the tiles matter, so tilesets are never opened.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;

use super::imported::{Imported, Origin};
use super::note::Note;
use super::symbols::{self, FLIP_FLAGS};
use crate::ReadError;
use crate::format::foreign::excerpt;
use crate::format::{ForeignError, Format};

/// The number of each tile, by row and column.
pub(super) type Tiles = BTreeMap<(i64, i64), String>;

pub(super) struct Layer {
    pub tiles: Tiles,
    pub is_hidden: bool,
}

pub(super) struct Map<'a> {
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// Rows and columns.
    pub sides: [i64; 2],
    pub orientation: Option<&'a str>,
    pub tile_objects: usize,
}

/// Takes the lowest layer that has tiles, and a hidden one only if no other has any.
pub(super) fn import(Map { mut layers, sides, orientation, tile_objects }: Map<'_>) -> Result<Imported, ReadError> {
    layers.retain(|layer| !layer.tiles.is_empty());
    layers.sort_by_key(|layer| layer.is_hidden);
    let (taken, others) = layers.split_first().ok_or(Format::Tiled.refuse(ForeignError::NoTiles))?;
    let mut notes = Vec::new();
    if let Some(name) = orientation.filter(|&name| name != "orthogonal") {
        notes.push(Note::NotSquare(excerpt(name)));
    }
    let dropped = |is_hidden: bool| -> usize {
        others.iter().filter(|layer| layer.is_hidden == is_hidden).map(|layer| layer.tiles.len()).sum()
    };
    if dropped(false) > 0 {
        notes.push(Note::DroppedTiles(dropped(false)));
    }
    if dropped(true) > 0 {
        notes.push(Note::DroppedHidden(dropped(true)));
    }
    if tile_objects > 0 {
        notes.push(Note::DroppedObjects(tile_objects));
    }
    let rows = symbols::rows_around(&taken.tiles)?;
    let cols = symbols::width(&rows);
    if sides != [rows.len() as i64, cols as i64] {
        notes.push(Note::Cropped { rows: rows.len(), cols });
    }
    Imported::of_symbols(rows, Origin::Tiled, notes)
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    Format::Tiled.damaged(cause)
}

/// Whether a size or a coordinate is small enough to calculate with.
pub(super) fn is_sensible(number: &i64) -> bool {
    number.unsigned_abs() < 1 << 20
}

/// A layer, or a chunk of an infinite one.
pub(super) struct Rectangle {
    /// Row and column.
    pub corner: (i64, i64),
    pub width: i64,
    pub height: i64,
}

impl Rectangle {
    /// Lays out `numbers` row by row, where 0 is no tile. `None` if they do not fill the rectangle exactly.
    pub fn tiles(&self, numbers: &[u32]) -> Option<Tiles> {
        let Self { corner: (top, left), width, height } = *self;
        if width < 1 || width * height != numbers.len() as i64 {
            return None;
        }
        let tiles = (0..).zip(numbers).map(|(index, flagged)| (index, flagged & !FLIP_FLAGS));
        let placed = |(index, tile): (i64, u32)| ((top + index / width, left + index % width), tile.to_string());
        Some(tiles.filter(|&(_, tile)| tile != 0).map(placed).collect())
    }
}

/// The numbers in the base64 `text`, or `None` if the `compression` is unknown.
/// `room` is how many more bytes the map may unpack to.
pub(super) fn unpack(text: &str, compression: &str, room: &mut usize) -> Result<Option<Vec<u32>>, ReadError> {
    let packed =
        base64::prelude::BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(damaged)?;
    let reader: Box<dyn Read + '_> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(damaged)?),
        _ => return Ok(None),
    };
    let mut bytes = Vec::new();
    reader.take(*room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    *room = room.checked_sub(bytes.len()).ok_or(Format::Tiled.refuse(ForeignError::UnpacksTooLarge))?;
    Ok(Some(bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()))
}
