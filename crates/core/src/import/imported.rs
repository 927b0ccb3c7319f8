//! What an import gives.

use super::note::Note;
use super::silhouette::Silhouette;
use crate::{Grid, Level};

/// A level, and how it was arrived at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Imported {
    /// It may be a draft: see [`Level::problems`].
    pub level: Level,
    pub origin: Origin,
    /// Everything that was snapped, dropped or guessed.
    pub notes: Vec<Note>,
}

impl Imported {
    /// From a format that holds nothing but a grid.
    pub(super) fn of_grid(grid: Grid, origin: Origin, notes: Vec<Note>) -> Self {
        Self { level: Level::new(grid), origin, notes }
    }
}

/// The format that a level was read from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    /// The text of a level file. Saving drops its comments, if it has any.
    LevelFile {
        has_comments: bool,
    },
    ShareCode,
    /// A text grid, a flat mask, or a spreadsheet.
    Table,
    Tiled,
    KMahjongg,
    /// The shape, for those who want another size or threshold.
    Picture(Silhouette),
}
