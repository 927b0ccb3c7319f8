//! Following a move by what it changes, which is far less than the whole board.

use super::tiles::{Pair, Tile};
use super::{Board, GONE};
use crate::Pos;

/// What the last move changed. One value serves for many moves, to spare allocations.
pub(crate) struct Changes {
    /// By tile: the number of the last move that may have changed its links.
    stamps: Vec<u64>,
    moves: u64,
    /// The first `touched_count` are the tiles with this move's stamp.
    touched: Vec<Tile>,
    touched_count: usize,
    opened: [Pos; 2],
    candidates: Vec<Pair>,
}

impl Changes {
    /// For a board without wild tiles. The work of a move grows with the size of the largest kind.
    pub fn new(board: &Board) -> Self {
        let pairs = board.families().iter().map(|family| family.len() * family.len() / 2).sum::<usize>();
        Self {
            stamps: vec![0; board.tile_numbers()],
            moves: 0,
            touched: vec![Tile(0); board.tile_numbers() + 1],
            touched_count: 0,
            opened: [GONE; 2],
            candidates: vec![[Tile(0); 2]; pairs + 1],
        }
    }

    /// Removes `pair` from `board`.
    #[inline]
    pub fn play(&mut self, board: &mut Board, pair: Pair) {
        self.moves += 1;
        self.touched_count = 0;
        self.opened = board.remove_watching(pair, |tile, _| self.touch(tile));
    }

    /// Replaces the contents of `pairs` with the legal moves after the last `play`, given those from before it.
    /// The moves that it may have changed come last. Returns the steps of work.
    #[inline]
    pub fn linked_pairs(&mut self, board: &Board, before: &[Pair], pairs: &mut Vec<Pair>) -> usize {
        for pos in self.opened {
            board.open.ends_of_links_through(pos, |end| {
                if let Some(tile) = board.tile_at(end) {
                    self.touch(tile);
                }
            });
        }
        // No cell has closed, so tiles that stayed where they were still link.
        pairs.clear();
        pairs.extend(before.iter().filter(|pair| pair.iter().all(|tile| self.stamps[tile.index()] != self.moves)));
        // Candidates are gathered without a branch, as none could be predicted.
        let (mut count, mut steps) = (0, before.len() / 8);
        for &tile in self.touched[..self.touched_count].iter().filter(|&&tile| board.has(tile)) {
            let (pos, family) = (board.place(tile), &board.families()[board.family_index(tile)]);
            let is_exposed = !board.open.is_buried(pos);
            for other in family.tiles() {
                let place = board.place(other);
                let is_beside = pos.row.abs_diff(place.row) as u32 + pos.col.abs_diff(place.col) as u32 == 1;
                let may_link = is_beside | (is_exposed & (place != GONE) & !board.open.is_buried(place));
                let is_first_visit = (other < tile) | (self.stamps[other.index()] != self.moves);
                self.candidates[count] = [tile.min(other), tile.max(other)];
                count += usize::from(may_link & is_first_visit);
            }
            steps += family.len().div_ceil(4);
        }
        pairs.extend(self.candidates[..count].iter().filter(|&&pair| board.links(pair)));
        steps + count / 2
    }

    #[inline]
    fn touch(&mut self, tile: Tile) {
        self.touched[self.touched_count] = tile;
        self.touched_count += usize::from(std::mem::replace(&mut self.stamps[tile.index()], self.moves) != self.moves);
    }
}
