//! Two tiles in a corridor shut in those between them, which then have to pair up among themselves.

use super::slopes::Slopes;
use crate::board::Pair;
use crate::{Board, Cell, Pos};

/// Where a tile is in a run of cells that has no side opening, and no way round from one end to the other.
#[derive(Clone, Copy)]
struct Spot {
    corridor: usize,
    tiles_before: usize,
}

pub(super) struct Corridors {
    /// By tile, for those that cannot slide out of their corridor.
    spots: Vec<Option<Spot>>,
}

/// The cells beside `pos` that are no walls.
fn ways_from(board: &Board, pos: Pos) -> impl Iterator<Item = Pos> {
    board.size().neighbours(pos).filter(|&pos| board.cell(pos) != Some(Cell::Wall))
}

fn is_on_the_ring(board: &Board, pos: Pos) -> bool {
    board.features().has_ring && board.size().neighbours(pos).count() < 4
}

fn is_narrow(board: &Board, pos: Pos) -> bool {
    board.cell(pos) != Some(Cell::Wall) && !is_on_the_ring(board, pos) && ways_from(board, pos).count() <= 2
}

/// Whether a link could get from beyond one end of `cells` to beyond the other, were it allowed any number of turns.
fn has_way_round(board: &Board, cells: &[Pos]) -> bool {
    let size = board.size();
    let beyond = |end: Pos| ways_from(board, end).find(|pos| !cells.contains(pos));
    let (Some(start), Some(goal)) = (beyond(cells[0]), beyond(cells[cells.len() - 1])) else { return false };
    let mut is_seen = vec![false; size.area()];
    for &pos in cells {
        is_seen[size.index(pos)] = true;
    }
    let (mut waiting, mut has_met_the_ring) = (vec![start], false);
    while let Some(pos) = waiting.pop() {
        if !std::mem::replace(&mut is_seen[size.index(pos)], true) {
            waiting.extend(ways_from(board, pos));
            if is_on_the_ring(board, pos) && !std::mem::replace(&mut has_met_the_ring, true) {
                let edge = size.positions().filter(|&pos| is_on_the_ring(board, pos));
                waiting.extend(edge.filter(|&pos| board.cell(pos) != Some(Cell::Wall)));
            }
        }
    }
    is_seen[size.index(goal)]
}

impl Corridors {
    /// A shorter one has no tile between two others.
    const LEAST_CELLS: usize = 3;
    /// Each costs a look at the whole board.
    const MOST: usize = 24;

    pub fn new(slopes: &Slopes<'_>) -> Self {
        let board = slopes.board;
        let mut spots = vec![None; board.tile_numbers()];
        if !board.features().has_walls {
            return Self { spots };
        }
        let narrow_ways = |pos: Pos| ways_from(board, pos).filter(|&pos| is_narrow(board, pos));
        let mut runs = Vec::new();
        for end in board.size().positions().filter(|&pos| is_narrow(board, pos) && narrow_ways(pos).count() == 1) {
            let mut cells = vec![end];
            while let Some(next) =
                narrow_ways(cells[cells.len() - 1]).find(|pos| !cells.iter().rev().take(2).any(|seen| seen == pos))
            {
                cells.push(next);
            }
            // It is met from both ends.
            if cells.len() >= Self::LEAST_CELLS && end < cells[cells.len() - 1] {
                runs.push(cells);
            }
        }
        runs.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
        for (corridor, cells) in
            runs.iter().take(Self::MOST).enumerate().filter(|(_, cells)| !has_way_round(board, cells))
        {
            for (tiles_before, tile) in cells.iter().filter_map(|&pos| board.tile_at(pos)).enumerate() {
                if slopes.places(board.place(tile)).iter().all(|&pos| is_narrow(board, pos)) {
                    spots[tile.index()] = Some(Spot { corridor, tiles_before });
                }
            }
        }
        Self { spots }
    }

    /// Whether an odd number of tiles is shut in between the two, so that they never link.
    pub fn keep_apart(&self, pair: Pair) -> bool {
        match pair.map(|tile| self.spots[tile.index()]) {
            [Some(a), Some(b)] => a.corridor == b.corridor && a.tiles_before % 2 == b.tiles_before % 2,
            _ => false,
        }
    }
}
