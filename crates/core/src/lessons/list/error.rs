//! The limits of a word list, and why one could not be read.

use std::io;

pub(super) const MAX_ROWS: usize = 10_000;
/// A title and a heading do not count.
pub(super) const MAX_ROWS_READ: usize = MAX_ROWS + 10;
pub(super) const MAX_COLUMNS: usize = 100;
pub(super) const MAX_PICTURES: usize = 1_000;
pub(super) const MAX_MEBIBYTES: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("the list is larger than the limit of {MAX_MEBIBYTES} MiB")]
    TooLarge,
    #[error("the list has more than the limit of {MAX_ROWS} rows")]
    TooManyRows,
    #[error("row {row} has more than the limit of {MAX_COLUMNS} columns")]
    TooManyColumns { row: usize },
    #[error("there are more than the limit of {MAX_PICTURES} pictures")]
    TooManyPictures,
    #[error("there are no pictures in it")]
    NoPictures,
    #[error("there are no words in it")]
    Empty,
    #[error("this is no word list; save it as XLSX, ODS, CSV or plain text")]
    NotAList,
    /// In the words of the library that reads spreadsheets.
    #[error("the spreadsheet is damaged: {0}")]
    Damaged(String),
}

impl ListError {
    /// The number in the message of a list that is past a limit.
    pub fn limit(&self) -> Option<usize> {
        match self {
            Self::TooLarge => Some(MAX_MEBIBYTES),
            Self::TooManyRows => Some(MAX_ROWS),
            Self::TooManyColumns { .. } => Some(MAX_COLUMNS),
            Self::TooManyPictures => Some(MAX_PICTURES),
            Self::Io(_) | Self::NoPictures | Self::Empty | Self::NotAList | Self::Damaged(_) => None,
        }
    }
}
