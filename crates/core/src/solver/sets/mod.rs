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

use super::search::{Finding, Job, Leads, Search};
use crate::board::{Features, Scope};
use crate::level::Marks;
use crate::random::{Random, below, seeded};
use crate::solver::budget::{Meter, Stop};
use crate::threads;

pub(super) struct Sets {
    saturation: Saturation,
    random: Random,
}

/// The emptiest position is often a trap, so the other leads are picked with this much luck, in tiles a strip.
const LUCK_OF_LEADS: [usize; 4] = [1, 4, 8, 16];

impl Search<'_> for Sets {
    /// Each tile must stay in its strip, and which tiles have gone from a strip must decide how it stands.
    /// Ice thaws from the next strip, so it breaks that. Only tiles of one kind are paired.
    fn is_sound_for(features: Features) -> bool {
        Scope {
            sliding: Scope::ONE_AXIS,
            marks: Marks { is_frozen: false, is_target: false, fuse: None, is_face_down: true },
            wild_tiles: false,
            move_limit: false,
            link_turns: Scope::TWO_TURNS,
        }
        .covers(features)
    }

    fn start(job: Job<'_>) -> Option<Self> {
        Some(Self { saturation: Saturation::new(Strips::new(job.board)?), random: seeded(0) })
    }

    fn take_turn(&mut self, steps: u64, leads: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        let mut reached = SetId::EMPTY;
        let is_complete = meter.within(steps, |meter| self.saturation.reach(&mut reached, meter))?.is_some();
        let Saturation { diagram, strips, .. } = &self.saturation;
        if is_complete && (reached == SetId::EMPTY || !strips.board().is_won_after(diagram.most_gone(reached) / 2)) {
            return Ok(Finding::NoWin);
        }
        let mut lines = Vec::new();
        for luck in LUCK_OF_LEADS {
            let end = diagram.emptiest(reached, || below(&mut self.random, luck) as u16);
            match trace::line_to(&end, reached, diagram, strips, meter)? {
                Some(line) if strips.board().is_won_after(line.len()) => return Ok(Finding::Win(line)),
                Some(line) => lines.push(line),
                None => {}
            }
        }
        leads.new.extend(lines);
        Ok(Finding::Undecided)
    }

    /// It has used up its memory.
    fn is_spent(&self) -> bool {
        self.saturation.is_full()
    }

    fn discard(self: Box<Self>) {
        threads::discard(self);
    }
}
