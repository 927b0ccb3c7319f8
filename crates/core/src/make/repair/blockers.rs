//! A small set of tiles that cannot all go, on a board where nothing slides.
//!
//! Any one of them may still be removable, so a part of the set shows nothing.

use rand::seq::SliceRandom;

use crate::board::{Features, Scope, Tile};
use crate::level::Marks;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::pairing::{PairingSearch, Pairs};
use crate::{Board, Cell};

/// About half a second.
const MOST_STEPS: u64 = 30_000_000;
const STEPS_A_PROOF: u64 = 1_000_000;
/// Which set is found depends on the order in which tiles are dropped.
const ORDERS_TRIED: usize = 6;

/// Tiles that cannot all go, and what keeps them.
pub(crate) enum Blockers {
    EachOther(Vec<Tile>),
    /// They are all the tiles of one kind.
    WalledOff(Vec<Tile>),
}

impl Blockers {
    pub fn into_tiles(self) -> Vec<Tile> {
        let (Self::EachOther(tiles) | Self::WalledOff(tiles)) = self;
        tiles
    }
}

/// Taking other tiles out of the way only helps a set of tiles if that moves none of them.
fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::UP_TO_TWO_TURNS,
    }
    .covers(features)
}

/// True only when it is proved.
fn cannot_all_go(board: &Board, tiles: &[Tile], pairs: Pairs, meter: &mut Meter) -> Result<bool, Stop> {
    meter.spend(4 * board.tile_count())?;
    let Some(mut search) = PairingSearch::among(board, tiles.to_vec(), pairs) else { return Ok(false) };
    Ok(search.run(meter)?.is_none())
}

/// Drops ever smaller runs of tiles for as long as the rest still cannot all go.
fn shrink(board: &Board, mut tiles: Vec<Tile>, best: &mut Vec<Tile>, meter: &mut Meter) -> Result<(), Stop> {
    let mut run = tiles.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < tiles.len() {
            let rest = [&tiles[..start], &tiles[tiles.len().min(start + run)..]].concat();
            if meter.within(STEPS_A_PROOF, |meter| cannot_all_go(board, &rest, Pairs::All, meter))? == Some(true) {
                tiles = rest;
                if tiles.len() < best.len() {
                    best.clone_from(&tiles);
                }
            } else {
                start += run;
            }
        }
    }
    Ok(())
}

/// The tiles of a kind that walls keep from pairing up, even on an otherwise empty board.
fn walled_off_kind(board: &Board, meter: &mut Meter) -> Option<Vec<Tile>> {
    let even_kinds = board.families().iter().filter(|family| family.kind.is_some() && family.len() % 2 == 0);
    even_kinds.map(|family| board.members(family).collect::<Vec<_>>()).find(|tiles| {
        let alone = board.with_tiles(|tile| if tiles.contains(&tile) { board.cell_of(tile) } else { Cell::Hole });
        cannot_all_go(&alone, &[], Pairs::Linkable, meter) == Ok(true)
    })
}

/// `None` unless the board is proved unsolvable. Out of time, the smallest set so far is as true as any.
pub(crate) fn smallest(board: &Board, random: &mut Random, meter: &mut Meter) -> Option<Blockers> {
    let mut all: Vec<Tile> = board.tiles().collect();
    if !is_sound_for(board.features()) || cannot_all_go(board, &all, Pairs::Linkable, meter) != Ok(true) {
        return None;
    }
    if cannot_all_go(board, &[], Pairs::Linkable, meter) != Ok(false) {
        return walled_off_kind(board, meter).map(Blockers::WalledOff);
    }
    let mut best = all.clone();
    let _ = meter.within(MOST_STEPS, |meter| {
        for round in 0..ORDERS_TRIED {
            // Blockers stand close together, so whole rows and columns are the likeliest to be spared.
            match round {
                0 => all.sort_by_key(|&tile| board.place(tile)),
                1 => all.sort_by_key(|&tile| board.place(tile).col),
                2 => all.reverse(),
                _ => all.shuffle(random),
            }
            shrink(board, all.clone(), &mut best, meter)?;
        }
        Ok(())
    });
    Some(Blockers::EachOther(best))
}
