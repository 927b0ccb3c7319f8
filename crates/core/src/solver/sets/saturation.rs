//! Making every move on a whole set of positions at once.
//!
//! A link is followed strip by strip from the first one that it touches. A set is saturated when it holds all that
//! links within its own strips lead to. Every set here is saturated before the strip above it sees it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::diagram::{Branch, Diagram, SetId};
use super::prospects::Prospects;
use super::sharded_map::ShardedMap;
use super::strips::{Mask, StateId, Strips, family_bit, run_through, runs};
use crate::solver::budget::{Meter, Stop};

/// A link on its way into the next strip, as the cells by which it may enter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PartialLink {
    /// One tile is taken.
    Seeking(Seeking),
    /// Both are taken, and two legs go on until a strip joins them.
    Legs(Mask),
    /// Neither is taken: two legs hang from a run of open cells.
    Arch(Mask),
}

/// By the number of turns that the link has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Seeking {
    family: u16,
    two_turns: Mask,
    one_turn: Mask,
    no_turn: Mask,
}

/// A set that is being built. Only one is at each depth.
#[derive(Default)]
struct Unfinished {
    /// The states that have yet to make their moves, fullest first: a move only leads to a later one.
    waiting: BinaryHeap<Reverse<StateId>>,
    branches: Vec<Branch>,
}

pub(super) struct Saturation {
    pub strips: Strips,
    pub diagram: Diagram,
    prospects: Prospects,
    followed: ShardedMap<(SetId, PartialLink), SetId>,
    /// By depth.
    unfinished: Vec<Unfinished>,
    /// By state: what follows it in its unfinished set.
    rests: Vec<SetId>,
    unweighed_steps: usize,
    /// Once this is set no move is made and nothing is remembered, so the sets under way come out incomplete.
    stop: Option<Stop>,
}

impl Saturation {
    const MOST_BYTES: usize = 56 << 20;
    const STEPS_BETWEEN_WEIGHINGS: usize = 20_000;

    pub fn new(strips: Strips) -> Self {
        let unfinished = (0..strips.count()).map(|_| Unfinished::default()).collect();
        Self {
            strips,
            diagram: Diagram::new(),
            prospects: Prospects::default(),
            followed: ShardedMap::default(),
            unfinished,
            rests: Vec::new(),
            unweighed_steps: 0,
            stop: None,
        }
    }

    /// Finds every position that moves can reach. Out of steps or memory, it leaves those so far in `reached`, and
    /// the next call soon gets as far again.
    pub fn reach(&mut self, reached: &mut SetId, meter: &mut Meter) -> Result<(), Stop> {
        *reached = SetId::EMPTY;
        for opening in self.strips.openings() {
            let mut set = SetId::END;
            for (depth, &gone) in opening.iter().enumerate().rev() {
                let state = self.strips.state(depth, gone);
                self.add(state, set);
                set = self.saturate(depth, meter);
            }
            *reached = self.diagram.union(*reached, set);
            if self.stop.is_some() {
                break;
            }
        }
        self.stop.take().map_or(Ok(()), Err)
    }

    pub fn is_full(&self) -> bool {
        self.strips.bytes() + self.diagram.bytes() + self.prospects.bytes() + self.followed.bytes() > Self::MOST_BYTES
    }

    #[inline]
    fn may_spend(&mut self, steps: usize, meter: &mut Meter) -> bool {
        if self.stop.is_none() {
            let steps = steps + std::mem::take(&mut self.diagram.steps);
            self.stop = meter.spend(steps).err();
            self.unweighed_steps += steps;
            if self.unweighed_steps > Self::STEPS_BETWEEN_WEIGHINGS {
                self.unweighed_steps = 0;
                self.stop = self.stop.or(self.is_full().then_some(Stop::Steps));
            }
        }
        self.stop.is_none()
    }

    /// Adds positions to the unfinished set of the strip that `state` is of.
    #[inline]
    fn add(&mut self, state: StateId, rest: SetId) {
        if rest == SetId::EMPTY || self.stop == Some(Stop::Interrupted) {
            return;
        }
        if self.rests.len() <= state.index() {
            self.rests.resize(state.index() + 1, SetId::EMPTY);
        }
        let before = self.rests[state.index()];
        if before == SetId::EMPTY {
            self.unfinished[usize::from(self.strips[state].depth)].waiting.push(Reverse(state));
        }
        self.rests[state.index()] = self.diagram.union(before, rest);
    }

    #[inline]
    fn add_without(&mut self, state: StateId, spot: u32, rest: SetId) {
        if rest != SetId::EMPTY {
            let next = self.strips.without(state, spot);
            self.add(next, rest);
        }
    }

    /// Completes the unfinished set at `depth` with the links that touch no earlier strip.
    fn saturate(&mut self, depth: usize, meter: &mut Meter) -> SetId {
        while let Some(Reverse(state)) = self.unfinished[depth].waiting.pop() {
            let mut rest = std::mem::replace(&mut self.rests[state.index()], SetId::EMPTY);
            if self.may_spend(self.strips[state].spots.len(), meter) {
                rest = self.start_arches(state, rest, meter);
                self.start_at_tiles(state, rest, meter);
            }
            self.unfinished[depth].branches.push(Branch { state, rest });
        }
        let branches = &mut self.unfinished[depth].branches;
        let set = self.diagram.set_of(branches);
        branches.clear();
        set
    }

    /// Links that only cross this strip leave it as it is, so they are made until they add nothing.
    fn start_arches(&mut self, state: StateId, mut rest: SetId, meter: &mut Meter) -> SetId {
        let open = self.strips[state].open & self.strips.inner;
        loop {
            let before = rest;
            for run in runs(open) {
                let more = self.hang(rest, run, meter);
                rest = self.diagram.union(rest, more);
            }
            if rest == before {
                return rest;
            }
        }
    }

    fn start_at_tiles(&mut self, state: StateId, rest: SetId, meter: &mut Meter) {
        for index in self.strips[state].spots.clone() {
            let spot = self.strips.spot(index);
            let seeking = Seeking { family: spot.family, two_turns: spot.cell, one_turn: spot.view, no_turn: 0 };
            let found = self.seek(rest, seeking, meter);
            self.add_without(state, index, found);
            for partner in spot.partners_ahead().map(|ahead| index + ahead) {
                let cell = self.strips.spot(partner).cell;
                let is_in_view = spot.view << 1 & cell != 0;
                let found = if is_in_view { rest } else { self.join(rest, spot.cell | cell, meter) };
                if found != SetId::EMPTY {
                    let next = self.strips.without_both(state, index, partner);
                    self.add(next, found);
                }
            }
        }
    }

    /// `follow`, less the cells that lead nowhere: more links then look alike, and most are not followed at all.
    #[inline]
    fn seek(&mut self, set: SetId, seeking: Seeking, meter: &mut Meter) -> SetId {
        let prospect = self.prospects.of(set, &self.diagram, &self.strips);
        let finds = prospect.direct(seeking.family);
        let (two_turns, one_turn) = (seeking.two_turns & prospect.winding(seeking.family), seeking.one_turn & finds);
        let no_turn = seeking.no_turn & finds & !one_turn;
        if two_turns | one_turn | no_turn == 0 {
            return SetId::EMPTY;
        }
        self.follow(set, PartialLink::Seeking(Seeking { two_turns, one_turn, no_turn, ..seeking }), meter)
    }

    #[inline]
    fn join(&mut self, set: SetId, legs: Mask, meter: &mut Meter) -> SetId {
        let may_join = self.prospects.of(set, &self.diagram, &self.strips).may_join(legs);
        if may_join { self.follow(set, PartialLink::Legs(legs), meter) } else { SetId::EMPTY }
    }

    #[inline]
    fn hang(&mut self, set: SetId, cells: Mask, meter: &mut Meter) -> SetId {
        let may_find = self.prospects.of(set, &self.diagram, &self.strips).may_have_pair_under(cells);
        if may_find { self.follow(set, PartialLink::Arch(cells), meter) } else { SetId::EMPTY }
    }

    /// All that `set` can become once `link` has been completed in it.
    fn follow(&mut self, set: SetId, link: PartialLink, meter: &mut Meter) -> SetId {
        let Some(first) = self.diagram.branches(set).first().copied() else { return SetId::EMPTY };
        self.diagram.steps += 2;
        if let Some(known) = self.followed.get((set, link)) {
            return known;
        }
        for number in self.diagram.span(set) {
            if !self.may_spend(1, meter) {
                break;
            }
            let branch = self.diagram.branch(number);
            match link {
                PartialLink::Seeking(seeking) => self.follow_seeking(branch, seeking, meter),
                PartialLink::Legs(legs) => self.follow_legs(branch, legs, meter),
                PartialLink::Arch(cells) => self.follow_arch(branch, cells, meter),
            }
        }
        let result = self.saturate(self.strips[first.state].depth.into(), meter);
        if self.stop.is_none() {
            self.followed.add((set, link), result);
        }
        result
    }

    #[inline]
    fn follow_seeking(&mut self, Branch { state, rest }: Branch, seeking: Seeking, meter: &mut Meter) {
        let (family, open) = (seeking.family, self.strips[state].open);
        let two_turns = seeking.two_turns & open;
        if self.strips[state].families & family_bit(family) != 0 {
            for index in self.strips[state].spots.clone() {
                let spot = self.strips.spot(index);
                if spot.family != family {
                    continue;
                }
                if (spot.view & seeking.one_turn) | (spot.cell & seeking.no_turn) != 0 {
                    self.add_without(state, index, rest);
                } else if two_turns != 0 {
                    let joined = self.join(rest, two_turns | spot.cell, meter);
                    self.add_without(state, index, joined);
                }
            }
        }
        let turned_twice = if two_turns == 0 { 0 } else { run_through(open, two_turns) };
        let (one_turn, no_turn) = (seeking.one_turn & open, seeking.no_turn & open | turned_twice);
        if one_turn | no_turn != 0 {
            let found = self.seek(rest, Seeking { family, two_turns, one_turn, no_turn }, meter);
            self.add(state, found);
        }
    }

    fn follow_legs(&mut self, Branch { state, rest }: Branch, legs: Mask, meter: &mut Meter) {
        let open = self.strips[state].open;
        if open & legs == legs {
            let are_joined = run_through(open, legs) & legs == legs;
            let joined = if are_joined { rest } else { self.join(rest, legs, meter) };
            self.add(state, joined);
        }
    }

    fn follow_arch(&mut self, Branch { state, rest }: Branch, cells: Mask, meter: &mut Meter) {
        let open = self.strips[state].open;
        let onward = cells & open;
        for index in self.strips[state].spots.clone() {
            let spot = self.strips.spot(index);
            if spot.cell & cells == 0 {
                continue;
            }
            for partner in spot.partners_ahead().map(|ahead| index + ahead) {
                if self.strips.spot(partner).cell & cells != 0 {
                    let next = self.strips.without_both(state, index, partner);
                    self.add(next, rest);
                }
            }
            // The tile reaches the cells in its view by itself.
            let seeking = Seeking { family: spot.family, two_turns: 0, one_turn: 0, no_turn: onward & !spot.view };
            let found = self.seek(rest, seeking, meter);
            self.add_without(state, index, found);
        }
        // If one run of this strip has all the cells, its own arch does the same.
        if onward != 0 && run_through(open, onward) & onward != onward {
            let found = self.hang(rest, onward, meter);
            self.add(state, found);
        }
    }
}
