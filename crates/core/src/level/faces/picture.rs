//! Decoding pictures within limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};

const MOST_PIXELS_A_SIDE: u32 = 1_024;

/// Why something cannot be a face.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FaceError {
    #[error("it is empty")]
    Empty,
    #[error("its text is longer than the limit of {limit} characters")]
    TextTooLong { limit: usize },
    #[error("a picture is written as data:image/png;base64, and then base64 digits, and these are damaged")]
    BadBase64,
    /// A level file holds only these two.
    #[error("it is not a PNG or JPEG picture; save it as one")]
    NotPngOrJpeg,
    #[error("it is not a PNG, JPEG, WebP, GIF or BMP picture; save it as one")]
    NotAPicture,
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

/// Whether it starts as a PNG, JPEG, WebP, GIF or BMP file does.
pub(crate) fn is_readable(bytes: &[u8]) -> bool {
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    let is_gif = bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a");
    // A grid of letters may start with BM too. A bitmap then gives the length of its header, which is short.
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    is_png(bytes) || is_jpeg(bytes) || is_webp || is_gif || is_bmp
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

pub(super) fn decode_whole(bytes: &[u8], limit: u32) -> Result<(DynamicImage, Orientation), FaceError> {
    if is_jpeg(bytes) && jpeg_is_cut(bytes) {
        return Err(FaceError::Cut);
    }
    decode(bytes, limit).map_err(|error| match error {
        ImageError::Limits(_) => FaceError::TooManyPixels { limit },
        ImageError::IoError(_) => FaceError::Cut,
        other => damaged(&other),
    })
}

pub(super) fn damaged(error: &ImageError) -> FaceError {
    FaceError::Damaged(error.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect())
}

/// Decodes a picture from a level file, so that drawing it later cannot fail. It is upright.
pub(super) fn check(bytes: &[u8], pixels_left: &mut u64) -> Result<DynamicImage, FaceError> {
    if !is_png(bytes) && !is_jpeg(bytes) {
        return Err(FaceError::NotPngOrJpeg);
    }
    if *pixels_left == 0 {
        return Err(FaceError::TooManyPixelsInAll);
    }
    let decoded = decode_whole(bytes, MOST_PIXELS_A_SIDE);
    let (width, height) = decoded
        .as_ref()
        .map_or((MOST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE), |(picture, _)| (picture.width(), picture.height()));
    *pixels_left = pixels_left.saturating_sub(u64::from(width) * u64::from(height));
    let (mut picture, orientation) = decoded?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
