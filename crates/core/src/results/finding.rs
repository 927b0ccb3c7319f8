//! Finding every result in a chat, a file or a folder.

use std::fmt;
use std::path::{Path, PathBuf};

use super::player_result::PlayerResult;
use crate::format::code::{self, Cargo, Sighting};
use crate::format::limits::{MAX_FILE_BYTES, check_file_length};
use crate::format::{decode, storage};
use crate::{Challenge, ReadError};

/// The results and challenges in a text. One that is damaged or false hides no other.
#[derive(Debug, Default)]
pub struct FoundResults {
    pub results: Vec<PlayerResult>,
    /// The code of each, as it would be sent alone.
    pub codes: Vec<String>,
    pub refused: Vec<RefusedResult>,
}

/// A code or a file that gave no result.
#[derive(Debug)]
pub struct RefusedResult {
    pub file: Option<PathBuf>,
    /// From 1: where the code starts.
    pub line: Option<usize>,
    pub cause: ReadError,
}

impl fmt::Display for RefusedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl FoundResults {
    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.refused.is_empty()
    }

    /// Adds what the bytes of `file` hold, or why that is nothing.
    pub fn add_file(&mut self, file: &Path, bytes: Result<&[u8], ReadError>) {
        let read = |bytes: &[u8]| {
            check_file_length(bytes.len())?;
            Some(find_results(&decode::text(bytes)?.text)).filter(|found| !found.is_empty()).ok_or(ReadError::NoResults)
        };
        let file = Some(file.to_owned());
        match bytes.and_then(read) {
            Ok(found) => {
                self.results.extend(found.results);
                self.codes.extend(found.codes);
                self.refused.extend(found.refused.into_iter().map(|it| RefusedResult { file: file.clone(), ..it }));
            }
            Err(cause) => self.refused.push(RefusedResult { file, line: None, cause }),
        }
    }

    fn read_file(&mut self, file: &Path) {
        match storage::read_at_most(file, MAX_FILE_BYTES) {
            Ok(bytes) => self.add_file(file, Ok(&bytes)),
            Err(error) => self.add_file(file, Err(error.into())),
        }
    }

    /// Its other files may be about anything.
    fn read_folder(&mut self, folder: &Path) {
        let (results, refused) = (self.results.len(), self.refused.len());
        let files = match storage::find_files(folder, may_be_a_chat) {
            Ok(files) => files,
            Err(error) => return self.add_file(folder, Err(error.into())),
        };
        for file in files {
            self.read_file(&file);
        }
        let is_unrelated = |it: &mut RefusedResult| matches!(it.cause, ReadError::NoResults | ReadError::NotText);
        self.refused.extract_if(refused.., is_unrelated).for_each(drop);
        if (results, refused) == (self.results.len(), self.refused.len()) {
            self.add_file(folder, Err(ReadError::NoResults));
        }
    }
}

/// The endings of files that may hold results: our own, and those of saved chats and mails.
pub const RESULT_EXTENSIONS: &[&str] = &["txt", "csv", "eml", "htm", "html", "json", "log", "md"];

fn may_be_a_chat(path: &Path) -> bool {
    let has_ending =
        |found: &std::ffi::OsStr| RESULT_EXTENSIONS.iter().any(|wanted| found.eq_ignore_ascii_case(wanted));
    path.extension().is_some_and(has_ending) && path.is_file()
}

/// [`find_results`] in these files, and in the text files in and below these folders.
pub fn read_results(paths: &[PathBuf]) -> FoundResults {
    let mut found = FoundResults::default();
    for path in paths {
        if path.is_dir() { found.read_folder(path) } else { found.read_file(path) }
    }
    found
}

/// Whether `text` has the whole code of a result.
pub(crate) fn holds_a_result(text: &str) -> bool {
    code::sightings(text, &[Cargo::Result]).any(|sighting| sighting.contents.is_ok())
}

/// Reads every code of a result or a challenge in `text`, and replays its games.
pub fn find_results(text: &str) -> FoundResults {
    let (mut found, mut unpacked) = (FoundResults::default(), 0);
    for Sighting { line, cargo, contents } in code::sightings(text, &[Cargo::Result, Cargo::Challenge]) {
        let refusal = |cause| RefusedResult { file: None, line: Some(line), cause };
        unpacked += contents.as_ref().map_or(0, Vec::len);
        if unpacked > MAX_FILE_BYTES {
            found.refused.push(refusal(ReadError::TooManyResults { mebibytes: MAX_FILE_BYTES >> 20 }));
            break;
        }
        match contents.and_then(|contents| Ok((read(cargo, &contents)?, code::encode(cargo, &contents)))) {
            Ok((result, code)) => {
                found.results.push(result);
                found.codes.push(code);
            }
            Err(error) => found.refused.push(refusal(error)),
        }
    }
    found
}

fn read(cargo: Cargo, contents: &[u8]) -> Result<PlayerResult, ReadError> {
    if cargo == Cargo::Challenge {
        PlayerResult::of_challenge(&Challenge::unpack(contents)?).ok_or(ReadError::FalseChallenge)
    } else {
        PlayerResult::unpack(contents)
    }
}
