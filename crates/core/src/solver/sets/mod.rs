//! Working out every position that moves can reach, as one set, where tiles slide along one axis.
//!
//! Moves far apart have little to do with each other, so millions of positions are a few thousand shared parts. The
//! method is saturation, from symbolic model checking (Ciardo, Lüttgen and Siminiceanu, 2001).

mod diagram;
mod prospects;
mod saturation;
mod sharded_map;
mod strips;
#[cfg(test)]
mod tests;
mod trace;

use diagram::SetId;
use saturation::Saturation;
use strips::Strips;

use crate::Board;
use crate::board::{Features, Pair, Sliding};
use crate::budget::{Meter, Stop};
use crate::random::{Random, below, seeded};

/// Each tile must stay in its strip, and which tiles have gone from a strip must decide how it stands.
/// Ice thaws from the next strip, so it breaks that. Only tiles of one kind are paired.
fn is_sound_for(features: Features) -> bool {
    let Features { sliding, has_wild_tiles, has_walls: _, has_ice, has_stones: _, has_gaps: _, has_ring: _ } = features;
    match sliding {
        Sliding::InRows | Sliding::InColumns => !has_wild_tiles && !has_ice,
        Sliding::Never | Sliding::OnBothAxes | Sliding::Turning => false,
    }
}

/// What a turn of the search has come to.
pub(super) enum Finding {
    Win(Vec<Pair>),
    /// Proved.
    NoWin,
    /// Some of the longest games so far, for another search to go on from.
    Leads(Vec<Vec<Pair>>),
}

/// A search that can be stopped and taken up again.
pub(super) struct Sets {
    saturation: Saturation,
    random: Random,
}

impl Sets {
    /// The emptiest position is often a trap, so the other leads are picked with this much luck, in tiles a strip.
    const LUCK_OF_LEADS: [usize; 4] = [1, 4, 8, 16];

    /// `None` for a board that this method does not suit.
    pub fn new(board: &Board) -> Option<Self> {
        if !is_sound_for(board.features()) {
            return None;
        }
        Some(Self { saturation: Saturation::new(Strips::new(board)?), random: seeded(0) })
    }

    /// Whether it has used up its memory, and can get no further.
    pub fn is_full(&self) -> bool {
        self.saturation.is_full()
    }

    /// Searches for about `steps`.
    pub fn run(&mut self, steps: u64, meter: &mut Meter) -> Result<Finding, Stop> {
        let mut reached = SetId::EMPTY;
        let is_complete = meter.within(steps, |meter| self.saturation.reach(&mut reached, meter))?.is_some();
        let Saturation { diagram, strips, .. } = &self.saturation;
        let tile_count = strips.board().tile_count();
        if is_complete && (reached == SetId::EMPTY || diagram.most_gone(reached) < tile_count) {
            return Ok(Finding::NoWin);
        }
        let mut leads = Vec::new();
        for luck in Self::LUCK_OF_LEADS {
            let end = diagram.emptiest(reached, || below(&mut self.random, luck) as u16);
            match trace::line_to(&end, reached, diagram, strips, meter)? {
                Some(line) if line.len() * 2 == tile_count => return Ok(Finding::Win(line)),
                Some(line) => leads.push(line),
                None => {}
            }
        }
        Ok(Finding::Leads(leads))
    }
}
