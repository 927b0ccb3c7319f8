//! Short depth-first searches, each from a position that an earlier one left unfinished.
//!
//! They share one set of seen positions, so together they visit each position once: the same work finds a win or
//! proves that there is none. A seen position is on the line, or on the shelf, or has had all its moves tried.

use std::ops::Range;

use super::harmless;
use super::recent::Recent;
use super::seen::Seen;
use super::shelf::{NodeId, Shelf};
use crate::Board;
use crate::board::{Changes, Features, Fingerprint, Pair, Scope, Scratch};
use crate::level::Marks;
use crate::solver::budget::Meter;
use crate::solver::verdict::Outcome;

/// It skips positions that it has seen, so a [`Fingerprint`] must cover all there is to a position.
pub(super) fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::ANY_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// One position of the line.
struct Ply {
    board: Board,
    fingerprint: Fingerprint,
    /// Names the tiles that the line has removed.
    gone: Fingerprint,
    /// Its legal moves in `Dives::legal`, with those that the last move made or disturbed at the end. They are tried
    /// first: the others can wait, and a move in hand is a way to shift a lane later.
    legal: Range<usize>,
    /// The part of `legal` that has yet to be in a batch.
    unbatched: Range<usize>,
    /// Moves to try, and where they lead.
    batch: Vec<(Pair, Fingerprint)>,
}

/// A search that can be stopped and taken up again. Its methods that return a count return their steps of work.
pub(super) struct Dives {
    line: Vec<Pair>,
    longest_line: Vec<Pair>,
    /// By depth. Those beyond the line are kept for their allocations.
    plies: Vec<Ply>,
    legal: Vec<Pair>,
    /// Where this dive began.
    base: NodeId,
    base_depth: usize,
    /// How many more dead ends this dive may back out of.
    patience: usize,
    least_patience: usize,
    seen: Seen,
    recent: Recent,
    shelf: Shelf,
    changes: Changes,
    scratch: Scratch,
    spare_pairs: Vec<Pair>,
}

impl Dives {
    /// Moves are looked up this many at a time, so that the waits for memory overlap.
    const BATCH: usize = 8;
    const NODES_FOR_LONGER_DIVES: usize = 4_096;
    /// With a shelf this large, every dive runs to its end.
    const MOST_NODES: usize = 500_000;
    /// A search that ends sooner would not repay setting up the cache.
    const NODES_OF_AN_EASY_BOARD: usize = 100;
    const MOST_MOVES_KEPT: usize = 2_000_000;
    /// Above this many cells, the boards of a line take a good part of a worker's memory.
    const LARGE_AREA: usize = 1_500;

    pub fn new(board: &Board, worker: usize) -> Self {
        let least_patience = [25, 12, 2_000, 80][worker % 4];
        // The later workers remember less, so that all four and the sets stay under 256 MB.
        let seen_megabytes = if board.size().area() > Self::LARGE_AREA { 8 } else { [32, 32, 16, 16][worker % 4] };
        let mut dives = Self {
            line: Vec::new(),
            longest_line: Vec::new(),
            plies: vec![Ply::new(board)],
            legal: Vec::new(),
            base: NodeId::START,
            base_depth: 0,
            patience: least_patience,
            least_patience,
            seen: Seen::new(seen_megabytes),
            recent: Recent::default(),
            shelf: Shelf::new(board, worker as u64),
            changes: Changes::new(board),
            scratch: Scratch::default(),
            spare_pairs: Vec::new(),
        };
        dives.begin();
        dives
    }

    pub fn start(&self) -> &Board {
        &self.plies[0].board
    }

    /// The latest of the longest.
    pub fn longest_line(&self) -> &[Pair] {
        &self.longest_line
    }

    pub fn keeps_too_many_moves(&self) -> bool {
        self.legal.len() > Self::MOST_MOVES_KEPT
    }

    /// Shelves the positions along a game that another search has found.
    pub fn consider(&mut self, line: &[Pair]) {
        let mut node = NodeId::START;
        for (depth, &pair) in line.iter().enumerate() {
            node = self.shelf.add_node(node, pair);
            self.shelf.put(node, &line[..=depth]);
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            let ply = &mut self.plies[self.line.len()];
            let steps = if ply.board.is_won() {
                return Ok(Some(self.line.clone()));
            } else if let Some((pair, fingerprint)) = ply.batch.pop() {
                self.descend(pair, fingerprint)
            } else if !ply.unbatched.is_empty() {
                self.fill_batch()
            } else if self.line.len() > self.base_depth && self.patience > 0 {
                self.legal.truncate(ply.legal.start);
                self.line.pop();
                self.patience -= 1;
                1
            } else {
                let steps = self.shelve();
                let Some(more_steps) = self.resume() else { return Ok(None) };
                steps + more_steps
            };
            meter.spend(steps)?;
        }
    }

    fn fill_batch(&mut self) -> usize {
        let Ply { board, fingerprint, gone, unbatched, batch, .. } = &mut self.plies[self.line.len()];
        let moves = &self.legal[unbatched.start.max(unbatched.end.saturating_sub(Self::BATCH))..unbatched.end];
        unbatched.end -= moves.len();
        for &pair in moves.iter().filter(|&&pair| !self.recent.contains(gone.with_tiles(pair))) {
            batch.push((pair, fingerprint.after(board, pair, &mut self.scratch)));
        }
        let steps = moves.len() + batch.len() * copy_steps(board);
        for &(_, next) in batch.iter() {
            self.seen.warm(next);
        }
        batch.retain(|&(pair, next)| {
            let is_seen = self.seen.contains(next);
            if is_seen {
                self.recent.insert(gone.with_tiles(pair));
            }
            !is_seen
        });
        steps
    }

    fn descend(&mut self, pair: Pair, fingerprint: Fingerprint) -> usize {
        if !self.seen.insert(fingerprint) {
            return 1;
        }
        let before = self.plies[self.line.len()].legal.clone();
        self.line.push(pair);
        if self.line.len() >= self.longest_line.len() {
            self.longest_line.clone_from(&self.line);
        }
        let ply = copy_down(&mut self.plies, self.line.len(), pair);
        self.recent.insert(ply.gone);
        self.changes.play(&mut ply.board, pair);
        let steps = self.changes.linked_pairs(&ply.board, &self.legal[before], &mut self.spare_pairs);
        ply.open(fingerprint, &self.spare_pairs, &mut self.legal);
        steps + copy_steps(&ply.board)
    }

    /// Puts aside each position of this dive that has moves left.
    fn shelve(&mut self) -> usize {
        let is_unfinished = |&depth: &usize| self.plies[depth].has_moves_left();
        let Some(deepest) = (self.base_depth..=self.line.len()).rfind(is_unfinished) else { return 0 };
        let mut node = self.base;
        for depth in self.base_depth..=deepest {
            if depth > self.base_depth {
                node = self.shelf.add_node(node, self.line[depth - 1]);
            }
            if is_unfinished(&depth) {
                self.shelf.put(node, &self.line[..depth]);
            }
        }
        (deepest - self.base_depth + 1) * (4 + deepest / 16)
    }

    /// Begins the next dive. `None` when the shelf is empty.
    fn resume(&mut self) -> Option<usize> {
        self.base = self.shelf.take(&mut self.spare_pairs)?;
        let shared = self.line.iter().zip(&self.spare_pairs).take_while(|(old, new)| old == new).count();
        std::mem::swap(&mut self.line, &mut self.spare_pairs);
        for (depth, &pair) in self.line.iter().enumerate().skip(shared) {
            copy_down(&mut self.plies, depth + 1, pair).board.remove(pair);
        }
        self.base_depth = self.line.len();
        // Dives lengthen as the shelf fills: a board that holds out is more likely to need a proof.
        let nodes = self.shelf.node_count();
        self.patience = if nodes < Self::MOST_NODES {
            self.least_patience + (nodes / Self::NODES_FOR_LONGER_DIVES).pow(2)
        } else {
            usize::MAX
        };
        if nodes > Self::NODES_OF_AN_EASY_BOARD {
            self.recent.enable(&self.plies[0].board);
        }
        Some((self.base_depth - shared) * copy_steps(self.start()) + self.begin())
    }

    /// Lists the moves at the end of the line afresh. Those that were tried before lead to seen positions.
    fn begin(&mut self) -> usize {
        let ply = &mut self.plies[self.line.len()];
        ply.board.linked_pairs(&mut self.spare_pairs);
        self.legal.clear();
        ply.open(Fingerprint::of(&ply.board), &self.spare_pairs, &mut self.legal);
        ply.board.tile_numbers() + self.legal.len()
    }
}

impl Ply {
    fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            fingerprint: Fingerprint::default(),
            gone: Fingerprint::default(),
            legal: 0..0,
            unbatched: 0..0,
            batch: Vec::new(),
        }
    }

    /// Gets ready to try `moves`, which it keeps on `stack`.
    #[inline]
    fn open(&mut self, fingerprint: Fingerprint, moves: &[Pair], stack: &mut Vec<Pair>) {
        let (start, chosen) = (stack.len(), harmless::worth_trying(&self.board, moves));
        stack.extend_from_slice(moves);
        self.fingerprint = fingerprint;
        self.legal = start..stack.len();
        self.unbatched = start + chosen.start..start + chosen.end;
        self.batch.clear();
    }

    fn has_moves_left(&self) -> bool {
        !self.batch.is_empty() || !self.unbatched.is_empty()
    }
}

/// Gives the ply at `depth` the board of the ply before it, on which `pair` is about to be played.
#[inline]
fn copy_down(plies: &mut Vec<Ply>, depth: usize, pair: Pair) -> &mut Ply {
    if depth == plies.len() {
        plies.push(Ply::new(&plies[depth - 1].board));
    } else if let Ok([parent, child]) = plies.get_disjoint_mut([depth - 1, depth]) {
        child.board.clone_from(&parent.board);
    }
    plies[depth].gone = plies[depth - 1].gone.with_tiles(pair);
    &mut plies[depth]
}

/// The work of copying `board` and making a move on the copy.
fn copy_steps(board: &Board) -> usize {
    8 + board.size().area() / 96
}
