//! Turning the RON parser's complaints into ones that say what to change.

use ron::error::{Error, SpannedError};

use super::error::{Advice, ReadError, SyntaxError};
use super::fields::{self, Value};

fn advice(found: &str, known: &'static [&'static str]) -> Advice {
    let found = found.to_lowercase();
    let likeness = |known: &str| match known.to_lowercase() {
        known if found.len() > 2 && known.starts_with(&found) => 0.6,
        known => strsim::normalized_damerau_levenshtein(&known, &found),
    };
    let nearest = known.iter().rev().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.filter(|nearest| likeness(nearest) >= 0.5).map_or(Advice::OneOf(known), Advice::Nearest)
}

fn unknown_field(found: String, known: &'static [&'static str]) -> SyntaxError {
    match fields::find(&found) {
        Some((group, _)) => SyntaxError::MisplacedField { field: found, group },
        None => SyntaxError::UnknownField { advice: advice(&found, known), found },
    }
}

/// `text` up to the end of the line on which a quote was left open, if its last string ends where another should begin.
fn through_unclosed_quote(text: &str) -> Option<&str> {
    let (before, contents) = text.trim_end().strip_suffix('"')?.rsplit_once('"')?;
    let last_line = contents.rsplit_once('\n')?.1.trim();
    let first_line = contents.lines().next()?.trim_end().trim_end_matches(',');
    (last_line.is_empty() || last_line.ends_with([':', '['])).then(|| &text[..before.len() + 1 + first_line.len()])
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

pub(super) fn read_error(text: &str, error: &SpannedError) -> ReadError {
    let (start, end) = (error.span.start, error.span.end);
    let (before, after) = split_at(text, end.line, end.col);
    let field = shortened(last_field(before));
    let value = text[before.rfind(':').map_or(0, |colon| colon + 1)..].trim_start();
    let word = shortened(value.split(|letter| !is_in_word(letter)).find(|word| !word.is_empty()).unwrap_or_default());
    // Past the comma after a number, the fault lies elsewhere.
    let so_far = before.rsplit(':').next().unwrap_or_default().trim();
    let has_thousands = matches!(error.code, Error::SuggestRawIdentifier(_)) && !so_far.contains([' ', '\n']);
    let in_value = has_thousands || !so_far.contains([',', '\n', ')']);
    let holds = fields::find(&field).map(|(_, field)| &field.value);
    let is_limit = matches!(holds, Some(Value::Limit { .. }));
    let fault = match &error.code {
        Error::ExpectedDifferentStructName { expected, found } if strsim::levenshtein(found, expected) <= 2 => {
            SyntaxError::UnknownName { found: shortened(found), advice: Advice::Nearest(expected) }
        }
        _ if !before.contains('(') && !text.trim_start().starts_with("#!") => return ReadError::NotALevel,
        Error::ExpectedDifferentStructName { expected: "Level", .. } => return ReadError::NotALevel,
        Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment => SyntaxError::Cut,
        Error::ExpectedDifferentStructName { .. } => SyntaxError::MissingMark('('),
        Error::MissingStructField { field: "grid", .. }
            if before.trim_end().ends_with(')') || after.trim_start().starts_with(')') =>
        {
            SyntaxError::NoGrid
        }
        _ if after.trim().is_empty() && !text.trim_end().ends_with(')') => SyntaxError::Cut,
        Error::NoSuchStructField { expected, found, .. } => unknown_field(shortened(found), expected),
        Error::NoSuchEnumVariant { expected, found, .. } => {
            SyntaxError::UnknownValue { field, advice: advice(&shortened(found), expected), found: shortened(found) }
        }
        Error::ExpectedBoolean => {
            SyntaxError::UnknownValue { field, advice: advice(&word, &["true", "false"]), found: word }
        }
        Error::ExpectedInteger if is_limit && strsim::damerau_levenshtein(&word, "None") <= 2 => {
            SyntaxError::UnknownValue { field, advice: Advice::Nearest("None"), found: word }
        }
        Error::ExpectedComma if after.trim_start_matches(is_in_word).trim_start().starts_with(':') => {
            SyntaxError::MissingMark(',')
        }
        other if in_value => number_fault(field, holds).unwrap_or_else(|| punctuation_fault(other)),
        other => punctuation_fault(other),
    };
    let passed = split_at(text, start.line, start.col).0;
    let ((line, column), fault) = match (fault, through_unclosed_quote(passed)) {
        (SyntaxError::MissingMark(','), Some(unclosed)) => (end_of_code(unclosed), SyntaxError::MissingMark('"')),
        // The parser misses a comma only at the next field, which is usually a line further on.
        (fault @ SyntaxError::MissingMark(','), None) => (end_of_code(passed), fault),
        (fault, _) => ((start.line, start.col), fault),
    };
    ReadError::Syntax { line, column, fault }
}

/// What to say of a bad value in `field`, if it should hold a number.
fn number_fault(field: String, holds: Option<&Value>) -> Option<SyntaxError> {
    match *holds? {
        Value::Number { least, .. } | Value::Limit { least, .. } => Some(SyntaxError::BadNumber { field, least }),
        Value::Copies(_) => Some(SyntaxError::BadCopies),
        Value::Depth(_) => Some(SyntaxError::BadDepth),
        Value::LinkTurns(_) => Some(SyntaxError::BadLinkTurns),
        Value::Text(_)
        | Value::Word { .. }
        | Value::Group { .. }
        | Value::Faces(_)
        | Value::Grid(_)
        | Value::Solution(_) => None,
    }
}

fn punctuation_fault(error: &Error) -> SyntaxError {
    match error {
        Error::ExpectedComma => SyntaxError::MissingMark(','),
        Error::ExpectedMapColon => SyntaxError::MissingMark(':'),
        Error::ExpectedMap => SyntaxError::MissingMark('{'),
        Error::ExpectedMapEnd => SyntaxError::MissingMark('}'),
        Error::ExpectedArray => SyntaxError::MissingMark('['),
        Error::ExpectedArrayEnd | Error::ExpectedAttributeEnd => SyntaxError::MissingMark(']'),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => SyntaxError::MissingMark('('),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => SyntaxError::MissingMark(')'),
        Error::ExpectedString => SyntaxError::UnquotedText,
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => SyntaxError::MissingName,
        Error::InvalidEscape(_) => SyntaxError::BadEscape,
        Error::DuplicateStructField { field, .. } => SyntaxError::RepeatedField(field),
        Error::TrailingCharacters => SyntaxError::TrailingText,
        other => SyntaxError::Other(other.to_string().chars().take(200).collect()),
    }
}
