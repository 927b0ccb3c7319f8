//! Rows in brackets: a two-dimensional array, wherever it stands in JSON or in code.

use super::brackets::{self, Group, Item};
use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::symbols::{self, Rows};
use crate::ReadError;
use crate::format::{ForeignError, Format};
use crate::level::grid::common_length;

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

/// JSON and code are claimed even if they hold no array, so that they are never cut into letters.
fn is_mine(text: &Text) -> bool {
    let text = symbols::plain_text(&text.unwrapped);
    if !text.contains(['[', '{', '(']) {
        return false;
    }
    let (whole, _) = brackets::parse(&text);
    let is_like_json = matches!(whole.items[..], [Item::Group(_)]) && text.contains([',', ':', '"']);
    is_like_json || !arrays_in(&whole).is_empty() || has_list_of_numbers(&whole)
}

/// Fewer than four may be a size in a heading.
fn has_list_of_numbers(group: &Group) -> bool {
    let numbers = group.items.iter().filter(|item| matches!(item, Item::Word(word) if symbols::is_number(word)));
    (matches!(group.opener, Some('[' | '{')) && numbers.count() >= 4)
        || group.items.iter().any(|item| matches!(item, Item::Group(inner) if has_list_of_numbers(inner)))
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let refuse = |flaw| Format::Array.refuse(flaw);
    let (whole, flaw) = brackets::parse(&symbols::plain_text(&text.unwrapped));
    if let Some(flaw) = flaw {
        return Err(refuse(flaw));
    }
    let arrays = arrays_in(&whole);
    // A list of places or of colours may come before the board. Of equals, this gives the first.
    let cells = |array: &&Vec<&Group>| array.iter().map(|row| row.items.len()).sum::<usize>();
    let largest = arrays.iter().rev().max_by_key(cells).ok_or(refuse(ForeignError::NoArray))?;
    let mut notes = Vec::new();
    if arrays.len() > 1 {
        notes.push(Note::LargestOf { arrays: arrays.len(), line: largest[0].line });
    }
    let mut rows = Rows::new();
    for row in largest {
        rows.push(values(row).ok_or(refuse(ForeignError::NestedRow { line: row.line }))?);
    }
    symbols::size(rows.len(), common_length(&rows.iter().map(Vec::len).collect::<Vec<_>>())?)?;
    symbols::respell(&mut rows, &mut notes);
    symbols::check(&rows).map_err(refuse)?;
    Imported::of_symbols(rows, Origin::Table, notes)
}

/// `None` if the group holds anything but values.
fn values(group: &Group) -> Option<Vec<String>> {
    let value = |item: &Item| match item {
        Item::Word(value) | Item::Text(value) => Some(value.trim().to_owned()),
        Item::Mark | Item::Group(_) => None,
    };
    group.items.iter().map(value).collect()
}

fn is_row(group: &Group) -> bool {
    group.items.len() > 1 && group.items.iter().all(|item| matches!(item, Item::Word(_) | Item::Text(_)))
}

/// The rows of every array in `group` and below it. A flawed row stays among the others, so that it is refused.
fn arrays_in(group: &Group) -> Vec<Vec<&Group>> {
    let mut arrays = Vec::new();
    for run in runs(group) {
        let rows = run.iter().filter(|row| is_row(row)).count();
        // One row is an array only as `[[1, 1]]`. By itself it may be a whole board of unknown width.
        let is_only_row = group.items.len() == 1 && matches!(group.opener, Some('[' | '{'));
        if rows * 2 >= run.len() && (run.len() > 1 || is_only_row) {
            arrays.push(run);
        } else {
            arrays.extend(run.into_iter().flat_map(arrays_in));
        }
    }
    arrays
}

/// The groups directly in `group`, with those together that follow each other in the same kind of bracket.
fn runs(group: &Group) -> Vec<Vec<&Group>> {
    let mut runs: Vec<Vec<&Group>> = Vec::new();
    let mut opener_of_run = None;
    for item in &group.items {
        match item {
            Item::Group(row) => {
                match runs.last_mut().filter(|_| opener_of_run == row.opener) {
                    Some(run) => run.push(row),
                    None => runs.push(vec![row]),
                }
                opener_of_run = row.opener;
            }
            // Such as `vec!` or `new int` before each row, or the dash of a list in YAML.
            Item::Word(word) if group.opener.is_some() || word == "-" => {}
            _ => opener_of_run = None,
        }
    }
    runs
}
