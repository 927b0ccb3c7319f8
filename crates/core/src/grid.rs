//! The cells of a level, and their text form.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::letters::ascii_form;
use crate::{Cell, Kind, Pos, Size, Square};

/// A rectangle of cells. As text it is one line a row, with whitespace between cells.
///
/// Indexing panics outside the grid; [`Grid::get`] does not. Both give a [`Cell`], and a cell that is borrowed for
/// writing loses its ice, stone or gap. [`Grid::square`] and [`Grid::set`] deal in all that a cell can hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
    /// By cell, for [`Square::new`].
    is_special: Vec<bool>,
}

/// Which kinds of cell a grid has, as far as searches need to know.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    pub has_walls: bool,
    pub has_dealt_tiles: bool,
    pub has_ice: bool,
    pub has_stones: bool,
    pub has_gaps: bool,
}

/// Why text is not a grid. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    #[error("the grid has no cells")]
    Empty,
    #[error("the grid is {rows}x{cols}, and the limit is 60x60 cells")]
    TooLarge { rows: usize, cols: usize },
    #[error("grid row {row} has {found} cells, but the usual length is {expected}")]
    UnequalRows { row: usize, found: usize, expected: usize },
    #[error(
        "grid row {row}, column {col}: {text:?} is not a cell; write . # ? o ~ or a kind from 1 to 999, and * after a tile for ice"
    )]
    UnknownCell { row: usize, col: usize, text: String },
    #[error("grid row {row}, column {col}: kind {text} is out of range; kinds are 1 to 999, and a hole is .")]
    KindOutOfRange { row: usize, col: usize, text: String },
}

impl Grid {
    pub fn filled(size: Size, cell: Cell) -> Self {
        Self::plain(size, vec![cell; size.area()])
    }

    pub fn from_fn(size: Size, cell_at: impl FnMut(Pos) -> Cell) -> Self {
        Self::plain(size, size.positions().map(cell_at).collect())
    }

    fn plain(size: Size, cells: Vec<Cell>) -> Self {
        Self { size, cells, is_special: vec![false; size.area()] }
    }

    /// Asks for each square in reading order.
    pub fn from_squares(size: Size, square_at: impl FnMut(Pos) -> Square) -> Self {
        let mut grid = Self::filled(size, Cell::Hole);
        for (index, square) in size.positions().map(square_at).enumerate() {
            grid.cells[index] = square.cell();
            grid.is_special[index] = square.is_special();
        }
        grid
    }

    /// `None` outside the grid.
    #[inline]
    pub fn square(&self, pos: Pos) -> Option<Square> {
        let index = self.size.contains(pos).then(|| self.size.index(pos))?;
        Some(Square::new(self.cells[index], self.is_special[index]))
    }

    /// Every square with its place, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Pos, Square)> + Clone {
        self.iter().zip(&self.is_special).map(|((pos, cell), &is_special)| (pos, Square::new(cell, is_special)))
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, pos: Pos, square: Square) {
        if self.size.contains(pos) {
            self.cells[self.size.index(pos)] = square.cell();
            self.is_special[self.size.index(pos)] = square.is_special();
        }
    }

    /// By row, with a bit for each column: the squares that are `wanted`.
    pub(crate) fn row_masks(&self, wanted: impl Fn(Square) -> bool) -> Vec<u64> {
        let mut rows = vec![0; self.size.rows().into()];
        let mut squares =
            self.cells.iter().zip(&self.is_special).map(|(&cell, &is_special)| Square::new(cell, is_special));
        for row in &mut rows {
            for (col, square) in (0..self.size.cols()).zip(&mut squares) {
                *row |= u64::from(wanted(square)) << col;
            }
        }
        rows
    }

    /// Whether it has ice, a stone or a gap.
    pub(crate) fn has_special_squares(&self) -> bool {
        self.is_special.contains(&true)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// Every cell with its place, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        self.size.positions().zip(self.cells.iter().copied())
    }

    /// The places that hold exactly `cell`.
    pub fn places_of(&self, cell: Cell) -> impl Iterator<Item = Pos> {
        self.iter().filter(move |&(_, found)| found == cell).map(|(pos, _)| pos)
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.cells.iter().filter(|&&found| found == cell).count()
    }

    /// Fixed and dealt tiles together.
    pub fn tile_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_tile()).count()
    }

    /// How many tiles each fixed kind has.
    pub fn kind_counts(&self) -> BTreeMap<Kind, usize> {
        let mut counts = [0u16; Kind::LAST.number() as usize + 1];
        let mut highest = 0;
        for number in self.cells.iter().filter_map(|cell| cell.kind()).map(Kind::number) {
            counts[usize::from(number)] += 1;
            highest = highest.max(number);
        }
        Kind::all()
            .zip(counts[1..=highest.into()].iter().map(|&count| count.into()))
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    pub(crate) fn contents(&self) -> Contents {
        // Every field and cell is named, so that nothing new on a grid can stay hidden from the searches.
        let Self { cells, is_special, size: _ } = self;
        let mut contents = Contents::default();
        for (&cell, &is_special) in cells.iter().zip(is_special) {
            contents.has_dealt_tiles |= cell == Cell::Dealt;
            match Square::new(cell, is_special) {
                Square::Wall => contents.has_walls = true,
                Square::Stone => contents.has_stones = true,
                Square::Gap => contents.has_gaps = true,
                Square::Frozen(_) | Square::FrozenDealt => contents.has_ice = true,
                Square::Hole | Square::Fixed(_) | Square::Dealt => {}
            }
        }
        contents
    }

    /// The rows as text, with the columns aligned.
    pub fn text_rows(&self) -> Vec<String> {
        let words: Vec<String> = self.squares().map(|(_, square)| square.to_string()).collect();
        let width = words.iter().map(String::len).fold(2, usize::max) + 1;
        let row_text = |row: &[String]| row.iter().map(|word| format!("{word:<width$}")).collect::<String>();
        words.chunks(self.size.cols().into()).map(|row| row_text(row).trim_end().to_owned()).collect()
    }

    pub(crate) fn from_text_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        let is_filled = |row: &&_| AsRef::<str>::as_ref(row).chars().any(|letter| !ascii_form(letter).is_whitespace());
        let first = rows.iter().position(|row| is_filled(&row)).unwrap_or(0);
        let rows = &rows[first..rows.iter().rposition(|row| is_filled(&row)).map_or(0, |last| last + 1)];
        let mut cells = Vec::new();
        let mut lengths = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            let start = cells.len();
            for (col, word) in words(&plain_row(text.as_ref())).into_iter().enumerate() {
                cells.push(parse_square(word, row, col)?);
            }
            lengths.push(cells.len() - start);
        }
        let cols = common_length(&lengths)?;
        if cells.is_empty() {
            return Err(GridError::Empty);
        }
        let size = Size::new(rows.len(), cols).ok_or(GridError::TooLarge { rows: rows.len(), cols })?;
        Ok(Self::from_squares(size, |pos| cells[size.index(pos)]))
    }
}

/// The length of every row. Otherwise the row to blame is the first that differs from most.
pub(crate) fn common_length(lengths: &[usize]) -> Result<usize, GridError> {
    let mut counts = BTreeMap::new();
    for length in lengths {
        *counts.entry(length).or_insert(0) += 1;
    }
    let expected = lengths.iter().rev().max_by_key(|length| counts[length]).copied().unwrap_or(0);
    match lengths.iter().position(|&length| length != expected) {
        Some(row) => Err(GridError::UnequalRows { row, found: lengths[row], expected }),
        None => Ok(expected),
    }
}

/// The row in ASCII, with a space between its cells if they were written without.
fn plain_row(text: &str) -> Cow<'_, str> {
    let text =
        if text.is_ascii() { Cow::from(text) } else { text.replace('…', "...").chars().map(ascii_form).collect() };
    if text.chars().all(|letter| matches!(letter, '.' | '#' | '?' | 'o' | '~' | '*') || letter.is_whitespace()) {
        // A star stays with the cell before it, whether or not that can be frozen.
        text.chars().flat_map(|letter| if letter == '*' { vec![letter] } else { vec![' ', letter] }).collect()
    } else {
        text
    }
}

/// Nothing between two commas is kept as an empty word, so that it is refused and not skipped.
fn words(row: &str) -> Vec<&str> {
    let row = row.trim_end();
    let mut words = Vec::new();
    for part in row.strip_suffix(',').unwrap_or(row).split(',') {
        if part.trim().is_empty() && !row.is_empty() {
            words.push("");
        }
        words.extend(part.split_whitespace());
    }
    words
}

fn parse_square(word: &str, row: usize, col: usize) -> Result<Square, GridError> {
    let text = || word.chars().take(20).collect();
    let (tile, is_frozen) = word.strip_suffix('*').map_or((word, false), |tile| (tile, true));
    match word {
        "." => Ok(Square::Hole),
        "~" => Ok(Square::Gap),
        "#" => Ok(Square::Wall),
        "o" => Ok(Square::Stone),
        _ if tile == "?" => Ok(Square::Dealt.with_ice(is_frozen)),
        _ if !tile.is_empty() && tile.bytes().all(|byte| byte.is_ascii_digit()) => {
            let kind = tile.parse().ok().and_then(Kind::new);
            let kind = kind.ok_or_else(|| GridError::KindOutOfRange { row, col, text: text() })?;
            Ok(Square::Fixed(kind).with_ice(is_frozen))
        }
        _ => Err(GridError::UnknownCell { row, col, text: text() }),
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::from_text_rows(&text.lines().collect::<Vec<_>>())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_rows().join("\n"))
    }
}

impl Index<Pos> for Grid {
    type Output = Cell;

    fn index(&self, pos: Pos) -> &Cell {
        assert!(self.size.contains(pos), "{pos} is outside a {} grid", self.size);
        &self.cells[self.size.index(pos)]
    }
}

impl IndexMut<Pos> for Grid {
    fn index_mut(&mut self, pos: Pos) -> &mut Cell {
        assert!(self.size.contains(pos), "{pos} is outside a {} grid", self.size);
        self.is_special[self.size.index(pos)] = false;
        &mut self.cells[self.size.index(pos)]
    }
}
