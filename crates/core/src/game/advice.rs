//! The searches behind hints, bombs, shuffles and the outlook. They run apart from the game, on any thread.

use std::num::NonZeroUsize;

use rand::seq::{IndexedRandom, SliceRandom};

use super::history::{History, Known};
use super::{Assurance, Hint, Prop, Refusal};
use crate::board::Pair;
use crate::budget::{Meter, Stop};
use crate::random::{self, Random, below};
use crate::solver::{self, Outcome, plan};
use crate::{Board, Budget, Cell, Grid, Kind, deal};

/// Something that a [`Game`](super::Game) needs searched. It holds its own copy of the position.
#[derive(Debug)]
pub struct Question {
    pub(super) history: History,
    pub(super) revision: u64,
    pub(super) seed: u64,
    /// `None` asks only for the outlook.
    pub(super) prop: Option<Prop>,
}

/// The result of a [`Question`], for [`Game::accept`](super::Game::accept).
#[derive(Debug)]
pub struct Answer {
    pub(super) revision: u64,
    pub(super) prop: Option<Prop>,
    /// By depth.
    pub(super) learnt: Vec<Known>,
    pub(super) advice: Result<Advice, Refusal>,
}

#[derive(Debug)]
pub(super) enum Advice {
    Outlook,
    Hint(Hint),
    Bomb(Pair, Known),
    Shuffle(Grid, Vec<Pair>),
}

impl Question {
    /// Searches until there is an answer or the budget is spent.
    pub fn answer(mut self, budget: &Budget) -> Answer {
        // Threads would race, and undoing a bomb or a shuffle must not draw another.
        let is_chance = matches!(self.prop, Some(Prop::Bomb | Prop::Shuffle));
        let meter =
            &mut if is_chance { budget.clone().with_threads(NonZeroUsize::MIN).start() } else { budget.start() };
        let random = &mut random::seeded(self.seed);
        let advice = match self.prop {
            None => {
                // Out of time, what has been learnt so far still holds.
                let _ = self.find_losing_move(meter);
                Ok(Advice::Outlook)
            }
            Some(Prop::Hint) => self.hint(random, meter),
            Some(Prop::Bomb) => self.bomb(random, meter),
            Some(Prop::Shuffle) => shuffle(self.history.board(), random, meter),
            Some(Prop::Undo) => Err(Refusal::CannotHelp(Prop::Undo)),
        };
        let learnt = (0..=self.history.depth()).map(|depth| self.history.known(depth).clone()).collect();
        Answer { revision: self.revision, prop: self.prop, learnt, advice }
    }

    /// Solves `board`, which comes after the position at `depth`, trying the last known solution first.
    fn solve(&self, board: &Board, depth: usize, meter: &mut Meter) -> Outcome {
        if let Some((_, earlier)) = self.history.last_winnable(depth)
            && let Some(order) = plan::adapt(board, &earlier, meter)?
        {
            return Ok(Some(order));
        }
        solver::search(board, meter)
    }

    fn is_winnable(&mut self, depth: usize, meter: &mut Meter) -> Result<bool, Stop> {
        if matches!(self.history.known(depth), Known::Nothing) {
            let found = self.solve(&self.history.board_at(depth), depth, meter)?;
            self.history.learn(depth, found.map_or(Known::Lost, |order| Known::Winnable(order.into())));
        }
        Ok(matches!(self.history.known(depth), Known::Winnable(_)))
    }

    /// If the game is lost, bisects for the last position that was not.
    fn find_losing_move(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut lost = self.history.depth();
        if self.is_winnable(lost, meter)? {
            return Ok(());
        }
        let mut winnable = self.history.last_winnable(lost).map_or(self.history.last_prop_depth(), |(depth, _)| depth);
        if self.is_winnable(winnable, meter)? {
            while lost - winnable > 1 {
                let middle = winnable.midpoint(lost);
                *(if self.is_winnable(middle, meter)? { &mut winnable } else { &mut lost }) = middle;
            }
        }
        Ok(())
    }

    fn hint(&mut self, random: &mut Random, meter: &mut Meter) -> Result<Advice, Refusal> {
        let depth = self.history.depth();
        let decided = self.is_winnable(depth, meter).is_ok();
        let board = self.history.board();
        let (pair, assurance) = match self.history.known(depth) {
            Known::Winnable(plan) => (plan.first().map(|&pair| board.move_of(pair)), Assurance::Safe),
            _ => (
                board.legal_moves().choose(random).copied(),
                if decided { Assurance::Lost } else { Assurance::Unproved },
            ),
        };
        pair.map(|pair| Advice::Hint(Hint { pair, assurance })).ok_or(Refusal::CannotHelp(Prop::Hint))
    }

    /// Tries pairs in random order with a growing share of steps, so that one hard case does not hold up the rest.
    fn bomb(&self, random: &mut Random, meter: &mut Meter) -> Result<Advice, Refusal> {
        let depth = self.history.depth();
        let board = self.history.board();
        let (mut open, is_every_pair) = bomb_candidates(board, random);
        let any = *open.first().ok_or(Refusal::CannotHelp(Prop::Bomb))?;
        let mut steps = 2_000 * board.tile_count() as u64;
        let mut search = || {
            while !open.is_empty() {
                let mut index = 0;
                while let Some(&pair) = open.get(index) {
                    let mut after = board.clone();
                    after.remove(pair);
                    match meter.within(steps, |meter| self.solve(&after, depth, meter))? {
                        Some(Some(order)) => return Ok(Some((pair, order))),
                        Some(None) => drop(open.remove(index)),
                        None => index += 1,
                    }
                }
                steps = steps.saturating_mul(4);
            }
            Ok::<_, Stop>(None)
        };
        Ok(match (search(), self.history.known(depth)) {
            (Ok(Some((pair, order))), _) => Advice::Bomb(pair, Known::Winnable(order.into())),
            (_, Known::Winnable(plan)) => Advice::Bomb(plan[0], Known::Winnable(plan[1..].into())),
            (Ok(None), _) => Advice::Bomb(any, if is_every_pair { Known::Lost } else { Known::Nothing }),
            (Err(_), _) => Advice::Bomb(open.first().copied().unwrap_or(any), Known::Nothing),
        })
    }
}

/// The pairs of one kind in random order, and whether that is all of them: a huge kind gives a sample.
fn bomb_candidates(board: &Board, random: &mut Random) -> (Vec<Pair>, bool) {
    const MOST_PAIRS_OF_A_KIND: usize = 5_000;
    let mut pairs = Vec::new();
    let mut is_every_pair = true;
    for family in board.families() {
        let tiles: Vec<_> = board.members(family).collect();
        if tiles.len() * tiles.len() / 2 <= MOST_PAIRS_OF_A_KIND {
            pairs.extend((0..tiles.len()).flat_map(|a| (0..a).map(move |b| [a, b])).map(|pair| pair.map(|i| tiles[i])));
        } else {
            is_every_pair = false;
            let sample = (0..MOST_PAIRS_OF_A_KIND).map(|_| [(); 2].map(|()| tiles[below(random, tiles.len())]));
            pairs.extend(sample.filter(|[a, b]| a != b));
        }
    }
    pairs.shuffle(random);
    (pairs, is_every_pair)
}

fn shuffle(board: &Board, random: &mut Random, meter: &mut Meter) -> Result<Advice, Refusal> {
    // Tiles come kind by kind, so every second one gives the kinds of the pairs.
    let kinds: Vec<Kind> = board.tiles().step_by(2).filter_map(|tile| board.kind_of(tile)).collect();
    let wild = board.with_tiles(|_| Cell::Dealt);
    // With few tiles left, a deal can be the very same board.
    for _ in 0..20 {
        match deal::arrange(&wild, &kinds, random, meter) {
            Ok(Some(dealt)) if dealt.board == *board => {}
            Ok(Some(dealt)) => {
                let grid = dealt.board.to_grid();
                let mut after = board.clone();
                after.rearrange(&grid);
                return Ok(Advice::Shuffle(grid, after.same_places(&dealt.board, &dealt.order)));
            }
            Ok(None) => break,
            Err(_) => return Err(Refusal::OutOfTime),
        }
    }
    Err(Refusal::CannotHelp(Prop::Shuffle))
}
