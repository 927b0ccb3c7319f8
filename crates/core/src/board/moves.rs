//! Listing the legal moves.
//!
//! Inside the crate a `?` is a wild tile: it pairs with another `?`, or with a kind whose count is odd.
//! Clearing such a board shows how to deal it.

use super::Board;
use super::open_cells::Sight;
use super::tiles::{Family, Pair, Tile};
use crate::Move;

/// Above this many tiles of a kind, following the links from each tile is cheaper than testing each pair.
const FEW: usize = 24;

impl Board {
    /// Every pair that links now.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.has_ended_early() {
            return Vec::new();
        }
        let mut pairs = Vec::new();
        for family in self.families().iter().filter(|family| family.kind.is_some()) {
            self.add_linked_pairs(family, &mut pairs);
        }
        pairs.into_iter().map(|pair| self.move_of(pair)).collect()
    }

    /// Replaces the contents of `pairs` with every pair that links, wild ones too, kind by kind.
    pub(crate) fn linked_pairs(&self, pairs: &mut Vec<Pair>) {
        pairs.clear();
        if self.has_ended_early() {
            return;
        }
        for family in self.families() {
            if family.kind.is_some() {
                self.add_linked_pairs(family, pairs);
            } else {
                let wild = self.wild_rule();
                for tile in self.members(family) {
                    let partners = self.reach(tile).filter(|&other| other < tile && wild.allows(self, [tile, other]));
                    pairs.extend(partners.map(|other| [other, tile]));
                }
            }
        }
    }

    #[inline]
    fn add_linked_pairs(&self, family: &Family, pairs: &mut Vec<Pair>) {
        if family.len() <= 4 {
            self.test_each_pair::<4>(family, pairs);
        } else if family.len() <= FEW {
            self.test_each_pair::<FEW>(family, pairs);
        } else {
            for tile in self.members(family) {
                let partners = self.reach(tile).filter(|&other| other < tile && self.kind_of(other) == family.kind);
                pairs.extend(partners.map(|other| [other, tile]));
            }
        }
    }

    #[inline]
    fn test_each_pair<const MOST: usize>(&self, family: &Family, pairs: &mut Vec<Pair>) {
        let mut seen = [(Tile(0), Sight::default()); MOST];
        for (count, tile) in self.members(family).filter(|&tile| !self.is_frozen(tile)).enumerate() {
            let sight = self.open.sight(self.place(tile));
            for (other, other_sight) in &seen[..count] {
                if self.open.joins(other_sight, &sight) {
                    pairs.push([*other, tile]);
                }
            }
            seen[count] = (tile, sight);
        }
    }

    /// The tiles of any kind that [link](Self::links) to `tile`.
    pub(crate) fn reach(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let ends = if self.is_frozen(tile) { Vec::new() } else { self.open.reach(self.size, self.place(tile)) };
        ends.into_iter().filter(|&pos| !self.has_ice_at(pos)).filter_map(|pos| self.tile_at(pos))
    }

    pub(crate) fn has_wild_tiles(&self) -> bool {
        self.features().has_wild_tiles
    }

    pub(crate) fn wild_rule(&self) -> WildRule {
        let count = |family| self.members(family).count();
        let odd: Vec<bool> =
            self.families().iter().map(|family| family.kind.is_some() && count(family) % 2 == 1).collect();
        let wild = self.families().last().filter(|family| family.kind.is_none()).map_or(0, count);
        WildRule { spare: wild as i32 - odd.iter().filter(|&&odd| odd).count() as i32, odd }
    }
}

/// Which tiles may pair in a position that has wild tiles.
#[derive(Clone)]
pub(crate) struct WildRule {
    /// By family: it is still owed one wild partner.
    odd: Vec<bool>,
    /// The wild tiles that no odd kind is owed.
    spare: i32,
}

impl WildRule {
    /// The tiles that `tile` may pair with, linked or not.
    pub fn partners(&self, board: &Board, tile: Tile) -> impl Iterator<Item = Tile> {
        let own = board.family_index(tile);
        let families = board.families();
        let wild = families.len() - usize::from(board.has_wild_tiles())..families.len();
        let related = if wild.contains(&own) { 0..own } else { own..own + 1 }.chain(wild);
        let tiles = related.flat_map(move |other| board.members(&families[other]));
        tiles.filter(move |&other| other != tile && self.allows(board, [tile, other]))
    }

    /// Follows the board when `pair` is removed, or put back.
    pub fn update(&mut self, board: &Board, [a, b]: Pair, removed: bool) {
        match (board.kind_of(a), board.kind_of(b)) {
            (Some(_), Some(_)) => {}
            (None, None) => self.spare += if removed { -2 } else { 2 },
            (Some(_), None) => self.odd[board.family_index(a)] = !removed,
            (None, Some(_)) => self.odd[board.family_index(b)] = !removed,
        }
    }

    pub fn allows(&self, board: &Board, [a, b]: Pair) -> bool {
        match (board.kind_of(a), board.kind_of(b)) {
            (Some(one), Some(other)) => one == other,
            (None, None) => self.spare > 0,
            (Some(_), None) => self.odd[board.family_index(a)],
            (None, Some(_)) => self.odd[board.family_index(b)],
        }
    }
}
