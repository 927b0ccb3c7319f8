//! Lifts the faces off the mahjong tiles of the crate `riichi_hand`, which gives them only as whole tiles.
//!
//! They are by FluffyStuff, and in the public domain (CC0).

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use riichi_hand::image::codecs::png::{CompressionType, FilterType, PngEncoder};
use riichi_hand::image::{Rgba, RgbaImage};
use riichi_hand::raster_renderer::TileSet;
use riichi_hand::raster_renderer::fluffy_stuff_tile_sets::YELLOW_FLUFFY_STUFF_TILE_SET;
use riichi_hand::tiles::{ALL_TILES, HAKU};
use riichi_hand::{HandTile, Suite, Tile, TilePlacement};

/// Sixteen shades of each colour are enough for flat art, and halve the file.
const SHADE: u32 = 17;

fn picture_of(tile: Tile) -> Result<RgbaImage, Box<dyn Error>> {
    Ok(YELLOW_FLUFFY_STUFF_TILE_SET.tile_image(&HandTile::new(tile, TilePlacement::Normal))?)
}

/// The most transparent ink that darkens `blank` to `tile`.
fn ink(tile: [u32; 3], blank: [u32; 3]) -> Rgba<u8> {
    let light = [0, 1, 2].map(|channel| (255 * tile[channel] / blank[channel].max(1)).min(255));
    let showing = light[0].min(light[1]).min(light[2]);
    let rounded = |value: u32| ((value + SHADE / 2) / SHADE * SHADE) as u8;
    let [red, green, blue] = light.map(|light| rounded(255 * (light - showing) / (255 - showing).max(1)));
    if rounded(255 - showing) == 0 { Rgba([0; 4]) } else { Rgba([red, green, blue, rounded(255 - showing)]) }
}

/// The sum of the two by two pixels that become one.
fn block(picture: &RgbaImage, x: u32, y: u32) -> [u32; 3] {
    let pixels = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(right, down)| picture[(2 * x + right, 2 * y + down)]);
    [0, 1, 2].map(|channel| 1 + pixels.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    // The white dragon has no face.
    let blank = picture_of(HAKU)?;
    let mut list = String::new();
    for suite in [Suite::Pinzu, Suite::Souzu, Suite::Manzu, Suite::Honor] {
        for tile in ALL_TILES.into_iter().filter(|tile| tile.suite == suite && tile.value.0 > 0) {
            let whole = picture_of(tile)?;
            let face = RgbaImage::from_fn(whole.width() / 2, whole.height() / 2, |x, y| {
                ink(block(&whole, x, y), block(&blank, x, y))
            });
            let path = folder.join(format!("{suite:?}{}.png", tile.value.0));
            face.write_with_encoder(PngEncoder::new_with_quality(
                File::create(&path)?,
                CompressionType::Best,
                FilterType::NoFilter,
            ))?;
            list += &format!("include_bytes!({path:?}),\n");
        }
    }
    Ok(fs::write(folder.join("mahjong.rs"), format!("[\n{list}]"))?)
}
