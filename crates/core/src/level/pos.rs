//! Places on the grid, and moves between them.

use std::fmt;

/// A cell of the grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The number of horizontal and vertical steps to `other`.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The rows and columns of a grid: each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// A row and the ring around the grid fit in one 64-bit mask.
    pub const MAX_SIDE: u8 = 60;

    /// `None` when a side is 0 or above [`Size::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let size = Self::clamped(rows, cols);
        (usize::from(size.rows) == rows && usize::from(size.cols) == cols).then_some(size)
    }

    /// The nearest allowed size.
    pub fn clamped(rows: usize, cols: usize) -> Self {
        let side = |n: usize| n.clamp(1, Self::MAX_SIDE.into()) as u8;
        Self { rows: side(rows), cols: side(cols) }
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell at signed coordinates, if the grid has one there.
    pub fn pos(self, row: i32, col: i32) -> Option<Pos> {
        let pos = Pos::new(row.try_into().ok()?, col.try_into().ok()?);
        self.contains(pos).then_some(pos)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }

    /// The cells that share a side with `pos`.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| self.pos(i32::from(pos.row) + down, i32::from(pos.col) + right))
    }

    pub(crate) fn index(self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.cols) + usize::from(pos.col)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Two tiles to remove, named by the cells where they are at that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub Pos, pub Pos);

impl Move {
    /// Reads moves with whitespace between them.
    pub(crate) fn parse_all(text: &str) -> Option<Vec<Self>> {
        text.split_whitespace().map(Self::parse).collect()
    }

    pub(crate) fn write_all(moves: &[Self]) -> String {
        moves.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Reads `0,1-0,2`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let pos = |text: &str| {
            let (row, col) = text.split_once(',')?;
            Some(Pos::new(row.parse().ok()?, col.parse().ok()?))
        };
        let (first, second) = text.split_once('-')?;
        Some(Self(pos(first)?, pos(second)?))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}
