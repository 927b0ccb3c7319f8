//! What an import tells about its guesses.

use std::fmt;

use crate::format::Damage;

/// Something that an import had to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// These symbols were read as holes. An empty one stands for empty cells.
    Holes(Vec<String>),
    /// This, the only tile symbol, became `?`.
    Dealt(String),
    /// These symbols became the kinds from 1 on, in this order.
    Renumbered(Vec<String>),
    /// One long line was cut into rows.
    Folded { rows: usize, cols: usize },
    /// The file lists this many masks, and the first was taken.
    FirstOf(usize),
    /// This many short rows were filled up with holes.
    Padded(usize),
    /// This many lines were passed over as headings, or as blank.
    SkippedLines(usize),
    /// The empty margin was cut off.
    Cropped { rows: usize, cols: usize },
    /// This many tiles stood between cells, and were moved onto one.
    Snapped(usize),
    /// This many tiles were on other layers.
    DroppedTiles(usize),
    /// The picture was sampled at this size, where it covers at least half of a cell.
    Sampled { rows: usize, cols: usize },
    /// The text is not Unicode, and was read in the encoding of this name. A short title can be misread.
    Encoding(&'static str),
    /// This symbol was read as `cell`, which is grid text, and could as well mean another.
    /// [`Imported::map_symbol`](crate::reader::Imported::map_symbol) settles it.
    Ambiguous { symbol: String, cell: String },
    /// The text holds this many share codes, and the first whole one was taken.
    SeveralCodes(usize),
    /// The text holds several `arrays` of rows, and the largest was taken, which starts on `line`.
    LargestOf { arrays: usize, line: usize },
    /// This many numbers had the flags with which Tiled flips a tile, and were read without them.
    Unflipped(usize),
    /// The Tiled map has this orientation, such as `hexagonal`, and was read as rows of square cells.
    NotSquare(String),
    /// This many tiles were on hidden layers.
    DroppedHidden(usize),
    /// This many tiles were objects, which stand on no cell.
    DroppedObjects(usize),
    /// The picture is drawn in lines, and what they enclose was taken for its shape.
    FilledOutline,
    /// The pack was read in spite of this.
    Damaged(Damage),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Holes(symbols) => write!(f, "read {symbols:?} as holes"),
            Self::Dealt(symbol) => write!(f, "the only tile symbol is {symbol:?}, so the tiles are ? and get dealt"),
            Self::Renumbered(symbols) => {
                write!(
                    f,
                    "{} symbols became the kinds from 1 on, starting with {:?}",
                    symbols.len(),
                    &symbols[..symbols.len().min(12)]
                )
            }
            Self::Folded { rows, cols } => write!(f, "took the one long line for {rows} rows of {cols}"),
            Self::FirstOf(masks) => {
                write!(f, "took the first mask of {masks}; put another line in a file of its own to import it")
            }
            Self::Padded(rows) => write!(f, "short rows filled up with holes: {rows}"),
            Self::SkippedLines(lines) => write!(f, "lines skipped as headings or blank: {lines}"),
            Self::Cropped { rows, cols } => write!(f, "cut off the empty margin, which leaves {rows} rows of {cols}"),
            Self::Snapped(tiles) => write!(f, "tiles snapped to whole cells: {tiles}"),
            Self::DroppedTiles(tiles) => write!(f, "tiles dropped from upper layers: {tiles}"),
            Self::Sampled { rows, cols } => {
                write!(f, "sampled the picture as {rows} rows of {cols}, at a threshold of 50%")
            }
            Self::Encoding(name) => {
                write!(f, "the text is not Unicode and was read as {name}; check that it looks right")
            }
            Self::Ambiguous { symbol, cell } => {
                let reading = if cell == "." { "a hole" } else { "a tile" };
                write!(
                    f,
                    "warning: {symbol:?} is ambiguous, and was read as {reading}; say what it is with \
                     --map={symbol}=CELL, where CELL is . (hole), # (wall), ? (dealt) or a kind from 1 to 999"
                )
            }
            Self::SeveralCodes(codes) => {
                write!(f, "warning: the text holds {codes} share codes, and only the first whole one was taken")
            }
            Self::LargestOf { arrays, line } => write!(
                f,
                "took the largest of {arrays} arrays, from line {line}; put another in a file of its own to import it"
            ),
            Self::Unflipped(tiles) => write!(f, "numbers read without Tiled's flags for flipping: {tiles}"),
            Self::NotSquare(orientation) => {
                write!(f, "the map is {orientation}, and was read as rows of square cells")
            }
            Self::DroppedHidden(tiles) => write!(f, "tiles dropped from hidden layers: {tiles}"),
            Self::DroppedObjects(tiles) => write!(f, "tile objects dropped, since they stand on no cell: {tiles}"),
            Self::FilledOutline => write!(f, "the picture is drawn in lines, so what they enclose was filled in"),
            Self::Damaged(damage) => damage.fmt(f),
        }
    }
}
