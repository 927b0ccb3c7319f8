//! Tiled maps as JSON.

use serde::Deserialize;

use super::imported::Imported;
use super::importer::{Importer, Text};
use super::tiled::{self, Layer, Map, Rectangle, Tiles, damaged};
use crate::ReadError;
use crate::format::foreign::excerpt;
use crate::format::limits::MAX_TEXT_BYTES;

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

/// A map, a layer of any type or a chunk. They share the names of their fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    name: String,
    orientation: Option<String>,
    visible: Option<bool>,
    x: i64,
    y: i64,
    width: i64,
    height: i64,
    compression: String,
    data: Option<Data>,
    chunks: Vec<Part>,
    layers: Vec<Part>,
    objects: Vec<Object>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a layer's data is neither tile numbers nor base64")]
enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

#[derive(Deserialize)]
struct Object {
    /// Only an object that shows a tile has one.
    gid: Option<u32>,
}

fn is_mine(text: &Text) -> bool {
    let has = |word: &str| text.unwrapped.contains(word);
    has("\"layers\"") && (has("\"tilelayer\"") || has("\"tiledversion\""))
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let root: Part = serde_json::from_str(&text.unwrapped).map_err(damaged)?;
    let orientation = root.orientation.as_deref();
    let mut map = Map { layers: Vec::new(), sides: [root.height, root.width], orientation, tile_objects: 0 };
    let mut room = MAX_TEXT_BYTES;
    add_layers(&root, false, &mut map, &mut room)?;
    tiled::import(map)
}

/// The parser limits how deep groups nest.
fn add_layers(group: &Part, is_hidden: bool, map: &mut Map<'_>, room: &mut usize) -> Result<(), ReadError> {
    for layer in &group.layers {
        let is_hidden = is_hidden || layer.visible == Some(false);
        let mut tiles = tiles_of(layer, layer, room)?;
        for chunk in &layer.chunks {
            tiles.extend(tiles_of(chunk, layer, room)?);
        }
        map.layers.push(Layer { tiles, is_hidden });
        map.tile_objects += layer.objects.iter().filter(|object| object.gid.is_some()).count();
        add_layers(layer, is_hidden, map, room)?;
    }
    Ok(())
}

/// `part` is `layer` itself or one of its chunks.
fn tiles_of(part: &Part, layer: &Part, room: &mut usize) -> Result<Tiles, ReadError> {
    let refuse = |cause: &str| damaged(format_args!("the layer {:?} {cause}", excerpt(&layer.name)));
    let numbers = match &part.data {
        None => return Ok(Tiles::new()),
        Some(Data::Numbers(numbers)) => numbers.clone(),
        Some(Data::Base64(text)) => tiled::unpack(text, &layer.compression, room)?
            .ok_or_else(|| refuse(&format!("has the unknown compression {:?}", excerpt(&layer.compression))))?,
    };
    let Part { x, y, width, height, .. } = *part;
    if ![x, y, width, height].iter().all(tiled::is_sensible) {
        return Err(refuse("has a size or a place that is out of range"));
    }
    let tiles = Rectangle { corner: (y, x), width, height }.tiles(&numbers);
    tiles.ok_or_else(|| refuse(&format!("of {width} x {height} has {} tiles", numbers.len())))
}
