//! Gravity at work.

use super::lanes::Flow;
use super::tiles::{Pair, Tile};
use super::{Board, GONE, NOBODY, Slide};
use crate::{Pos, Size};

/// The parts of a board that sliding changes, borrowed apart from its lanes.
struct Slider<'a> {
    size: Size,
    occupants: &'a mut [Tile],
    places: &'a mut [Pos],
}

/// Room in which to try a move without making it.
#[derive(Default)]
pub(crate) struct Scratch {
    occupants: Vec<Tile>,
    places: Vec<Pos>,
}

impl Scratch {
    /// A slider on a copy of `board`.
    #[inline]
    fn slider_for(&mut self, board: &Board) -> Slider<'_> {
        self.occupants.clone_from(&board.occupants);
        self.places.clone_from(&board.places);
        Slider { size: board.size, occupants: &mut self.occupants, places: &mut self.places }
    }
}

impl Board {
    /// By tile: where it stands once `gone` have left one by one. Only for one axis, where their order is of no account.
    pub(crate) fn places_without<'a>(&self, gone: impl Iterator<Item = Tile>, scratch: &'a mut Scratch) -> &'a [Pos] {
        let mut slider = scratch.slider_for(self);
        for tile in gone {
            let gap = slider.lift(tile, &mut |_, _| {});
            slider.close(&self.setting.lanes.axes[0], gap, &mut |_, _| {});
        }
        &scratch.places
    }

    /// Whether no other tile is behind `pair`, or can ever get there. With two axes one can, from the side.
    pub(crate) fn holds_nothing_back(&self, pair: Pair) -> bool {
        match &self.setting.lanes.axes[..] {
            [] => true,
            [flows] => pair.iter().all(|&tile| {
                let index = self.size.index(self.place(tile));
                // The last cell of a lane has no stride, so there the tile finds itself.
                let behind = self.occupants[index.wrapping_add_signed(flows[index].stride.into())];
                behind == NOBODY || pair.contains(&behind)
            }),
            _ => false,
        }
    }

    /// Where `tile` is, and every cell that it might ever slide to.
    pub(crate) fn possible_places(&self, tile: Tile) -> Vec<Pos> {
        let (size, axes) = (self.size, &self.setting.lanes.axes);
        let mut is_listed = vec![false; size.area()];
        let (mut places, mut visited) = (vec![self.place(tile)], 0);
        while let Some(&from) = places.get(visited) {
            visited += 1;
            for to in size.neighbours(from) {
                let index = size.index(to);
                if axes.iter().any(|flows| index.wrapping_add_signed(flows[index].stride.into()) == size.index(from))
                    && !std::mem::replace(&mut is_listed[index], true)
                {
                    places.push(to);
                }
            }
        }
        places
    }

    /// `remove`, which tells `watch` of each tile that goes or slides. A tile may slide more than once.
    ///
    /// Returns the two cells that have opened. No open cell ever closes: the board was still, so none had a tile
    /// behind it.
    #[inline]
    pub(super) fn remove_watching(&mut self, pair: Pair, mut watch: impl FnMut(Tile, Slide)) -> [Pos; 2] {
        let mut slider = Slider { size: self.size, occupants: &mut self.occupants, places: &mut self.places };
        let opened = slider.remove(&self.setting.lanes.axes, pair, &mut watch);
        for pos in opened {
            self.open.flip(pos);
        }
        self.tile_count -= 2;
        opened
    }

    /// Tells `watch` what `remove_watching` would, and changes nothing.
    #[inline]
    pub(super) fn preview(&self, pair: Pair, scratch: &mut Scratch, mut watch: impl FnMut(Tile, Slide)) {
        scratch.slider_for(self).remove(&self.setting.lanes.axes, pair, &mut watch);
    }
}

impl Slider<'_> {
    /// Takes `pair` off and slides tiles until nothing can move. Returns the cells that are left empty.
    #[inline]
    fn remove(&mut self, axes: &[Vec<Flow>], pair: Pair, watch: &mut impl FnMut(Tile, Slide)) -> [Pos; 2] {
        let gaps = [self.lift(pair[0], watch), self.lift(pair[1], watch)];
        match axes {
            [] => gaps,
            [only] => self.close_both(only, gaps, watch),
            _ => self.alternate(axes, gaps, watch),
        }
    }

    /// Takes a tile off, and returns where it was.
    #[inline]
    fn lift(&mut self, tile: Tile, watch: &mut impl FnMut(Tile, Slide)) -> Pos {
        let from = std::mem::replace(&mut self.places[tile.index()], GONE);
        watch(tile, Slide { from, to: GONE });
        self.occupants[self.size.index(from)] = NOBODY;
        from
    }

    /// Settles one axis fully, then the other, and so on. Returns where the gaps end up.
    fn alternate(&mut self, axes: &[Vec<Flow>], mut gaps: [Pos; 2], watch: &mut impl FnMut(Tile, Slide)) -> [Pos; 2] {
        for (turn, flows) in axes.iter().cycle().enumerate() {
            let before = gaps;
            gaps = self.close_both(flows, before, watch);
            if turn > 0 && gaps == before {
                break;
            }
        }
        gaps
    }

    /// Of two gaps in one lane, the one further back has to close first.
    #[inline(always)]
    fn close_both(&mut self, flows: &[Flow], gaps: [Pos; 2], watch: &mut impl FnMut(Tile, Slide)) -> [Pos; 2] {
        let [first, second] = gaps.map(|gap| flows[self.size.index(gap)].cells_behind);
        let (mut ends, back) = (gaps, usize::from(second < first));
        for index in [back, 1 - back] {
            ends[index] = self.close(flows, gaps[index], watch);
        }
        ends
    }

    /// Moves the tiles behind `gap` up by one. Returns the cell that this leaves empty.
    #[inline]
    fn close(&mut self, flows: &[Flow], mut gap: Pos, watch: &mut impl FnMut(Tile, Slide)) -> Pos {
        let mut index = self.size.index(gap);
        let flow = flows[index];
        for _ in 0..flow.cells_behind {
            let next = index.wrapping_add_signed(flow.stride.into());
            let follower = self.occupants[next];
            if follower == NOBODY {
                break;
            }
            self.occupants[index] = follower;
            let from = std::mem::replace(&mut self.places[follower.index()], gap);
            watch(follower, Slide { from, to: gap });
            gap = from;
            index = next;
        }
        self.occupants[index] = NOBODY;
        gap
    }
}
