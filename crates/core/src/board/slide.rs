//! Gravity at work.

use super::lanes::Flow;
use super::open_cells::OpenCells;
use super::{Board, NOBODY, Pair, Tile};
use crate::{Pos, Size};

/// The parts of a board that sliding changes, borrowed apart from its lanes.
struct Slider<'a> {
    size: Size,
    open: &'a mut OpenCells,
    occupants: &'a mut [Tile],
    places: &'a mut [Pos],
}

impl Board {
    /// Whether no other tile is behind `pair`, or can ever get there. With two axes one can, from the side.
    pub(crate) fn holds_nothing_back(&self, pair: Pair) -> bool {
        match &self.setting.lanes.axes[..] {
            [] => true,
            [flows] => pair.iter().all(|&tile| {
                let behind = flows[self.size.index(self.place(tile))].behind;
                behind.and_then(|pos| self.tile_at(pos)).is_none_or(|other| pair.contains(&other))
            }),
            _ => false,
        }
    }

    /// Slides tiles until nothing can move. The board was still before `vacated` were emptied.
    pub(super) fn settle(&mut self, vacated: [Pos; 2]) {
        let Self { setting, size, open, occupants, places, .. } = self;
        let mut slider = Slider { size: *size, open, occupants, places };
        match &setting.lanes.axes[..] {
            [only] => vacated.into_iter().for_each(|pos| slider.compact(only, pos, |_| {})),
            [horizontal, vertical] => slider.alternate([horizontal, vertical], vacated),
            _ => {}
        }
    }
}

impl Slider<'_> {
    /// Settles one axis fully, then the other, and so on. Only a lane in which a cell changed can be unsettled.
    fn alternate(&mut self, axes: [&[Flow]; 2], vacated: [Pos; 2]) {
        let mut changed = Vec::with_capacity(32);
        changed.extend(vacated);
        let mut start = 0;
        for (turn, flows) in axes.into_iter().cycle().enumerate() {
            let end = changed.len();
            for index in start..end {
                self.compact(flows, changed[index], |pos| changed.push(pos));
            }
            // The second axis has yet to see the cells that the move itself emptied.
            if turn > 0 {
                start = end;
            }
            if start == changed.len() {
                break;
            }
        }
    }

    /// Closes the gaps at and behind `start`, and reports each cell that gains or loses its tile.
    #[inline]
    fn compact(&mut self, flows: &[Flow], start: Pos, mut report: impl FnMut(Pos)) {
        let size = self.size;
        let mut target = start;
        while let Some(ahead) = flows[size.index(target)].ahead.filter(|&pos| self.is_vacant(pos)) {
            target = ahead;
        }
        if !self.is_vacant(target) {
            return;
        }
        let mut source = target;
        while let Some(behind) = flows[size.index(source)].behind {
            source = behind;
            let tile = std::mem::replace(&mut self.occupants[size.index(source)], NOBODY);
            if tile != NOBODY {
                self.occupants[size.index(target)] = tile;
                self.places[tile.index()] = target;
                for pos in [source, target] {
                    self.open.flip(pos);
                    report(pos);
                }
                target = flows[size.index(target)].behind.unwrap_or(source);
            }
        }
    }

    #[inline]
    fn is_vacant(&self, pos: Pos) -> bool {
        self.occupants[self.size.index(pos)] == NOBODY
    }
}
