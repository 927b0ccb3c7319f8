//! The board as a stack of strips: the rows or the columns in which its tiles slide, and the ring at either end.
//!
//! A tile never leaves its strip, so each strip has states of its own, and a position is one state for each.

use std::ops::{Index, Range};

use super::sharded_map::ShardedMap;
use crate::board::open_cells::{bits, run_around};
use crate::board::{Pair, Scratch, Sliding, Tile};
use crate::{Board, Cell, Pos};

/// Cells of a strip. Bit 0 is the ring.
pub(super) type Mask = u32;

/// One state of one strip. The top byte counts the tiles that have gone, so a move leads to a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct StateId(u32);

impl StateId {
    pub fn index(self) -> usize {
        self.0 as usize & 0xff_ffff
    }

    pub fn gone_count(self) -> u16 {
        (self.0 >> 24) as u16
    }
}

pub(super) struct State {
    /// A bit for each tile that has gone, in the order of `Strip::tiles`.
    pub gone: u32,
    pub open: Mask,
    /// Its tiles, for `Strips::spot`.
    pub spots: Range<u32>,
    /// A bit for each family here. Families may share one.
    pub families: u64,
    pub depth: u8,
}

/// A tile in one state of its strip.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub cell: Mask,
    /// Its cell, and the open ones that it sees along the strip.
    pub view: Mask,
    pub family: u16,
    /// Its place in `Strip::tiles`.
    number: u8,
    /// Bit `n` is set if the spot `n` places further on in the state is of its family.
    partners: u32,
    /// The state after it has gone, once that is known.
    next: Option<StateId>,
}

impl Spot {
    /// How many places further on each later spot of its family is.
    #[inline]
    pub fn partners_ahead(self) -> impl Iterator<Item = u32> {
        bits(self.partners.into()).map(u32::from)
    }
}

struct Strip {
    tiles: Vec<Tile>,
    /// The cells that are no walls.
    passable: Mask,
}

pub(super) struct Strips {
    board: Board,
    are_columns: bool,
    /// The cells between the two of the ring.
    pub inner: Mask,
    strips: Vec<Strip>,
    states: Vec<State>,
    spots: Vec<Spot>,
    ids: ShardedMap<(u8, u32), StateId>,
    scratch: Scratch,
}

pub(super) fn family_bit(family: u16) -> u64 {
    1 << (family % 64)
}

/// `cell`, and the unbroken run of `open` cells on each side of it.
pub(super) fn run_through(open: Mask, cell: Mask) -> Mask {
    (run_around(u64::from(open) << 1, cell.trailing_zeros() as u8 + 1) >> 1) as Mask
}

/// The runs of two or more `open` cells.
#[inline]
pub(super) fn runs(mut open: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let starts = open & open >> 1;
        let run = open & !open.wrapping_add(starts & starts.wrapping_neg());
        open &= !run;
        (run != 0).then_some(run)
    })
}

impl Strips {
    /// With the ring at both ends, this fills a `Mask`.
    const MOST_CELLS: u8 = 30;

    /// For a board whose tiles slide along one axis. `None` if its strips are too long.
    pub fn new(board: &Board) -> Option<Self> {
        let (are_columns, size) = (board.features().sliding == Sliding::InColumns, board.size());
        let (count, length) = if are_columns { (size.cols(), size.rows()) } else { (size.rows(), size.cols()) };
        if length > Self::MOST_CELLS {
            return None;
        }
        let ring = |cells: Mask| if board.features().has_ring { cells } else { 0 };
        let strip = |number: u8| {
            let places = (0..length).map(|at| if are_columns { Pos::new(at, number) } else { Pos::new(number, at) });
            let passable = (1..).zip(places.clone()).filter(|&(_, pos)| board.cell(pos) != Some(Cell::Wall));
            Strip {
                tiles: places.filter_map(|pos| board.tile_at(pos)).collect(),
                passable: passable.fold(ring(1 | 2 << length), |mask, (at, _): (u8, _)| mask | 1 << at),
            }
        };
        let end = || Strip { tiles: Vec::new(), passable: ring(Mask::MAX >> (Self::MOST_CELLS - length)) };
        let strips = [end()].into_iter().chain((0..count).map(strip)).chain([end()]).collect();

        Some(Self {
            board: board.clone(),
            are_columns,
            inner: (2 << length) - 2,
            strips,
            states: Vec::new(),
            spots: Vec::new(),
            ids: ShardedMap::default(),
            scratch: Scratch::default(),
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn count(&self) -> usize {
        self.strips.len()
    }

    /// The tiles of the strip at `depth`, in the order of the bits of `State::gone`.
    pub fn tiles(&self, depth: usize) -> &[Tile] {
        &self.strips[depth].tiles
    }

    #[inline]
    pub fn spot(&self, index: u32) -> Spot {
        self.spots[index as usize]
    }

    #[inline]
    pub fn spots(&self, state: StateId) -> &[Spot] {
        let Range { start, end } = self[state].spots;
        &self.spots[start as usize..end as usize]
    }

    /// The positions to start from, as the tiles that have gone from each strip. States are of a still board, so with
    /// gaps these are the positions after the first move.
    pub fn openings(&self) -> Vec<Vec<u32>> {
        if self.board.is_still() {
            return vec![vec![0; self.count()]];
        }
        let mut first_moves = Vec::new();
        self.board.linked_pairs(&mut first_moves);
        let gone_from = |strip: &Strip, pair: Pair| {
            strip.tiles.iter().rev().fold(0, |gone, tile| gone << 1 | u32::from(pair.contains(tile)))
        };
        first_moves.into_iter().map(|pair| self.strips.iter().map(|strip| gone_from(strip, pair)).collect()).collect()
    }

    /// The state of the strip at `depth` with these tiles `gone`, if the search has met it.
    pub fn known(&self, depth: usize, gone: u32) -> Option<StateId> {
        self.ids.get((depth as u8, gone))
    }

    pub fn state(&mut self, depth: usize, gone: u32) -> StateId {
        self.known(depth, gone).unwrap_or_else(|| self.add_state(depth, gone))
    }

    /// `from` after the tile of one of its spots has gone.
    #[inline]
    pub fn without(&mut self, from: StateId, spot: u32) -> StateId {
        self.spot(spot).next.unwrap_or_else(|| {
            let next = self.without_both(from, spot, spot);
            *self.spots[spot as usize].next.insert(next)
        })
    }

    pub fn without_both(&mut self, from: StateId, first: u32, second: u32) -> StateId {
        let gone = self[from].gone | 1 << self.spot(first).number | 1 << self.spot(second).number;
        self.state(self[from].depth.into(), gone)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.spots[..]) + self.ids.bytes()
    }

    fn add_state(&mut self, depth: usize, gone: u32) -> StateId {
        let Strip { tiles, passable } = &self.strips[depth];
        let gone_tiles = bits(gone.into()).map(|number| tiles[usize::from(number)]);
        let places = self.board.places_without(gone_tiles, &mut self.scratch);
        let mut open = *passable;
        for &Pos { row, col } in &places[self.board.tile_numbers()..] {
            let (strip, at) = if self.are_columns { (col, row) } else { (row, col) };
            if usize::from(strip) + 1 == depth {
                open &= !(2 << at);
            }
        }
        let start = self.spots.len();
        for (number, &tile) in (0..).zip(tiles).filter(|&(number, _): &(u8, _)| gone >> number & 1 == 0) {
            let Pos { row, col } = places[tile.index()];
            let (cell, family) = (2 << if self.are_columns { row } else { col }, self.board.family_index(tile) as u16);
            self.spots.push(Spot { cell, view: 0, family, number, partners: 0, next: None });
        }
        let spots = &mut self.spots[start..];
        let open = spots.iter().fold(open, |open, spot| open & !spot.cell);
        let mut families = 0;
        for index in 0..spots.len() {
            let Spot { cell, family, .. } = spots[index];
            let partners = (1..spots.len() - index).filter(|ahead| spots[index + ahead].family == family);
            spots[index].partners = partners.fold(0, |mask, ahead| mask | 1 << ahead);
            spots[index].view = run_through(open, cell);
            families |= family_bit(family);
        }
        let id = StateId(gone.count_ones() << 24 | self.states.len() as u32);
        let spots = start as u32..self.spots.len() as u32;
        self.states.push(State { gone, open, spots, families, depth: depth as u8 });
        self.ids.add((depth as u8, gone), id);
        id
    }
}

impl Index<StateId> for Strips {
    type Output = State;

    #[inline]
    fn index(&self, id: StateId) -> &State {
        &self.states[id.index()]
    }
}
