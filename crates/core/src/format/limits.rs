//! Which files are read at all.

use super::error::ReadError;

pub(super) const NEWEST_VERSION: u32 = 3;
/// For a level without its pictures, and any other text.
pub(crate) const MAX_TEXT_BYTES: usize = 1 << 20;
/// For a pack, or a level with its pictures.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// For the different pictures of one file together. They take a second or two to decode.
pub(crate) const MAX_PIXELS: u64 = 256_000_000;

pub(crate) fn check_file_length(bytes: usize) -> Result<(), ReadError> {
    check(bytes, MAX_FILE_BYTES)
}

pub(crate) fn check_text_length(text: &str) -> Result<(), ReadError> {
    check_file_length(text.len())?;
    let picture_length = |rest: &str| rest.find(['"', ',']).unwrap_or(rest.len());
    let pictures: usize = text.split(";base64,").skip(1).map(picture_length).sum();
    check(text.len() - pictures, MAX_TEXT_BYTES)
}

fn check(bytes: usize, limit: usize) -> Result<(), ReadError> {
    if bytes > limit { Err(ReadError::FileTooLarge { mebibytes: limit >> 20 }) } else { Ok(()) }
}
