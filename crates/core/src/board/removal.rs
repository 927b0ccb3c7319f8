//! Taking tiles off a board, or seeing what that would do.

use super::ice::Ice;
use super::lanes::Sliding;
use super::slide::{Slider, Watcher};
use super::tiles::{Pair, Tile};
use super::{Board, NOBODY};
use crate::Pos;

/// Room in which to try a move without making it.
#[derive(Default)]
pub(crate) struct Scratch {
    occupants: Vec<Tile>,
    places: Vec<Pos>,
    ice: Ice,
}

impl Scratch {
    /// A slider on a copy of `board`.
    #[inline]
    fn slider_for<'a, W>(&'a mut self, board: &Board, watcher: &'a mut W) -> Slider<'a, W> {
        let Self { occupants, places, ice } = self;
        occupants.clone_from(&board.occupants);
        places.clone_from(&board.places);
        ice.clone_from(&board.ice);
        Slider { size: board.size, occupants, places, ice, watcher }
    }
}

impl Board {
    /// Takes two tiles off, linked or not. Every move and bomb goes through here.
    #[inline]
    pub(crate) fn remove(&mut self, pair: Pair) {
        self.remove_watching(pair, &mut ());
    }

    /// Returns the two cells that have opened, if no other has opened or closed.
    #[inline]
    pub(super) fn remove_watching(&mut self, pair: Pair, watcher: &mut impl Watcher) -> Option<[Pos; 2]> {
        let removals = self.removals();
        let Self { size, occupants, places, ice, .. } = self;
        let opened = Slider { size: *size, occupants, places, ice, watcher }.remove(
            &self.setting.lanes,
            removals,
            self.is_still,
            pair,
        );
        match opened {
            Some([first, second]) => {
                self.open.flip(first);
                self.open.flip(second);
            }
            None => self.find_open_cells(),
        }
        self.tile_count -= 2;
        self.is_still = self.setting.lanes.sliding != Sliding::Turning;
        opened
    }

    fn find_open_cells(&mut self) {
        let mut rows = self.occupants.chunks(self.size.cols().into());
        for (row, &in_lanes) in (0..).zip(&self.setting.lanes.cells_by_row) {
            let occupants = rows.next().unwrap_or_default();
            let empty = occupants.iter().rev().fold(0, |mask, &piece| mask << 1 | u64::from(piece == NOBODY));
            self.open.set_in_row(row, in_lanes, empty);
        }
    }

    /// Tells `watcher` what a removal would, and changes nothing.
    #[inline]
    pub(super) fn preview(&self, pair: Pair, scratch: &mut Scratch, watcher: &mut impl Watcher) {
        scratch.slider_for(self, watcher).remove(&self.setting.lanes, self.removals(), self.is_still, pair);
    }

    /// By tile, and then by stone: where it stands once `gone` have left and all is still.
    /// Only for one axis and no ice, where their order is of no account.
    pub(crate) fn places_without<'a>(&self, gone: impl Iterator<Item = Tile>, scratch: &'a mut Scratch) -> &'a [Pos] {
        let (axes, nobody) = (&self.setting.lanes.axes, &mut ());
        let mut slider = scratch.slider_for(self, nobody);
        if !self.is_still {
            slider.settle(axes);
        }
        for tile in gone {
            let gap = slider.lift(tile);
            slider.close(&axes[0].flows, gap);
        }
        &scratch.places
    }

    /// Whether removing `pair` moves nothing, and nothing can ever get behind it. With two axes a tile can, from the side.
    pub(crate) fn holds_nothing_back(&self, pair: Pair) -> bool {
        let is_last = |tile: &Tile| {
            let index = self.size.index(self.place(*tile));
            // The last cell of a lane has no stride, so there the tile finds itself.
            let behind = index.wrapping_add_signed(self.setting.lanes.axes[0].flows[index].stride.into());
            self.occupants[behind] == NOBODY || pair.contains(&self.occupants[behind])
        };
        match self.setting.lanes.sliding {
            Sliding::Never => true,
            Sliding::InRows | Sliding::InColumns => self.is_still && pair.iter().all(is_last),
            Sliding::OnBothAxes | Sliding::Turning => false,
        }
    }
}
