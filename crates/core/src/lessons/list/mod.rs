//! Reading a word list: from its file to a table, and from two of the table's columns to pairs.

mod anki;
mod error;
mod heading;
mod pairs;
mod row;
mod scripts;
mod separator;
mod table;
mod workbook;

use std::path::Path;

pub use error::ListError;
pub use pairs::{LeftOut, Omission, Pairs};
pub use row::ListRow;
pub use separator::Separator;
pub use table::ListTable;
use workbook::Sheet;

use crate::format::decode::{self, Decoded};
use crate::format::storage;

/// A word list as its file has it: CSV, TSV, typed lines, Anki's text export, XLSX or ODS.
#[derive(Debug)]
pub struct WordList {
    source: Source,
    /// The name of the encoding, if it is not Unicode and so had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

#[derive(Debug)]
enum Source {
    /// With LF line ends.
    Text(String),
    /// Those that have anything in them. There is at least one.
    Sheets(Vec<Sheet>),
}

/// What the user has said about a list. The rest is guessed, and the [`ListTable`] tells how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub has_heading: Option<bool>,
    /// Its index in [`WordList::sheet_names`].
    pub sheet: usize,
}

impl WordList {
    pub const MAX_ROWS: usize = error::MAX_ROWS;

    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > error::MAX_MEBIBYTES << 20 {
            return Err(ListError::TooLarge);
        }
        if workbook::is_zip(bytes) {
            return Ok(Self { source: Source::Sheets(workbook::read(bytes)?), guessed_encoding: None });
        }
        let Decoded { text, guessed_encoding } = decode::text(bytes).or(Err(ListError::NotAList))?;
        Ok(Self { guessed_encoding, ..Self::of_text(&text) })
    }

    pub(crate) fn of_text(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { source: Source::Text(text), guessed_encoding: None }
    }

    pub fn open(path: &Path) -> Result<Self, ListError> {
        Self::read(&storage::read_at_most(path, error::MAX_MEBIBYTES << 20).map_err(ListError::Io)?)
    }

    /// Of a spreadsheet's sheets that are not empty or hidden. A text has none.
    pub fn sheet_names(&self) -> Vec<&str> {
        match &self.source {
            Source::Text(_) => Vec::new(),
            Source::Sheets(sheets) => sheets.iter().map(|sheet| sheet.name.as_str()).collect(),
        }
    }

    pub fn table(&self, choices: Choices) -> Result<ListTable, ListError> {
        match &self.source {
            Source::Text(text) => ListTable::of_text(text, choices.separator, choices.has_heading),
            Source::Sheets(sheets) => {
                let sheet = sheets.get(choices.sheet).ok_or(ListError::Empty)?;
                ListTable::of_rows(sheet.rows.clone(), choices.has_heading)
            }
        }
    }
}
