//! The searches behind hints, bombs, shuffles and the outlook. They run apart from the game, on any thread.

use rand::seq::{IndexedRandom, SliceRandom};

use super::act::Act;
use super::answer::Reply;
use super::history::{History, Known};
use super::reason::plainest_group;
use super::step::Step;
use super::terms::{Assurance, Prop};
use super::trap::Trap;
use crate::board::{Loss, Pair, State};
use crate::level::Depth;
use crate::make::deal;
use crate::random::{Random, below};
use crate::solver::budget::{Meter, Stop};
use crate::solver::{Outcome, again, par};
use crate::{Board, Cell, Kind, Move};

/// The searches of one question, and what they learn on the way.
pub(super) struct Searches {
    history: History,
    deal_depth: Option<Depth>,
    /// The depths of the positions that they have decided.
    decided: Vec<usize>,
}

impl Searches {
    pub fn new(history: History, deal_depth: Option<Depth>) -> Self {
        Self { history, deal_depth, decided: Vec::new() }
    }

    /// By depth.
    pub fn into_learnt(mut self) -> Vec<(usize, Known)> {
        self.decided.sort_unstable();
        self.history.known_at(self.decided)
    }

    pub fn into_history(self) -> History {
        self.history
    }

    /// `None` asks only for the outlook.
    pub fn reply(&mut self, prop: Option<Prop>, random: &mut Random, meter: &mut Meter) -> Reply {
        match prop {
            None => {
                let is_shuffle_futile = self.is_shuffle_futile(random, meter);
                // Out of time, what has been learnt so far still holds.
                let _ = self.find_losing_move(meter);
                Reply::Outlook { trap: self.trap(meter), is_shuffle_futile }
            }
            Some(Prop::Hint) => self.hint(random, meter),
            Some(Prop::Bomb) => self.bomb(random, meter),
            Some(Prop::Shuffle) => shuffle(self.history.board(), self.deal_depth, random, meter),
            Some(Prop::Undo) => Reply::CannotHelp(Prop::Undo),
        }
    }

    /// Solves `board`, which comes after the position at `depth`, trying the last known solution first.
    fn solve(&self, board: &Board, depth: usize, meter: &mut Meter) -> Outcome {
        let earlier = self.history.last_winnable(depth).map(|(_, plan)| plan);
        again::after_moves(board, earlier.as_deref(), meter)
    }

    fn is_winnable(&mut self, depth: usize, meter: &mut Meter) -> Result<bool, Stop> {
        if matches!(self.history.known(depth), Known::Nothing) {
            let board = self.history.board_at(depth);
            let found = self.solve(&board, depth, meter)?.map(|order| par::tighten(&board, order, meter));
            self.history.learn(depth, found.map_or(Known::Lost, |order| Known::Winnable(order.into())));
            self.decided.push(depth);
        }
        Ok(matches!(self.history.known(depth), Known::Winnable(_)))
    }

    /// If the game is lost, bisects for the last position that was not.
    pub fn find_losing_move(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut lost = self.history.depth();
        if self.is_winnable(lost, meter)? {
            return Ok(());
        }
        let mut winnable = self.history.last_winnable(lost).map_or(self.history.last_prop_depth(), |(depth, _)| depth);
        if self.is_winnable(winnable, meter)? {
            while lost - winnable > 1 {
                let middle = winnable.midpoint(lost);
                if self.is_winnable(middle, meter)? {
                    winnable = middle;
                } else {
                    lost = middle;
                }
            }
        }
        Ok(())
    }

    /// That of the losing move, unless it is known already.
    fn trap(&self, meter: &mut Meter) -> Option<Trap> {
        let depth = self.history.first_lost().filter(|&depth| self.history.trap_at(depth).is_none())?;
        let Step::Match(pair) = self.history.done()[depth - 1] else { return None };
        Trap::find(&self.history.board_at(depth), pair, meter).ok()
    }

    /// Tries a shuffle on a stuck board, so that none is offered in vain. One that takes long may still work.
    fn is_shuffle_futile(&self, random: &mut Random, meter: &mut Meter) -> bool {
        const STEPS: u64 = 3_000_000;
        let board = self.history.board();
        if board.state() != State::Lost(Loss::NoPair) {
            return false;
        }
        let reply = meter.within(STEPS, |meter| Ok(shuffle(board, None, random, meter)));
        matches!(reply, Ok(Some(Reply::CannotHelp(_))))
    }

    fn hint(&mut self, random: &mut Random, meter: &mut Meter) -> Reply {
        let depth = self.history.depth();
        // First, since the solver may take all the time that there is.
        let group = plainest_group(self.history.board(), self.deal_depth, meter);
        let is_decided = self.is_winnable(depth, meter).is_ok();
        let board = self.history.board();
        let (next, assurance) = match self.history.known(depth) {
            Known::Winnable(plan) => (plan.first().map(|&pair| board.move_of(pair)), Assurance::Safe),
            _ => (
                board.legal_moves().choose(random).copied(),
                if is_decided { Assurance::Lost } else { Assurance::Unproved },
            ),
        };
        match (group, next) {
            (Some(group), _) if assurance != Assurance::Lost => Reply::Hint(Move::write_all(&group), assurance),
            (_, Some(next)) => Reply::Hint(next.to_string(), assurance),
            (_, None) => Reply::CannotHelp(Prop::Hint),
        }
    }

    fn bomb(&self, random: &mut Random, meter: &mut Meter) -> Reply {
        let board = self.history.board();
        let (mut open, is_every_pair) = bomb_candidates(board, random);
        let Some(&any) = open.first() else { return Reply::CannotHelp(Prop::Bomb) };
        let (pair, known) = match (self.safe_bomb(&mut open, meter), self.history.known(self.history.depth())) {
            (Ok(Some((pair, order))), _) => (pair, Known::Winnable(order.into())),
            (_, Known::Winnable(plan)) => (plan[0], Known::Winnable(plan[1..].into())),
            (Ok(None), _) => (any, if is_every_pair { Known::Lost } else { Known::Nothing }),
            (Err(_), _) => (open.first().copied().unwrap_or(any), Known::Nothing),
        };
        Reply::Step(Act::of_step(&Step::Bomb(pair), board), known)
    }

    /// A pair among `open` that leaves the board solvable, and the solution. Those proved not to are taken out.
    ///
    /// Each round has a larger share of steps, so that one hard case does not hold up the rest.
    fn safe_bomb(&self, open: &mut Vec<Pair>, meter: &mut Meter) -> Result<Option<(Pair, Vec<Pair>)>, Stop> {
        let board = self.history.board();
        let mut steps = 2_000 * board.tile_count() as u64;
        while !open.is_empty() {
            let mut index = 0;
            while let Some(&pair) = open.get(index) {
                let mut after = board.clone();
                after.remove(pair);
                match meter.within(steps, |meter| self.solve(&after, self.history.depth(), meter))? {
                    Some(Some(order)) => return Ok(Some((pair, order))),
                    Some(None) => {
                        open.remove(index);
                    }
                    None => index += 1,
                }
            }
            steps = steps.saturating_mul(4);
        }
        Ok(None)
    }
}

/// The unfrozen pairs of one kind in random order, and whether that is all of them: a huge kind gives a sample.
fn bomb_candidates(board: &Board, random: &mut Random) -> (Vec<Pair>, bool) {
    const MOST_PAIRS_OF_A_KIND: usize = 5_000;
    let mut pairs = Vec::new();
    let mut is_every_pair = true;
    for family in board.families() {
        let tiles: Vec<_> = board.members(family).filter(|&tile| !board.is_frozen(tile)).collect();
        if tiles.len() * tiles.len() / 2 <= MOST_PAIRS_OF_A_KIND {
            for (index, &a) in tiles.iter().enumerate() {
                pairs.extend(tiles[..index].iter().map(|&b| [a, b]));
            }
        } else {
            is_every_pair = false;
            let mut pick = || tiles[below(random, tiles.len())];
            let sample = (0..MOST_PAIRS_OF_A_KIND).map(|_| [pick(), pick()]);
            pairs.extend(sample.filter(|[a, b]| a != b));
        }
    }
    pairs.shuffle(random);
    (pairs, is_every_pair)
}

fn shuffle(board: &Board, depth: Option<Depth>, random: &mut Random, meter: &mut Meter) -> Reply {
    // Frozen tiles stay. An odd one of them is owed a partner, and the other tiles of its kind are dealt in pairs.
    let mut kinds: Vec<Kind> = Vec::new();
    for family in board.families() {
        let loose = board.members(family).filter(|&tile| !board.is_frozen(tile)).count();
        kinds.extend(std::iter::repeat_n(family.kind, loose / 2).flatten());
    }
    let wild = board.with_tiles(|tile| if board.is_frozen(tile) { board.cell_of(tile) } else { Cell::DEALT });
    // With few tiles left, a deal can be the very same board.
    for _ in 0..20 {
        match deal::arrange_to_depth(&wild, &kinds, depth, random, meter) {
            Ok(Some(dealt)) if dealt.board == *board => {}
            Ok(Some(dealt)) => {
                let mut after = board.clone();
                after.rearrange(&dealt.board.to_grid());
                let plan = after.same_places(&dealt.board, &dealt.order);
                return Reply::Step(
                    Act::of_step(&Step::Shuffle(after.to_grid().into()), board),
                    Known::Winnable(plan.into()),
                );
            }
            // That proof pairs frozen tiles of a kind with each other, which a plain shuffle need not do.
            Ok(None) if wild.features().marks.is_frozen => {}
            Ok(None) => break,
            Err(_) => return Reply::OutOfTime(Prop::Shuffle),
        }
    }
    Reply::CannotHelp(Prop::Shuffle)
}
