//! Getting a board that has run out of moves going again.

use rand::seq::{IteratorRandom, SliceRandom};

use super::locks::Locks;
use crate::board::Pair;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Pos};

/// Swaps, and the pairs that clear the board after them.
pub(super) type Repair = (Vec<[Pos; 2]>, Vec<Pair>);

/// Swaps that give a jammed board a move: a partner of some tile takes the place of a tile that it links to.
pub(super) fn ways_out(
    jam: &Board,
    locks: &Locks,
    most: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Vec<Pair>, Stop> {
    let (rule, mut swaps) = (jam.wild_rule(), Vec::new());
    for tile in jam.tiles() {
        meter.spend(30)?;
        for linked in jam.reach(tile).filter(|&linked| !locks.holds(linked)) {
            let loose_partners = rule.partners(jam, tile).filter(|&partner| !locks.holds(partner));
            if let Some(partner) = loose_partners.take(16).choose(random) {
                swaps.push([linked, partner]);
            }
        }
    }
    swaps.shuffle(random);
    swaps.truncate(most);
    Ok(swaps)
}

/// A random swap that gives a target or a fused tile a partner that it links to.
pub(super) fn partner_for_a_goal(board: &Board, locks: &Locks, random: &mut Random) -> Option<Pair> {
    let goal = board.targets().chain(board.fuses().map(|due| due.tile)).choose(random)?;
    let linked = board.reach(goal).filter(|&tile| !locks.holds(tile)).choose(random)?;
    let partner = board.wild_rule().partners(board, goal).filter(|&tile| !locks.holds(tile)).choose(random)?;
    (board.kind_of(linked) != board.kind_of(partner)).then_some([linked, partner])
}
