//! Text grids, flat masks and spreadsheets.

use std::collections::{BTreeMap, BTreeSet};

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::symbols::{self, Rows};
use crate::format::flaw::excerpt;
use crate::grid::common_length;
use crate::letters::ascii_form;
use crate::{Flaw, Format, ReadError, Size};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// Rows and columns of the masks that other games keep on one line.
const FLAT_MASKS: [(usize, usize); 2] = [(11, 19), (10, 20)];
/// Anything longer is prose, and not a tile's name.
const LONGEST_SYMBOL: usize = 12;

fn split_at(separator: char, lines: &[&str]) -> Result<Rows, ReadError> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Line by line, since the reader would skip a blank one.
    let row = |line: &&str| match builder.from_reader(line.as_bytes()).into_records().next() {
        Some(record) => record
            .map(|record| record.iter().map(str::to_owned).collect())
            .map_err(|error| Format::Table.damaged(error)),
        None => Ok(Vec::new()),
    };
    lines.iter().map(row).collect()
}

/// Spreadsheets write 7 as `07`, `7.0`, `7,00`, `7E+00` or `="7"`, and capitalise words by themselves.
fn plain_symbol(symbol: &mut String) {
    let number = symbol.trim_start_matches(['=', '\'']).trim_matches('"').replace(',', ".").parse::<f64>();
    match number {
        Ok(number) if number.fract() == 0.0 && number.abs() < 1e10 => *symbol = (number as i64).to_string(),
        _ if symbol.chars().count() > 2 => *symbol = symbol.to_lowercase(),
        _ => {}
    }
}

/// Splits lines that have no separator: at spaces if they stand between cells, and else into characters.
fn split_plain(lines: &[&str], notes: &mut Vec<Note>) -> Result<Rows, ReadError> {
    let characters = |text: &str| text.chars().map(|letter| letter.to_string().trim().to_owned()).collect::<Vec<_>>();
    let counts: Vec<usize> = lines.iter().map(|line| line.split_whitespace().count()).collect();
    let is_drawing = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .any(|word| word.len() > 3 && !word.contains(char::is_numeric));
    let is_spaced = counts.iter().filter(|&&count| count > 1).count() * 2 > lines.len() && !is_drawing;
    let rows: Rows = match lines {
        [line] if !is_spaced && line.trim().chars().count() > Size::MAX_SIDE.into() => {
            let cells = characters(line.trim());
            let (rows, cols) = FLAT_MASKS
                .into_iter()
                .find(|(rows, cols)| rows * cols == cells.len())
                .ok_or(Format::Table.refuse(Flaw::UnknownMask(cells.len())))?;
            notes.push(Note::Folded { rows, cols });
            cells.chunks(cols).map(<[String]>::to_vec).collect()
        }
        _ if is_spaced => lines.iter().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect(),
        _ => lines.iter().map(|line| characters(line.trim_end())).collect(),
    };
    // Where spaces are the holes, rows end where their last tile does. Elsewhere a short row has lost a cell.
    if !rows.iter().flatten().any(String::is_empty) {
        common_length(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
    }
    Ok(rows)
}

/// The mask on a line of a list such as `index, name, mask`.
fn listed_mask(line: &str) -> Option<&str> {
    let (_, last) = line.trim_end().rsplit_once(SEPARATORS)?;
    FLAT_MASKS.iter().any(|(rows, cols)| rows * cols == last.len()).then_some(last)
}

/// A line of words above or below the table.
fn is_heading(row: &[String], rows: &Rows) -> bool {
    let is_wordy =
        |row: &[String]| row.iter().any(|symbol| symbol.chars().filter(|letter| letter.is_alphabetic()).count() > 3);
    let has_letters = |symbol: &String| symbol.contains(char::is_alphabetic);
    // Such as `A, B, C` or `col1, col2` over numbers.
    let names_the_columns = row.iter().all(has_letters)
        && row.iter().collect::<BTreeSet<_>>().len() == row.len()
        && rows.iter().filter(|row| row.iter().any(has_letters)).count() == 1;
    (names_the_columns && rows.len() > 1)
        || (is_wordy(row) && rows.iter().filter(|row| is_wordy(row)).count() * 2 <= rows.len())
}

/// The line under the first row of a Markdown table.
fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|letter| "|-: ".contains(letter))
}

/// Any text can be cut into symbols. The reader refuses what is plainly not a board, and says why.
fn is_mine(_: &Text) -> bool {
    true
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let mut notes = Vec::new();
    // The end-of-file mark of DOS, and the marks that choose how an emoji is drawn.
    let text: String = text.unwrapped.replace(['\u{1a}', '\u{fe0e}', '\u{fe0f}'], "").chars().map(ascii_form).collect();
    let mut lines: Vec<&str> = text.lines().skip_while(|line| line.trim().is_empty() && !line.contains('\t')).collect();
    lines.truncate(lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1));
    if lines.len() > 1_000 {
        return Err(Format::Table.refuse(Flaw::TooManyLines(lines.len())));
    }
    if let Some(first) = lines.first().and_then(|line| listed_mask(line)) {
        notes.push(Note::FirstOf(lines.len()));
        lines = vec![first];
    }
    let declared = lines.first().and_then(|line| line.strip_prefix("sep=")?.chars().next()).filter(char::is_ascii);
    if declared.is_some() {
        lines.remove(0);
    }
    let lines_with = |separator: char| lines.iter().filter(|line| line.contains(separator)).count();
    let commonest = SEPARATORS.into_iter().rev().max_by_key(|&separator| lines_with(separator));
    let mut skipped = 0;
    let mut rows = match declared.or(commonest.filter(|&separator| lines_with(separator) * 2 > lines.len())) {
        Some(separator) => {
            // A spreadsheet writes the separators of an empty row, so a blank line is none.
            let count = lines.len();
            lines.retain(|line| (line.contains(separator) || !line.trim().is_empty()) && !is_markdown_rule(line));
            skipped = count - lines.len();
            split_at(separator, &lines)?
        }
        None => split_plain(&lines, &mut notes)?,
    };
    for symbol in rows.iter_mut().flatten() {
        plain_symbol(symbol);
    }
    let before = (rows.len() + skipped, rows.iter().map(Vec::len).max().unwrap_or(0));
    symbols::crop(&mut rows);
    while let Some(index) = [0, rows.len().saturating_sub(1)]
        .into_iter()
        .find(|&index| rows.get(index).is_some_and(|row| is_heading(row, &rows)))
    {
        rows.remove(index);
        skipped += 1;
        symbols::crop(&mut rows);
    }
    let after = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    if skipped > 0 {
        notes.push(Note::SkippedLines(skipped));
    }
    if (after.0 + skipped, after.1) != before {
        notes.push(Note::Cropped { rows: after.0, cols: after.1 });
    }
    check_symbols(&rows)?;
    let grid = symbols::to_grid(&rows, &mut notes)?;
    Ok(Imported::of_grid(grid, Origin::Table, notes))
}

/// Refuses prose, and stray words among numbers.
fn check_symbols(rows: &Rows) -> Result<(), ReadError> {
    let is_number = |symbol: &str| symbol.parse::<i64>().is_ok();
    let is_word = |symbol: &str| symbol.chars().count() > 1 && !is_number(symbol);
    let count = |test: &dyn Fn(&str) -> bool| rows.iter().flatten().filter(|symbol| test(symbol)).count();
    // One stray word among numbers would otherwise renumber every kind.
    let is_numeric = count(&is_number) > 3 * count(&is_word);
    for (row, symbols) in rows.iter().enumerate() {
        let is_odd = |symbol: &String| {
            symbol.chars().count() > LONGEST_SYMBOL
                || symbol.contains(char::is_control)
                || (is_numeric && is_word(symbol))
        };
        if let Some(col) = symbols.iter().position(is_odd) {
            return Err(Format::Table.refuse(Flaw::NotASymbol { row, col, text: excerpt(&symbols[col]) }));
        }
    }
    let mut counts = BTreeMap::new();
    for symbol in rows.iter().flatten() {
        *counts.entry(symbol.as_str()).or_insert(0) += 1;
    }
    let unpaired = counts
        .iter()
        .filter(|&(symbol, count)| count % 2 == 1 && symbol.contains(char::is_alphanumeric) && !is_number(symbol));
    let unpaired = unpaired.count();
    if (unpaired > 2 && unpaired * 3 > counts.len()) || (unpaired > 0 && counts.values().all(|&count| count == 1)) {
        return Err(Format::Table.refuse(Flaw::Prose { unpaired, symbols: counts.len() }));
    }
    Ok(())
}
