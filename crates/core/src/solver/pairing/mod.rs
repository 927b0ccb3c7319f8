//! The search for boards on which nothing slides.
//!
//! Removing tiles then never blocks a link, so the order of moves does not matter: only which tiles are paired.

mod choices;
mod logic;
mod relaxed;
mod trail;

use choices::{Choice, Choices};
use logic::{Clause, Logic};
use rand::seq::SliceRandom;
use relaxed::{Layout, Relaxed};
use trail::Fact;

use super::Outcome;
use crate::board::{Pair, Tile};
use crate::budget::Meter;
use crate::{Board, random};

/// Restarts come after this many contradictions times 1, 2, 1, 4, 1, 2, 1, 8 and so on.
const RESTART_UNIT: u64 = 40;

/// A search that can be stopped and taken up again.
pub(crate) struct PairingSearch {
    layout: Layout,
    /// `None` when some tile has no possible partner.
    logic: Option<Logic>,
    relaxed: Relaxed,
    restarts: u64,
    until_restart: u64,
}

impl PairingSearch {
    /// `None` when the kinds are too large for it. Each `worker` of a parallel search goes its own way.
    pub fn new(board: &Board, worker: usize) -> Option<Self> {
        let mut order: Vec<Tile> = board.tiles().collect();
        if worker > 0 {
            order.shuffle(&mut random::seeded(worker as u64));
        }
        Self::among(board, order)
    }

    /// Asks only that `order` can leave, with every other tile out of the way. If they cannot, nothing clears the board.
    pub fn among(board: &Board, order: Vec<Tile>) -> Option<Self> {
        let layout = Layout::new(board, Choices::new(board)?);
        let (logic, relaxed) = (Logic::new(&layout.choices), Relaxed::new(board, order));
        Some(Self { layout, logic, relaxed, restarts: 1, until_restart: RESTART_UNIT })
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        let Self { layout, logic: Some(logic), relaxed, restarts, until_restart } = self else {
            return Ok(None);
        };
        let mut steps = 0;
        loop {
            meter.spend(std::mem::take(&mut steps))?;
            if let Err(contradiction) = check(layout, logic, relaxed, &mut steps) {
                *until_restart = until_restart.saturating_sub(1);
                if !logic.learn(&layout.choices, contradiction) {
                    return Ok(None);
                }
            } else if *until_restart == 0 {
                *restarts += 1;
                *until_restart = RESTART_UNIT << restarts.trailing_zeros().min(6);
                logic.restart();
            } else {
                steps += layout.choices.count() / 8;
                match next_guess(layout, logic, relaxed) {
                    Some(choice) => logic.trail.guess(Fact::taken(choice)),
                    None => return Ok(Some(pairs_in_order(layout, relaxed))),
                }
            }
        }
    }
}

/// Draws the consequences of the choices so far, and plays the relaxed game with what they allow.
fn check(layout: &Layout, logic: &mut Logic, relaxed: &mut Relaxed, steps: &mut usize) -> Result<(), Clause> {
    logic.conclude(&layout.choices, |choice| relaxed.rule_out(layout, choice), steps)?;
    let trail = &logic.trail;
    if relaxed.clears(layout, |choice| !trail.is_out(choice), steps) {
        return Ok(());
    }
    // A choice that is out whatever the guesses is no way out.
    let ruled_out = trail.since_first_guess().iter().filter(|fact| !fact.is_taken()).inspect(|_| *steps += 1);
    Err(ruled_out.filter(|fact| relaxed.is_escape(layout, fact.choice())).map(|&fact| !fact).collect())
}

/// Pairs the tiles that have caused most trouble as the relaxed game did; with no trouble, the earliest tile.
fn next_guess(layout: &Layout, logic: &Logic, relaxed: &Relaxed) -> Option<Choice> {
    match logic.most_active() {
        Some(choice) => Some(relaxed.first_exit(layout, choice)),
        None => relaxed.exits().map(|(_, choice)| choice).find(|&choice| !logic.trail.holds(Fact::taken(choice))),
    }
}

/// With every tile paired, the relaxed game is the real one: a pair can go when the first of its tiles left.
fn pairs_in_order(layout: &Layout, relaxed: &Relaxed) -> Vec<Pair> {
    let mut is_gone = vec![false; layout.choices.partners.keys().len()];
    let pair = |(tile, choice): (Tile, Choice)| {
        let partner = layout.choices.partners.get(tile.index()).iter().find(|partner| partner.choice == choice)?.tile;
        is_gone[partner.index()] = true;
        (!is_gone[tile.index()]).then_some([tile, partner])
    };
    relaxed.exits().filter_map(pair).collect()
}
