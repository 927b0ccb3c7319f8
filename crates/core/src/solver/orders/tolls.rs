//! Charging a position for the tiles it still has, which steers a beam away from its own ruts.

use crate::Board;
use crate::board::Tile;

/// All by tile, in the units of the judge's scores.
pub(super) struct Tolls {
    /// Grows for the tiles that earlier passes were left with, so that later ones dig for them sooner.
    blame: Vec<i32>,
    /// How many positions of the layer being expanded have the tile.
    holders: Vec<i32>,
    positions: i32,
    tolls: Vec<i32>,
}

impl Tolls {
    pub fn new(board: &Board) -> Self {
        let zeros = || vec![0; board.tile_numbers()];
        Self { blame: zeros(), holders: zeros(), positions: 0, tolls: zeros() }
    }

    pub fn charge(&self, board: &Board) -> i32 {
        let tolls = self.tolls.iter().enumerate();
        tolls.map(|(tile, toll)| toll * i32::from(board.has(Tile(tile as u16)))).sum()
    }

    /// Counts a position of the layer being expanded.
    pub fn observe(&mut self, board: &Board) {
        self.positions += 1;
        for (tile, holders) in self.holders.iter_mut().enumerate() {
            *holders += i32::from(board.has(Tile(tile as u16)));
        }
    }

    /// A tile costs more the more positions had it. Otherwise variants of one position fill the beam.
    pub fn end_layer(&mut self, crowding: i32) {
        for ((toll, blame), holders) in self.tolls.iter_mut().zip(&self.blame).zip(&self.holders) {
            *toll = blame + crowding * holders / self.positions.max(1);
        }
        self.holders.fill(0);
        self.positions = 0;
    }

    /// Blames the tiles of the layer in which a pass died out. Older blame fades.
    pub fn end_pass(&mut self, penalty: i32) {
        for (blame, holders) in self.blame.iter_mut().zip(&self.holders) {
            *blame = *blame * 7 / 8 + penalty * holders / self.positions.max(1);
        }
        self.end_layer(0);
    }
}
