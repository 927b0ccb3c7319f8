//! A few tiles that show why a position is lost, on a board where nothing slides and every tile has to go.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::board::{Pair, Tile};
use crate::make::repair::{self, Blockers};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, random};

// The outlook waits for both searches, so each gets a small fraction of a second.
const STEPS_FOR_BLOCKERS: u64 = 5_000_000;
const STEPS_FOR_EVERY_GAME: u64 = 3_000_000;

/// A set of tiles, and what is proved of it. The two claims differ: a part of a set that cannot all go proves nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Trap {
    NoneCanGo(Vec<Tile>),
    NotAllCanGo(Vec<Tile>),
    /// No few tiles were found to tell the story.
    Wide,
}

impl Trap {
    pub const MOST_TILES: usize = 10;

    /// `board` is the lost position that the match of `pair` left.
    pub fn find(board: &Board, pair: Pair, meter: &mut Meter) -> Result<Self, Stop> {
        if board.tiles_slide() || board.has_goals() {
            return Ok(Self::Wide);
        }
        let random = &mut random::seeded(0);
        let blockers = meter.within(STEPS_FOR_BLOCKERS, |meter| Ok(repair::smallest_blockers(board, random, meter)))?;
        let mut sealed = meter.within(STEPS_FOR_EVERY_GAME, |meter| never_removable(board, meter))?.unwrap_or_default();
        let are_few = |tiles: &[Tile]| (1..=Self::MOST_TILES).contains(&tiles.len());

        // Blockers come first, since a player can see them hold each other in place.
        if let Some(blockers) = blockers.flatten().map(Blockers::into_tiles).filter(|tiles| are_few(tiles)) {
            let are_all_sealed = blockers.iter().all(|tile| sealed.contains(tile));
            return Ok(if are_all_sealed { Self::NoneCanGo(blockers) } else { Self::NotAllCanGo(blockers) });
        }
        if !are_few(&sealed) {
            sealed.retain(|&tile| board.family_index(tile) == board.family_index(pair[0]));
        }
        Ok(if are_few(&sealed) { Self::NoneCanGo(sealed) } else { Self::Wide })
    }

    pub fn tiles(&self) -> &[Tile] {
        match self {
            Self::NoneCanGo(tiles) | Self::NotAllCanGo(tiles) => tiles,
            Self::Wide => &[],
        }
    }
}

/// The tiles that no order of moves removes, found by playing every game.
fn never_removable(start: &Board, meter: &mut Meter) -> Result<Vec<Tile>, Stop> {
    let mut sealed: Vec<Tile> = start.tiles().collect();
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    let mut pairs = Vec::new();
    while let Some(board) = waiting.pop().filter(|_| !sealed.is_empty()) {
        pairs.clear();
        board.linked_pairs(&mut pairs);
        // The last two of a kind have no other partners, and their going only opens links.
        let is_last = |pair: &Pair| board.members(&board.families()[board.family_index(pair[0])]).count() == 2;
        if let Some(last) = pairs.iter().copied().find(is_last) {
            pairs = vec![last];
        }
        for &pair in &pairs {
            meter.spend(board.tile_numbers())?;
            sealed.retain(|tile| !pair.contains(tile));
            let mut after = board.clone();
            after.remove(pair);
            if seen.insert(after.tiles().map(Tile::index).collect::<Vec<_>>()) {
                waiting.push(after);
            }
        }
    }
    Ok(sealed)
}
