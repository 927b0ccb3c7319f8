//! Tiled maps as XML.

use roxmltree::{Document, Node};

use super::imported::Imported;
use super::importer::{Importer, Text};
use super::tiled::{self, Layer, Map, Rectangle, Tiles, damaged};
use crate::ReadError;
use crate::format::foreign::excerpt;
use crate::format::limits::MAX_TEXT_BYTES;
use crate::format::{ForeignError, Format, OtherFormat};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

fn is_mine(text: &Text) -> bool {
    let ends_the_name = |rest: &str| rest.starts_with(|letter: char| letter == '>' || letter.is_whitespace());
    text.unwrapped.trim_start().starts_with('<') && text.unwrapped.split("<map").skip(1).any(ends_the_name)
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let text = text.unwrapped.trim_start();
    check_nesting(text)?;
    // Other programs have a `<map>` too.
    if !["<data", "tilewidth", "orientation"].iter().any(|mark| text.contains(mark)) {
        return Err(OtherFormat::Xml.into());
    }
    let text = without_doctype(text);
    let document = Document::parse(&text).map_err(damaged)?;
    let root = document.root_element();
    let named = |name: &'static str| root.descendants().filter(move |node| node.has_tag_name(name));
    if !root.has_tag_name("map") || (named("layer").next().is_none() && !root.has_attribute("orientation")) {
        return Err(OtherFormat::Xml.into());
    }
    let mut room = MAX_TEXT_BYTES;
    let mut layers = Vec::new();
    for layer in named("layer") {
        let is_hidden = layer.ancestors().any(|node| node.attribute("visible") == Some("0"));
        layers.push(Layer { tiles: layer_tiles(layer, &mut room)?, is_hidden });
    }
    tiled::import(Map {
        layers,
        sides: ["height", "width"].map(|name| number(root, name).unwrap_or(0)),
        orientation: root.attribute("orientation"),
        tile_objects: named("object").filter(|object| object.has_attribute("gid")).count(),
    })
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
            return Err(Format::Tiled.refuse(ForeignError::NestedTooDeep));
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

fn line_of(node: Node<'_, '_>) -> usize {
    node.document().text_pos_at(node.range().start).row as usize
}

fn number(node: Node<'_, '_>, attribute: &'static str) -> Result<i64, ReadError> {
    let value = node.attribute(attribute).and_then(|value| value.parse().ok());
    let sensible = value.filter(tiled::is_sensible);
    sensible.ok_or_else(|| Format::Tiled.refuse(ForeignError::BadAttribute { line: line_of(node), attribute }))
}

/// `room` is how many more bytes the map may unpack to.
fn layer_tiles(layer: Node<'_, '_>, room: &mut usize) -> Result<Tiles, ReadError> {
    let no_data = || Format::Tiled.refuse(ForeignError::BadAttribute { line: line_of(layer), attribute: "data" });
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

/// `node` is a `<layer>` or a `<chunk>`.
fn lay_out(node: Node<'_, '_>, corner: (i64, i64), numbers: &[u32], tiles: &mut Tiles) -> Result<(), ReadError> {
    let (width, height) = (number(node, "width")?, number(node, "height")?);
    let wrong_count = || ForeignError::WrongTileCount { line: line_of(node), width, height, tiles: numbers.len() };
    let rectangle = Rectangle { corner, width, height };
    tiles.extend(rectangle.tiles(numbers).ok_or_else(|| Format::Tiled.refuse(wrong_count()))?);
    Ok(())
}

/// The numbers in `holder`, which is `data` itself or one of its chunks.
fn tile_numbers(data: Node<'_, '_>, holder: Node<'_, '_>, room: &mut usize) -> Result<Vec<u32>, ReadError> {
    let text = holder.text().unwrap_or_default().trim();
    let parse = |word: &str| {
        let flaw = || ForeignError::NotATileNumber { line: line_of(holder), text: excerpt(word.trim()) };
        word.trim().parse().map_err(|_| Format::Tiled.refuse(flaw()))
    };
    match data.attribute("encoding") {
        None => {
            holder.children().filter(Node::is_element).map(|tile| parse(tile.attribute("gid").unwrap_or("0"))).collect()
        }
        Some("csv") => text.split(',').map(parse).collect(),
        Some(_) => {
            let name = data.attribute("compression").unwrap_or_default();
            let unknown = || ForeignError::UnknownCompression { line: line_of(data), name: excerpt(name) };
            tiled::unpack(text, name, room)?.ok_or_else(|| Format::Tiled.refuse(unknown()))
        }
    }
}
