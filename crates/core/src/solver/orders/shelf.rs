//! Positions that were put aside with moves untried, and which of them to take up next.
//!
//! The choice only orders the work, so it cannot make a verdict wrong.

use std::collections::BinaryHeap;

use crate::Board;
use crate::board::{Pair, Tile};
use crate::random::{Random, below, seeded};

/// A position, as its place in the tree of lines that lead to the shelved ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

impl NodeId {
    pub const START: Self = Self(0);
}

#[derive(Clone, Copy)]
struct Node {
    parent: NodeId,
    pair: Pair,
}

/// The positions of about one depth, which compete with each other alone.
#[derive(Default)]
struct Layer {
    /// By score.
    waiting: BinaryHeap<(u32, NodeId)>,
    taken: u32,
    /// By tile: in how many of the positions taken so far it was gone.
    gone: Vec<u32>,
}

pub(super) struct Shelf {
    nodes: Vec<Node>,
    layers: Vec<Layer>,
    depths_in_layer: usize,
    tile_numbers: usize,
    /// The layer that last had its regular turn.
    turn: usize,
    takings: u64,
    random: Random,
}

impl Shelf {
    const MOST_LAYERS: usize = 128;
    /// Every second position comes from this many of the deepest layers.
    const DEEP_LAYERS: usize = 12;
    /// The score for a tile that no position taken from the layer was without.
    const NOVELTY: u64 = 700;
    const MOST_LUCK: usize = 400;

    pub fn new(start: &Board, seed: u64) -> Self {
        Self {
            nodes: vec![Node { parent: NodeId::START, pair: [Tile(0); 2] }],
            layers: Vec::new(),
            depths_in_layer: start.tile_count() / 2 / Self::MOST_LAYERS + 1,
            tile_numbers: start.tile_numbers(),
            turn: 0,
            takings: 0,
            random: seeded(seed),
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn add_node(&mut self, parent: NodeId, pair: Pair) -> NodeId {
        self.nodes.push(Node { parent, pair });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Puts aside `node`, which `line` leads to. It scores for each tile it has removed that its rivals seldom have.
    pub fn put(&mut self, node: NodeId, line: &[Pair]) {
        let index = line.len() / self.depths_in_layer;
        while self.layers.len() <= index {
            self.layers.push(Layer { gone: vec![0; self.tile_numbers], ..Layer::default() });
        }
        let layer = &mut self.layers[index];
        let rivals = u64::from(layer.taken) + 1;
        let holders: u64 = line.as_flattened().iter().map(|tile| rivals - u64::from(layer.gone[tile.index()])).sum();
        let luck = below(&mut self.random, Self::MOST_LUCK);
        layer.waiting.push(((Self::NOVELTY * holders / rivals) as u32 + luck as u32, node));
    }

    /// Takes a position off the shelf, and replaces the contents of `line` with the moves that lead to it.
    pub fn take(&mut self, line: &mut Vec<Pair>) -> Option<NodeId> {
        let index = self.next_layer()?;
        let layer = &mut self.layers[index];
        let (_, taken) = layer.waiting.pop()?;
        line.clear();
        let mut node = taken;
        while node != NodeId::START {
            let Node { parent, pair } = self.nodes[node.0 as usize];
            line.push(pair);
            node = parent;
        }
        line.reverse();
        layer.taken += 1;
        for tile in line.as_flattened() {
            layer.gone[tile.index()] += 1;
        }
        Some(taken)
    }

    /// Layers take turns, so that an early mistake is not kept for long. The deepest, nearest to a win, get extra ones.
    fn next_layer(&mut self) -> Option<usize> {
        let is_stocked = |&index: &usize| !self.layers[index].waiting.is_empty();
        let deepest = (0..self.layers.len()).rfind(is_stocked)?;
        self.takings += 1;
        if self.takings.is_multiple_of(2) {
            return (deepest.saturating_sub(below(&mut self.random, Self::DEEP_LAYERS))..=deepest).find(is_stocked);
        }
        self.turn = (self.turn + 1..=deepest).chain(0..=deepest).find(is_stocked)?;
        Some(self.turn)
    }
}
