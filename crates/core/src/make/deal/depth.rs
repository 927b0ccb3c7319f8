//! Deals that can be won without a guess, by one group of kinds after another.

use rand::seq::{IndexedRandom, SliceRandom};

use super::mix;
use crate::level::Depth;
use crate::random::Random;
use crate::solver::Solved;
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::Reasoning;
use crate::solver::wild::{self, Neighbours};
use crate::{Board, Kind, Pos};

/// A deal, with how far groups of the wanted depth get on it.
struct Candidate {
    board: Board,
    reasoning: Reasoning,
}

impl Candidate {
    fn new(board: Board, depth: Depth, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self { reasoning: Reasoning::new(&board, depth, meter)?, board })
    }

    /// Less is better: first every tile must go, and then some group must be as large as it may be.
    fn miss(&self, depth: Depth) -> (usize, usize) {
        let deepest = self.reasoning.groups.iter().map(|group| group.size.kinds()).max().unwrap_or(0);
        (self.reasoning.tiles_left, depth.kinds() - deepest)
    }
}

/// `board` with two of its `loose` tiles of different kinds swapped, if two such were drawn.
pub(super) fn swapped(board: &Board, loose: &[Pos], random: &mut Random) -> Option<Board> {
    let mut pick = || board.tile_at(*loose.choose(random)?);
    let (a, b) = (pick()?, pick()?);
    (board.kind_of(a) != board.kind_of(b)).then(|| {
        let mut board = board.clone();
        board.swap(a, b);
        board
    })
}

/// A deal of `kinds` that is at most `depth` deep, and exactly so where one is found. `None` if there was none in a
/// number of steps that grows with the board. `solvable` is any deal, which serves as a start where chance finds none.
pub(super) fn arrange(
    wild: &Board,
    kinds: &[Kind],
    solvable: &Solved,
    depth: Depth,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    const STARTS: usize = 20;
    let mut best: Option<Candidate> = None;
    let steps = (2_000 * (wild.tile_count() as u64).pow(2)).clamp(4_000_000, 60_000_000);
    meter.within(steps, |meter| {
        for _ in 0..STARTS {
            let built = kind_after_kind(wild, kinds, Neighbours::Shunned, random, meter)?;
            let candidate = Candidate::new(built.as_ref().unwrap_or(solvable).board.clone(), depth, meter)?;
            if best.as_ref().is_none_or(|best| candidate.reasoning.tiles_left < best.reasoning.tiles_left) {
                best = Some(candidate);
            }
            if best.as_ref().is_some_and(|best| best.reasoning.tiles_left == 0) {
                break;
            }
        }
        best.as_mut().map_or(Ok(()), |best| climb(best, &mix::loose_cells(wild), depth, random, meter))
    })?;
    let won = best.filter(|best| best.reasoning.tiles_left == 0);
    Ok(won.map(|Candidate { board, reasoning }| Solved { board, order: reasoning.order() }))
}

/// Keeps each swap that is no step back. That also mixes the deal, so it goes on a while even when the depth is right.
fn climb(
    best: &mut Candidate,
    loose: &[Pos],
    depth: Depth,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Stop> {
    const LEAST_SWAPS_A_TILE: usize = 2;
    const MOST_SWAPS_A_TILE: usize = 100;
    for round in 0..MOST_SWAPS_A_TILE * loose.len() {
        if round >= LEAST_SWAPS_A_TILE * loose.len() && best.miss(depth) == (0, 0) {
            break;
        }
        if let Some(board) = swapped(&best.board, loose, random) {
            let next = Candidate::new(board, depth, meter)?;
            if next.miss(depth) <= best.miss(depth) {
                *best = next;
            }
        }
    }
    Ok(())
}

/// A built deal in which the pairs of each kind go one after another, so that few choices are wrong.
pub(super) fn kind_after_kind(
    wild: &Board,
    kinds: &[Kind],
    neighbours: Neighbours,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    let mut runs: Vec<_> = kinds.chunk_by(PartialEq::eq).collect();
    runs.shuffle(random);
    let order = wild::clear_by_chance(wild, neighbours, random, meter)?;
    Ok(order.map(|order| Solved::from_wild(wild, &order, runs.concat())))
}
