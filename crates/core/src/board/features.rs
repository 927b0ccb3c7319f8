//! What a search has to know about a position before it may trust its own reasoning.
//!
//! Solutions are replayed, but proofs are not. So each search and each shortcut states its [`Scope`]. A new mark or a new
//! field of that does not compile until all of them have answered for it.

use std::ops::RangeInclusive;

use super::lanes::{Lanes, Sliding};
use crate::Grid;
use crate::level::grid::Contents;
use crate::level::rules::Mechanics;
use crate::level::{LinkTurns, Marks};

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
    pub has_move_limit: bool,
    pub link_turns: LinkTurns,
}

impl Features {
    pub(super) fn new(grid: &Grid, mechanics: Mechanics, lanes: &Lanes) -> Self {
        // What gravity comes to on this layout is in the lanes.
        let Mechanics { outside, link_turns, move_limit, gravity: _, turns: _ } = mechanics;
        let Contents { has_walls, has_dealt_tiles, marks, has_stones, has_gaps } = grid.contents();
        Self {
            sliding: lanes.sliding,
            has_wild_tiles: has_dealt_tiles,
            has_walls,
            marks,
            has_stones,
            has_gaps,
            has_ring: outside,
            has_move_limit: move_limit.is_some(),
            link_turns,
        }
    }

    pub fn has_goals(self) -> bool {
        self.marks.is_goal() || self.has_move_limit
    }
}

/// The boards that a search or a shortcut is sound for.
pub(crate) struct Scope {
    pub sliding: &'static [Sliding],
    /// Those that tiles may have.
    pub marks: Marks,
    pub wild_tiles: bool,
    pub move_limit: bool,
    pub link_turns: RangeInclusive<LinkTurns>,
}

impl Scope {
    pub const NO_SLIDING: &[Sliding] = &[Sliding::Never];
    pub const ONE_AXIS: &[Sliding] = &[Sliding::InRows, Sliding::InColumns];
    pub const NO_TURNING: &[Sliding] = &[Sliding::Never, Sliding::InRows, Sliding::InColumns, Sliding::OnBothAxes];
    /// Every way that there is today. A new one is in no scope until it is added.
    pub const ANY_SLIDING: &[Sliding] =
        &[Sliding::Never, Sliding::InRows, Sliding::InColumns, Sliding::OnBothAxes, Sliding::Turning];

    pub const TWO_TURNS: RangeInclusive<LinkTurns> = LinkTurns::TWO..=LinkTurns::TWO;
    /// A [`Route`](super::open_cells::Route) holds no more.
    pub const UP_TO_TWO_TURNS: RangeInclusive<LinkTurns> = LinkTurns::NONE..=LinkTurns::TWO;
    pub const ANY_TURNS: RangeInclusive<LinkTurns> = LinkTurns::NONE..=LinkTurns::THREE;

    #[inline]
    pub fn covers(&self, features: Features) -> bool {
        // Every search takes those that are passed over here. A new feature needs a field of its own in the scope.
        let Features {
            sliding,
            marks,
            has_wild_tiles,
            has_move_limit,
            link_turns,
            has_walls: _,
            has_stones: _,
            has_gaps: _,
            has_ring: _,
        } = features;
        self.sliding.contains(&sliding)
            && self.marks.or(marks) == self.marks
            && (self.wild_tiles || !has_wild_tiles)
            && (self.move_limit || !has_move_limit)
            && self.link_turns.contains(&link_turns)
    }
}
