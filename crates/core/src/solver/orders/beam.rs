//! Beam search: move by move, keep only the most promising positions. A pass that dies out is followed by a wider one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choices;
use super::line::Line;
use super::promise::Judge;
use super::seen::{Fingerprint, Seen};
use super::tolls::Tolls;
use crate::Board;
use crate::board::Pair;
use crate::budget::Meter;
use crate::solver::Outcome;

/// How a beam behaves. Scores are in the judge's units, in which a legal move is worth about 300.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// By how many percent each pass is wider than the last.
    pub growth: usize,
    /// The toll on a tile that every position of a layer has.
    pub crowding: i32,
    /// The toll added to a tile that a pass could not remove.
    pub blame: i32,
    /// The most that chance adds to a score.
    pub noise: u16,
    pub seed: u64,
}

/// A position, as the move that leads to it from a node of the layer before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    parent: u32,
    pair: Pair,
    score: i32,
}

/// A search that can be stopped and taken up again. Its methods that return a count return their steps of work.
pub(super) struct Beam {
    style: Style,
    judge: Judge,
    tolls: Tolls,
    width: usize,
    greatest_width: usize,
    passes: u64,
    /// The nodes after one move, two moves and so on. Each layer is sorted by parent, so that
    /// neighbours share most of their line and no node needs a board of its own.
    layers: Vec<Vec<Node>>,
    line: Line,
    /// For each move of `line`, its node's index in its layer.
    route: Vec<u32>,
    /// How many nodes of the last layer have been taken up.
    expanded: usize,
    /// The moves from the end of `line` that are still to be judged.
    waiting: Vec<Pair>,
    /// The best of the next layer so far, with the worst on top.
    best: BinaryHeap<(Reverse<i32>, Node)>,
    /// What a move has lately added to the score in this layer. Moves may share a slot.
    gains: Vec<Option<i32>>,
    seen: Seen,
    /// Until this is set, the pass has covered every position.
    left_some_out: bool,
}

impl Beam {
    const BYTES_FOR_LAYERS: usize = 10 << 20;
    /// Sorting a wider layer would delay a cancel.
    const GREATEST_WIDTH: usize = 1 << 15;

    pub fn new(board: &Board, style: Style) -> Self {
        let depth = (board.tile_count() / 2).max(1);
        let mut beam = Self {
            style,
            judge: Judge::new(board),
            tolls: Tolls::new(board),
            width: 1,
            greatest_width: Self::GREATEST_WIDTH.min(Self::BYTES_FOR_LAYERS / size_of::<Node>() / depth),
            passes: 0,
            layers: Vec::new(),
            line: Line::new(board),
            route: Vec::new(),
            expanded: 0,
            waiting: Vec::new(),
            best: BinaryHeap::new(),
            gains: vec![None; 4 * board.tile_numbers()],
            seen: Seen::new(2),
            left_some_out: false,
        };
        beam.list_moves();
        beam
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        while self.line.board().tile_count() > 0 {
            let steps = if let Some(pair) = self.waiting.pop() {
                self.offer(pair)
            } else if self.expanded < self.layers.last().map_or(0, Vec::len) {
                self.expanded += 1;
                self.go_to(self.expanded as u32 - 1) + self.list_moves()
            } else if !self.best.is_empty() {
                self.close_layer()
            } else if self.left_some_out {
                self.start_again()
            } else {
                return Ok(None);
            };
            meter.spend(steps)?;
        }
        Ok(Some(self.line.pairs().to_vec()))
    }

    /// Plays the line to a node of the last layer.
    fn go_to(&mut self, mut index: u32) -> usize {
        let mut shared = self.layers.len();
        self.route.resize(shared, u32::MAX);
        while shared > 0 && self.route[shared - 1] != index {
            shared -= 1;
            self.route[shared] = index;
            index = self.layers[shared][index as usize].parent;
        }
        let mut steps = self.line.truncate(shared);
        for (layer, &index) in self.layers.iter().zip(&self.route).skip(shared) {
            steps += self.line.push(layer[index as usize].pair);
        }
        steps
    }

    fn list_moves(&mut self) -> usize {
        let board = self.line.board();
        self.tolls.observe(board);
        choices::list(board, &mut self.waiting);
        let count = self.waiting.len();
        // Judging every move of a wide open board would make even a narrow beam slow.
        let most = 16 + 2 * self.width;
        if count > most {
            self.left_some_out = true;
            self.waiting.truncate(most);
        }
        board.tile_count() + count
    }

    /// Enters the position after `pair` for the next layer.
    fn offer(&mut self, pair: Pair) -> usize {
        let parent = self.route.last().copied().unwrap_or(0);
        let before = self.layers.last().map_or(0, |layer| layer[parent as usize].score);
        let slot = 4 * pair[0].index() + pair[1].index() % 4;
        // A move gains about as much in one position as in its neighbours, so most need not be played.
        if let (Some(gain), Some(bar)) = (self.gains[slot], self.score_to_beat())
            && before + gain < bar
        {
            self.left_some_out = true;
            return 1;
        }
        let mut steps = self.line.push(pair);
        let board = self.line.board();
        let position = Fingerprint::of(board);
        steps += board.tile_numbers() / 4;
        if self.seen.insert(position) {
            steps += board.tile_numbers() / 2 + board.tile_count();
            let luck = position.noise(self.style.seed ^ self.passes, self.style.noise);
            let score = self.judge.promise(board) - self.tolls.charge(board) + i32::from(luck);
            let gain = score - before;
            self.gains[slot] = Some(self.gains[slot].map_or(gain, |old| old.midpoint(gain)));
            self.keep_if_good(Node { parent, pair, score });
        }
        steps + self.line.truncate(self.layers.len())
    }

    /// `None` while the next layer has room.
    fn score_to_beat(&self) -> Option<i32> {
        self.best.peek().filter(|_| self.best.len() == self.width).map(|(_, worst)| worst.score)
    }

    fn keep_if_good(&mut self, node: Node) {
        let entry = (Reverse(node.score), node);
        if self.best.len() < self.width {
            self.best.push(entry);
        } else if let Some(mut worst) = self.best.peek_mut() {
            self.left_some_out = true;
            if entry < *worst {
                *worst = entry;
            }
        }
    }

    fn close_layer(&mut self) -> usize {
        let mut layer: Vec<Node> = self.best.drain().map(|(_, node)| node).collect();
        layer.sort_unstable();
        let steps = 8 * layer.len() + self.gains.len() / 8;
        self.layers.push(layer);
        self.expanded = 0;
        self.tolls.end_layer(self.style.crowding);
        self.gains.fill(None);
        self.seen.clear();
        steps
    }

    fn start_again(&mut self) -> usize {
        self.passes += 1;
        self.width += (self.width * self.style.growth).div_ceil(100);
        self.width = self.width.min(self.greatest_width);
        self.tolls.end_pass(self.style.blame);
        self.layers.clear();
        self.route.clear();
        self.left_some_out = false;
        self.line.truncate(0) + self.list_moves()
    }
}
