//! Text grids, flat masks and spreadsheets.

use std::collections::BTreeSet;

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::plain_lines::{self, FLAT_MASKS};
use super::symbols::{self, Rows};
use crate::format::{ForeignError, Format};
use crate::{GridError, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// More than the largest grid has, with any headings.
const MOST_SYMBOLS: usize = 10_000;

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

/// What is between the quotes of a line that is one string, as code has the rows of a drawing.
fn unquoted(line: &str) -> Option<&str> {
    let line = line.trim().trim_end_matches(',');
    let quote = line.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    line[1..].strip_suffix(quote).filter(|inside| !inside.contains(quote))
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
    // A row of numbers with a slip in it must be refused, and not dropped.
    let numbers = row.iter().filter(|symbol| symbols::is_number(symbol)).count();
    let is_row_of_tiles = numbers > row.iter().filter(|symbol| has_letters(symbol)).count();
    (names_the_columns && rows.len() > 1)
        || (is_wordy(row) && !is_row_of_tiles && rows.iter().filter(|row| is_wordy(row)).count() * 2 <= rows.len())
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
    let text = symbols::plain_text(&text.unwrapped);
    let mut lines: Vec<&str> = text.lines().skip_while(|line| line.trim().is_empty() && !line.contains('\t')).collect();
    lines.truncate(lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1));
    if lines.len() > 1_000 {
        return Err(Format::Table.refuse(ForeignError::TooManyLines(lines.len())));
    }
    if let Some(strings) = lines.iter().map(|line| unquoted(line)).collect() {
        lines = strings;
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
        None => plain_lines::split(&lines, &mut notes)?,
    };
    let before = (rows.len() + skipped, symbols::width(&rows));
    symbols::crop(&mut rows);
    if rows.iter().flatten().filter(|symbol| !symbol.is_empty()).count() > MOST_SYMBOLS {
        return Err(GridError::TooLarge { rows: rows.len(), cols: symbols::width(&rows) }.into());
    }
    symbols::respell(&mut rows, &mut notes);
    while let Some(index) = [0, rows.len().saturating_sub(1)]
        .into_iter()
        .find(|&index| rows.get(index).is_some_and(|row| is_heading(row, &rows)))
    {
        rows.remove(index);
        skipped += 1;
        symbols::crop(&mut rows);
    }
    let after = (rows.len(), symbols::width(&rows));
    if skipped > 0 {
        notes.push(Note::SkippedLines(skipped));
    }
    if (after.0 + skipped, after.1) != before {
        notes.push(Note::Cropped { rows: after.0, cols: after.1 });
    }
    symbols::check(&rows).map_err(|flaw| Format::Table.refuse(flaw))?;
    Imported::of_symbols(rows, Origin::Table, notes)
}
