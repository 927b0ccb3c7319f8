//! One row of a list.

use crate::letters::without_controls;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListRow {
    /// Its line in a text, or its row in a spreadsheet, from 1.
    pub number: usize,
    /// The last is not empty.
    pub cells: Vec<String>,
}

/// Without the spaces around it, even those that take no room.
pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'))
}

impl ListRow {
    /// `None` if all its cells are empty.
    pub(super) fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let clean = |cell: &str| without_controls(trimmed(cell)).replace('\u{a0}', " ");
        let mut cells: Vec<String> = cells.into_iter().map(|cell| clean(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { number, cells })
    }

    /// Empty past its end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}
