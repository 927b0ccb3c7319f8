//! Naming a position by a number, which follows a move at the cost of the tiles that slide.

use super::Board;
use super::removal::Scratch;
use super::slide::Watcher;
use super::tiles::{Pair, Tile};
use crate::Pos;
use crate::random::scramble;

/// Names a position by what is on each cell. The count of tiles then tells which way a turning gravity pulls.
/// At 128 bits, a search would not meet a clash in the life of a computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint([u64; 2]);

const CELLS: usize = 64 * 64;
/// The 999 kinds, the wild tiles, and these two.
const FAMILIES: usize = 1024;
const STONES: usize = FAMILIES - 2;
const ICE: usize = FAMILIES - 1;

/// Two unrelated numbers for each cell, then for each family. Tiles that have gone share a cell off the grid.
static KEYS: [[u64; 2]; CELLS + FAMILIES] = {
    let mut keys = [[0; 2]; CELLS + FAMILIES];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = [scramble(index as u64), scramble(!(index as u64))];
        index += 1;
    }
    keys
};

#[inline]
fn cell_key(pos: Pos) -> [u64; 2] {
    KEYS[usize::from(pos.row % 64) * 64 + usize::from(pos.col % 64)]
}

/// A fingerprint that follows a removal.
struct Follower<'a> {
    fingerprint: Fingerprint,
    family_of: &'a [u16],
}

impl Watcher for Follower<'_> {
    #[inline]
    fn moved(&mut self, piece: Tile, from: Pos, to: Pos) {
        let family = self.family_of.get(piece.index()).map_or(STONES, |&family| family.into());
        let (from, to) = (cell_key(from), cell_key(to));
        self.fingerprint.add(family, [to[0].wrapping_sub(from[0]), to[1].wrapping_sub(from[1])]);
    }

    fn thawed(&mut self, _: Tile, at: Pos) {
        self.fingerprint.add(ICE, cell_key(at).map(u64::wrapping_neg));
    }
}

impl Fingerprint {
    pub fn of(board: &Board) -> Self {
        let mut sum = Self([1; 2]);
        for (index, family) in board.families().iter().enumerate() {
            for tile in family.tiles() {
                sum.add(index, cell_key(board.place(tile)));
            }
        }
        for &stone in board.stones() {
            sum.add(STONES, cell_key(stone));
        }
        for pos in board.ice.cells() {
            sum.add(ICE, cell_key(pos));
        }
        sum
    }

    /// Tells tiles of one kind apart, as their marks may differ.
    pub fn of_each_tile(board: &Board) -> Self {
        let mut sum = Self([1; 2]);
        for (&place, factors) in board.places.iter().zip(&KEYS[CELLS..]) {
            sum.add_times(*factors, cell_key(place));
        }
        for (number, &place) in (0..).zip(&board.places).skip(FAMILIES) {
            sum.add_times([scramble(number << 32), scramble(!(number << 32))], cell_key(place));
        }
        for pos in board.ice.cells() {
            sum.add_times([scramble(1 << 63), scramble(1 << 62)], cell_key(pos));
        }
        sum
    }

    /// Also names which tiles went together, in whatever order.
    pub fn with_pairing(self, pairs: &[Pair]) -> Self {
        let mut sum = self;
        for &[a, b] in pairs {
            let name = u64::from(a.min(b).0) << 48 | u64::from(a.max(b).0) << 32;
            sum.add_times([1; 2], [scramble(name), scramble(!name)]);
        }
        sum
    }

    /// The fingerprint of `board` after `pair`, given its own.
    #[inline]
    pub fn after(self, board: &Board, pair: Pair, scratch: &mut Scratch) -> Self {
        let mut follower = Follower { fingerprint: self, family_of: &board.setting.family_of };
        board.preview(pair, scratch, &mut follower);
        follower.fingerprint
    }

    #[inline]
    fn add(&mut self, family: usize, cells: [u64; 2]) {
        self.add_times(KEYS[CELLS + family % FAMILIES], cells);
    }

    #[inline]
    fn add_times(&mut self, factors: [u64; 2], cells: [u64; 2]) {
        self.0 = [0, 1].map(|half| self.0[half].wrapping_add(cells[half].wrapping_mul(factors[half] | 1)));
    }

    /// Names a set of tiles instead, starting from the default for the empty set.
    #[inline]
    pub fn with_tiles(self, [a, b]: Pair) -> Self {
        Self([0, 1].map(|half| self.0[half] ^ KEYS[a.index() % CELLS][half] ^ KEYS[b.index() % CELLS][half]))
    }

    /// 32 well mixed bits of the first or the second half.
    #[inline]
    pub fn spread(self, half: usize) -> usize {
        (self.0[half] >> 32) as usize
    }
}
