//! What a cell of a level holds.

use std::fmt;

/// Which picture a tile shows: 1 to 999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u16);

impl Kind {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(999);

    /// `None` outside 1 to 999.
    pub fn new(number: u16) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// Every kind, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One cell of a level. [`Square`](crate::Square) also tells ice, stones and gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`: links pass, tiles do not slide in.
    Hole,
    /// `#`: nothing passes.
    Wall,
    /// A tile of a fixed kind.
    Fixed(Kind),
    /// `?`: a tile whose kind is dealt at the start.
    Dealt,
}

impl Cell {
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Fixed(_) | Self::Dealt)
    }

    /// The kind of a fixed tile.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Fixed(kind) => Some(kind),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole => f.pad("."),
            Self::Wall => f.pad("#"),
            Self::Dealt => f.pad("?"),
            Self::Fixed(kind) => kind.fmt(f),
        }
    }
}
