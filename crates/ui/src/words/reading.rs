//! Why a file could not be read, and what an import had to decide.

use llk_core::format::{Advice, Damage, ForeignError, LoadError, OtherFormat, SaveError, SyntaxError};
use llk_core::level::FaceError;
use llk_core::{GridError, Note, ReadError};

use super::basics::{io_error, one_line};
use crate::platform::IS_PAGE;
use crate::tr;

pub fn load_error(error: &LoadError) -> String {
    // A page's folders are its own invention.
    let name = error.path.file_name().filter(|_| IS_PAGE).unwrap_or(error.path.as_os_str());
    format!("{}\n\n{}", name.display(), read_error(&error.cause))
}

pub fn save_error(error: &SaveError) -> String {
    // What could not be read again is not written.
    let past_a_limit = error.cause.get_ref().and_then(|cause| cause.downcast_ref::<ReadError>());
    let cause = past_a_limit.map_or_else(|| io_error(&error.cause), read_error);
    tr!("save-failed-because", path = error.path.display().to_string(), cause = cause)
}

pub fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Cut => tr!("pack-cut"),
        Damage::Mistake { line, column, fault } => {
            tr!("read-at", line = *line, column = *column, fault = self::fault(fault))
        }
    }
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
        ReadError::CodeTooLarge => tr!("read-code-too-large"),
        ReadError::Foreign { format, flaw } => {
            tr!("read-foreign", format = format!("{format:?}"), flaw = self::flaw(flaw))
        }
        ReadError::OtherFormat(OtherFormat::Xml) => tr!("read-xml"),
        ReadError::OtherFormat(OtherFormat::Kyodai) => tr!("read-kyodai"),
        ReadError::OtherFormat(OtherFormat::Ldtk) => tr!("read-ldtk"),
        ReadError::OtherFormat(OtherFormat::Zip) => tr!("read-zip"),
        ReadError::Face { kind, number, cause } => {
            tr!("read-face", kind = kind.number(), number = *number, cause = face_error(cause))
        }
        ReadError::FaceOfNoKind(kind) => tr!("read-face-of-no-kind", kind = *kind),
        ReadError::RepeatedFaces(kind) => tr!("read-repeated-faces", kind = kind.number()),
        ReadError::IsAPack => tr!("read-is-a-pack"),
        ReadError::TooManyLevels { limit } => tr!("read-too-many-levels", limit = *limit),
        ReadError::FalseChallenge => tr!("read-false-challenge"),
        ReadError::FalseResult { name, number } => tr!("read-false-result", name = name, number = *number),
        ReadError::TooManyResults { mebibytes } => tr!("read-too-many-results", limit = *mebibytes),
        ReadError::IsAWordList => tr!("read-is-a-word-list"),
        ReadError::AreResults => tr!("read-are-results"),
        ReadError::NoResults => tr!("read-no-results"),
        ReadError::InLevel { number, cause } => tr!("read-in-level", number = *number, cause = read_error(cause)),
    }
}

pub fn face_error(error: &FaceError) -> String {
    match error {
        FaceError::Empty => tr!("face-empty"),
        FaceError::TextTooLong { limit } => tr!("face-too-long", limit = *limit),
        FaceError::BadBase64 => tr!("face-base64"),
        FaceError::NotPngOrJpeg => tr!("face-format"),
        FaceError::NotAPicture => tr!("face-not-a-picture"),
        FaceError::Cut => tr!("face-cut"),
        FaceError::Damaged(cause) => tr!("face-damaged", cause = one_line(cause)),
        FaceError::TooManyPixels { limit } => tr!("read-picture-too-large", limit = *limit),
        FaceError::FileTooLarge { mebibytes } => tr!("read-too-large", limit = *mebibytes),
        FaceError::TooMany { limit } => tr!("face-too-many", limit = *limit),
        FaceError::TooHeavy { mebibytes } => tr!("face-too-heavy", limit = *mebibytes),
        FaceError::TooManyPixelsInAll => tr!("face-pixels-in-all"),
    }
}

fn fault(fault: &SyntaxError) -> String {
    match fault {
        SyntaxError::UnknownField { found, advice } => tr!("fault-field", found = found, advice = self::advice(advice)),
        SyntaxError::UnknownName { found, advice } => {
            tr!("fault-misspelt", found = found, advice = self::advice(advice))
        }
        SyntaxError::MisplacedField { field, group } => tr!("fault-misplaced", field = field, group = *group),
        SyntaxError::NoGrid => tr!("fault-no-grid"),
        SyntaxError::UnknownValue { field, found, advice } => {
            tr!("fault-value", field = field, found = found, advice = self::advice(advice))
        }
        SyntaxError::BadNumber { field, least } => tr!("fault-number", field = field, least = *least),
        SyntaxError::BadCopies => tr!("fault-copies"),
        SyntaxError::BadLinkTurns => tr!("fault-link-turns"),
        SyntaxError::BadDepth => tr!("fault-depth"),
        SyntaxError::Cut => tr!("fault-cut"),
        SyntaxError::MissingMark(mark) => tr!("fault-mark", mark = mark.to_string()),
        SyntaxError::UnquotedText => tr!("fault-unquoted"),
        SyntaxError::MissingName => tr!("fault-name"),
        SyntaxError::BadEscape => tr!("fault-escape"),
        SyntaxError::RepeatedField(field) => tr!("fault-repeated", field = *field),
        SyntaxError::TrailingText => tr!("fault-trailing"),
        SyntaxError::StrayText => tr!("fault-stray"),
        _ => tr!("fault-other", cause = one_line(&fault.to_string())),
    }
}

fn advice(advice: &Advice) -> String {
    match advice {
        Advice::Nearest(word) => tr!("advice-nearest", word = *word),
        Advice::OneOf(words) => tr!("advice-one-of", words = words.join(", ")),
    }
}

fn flaw(flaw: &ForeignError) -> String {
    match flaw {
        ForeignError::Damaged(cause) => tr!("flaw-damaged", cause = one_line(cause)),
        ForeignError::UnknownMask(count) => tr!("flaw-mask", count = *count),
        ForeignError::TooManyLines(count) => tr!("flaw-lines", count = *count),
        ForeignError::TooManyKinds(count) => tr!("flaw-kinds", count = *count),
        ForeignError::NotASymbol { row, col, text } => {
            tr!("flaw-symbol", row = *row, col = *col, text = one_line(text))
        }
        ForeignError::Prose { unpaired, symbols } => tr!("flaw-prose", unpaired = *unpaired, symbols = *symbols),
        ForeignError::BadAttribute { line, attribute } => tr!("flaw-attribute", line = *line, attribute = *attribute),
        ForeignError::NotATileNumber { line, text } => tr!("flaw-tile-number", line = *line, text = one_line(text)),
        ForeignError::UnknownCompression { line, name } => tr!("flaw-compression", line = *line, name = one_line(name)),
        ForeignError::WrongTileCount { line, width, height, tiles } => {
            tr!("flaw-tile-count", line = *line, width = *width, height = *height, tiles = *tiles)
        }
        ForeignError::UnpacksTooLarge => tr!("flaw-unpacks"),
        ForeignError::NestedTooDeep => tr!("flaw-nested"),
        ForeignError::NoTiles => tr!("flaw-no-tiles"),
        ForeignError::UnknownVersion(version) => tr!("flaw-version", version = one_line(version)),
        ForeignError::NotARow { line, text } => tr!("flaw-row", line = *line, text = one_line(text)),
        ForeignError::CutLayer { found, width, height } => {
            tr!("flaw-cut", found = *found, width = *width, height = *height)
        }
        ForeignError::OneColour => tr!("flaw-one-colour"),
        ForeignError::Blank => tr!("flaw-blank"),
        ForeignError::ThinLines => tr!("flaw-thin-lines"),
        ForeignError::Structured { line, text } => tr!("flaw-structured", line = *line, text = one_line(text)),
        ForeignError::NoArray => tr!("flaw-no-array"),
        ForeignError::OpenBracket { line } => tr!("flaw-open-bracket", line = *line),
        ForeignError::NestedRow { line } => tr!("flaw-nested-row", line = *line),
    }
}

pub fn grid_error(error: &GridError) -> String {
    match error {
        GridError::Empty => tr!("grid-empty"),
        GridError::TooLarge { rows, cols } => tr!("grid-too-large", rows = *rows, cols = *cols),
        GridError::UnequalRows { row, found, expected } => {
            tr!("grid-unequal", row = *row, found = *found, expected = *expected)
        }
        GridError::BadFuse { row, col, text } => tr!("grid-bad-fuse", row = *row, col = *col, text = one_line(text)),
        GridError::UnknownCell { row, col, text } | GridError::KindOutOfRange { row, col, text } => {
            tr!("grid-unknown-cell", row = *row, col = *col, text = one_line(text))
        }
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
        Note::Encoding(name) => tr!("note-encoding", name = *name),
        Note::Sampled { rows, cols } => tr!("note-sampled", rows = *rows, cols = *cols),
        Note::FilledOutline => tr!("note-filled"),
        Note::Ambiguous { symbol, cell } if cell == "." => tr!("note-ambiguous-hole", symbol = one_line(symbol)),
        Note::Ambiguous { symbol, .. } => tr!("note-ambiguous-tile", symbol = one_line(symbol)),
        Note::SeveralCodes(count) => tr!("note-several-codes", count = *count),
        Note::LargestOf { arrays, line } => tr!("note-largest-of", count = *arrays, line = *line),
        Note::Unflipped(count) => tr!("note-unflipped", count = *count),
        Note::NotSquare(orientation) => tr!("note-not-square", orientation = one_line(orientation)),
        Note::DroppedHidden(count) => tr!("note-dropped-hidden", count = *count),
        Note::DroppedObjects(count) => tr!("note-dropped-objects", count = *count),
        Note::Damaged(found) => damage(found),
    }
}
