//! Why a file of another program's format could not be imported.

use std::fmt;

/// What a file was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A text grid, a flat mask, or a spreadsheet.
    Table,
    Tiled,
    KMahjongg,
    Picture,
    /// Rows in brackets, as JSON and code have them.
    Array,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Table => "grid",
            Self::Tiled => "Tiled map",
            Self::KMahjongg => "KMahjongg layout",
            Self::Picture => "picture",
            Self::Array => "JSON or code array",
        })
    }
}

/// What keeps a file of another program's format from being imported. In a level file that is a
/// [`SyntaxError`](crate::format::SyntaxError), and a level that was read but cannot be won has a [`Problem`](crate::board::Problem).
///
/// Lines count from 1, and rows and columns of a grid from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ForeignError {
    /// In the words of the decoder that gave up.
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is one line of {0} characters, and only 209 (11x19) and 200 (10x20) are known")]
    UnknownMask(usize),
    #[error("it has {0} lines, and the limit is 60x60 cells")]
    TooManyLines(usize),
    #[error("it has {0} kinds, and the limit is 999")]
    TooManyKinds(usize),
    #[error("row {row}, column {col}: {text:?} is not a tile's symbol")]
    NotASymbol { row: usize, col: usize, text: String },
    #[error("{unpaired} of its {symbols} symbols cannot pair up, so it looks like other text")]
    Prose { unpaired: usize, symbols: usize },
    #[error("line {line}: the {attribute} is missing or out of range")]
    BadAttribute { line: usize, attribute: &'static str },
    #[error("line {line}: {text:?} is no tile number")]
    NotATileNumber { line: usize, text: String },
    #[error("line {line}: the compression {name:?} is unknown")]
    UnknownCompression { line: usize, name: String },
    #[error("line {line}: a layer of {width} x {height} has {tiles} tiles")]
    WrongTileCount { line: usize, width: i64, height: i64, tiles: usize },
    #[error("it unpacks to more than the limit of 1 MiB")]
    UnpacksTooLarge,
    #[error("its elements nest more than 64 deep")]
    NestedTooDeep,
    #[error("no tile layer has any tiles")]
    NoTiles,
    #[error("it is version {0:?}, and only 1.0 and 1.1 are known")]
    UnknownVersion(String),
    #[error("line {line}: {text:?} is neither a size from 1 to 1000 nor a row")]
    NotARow { line: usize, text: String },
    #[error("it is cut short: the bottom layer has {found} of its {width} x {height} characters")]
    CutLayer { found: usize, width: usize, height: usize },
    #[error("it is all one colour")]
    OneColour,
    #[error("it has no tiles")]
    Blank,
    #[error("its lines enclose nothing, and are too thin to cover half of any cell; fill the shape in")]
    ThinLines,
    #[error("line {line}: {text:?} looks like code or settings, and not like a row of tiles")]
    Structured { line: usize, text: String },
    #[error("it holds no rows in brackets, such as [[1, 2], [2, 1]]")]
    NoArray,
    #[error("line {line}: a bracket is not closed, or is closed by another kind")]
    OpenBracket { line: usize },
    #[error("line {line}: a row holds more than plain values")]
    NestedRow { line: usize },
}

/// A format that is recognised, and not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherFormat {
    #[error("this is XML that is not a Tiled map, and cannot be imported; put its rows in a text or CSV file")]
    Xml,
    #[error("this is a Kyodai layout, which cannot be imported; KMahjongg layouts can")]
    Kyodai,
    #[error("this is an LDtk file, which cannot be imported; have LDtk export the layer as CSV")]
    Ldtk,
    #[error("this is a zip archive, which cannot be imported; unpack it, or if it is a spreadsheet, save it as CSV")]
    Zip,
}

/// Enough of a file's text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}
