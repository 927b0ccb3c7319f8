//! Why a level could not be read.

use std::io;
use std::path::PathBuf;

use crate::GridError;

/// Why text or bytes are not a level.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of 1 MiB")]
    FileTooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("this is not a level: it is not text")]
    NotText,
    #[error("the level is version {0}, and this program reads version 1; a newer release opens it")]
    NewerVersion(u64),
    /// Lines and columns count from 1, as text editors do.
    #[error("line {line}, column {column}: {message}")]
    Syntax { line: usize, column: usize, message: String },
    #[error("the {field} is longer than the limit of {limit} characters")]
    TextTooLong { field: &'static str, limit: usize },
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// A file that could not be opened as a level.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct LoadError {
    pub path: PathBuf,
    pub cause: ReadError,
}
