//! Getting as far as possible on a board that may not be winnable.

use rand::seq::IndexedRandom;

use crate::board::Tile;
use crate::random::{Random, below};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Move, Pos};

/// A game that has run out of moves.
pub(super) struct Attempt {
    pub moves: Vec<Move>,
    pub end: Board,
}

/// In reading order.
pub(super) fn places(board: &Board, tiles: impl IntoIterator<Item = Tile>) -> Vec<Pos> {
    let mut places: Vec<_> = tiles.into_iter().map(|tile| board.place(tile)).collect();
    places.sort_unstable();
    places
}

/// Plays `opening`, and then at random.
pub(super) fn play_on(
    start: &Board,
    opening: &[Move],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Attempt, Stop> {
    let (mut end, mut moves, mut pairs) = (start.clone(), opening.to_vec(), Vec::new());
    for &Move(first, second) in opening {
        if let (Some(a), Some(b)) = (end.tile_at(first), end.tile_at(second)) {
            end.remove([a, b]);
        }
    }
    loop {
        end.linked_pairs(&mut pairs);
        meter.spend(end.tile_count() + pairs.len() + 10)?;
        let Some(&pair) = pairs.choose(random) else { return Ok(Attempt { moves, end }) };
        moves.push(end.move_of(pair));
        end.remove(pair);
    }
}

/// Replays part of the longest game so far and goes on differently, again and again for about `steps`.
pub(super) fn best(start: &Board, steps: u64, random: &mut Random, meter: &mut Meter) -> Result<Attempt, Stop> {
    let mut best = play_on(start, &[], random, meter)?;
    meter.within(steps, |meter| {
        for _ in 0..40 * start.tile_count() {
            let kept = below(random, best.moves.len() + 1);
            let next = play_on(start, &best.moves[..kept], random, meter)?;
            if next.moves.len() >= best.moves.len() {
                best = next;
            }
        }
        Ok(())
    })?;
    Ok(best)
}
