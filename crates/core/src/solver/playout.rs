//! Games in which each move is picked uniformly among the legal pairs.

use rand::seq::IndexedRandom;

use crate::Board;
use crate::board::Pair;
use crate::random::{Random, below};
use crate::solver::budget::{Meter, Stop};

/// With more pairs of equal tiles than this, listing the legal ones is cheaper than drawing until one links.
const MOST_PAIRS_DRAWN: usize = 100_000;

/// Plays one position many times.
pub(crate) struct Playout<'a> {
    start: &'a Board,
    board: Board,
    /// Every two tiles of one kind, in no order; empty when there are too many.
    matching: Vec<Pair>,
    legal: Vec<Pair>,
}

/// Far cheaper than looking for a link, and false for most pairs.
#[inline]
pub(super) fn may_link(board: &Board, pair: Pair) -> bool {
    let [a, b] = pair.map(|tile| board.place(tile));
    (a.distance(b) == 1) | !(board.open().is_buried(a) | board.open().is_buried(b))
}

/// Every two tiles of one kind, or none if there are too many.
pub(super) fn matching_pairs(board: &Board) -> Vec<Pair> {
    let count: usize = board.families().iter().map(|family| family.len() * (family.len() - 1) / 2).sum();
    let mut matching = Vec::new();
    if count <= MOST_PAIRS_DRAWN {
        for family in board.families() {
            for a in board.members(family) {
                matching.extend(board.members(family).take_while(|&b| b < a).map(|b| [a, b]));
            }
        }
    }
    matching
}

impl<'a> Playout<'a> {
    pub fn new(start: &'a Board) -> Self {
        Self { start, board: start.clone(), matching: matching_pairs(start), legal: Vec::new() }
    }

    /// Plays one game. In a random order of the pairs, the first that links is a uniform pick among those that do.
    pub fn wins(&mut self, random: &mut Random, meter: &mut Meter) -> Result<bool, Stop> {
        if self.matching.is_empty() {
            return self.wins_counting(random, meter, |_| {});
        }
        let Self { board, matching, .. } = self;
        board.clone_from(self.start);
        // Pairs from `live` on have lost a tile; those before `tried` do not link in this position.
        let (mut live, mut tried) = (matching.len(), 0);
        while tried < live {
            matching.swap(tried, tried + below(random, live - tried));
            let pair = matching[tried];
            if !(board.has(pair[0]) && board.has(pair[1])) {
                live -= 1;
                matching.swap(tried, live);
            } else if may_link(board, pair) && board.links(pair) {
                board.remove(pair);
                meter.spend(tried + if board.tiles_slide() { 16 } else { 4 })?;
                tried = 0;
                if board.has_ended_early() {
                    break;
                }
            } else {
                tried += 1;
            }
        }
        meter.spend(tried + 10)?;
        Ok(board.is_won())
    }

    /// The share of `games` that are won.
    pub fn win_rate(&mut self, games: u32, random: &mut Random, meter: &mut Meter) -> Result<f64, Stop> {
        let mut wins = 0;
        for _ in 0..games {
            wins += u32::from(self.wins(random, meter)?);
        }
        Ok(f64::from(wins) / f64::from(games))
    }

    /// Plays one game, and reports the number of legal moves in each position that has tiles.
    pub fn wins_counting(
        &mut self,
        random: &mut Random,
        meter: &mut Meter,
        mut report: impl FnMut(usize),
    ) -> Result<bool, Stop> {
        self.board.clone_from(self.start);
        while !self.board.is_won() {
            self.board.linked_pairs(&mut self.legal);
            meter.spend(self.board.tile_count() * if self.matching.is_empty() { 8 } else { 1 } + self.legal.len())?;
            report(self.legal.len());
            let Some(&pair) = self.legal.choose(random) else { return Ok(false) };
            self.board.remove(pair);
        }
        Ok(true)
    }
}
