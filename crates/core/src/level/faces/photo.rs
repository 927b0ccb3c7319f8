//! Making a picture file into a face: small enough for a tile, and either cropped or whole.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, RgbaImage};

use super::face::Face;
use super::picture::{self, FaceError};

/// Sharp on a tile of 96 points at twice the scale.
const SIDE: u32 = 192;
const JPEG_QUALITY: u8 = 85;
/// Above the 108 megapixels of a phone's camera.
const MOST_PIXELS_A_SIDE: u32 = 12_500;
/// Longer than a camera's 16:9, a picture would lose about half to a crop.
const LONGEST_CROPPED_SHAPE: f32 = 1.85;

/// How a picture that is not square goes on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// Its middle square fills the tile.
    Cropped,
    Whole,
}

/// A picture file as a face in either [`Framing`], upright and scaled down to suit a tile.
#[derive(Clone, Debug)]
pub struct Photo {
    cropped: Face,
    whole: Face,
    best: Framing,
}

impl Photo {
    pub const MAX_FILE_MEBIBYTES: usize = 32;
    /// Those of the files that can be read.
    pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp"];

    /// Reads a PNG, JPEG, WebP, GIF or BMP file. Of an animation it takes the first frame.
    pub fn read(bytes: &[u8]) -> Result<Self, FaceError> {
        if bytes.len() > Self::MAX_FILE_MEBIBYTES << 20 {
            return Err(FaceError::FileTooLarge { mebibytes: Self::MAX_FILE_MEBIBYTES });
        }
        if !picture::is_readable(bytes) {
            return Err(FaceError::NotAPicture);
        }
        let (mut picture, orientation) = picture::decode_whole(bytes, MOST_PIXELS_A_SIDE)?;
        let shorter = picture.width().min(picture.height());
        // Averaging is far quicker than the fine filter, which then has little to do.
        if shorter > 3 * SIDE {
            let scaled = |side: u32| side * 2 * SIDE / shorter;
            picture = picture.thumbnail_exact(scaled(picture.width()), scaled(picture.height()));
        }
        picture.apply_orientation(orientation);
        let (width, height) = (picture.width(), picture.height());
        let (shorter, longer) = (width.min(height), width.max(height));
        let middle = picture.crop_imm((width - shorter) / 2, (height - shorter) / 2, shorter, shorter);
        let cropped = face_of(&scaled_down(&middle))?;
        if shorter == longer {
            return Ok(Self { whole: cropped.clone(), cropped, best: Framing::Cropped });
        }
        let whole = scaled_down(&picture);
        let needs_its_ends =
            longer as f32 > LONGEST_CROPPED_SHAPE * shorter as f32 || !is_opaque(&whole) || is_drawing(&whole);
        let best = if needs_its_ends { Framing::Whole } else { Framing::Cropped };
        Ok(Self { cropped, whole: face_of(&whole)?, best })
    }

    /// The two are the same for a square picture.
    pub fn face(&self, framing: Framing) -> &Face {
        match framing {
            Framing::Cropped => &self.cropped,
            Framing::Whole => &self.whole,
        }
    }

    /// A camera's photo is cropped. A drawing, a flag, a cut-out and a panorama stay whole.
    pub fn best_face(&self) -> &Face {
        self.face(self.best)
    }
}

impl Face {
    /// The [best face](Photo::best_face) of a picture file.
    pub fn from_photo(bytes: &[u8]) -> Result<Self, FaceError> {
        Ok(Photo::read(bytes)?.best_face().clone())
    }
}

fn scaled_down(picture: &DynamicImage) -> RgbaImage {
    if picture.width().max(picture.height()) <= SIDE {
        return picture.to_rgba8();
    }
    picture.resize(SIDE, SIDE, FilterType::CatmullRom).into_rgba8()
}

fn is_opaque(pixels: &RgbaImage) -> bool {
    pixels.pixels().all(|pixel| pixel[3] == u8::MAX)
}

/// Most of a drawing is flat colour, where a photo has grain and shading.
fn is_drawing(pixels: &RgbaImage) -> bool {
    let pairs = pixels.as_chunks::<4>().0.windows(2);
    let all = pairs.len();
    2 * pairs.filter(|pair| pair[0] == pair[1]).count() > all
}

/// Encoding afresh also drops what a camera noted, such as the place.
fn face_of(pixels: &RgbaImage) -> Result<Face, FaceError> {
    let mut file = Cursor::new(Vec::new());
    let written = if is_opaque(pixels) {
        let colours = DynamicImage::from(pixels.clone()).into_rgb8();
        colours.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))
    } else {
        pixels.write_to(&mut file, ImageFormat::Png)
    };
    written.map_err(|error| picture::damaged(&error))?;
    Face::of_picture(file.into_inner(), &mut { u64::MAX })
}
