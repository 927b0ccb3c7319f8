//! A level as its author made it.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Gravity, Grid, Move};

/// A level, which may be an unplayable draft: see [`Level::problems`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    pub title: String,
    pub author: String,
    pub description: String,
    pub rules: Rules,
    pub deal: DealRules,
    pub grid: Grid,
    /// Replayed before each use, never trusted: see [`Level::valid_solution`].
    pub solution: Option<Vec<Move>>,
}

impl Level {
    /// The most characters in a title or an author's name.
    pub const MAX_TITLE_CHARS: usize = 200;
    pub const MAX_DESCRIPTION_CHARS: usize = 2000;

    /// An untitled level with the default rules.
    pub fn new(grid: Grid) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            rules: Rules::default(),
            deal: DealRules::default(),
            grid,
            solution: None,
        }
    }

    /// The opening position.
    pub fn board(&self) -> Board {
        Board::new(&self.grid, &self.rules)
    }

    /// Whether any cell is a `?`.
    pub fn needs_dealing(&self) -> bool {
        self.grid.count(Cell::Dealt) > 0
    }

    /// The stored solution, if it clears the level as it is now.
    pub fn valid_solution(&self) -> Option<&[Move]> {
        self.solution.as_deref().filter(|moves| !moves.is_empty() && self.board().is_cleared_by(moves))
    }
}

/// How a level is played. For each limit, `None` is no limit and 0 forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Seconds; `None` for untimed.
    pub time_limit: Option<NonZeroU32>,
    /// Seconds gained for each pair.
    pub time_bonus: u32,
    pub hint_limit: Option<u32>,
    pub bomb_limit: Option<u32>,
    pub shuffle_limit: Option<u32>,
    pub undo_limit: Option<u32>,
    pub gravity: Gravity,
    /// Links may use the ring of cells around the grid.
    pub outside: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            time_limit: NonZeroU32::new(200),
            time_bonus: 0,
            hint_limit: None,
            bomb_limit: Some(1),
            shuffle_limit: Some(3),
            undo_limit: None,
            gravity: Gravity::Off,
            outside: true,
        }
    }
}

/// How `?` cells get their kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DealRules {
    pub copies: Copies,
    pub difficulty: Difficulty,
}

/// How many tiles of each kind are dealt: even, and 2 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Copies(u32);

/// A number that is not a valid [`Copies`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("copies is {0}, but must be even and 2 or more")]
pub struct CopiesError(u32);

impl Default for Copies {
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<u32> for Copies {
    type Error = CopiesError;

    fn try_from(count: u32) -> Result<Self, CopiesError> {
        if count >= 2 && count.is_multiple_of(2) { Ok(Self(count)) } else { Err(CopiesError(count)) }
    }
}

impl From<Copies> for u32 {
    fn from(copies: Copies) -> Self {
        copies.0
    }
}

/// The share of games that picking uniformly among the legal pairs wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    #[default]
    Any,
    /// At least 80%.
    Easy,
    /// 30 to 70%.
    Normal,
    /// At most 10%.
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Any, Self::Easy, Self::Normal, Self::Hard];
}
