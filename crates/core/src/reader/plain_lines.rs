//! Lines with no separator: drawings with a character to a cell, cells between spaces, and masks on one line.

use std::collections::BTreeMap;

use super::note::Note;
use super::symbols::{Rows, characters};
use crate::ReadError;
use crate::format::foreign::excerpt;
use crate::format::{ForeignError, Format};
use crate::level::Size;
use crate::level::grid::common_length;

/// Rows and columns of the masks that other games keep on one line.
pub(super) const FLAT_MASKS: [(usize, usize); 2] = [(11, 19), (10, 20)];

pub(super) fn split(lines: &[&str], notes: &mut Vec<Note>) -> Result<Rows, ReadError> {
    let rows: Rows = if is_spaced(lines) {
        lines.iter().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect()
    } else {
        split_into_characters(lines, notes).map_err(|flaw| Format::Table.refuse(flaw))?
    };
    // Where spaces are the holes, rows end where their last tile does. Elsewhere a short row has lost a cell.
    if !rows.iter().flatten().any(String::is_empty) {
        common_length(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
    }
    Ok(rows)
}

/// Whether spaces stand between cells, and are not themselves the holes of a drawing.
fn is_spaced(lines: &[&str]) -> bool {
    let mut words = BTreeMap::new();
    for word in lines.iter().flat_map(|line| line.split_whitespace()) {
        *words.entry(word).or_insert(0_usize) += 1;
    }
    // Such as `XX` and `XXX`, while `11` and `111` are kinds.
    let pen = words.keys().next().and_then(|word| characters(word).next()).unwrap_or_default();
    let longest_symbol = if pen.contains(char::is_numeric) { 3 } else { 1 };
    let is_one_pen = words.keys().all(|word| characters(word).all(|character| character == pen))
        && words.keys().any(|word| characters(word).count() > longest_symbol);
    // A long word is a stroke of a drawing, unless the words are names such as `bear` that pair up.
    let is_name = |word: &str| word.chars().all(char::is_alphabetic) && word.contains(char::is_lowercase);
    let is_stroke = |(word, count): (&&str, &usize)| {
        characters(word).count() > 3 && !word.contains(char::is_numeric) && !(is_name(word) && count.is_multiple_of(2))
    };
    let lines_with_spaces = lines.iter().filter(|line| line.split_whitespace().nth(1).is_some()).count();
    lines_with_spaces * 2 > lines.len() && !is_one_pen && !words.iter().any(is_stroke)
}

/// Such as `[level]`, `rows=4` or `name: gate`. A drawing may use any of these marks, but not around words.
fn is_structured(line: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || " _\"'".contains(c));
    let has_key = line.split_once([':', '=']).is_some_and(|(key, _)| {
        let key = key.trim();
        is_word(key) && key.chars().filter(|letter| letter.is_alphabetic()).count() > 2
    });
    let encloses_word = |(open, close): (char, char)| {
        line.split(open).skip(1).filter_map(|rest| rest.split_once(close)).any(|(inside, _)| is_word(inside.trim()))
    };
    has_key || [('[', ']'), ('{', '}'), ('(', ')'), ('<', '>'), ('"', '"'), ('\'', '\'')].into_iter().any(encloses_word)
}

fn split_into_characters(lines: &[&str], notes: &mut Vec<Note>) -> Result<Rows, ForeignError> {
    if let Some(index) = lines.iter().position(|line| is_structured(line)) {
        return Err(ForeignError::Structured { line: index + 1, text: excerpt(lines[index].trim()) });
    }
    let cells = |text: &str| characters(text).map(|character| character.trim().to_owned()).collect::<Vec<_>>();
    match lines {
        [line] if characters(line.trim()).count() > Size::MAX_SIDE.into() => {
            let count = characters(line.trim()).count();
            let (rows, cols) = FLAT_MASKS
                .into_iter()
                .find(|(rows, cols)| rows * cols == count)
                .ok_or(ForeignError::UnknownMask(count))?;
            notes.push(Note::Folded { rows, cols });
            Ok(cells(line.trim()).chunks(cols).map(<[String]>::to_vec).collect())
        }
        _ => Ok(lines.iter().map(|line| cells(line.trim_end())).collect()),
    }
}
