//! One face, and its form in a level file.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use super::picture::{self, FaceError};
use super::sketch::Sketch;
use super::visible::visible_form;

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
    Picture(Arc<[u8]>, Arc<Sketch>),
}

impl Face {
    pub const MAX_TEXT_CHARS: usize = 60;

    /// A word, a few lines or an emoji; or a picture as `data:image/png;base64,…`. A path or an address stays text.
    pub fn from_text(text: &str) -> Result<Self, FaceError> {
        Self::read(text, &mut { u64::MAX })
    }

    /// [`Self::from_text`], which may decode only so many more pixels.
    pub(crate) fn read(text: &str, pixels_left: &mut u64) -> Result<Self, FaceError> {
        let text = text.trim();
        if text.get(..DATA.len()).is_some_and(|start| start.eq_ignore_ascii_case(DATA)) {
            let (_, digits) = text.split_once(BASE64_MARK).ok_or(FaceError::BadBase64)?;
            // Mail and `base64` wrap long lines.
            let digits: Vec<u8> = digits.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'=').collect();
            let bytes = STANDARD_NO_PAD.decode(digits).or(Err(FaceError::BadBase64))?;
            return Self::of_picture(bytes, pixels_left);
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

    pub(super) fn of_picture(bytes: Vec<u8>, pixels_left: &mut u64) -> Result<Self, FaceError> {
        let sketch = Sketch::of(&picture::check(&bytes, pixels_left)?);
        Ok(Self { checksum: crc32fast::hash(&bytes), content: Content::Picture(bytes.into(), sketch.into()) })
    }

    /// `None` for a picture.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(text),
            Content::Picture(..) => None,
        }
    }

    /// The text on one line, without what cannot be seen. Texts that differ only in invisible ways give the same.
    ///
    /// ```
    /// let face = llk_core::Face::from_text("cafe\u{301}\u{200b}\nau  lait")?;
    /// assert_eq!(face.visible_text().as_deref(), Some("café au lait"));
    /// # Ok::<(), llk_core::level::FaceError>(())
    /// ```
    pub fn visible_text(&self) -> Option<String> {
        self.text().map(visible_form)
    }

    /// Whether the two have the same [visible text](Self::visible_text), or are one picture but for its size and its
    /// compression.
    pub fn looks_like(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (Content::Text(own), Content::Text(other)) => visible_form(own) == visible_form(other),
            (Content::Picture(_, own), Content::Picture(_, other)) => own.is_like(other),
            _ => false,
        }
    }

    /// A PNG or JPEG file that is known to decode, of at most 1,024 pixels a side. `None` for text.
    pub fn picture(&self) -> Option<&[u8]> {
        match &self.content {
            Content::Text(_) => None,
            Content::Picture(bytes, _) => Some(bytes),
        }
    }

    pub(crate) fn checksum(&self) -> u32 {
        self.checksum
    }

    /// As it stands between quotes in a level file.
    pub(crate) fn to_text(&self) -> String {
        match &self.content {
            Content::Text(text) => text.to_string(),
            Content::Picture(bytes, _) => {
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
            Content::Picture(bytes, _) => write!(f, "Face(a picture of {} bytes, {:08x})", bytes.len(), self.checksum),
        }
    }
}
