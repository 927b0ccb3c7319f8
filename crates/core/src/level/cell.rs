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

/// How many removals a tile may stay for: 1 to 999. On a [board](crate::Board::cell) it counts down, and is 0 once it
/// has burnt down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fuse(u16);

impl Fuse {
    pub const SHORTEST: Self = Self(1);
    pub const LONGEST: Self = Self(999);

    /// `None` outside 1 to 999.
    pub fn new(removals: u16) -> Option<Self> {
        (Self::SHORTEST.0..=Self::LONGEST.0).contains(&removals).then_some(Self(removals))
    }

    pub const fn removals(self) -> u16 {
        self.0
    }

    pub(crate) fn after(self, removals: usize) -> Self {
        Self(usize::from(self.0).saturating_sub(removals) as u16)
    }
}

/// What a tile carries beside its kind. Marks slide with their tile, and stay on their cell in a deal or a shuffle.
///
/// The painter, the palette, the names for screen readers, the writer and each search name every field of it. So a new
/// mark does not compile until all of them have answered for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    /// `*`: it neither slides nor matches until a tile beside it is removed.
    pub is_frozen: bool,
    /// `!`: a level with targets is won as soon as they have all gone.
    pub is_target: bool,
    /// `@N`: the game is lost if the tile is still there after so many removals.
    pub fuse: Option<Fuse>,
    /// `^`: its picture shows only while it is picked.
    pub is_face_down: bool,
}

impl Marks {
    pub const NONE: Self = Self { is_frozen: false, is_target: false, fuse: None, is_face_down: false };

    /// The marks that either has, and the longer fuse.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            is_frozen: self.is_frozen || other.is_frozen,
            is_target: self.is_target || other.is_target,
            fuse: self.fuse.max(other.fuse),
            is_face_down: self.is_face_down || other.is_face_down,
        }
    }

    /// Whether it has a part in when a game is won or lost.
    pub fn is_goal(self) -> bool {
        self.is_target || self.fuse.is_some()
    }
}

/// As in a level file.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { is_frozen, is_target, fuse, is_face_down } = *self;
        f.write_str(if is_frozen { "*" } else { "" })?;
        f.write_str(if is_target { "!" } else { "" })?;
        if let Some(Fuse(removals)) = fuse {
            write!(f, "@{removals}")?;
        }
        f.write_str(if is_face_down { "^" } else { "" })
    }
}

/// All that is on one cell.
///
/// ```
/// use llk_core::{Cell, Grid, Pos};
///
/// let grid: Grid = "?* o ~ ?".parse()?;
/// assert_eq!(grid[Pos::new(0, 0)], Cell::DEALT.with_ice(true));
/// assert_eq!(grid[Pos::new(0, 1)], Cell::Stone);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`: links pass, and nothing slides in.
    Hole,
    /// `~`: links pass, and things slide in. A cell whose tile has gone is one too.
    Gap,
    /// `#`: nothing passes.
    Wall,
    /// `o`: it blocks links, slides as a tile does, and is never removed.
    Stone,
    Tile {
        /// `None` for `?`, whose kind is dealt at the start.
        kind: Option<Kind>,
        marks: Marks,
    },
}

impl Cell {
    /// `?` with no marks.
    pub const DEALT: Self = Self::tile(None);

    /// A tile with no marks.
    pub const fn tile(kind: Option<Kind>) -> Self {
        Self::Tile { kind, marks: Marks::NONE }
    }

    /// A tile of a fixed kind with no marks.
    pub const fn fixed(kind: Kind) -> Self {
        Self::tile(Some(kind))
    }

    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tile { .. })
    }

    /// Whether it is a `?`, with or without marks.
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::Tile { kind: None, .. })
    }

    /// The kind of a fixed tile.
    pub fn kind(self) -> Option<Kind> {
        if let Self::Tile { kind, .. } = self { kind } else { None }
    }

    /// Only a tile has any.
    pub fn marks(self) -> Marks {
        if let Self::Tile { marks, .. } = self { marks } else { Marks::NONE }
    }

    pub fn is_frozen(self) -> bool {
        self.marks().is_frozen
    }

    /// A tile of another kind, with the marks that it has. Anything else stays as it is.
    #[must_use]
    pub fn with_kind(self, kind: Option<Kind>) -> Self {
        if let Self::Tile { marks, .. } = self { Self::Tile { kind, marks } } else { self }
    }

    /// Anything but a tile stays as it is.
    #[must_use]
    pub fn with_marks(self, marks: Marks) -> Self {
        if let Self::Tile { kind, .. } = self { Self::Tile { kind, marks } } else { self }
    }

    #[must_use]
    pub fn with_ice(self, is_frozen: bool) -> Self {
        let mut marks = self.marks();
        marks.is_frozen = is_frozen;
        self.with_marks(marks)
    }

    /// Whether things can slide through it, now or later.
    pub(crate) fn is_in_a_lane(self) -> bool {
        match self {
            Self::Hole | Self::Wall => false,
            Self::Gap | Self::Stone | Self::Tile { .. } => true,
        }
    }

    pub(crate) fn lets_links_pass(self) -> bool {
        match self {
            Self::Hole | Self::Gap => true,
            Self::Wall | Self::Stone | Self::Tile { .. } => false,
        }
    }
}

/// As in a level file.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole => f.write_str("."),
            Self::Gap => f.write_str("~"),
            Self::Wall => f.write_str("#"),
            Self::Stone => f.write_str("o"),
            Self::Tile { kind: None, marks } => write!(f, "?{marks}"),
            Self::Tile { kind: Some(kind), marks } => write!(f, "{kind}{marks}"),
        }
    }
}
