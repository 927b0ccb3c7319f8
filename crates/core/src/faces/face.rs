//! One face, and its form in a level file.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use super::picture::{self, FaceError};

/// What a tile shows in place of its kind's picture: text, or a PNG or JPEG. It is cheap to clone and to hash.
#[derive(Clone, PartialEq, Eq)]
pub struct Face {
    /// The CRC-32 of the text or the picture.
    checksum: u32,
    content: Content,
}

#[derive(Clone, PartialEq, Eq)]
enum Content {
    Text(Arc<str>),
    Picture(Arc<[u8]>),
}

impl Face {
    pub const MAX_TEXT_CHARS: usize = 60;

    /// A word, a few lines or an emoji; or a picture as `data:image/png;base64,…`. A path or an address stays text.
    pub fn from_text(text: &str) -> Result<Self, FaceError> {
        Self::read(text, &mut { u64::MAX })
    }

    /// The middle square of a PNG or JPEG file, upright and scaled down to suit a tile.
    pub fn from_photo(bytes: &[u8]) -> Result<Self, FaceError> {
        Ok(Self::of_picture(picture::shrunk(bytes)?))
    }

    /// [`Self::from_text`], which may decode only so many more pixels.
    pub(crate) fn read(text: &str, pixels_left: &mut u64) -> Result<Self, FaceError> {
        let text = text.trim();
        if text.get(..DATA.len()).is_some_and(|start| start.eq_ignore_ascii_case(DATA)) {
            let (_, digits) = text.split_once(BASE64_MARK).ok_or(FaceError::BadBase64)?;
            // Mail and `base64` wrap long lines.
            let digits: Vec<u8> = digits.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'=').collect();
            let bytes = STANDARD_NO_PAD.decode(digits).or(Err(FaceError::BadBase64))?;
            picture::check(&bytes, pixels_left)?;
            return Ok(Self::of_picture(bytes));
        }
        if text.is_empty() {
            return Err(FaceError::Empty);
        }
        if text.chars().nth(Self::MAX_TEXT_CHARS).is_some() {
            return Err(FaceError::TextTooLong { limit: Self::MAX_TEXT_CHARS });
        }
        let text = text.replace("\r\n", "\n");
        Ok(Self { checksum: crc32fast::hash(text.as_bytes()), content: Content::Text(text.into()) })
    }

    fn of_picture(bytes: Vec<u8>) -> Self {
        Self { checksum: crc32fast::hash(&bytes), content: Content::Picture(bytes.into()) }
    }

    /// `None` for a picture.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(text),
            Content::Picture(_) => None,
        }
    }

    /// A PNG or JPEG file that is known to decode, of at most 1,024 pixels a side. `None` for text.
    pub fn picture(&self) -> Option<&[u8]> {
        match &self.content {
            Content::Text(_) => None,
            Content::Picture(bytes) => Some(bytes),
        }
    }

    pub(crate) fn checksum(&self) -> u32 {
        self.checksum
    }

    /// As it stands between quotes in a level file.
    pub(crate) fn to_text(&self) -> String {
        match &self.content {
            Content::Text(text) => text.to_string(),
            Content::Picture(bytes) => {
                let format = if picture::is_png(bytes) { "png" } else { "jpeg" };
                format!("{DATA}{format}{BASE64_MARK}{}", STANDARD.encode(bytes))
            }
        }
    }
}

const DATA: &str = "data:image/";
const BASE64_MARK: &str = ";base64,";

impl Hash for Face {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.checksum.hash(state);
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Content::Text(text) => write!(f, "Face({text:?})"),
            Content::Picture(bytes) => write!(f, "Face(a picture of {} bytes, {:08x})", bytes.len(), self.checksum),
        }
    }
}
