//! Where things can slide to on a board, and what stops them.

use super::{Board, NOBODY};
use crate::level::Direction;
use crate::{Cell, Gravity, Pos};

impl Board {
    /// The way that things will slide after the next removal. It changes only where gravity turns.
    pub fn gravity(&self) -> Gravity {
        let mechanics = self.setting.mechanics;
        if mechanics.turns { mechanics.gravity.turned(self.removals()) } else { mechanics.gravity }
    }

    /// Where a hole stops things under [`Board::gravity`]: each cell on which they rest, with its side that faces the hole.
    pub fn ledges(&self) -> Vec<(Pos, Direction)> {
        let mut ledges = Vec::new();
        for (pos, _) in self.setting.layout.iter().filter(|(_, cell)| cell.is_in_a_lane()) {
            for (axis, pull) in self.gravity().pulls(self.size, pos).into_iter().enumerate() {
                let Some(pull) = pull else { continue };
                let (down, right) = pull.step();
                let ahead = self.size.pos(i32::from(pos.row) + down, i32::from(pos.col) + right);
                // Nothing crosses the centre line anyway.
                let same_pull = ahead.filter(|&ahead| self.gravity().pulls(self.size, ahead)[axis] == Some(pull));
                if same_pull.and_then(|ahead| self.cell(ahead)) == Some(Cell::Hole) {
                    ledges.push((pos, pull));
                }
            }
        }
        ledges
    }

    /// Each cell that a thing can ever slide from, with the cell next to it that it slides to.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.setting.lanes.axes.iter().flat_map(|axis| axis.steps(self.size))
    }

    /// The cells next to `from` that a thing can ever slide to from it.
    pub(crate) fn cells_ahead(&self, from: Pos) -> impl Iterator<Item = Pos> {
        self.size.neighbours(from).filter(move |&to| self.setting.lanes.lead(from, to))
    }

    /// Where they are. Any other stone is as good as a wall.
    pub(crate) fn stones_that_can_slide(&self) -> impl Iterator<Item = Pos> {
        self.stones().iter().copied().filter(|&stone| self.cells_ahead(stone).next().is_some())
    }

    /// `from`, and every cell that a thing might ever slide to from there.
    pub(crate) fn possible_places(&self, from: Pos) -> Vec<Pos> {
        let mut is_listed = vec![false; self.size.area()];
        is_listed[self.size.index(from)] = true;
        let (mut places, mut visited) = (vec![from], 0);
        while let Some(&from) = places.get(visited) {
            visited += 1;
            for to in self.cells_ahead(from) {
                if !std::mem::replace(&mut is_listed[self.size.index(to)], true) {
                    places.push(to);
                }
            }
        }
        places
    }

    /// Whether a tile or a stone has an empty cell ahead of it.
    pub(super) fn can_anything_slide(&self) -> bool {
        let is_empty = |pos: Pos| self.occupants[self.size.index(pos)] == NOBODY;
        self.steps().any(|(from, to)| is_empty(to) && !is_empty(from) && !self.has_ice_at(from))
    }
}
