//! What an import gives.

use std::path::Path;

use super::guess;
use super::legend::{Legend, LegendEntry, MapError};
use super::note::Note;
use super::silhouette::Silhouette;
use super::symbols::Rows;
use crate::format::{ForeignError, Format};
use crate::{Grid, Level, ReadError};

/// A level, and how it was arrived at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Imported {
    /// It may be a draft: see [`Level::problems`].
    pub level: Level,
    pub origin: Origin,
    /// Everything that was snapped, dropped or guessed.
    pub notes: Vec<Note>,
    legend: Option<Legend>,
}

impl Imported {
    /// The symbols that the grid was written in. Empty for a format that has none.
    pub fn legend(&self) -> &[LegendEntry] {
        self.legend.as_ref().map_or(&[], |legend| &legend.entries)
    }

    /// Says which `cell`, written as in a level's grid, a `symbol` stands for. The grid and the notes follow, and
    /// the symbols that have not been named are guessed afresh. After an error nothing has changed.
    ///
    /// ```
    /// let mut imported = llk_core::import(b"0,1,1\n-1,1,1")?;
    /// imported.map_symbol("-1", "#")?;
    /// assert_eq!(imported.level.grid, ". ? ?\n# ? ?".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map_symbol(&mut self, symbol: &str, cell: &str) -> Result<(), MapError> {
        let mut notes: Vec<Note> = self.notes.iter().filter(|note| !guess::is_about_symbols(note)).cloned().collect();
        let legend = self.legend.as_ref().ok_or(MapError::NoSymbols)?.with_choice(symbol, cell, &mut notes)?;
        self.level.grid = legend.grid().map_err(|_| MapError::NotACell(cell.to_owned()))?;
        self.notes = notes;
        self.legend = Some(legend);
        Ok(())
    }

    /// A level from another format takes the name of its file.
    pub(super) fn titled_after(mut self, path: &Path) -> Self {
        if !matches!(self.origin, Origin::LevelFile | Origin::ShareCode) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            self.level.title = stem.chars().take(Level::MAX_TITLE_CHARS).collect();
        }
        self
    }

    pub(super) fn of_level(level: Level, origin: Origin, notes: Vec<Note>) -> Self {
        Self { level, origin, notes, legend: None }
    }

    /// From a format that holds nothing but a grid.
    pub(super) fn of_grid(grid: Grid, origin: Origin, notes: Vec<Note>) -> Self {
        Self::of_level(Level::new(grid), origin, notes)
    }

    /// From a format whose symbols have to be guessed.
    pub(super) fn of_symbols(rows: Rows, origin: Origin, mut notes: Vec<Note>) -> Result<Self, ReadError> {
        let legend = Legend::new(rows, &mut notes)?;
        let grid = legend.grid()?;
        if grid.tile_count() == 0 {
            return Err(Format::Table.refuse(ForeignError::Blank));
        }
        Ok(Self { legend: Some(legend), ..Self::of_grid(grid, origin, notes) })
    }
}

/// The format that a level was read from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    LevelFile,
    ShareCode,
    /// A text grid, a flat mask, a spreadsheet, or rows in brackets.
    Table,
    Tiled,
    KMahjongg,
    /// The shape, for those who want another size or threshold.
    Picture(Silhouette),
}
