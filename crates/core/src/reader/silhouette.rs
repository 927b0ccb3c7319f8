//! The shape in a picture, as a grid.

use image::{ImageError, RgbaImage};

use crate::format::{ForeignError, Format};
use crate::level::Size;
use crate::level::faces::picture;
use crate::{Cell, Grid, ReadError};

const MOST_PIXELS_A_SIDE: u32 = 6_000;
/// Ten pixels a cell is plenty, even for the largest grid.
const WORKING_SIDE: u32 = 600;
/// Fainter ink than this does not count towards the outline's extent.
const FAINT: u8 = 48;
const STRONG: u8 = 128;

/// How strongly each pixel belongs to a shape, cropped to the shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Silhouette {
    width: usize,
    height: usize,
    ink: Vec<u8>,
}

impl Silhouette {
    /// `ink(x, y)` is 0 for the background and 255 for the shape. `None` if there is no shape.
    pub fn from_ink(width: usize, height: usize, ink: impl Fn(usize, usize) -> u8) -> Option<Self> {
        let inked_col = |&x: &usize| (0..height).any(|y| ink(x, y) >= FAINT);
        let inked_row = |&y: &usize| (0..width).any(|x| ink(x, y) >= FAINT);
        let xs = (0..width).find(inked_col)?..(0..width).rfind(inked_col)? + 1;
        let ys = (0..height).find(inked_row)?..(0..height).rfind(inked_row)? + 1;
        let pixels = ys.clone().flat_map(|y| xs.clone().map(move |x| (x, y)));
        Some(Self { width: xs.len(), height: ys.len(), ink: pixels.map(|(x, y)| ink(x, y)).collect() })
    }

    /// Reads a picture file. The shape is what is opaque, or else what differs from the colour around the edge.
    pub fn from_picture(bytes: &[u8]) -> Result<Self, ReadError> {
        let picture = decode(bytes).map_err(|error| match error {
            ImageError::Limits(_) => ReadError::PictureTooLarge { limit: MOST_PIXELS_A_SIDE },
            other => Format::Picture.damaged(other),
        })?;
        let (width, height) = picture.dimensions();
        let on_edge = |x, y| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        let mut edge: Vec<_> =
            picture.enumerate_pixels().filter(|&(x, y, _)| on_edge(x, y)).map(|(.., pixel)| pixel.0).collect();
        edge.sort_by_key(|&[red, green, blue, _]| u16::from(red) + u16::from(green) + u16::from(blue));
        let background = edge.get(edge.len() / 2).copied().unwrap_or_default();
        let is_cut_out = picture.pixels().any(|pixel| pixel[3] < 128);
        let contrast = |pixel: [u8; 4]| match is_cut_out {
            true => pixel[3],
            false => (0..3).map(|channel| pixel[channel].abs_diff(background[channel])).max().unwrap_or(0),
        };
        let strongest = picture.pixels().map(|pixel| u32::from(contrast(pixel.0))).max().unwrap_or(0).max(64);
        let ink = |x, y| (u32::from(contrast(picture.get_pixel(x as u32, y as u32).0)) * 255 / strongest) as u8;
        let height = height_without_small_print(width as usize, height as usize, ink);
        Self::from_ink(width as usize, height, ink).ok_or(Format::Picture.refuse(ForeignError::OneColour))
    }

    /// The shape with all that it encloses, if it is drawn in lines: they are less than a third of that.
    pub(super) fn filled_if_outline(&self) -> Option<Self> {
        let (width, height) = (self.width, self.height);
        let mut ink = vec![u8::MAX; self.ink.len()];
        let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        // The background flows in from the edge, as far as the lines let it.
        let mut front: Vec<_> = top_and_bottom.chain(sides).collect();
        while let Some((x, y)) = front.pop() {
            if x < width && y < height && ink[y * width + x] != 0 && self.ink[y * width + x] < FAINT {
                ink[y * width + x] = 0;
                front.extend([(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]);
            }
        }
        let area = |ink: &[u8]| ink.iter().filter(|&&ink| ink >= FAINT).count();
        (area(&self.ink) * 3 < area(&ink)).then_some(Self { width, height, ink })
    }

    /// The grid size with the shape's proportions that is at most `rows` by `cols`.
    pub fn size_within(&self, rows: u8, cols: u8) -> Size {
        let scale = (f64::from(rows) / self.height as f64).min(f64::from(cols) / self.width as f64);
        Size::clamped((self.height as f64 * scale).round() as usize, (self.width as f64 * scale).round() as usize)
    }

    /// A `?` wherever the ink covers at least `threshold` of the cell, from 0 to 1; holes elsewhere.
    pub fn to_grid(&self, size: Size, threshold: f32) -> Grid {
        // Rounding both ends outward keeps a symmetric shape symmetric.
        let span = |at: u8, cells: u8, pixels: usize| {
            usize::from(at) * pixels / usize::from(cells)..((usize::from(at) + 1) * pixels).div_ceil(cells.into())
        };
        Grid::from_fn(size, |pos| {
            let (xs, ys) = (span(pos.col, size.cols(), self.width), span(pos.row, size.rows(), self.height));
            let ink: usize =
                ys.clone().flat_map(|y| &self.ink[y * self.width..][xs.clone()]).map(|&ink| usize::from(ink)).sum();
            if ink as f32 >= threshold * 255.0 * (xs.len() * ys.len()) as f32 { Cell::DEALT } else { Cell::Hole }
        })
    }
}

/// Pale ink that stands apart below the shape is no part of it. An exported picture has its credit there.
fn height_without_small_print(width: usize, height: usize, ink: impl Fn(usize, usize) -> u8) -> usize {
    let has_ink = |y: usize, least: u8| (0..width).any(|x| ink(x, y) >= least);
    let Some(last_strong_row) = (0..height).rfind(|&y| has_ink(y, STRONG)) else { return height };
    (last_strong_row..height).find(|&y| !has_ink(y, FAINT)).unwrap_or(height)
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, ImageError> {
    let (mut picture, orientation) = picture::decode(bytes, MOST_PIXELS_A_SIDE)?;
    if picture.width().max(picture.height()) > WORKING_SIDE {
        picture = picture.thumbnail(WORKING_SIDE, WORKING_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
