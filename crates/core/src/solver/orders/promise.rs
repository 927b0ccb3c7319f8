//! Guessing how long play can go on from a position. It only ranks positions, so it cannot make a verdict wrong.

use super::weights::{self, KindWeights, Weights};
use crate::board::open_cells::{OpenCells, Sight, bits};
use crate::{Board, Pos};

/// Scores the positions of one game, as a sum over its kinds.
pub(super) struct Judge {
    weights: &'static Weights,
    /// Tiles slide up or down only, so the lanes are columns and not rows.
    upright: bool,
}

/// A tile, as the judge sees it.
struct View {
    sight: Sight,
    /// The tiles in its way: toward both ends of its lane, then across the lanes both ways.
    cover: [u8; 4],
    lane: u8,
    offset: u8,
}

impl Judge {
    pub fn new(board: &Board) -> Self {
        match board.gravity().pulls(board.size(), Pos::default()) {
            [Some(_), Some(_)] => Self { weights: &weights::TWO_AXES, upright: false },
            [_, vertical] => Self { weights: &weights::ONE_AXIS, upright: vertical.is_some() },
        }
    }

    /// Higher is better, among positions with equally many tiles. Only four tiles of a kind are looked at.
    pub fn promise(&self, board: &Board) -> i32 {
        let mut score = 0;
        for families in board.families().chunks(64) {
            // Gathering places and sorting kinds by count this way needs no branch, and none could be predicted.
            let mut groups = [[Pos::default(); 5]; 64];
            let (mut twos, mut fours) = (0u64, 0u64);
            for (index, (family, group)) in families.iter().zip(&mut groups).enumerate() {
                let mut count = 0;
                for tile in family.tiles() {
                    group[count.min(4)] = board.place(tile);
                    count += usize::from(board.has(tile));
                }
                twos |= u64::from(count / 2 == 1) << index;
                fours |= u64::from(count >= 4) << index;
            }
            for [a, b, ..] in bits(twos).map(|index| groups[usize::from(index)]) {
                score += self.score_kind(board.open(), [a, b], &self.weights.two_left);
            }
            for [a, b, c, d, _] in bits(fours).map(|index| groups[usize::from(index)]) {
                score += self.score_kind(board.open(), [a, b, c, d], &self.weights.four_left);
            }
        }
        score
    }

    #[inline]
    fn score_kind<const COUNT: usize>(&self, open: &OpenCells, places: [Pos; COUNT], weights: &KindWeights) -> i32 {
        let views: [View; COUNT] = std::array::from_fn(|index| self.view(open, places[index]));
        let (mut score, mut links) = (0, 0);
        for (index, a) in views.iter().enumerate() {
            score += look_up(&weights.tile_cover, thinnest(a.cover));
            for b in &views[..index] {
                let cover = std::array::from_fn(|side| a.cover[side] + b.cover[side]);
                let distance = [a.lane.abs_diff(b.lane), a.offset.abs_diff(b.offset)];
                score += look_up(&weights.pair_cover, thinnest(cover));
                score += look_up(&weights.distance, distance);
                links += usize::from(open.bridge(&a.sight, &b.sight).is_some());
            }
        }
        score + i32::from(weights.links[links.min(weights.links.len() - 1)])
    }

    #[inline]
    fn view(&self, open: &OpenCells, pos: Pos) -> View {
        let [left, right, up, down] = open.cover(pos);
        let sight = open.sight(pos);
        if self.upright {
            View { sight, cover: [up, down, left, right], lane: pos.col, offset: pos.row }
        } else {
            View { sight, cover: [left, right, up, down], lane: pos.row, offset: pos.col }
        }
    }
}

/// The lesser cover along the lane, and the lesser across it.
#[inline]
fn thinnest([back, front, one_side, other_side]: [u8; 4]) -> [u8; 2] {
    [back.min(front), one_side.min(other_side)]
}

/// The last row and column of a table also stand for all that would follow them.
#[inline]
fn look_up<const ROWS: usize, const COLS: usize>(table: &[[i16; COLS]; ROWS], [row, col]: [u8; 2]) -> i32 {
    table[usize::from(row).min(ROWS - 1)][usize::from(col).min(COLS - 1)].into()
}
