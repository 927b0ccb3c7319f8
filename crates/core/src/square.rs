//! What a cell holds, with the ice, stones and gaps that [`Cell`] cannot tell.

use std::fmt;

use crate::{Cell, Kind};

/// All that is on one cell. A [`Cell`] is the same seen more coarsely.
///
/// ```
/// use llk_core::{Cell, Grid, Pos, Square};
///
/// let grid: Grid = "?* o ~ ?".parse()?;
/// assert_eq!(grid.square(Pos::new(0, 1)), Some(Square::Stone));
/// assert_eq!(grid[Pos::new(0, 1)], Cell::Wall);
/// # Ok::<(), llk_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// `.`: links pass, and nothing slides in.
    Hole,
    /// `~`: links pass, and things slide in. A cell whose tile has gone is one too.
    Gap,
    /// `#`: nothing passes.
    Wall,
    /// `o`: it blocks links, slides as a tile does, and is never removed.
    Stone,
    /// A tile of a fixed kind.
    Fixed(Kind),
    /// `?`: a tile whose kind is dealt at the start.
    Dealt,
    /// `7*`: it neither slides nor matches until a tile beside it is removed.
    Frozen(Kind),
    /// `?*`
    FrozenDealt,
}

impl Square {
    /// A stone is seen as a wall, a gap as a hole and a frozen tile as a tile.
    pub fn cell(self) -> Cell {
        match self {
            Self::Hole | Self::Gap => Cell::Hole,
            Self::Wall | Self::Stone => Cell::Wall,
            Self::Fixed(kind) | Self::Frozen(kind) => Cell::Fixed(kind),
            Self::Dealt | Self::FrozenDealt => Cell::Dealt,
        }
    }

    /// Frozen or not.
    pub fn is_tile(self) -> bool {
        self.cell().is_tile()
    }

    /// The kind of a fixed tile, frozen or not.
    pub fn kind(self) -> Option<Kind> {
        self.cell().kind()
    }

    pub fn is_frozen(self) -> bool {
        matches!(self, Self::Frozen(_) | Self::FrozenDealt)
    }

    /// A tile with or without ice. Anything else stays as it is.
    #[must_use]
    pub fn with_ice(self, is_frozen: bool) -> Self {
        if self.is_tile() { Self::new(self.cell(), is_frozen) } else { self }
    }

    /// Each cell has a plain form and a special one.
    #[inline]
    pub(crate) fn new(cell: Cell, is_special: bool) -> Self {
        match (cell, is_special) {
            (Cell::Hole, false) => Self::Hole,
            (Cell::Hole, true) => Self::Gap,
            (Cell::Wall, false) => Self::Wall,
            (Cell::Wall, true) => Self::Stone,
            (Cell::Fixed(kind), false) => Self::Fixed(kind),
            (Cell::Fixed(kind), true) => Self::Frozen(kind),
            (Cell::Dealt, false) => Self::Dealt,
            (Cell::Dealt, true) => Self::FrozenDealt,
        }
    }

    /// Whether [`Self::cell`] leaves something out.
    #[inline]
    pub(crate) fn is_special(self) -> bool {
        matches!(self, Self::Gap | Self::Stone | Self::Frozen(_) | Self::FrozenDealt)
    }

    /// Whether things can slide through its cell, now or later.
    pub(crate) fn is_in_a_lane(self) -> bool {
        !matches!(self, Self::Hole | Self::Wall)
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self::new(cell, false)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gap => f.pad("~"),
            Self::Stone => f.pad("o"),
            Self::Frozen(_) | Self::FrozenDealt => f.pad(&format!("{}*", self.cell())),
            Self::Hole | Self::Wall | Self::Fixed(_) | Self::Dealt => self.cell().fmt(f),
        }
    }
}
