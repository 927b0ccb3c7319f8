//! Core's values in the user's words.

use std::io;
use std::time::Duration;

use llk_core::{Cause, Difficulty, Fault, Gravity, GridError, Level, LoadError, Note, Problem, ReadError, SaveError};

use super::text;
use crate::art::{TileSet, kind_name};
use crate::tr;

/// `3:20`, or `1:03:20`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn gravity(gravity: Gravity) -> String {
    text::get(&format!("gravity-{gravity:?}"))
}

pub fn difficulty(difficulty: Difficulty) -> String {
    text::get(&format!("difficulty-{difficulty:?}"))
}

/// Text from a file, made fit for one line of a label or a title bar.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

pub fn title(level: &Level) -> String {
    Some(one_line(&level.title)).filter(|title| !title.is_empty()).unwrap_or_else(|| tr!("untitled"))
}

pub fn problem(problem: &Problem, set: TileSet) -> String {
    let first = problem.cells.first().copied().unwrap_or_default();
    match problem.cause {
        Cause::NoTiles => tr!("problem-no-tiles"),
        Cause::OddTotal { count } => tr!("problem-odd-total", count = count),
        Cause::OddKind { kind, count } => {
            tr!("problem-odd-kind", name = kind_name(kind, set), kind = kind.number(), count = count)
        }
        Cause::SealedIn => tr!("problem-sealed", row = first.row, col = first.col),
        Cause::OddRegion => {
            tr!("problem-odd-region", count = problem.cells.len(), row = first.row, col = first.col)
        }
        _ => problem.to_string(),
    }
}

pub fn load_error(error: &LoadError) -> String {
    format!("{}\n\n{}", error.path.display(), read_error(&error.cause))
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Io(error) => io_error(error),
        ReadError::FileTooLarge { mebibytes } => tr!("read-too-large", limit = *mebibytes),
        ReadError::Empty => tr!("read-empty"),
        ReadError::NotText => tr!("read-not-text"),
        ReadError::NotALevel => tr!("read-not-a-level"),
        ReadError::NewerVersion(version) => tr!("read-newer", version = *version),
        ReadError::Syntax { line, column, fault } => {
            tr!("read-at", line = *line, column = *column, fault = self::fault(fault))
        }
        ReadError::TextTooLong { field, limit } => tr!("read-too-long", field = *field, limit = *limit),
        ReadError::Grid(error) => grid_error(error),
        ReadError::DamagedCode => tr!("read-damaged-code"),
        ReadError::PictureTooLarge { limit } => tr!("read-picture-too-large", limit = *limit),
        ReadError::UnpacksTooLarge { .. } => tr!("read-unpacks-too-large"),
        ReadError::Foreign { format, cause } => {
            tr!("read-foreign", format = format.replace(' ', "-"), cause = one_line(cause))
        }
        _ => error.to_string(),
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::UnknownField { found, nearest } => tr!("fault-field", found = found, nearest = *nearest),
        Fault::UnknownValue { field, found, nearest } => {
            tr!("fault-value", field = field, found = found, nearest = *nearest)
        }
        Fault::BadNumber { field, least } => tr!("fault-number", field = field, least = *least),
        Fault::BadCopies => tr!("fault-copies"),
        Fault::Cut => tr!("fault-cut"),
        _ => tr!("fault-other", cause = one_line(&fault.to_string())),
    }
}

pub fn grid_error(error: &GridError) -> String {
    match error {
        GridError::Empty => tr!("grid-empty"),
        GridError::TooLarge { rows, cols } => tr!("grid-too-large", rows = *rows, cols = *cols),
        GridError::UnequalRows { row, found, expected } => {
            tr!("grid-unequal", row = *row, found = *found, expected = *expected)
        }
        GridError::UnknownCell { row, col, text } | GridError::KindOutOfRange { row, col, text } => {
            tr!("grid-unknown-cell", row = *row, col = *col, text = one_line(text))
        }
        _ => error.to_string(),
    }
}

pub fn notes(notes: &[Note]) -> String {
    notes.iter().map(note).collect::<Vec<_>>().join("\n")
}

fn note(note: &Note) -> String {
    let listed = |symbols: &[String]| one_line(&symbols[..symbols.len().min(12)].join(" "));
    match note {
        Note::Holes(symbols) => tr!("note-holes", symbols = listed(symbols)),
        Note::Dealt(symbol) => tr!("note-dealt", symbol = one_line(symbol)),
        Note::Renumbered(symbols) => tr!("note-renumbered", count = symbols.len(), symbols = listed(symbols)),
        Note::Folded { rows, cols } => tr!("note-folded", rows = *rows, cols = *cols),
        Note::FirstOf(count) => tr!("note-first-of", count = *count),
        Note::Padded(count) => tr!("note-padded", count = *count),
        Note::SkippedLines(count) => tr!("note-skipped", count = *count),
        Note::Cropped { rows, cols } => tr!("note-cropped", rows = *rows, cols = *cols),
        Note::Snapped(count) => tr!("note-snapped", count = *count),
        Note::DroppedTiles(count) => tr!("note-dropped", count = *count),
        _ => note.to_string(),
    }
}

/// A file name from a title, with nothing in it that a file system treats specially.
pub fn file_stem(title: &str) -> String {
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    let is_windows_device =
        matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    if stem.is_empty() || is_windows_device { format!("{stem}level") } else { stem }
}

pub fn save_error(error: &SaveError) -> String {
    tr!("save-failed-because", path = error.path.display().to_string(), cause = io_error(&error.cause))
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io-full"),
        io::ErrorKind::IsADirectory => tr!("io-is-folder"),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_never_becomes_a_path() {
        let cases = [
            ("../../etc/passwd", "etc-passwd"),
            ("My 心: v2?", "my-心-v2"),
            ("\u{1b}..", "level"),
            ("COM1", "com1level"),
        ];
        for (title, stem) in cases {
            assert_eq!(super::file_stem(title), stem);
        }
    }
}
