//! Decoding pictures within limits, and making a photo small enough for a tile.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

/// Sharp on a tile of 96 points at twice the scale.
const SIDE: u32 = 192;
const JPEG_QUALITY: u8 = 85;
const MOST_PIXELS_A_SIDE: u32 = 1_024;
/// Above the 108 megapixels of a phone's camera.
const MOST_PHOTO_PIXELS_A_SIDE: u32 = 12_500;
const MOST_PHOTO_MEBIBYTES: usize = 32;

/// Why something cannot be a face.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceError {
    #[error("it is empty")]
    Empty,
    #[error("its text is longer than the limit of {limit} characters")]
    TextTooLong { limit: usize },
    #[error("a picture is written as data:image/png;base64, and then base64 digits, and these are damaged")]
    BadBase64,
    #[error("it is not a PNG or JPEG picture; save it as one")]
    NotPngOrJpeg,
    #[error("the picture is cut short")]
    Cut,
    /// In the words of the decoder.
    #[error("the picture is damaged ({0})")]
    Damaged(String),
    #[error("the picture is larger than the limit of {limit} pixels a side")]
    TooManyPixels { limit: u32 },
    #[error("the picture is larger than the limit of {mebibytes} MiB")]
    FileTooLarge { mebibytes: usize },
    #[error("the level has more than the limit of {limit} faces")]
    TooMany { limit: usize },
    #[error("the level's pictures are larger than the limit of {mebibytes} MiB")]
    TooHeavy { mebibytes: usize },
    #[error("the file's pictures have more than the limit of 256 megapixels together")]
    TooManyPixelsInAll,
}

pub(crate) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub(crate) fn is_jpeg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xd8\xff")
}

/// The picture as it is stored, and how to turn it upright.
pub(crate) fn decode(bytes: &[u8], most_a_side: u32) -> Result<(DynamicImage, Orientation), ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(most_a_side);
    limits.max_image_height = Some(most_a_side);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

/// The JPEG decoder fills in grey for what is missing, so the end mark is looked for here. The segments before the
/// first scan are skipped, since a thumbnail in one has an end mark of its own.
fn jpeg_is_cut(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|mark| mark == [0xff, 0xd9])
}

fn decode_whole(bytes: &[u8], limit: u32) -> Result<(DynamicImage, Orientation), FaceError> {
    if !is_png(bytes) && !is_jpeg(bytes) {
        return Err(FaceError::NotPngOrJpeg);
    }
    if is_jpeg(bytes) && jpeg_is_cut(bytes) {
        return Err(FaceError::Cut);
    }
    decode(bytes, limit).map_err(|error| match error {
        ImageError::Limits(_) => FaceError::TooManyPixels { limit },
        ImageError::IoError(_) => FaceError::Cut,
        other => damaged(&other),
    })
}

fn damaged(error: &ImageError) -> FaceError {
    FaceError::Damaged(error.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect())
}

/// Decodes a picture from a level file, so that drawing it later cannot fail.
pub(super) fn check(bytes: &[u8], pixels_left: &mut u64) -> Result<(), FaceError> {
    if *pixels_left == 0 {
        return Err(FaceError::TooManyPixelsInAll);
    }
    let decoded = decode_whole(bytes, MOST_PIXELS_A_SIDE);
    let (width, height) = decoded
        .as_ref()
        .map_or((MOST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE), |(picture, _)| (picture.width(), picture.height()));
    *pixels_left = pixels_left.saturating_sub(u64::from(width) * u64::from(height));
    decoded.map(|_| ())
}

/// Encoding afresh also drops what a camera noted, such as the place.
pub(super) fn shrunk(bytes: &[u8]) -> Result<Vec<u8>, FaceError> {
    if bytes.len() > MOST_PHOTO_MEBIBYTES << 20 {
        return Err(FaceError::FileTooLarge { mebibytes: MOST_PHOTO_MEBIBYTES });
    }
    let (mut picture, orientation) = decode_whole(bytes, MOST_PHOTO_PIXELS_A_SIDE)?;
    let shorter = picture.width().min(picture.height());
    // Averaging is far quicker than the fine filter, which then has little to do.
    if shorter > 3 * SIDE {
        let scaled = |side: u32| side * 2 * SIDE / shorter;
        picture = picture.thumbnail_exact(scaled(picture.width()), scaled(picture.height()));
    }
    let side = shorter.min(SIDE);
    picture = picture.resize_to_fill(side, side, FilterType::CatmullRom);
    picture.apply_orientation(orientation);
    let (pixels, mut file) = (picture.to_rgba8(), Cursor::new(Vec::new()));
    let written = if pixels.pixels().all(|pixel| pixel[3] == u8::MAX) {
        picture.to_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))
    } else {
        pixels.write_to(&mut file, ImageFormat::Png)
    };
    written.map_err(|error| damaged(&error))?;
    Ok(file.into_inner())
}
