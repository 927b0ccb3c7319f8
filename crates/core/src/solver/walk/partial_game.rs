//! A game that is played as far as it goes, and can be mended cheaply after a change.

use rand::seq::IndexedRandom;

use crate::Board;
use crate::board::open_cells::{OpenCells, Route, Sight};
use crate::board::{Family, Pair, Thaws, Tile, WildRule};
use crate::random::{Random, below};

/// Above this many tiles of a kind, following the links from each tile is cheaper than testing each pair.
const FEW: usize = 16;

#[derive(Clone, Copy)]
struct Played {
    pair: Pair,
    route: Route,
}

#[derive(Clone)]
pub(super) struct PartialGame<'a> {
    board: &'a Board,
    open: OpenCells,
    played: Vec<Played>,
    /// By tile.
    is_gone: Vec<bool>,
    /// By tile: a possible partner is its neighbour, so it may leave even when buried.
    has_neighbour: Vec<bool>,
    thaws: Thaws,
    /// Only on a board with wild tiles.
    rule: Option<WildRule>,
    waiting: Vec<Played>,
}

impl<'a> PartialGame<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            open: board.open().clone(),
            played: Vec::with_capacity(board.tile_count() / 2),
            is_gone: (0..board.tile_numbers() as u16).map(|tile| !board.has(Tile(tile))).collect(),
            has_neighbour: board.tiles_beside_a_partner(),
            thaws: Thaws::new(board),
            rule: board.has_wild_tiles().then(|| board.wild_rule()),
            waiting: Vec::new(),
        }
    }

    pub fn pairs(&self) -> impl ExactSizeIterator<Item = Pair> {
        self.played.iter().map(|step| step.pair)
    }

    pub fn is_gone(&self, tile: Tile) -> bool {
        self.is_gone[tile.index()]
    }

    #[inline]
    fn is_exposed(&self, tile: Tile) -> bool {
        !self.is_gone(tile) & (self.has_neighbour[tile.index()] | !self.open.is_buried(self.board.place(tile)))
    }

    pub fn exposed_tiles(&self) -> Vec<Tile> {
        let mut tiles = vec![Tile(0); self.is_gone.len()];
        let count = self.sift((0..self.is_gone.len() as u16).map(Tile), &mut tiles);
        tiles.truncate(count);
        tiles
    }

    /// Writes the exposed ones among `tiles` to the start of `exposed`, without a branch to mispredict.
    #[inline]
    fn sift(&self, tiles: impl Iterator<Item = Tile>, exposed: &mut [Tile]) -> usize {
        tiles.fold(0, |count, tile| {
            exposed[count] = tile;
            count + usize::from(self.is_exposed(tile))
        })
    }

    #[inline]
    fn sight(&self, tile: Tile) -> Sight {
        self.open.sight(self.board.place(tile))
    }

    #[inline]
    pub fn route(&self, [a, b]: Pair) -> Option<Route> {
        self.open.route(&self.sight(a), &self.sight(b)).filter(|_| self.thaws.are_free(&self.open, [a, b]))
    }

    #[inline]
    fn allows(&self, pair: Pair) -> bool {
        self.rule.as_ref().is_none_or(|rule| rule.allows(self.board, pair))
    }

    #[inline]
    fn set_gone(&mut self, pair: Pair, is_gone: bool) {
        for tile in pair {
            self.open.flip(self.board.place(tile));
            self.is_gone[tile.index()] = is_gone;
        }
        if let Some(rule) = &mut self.rule {
            rule.update(self.board, pair, is_gone);
        }
    }

    #[inline]
    fn play(&mut self, pair: Pair, route: Route) {
        self.set_gone(pair, true);
        self.played.push(Played { pair, route });
    }

    #[inline]
    fn try_again(&mut self, Played { pair, route }: Played) -> bool {
        let route = if self.open.is_clear(&route) { Some(route) } else { self.route(pair) };
        match route {
            Some(route) if self.allows(pair) && self.thaws.are_free(&self.open, pair) => {
                self.play(pair, route);
                true
            }
            _ => false,
        }
    }

    /// Becomes `other` with the victim of `theft` paired to the thief; with no theft, starts afresh.
    pub fn mend(&mut self, other: &Self, theft: Option<Pair>, steps: &mut usize) {
        self.open.clone_from(&other.open);
        self.is_gone.clone_from(&other.is_gone);
        self.rule.clone_from(&other.rule);
        let robbed = theft.and_then(|[_, victim]| other.pairs().position(|pair| pair.contains(&victim)));
        let (kept, undone) = other.played.split_at(robbed.unwrap_or(0));
        kept.clone_into(&mut self.played);
        for step in undone {
            self.set_gone(step.pair, false);
        }
        *steps += 4 + other.played.len() / 4;
        let Some((pair, route)) = theft.and_then(|pair| Some((pair, other.route(pair)?))) else {
            return;
        };
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.clear();
        waiting.extend(undone.iter().skip(1).chain([&Played { pair, route }]));
        let mut before = usize::MAX;
        while waiting.len() < before {
            before = waiting.len();
            *steps += before;
            waiting.retain(|&step| !self.try_again(step));
        }
        self.waiting = waiting;
    }

    /// Plays whatever links until nothing does.
    pub fn play_on(&mut self, random: &mut Random, steps: &mut usize) {
        let families = self.board.families();
        let (before, after) = families.split_at(below(random, families.len()));
        let mut failures = 0;
        for family in after.iter().chain(before).cycle() {
            let is_few = family.len() <= FEW && family.kind.is_some();
            let played = if is_few {
                self.play_among_few(family, random, steps)
            } else {
                self.play_among_many(family, random, steps)
            };
            failures = if played { 0 } else { failures + 1 };
            if failures == families.len() || self.board.is_won_after(self.played.len()) {
                return;
            }
        }
    }

    #[inline]
    fn play_among_few(&mut self, family: &Family, random: &mut Random, steps: &mut usize) -> bool {
        let mut exposed = [Tile(0); FEW];
        let count = self.sift(family.tiles(), &mut exposed);
        *steps += 1 + count * count / 4;
        if count > 2 {
            exposed.swap(0, below(random, count));
        }
        for (index, &first) in exposed[..count.saturating_sub(1)].iter().enumerate() {
            let sight = self.sight(first);
            for &second in &exposed[index + 1..count] {
                if let Some(route) = self.open.route(&sight, &self.sight(second))
                    && self.thaws.are_free(&self.open, [first, second])
                {
                    self.play([first, second], route);
                    return true;
                }
            }
        }
        false
    }

    fn play_among_many(&mut self, family: &Family, random: &mut Random, steps: &mut usize) -> bool {
        let (board, before) = (self.board, self.played.len());
        *steps += family.len() / 4;
        for tile in family.tiles() {
            if !self.is_exposed(tile) {
                continue;
            }
            let ends = self.open.reach(board.size(), board.place(tile));
            *steps += 10 + ends.len() / 2;
            let fits = |&other: &Tile| match &self.rule {
                Some(rule) => rule.allows(board, [tile, other]),
                None => board.kind_of(other) == family.kind,
            };
            let partners: Vec<Tile> = ends
                .into_iter()
                .filter_map(|pos| board.tile_at(pos))
                .filter(fits)
                .filter(|&other| self.thaws.is_free(&self.open, other))
                .collect();
            if let Some((pair, route)) =
                partners.choose(random).and_then(|&other| Some(([tile, other], self.route([tile, other])?)))
            {
                self.play(pair, route);
            }
        }
        self.played.len() > before
    }
}
