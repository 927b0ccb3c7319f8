//! For each set, the cells through which a link that comes into it may get somewhere. Most links end on this test.
//!
//! A mask may have cells too many, and never too few.

use super::diagram::{Branch, Diagram, SetId};
use super::strips::{Mask, Spot, Strips, runs};

/// Families share slots when there are more.
const SLOTS: usize = 36;

fn slot(family: u16) -> usize {
    usize::from(family) % SLOTS
}

pub(super) struct Prospect {
    /// By slot: where a line can enter to end on such a tile after at most one turn.
    direct: [Mask; SLOTS],
    /// The same for two turns.
    winding: [Mask; SLOTS],
    /// Where a leg can enter to meet a run of open cells.
    joinable: Mask,
    /// Where the lower and the higher of two legs can enter to end on a pair.
    arch_feet: [Mask; 2],
}

impl Prospect {
    const NONE: Self = Self { direct: [0; SLOTS], winding: [0; SLOTS], joinable: 0, arch_feet: [0; 2] };

    #[inline]
    pub fn direct(&self, family: u16) -> Mask {
        self.direct[slot(family)]
    }

    #[inline]
    pub fn winding(&self, family: u16) -> Mask {
        self.winding[slot(family)]
    }

    #[inline]
    pub fn may_join(&self, legs: Mask) -> bool {
        self.joinable & legs == legs
    }

    #[inline]
    pub fn may_have_pair_under(&self, cells: Mask) -> bool {
        self.arch_feet.iter().all(|feet| feet & cells != 0)
    }

    /// Takes in a branch with these `open` cells and `spots`, and the prospect of its rest.
    #[inline]
    fn widen(&mut self, open: Mask, spots: &[Spot], rest: &Self) {
        for slot in 0..SLOTS {
            self.direct[slot] |= rest.direct[slot] & open;
            self.winding[slot] |= rest.winding[slot] & open;
        }
        self.joinable |= rest.joinable & open;
        self.arch_feet = [0, 1].map(|foot| self.arch_feet[foot] | rest.arch_feet[foot] & open);
        for run in runs(open) {
            self.joinable |= run;
            for (winding, direct) in self.winding.iter_mut().zip(rest.direct) {
                *winding |= if direct & run == 0 { 0 } else { run };
            }
        }
        for (index, spot) in spots.iter().enumerate() {
            let slot = slot(spot.family);
            self.direct[slot] |= spot.view;
            self.winding[slot] |= if rest.joinable & spot.cell == 0 { 0 } else { rest.joinable & open };
            let beyond = rest.direct[slot] & open & !spot.view;
            let partners =
                spot.partners_ahead().fold(beyond, |cells, ahead| cells | spots[index + ahead as usize].cell);
            if partners != 0 {
                let (lower, higher) = (partners & (spot.cell - 1), partners & !(spot.cell - 1));
                self.arch_feet[0] |= lower | if higher == 0 { 0 } else { spot.cell };
                self.arch_feet[1] |= higher | if lower == 0 { 0 } else { spot.cell };
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Prospects {
    /// By set, for those that have been asked about.
    known: Vec<Option<Box<Prospect>>>,
    count: usize,
}

impl Prospects {
    #[inline]
    pub fn of(&mut self, set: SetId, diagram: &Diagram, strips: &Strips) -> &Prospect {
        if self.known.get(set.index()).is_none_or(Option::is_none) {
            return self.work_out(set, diagram, strips);
        }
        self.known[set.index()].as_deref().expect("it was just seen")
    }

    #[inline(never)]
    fn work_out(&mut self, set: SetId, diagram: &Diagram, strips: &Strips) -> &Prospect {
        let mut prospect = Box::new(Prospect::NONE);
        for &Branch { state, rest } in diagram.branches(set) {
            prospect.widen(strips[state].open, strips.spots(state), self.of(rest, diagram, strips));
        }
        self.known.resize_with(self.known.len().max(set.index() + 1), || None);
        self.count += 1;
        self.known[set.index()].insert(prospect)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.known[..]) + self.count * size_of::<Prospect>()
    }
}
