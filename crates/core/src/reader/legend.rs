//! The symbols of an imported grid, and what each of them stands for.

use std::collections::BTreeMap;

use super::guess;
use super::note::Note;
use super::symbols::{self, Rows};
use crate::format::foreign::excerpt;
use crate::format::{ForeignError, Format};
use crate::{Grid, GridError, ReadError};

/// One symbol of an imported grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegendEntry {
    /// Empty for the cells that hold nothing.
    pub symbol: String,
    pub count: usize,
    /// What it was read as, in the text of a [`Grid`]: `.`, `#`, `?` or `7`.
    pub cell: String,
}

/// Why a symbol cannot be given a meaning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("its format has no symbols; grids, spreadsheets, JSON and Tiled maps do")]
    NoSymbols,
    #[error("it has no symbol {symbol:?}; {}", some_of(known))]
    UnknownSymbol { symbol: String, known: Vec<String> },
    #[error("{0:?} is not a cell; write one as in a level's grid, such as . # ? o ~ ?* or a kind from 1 to 999")]
    NotACell(String),
    #[error("that makes more kinds than the limit of 999")]
    TooManyKinds,
}

fn some_of(known: &[String]) -> String {
    const SHOWN: usize = 20;
    let more = if known.len() > SHOWN { format!(" and {} more", known.len() - SHOWN) } else { String::new() };
    format!("its symbols are {:?}{more}", &known[..known.len().min(SHOWN)])
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Legend {
    /// All of one length.
    rows: Rows,
    /// The cell of each symbol that the user has named.
    chosen: BTreeMap<String, String>,
    pub entries: Vec<LegendEntry>,
}

impl Legend {
    /// Guesses every symbol.
    pub fn new(mut rows: Rows, notes: &mut Vec<Note>) -> Result<Self, ReadError> {
        let cols = symbols::size(rows.len(), symbols::width(&rows))?.cols().into();
        let short_rows = rows.iter().filter(|row| row.len() < cols).count();
        if short_rows > 0 {
            notes.push(Note::Padded(short_rows));
        }
        for row in &mut rows {
            row.resize(cols, String::new());
        }
        Self::guessed(rows, BTreeMap::new(), notes).map_err(|flaw| Format::Table.refuse(flaw))
    }

    /// Guesses the other symbols afresh, since what is chosen may settle them.
    pub fn with_choice(&self, symbol: &str, cell: &str, notes: &mut Vec<Note>) -> Result<Self, MapError> {
        let cell = symbols::as_cell(cell).ok_or_else(|| MapError::NotACell(excerpt(cell)))?;
        let known: Vec<String> = self.entries.iter().map(|entry| entry.symbol.clone()).collect();
        let spellings = [symbol.to_owned(), symbols::plain_symbol(symbols::plain_text(symbol).trim())];
        let Some(symbol) = spellings.into_iter().find(|spelling| known.contains(spelling)) else {
            return Err(MapError::UnknownSymbol { symbol: excerpt(symbol), known });
        };
        let mut chosen = self.chosen.clone();
        chosen.insert(symbol, cell.to_string());
        Self::guessed(self.rows.clone(), chosen, notes).or(Err(MapError::TooManyKinds))
    }

    fn guessed(rows: Rows, chosen: BTreeMap<String, String>, notes: &mut Vec<Note>) -> Result<Self, ForeignError> {
        let counts = symbols::counts(&rows);
        let mut entries = Vec::new();
        for (symbol, cell) in guess::cells(&rows, &chosen, notes)? {
            entries.push(LegendEntry { symbol: symbol.to_owned(), count: counts[symbol], cell });
        }
        entries.sort_by_key(|entry| (entry.symbol.parse::<i64>().unwrap_or(i64::MAX), entry.symbol.len()));
        Ok(Self { rows, chosen, entries })
    }

    /// It goes through grid text, so that a symbol can stand for whatever a level file can hold.
    pub fn grid(&self) -> Result<Grid, GridError> {
        let cells: BTreeMap<&String, &str> = self.entries.iter().map(|entry| (&entry.symbol, &*entry.cell)).collect();
        let line = |row: &Vec<String>| row.iter().map(|symbol| cells[symbol]).collect::<Vec<_>>().join(" ");
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n").parse()
    }
}
