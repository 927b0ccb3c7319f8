//! The search for boards on which nothing slides.
//!
//! Removing tiles then never blocks a link, so the order of moves does not matter: only which tiles are paired.

mod choices;
mod logic;
mod relaxed;
mod trail;

pub(crate) use choices::Pairs;
use choices::{Choice, Choices};
use logic::{Clause, Logic};
use rand::seq::SliceRandom;
use relaxed::{Relaxed, Setup};
use trail::Literal;

use super::search::{Finding, Job, Leads, Search};
use super::verdict::Outcome;
use crate::board::{Features, Pair, Scope, Tile};
use crate::level::Marks;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, random, threads};

/// Restarts come after this many conflicts times 1, 2, 1, 4, 1, 2, 1, 8 and so on.
const RESTART_UNIT: u64 = 40;

pub(crate) struct PairingSearch {
    setup: Setup,
    /// `None` when some tile has no possible partner.
    logic: Option<Logic>,
    relaxed: Relaxed,
    restarts: u64,
    until_restart: u64,
}

impl Search<'_> for PairingSearch {
    /// Whether two tiles link must depend only on which others have gone, and more of those must never hurt.
    /// That holds for ice, which then only ever thaws.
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

    fn start(job: Job<'_>) -> Option<Self> {
        Self::favouring(job.board, &job.head_start.pairs, job.worker)
    }

    fn take_turn(&mut self, steps: u64, leads: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        // The order of moves is nothing to it.
        leads.new.clear();
        Ok(meter.within(steps, |meter| self.run(meter))?.map_or(Finding::Undecided, Finding::decided))
    }

    fn discard(self: Box<Self>) {
        threads::discard(self);
    }
}

impl PairingSearch {
    #[cfg(test)]
    pub fn new(board: &Board, worker: usize) -> Option<Self> {
        Self::favouring(board, &[], worker)
    }

    /// `None` for a board that it is not sound for, or whose kinds are too large. Each `worker` goes its own way.
    /// It pairs tiles as in `favourites` for as long as nothing speaks against that.
    pub fn favouring(board: &Board, favourites: &[Pair], worker: usize) -> Option<Self> {
        let mut order: Vec<Tile> = board.tiles().collect();
        if worker > 0 {
            order.shuffle(&mut random::seeded(worker as u64));
        }
        if favourites.is_empty() {
            return Self::among(board, order, Pairs::Linkable);
        }
        let mut turns = vec![usize::MAX; board.tile_numbers()];
        for (turn, tile) in favourites.as_flattened().iter().enumerate() {
            turns[tile.index()] = turn;
        }
        order.sort_by_key(|tile| turns[tile.index()]);
        let mut search = Self::among(board, order, Pairs::Linkable)?;
        search.setup.favour(favourites);
        Some(search)
    }

    /// Asks only that `order` can leave, with every other tile out of the way.
    /// If they cannot, nothing clears the board. With [`Pairs::All`], no game at all removes the whole of `order`.
    pub fn among(board: &Board, order: Vec<Tile>, pairs: Pairs) -> Option<Self> {
        if !Self::is_sound_for(board.features()) {
            return None;
        }
        let setup = Setup::new(board, Choices::new(board, pairs)?);
        let (logic, relaxed) = (Logic::new(&setup.choices), Relaxed::new(board, order));
        Some(Self { setup, logic, relaxed, restarts: 1, until_restart: RESTART_UNIT })
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        let Self { setup, logic: Some(logic), relaxed, restarts, until_restart } = self else {
            return Ok(None);
        };
        let mut steps = 0;
        loop {
            meter.spend(std::mem::take(&mut steps))?;
            if let Err(conflict) = check(setup, logic, relaxed, &mut steps) {
                *until_restart = until_restart.saturating_sub(1);
                if !logic.learn(&setup.choices, conflict) {
                    return Ok(None);
                }
            } else if *until_restart == 0 {
                *restarts += 1;
                *until_restart = RESTART_UNIT << restarts.trailing_zeros().min(6);
                logic.restart();
            } else {
                steps += setup.choices.count() / 8;
                match next_decision(setup, logic, relaxed) {
                    Some(choice) => logic.trail.decide(Literal::taken(choice)),
                    None => return Ok(Some(pairs_in_order(setup, relaxed))),
                }
            }
        }
    }
}

/// Propagates, and plays the relaxed game with the choices that are left. The error is a conflict.
fn check(setup: &Setup, logic: &mut Logic, relaxed: &mut Relaxed, steps: &mut usize) -> Result<(), Clause> {
    logic.propagate(&setup.choices, |choice| relaxed.rule_out(setup, choice), steps)?;
    let trail = &logic.trail;
    if relaxed.clears(setup, |choice| !trail.is_out(choice), steps) {
        return Ok(());
    }
    // A choice that is out whatever the decisions is no way out.
    let ruled_out = trail.since_first_decision().iter().filter(|literal| !literal.is_taken()).inspect(|_| *steps += 1);
    Err(ruled_out.filter(|literal| relaxed.is_escape(setup, literal.choice())).map(|&literal| !literal).collect())
}

/// Pairs the tiles that have caused most trouble as the relaxed game did; with no trouble, the earliest tile.
fn next_decision(setup: &Setup, logic: &Logic, relaxed: &Relaxed) -> Option<Choice> {
    let choice = match logic.most_active() {
        Some(choice) => relaxed.first_exit(setup, choice),
        None => relaxed.exits().map(|(_, choice)| choice).find(|&choice| !logic.trail.holds(Literal::taken(choice)))?,
    };
    let mut favourites = setup.choices.tiles.get(choice.index()).iter().filter_map(|&tile| setup.favourite(tile));
    let is_open = |choice: Choice| !logic.trail.is_out(choice) && !logic.trail.holds(Literal::taken(choice));
    Some(favourites.find(|favourite| is_open(favourite.choice)).map_or(choice, |favourite| favourite.choice))
}

/// With every tile paired, the relaxed game is the real one: a pair can go when the first of its tiles left.
fn pairs_in_order(setup: &Setup, relaxed: &Relaxed) -> Vec<Pair> {
    let mut is_gone = vec![false; setup.choices.partners.keys().len()];
    let pair = |(tile, choice): (Tile, Choice)| {
        let partner = setup.choices.partners.get(tile.index()).iter().find(|partner| partner.choice == choice)?.tile;
        is_gone[partner.index()] = true;
        (!is_gone[tile.index()]).then_some([tile, partner])
    };
    relaxed.exits().filter_map(pair).collect()
}
