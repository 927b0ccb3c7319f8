//! What the symbols of a foreign grid most likely mean, and which of them could as well mean something else.

use std::collections::{BTreeMap, BTreeSet};

use super::note::Note;
use super::symbols::{self, Rows, as_cell, is_blank, is_number};
use crate::Kind;
use crate::format::ForeignError;

/// So many tiles of only two symbols are less likely two kinds than a tile and a wall or a hole.
const MANY_TILES: usize = 24;

/// The cell of every symbol in `rows`, as grid text. Those in `chosen` are taken as they are.
pub(super) fn cells<'a>(
    rows: &'a Rows,
    chosen: &BTreeMap<String, String>,
    notes: &mut Vec<Note>,
) -> Result<BTreeMap<&'a str, String>, ForeignError> {
    let survey = Survey { rows, chosen, counts: symbols::counts(rows) };
    let mut cells = BTreeMap::new();
    let (mut holes, mut tiles) = (Vec::new(), Vec::new());
    let is_zero_a_tile = survey.is_zero_a_tile();
    for &symbol in survey.counts.keys() {
        if let Some(cell) = chosen.get(symbol) {
            cells.insert(symbol, cell.clone());
        } else if is_blank(symbol) || (symbol == "0" && !is_zero_a_tile) {
            cells.insert(symbol, ".".to_owned());
            holes.push(symbol.to_owned());
        } else {
            tiles.push(symbol);
        }
    }
    holes.retain(|symbol| !matches!(symbol.as_str(), "" | "."));
    if !holes.is_empty() {
        notes.push(Note::Holes(holes));
    }
    cells.extend(survey.tile_cells(&tiles, notes)?);
    for symbol in survey.ambiguous(&tiles) {
        notes.push(Note::Ambiguous { symbol: symbol.to_owned(), cell: cells[symbol].clone() });
    }
    Ok(cells)
}

/// Whether `note` is one of those that [`cells`] makes.
pub(super) fn is_about_symbols(note: &Note) -> bool {
    matches!(note, Note::Holes(_) | Note::Dealt(_) | Note::Renumbered(_) | Note::Ambiguous { .. })
}

fn is_tile(cell: &str) -> bool {
    as_cell(cell).is_some_and(|cell| cell.tile_count() == 1)
}

struct Survey<'a, 'b> {
    rows: &'a Rows,
    chosen: &'b BTreeMap<String, String>,
    counts: BTreeMap<&'a str, usize>,
}

impl<'a> Survey<'a, '_> {
    /// The symbols other than 0 that are tiles, by choice or by the look of them.
    fn other_tiles(&self) -> Vec<&'a str> {
        let stands_for_tile = |symbol: &&str| match self.chosen.get(*symbol) {
            Some(cell) => is_tile(cell),
            None => !is_blank(symbol) && *symbol != "#",
        };
        self.counts.keys().copied().filter(|&symbol| symbol != "0").filter(stands_for_tile).collect()
    }

    /// Games that let links pass outside the board keep a ring of empty cells around it.
    fn is_ringed_by_zeros(&self) -> bool {
        let is_zero = |symbol: &String| symbol == "0";
        let ends = [self.rows.first(), self.rows.last()];
        ends.into_iter().flatten().flatten().all(is_zero)
            && self.rows.iter().flat_map(|row| [row.first(), row.last()]).flatten().all(is_zero)
    }

    /// Beside one other symbol, 0 is the background of a mask.
    fn could_zero_be_a_kind(&self) -> bool {
        let pairs_up = self.counts.get("0").is_some_and(|count| count % 2 == 0);
        pairs_up && self.other_tiles().len() > 1 && !self.is_ringed_by_zeros()
    }

    /// Tiled writes -1 for nothing, and numbers its tiles from 0. Among letters, a digit is one more letter.
    fn is_zero_a_tile(&self) -> bool {
        let is_like_tiled = self.counts.contains_key("-1") && self.chosen.get("-1").is_none_or(|cell| cell == ".");
        let has_letters = self.other_tiles().iter().any(|symbol| !is_number(symbol) && as_cell(symbol).is_none());
        is_like_tiled || (has_letters && self.could_zero_be_a_kind())
    }

    /// The cells of `symbols`, which are neither chosen nor holes.
    fn tile_cells(&self, symbols: &[&'a str], notes: &mut Vec<Note>) -> Result<Vec<(&'a str, String)>, ForeignError> {
        // In a picture drawn with `#` alone, it is the tile and not a wall.
        let is_drawn_with_hashes = symbols == ["#"] && !self.chosen.values().any(|cell| is_tile(cell));
        let (ours, mut tiles): (Vec<&str>, Vec<&str>) =
            symbols.iter().partition(|&&symbol| symbol == "?" || (symbol == "#" && !is_drawn_with_hashes));
        let mut cells: Vec<_> = ours.iter().map(|&symbol| (symbol, symbol.to_owned())).collect();
        let has_other_tiles = ours.contains(&"?") || self.chosen.values().any(|cell| is_tile(cell));
        let as_written: Option<Vec<_>> =
            tiles.iter().map(|&symbol| Some((symbol, as_cell(symbol)?.to_string()))).collect();
        if let ([only], false) = (&tiles[..], has_other_tiles) {
            cells.push((only, "?".to_owned()));
            notes.push(Note::Dealt((*only).to_owned()));
        } else if let Some(as_written) = as_written {
            cells.extend(as_written);
        } else {
            let taken: BTreeSet<Kind> =
                self.chosen.values().filter_map(|cell| as_cell(cell)?.kind_counts().into_keys().next()).collect();
            let free = Kind::all().filter(|kind| !taken.contains(kind));
            if tiles.len() > free.clone().count() {
                return Err(ForeignError::TooManyKinds(tiles.len() + taken.len()));
            }
            tiles.sort_by_key(|symbol| (symbol.len(), *symbol));
            cells.extend(tiles.iter().copied().zip(free.map(|kind| kind.to_string())));
            notes.push(Note::Renumbered(tiles.iter().map(|&symbol| symbol.to_owned()).collect()));
        }
        Ok(cells)
    }

    /// `tiles` are the symbols that were neither chosen nor taken for holes.
    fn ambiguous(&self, tiles: &[&'a str]) -> Vec<&'a str> {
        let is_open = |symbol: &str| self.counts.contains_key(symbol) && !self.chosen.contains_key(symbol);
        let has_blanks = self.counts.keys().any(|symbol| is_blank(symbol));
        let is_tile_and_scenery = self.chosen.is_empty()
            && tiles.len() == 2
            && !tiles.iter().any(|&symbol| matches!(symbol, "#" | "?"))
            && tiles.iter().map(|symbol| self.counts[symbol]).sum::<usize>() >= MANY_TILES;
        let is_ambiguous = |&symbol: &&str| match symbol {
            _ if is_tile_and_scenery && tiles.contains(&symbol) => true,
            // Other games write -1 for a wall, and 0 for nothing.
            "-1" => self.counts.contains_key("0") && !self.chosen.get("0").is_some_and(|cell| is_tile(cell)),
            "0" if is_open("-1") => true,
            "0" => self.could_zero_be_a_kind() && !(has_blanks && self.is_zero_a_tile()),
            _ => symbol.starts_with('-') && is_number(symbol),
        };
        self.counts.keys().copied().filter(|symbol| is_open(symbol)).filter(is_ambiguous).collect()
    }
}
