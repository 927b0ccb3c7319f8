//! A line of play that can be extended and taken back, in bounded memory.

use crate::Board;
use crate::board::Pair;

pub(super) struct Line {
    start: Board,
    pairs: Vec<Pair>,
    /// A ring: the position after `depth` moves is at `depth % KEPT`.
    boards: Vec<Board>,
    /// The least depth whose position is still in the ring.
    oldest: usize,
}

impl Line {
    /// 2 MB of the largest boards.
    const KEPT: usize = 128;

    pub fn new(start: &Board) -> Self {
        Self { start: start.clone(), pairs: Vec::new(), boards: vec![start.clone()], oldest: 0 }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// The position at the end of the line.
    pub fn board(&self) -> &Board {
        &self.boards[self.pairs.len() % Self::KEPT]
    }

    /// Returns the steps of work that it took.
    pub fn push(&mut self, pair: Pair) -> usize {
        let depth = self.pairs.len();
        let (from, to) = (depth % Self::KEPT, (depth + 1) % Self::KEPT);
        if to == self.boards.len() {
            self.boards.push(self.boards[from].clone());
        } else if let Ok([parent, child]) = self.boards.get_disjoint_mut([from, to]) {
            child.clone_from(parent);
        }
        self.boards[to].remove(pair);
        self.pairs.push(pair);
        self.oldest = self.oldest.max((depth + 2).saturating_sub(Self::KEPT));
        20 + self.start.size().area() / 32
    }

    /// Takes back all but the first `depth` moves. Returns the steps of work that it took.
    pub fn truncate(&mut self, depth: usize) -> usize {
        self.pairs.truncate(depth);
        if depth >= self.oldest {
            return 0;
        }
        self.oldest = 0;
        self.boards[0].clone_from(&self.start);
        std::mem::take(&mut self.pairs).into_iter().map(|pair| self.push(pair)).sum()
    }
}
