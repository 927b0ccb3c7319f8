//! Rows of any symbols, as the formats cut them out of a file.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::note::Note;
use crate::format::ForeignError;
use crate::format::foreign::excerpt;
use crate::letters::ascii_form;
use crate::level::Size;
use crate::{Grid, GridError, ReadError};

/// Anything longer is prose, and not a tile's name.
const LONGEST_SYMBOL: usize = 12;
/// The top bits of a tile's number in Tiled say how it is flipped and turned.
pub(super) const FLIP_FLAGS: u32 = 0xf000_0000;

pub(super) type Rows = Vec<Vec<String>>;

/// Cuts the empty rows and columns off all four sides.
pub(super) fn crop(rows: &mut Rows) {
    let width = width(rows);
    let has_col = |&col: &usize| rows.iter().any(|row| row.get(col).is_some_and(|symbol| !symbol.is_empty()));
    let cols = (0..width).find(has_col).unwrap_or(0)..(0..width).rfind(has_col).map_or(0, |last| last + 1);
    let has_row = |row: &Vec<String>| row.iter().any(|symbol| !symbol.is_empty());
    rows.truncate(rows.iter().rposition(has_row).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(has_row).unwrap_or(0));
    for row in rows {
        row.truncate(cols.end);
        row.drain(..cols.start.min(row.len()));
    }
}

/// The rows that hold `tiles`, which are given by row and column, with no empty margin.
pub(super) fn rows_around(tiles: &BTreeMap<(i64, i64), String>) -> Result<Rows, ReadError> {
    let extent =
        |along: fn(&(i64, i64)) -> i64| Some(tiles.keys().map(along).min()?..tiles.keys().map(along).max()? + 1);
    let (rows, cols) = extent(|place| place.0).zip(extent(|place| place.1)).ok_or(GridError::Empty)?;
    size((rows.end - rows.start) as usize, (cols.end - cols.start) as usize)?;
    Ok(rows.map(|row| cols.clone().map(|col| tiles.get(&(row, col)).cloned().unwrap_or_default()).collect()).collect())
}

pub(super) fn size(rows: usize, cols: usize) -> Result<Size, GridError> {
    Size::new(rows, cols).ok_or(if rows * cols == 0 { GridError::Empty } else { GridError::TooLarge { rows, cols } })
}

pub(super) fn width(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

pub(super) fn counts(rows: &Rows) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for symbol in rows.iter().flatten() {
        *counts.entry(symbol.as_str()).or_insert(0) += 1;
    }
    counts
}

/// The one cell that `text` stands for in a level's grid.
pub(super) fn as_cell(text: &str) -> Option<Grid> {
    text.parse().ok().filter(|grid: &Grid| grid.size().area() == 1)
}

/// Whether `symbol` is a usual way to write that there is nothing.
pub(super) fn is_blank(symbol: &str) -> bool {
    matches!(symbol, "" | "." | "_" | "-" | "-1" | "·" | "null" | "none" | "nil" | "false")
}

pub(super) fn is_number(symbol: &str) -> bool {
    symbol.parse::<i64>().is_ok()
}

/// The characters as a reader sees them: a flag, or an emoji with its skin tone, is one.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// `text` with ASCII for its full-width forms, and without what cannot be seen.
pub(super) fn plain_text(text: &str) -> String {
    const JOINER: char = '\u{200d}';
    let mut plain = String::with_capacity(text.len());
    // The end-of-file mark of DOS, and the marks that choose how an emoji is drawn.
    for letter in text.chars().filter(|letter| !matches!(letter, '\u{1a}' | '\u{fe0e}' | '\u{fe0f}')) {
        let joins_emoji = letter == JOINER && plain.ends_with(|last: char| !last.is_ascii());
        plain.push(if joins_emoji { letter } else { ascii_form(letter) });
    }
    plain
}

/// Spreadsheets write 7 as `07`, `7.0`, `7,00`, `7E+00` or `="7"`, and capitalise words by themselves.
pub(super) fn plain_symbol(symbol: &str) -> String {
    let number = symbol.trim_start_matches(['=', '\'']).trim_matches('"').replace(',', ".").replace('−', "-");
    match number.parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number.abs() < 1e10 => (number as i64).to_string(),
        _ if symbol.chars().count() > 2 => symbol.to_lowercase(),
        _ => symbol.to_owned(),
    }
}

/// The number of a tile that Tiled has flipped. Its CSV has them signed, and its other formats unsigned.
fn unflipped(symbol: &str) -> Option<u32> {
    let flagged = symbol.parse::<u32>().or_else(|_| symbol.parse().map(i32::cast_unsigned)).ok()?;
    let tile = flagged & !FLIP_FLAGS;
    (tile != flagged && tile < 1 << 20).then_some(tile)
}

/// Gives each symbol one spelling.
pub(super) fn respell(rows: &mut Rows, notes: &mut Vec<Note>) {
    let mut flipped = 0;
    for symbol in rows.iter_mut().flatten() {
        *symbol = plain_symbol(symbol);
        if let Some(tile) = unflipped(symbol) {
            *symbol = tile.to_string();
            flipped += 1;
        }
    }
    if flipped > 0 {
        notes.push(Note::Unflipped(flipped));
    }
}

/// A piece of code or of a settings file, such as `[1`, `rows=4` or `name:`.
fn is_syntax(symbol: &str) -> bool {
    let is_key = symbol.ends_with(':') && !symbol.starts_with(':');
    symbol.contains(char::is_alphanumeric) && (is_key || symbol.contains(['[', ']', '{', '}', '<', '>', '=']))
}

/// Refuses prose, code, and stray words among numbers.
pub(super) fn check(rows: &Rows) -> Result<(), ForeignError> {
    let is_word = |symbol: &str| {
        characters(symbol).nth(1).is_some() && !is_number(symbol) && !is_blank(symbol) && as_cell(symbol).is_none()
    };
    let counts = counts(rows);
    let count = |test: &dyn Fn(&str) -> bool| -> usize {
        counts.iter().filter(|(symbol, _)| test(symbol)).map(|(_, count)| count).sum()
    };
    // One stray word among numbers would otherwise renumber every kind.
    let is_numeric = count(&is_number) > 3 * count(&is_word);
    let is_odd = |symbol: &String| {
        symbol.len() > LONGEST_SYMBOL * 4
            || characters(symbol).count() > LONGEST_SYMBOL
            || symbol.contains(char::is_control)
            || is_syntax(symbol)
            || (is_numeric && is_word(symbol))
    };
    for (row, symbols) in rows.iter().enumerate() {
        if let Some(col) = symbols.iter().position(is_odd) {
            return Err(ForeignError::NotASymbol { row, col, text: excerpt(&symbols[col]) });
        }
    }
    let is_name = |symbol: &str| symbol.contains(char::is_alphanumeric) && !is_number(symbol) && !is_blank(symbol);
    let unpaired = counts.iter().filter(|&(symbol, count)| count % 2 == 1 && is_name(symbol)).count();
    if (unpaired > 2 && unpaired * 3 > counts.len()) || (unpaired > 0 && counts.values().all(|&count| count == 1)) {
        return Err(ForeignError::Prose { unpaired, symbols: counts.len() });
    }
    Ok(())
}
