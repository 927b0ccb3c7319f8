//! What a search has to know about a position before it may trust its own reasoning.
//!
//! Solutions are replayed, but proofs are not. So each search and each shortcut has an `is_sound_for`, which names
//! every field and every way of sliding. A new one does not compile until all of them have answered for it.

use super::lanes::{Lanes, Sliding};
use crate::Grid;
use crate::level::Marks;
use crate::level::grid::Contents;
use crate::level::rules::Mechanics;

/// They stay the same throughout a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Features {
    pub sliding: Sliding,
    pub has_wild_tiles: bool,
    pub has_walls: bool,
    /// Those that any tile has at the start.
    pub marks: Marks,
    pub has_stones: bool,
    /// The first removal may then slide things anywhere on the board.
    pub has_gaps: bool,
    /// Links may use the ring around the grid.
    pub has_ring: bool,
}

impl Features {
    pub(super) fn new(grid: &Grid, mechanics: Mechanics, lanes: &Lanes) -> Self {
        // What gravity comes to on this layout is in the lanes.
        let Mechanics { outside, gravity: _, turns: _ } = mechanics;
        let Contents { has_walls, has_dealt_tiles, marks, has_stones, has_gaps } = grid.contents();
        Self {
            sliding: lanes.sliding,
            has_wild_tiles: has_dealt_tiles,
            has_walls,
            marks,
            has_stones,
            has_gaps,
            has_ring: outside,
        }
    }
}
