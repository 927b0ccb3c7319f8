//! Following a move by what it changes, which is far less than the whole board.

use super::slide::Watcher;
use super::tiles::{Pair, Tile};
use super::{Board, GONE};
use crate::Pos;
use crate::level::LinkTurns;

/// What the last move changed. One value serves for many moves, to spare allocations.
pub(crate) struct Changes {
    /// By tile: the number of the last move that may have changed its links.
    stamps: Vec<u64>,
    moves: u64,
    /// The first `touched_count` are the tiles with this move's stamp.
    touched: Vec<Tile>,
    touched_count: usize,
    /// `None` if more has changed than that two cells opened.
    opened: Option<[Pos; 2]>,
    candidates: Vec<Pair>,
}

impl Changes {
    /// The work of a move grows with the size of the largest kind.
    pub fn new(board: &Board) -> Self {
        let pairs = board.families().iter().map(|family| family.len() * family.len() / 2).sum::<usize>();
        Self {
            stamps: vec![0; board.tile_numbers()],
            moves: 0,
            touched: vec![Tile(0); board.tile_numbers() + 1],
            touched_count: 0,
            opened: None,
            candidates: vec![[Tile(0); 2]; pairs + 1],
        }
    }

    /// Removes `pair` from `board`.
    #[inline]
    pub fn play(&mut self, board: &mut Board, pair: Pair) {
        self.moves += 1;
        self.touched_count = 0;
        self.opened = board.remove_watching(pair, self);
    }

    /// Replaces the contents of `pairs` with the legal moves after the last `play`, given those from before it.
    /// The moves that it may have changed come last. Returns the steps of work.
    #[inline]
    pub fn linked_pairs(&mut self, board: &Board, before: &[Pair], pairs: &mut Vec<Pair>) -> usize {
        // What a wild tile may pair with changes with the counts of the kinds.
        // And a link with three turns can end far from a cell that it passes.
        let is_local = !board.has_wild_tiles() && board.open.most_turns() <= LinkTurns::TWO;
        let Some(opened) = self.opened.filter(|_| is_local) else {
            return self.list_afresh(board, before, pairs);
        };
        for pos in opened {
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

    fn list_afresh(&mut self, board: &Board, before: &[Pair], pairs: &mut Vec<Pair>) -> usize {
        board.linked_pairs(pairs);
        let is_undisturbed = |pair: &Pair| pair.iter().all(|tile| self.stamps[tile.index()] != self.moves);
        // Looking each one up in a long list would cost more than the better order gains.
        pairs.sort_by_cached_key(|pair| !(is_undisturbed(pair) && (before.len() > 64 || before.contains(pair))));
        board.tile_count() / 2 + 2 * pairs.len()
    }

    #[inline]
    fn touch(&mut self, tile: Tile) {
        self.touched[self.touched_count] = tile;
        self.touched_count += usize::from(std::mem::replace(&mut self.stamps[tile.index()], self.moves) != self.moves);
    }
}

impl Watcher for Changes {
    #[inline]
    fn moved(&mut self, piece: Tile, _: Pos, _: Pos) {
        let is_stone = piece.index() >= self.stamps.len();
        if !is_stone {
            self.touch(piece);
        }
    }

    fn thawed(&mut self, tile: Tile, _: Pos) {
        self.touch(tile);
    }
}
