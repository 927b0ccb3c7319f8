//! A quick proof for boards with walls and gravity, where a search would try every order of the other moves.

use crate::budget::{Meter, Stop};
use crate::{Board, Pos};

/// Whether some tile links to no partner even on an otherwise empty board, wherever the two may slide.
pub(super) fn has_stranded_tile(board: &Board, meter: &mut Meter) -> Result<bool, Stop> {
    if !board.has_walls() || !board.tiles_slide() {
        return Ok(false);
    }
    let mut open = board.open().clone();
    board.tiles().for_each(|tile| open.flip(board.place(tile)));
    let rule = board.wild_rule();
    let mut can_meet = |first: &[Pos], second: &[Pos]| {
        meter.spend(4 * (first.len() + second.len()) + board.size().area() / 256)?;
        for &from in first {
            meter.spend(second.len())?;
            if second.iter().any(|&to| from != to && open.links(from, to)) {
                return Ok(true);
            }
        }
        Ok(false)
    };
    'tiles: for tile in board.tiles() {
        let places = board.possible_places(tile);
        for partner in rule.partners(board, tile) {
            if can_meet(&places, &board.possible_places(partner))? {
                continue 'tiles;
            }
        }
        return Ok(true);
    }
    Ok(false)
}
