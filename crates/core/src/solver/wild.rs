//! Clearing a board of wild tiles by chance, which is how a deal is built.

use rand::seq::IndexedRandom;

use crate::Board;
use crate::board::{Pair, Tile};
use crate::budget::{Meter, Stop};
use crate::random::{Random, below};

/// Removes random pairs until none is left. Returns them if they cleared the board.
pub(crate) fn play_out(start: &Board, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    let mut board = start.clone();
    let mut waiting: Vec<Tile> = board.tiles().collect();
    let mut order = Vec::with_capacity(waiting.len() / 2);
    while let Some(pair) = choose(start, &board, &mut waiting, random, meter)? {
        board.remove(pair);
        order.push(pair);
        waiting.retain(|tile| !pair.contains(tile));
    }
    Ok(waiting.is_empty().then_some(order))
}

/// A random legal pair. Tiles that started side by side pair only when no others can, as a player would notice them.
fn choose(
    start: &Board,
    board: &Board,
    waiting: &mut [Tile],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Pair>, Stop> {
    let wild = board.wild_rule();
    meter.spend(waiting.len() / 4)?;
    let mut neighbours = None;
    for tried in 0..waiting.len() {
        waiting.swap(tried, tried + below(random, waiting.len() - tried));
        let tile = waiting[tried];
        let mut partners: Vec<Tile> = board.reach(tile).collect();
        meter.spend(20 + partners.len())?;
        partners.retain(|&other| wild.allows(board, [tile, other]));
        neighbours = neighbours.or_else(|| partners.choose(random).map(|&other| [tile, other]));
        partners.retain(|&other| start.place(tile).distance(start.place(other)) > 1);
        if let Some(&other) = partners.choose(random) {
            return Ok(Some([tile, other]));
        }
    }
    Ok(neighbours)
}
