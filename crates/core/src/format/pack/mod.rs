//! Levels in order, as one document.

mod file;

use std::sync::Arc;

use crate::{Level, ReadError};

/// Levels in order. One that cannot be read keeps its place and its text, and hides no other.
///
/// ```
/// use llk_core::Pack;
///
/// let pack = Pack::from_ron(r#"Pack(title: "Two", levels: [Level(gird: ["1 1"]), Level(grid: ["1 1"])])"#)?;
/// assert!(pack.levels[0].is_err() && pack.levels[1].is_ok());
/// assert_eq!(Pack::from_ron(&pack.to_ron())?, pack);
/// # Ok::<(), llk_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub description: String,
    pub levels: Vec<Result<Level, BrokenLevel>>,
}

impl Pack {
    pub const MAX_LEVELS: usize = 1_000;

    /// An untitled pack.
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Self {
        Self { levels: levels.into_iter().map(Ok).collect(), ..Self::default() }
    }
}

/// A level of a pack that cannot be read. Saving the pack writes it back as it was.
#[derive(Clone, Debug)]
pub struct BrokenLevel {
    text: Arc<str>,
    cause: Arc<ReadError>,
}

impl BrokenLevel {
    /// Its lines and columns are those of the pack's file.
    pub fn cause(&self) -> &ReadError {
        &self.cause
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

impl PartialEq for BrokenLevel {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for BrokenLevel {}
