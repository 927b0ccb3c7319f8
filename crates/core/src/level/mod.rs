//! A level as its author made it: its grid, rules and faces.

mod cell;
pub(crate) mod faces;
mod gravity;
pub(crate) mod grid;
mod identity;
mod pos;
pub(crate) mod rules;
mod style;

use std::collections::BTreeSet;

pub use cell::{Cell, Fuse, Kind, Marks};
pub use faces::{Face, FaceError, Faces, Framing, Photo};
pub use gravity::{Direction, Gravity};
pub use grid::{Grid, GridError};
pub use pos::{Move, Pos, Size};
pub use rules::{Copies, CopiesError, DealRules, Depth, DepthError, Difficulty, LinkTurns, LinkTurnsError, Rules};
pub use style::{Backdrop, Style, TileSet};

/// A level, which may be an unplayable draft: see [`Level::problems`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    pub title: String,
    pub author: String,
    pub description: String,
    pub style: Style,
    /// `None` leaves it to the player's settings.
    pub backdrop: Option<Backdrop>,
    /// `None` leaves it to the player's settings.
    pub tile_set: Option<TileSet>,
    pub rules: Rules,
    pub deal: DealRules,
    pub faces: Faces,
    /// Shown when the level is won.
    pub win_message: String,
    pub grid: Grid,
    /// Replayed before each use, never trusted: see [`Level::valid_solution`].
    pub solution: Option<Vec<Move>>,
    pub annotations: Annotations,
}

/// What an author keeps in a level's file to work with. It changes nothing in play, counts for no record, and goes into
/// no code and no page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations {
    /// Each with its `//` or `/* */`. They are written before the level.
    pub comments: Vec<String>,
    /// The fixed tiles that the puzzle tools leave where they are.
    pub locks: BTreeSet<Pos>,
}

impl Level {
    /// The most characters in a title or an author's name.
    pub const MAX_TITLE_CHARS: usize = 200;
    /// The most characters in a description or a win message.
    pub const MAX_DESCRIPTION_CHARS: usize = 2000;

    /// An untitled level with the default rules.
    pub fn new(grid: Grid) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            style: Style::default(),
            backdrop: None,
            tile_set: None,
            rules: Rules::default(),
            deal: DealRules::default(),
            faces: Faces::default(),
            win_message: String::new(),
            grid,
            solution: None,
            annotations: Annotations::default(),
        }
    }

    /// Whether any cell is a `?`.
    pub fn needs_dealing(&self) -> bool {
        self.grid.dealt_count() > 0
    }

    /// The kind of each pair of `?` that is left when every odd fixed kind has its partner.
    pub(crate) fn kinds_to_deal(&self) -> Vec<Kind> {
        // The difficulty and the depth decide only where the kinds go.
        let DealRules { copies, kinds, difficulty: _, depth: _ } = self.deal;
        let fixed = self.grid.kind_counts();
        let owed = fixed.values().filter(|&count| count % 2 == 1).count();
        let pairs = self.grid.dealt_count().saturating_sub(owed) / 2;
        let mut free: Vec<Kind> = Kind::all().filter(|kind| !fixed.contains_key(kind)).collect();
        if free.is_empty() {
            free.extend(Kind::all());
        }
        free.sort_by_key(|&kind| self.faces.of(kind).is_empty());
        if let Some(kinds) = kinds {
            let kinds = (kinds.get() as usize).min(pairs).min(free.len());
            return (0..pairs).map(|pair| free[pair * kinds / pairs]).collect();
        }
        let pairs_each = u32::from(copies) as usize / 2;
        (0..pairs).map(|pair| free[pair / pairs_each % free.len()]).collect()
    }
}
