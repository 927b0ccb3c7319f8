//! Tiled maps. Only the numbers of the tiles matter, so tileset files are never opened.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use base64::Engine;
use roxmltree::{Document, Node};
use tiled::{ChunkData, TileLayer};

use super::flaw::excerpt;
use super::{Flaw, Format, Note, symbols};
use crate::format::MAX_FILE_BYTES;
use crate::{Grid, ReadError};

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

/// The tile numbers in a `<data>` or `<chunk>`, as CSV. The tiled crate would unpack them without a limit.
fn numbers(data: Node<'_, '_>, holder: Node<'_, '_>, room: &mut usize) -> Result<Vec<String>, ReadError> {
    let text = holder.text().unwrap_or_default().trim();
    let checked = |gid: &str| {
        gid.trim().parse::<u32>().map(|gid| gid.to_string()).map_err(|_| {
            Format::Tiled.refuse(Flaw::NotATileNumber { line: line_of(holder), text: excerpt(gid.trim()) })
        })
    };
    match data.attribute("encoding") {
        None => {
            return holder
                .children()
                .filter(Node::is_element)
                .map(|tile| checked(tile.attribute("gid").unwrap_or("0")))
                .collect::<Result<_, _>>();
        }
        Some("csv") => {
            return text.split(',').map(checked).collect();
        }
        Some(_) => {}
    }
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
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid).to_string()).collect())
}

/// One layer as a map of its own: checked against the limits, and with a tileset that needs no file.
fn plain_map(layer: Node<'_, '_>, room: &mut usize) -> Result<String, ReadError> {
    let no_data = || Format::Tiled.refuse(Flaw::BadAttribute { line: line_of(layer), attribute: "data" });
    let data = layer.children().find(|node| node.has_tag_name("data")).ok_or_else(no_data)?;
    let mut csv = |sized: Node<'_, '_>, holder| {
        let (width, height, numbers) =
            (number(sized, "width")?, number(sized, "height")?, numbers(data, holder, room)?);
        if width < 1 || width * height != numbers.len() as i64 {
            let (line, tiles) = (line_of(sized), numbers.len());
            return Err(Format::Tiled.refuse(Flaw::WrongTileCount { line, width, height, tiles }));
        }
        Ok((format!(r#"width="{width}" height="{height}""#), numbers.join(",")))
    };
    let is_infinite = layer.document().root_element().attribute("infinite") == Some("1");
    let (size, tiles) = if is_infinite {
        let chunks = data.children().filter(|node| node.has_tag_name("chunk")).map(|chunk| {
            let (size, tiles) = csv(chunk, chunk)?;
            Ok(format!(r#"<chunk x="{}" y="{}" {size}>{tiles}</chunk>"#, number(chunk, "x")?, number(chunk, "y")?))
        });
        (r#"width="1" height="1""#.to_owned(), chunks.collect::<Result<String, ReadError>>()?)
    } else {
        csv(layer, data)?
    };
    Ok(format!(
        r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="1" tileheight="1" infinite="{}">
        <tileset firstgid="1" name="all" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>
        <layer id="1" {size}><data encoding="csv">{tiles}</data></layer></map>"#,
        u8::from(is_infinite)
    ))
}

/// Each tile's number, counted from 1 and without its flip flags, by row and column.
fn tiles_of(map: String) -> Result<BTreeMap<(i64, i64), String>, ReadError> {
    let mut loader = tiled::Loader::with_reader(move |_: &Path| io::Result::Ok(Cursor::new(map.clone())));
    let map = loader.load_tmx_map("map.tmx").map_err(damaged)?;
    let cells = |width: u32, height: u32| (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| (x, y)));
    let mut tiles = BTreeMap::new();
    let mut add =
        |(x, y): (i32, i32), id: Option<u32>| tiles.extend(id.map(|id| ((y.into(), x.into()), (id + 1).to_string())));
    match map.layers().find_map(|layer| layer.as_tile_layer()) {
        Some(TileLayer::Finite(layer)) => {
            cells(layer.width(), layer.height())
                .for_each(|(x, y)| add((x, y), layer.get_tile_data(x, y).map(|tile| tile.id())));
        }
        Some(TileLayer::Infinite(layer)) => {
            for ((across, down), chunk) in layer.chunk_data() {
                let origin = (across * ChunkData::WIDTH as i32, down * ChunkData::HEIGHT as i32);
                for (x, y) in cells(ChunkData::WIDTH, ChunkData::HEIGHT) {
                    add((origin.0 + x, origin.1 + y), chunk.get_tile_data(x, y).map(|tile| tile.id()));
                }
            }
        }
        None => {}
    }
    Ok(tiles)
}

/// Takes the lowest layer that has tiles.
pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<Grid, ReadError> {
    // The XML parser recurses, so absurd nesting has to be refused before it starts.
    let opens = text.split('<').skip(1).map(|tag| match tag.split('>').next().unwrap_or_default() {
        tag if tag.starts_with('/') => -1,
        tag => i32::from(!(tag.ends_with('/') || tag.starts_with(['?', '!']))),
    });
    if opens
        .scan(0, |depth, change| {
            *depth = (*depth + change).max(0);
            Some(*depth)
        })
        .any(|depth| depth > 64)
    {
        return Err(Format::Tiled.refuse(Flaw::NestedTooDeep));
    }
    // Old versions of Tiled name a DTD. Blanking it keeps line numbers, and keeps entities out.
    let doctype = text.find("<!DOCTYPE").and_then(|start| Some(start..start + text[start..].find('>')? + 1));
    let text = doctype.map_or_else(|| text.to_owned(), |range| [&text[..range.start], &text[range.end..]].concat());
    let document = Document::parse(&text).map_err(damaged)?;
    let mut room = MAX_FILE_BYTES;
    let layers = document.descendants().filter(|node| node.has_tag_name("layer"));
    let mut layers = layers.map(|layer| tiles_of(plain_map(layer, &mut room)?)).collect::<Result<Vec<_>, _>>()?;
    layers.retain(|tiles| !tiles.is_empty());
    let (tiles, upper) = layers.split_first().ok_or(Format::Tiled.refuse(Flaw::NoTiles))?;
    notes.extend((!upper.is_empty()).then(|| Note::DroppedTiles(upper.iter().map(BTreeMap::len).sum())));
    let rows = symbols::rows_around(tiles)?;
    let sides = ["height", "width"].map(|name| number(document.root_element(), name).unwrap_or(0) as usize);
    notes.extend(
        (sides != [rows.len(), rows[0].len()]).then(|| Note::Cropped { rows: rows.len(), cols: rows[0].len() }),
    );
    symbols::to_grid(&rows, notes)
}
