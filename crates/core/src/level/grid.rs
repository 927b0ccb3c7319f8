//! The cells of a level, and their text form.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::letters::ascii_form;
use crate::level::{Fuse, Marks, Size};
use crate::{Cell, Kind, Pos};

/// A rectangle of cells. As text it is one line a row, with whitespace between cells.
///
/// Indexing panics outside the grid; [`Grid::get`] and [`Grid::set`] do not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
}

/// Which kinds of cell a grid has, as far as searches need to know.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    pub has_walls: bool,
    pub has_dealt_tiles: bool,
    /// Those that any tile has.
    pub marks: Marks,
    pub has_stones: bool,
    pub has_gaps: bool,
}

/// Why text is not a grid. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("the grid has no cells")]
    Empty,
    #[error("the grid is {rows}x{cols}, and the limit is 60x60 cells")]
    TooLarge { rows: usize, cols: usize },
    #[error("grid row {row} has {found} cells, but the usual length is {expected}")]
    UnequalRows { row: usize, found: usize, expected: usize },
    #[error(
        "grid row {row}, column {col}: {text:?} is not a cell; write . # ? o ~ or a kind from 1 to 999; after a tile, * is ice, ! a target, @5 a fuse and ^ face down"
    )]
    UnknownCell { row: usize, col: usize, text: String },
    #[error("grid row {row}, column {col}: kind {text} is out of range; kinds are 1 to 999, and a hole is .")]
    KindOutOfRange { row: usize, col: usize, text: String },
    #[error("grid row {row}, column {col}: the fuse in {text:?} needs a number from 1 to 999 after its @")]
    BadFuse { row: usize, col: usize, text: String },
}

impl Grid {
    pub fn filled(size: Size, cell: Cell) -> Self {
        Self { size, cells: vec![cell; size.area()] }
    }

    /// Asks for each cell in reading order.
    pub fn from_fn(size: Size, cell_at: impl FnMut(Pos) -> Cell) -> Self {
        Self { size, cells: size.positions().map(cell_at).collect() }
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        if self.size.contains(pos) {
            self[pos] = cell;
        }
    }

    /// By row, with a bit for each column: the cells that are `wanted`.
    pub(crate) fn row_masks(&self, wanted: impl Fn(Cell) -> bool) -> Vec<u64> {
        let mask = |row: &[Cell]| row.iter().rev().fold(0, |mask, &cell| mask << 1 | u64::from(wanted(cell)));
        self.cells.chunks(self.size.cols().into()).map(mask).collect()
    }

    /// A block of so many `?`, about `shape` times as wide as it is high. Where they make no full rectangle, the last row
    /// is short and centred.
    pub fn dealt_block(tiles: usize, shape: f32) -> Self {
        let most = usize::from(Size::MAX_SIDE);
        let flaw = |&rows: &usize| {
            let cols = tiles.div_ceil(rows);
            let off_shape = (cols as f32 / rows as f32 / shape).ln().abs();
            ((100.0 * off_shape) as usize).saturating_add(if rows * cols == tiles { 0 } else { 45 })
        };
        let rows = (1..=most).filter(|&rows| tiles.div_ceil(rows) <= most).min_by_key(flaw).unwrap_or(most);
        let cols = tiles.div_ceil(rows).max(1);
        let rows = tiles.div_ceil(cols).max(1);
        let spare = rows * cols - tiles;
        let last_row = spare / 2..cols - spare.div_ceil(2);
        Self::from_fn(Size::clamped(rows, cols), |pos| {
            let is_tile = usize::from(pos.row) + 1 < rows || last_row.contains(&pos.col.into());
            if is_tile { Cell::DEALT } else { Cell::Hole }
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// Every cell with its place, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        self.size.positions().zip(self.cells.iter().copied())
    }

    /// The places of the cells that are `wanted`, in reading order.
    pub fn places(&self, wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = Pos> {
        self.iter().filter(move |&(_, cell)| wanted(cell)).map(|(pos, _)| pos)
    }

    /// Those of every `?`, with or without marks.
    pub fn dealt_places(&self) -> impl Iterator<Item = Pos> {
        self.places(Cell::is_dealt)
    }

    pub fn places_of_kind(&self, kind: Kind) -> impl Iterator<Item = Pos> {
        self.places(move |cell| cell.kind() == Some(kind))
    }

    /// How many cells hold exactly `cell`, marks and all.
    pub fn count(&self, cell: Cell) -> usize {
        self.cells.iter().filter(|&&found| found == cell).count()
    }

    pub fn dealt_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_dealt()).count()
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

    /// The marks that any tile has, with the longest fuse.
    pub fn marks(&self) -> Marks {
        self.contents().marks
    }

    pub(crate) fn contents(&self) -> Contents {
        // Every cell is named, so that nothing new on a grid can stay hidden from the searches.
        let mut contents = Contents::default();
        for &cell in &self.cells {
            match cell {
                Cell::Hole => {}
                Cell::Gap => contents.has_gaps = true,
                Cell::Wall => contents.has_walls = true,
                Cell::Stone => contents.has_stones = true,
                Cell::Tile { kind, marks } => {
                    contents.has_dealt_tiles |= kind.is_none();
                    contents.marks = contents.marks.or(marks);
                }
            }
        }
        contents
    }

    /// The rows as text, with the columns aligned.
    pub fn text_rows(&self) -> Vec<String> {
        let words: Vec<String> = self.iter().map(|(_, cell)| cell.to_string()).collect();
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
                cells.push(parse_cell(word, row, col)?);
            }
            lengths.push(cells.len() - start);
        }
        let cols = common_length(&lengths)?;
        if cells.is_empty() {
            return Err(GridError::Empty);
        }
        let size = Size::new(rows.len(), cols).ok_or(GridError::TooLarge { rows: rows.len(), cols })?;
        Ok(Self { size, cells })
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
    let is_mark = |letter: char| matches!(letter, '*' | '!' | '^');
    let is_cell = |letter: char| matches!(letter, '.' | '#' | '?' | 'o' | '~');
    if text.chars().all(|letter| is_cell(letter) || is_mark(letter) || letter.is_whitespace()) {
        // A mark stays with the cell before it, whether or not that can have one.
        text.chars().flat_map(|letter| if is_mark(letter) { vec![letter] } else { vec![' ', letter] }).collect()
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

fn parse_cell(word: &str, row: usize, col: usize) -> Result<Cell, GridError> {
    let text = || word.chars().take(20).collect();
    let (tile, mut rest) = word.split_at(word.find(['*', '!', '@', '^']).unwrap_or(word.len()));
    let kind = match word {
        "." => return Ok(Cell::Hole),
        "~" => return Ok(Cell::Gap),
        "#" => return Ok(Cell::Wall),
        "o" => return Ok(Cell::Stone),
        _ if tile == "?" => None,
        _ if !tile.is_empty() && tile.bytes().all(|byte| byte.is_ascii_digit()) => {
            let kind = tile.parse().ok().and_then(Kind::new);
            Some(kind.ok_or_else(|| GridError::KindOutOfRange { row, col, text: text() })?)
        }
        _ => return Err(GridError::UnknownCell { row, col, text: text() }),
    };
    let mut marks = Marks::NONE;
    while let Some((sign, after)) = rest.split_at_checked(1) {
        rest = after;
        match sign {
            "*" if !marks.is_frozen => marks.is_frozen = true,
            "!" if !marks.is_target => marks.is_target = true,
            "^" if !marks.is_face_down => marks.is_face_down = true,
            "@" if marks.fuse.is_none() => {
                let digits;
                (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
                let fuse = digits.parse().ok().and_then(Fuse::new);
                marks.fuse = Some(fuse.ok_or_else(|| GridError::BadFuse { row, col, text: text() })?);
            }
            _ => return Err(GridError::UnknownCell { row, col, text: text() }),
        }
    }
    if rest.is_empty() {
        Ok(Cell::Tile { kind, marks })
    } else {
        Err(GridError::UnknownCell { row, col, text: text() })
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
        &mut self.cells[self.size.index(pos)]
    }
}
