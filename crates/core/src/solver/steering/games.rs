//! Whole games that learn from each other. They find solutions, and prove nothing.
//!
//! The tiles that a game leaves are blamed, and the next game tries them sooner. No move is made that takes the last
//! chance from a fixed kind, by sliding one of its tiles past the place where it could have met its partner,
//! nor one that leaves ice which can never thaw.

use rand::RngExt;

use super::meetings::Meetings;
use crate::Board;
use crate::board::{Pair, Tile, WildRule};
use crate::random::{Random, below, seeded};
use crate::solver::budget::{Meter, Stop};

/// After each game a tile keeps this share of its blame, and gains a little so that none is forgotten for good.
const BLAME_KEPT: f32 = 0.95;
const BLAME_FOR_ALL: f32 = 0.01;
/// The share of games that begin at the start, and not from a position of an earlier game.
const FRESH_GAMES: f64 = 0.1;
/// The share of games that take fixed tiles as soon as they link. In the others one can wait, and hold a lane up.
const FIXED_FIRST: f64 = 0.8;
/// After so many games all is forgotten, as blame can settle on the wrong tiles.
const GAMES_IN_A_RUN: usize = 150;
/// The chance of going on from a game that is worse than the one before.
const TOLERANCE: f64 = 0.05;

pub(super) struct Games<'a> {
    start: &'a Board,
    /// By tile.
    blame: Vec<f32>,
    /// The game that the next one branches off from, and the tiles that it left.
    line: Vec<Pair>,
    left: Vec<Tile>,
    /// It outlasts a turn, as a large board's may be longer than one.
    game: Option<Game>,
    games: usize,
    random: Random,
}

struct Game {
    board: Board,
    rule: WildRule,
    line: Vec<Pair>,
    /// The tiles on the board, the first to be tried first.
    waiting: Vec<Tile>,
    /// By tile: its place in `waiting` when the game began.
    ranks: Vec<u16>,
    /// Otherwise a tile takes the partner that is most to blame.
    takes_any_partner: bool,
    after: Board,
    partners: Vec<Tile>,
}

impl<'a> Games<'a> {
    pub fn new(start: &'a Board, worker: usize) -> Self {
        Self {
            start,
            blame: vec![1.0; start.tile_numbers()],
            line: Vec::new(),
            left: start.tiles().collect(),
            game: None,
            games: 0,
            random: seeded(worker as u64),
        }
    }

    /// The tiles of the start, those that games have left most often first.
    pub fn most_blamed(&self) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = self.start.tiles().collect();
        tiles.sort_by(|a, b| self.blame[b.index()].total_cmp(&self.blame[a.index()]));
        tiles
    }

    /// One of the better games so far.
    pub fn line(&self) -> &[Pair] {
        &self.line
    }

    /// Goes on from another search's game, if that is longer.
    pub fn consider(&mut self, line: &[Pair]) {
        if line.len() > self.line.len() {
            let mut board = self.start.clone();
            for &pair in line {
                board.remove(pair);
            }
            self.line = line.to_vec();
            self.left = board.tiles().collect();
            for tile in &self.left {
                self.blame[tile.index()] += 1.0;
            }
        }
    }

    pub fn run(&mut self, meetings: &mut Meetings<'_>, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
        loop {
            let mut steps = 0;
            let mut game = self.game.take().unwrap_or_else(|| self.begin(&mut steps));
            if game.play_a_move(meetings, &mut self.random, &mut steps) {
                self.game = Some(game);
            } else if game.board.is_won() {
                return Ok(game.line);
            } else {
                self.learn_from(game);
            }
            meter.spend(steps + std::mem::take(&mut meetings.steps))?;
        }
    }

    fn begin(&mut self, steps: &mut usize) -> Game {
        let random = &mut self.random;
        self.games += 1;
        if self.games.is_multiple_of(GAMES_IN_A_RUN) {
            self.blame.fill(BLAME_FOR_ALL / (1.0 - BLAME_KEPT));
            self.line.clear();
            self.left = self.start.tiles().collect();
        }
        let kept = if random.random_bool(FRESH_GAMES) { 0 } else { below(random, self.line.len() + 1) };
        let (mut board, line) = (self.start.clone(), self.line[..kept].to_vec());
        for &pair in &line {
            board.remove(pair);
        }

        let is_fixed_first = random.random_bool(FIXED_FIRST);
        let mut waiting: Vec<Tile> = board.tiles().collect();
        waiting.sort_by_cached_key(|&tile| {
            let wait = random.random::<f32>() / self.blame[tile.index()];
            // The bits of a positive float sort as it does.
            (is_fixed_first && board.kind_of(tile).is_none(), wait.to_bits())
        });
        let mut ranks = vec![0; board.tile_numbers()];
        for (rank, tile) in (0..).zip(&waiting) {
            ranks[tile.index()] = rank;
        }
        *steps += 3 * board.tile_numbers();
        let takes_any_partner = random.random_bool(0.5);
        Game {
            rule: board.wild_rule(),
            after: board.clone(),
            board,
            line,
            waiting,
            ranks,
            takes_any_partner,
            partners: Vec::new(),
        }
    }

    fn learn_from(&mut self, game: Game) {
        for blame in &mut self.blame {
            *blame = *blame * BLAME_KEPT + BLAME_FOR_ALL;
        }
        for tile in &game.waiting {
            self.blame[tile.index()] += 1.0 / game.waiting.len() as f32;
        }
        let cost = |tiles: &[Tile]| tiles.iter().map(|tile| self.blame[tile.index()]).sum::<f32>();
        if cost(&game.waiting) <= cost(&self.left) || self.random.random_bool(TOLERANCE) {
            self.line = game.line;
            self.left = game.waiting;
        }
    }
}

impl Game {
    /// Above this many tiles of a kind, following the links from a tile is cheaper than testing each pair.
    const FEW: usize = 12;
    /// When so many partners are all bad, the tile itself is what should stay.
    const PARTNERS_TRIED: usize = 4;

    /// False when no move is left that is worth making.
    fn play_a_move(&mut self, meetings: &mut Meetings<'_>, random: &mut Random, steps: &mut usize) -> bool {
        for index in 0..self.waiting.len() {
            let tile = self.waiting[index];
            self.list_partners(tile, steps);
            if self.takes_any_partner && self.partners.len() > 1 {
                let any = below(random, self.partners.len());
                self.partners.swap(0, any);
            }
            for index in 0..self.partners.len().min(Self::PARTNERS_TRIED) {
                let pair = [tile, self.partners[index]];
                *steps += 8 + self.board.tile_numbers() / 16;
                if self.spoils_nothing(pair, meetings) {
                    self.rule.update(&self.board, pair, true);
                    std::mem::swap(&mut self.board, &mut self.after);
                    self.line.push(pair);
                    self.waiting.retain(|tile| !pair.contains(tile));
                    return true;
                }
            }
        }
        false
    }

    /// Those that link to `tile` and come later in `waiting`, in that order.
    fn list_partners(&mut self, tile: Tile, steps: &mut usize) {
        let Self { board, rule, ranks, partners, .. } = self;
        let is_later = |other: &Tile| ranks[other.index()] > ranks[tile.index()];
        let family = &board.families()[board.family_index(tile)];
        partners.clear();
        if board.open().is_buried(board.place(tile)) {
            let beside = board.size().neighbours(board.place(tile)).filter_map(|pos| board.tile_at(pos));
            partners.extend(
                beside.filter(|&other| {
                    is_later(&other) && rule.allows(board, [tile, other]) && board.links([tile, other])
                }),
            );
            *steps += 1;
        } else if family.kind.is_some() && family.len() <= Self::FEW && board.members(family).count() % 2 == 0 {
            partners.extend(board.members(family).filter(|&other| is_later(&other) && board.links([tile, other])));
            *steps += 1 + family.len() / 2;
        } else {
            partners.extend(board.reach(tile).filter(|&other| is_later(&other) && rule.allows(board, [tile, other])));
            *steps += 16 + partners.len();
        }
        partners.sort_unstable_by_key(|other| ranks[other.index()]);
    }

    /// Leaves the position after `pair` in `after`.
    fn spoils_nothing(&mut self, pair: Pair, meetings: &mut Meetings<'_>) -> bool {
        let Self { board, after, .. } = self;
        after.clone_from(board);
        after.remove(pair);
        let fixed = board.families().iter().filter(|family| family.kind.is_some());
        let mut changed = fixed.filter(|family| family.tiles().any(|tile| board.place(tile) != after.place(tile)));
        !after.has_ice_that_never_thaws() && changed.all(|family| meetings.kind_may_pair_up(after, family))
    }
}
