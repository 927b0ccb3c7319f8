//! Which files are read at all.

use super::error::ReadError;

/// The version that is written, and the newest that is read.
pub(super) const VERSION: u32 = 1;
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

pub(crate) fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES { Err(ReadError::FileTooLarge { mebibytes: MAX_FILE_BYTES >> 20 }) } else { Ok(()) }
}
