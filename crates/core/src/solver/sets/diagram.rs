//! Sets of positions as a decision diagram. Positions that agree from some strip on share that part.

use std::ops::Range;

use super::sharded_map::{ShardedMap, hash_of};
use super::strips::StateId;

/// A set of ways in which the strips from some depth on can stand. Equal sets have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SetId(u32);

impl SetId {
    pub const EMPTY: Self = Self(0);
    /// Past the last strip: the one way for no strips to stand.
    pub const END: Self = Self(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The part of a set in which its first strip is in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Branch {
    pub state: StateId,
    pub rest: SetId,
}

pub(super) struct Diagram {
    /// Set after set, each sorted by state.
    branches: Vec<Branch>,
    /// Where each set's branches start, and then where the last one's end.
    starts: Vec<u32>,
    /// By set: the most tiles that have gone in a position.
    most_gone: Vec<u16>,
    by_hash: ShardedMap<u32, SetId>,
    unions: ShardedMap<[SetId; 2], SetId>,
    /// The branches of the unions that are under way.
    merged: Vec<Branch>,
    /// Steps of work that nobody has collected yet.
    pub steps: usize,
}

impl Diagram {
    pub fn new() -> Self {
        Self {
            branches: Vec::new(),
            starts: vec![0; 3],
            most_gone: vec![0; 2],
            by_hash: ShardedMap::default(),
            unions: ShardedMap::default(),
            merged: Vec::new(),
            steps: 0,
        }
    }

    /// The numbers of a set's branches, for walking them while the diagram grows.
    #[inline]
    pub fn span(&self, set: SetId) -> Range<usize> {
        self.starts[set.index()] as usize..self.starts[set.index() + 1] as usize
    }

    #[inline]
    pub fn branch(&self, number: usize) -> Branch {
        self.branches[number]
    }

    #[inline]
    pub fn branches(&self, set: SetId) -> &[Branch] {
        &self.branches[self.span(set)]
    }

    /// The set with these branches, which are sorted by state.
    pub fn set_of(&mut self, branches: &[Branch]) -> SetId {
        if branches.is_empty() {
            return SetId::EMPTY;
        }
        self.steps += 4 + branches.len() / 4;
        let hash = hash_of(branches) as u32;
        self.by_hash.find(hash, |set| self.branches(set) == branches).unwrap_or_else(|| {
            let set = SetId(self.starts.len() as u32 - 1);
            self.branches.extend_from_slice(branches);
            self.starts.push(self.branches.len() as u32);
            self.most_gone.push(branches.iter().map(|&branch| self.most_gone_by(branch)).fold(0, u16::max));
            self.by_hash.add(hash, set);
            set
        })
    }

    #[inline]
    pub fn union(&mut self, a: SetId, b: SetId) -> SetId {
        let pair = [a.min(b), a.max(b)];
        if a == b || pair[0] == SetId::EMPTY {
            return pair[1];
        }
        self.steps += 2;
        self.unions.get(pair).unwrap_or_else(|| self.merge(pair))
    }

    fn merge(&mut self, pair: [SetId; 2]) -> SetId {
        let ([mut left, mut right], start) = (pair.map(|set| self.span(set)), self.merged.len());
        self.steps += (left.len() + right.len()) / 4;
        while !left.is_empty() && !right.is_empty() {
            let (a, b) = (self.branches[left.start], self.branches[right.start]);
            left.start += usize::from(a.state <= b.state);
            right.start += usize::from(b.state <= a.state);
            let next = if a.state == b.state { Branch { rest: self.union(a.rest, b.rest), ..a } } else { a.min(b) };
            self.merged.push(next);
        }
        let mut merged = std::mem::take(&mut self.merged);
        merged.extend_from_slice(&self.branches[left]);
        merged.extend_from_slice(&self.branches[right]);
        let union = self.set_of(&merged[start..]);
        merged.truncate(start);
        self.merged = merged;
        self.unions.add(pair, union);
        union
    }

    pub fn most_gone(&self, set: SetId) -> usize {
        self.most_gone[set.index()].into()
    }

    fn most_gone_by(&self, branch: Branch) -> u16 {
        branch.state.gone_count() + self.most_gone[branch.rest.index()]
    }

    /// The states of a position of `set` with few tiles, first strip first. `luck` is added to each branch's worth.
    pub fn emptiest(&self, mut set: SetId, mut luck: impl FnMut() -> u16) -> Vec<StateId> {
        let mut states = Vec::new();
        while let Some(best) = self.branches(set).iter().max_by_key(|&&branch| self.most_gone_by(branch) + luck()) {
            states.push(best.state);
            set = best.rest;
        }
        states
    }

    /// Whether `set` has the position with these states, first strip first.
    pub fn contains(&self, set: SetId, states: impl IntoIterator<Item = Option<StateId>>) -> bool {
        let follow = |set: SetId, state: Option<StateId>| {
            let branches = self.branches(set);
            Some(branches[branches.binary_search_by_key(&state?, |branch| branch.state).ok()?].rest)
        };
        states.into_iter().try_fold(set, follow) == Some(SetId::END)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.branches[..]) + size_of_val(&self.starts[..]) + self.by_hash.bytes() + self.unions.bytes()
    }
}
