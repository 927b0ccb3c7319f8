//! Fixing by a way to clear the cells whatever they hold, with swaps to suit it.

use super::jam::Repair;
use super::locks::Locks;
use crate::board::{Pair, Tile};
use crate::solver::budget::{Meter, Stop};
use crate::solver::{self, head_start, plan};
use crate::{Board, Cell, Move};

/// The way begins with as much of the `stale` solution as still links. `None` if the cells cannot be cleared from there.
pub(super) fn follow_the_layout(
    start: &Board,
    stale: &[Move],
    locks: &Locks,
    meter: &mut Meter,
) -> Result<Option<Repair>, Stop> {
    // A stale solution is followed whatever the kinds. A fresh way has to respect those that cannot move.
    let keeps_its_kind = |tile: Tile| stale.is_empty() && locks.holds(tile);
    let wild = start.with_tiles(|tile| if keeps_its_kind(tile) { start.cell_of(tile) } else { Cell::DEALT });
    let mut order = plan::follow_as_far_as_it_goes(&wild, head_start::tiles_taken(&wild, stale), meter)?;
    let mut rest = wild.clone();
    for &pair in &order {
        rest.remove(pair);
    }
    if !rest.is_won() {
        let Some(more) = solver::search(&rest, meter)? else { return Ok(None) };
        order.extend(more);
    }
    Ok(swap_to_suit(start, start.same_places(&wild, &order), locks))
}

/// `order` is legal but for the kinds. Each pair that does not match gets a tile from one that is served later.
fn swap_to_suit(start: &Board, mut order: Vec<Pair>, locks: &Locks) -> Option<Repair> {
    let (mut board, mut rule, mut swaps) = (start.clone(), start.wild_rule(), Vec::new());
    // The tiles that a win leaves need no partners, and can give up their places.
    let moves = order.len();
    let left: Vec<Tile> =
        start.tiles().filter(|tile| start.has_goals() && !order.as_flattened().contains(tile)).collect();
    order.extend_from_slice(left.as_chunks().0);
    // A locked tile needs a partner of its own kind, so those are served while there still is one.
    let mut turns: Vec<usize> = (0..order.len()).collect();
    turns.sort_by_key(|&index| (index >= moves, !order[index].iter().any(|&tile| locks.holds(tile))));
    for (turn, &index) in turns.iter().enumerate().take(moves) {
        if locks.holds(order[index][1]) {
            order[index].reverse();
        }
        let [first, second] = order[index];
        if !rule.allows(start, [first, second]) {
            if locks.holds(second) {
                return None;
            }
            // Best is a swap that mends the later pair too, and next one that spoils nothing.
            let harm = |tile: Tile, mate: Tile| (!rule.allows(start, [second, mate]), rule.allows(start, [tile, mate]));
            let later = turns[turn + 1..].iter().flat_map(|&later| [(later, 0), (later, 1)]);
            let loose = later.filter(|&(later, side)| !locks.holds(order[later][side]));
            let fitting = loose.filter(|&(later, side)| rule.allows(start, [first, order[later][side]]));
            let (later, side) =
                fitting.min_by_key(|&(later, side)| harm(order[later][side], order[later][1 - side]))?;
            let partner = std::mem::replace(&mut order[later][side], second);
            swaps.push([board.place(second), board.place(partner)]);
            board.swap(second, partner);
            order[index][1] = partner;
        }
        rule.update(start, order[index], true);
    }
    order.truncate(moves);
    Some((swaps, order))
}
