//! Turning the RON parser's complaints into ones that say what to change.

use ron::error::{Error, SpannedError};

use super::{Fault, ReadError};

const FIELDS_ABOVE_ZERO: [&str; 2] = ["version", "time_limit"];
const OTHER_NUMBER_FIELDS: [&str; 5] = ["time_bonus", "hint_limit", "bomb_limit", "shuffle_limit", "undo_limit"];

fn nearest(found: &str, known: &[&'static str]) -> &'static str {
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&known.to_lowercase(), &found.to_lowercase());
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}

/// The text before and after a line and column, which count from 1.
fn split_at(text: &str, line: usize, column: usize) -> (&str, &str) {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let offset: usize = text[start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum();
    text.split_at(start + offset)
}

/// The line and column just after the last of `text` that is neither blank nor a line comment.
fn end_of_code(text: &str) -> (usize, usize) {
    let end = |(index, line): (usize, &str)| {
        let code = line.split_once("//").filter(|(_, rest)| !rest.contains('"')).map_or(line, |(code, _)| code);
        (!code.trim().is_empty()).then(|| (index + 1, code.trim_end().chars().count() + 1))
    };
    text.lines().enumerate().filter_map(end).last().unwrap_or((1, 1))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The name before the last colon.
fn last_field(text: &str) -> &str {
    let before = text.rsplit_once(':').map_or("", |(before, _)| before.trim_end());
    before.rsplit(|letter| !is_in_word(letter)).next().unwrap_or_default()
}

pub(super) fn explain(text: &str, error: &SpannedError) -> ReadError {
    let (start, end) = (error.span.start, error.span.end);
    let (before, after) = split_at(text, end.line, end.col);
    let field = shortened(last_field(before));
    let value = text[before.rfind(':').map_or(0, |colon| colon + 1)..].trim_start();
    let word = shortened(value.split(|letter| !is_in_word(letter)).find(|word| !word.is_empty()).unwrap_or_default());
    // Past the comma after a number, the fault lies elsewhere.
    let in_value = !before.rsplit(':').next().unwrap_or_default().trim().contains([',', '\n', ')']);
    let least = u32::from(FIELDS_ABOVE_ZERO.contains(&&*field));
    let fault = match &error.code {
        _ if !before.contains('(') && !text.trim_start().starts_with("#!") => return ReadError::NotALevel,
        Error::ExpectedDifferentStructName { expected: "Level", found } if strsim::levenshtein(found, "Level") > 2 => {
            return ReadError::NotALevel;
        }
        Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment => Fault::Cut,
        Error::MissingStructField { field: "grid", .. }
            if before.trim_end().ends_with(')') || after.trim_start().starts_with(')') =>
        {
            return ReadError::NotALevel;
        }
        _ if after.trim().is_empty() && !text.trim_end().ends_with(')') => Fault::Cut,
        Error::NoSuchStructField { expected, found, .. } => {
            Fault::UnknownField { nearest: nearest(&shortened(found), expected), found: shortened(found) }
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            Fault::UnknownValue { field, nearest: nearest(&shortened(found), expected), found: shortened(found) }
        }
        Error::ExpectedBoolean => {
            Fault::UnknownValue { field, nearest: nearest(&word, &["true", "false"]), found: word }
        }
        Error::ExpectedInteger if field.ends_with("_limit") && strsim::damerau_levenshtein(&word, "None") <= 2 => {
            Fault::UnknownValue { field, nearest: "None", found: word }
        }
        Error::ExpectedComma if !after.starts_with(['.', 'e', 's']) => Fault::MissingMark(','),
        _ if in_value && field == "copies" => Fault::BadCopies,
        _ if in_value && (least == 1 || OTHER_NUMBER_FIELDS.contains(&&*field)) => Fault::BadNumber { field, least },
        other => punctuation_fault(other),
    };
    let (line, column) = match fault {
        // The parser misses a comma only at the next field, which is usually a line further on.
        Fault::MissingMark(',') => end_of_code(split_at(text, start.line, start.col).0),
        _ => (start.line, start.col),
    };
    ReadError::Syntax { line, column, fault }
}

fn punctuation_fault(error: &Error) -> Fault {
    match error {
        Error::ExpectedComma => Fault::MissingMark(','),
        Error::ExpectedMapColon => Fault::MissingMark(':'),
        Error::ExpectedArray => Fault::MissingMark('['),
        Error::ExpectedArrayEnd | Error::ExpectedAttributeEnd => Fault::MissingMark(']'),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => Fault::MissingMark('('),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => Fault::MissingMark(')'),
        Error::ExpectedString => Fault::UnquotedText,
        Error::ExpectedIdentifier => Fault::MissingName,
        Error::InvalidEscape(_) => Fault::BadEscape,
        Error::DuplicateStructField { field, .. } => Fault::RepeatedField(field),
        Error::TrailingCharacters => Fault::TrailingText,
        other => Fault::Other(other.to_string().chars().take(200).collect()),
    }
}
