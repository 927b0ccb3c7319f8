//! Tiled maps. Only the numbers of the tiles matter, so tileset files are never opened.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use roxmltree::{Document, Node};

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::symbols;
use crate::format::flaw::excerpt;
use crate::format::limits::MAX_FILE_BYTES;
use crate::{Flaw, Format, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

/// The top bits of a tile's number say how it is flipped and turned.
const FLIP_FLAGS: u32 = 0xf000_0000;

/// The number of each tile, by row and column.
type Tiles = BTreeMap<(i64, i64), String>;

fn is_mine(text: &Text) -> bool {
    text.unwrapped.trim_start().starts_with('<') && text.unwrapped.contains("<map")
}

/// Takes the lowest layer that has tiles.
fn read(text: &Text) -> Result<Imported, ReadError> {
    let text = text.unwrapped.trim_start();
    check_nesting(text)?;
    let text = without_doctype(text);
    let document = Document::parse(&text).map_err(damaged)?;
    let mut room = MAX_FILE_BYTES;
    let mut layers = Vec::new();
    for layer in document.descendants().filter(|node| node.has_tag_name("layer")) {
        layers.push(layer_tiles(layer, &mut room)?);
    }
    layers.retain(|tiles| !tiles.is_empty());
    let (tiles, upper) = layers.split_first().ok_or(Format::Tiled.refuse(Flaw::NoTiles))?;
    let mut notes = Vec::new();
    if !upper.is_empty() {
        notes.push(Note::DroppedTiles(upper.iter().map(Tiles::len).sum()));
    }
    let rows = symbols::rows_around(tiles)?;
    let sides = ["height", "width"].map(|name| number(document.root_element(), name).unwrap_or(0) as usize);
    if sides != [rows.len(), rows[0].len()] {
        notes.push(Note::Cropped { rows: rows.len(), cols: rows[0].len() });
    }
    let grid = symbols::to_grid(&rows, &mut notes)?;
    Ok(Imported::of_grid(grid, Origin::Tiled, notes))
}

/// The XML parser recurses, so absurd nesting has to be refused before it starts.
fn check_nesting(text: &str) -> Result<(), ReadError> {
    let mut depth = 0_u32;
    for rest in text.split('<').skip(1) {
        let tag = rest.split('>').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') && !tag.starts_with(['?', '!']) {
            depth += 1;
        }
        if depth > 64 {
            return Err(Format::Tiled.refuse(Flaw::NestedTooDeep));
        }
    }
    Ok(())
}

/// Old versions of Tiled name a DTD. Cutting it out keeps entities out too.
fn without_doctype(text: &str) -> String {
    match text.split_once("<!DOCTYPE").and_then(|(before, rest)| Some([before, rest.split_once('>')?.1])) {
        Some(parts) => parts.concat(),
        None => text.to_owned(),
    }
}

fn damaged(cause: impl std::fmt::Display) -> ReadError {
    Format::Tiled.damaged(cause)
}

fn line_of(node: Node<'_, '_>) -> usize {
    node.document().text_pos_at(node.range().start).row as usize
}

fn number(node: Node<'_, '_>, attribute: &'static str) -> Result<i64, ReadError> {
    let value = node.attribute(attribute).and_then(|value| value.parse().ok());
    let sensible = value.filter(|value: &i64| value.unsigned_abs() < 1 << 20);
    sensible.ok_or_else(|| Format::Tiled.refuse(Flaw::BadAttribute { line: line_of(node), attribute }))
}

/// `room` is how many more bytes the map may unpack to.
fn layer_tiles(layer: Node<'_, '_>, room: &mut usize) -> Result<Tiles, ReadError> {
    let no_data = || Format::Tiled.refuse(Flaw::BadAttribute { line: line_of(layer), attribute: "data" });
    let data = layer.children().find(|node| node.has_tag_name("data")).ok_or_else(no_data)?;
    let mut tiles = Tiles::new();
    if layer.document().root_element().attribute("infinite") == Some("1") {
        for chunk in data.children().filter(|node| node.has_tag_name("chunk")) {
            let corner = (number(chunk, "y")?, number(chunk, "x")?);
            lay_out(chunk, corner, &tile_numbers(data, chunk, room)?, &mut tiles)?;
        }
    } else {
        lay_out(layer, (0, 0), &tile_numbers(data, data, room)?, &mut tiles)?;
    }
    Ok(tiles)
}

/// Puts `numbers` row by row into the rectangle of a `<layer>` or `<chunk>`. The number 0 is no tile.
fn lay_out(
    rectangle: Node<'_, '_>,
    (top, left): (i64, i64),
    numbers: &[u32],
    tiles: &mut Tiles,
) -> Result<(), ReadError> {
    let (width, height) = (number(rectangle, "width")?, number(rectangle, "height")?);
    if width < 1 || width * height != numbers.len() as i64 {
        let flaw = Flaw::WrongTileCount { line: line_of(rectangle), width, height, tiles: numbers.len() };
        return Err(Format::Tiled.refuse(flaw));
    }
    for (index, flagged) in (0..).zip(numbers) {
        let tile = flagged & !FLIP_FLAGS;
        if tile != 0 {
            tiles.insert((top + index / width, left + index % width), tile.to_string());
        }
    }
    Ok(())
}

/// The numbers in `holder`, which is `data` itself or one of its chunks.
fn tile_numbers(data: Node<'_, '_>, holder: Node<'_, '_>, room: &mut usize) -> Result<Vec<u32>, ReadError> {
    let text = holder.text().unwrap_or_default().trim();
    let parse = |word: &str| {
        let flaw = || Flaw::NotATileNumber { line: line_of(holder), text: excerpt(word.trim()) };
        word.trim().parse().map_err(|_| Format::Tiled.refuse(flaw()))
    };
    match data.attribute("encoding") {
        None => {
            holder.children().filter(Node::is_element).map(|tile| parse(tile.attribute("gid").unwrap_or("0"))).collect()
        }
        Some("csv") => text.split(',').map(parse).collect(),
        Some(_) => Ok(unpack(data, text, room)?.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()),
    }
}

/// The bytes in the base64 `text`, after undoing the compression that `data` names.
fn unpack(data: Node<'_, '_>, text: &str, room: &mut usize) -> Result<Vec<u8>, ReadError> {
    let packed =
        base64::prelude::BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(damaged)?;
    let reader: Box<dyn Read + '_> = match data.attribute("compression") {
        None | Some("") => Box::new(&packed[..]),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(damaged)?),
        Some(other) => {
            return Err(Format::Tiled.refuse(Flaw::UnknownCompression { line: line_of(data), name: excerpt(other) }));
        }
    };
    let mut bytes = Vec::new();
    reader.take(*room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    *room = room.checked_sub(bytes.len()).ok_or(Format::Tiled.refuse(Flaw::UnpacksTooLarge))?;
    Ok(bytes)
}
