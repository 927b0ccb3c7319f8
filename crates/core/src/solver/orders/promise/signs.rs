//! The signs that a position will go on for long. Each has a weight, and a position's promise is their sum.

use crate::board::{Pair, Sliding};
use crate::{Board, Pos};

/// A kind with more tiles has too many pairs to look at.
pub(super) const MOST_COPIES: usize = 8;

/// Where each table begins among the weights. The first three have a second half, for a kind's last two tiles.
mod at {
    /// Two tiles of a kind, by the fewest tiles that cover both from one side: 0 to 4.
    pub const PAIR_COVER: usize = 0;
    /// The same, by how far apart they are: 0 to 3 lanes, times 0 to 5 cells along them.
    pub const PAIR_DISTANCE: usize = PAIR_COVER + 2 * 5;
    /// One tile, by the fewest tiles that cover it along its lane, times the fewest across: 0 to 3 each.
    pub const TILE_COVER: usize = PAIR_DISTANCE + 2 * 24;
    /// The number of legal moves, up to 15.
    pub const MOVES: usize = TILE_COVER + 2 * 16;
    /// A tile that has gone, by how few of the position's rivals are without it.
    pub const RARELY_GONE: usize = MOVES + 16;
    /// A tile that has a move, by how few of the rivals are without it.
    pub const RARELY_FREE: usize = RARELY_GONE + super::RARITIES;
    pub const KINDS_WITH_A_MOVE: usize = RARELY_FREE + super::RARITIES;
    pub const FROZEN_TILE: usize = KINDS_WITH_A_MOVE + 1;
    /// The squares of the open cells in each row, in eighths.
    pub const EMPTY_ROWS: usize = FROZEN_TILE + 1;
    /// The open cells in the first and the last row.
    pub const OPEN_RIM: usize = EMPTY_ROWS + 1;
    pub const END: usize = OPEN_RIM + 1;
}

pub(super) const SIGNS: usize = at::END;
const RARITIES: usize = 7;

/// By seven cells of a line: how many are closed on each side of the middle one, up to 3. Each count has three bits, so
/// that those of two tiles can be added.
const COVERS: [u8; 128] = {
    let (mut covers, mut open) = ([0; 128], 0_u8);
    while open < 128 {
        let (before, after) = ((open << 5 | 1 << 4).leading_zeros(), (open >> 4 | 1 << 3).trailing_zeros());
        covers[open as usize] = (before << 3 | after) as u8;
        open += 1;
    }
    covers
};

/// By two such counts: the lesser.
const LESSER: [u8; 64] = {
    let (mut lesser, mut both) = ([0; 64], 0_u8);
    while both < 64 {
        lesser[both as usize] = if both >> 3 < both & 7 { both >> 3 } else { both & 7 };
        both += 1;
    }
    lesser
};

#[inline]
fn lesser(covers: u8) -> usize {
    LESSER[usize::from(covers & 63)].into()
}

/// Reports each sign that `board` shows by itself, with how often.
#[inline]
pub(super) fn of_position(board: &Board, legal: &[Pair], mut report: impl FnMut(usize, i32)) {
    let are_lanes_columns = board.features().sliding == Sliding::InColumns;
    // The lane and the place in it, and the covers along it and across it.
    let mut tiles = [(Pos::default(), [0_u8; 2]); MOST_COPIES];
    for family in board.families() {
        let mut count = 0;
        for (slot, tile) in tiles.iter_mut().zip(board.members(family)) {
            let pos = board.place(tile);
            let [in_row, in_column] = board.open().seven_around(pos).map(|open| COVERS[open]);
            *slot = match are_lanes_columns {
                true => (Pos::new(pos.col, pos.row), [in_column, in_row]),
                false => (pos, [in_row, in_column]),
            };
            count += 1;
        }
        let half = usize::from(count == 2);
        for (index, (pos, [along, across])) in tiles[..count].iter().enumerate() {
            report(at::TILE_COVER + 16 * half + 4 * lesser(*along) + lesser(*across), 1);
            for (other, covers) in &tiles[..index] {
                let cover = lesser(along + covers[0]).min(lesser(across + covers[1])).min(4);
                let distance = 6 * pos.row.abs_diff(other.row).min(3) + pos.col.abs_diff(other.col).min(5);
                report(at::PAIR_COVER + 5 * half + cover, 1);
                report(at::PAIR_DISTANCE + 24 * half + usize::from(distance), 1);
            }
        }
    }
    let kinds = legal.iter().fold(0_u64, |kinds, pair| kinds | 1 << (board.family_index(pair[0]) % 64));
    report(at::MOVES + legal.len().min(15), 1);
    report(at::KINDS_WITH_A_MOVE, kinds.count_ones() as i32);
    report(at::FROZEN_TILE, board.frozen_count() as i32);
    let inside = (1 << board.size().cols()) - 1;
    let open_in = |row: u8| (board.open().row(row) & inside).count_ones() as i32;
    report(at::EMPTY_ROWS, (0..board.size().rows()).map(|row| open_in(row).pow(2)).sum::<i32>() / 8);
    report(at::OPEN_RIM, open_in(0) + open_in(board.size().rows() - 1));
}

/// The signs of a tile that has gone from so many of so many rivals: for when it has gone, and for when it has a move.
#[inline]
pub(super) fn of_tile((gone, rivals): (usize, usize)) -> [usize; 2] {
    const PER_THOUSAND: [usize; RARITIES - 1] = [4, 15, 50, 150, 350, 650];
    let rarity = PER_THOUSAND.iter().filter(|&&share| 1_000 * gone >= share * rivals).count();
    [at::RARELY_GONE + rarity, at::RARELY_FREE + rarity]
}
