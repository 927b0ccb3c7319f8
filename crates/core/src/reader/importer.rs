//! What each format provides, and what it is given.

use std::cell::OnceCell;

use super::opened::Opened;
use crate::ReadError;
use crate::format::tidy;

/// One format. Its `Input` is the bytes of a file, or its [`Text`].
pub(super) struct Importer<Input: ?Sized> {
    /// Says yes to a damaged file of its format too, so that the error is about that format.
    pub is_mine: fn(&Input) -> bool,
    pub read: fn(&Input) -> Result<Opened, ReadError>,
}

/// A file's text, in the forms that the formats look at.
pub(super) struct Text {
    pub as_typed: String,
    /// With LF line ends, and without mail quoting or a Markdown fence.
    pub unwrapped: String,
    tidied: OnceCell<String>,
}

impl Text {
    pub fn new(as_typed: String) -> Self {
        Self { unwrapped: tidy::unwrapped(&as_typed), tidied: OnceCell::new(), as_typed }
    }

    /// As the reader of level files would mend it. That takes longer than solving most boards.
    pub fn tidied(&self) -> &str {
        self.tidied.get_or_init(|| tidy::tidy(&self.as_typed))
    }
}
