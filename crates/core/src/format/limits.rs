//! Which files are read at all.

use super::error::ReadError;

pub(super) const NEWEST_VERSION: u32 = 2;
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

pub(crate) fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES { Err(ReadError::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 }) } else { Ok(()) }
}
