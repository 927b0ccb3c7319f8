//! A level of a pack that cannot be read.

use std::sync::Arc;

use crate::format::tokens::{Sort, Strings, Tokens};
use crate::letters::without_controls;
use crate::{Level, ReadError};

/// It is no RON, so the level that it ends can never become valid.
pub(super) const CUT_MARK: &str = ",\n... cut short";

/// A level of a pack that cannot be read. Saving the pack writes it back as it was.
#[derive(Clone, Debug)]
pub struct BrokenLevel {
    text: Arc<str>,
    pub(super) cause: Arc<ReadError>,
    /// Those that stand before and after its text.
    pub(super) comments: Vec<String>,
}

impl BrokenLevel {
    pub(super) fn new(text: &str, cause: ReadError) -> Self {
        Self { text: without_controls(text).into(), cause: Arc::new(cause), comments: Vec::new() }
    }

    /// Its lines and columns are those of the pack's file.
    pub fn cause(&self) -> &ReadError {
        &self.cause
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Without comments and pictures. Where a mistake makes them hard to tell from the rest, all its text is left out.
    pub(super) fn for_sharing(&self) -> Self {
        const EMPTY: &str = "Level()";
        let (mut bare, mut copied) = (String::new(), 0);
        for token in Tokens::new(&self.text, 0, Strings::EndWithLine) {
            if token.sort == Sort::Comment {
                bare += &self.text[copied..token.start];
                copied = token.end();
            }
        }
        bare += &self.text[copied..];
        // Every comment and every picture has a slash, even after one typo.
        let is_safe = !bare.contains(['/', '／']) && !bare.contains("base64") && Level::from_ron(&bare).is_err();
        Self { text: if is_safe { &bare } else { EMPTY }.into(), cause: Arc::clone(&self.cause), comments: Vec::new() }
    }
}

impl PartialEq for BrokenLevel {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.comments == other.comments
    }
}

impl Eq for BrokenLevel {}
