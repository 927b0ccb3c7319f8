//! From rows of any symbols to a grid: which symbols are holes, and which kind each of the others is.

use std::collections::{BTreeMap, BTreeSet};

use super::note::Note;
use crate::{Cell, Flaw, Format, Grid, GridError, Kind, Pos, ReadError, Size};

pub(super) type Rows = Vec<Vec<String>>;

/// Cuts the empty rows and columns off all four sides.
pub(super) fn crop(rows: &mut Rows) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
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

fn size(rows: usize, cols: usize) -> Result<Size, GridError> {
    Size::new(rows, cols).ok_or(if rows * cols == 0 { GridError::Empty } else { GridError::TooLarge { rows, cols } })
}

fn is_hole(symbol: &str, all: &BTreeSet<&str>) -> bool {
    // Tiled writes -1 for nothing, and numbers its tiles from 0.
    matches!(symbol, "" | "." | "_" | "-" | "-1" | "·") || (symbol == "0" && !all.contains("-1"))
}

pub(super) fn to_grid(rows: &Rows, notes: &mut Vec<Note>) -> Result<Grid, ReadError> {
    let size = size(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0))?;
    let all: BTreeSet<&str> = rows.iter().flatten().map(String::as_str).collect();
    let (holes, mut tiles): (Vec<&str>, Vec<&str>) = all.iter().partition(|symbol| is_hole(symbol, &all));
    let guessed: Vec<String> =
        holes.iter().filter(|symbol| !matches!(**symbol, "" | ".")).map(|&symbol| symbol.to_owned()).collect();
    if !guessed.is_empty() {
        notes.push(Note::Holes(guessed));
    }
    let short_rows = rows.iter().filter(|row| row.len() < size.cols().into()).count();
    if short_rows > 0 {
        notes.push(Note::Padded(short_rows));
    }

    // In a picture drawn with `#` alone, it is the tile and not a wall.
    let mut cells = BTreeMap::from([("?", Cell::Dealt), ("#", Cell::Wall)]);
    if tiles != ["#"] {
        tiles.retain(|symbol| !cells.contains_key(symbol));
    }
    let as_kind = |symbol: &str| symbol.parse().ok().and_then(Kind::new);
    match tiles[..] {
        [only] if !all.contains("?") => {
            cells.insert(only, Cell::Dealt);
            notes.push(Note::Dealt(only.to_owned()));
        }
        _ if tiles.iter().all(|symbol| as_kind(symbol).is_some()) => {
            cells.extend(tiles.iter().filter_map(|&symbol| Some((symbol, Cell::Fixed(as_kind(symbol)?)))));
        }
        _ if tiles.len() > Kind::all().count() => {
            return Err(Format::Table.refuse(Flaw::TooManyKinds(tiles.len())));
        }
        _ => {
            tiles.sort_by_key(|symbol| (symbol.len(), *symbol));
            cells.extend(tiles.iter().copied().zip(Kind::all().map(Cell::Fixed)));
            notes.push(Note::Renumbered(tiles.iter().map(|&symbol| symbol.to_owned()).collect()));
        }
    }
    let symbol = |pos: Pos| rows[usize::from(pos.row)].get(usize::from(pos.col));
    Ok(Grid::from_fn(size, |pos| {
        symbol(pos).and_then(|symbol| cells.get(symbol.as_str()).copied()).unwrap_or(Cell::Hole)
    }))
}
