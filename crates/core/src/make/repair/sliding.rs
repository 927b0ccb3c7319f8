//! Choosing swaps under gravity, where random play jams far sooner than a search does.

use std::cmp::Reverse;

use super::jam::{Repair, ways_out};
use super::locks::Locks;
use crate::Board;
use crate::board::Pair;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{can_find_lines, longest_line};

const MOST_TILES: usize = 400;
const MOST_SWAPS: usize = 12;
const STEPS_FOR_THE_OPENING: u64 = 3_000_000;

/// One round of the contest between swaps.
struct Heat {
    entrants: usize,
    /// How many moves before the jam each search starts.
    moves_back: usize,
    steps: u64,
}

const HEATS: [Heat; 3] = [
    Heat { entrants: 400, moves_back: 5, steps: 8_000 },
    Heat { entrants: 30, moves_back: 12, steps: 120_000 },
    Heat { entrants: 4, moves_back: 24, steps: 1_200_000 },
];

/// Searches to the latest jam, takes the swap that lets a search go furthest past it, and so on.
/// `None` for a board that this does not suit.
pub(super) fn unjam(
    start: &Board,
    locks: &Locks,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Repair>, Stop> {
    if !start.tiles_slide() || !can_find_lines(start) || start.tile_count() > MOST_TILES {
        return Ok(None);
    }
    let (mut board, mut swaps) = (start.clone(), Vec::new());
    let mut line = longest_line(start, STEPS_FOR_THE_OPENING, meter)?;
    while !clears(&board, &line) {
        if swaps.len() == MOST_SWAPS {
            return Ok(None);
        }
        let Some(([a, b], longer)) = best_swap(&board, &line, locks, random, meter)? else { return Ok(None) };
        swaps.push([board.place(a), board.place(b)]);
        board.swap(a, b);
        line = longer;
    }
    Ok(Some((swaps, line)))
}

/// A swap of two tiles that `line` leaves, which therefore stays legal, and the longest line found after it.
fn best_swap(
    board: &Board,
    line: &[Pair],
    locks: &Locks,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<(Pair, Vec<Pair>)>, Stop> {
    let swaps = ways_out(&after(board, line), locks, HEATS[0].entrants, random, meter)?;
    let mut entrants: Vec<_> = swaps.into_iter().map(|swap| (swap, line.to_vec())).collect();
    for heat in HEATS {
        entrants.truncate(heat.entrants);
        for ([a, b], best) in &mut entrants {
            let kept = &best[..line.len().saturating_sub(heat.moves_back)];
            let mut swapped = board.clone();
            swapped.swap(*a, *b);
            meter.spend(5 * kept.len())?;
            let tried = [kept, &longest_line(&after(&swapped, kept), heat.steps, meter)?].concat();
            if clears(board, &tried) {
                return Ok(Some(([*a, *b], tried)));
            }
            if tried.len() > best.len() {
                *best = tried;
            }
        }
        entrants.sort_by_key(|(_, best)| Reverse(best.len()));
    }
    Ok(entrants.into_iter().next())
}

fn clears(board: &Board, line: &[Pair]) -> bool {
    board.is_won_after(line.len())
}

fn after(start: &Board, line: &[Pair]) -> Board {
    let mut board = start.clone();
    for &pair in line {
        board.remove(pair);
    }
    board
}
