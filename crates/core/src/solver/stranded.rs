//! A quick proof for boards with walls and gravity, where a search would try every order of the other moves.

use crate::board::{Features, Sliding};
use crate::budget::{Meter, Stop};
use crate::{Board, Pos};

/// Tiles keep to lanes that never change, so every cell that one might reach is known.
fn is_sound_for(features: Features) -> bool {
    let Features { sliding, has_wild_tiles: _, has_walls: _, has_ice: _, has_stones: _, has_gaps: _, has_ring: _ } =
        features;
    match sliding {
        Sliding::Never | Sliding::InRows | Sliding::InColumns | Sliding::OnBothAxes | Sliding::Turning => true,
    }
}

/// Whether some tile links to no partner even on an otherwise empty board, wherever the two may slide.
pub(super) fn has_stranded_tile(board: &Board, meter: &mut Meter) -> Result<bool, Stop> {
    // Where nothing slides, the tiles that are sealed in have been found already.
    if !is_sound_for(board.features()) || !board.features().has_walls || !board.tiles_slide() {
        return Ok(false);
    }
    let open = board.emptied();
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
        let places = board.possible_places(board.place(tile));
        for partner in rule.partners(board, tile) {
            if can_meet(&places, &board.possible_places(board.place(partner)))? {
                continue 'tiles;
            }
        }
        return Ok(true);
    }
    Ok(false)
}
