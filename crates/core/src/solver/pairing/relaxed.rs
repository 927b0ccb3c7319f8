//! The relaxed game: a tile may leave alone once it links to the place of any partner that is not ruled out.
//!
//! Both must have thawed, and a tile that leaves thaws its neighbours.
//! Every real move is two relaxed ones, so what the relaxed game cannot clear, nothing can. It keeps an order in
//! which it cleared the board, and when a choice is ruled out it mends only the part that relied on that choice.

use super::choices::{Choice, Choices, Partner};
use crate::board::open_cells::{OpenCells, Route, Sight, bits};
use crate::board::{Pair, Thaws, Tile};
use crate::{Board, Pos};

/// The rank of a tile that takes no part.
const ABSENT: u16 = u16::MAX;

/// How a tile left.
#[derive(Clone, Copy)]
struct Exit {
    choice: Choice,
    partner: Tile,
    route: Route,
}

/// Where the tiles are, and whom they may pair with.
pub(super) struct Setup {
    pub choices: Choices,
    places: Vec<Pos>,
    /// By tile: a possible partner is its neighbour, so it may leave even when buried.
    has_neighbour: Vec<bool>,
    thaws: Thaws,
    /// By tile: the partner to try first. Empty if no tile has one.
    favourites: Vec<Option<Partner>>,
}

impl Setup {
    pub fn new(board: &Board, choices: Choices) -> Self {
        let places: Vec<Pos> = (0..board.tile_numbers() as u16).map(|tile| board.place(Tile(tile))).collect();
        Self {
            has_neighbour: board.tiles_beside_a_partner(),
            thaws: Thaws::new(board),
            places,
            choices,
            favourites: Vec::new(),
        }
    }

    pub fn favour(&mut self, pairs: &[Pair]) {
        self.favourites = vec![None; self.places.len()];
        for (tile, other) in pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            let mut partners = self.choices.partners.get(tile.index()).iter().copied();
            self.favourites[tile.index()] = partners.find(|partner| partner.tile == other);
        }
    }

    #[inline]
    pub fn favourite(&self, tile: Tile) -> Option<Partner> {
        self.favourites.get(tile.index()).copied().flatten()
    }

    #[inline]
    pub fn place(&self, tile: Tile) -> Pos {
        self.places[tile.index()]
    }

    #[inline]
    fn is_exposed(&self, open: &OpenCells, tile: Tile) -> bool {
        !open.is_buried(self.place(tile)) | self.has_neighbour[tile.index()]
    }

    #[inline(always)]
    fn exit_to(&self, open: &OpenCells, tile: Tile, sight: &Sight, partner: Partner) -> Option<Exit> {
        let route = open.route(sight, &open.sight(partner.place))?;
        let exit = Exit { choice: partner.choice, partner: partner.tile, route };
        self.thaws.are_free(open, [tile, partner.tile]).then_some(exit)
    }

    /// A way for `tile` to leave now through an `allowed` choice.
    #[inline]
    fn find_exit(&self, open: &OpenCells, tile: Tile, allowed: impl Fn(Choice) -> bool) -> Option<Exit> {
        let sight = open.sight(self.place(tile));
        if let Some(partner) = self.favourite(tile)
            && allowed(partner.choice)
            && let Some(exit) = self.exit_to(open, tile, &sight, partner)
        {
            return Some(exit);
        }
        for partners in self.choices.partners.get(tile.index()).chunks(64) {
            // Sifting without a branch is what makes this fast: whether a partner is in view is close to random.
            let mut promising = 0;
            for (index, partner) in partners.iter().enumerate() {
                let in_view = sight.overlaps(&open.sight(partner.place));
                promising |= u64::from(in_view & allowed(partner.choice)) << index;
            }
            for partner in bits(promising).map(|index| partners[usize::from(index)]) {
                if let Some(exit) = self.exit_to(open, tile, &sight, partner) {
                    return Some(exit);
                }
            }
        }
        None
    }
}

pub(super) struct Relaxed {
    /// The board with the first `gone` tiles of `order` removed.
    open: OpenCells,
    gone: usize,
    order: Vec<Tile>,
    /// By tile: its index in `order`.
    ranks: Vec<u16>,
    exits: Vec<Option<Exit>>,
    /// The part of `order` whose exits may no longer hold.
    doubtful: Option<(usize, usize)>,
    waiting: Vec<Tile>,
}

impl Relaxed {
    /// Only the tiles in `order` have to leave, and only they block links.
    pub fn new(board: &Board, order: Vec<Tile>) -> Self {
        let mut ranks = vec![ABSENT; board.tile_numbers()];
        for (rank, tile) in (0..).zip(&order) {
            ranks[tile.index()] = rank;
        }
        let (mut open, exits) = (board.open().clone(), vec![None; ranks.len()]);
        for tile in board.tiles().filter(|tile| ranks[tile.index()] == ABSENT) {
            open.flip(board.place(tile));
        }
        Self {
            open,
            gone: 0,
            doubtful: Some((0, order.len())),
            waiting: Vec::with_capacity(order.len()),
            order,
            ranks,
            exits,
        }
    }

    /// Takes note that `choice` is ruled out.
    #[inline]
    pub fn rule_out(&mut self, setup: &Setup, choice: Choice) {
        for tile in setup.choices.tiles.get(choice.index()) {
            if self.exits[tile.index()].is_some_and(|exit| exit.choice == choice) {
                let rank = self.ranks[tile.index()].into();
                let (start, end) = self.doubtful.unwrap_or((rank, rank));
                self.doubtful = Some((start.min(rank), end.max(rank + 1)));
            }
        }
    }

    /// Each tile in the order of leaving, with the choice that it left by.
    pub fn exits(&self) -> impl Iterator<Item = (Tile, Choice)> {
        self.order.iter().filter_map(|&tile| Some((tile, self.exits[tile.index()]?.choice)))
    }

    /// The choice by which the first to leave among the tiles of `choice` did so.
    pub fn first_exit(&self, setup: &Setup, choice: Choice) -> Choice {
        let first = setup.choices.tiles.get(choice.index()).iter().min_by_key(|tile| self.ranks[tile.index()]);
        first.and_then(|tile| self.exits[tile.index()]).map_or(choice, |exit| exit.choice)
    }

    /// After `clears` has said no: whether `choice` would let a tile out of the jam.
    ///
    /// In any solution one of the jammed tiles is the first to leave, by a link that exists while all of them are
    /// still there. So every solution takes one of the choices that have such a link.
    pub fn is_escape(&self, setup: &Setup, choice: Choice) -> bool {
        let is_ready = |tile: Tile| {
            (self.gone..self.order.len()).contains(&self.ranks[tile.index()].into())
                & setup.is_exposed(&self.open, tile)
        };
        let (pairs, _) = setup.choices.tiles.get(choice.index()).as_chunks();
        pairs.iter().any(|&[a, b]| {
            (is_ready(a) | is_ready(b))
                && self.open.links(setup.place(a), setup.place(b))
                && setup.thaws.are_free(&self.open, [a, b])
        })
    }

    /// Whether the board can be cleared with the `allowed` choices. Adds the work done to `steps`.
    pub fn clears(&mut self, setup: &Setup, allowed: impl Fn(Choice) -> bool + Copy, steps: &mut usize) -> bool {
        let Some((start, end)) = self.doubtful.take() else { return true };
        for &tile in &self.order[start.min(self.gone)..start.max(self.gone)] {
            self.open.flip(setup.place(tile));
        }
        *steps += start.abs_diff(self.gone) / 4;
        self.gone = start;
        let mut waiting = std::mem::take(&mut self.waiting);
        for next in start..self.order.len() {
            // From here on the board is as it was the last time, so the old exits hold.
            if next >= end && waiting.is_empty() {
                break;
            }
            *steps += 1;
            let tile = self.order[next];
            if !self.try_leave(setup, tile, allowed) {
                waiting.push(tile);
            }
        }
        // Round and round, until every waiting tile has failed since the last one left.
        let mut failures = 0;
        while failures < waiting.len() {
            let count = waiting.len();
            *steps += count;
            let mut left = count;
            waiting.retain(|&tile| {
                let leaves = failures < left && self.try_leave(setup, tile, allowed);
                if leaves {
                    failures = 0;
                    left -= 1;
                } else {
                    failures += 1;
                }
                !leaves
            });
        }
        for (rank, &tile) in (self.gone..).zip(&waiting) {
            self.set_rank(tile, rank);
        }
        self.doubtful = (!waiting.is_empty()).then_some((self.gone, self.order.len()));
        waiting.clear();
        self.waiting = waiting;
        self.doubtful.is_none()
    }

    #[inline]
    fn set_rank(&mut self, tile: Tile, rank: usize) {
        self.order[rank] = tile;
        self.ranks[tile.index()] = rank as u16;
    }

    #[inline]
    fn try_leave(&mut self, setup: &Setup, tile: Tile, allowed: impl Fn(Choice) -> bool) -> bool {
        setup.is_exposed(&self.open, tile) && self.try_exits(setup, tile, allowed)
    }

    fn try_exits(&mut self, setup: &Setup, tile: Tile, allowed: impl Fn(Choice) -> bool) -> bool {
        let exit = &mut self.exits[tile.index()];
        let holds = |exit: &Exit| {
            (allowed(exit.choice) & self.open.is_clear(&exit.route))
                && setup.thaws.are_free(&self.open, [tile, exit.partner])
        };
        if !exit.as_ref().is_some_and(holds) {
            match setup.find_exit(&self.open, tile, allowed) {
                Some(found) => *exit = Some(found),
                None => return false,
            }
        }
        self.open.flip(setup.place(tile));
        self.set_rank(tile, self.gone);
        self.gone += 1;
        true
    }
}
