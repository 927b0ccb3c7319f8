//! Why a level could not be read.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use super::foreign::{ForeignError, Format, OtherFormat};
use crate::level::FaceError;
use crate::{GridError, Kind};

/// Why text or bytes are not a level.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("the file is larger than the limit of {mebibytes} MiB")]
    FileTooLarge { mebibytes: usize },
    #[error("the file is empty")]
    Empty,
    #[error("this is not a level: it is not readable text; save text as UTF-8, a spreadsheet as CSV, a picture as PNG")]
    NotText,
    #[error("this is not a level, which starts with Level( and has a grid; llk import reads other formats")]
    NotALevel,
    #[error("the level is version {0}, and this program reads up to version 3; a newer release opens it")]
    NewerVersion(u64),
    /// Lines and columns count from 1, as text editors do.
    #[error("line {line}, column {column}: {fault}")]
    Syntax { line: usize, column: usize, fault: SyntaxError },
    #[error("the {field} is longer than the limit of {limit} characters")]
    TextTooLong { field: &'static str, limit: usize },
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("the share code is damaged or cut short; copy all of it again")]
    DamagedCode,
    #[error("the picture is larger than the limit of {limit} pixels a side")]
    PictureTooLarge { limit: u32 },
    #[error("the share code unpacks to more than the limit of 1 MiB")]
    CodeTooLarge,
    /// A file of another program's format is damaged, or uses what cannot be imported.
    #[error("cannot be read as a {format}: {flaw}")]
    Foreign { format: Format, flaw: ForeignError },
    #[error(transparent)]
    OtherFormat(#[from] OtherFormat),
    /// `number` counts the kind's faces from 1.
    #[error("face {number} of kind {kind}: {cause}")]
    Face { kind: Kind, number: usize, cause: FaceError },
    #[error("faces names the kind {0}, and kinds are 1 to 999")]
    FaceOfNoKind(u64),
    #[error("faces names the kind {0} twice; put all its faces in one list")]
    RepeatedFaces(Kind),
    #[error("this is a pack, and one level is needed; llk unpack makes a file of each of its levels")]
    IsAPack,
    #[error("the pack has more than the limit of {limit} levels")]
    TooManyLevels { limit: usize },
    #[error("the challenge's moves do not win its deal")]
    FalseChallenge,
    #[error("the result of {name} is false: its moves in level {number} break the rules")]
    FalseResult { name: String, number: usize },
    #[error("the results unpack to more than the limit of {mebibytes} MiB; take them in parts")]
    TooManyResults { mebibytes: usize },
    #[error("these are results, and a level is needed; llk results shows them")]
    AreResults,
    #[error("this is a word list, and a level is needed; llk lessons makes levels of it")]
    IsAWordList,
    #[error("there is no result in it; a result is a code that starts with LLK4")]
    NoResults,
    /// Why a pack is not written: its level of this `number`, from 1, could not be read again.
    #[error("level {number}: {cause}")]
    InLevel { number: usize, cause: Arc<ReadError> },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Format {
    pub(crate) fn refuse(self, flaw: ForeignError) -> ReadError {
        ReadError::Foreign { format: self, flaw }
    }

    pub(crate) fn damaged(self, cause: impl fmt::Display) -> ReadError {
        self.refuse(ForeignError::Damaged(
            cause.to_string().chars().filter(|letter| !letter.is_control()).take(200).collect(),
        ))
    }
}

/// A mistake at a place in a level file's text, which keeps it from being read. In a file of another format that is a
/// [`ForeignError`], and a level that was read but cannot be won has a [`Problem`](crate::board::Problem).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("there is no field {found:?} here; {advice}")]
    UnknownField { found: String, advice: Advice },
    /// In the place of `Level` or `Pack`.
    #[error("{found:?} is not known here; {advice}")]
    UnknownName { found: String, advice: Advice },
    #[error("{field} belongs directly inside {group}( ); check the brackets")]
    MisplacedField { field: String, group: &'static str },
    #[error("the level has no grid")]
    NoGrid,
    #[error("{found:?} is not a value of {field}; {advice}")]
    UnknownValue { field: String, found: String, advice: Advice },
    #[error("{field} must be a whole number from {least} to 4294967295")]
    BadNumber { field: String, least: u32 },
    #[error("copies must be an even number from 2 to 4294967294")]
    BadCopies,
    #[error("depth must be 1, 2, 3, 4 or None")]
    BadDepth,
    #[error("link_turns must be 0, 1, 2 or 3")]
    BadLinkTurns,
    #[error("the file ends too soon; it has been cut short, or a bracket or quote is not closed")]
    Cut,
    #[error("expected {0:?} here")]
    MissingMark(char),
    #[error("expected text in double quotes here")]
    UnquotedText,
    #[error("expected a name here")]
    MissingName,
    #[error(r"a backslash in text must be written twice: \\")]
    BadEscape,
    #[error("the field {0} is there twice")]
    RepeatedField(&'static str),
    #[error("there is more text after the level's closing bracket")]
    TrailingText,
    #[error("this is neither a level nor a part of the pack")]
    StrayText,
    /// In the RON parser's words.
    #[error("{0}")]
    Other(String),
}

/// What to write in place of an unknown word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Advice {
    #[error("did you mean {0}?")]
    Nearest(&'static str),
    /// None of them is like it.
    #[error("write one of {}", .0.join(", "))]
    OneOf(&'static [&'static str]),
}

/// A file that could not be opened as a level.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct LoadError {
    pub path: PathBuf,
    pub cause: ReadError,
}

impl LoadError {
    /// For a program that keeps its files elsewhere than on a disk.
    pub fn new(path: &Path, cause: ReadError) -> Self {
        Self { path: path.to_owned(), cause }
    }
}
