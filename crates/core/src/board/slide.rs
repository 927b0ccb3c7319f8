//! What a removal does: its two tiles go, the ice beside them thaws, and things slide.

use super::ice::Ice;
use super::lanes::{Axis, Flow, Lanes};
use super::tiles::{Pair, Tile};
use super::{GONE, NOBODY};
use crate::Pos;
use crate::level::Size;

/// Told of all that a removal changes.
pub(super) trait Watcher {
    /// A tile or a stone slides, perhaps not for the last time. A tile that is removed goes to `GONE`.
    fn moved(&mut self, piece: Tile, from: Pos, to: Pos);
    fn thawed(&mut self, tile: Tile, at: Pos);
}

impl Watcher for () {
    fn moved(&mut self, _: Tile, _: Pos, _: Pos) {}
    fn thawed(&mut self, _: Tile, _: Pos) {}
}

/// The parts of a board that a removal changes, borrowed apart from its lanes.
pub(super) struct Slider<'a, W> {
    pub size: Size,
    pub occupants: &'a mut [Tile],
    pub places: &'a mut [Pos],
    pub ice: &'a mut Ice,
    pub watcher: &'a mut W,
}

impl<W: Watcher> Slider<'_, W> {
    /// Takes `pair` off and slides things until nothing can move.
    ///
    /// On a still board only the two gaps have to close. Then this returns the two cells that end up empty, and no
    /// other cell has opened or closed. Otherwise any cell may have.
    #[inline]
    pub fn remove(&mut self, lanes: &Lanes, removals: usize, is_still: bool, pair: Pair) -> Option<[Pos; 2]> {
        let gaps = [self.lift(pair[0]), self.lift(pair[1])];
        let is_one_in_the_air = self.ice.has_rows() && self.thaw_beside(gaps, lanes);
        let axes = lanes.pulling(removals);
        match axes {
            [] => Some(gaps),
            _ if is_one_in_the_air || !is_still => {
                self.settle(axes);
                None
            }
            [only] => Some(self.close_both(&only.flows, gaps)),
            _ => Some(self.alternate(axes, gaps)),
        }
    }

    /// Takes a tile off, and returns where it was.
    #[inline]
    pub fn lift(&mut self, tile: Tile) -> Pos {
        let from = std::mem::replace(&mut self.places[tile.index()], GONE);
        self.watcher.moved(tile, from, GONE);
        self.occupants[self.size.index(from)] = NOBODY;
        from
    }

    /// Returns whether a tile has thawed with room ahead of it, other than at `gaps`.
    fn thaw_beside(&mut self, gaps: [Pos; 2], lanes: &Lanes) -> bool {
        let mut is_one_in_the_air = false;
        for Pos { row, col } in gaps {
            for (row, col) in [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)] {
                let pos = Pos::new(row, col);
                if self.ice.thaw(pos) {
                    self.watcher.thawed(self.occupants[self.size.index(pos)], pos);
                    let is_room = |to: &Pos| self.occupants[self.size.index(*to)] == NOBODY && !gaps.contains(to);
                    is_one_in_the_air |= self.size.neighbours(pos).filter(is_room).any(|to| lanes.lead(pos, to));
                }
            }
        }
        is_one_in_the_air
    }

    /// Slides everything that can: along one axis fully, then the other, and so on.
    pub fn settle(&mut self, axes: &[Axis]) {
        for (turn, axis) in axes.iter().cycle().enumerate() {
            let has_moved = self.settle_along(axis);
            if axes.len() == 1 || (turn > 0 && !has_moved) {
                break;
            }
        }
    }

    /// Returns whether anything moved.
    fn settle_along(&mut self, axis: &Axis) -> bool {
        let mut has_moved = false;
        // The foremost cell that the next thing can slide to, as a place in `axis.cells`.
        let mut free = 0;
        for (at, &from) in axis.cells.iter().enumerate() {
            let index = self.size.index(from);
            let piece = self.occupants[index];
            if self.ice.covers(from) {
                free = at + 1;
            } else if piece != NOBODY {
                if free < at {
                    let to = axis.cells[free];
                    self.occupants[index] = NOBODY;
                    self.occupants[self.size.index(to)] = piece;
                    self.places[piece.index()] = to;
                    self.watcher.moved(piece, from, to);
                    has_moved = true;
                }
                free += 1;
            }
            if axis.flows[index].cells_behind == 0 {
                free = at + 1;
            }
        }
        has_moved
    }

    /// Closes the gaps along one axis, then the other, and so on. Returns where they end up.
    fn alternate(&mut self, axes: &[Axis], mut gaps: [Pos; 2]) -> [Pos; 2] {
        for (turn, axis) in axes.iter().cycle().enumerate() {
            let before = gaps;
            gaps = self.close_both(&axis.flows, before);
            if turn > 0 && gaps == before {
                break;
            }
        }
        gaps
    }

    /// Of two gaps in one lane, the one further back has to close first.
    #[inline(always)]
    fn close_both(&mut self, flows: &[Flow], gaps: [Pos; 2]) -> [Pos; 2] {
        let [first, second] = gaps.map(|gap| flows[self.size.index(gap)].cells_behind);
        let (mut ends, back) = (gaps, usize::from(second < first));
        for index in [back, 1 - back] {
            ends[index] = self.close(flows, gaps[index]);
        }
        ends
    }

    /// Moves the things behind `gap` up by one. Returns the cell that this leaves empty.
    #[inline]
    pub fn close(&mut self, flows: &[Flow], mut gap: Pos) -> Pos {
        let mut index = self.size.index(gap);
        let flow = flows[index];
        for _ in 0..flow.cells_behind {
            let next = index.wrapping_add_signed(flow.stride.into());
            let follower = self.occupants[next];
            if follower == NOBODY || self.ice.covers(self.places[follower.index()]) {
                break;
            }
            self.occupants[index] = follower;
            let from = std::mem::replace(&mut self.places[follower.index()], gap);
            self.watcher.moved(follower, from, gap);
            gap = from;
            index = next;
        }
        self.occupants[index] = NOBODY;
        gap
    }
}
