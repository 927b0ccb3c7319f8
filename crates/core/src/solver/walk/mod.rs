//! Local search for boards on which nothing slides. It finds solutions, and proves nothing.
//!
//! It plays until the board jams. Then a jammed tile takes over a partner that has already gone, the game is mended
//! around that, and the result is kept unless it is much worse (simulated annealing).

mod partial_game;

use partial_game::PartialGame;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::search::{Finding, Job, Leads, Search};
use crate::Board;
use crate::board::{Features, Pair, Scope, Tile, WildRule};
use crate::level::Marks;
use crate::random::{self, Random, below};
use crate::solver::budget::{Meter, Stop};

/// The chance of keeping a change falls by this factor for each pair that it loses.
const TOLERANCE: f64 = 0.45;

pub(super) struct Walk<'a> {
    board: &'a Board,
    rule: WildRule,
    current: PartialGame<'a>,
    trial: PartialGame<'a>,
    random: Random,
    best: usize,
    /// Changes tried since `best` was reached.
    stale: usize,
}

impl<'a> Search<'a> for Walk<'a> {
    /// It puts pairs back and plays them in another order, with every tile where it started.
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

    fn start(job: Job<'a>) -> Option<Self> {
        Some(Self::new(job.board, job.worker))
    }

    fn take_turn(&mut self, steps: u64, _: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        Ok(meter.within(steps, |meter| self.run(meter))?.map_or(Finding::Undecided, Finding::Win))
    }
}

impl<'a> Walk<'a> {
    /// Each `worker` of a parallel search goes its own way.
    pub fn new(board: &'a Board, worker: usize) -> Self {
        let (current, random) = (PartialGame::new(board), random::seeded(worker as u64));
        Self { board, rule: board.wild_rule(), trial: current.clone(), current, random, best: 0, stale: 0 }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
        let mut steps = 0;
        while !self.board.is_won_after(self.current.pairs().len()) {
            meter.spend(std::mem::take(&mut steps))?;
            self.step(&mut steps);
        }
        Ok(self.current.pairs().collect())
    }

    fn step(&mut self, steps: &mut usize) {
        // A small board is better started afresh soon. A large one needs longer, but even there many starts beat one.
        let tiles = self.board.tile_count();
        let patience = 20 + (tiles * tiles / 200).min(200 + tiles / 16);
        let theft = if self.best > 0 && self.stale < patience { self.choose_theft(steps) } else { None };
        self.trial.mend(&self.current, theft, steps);
        self.trial.play_on(&mut self.random, steps);
        let (old, new) = (self.current.pairs().len(), self.trial.pairs().len());
        self.stale += 1;
        if theft.is_none() || new > self.best {
            self.best = new;
            self.stale = 0;
        }
        if theft.is_none() || (new..old).all(|_| self.random.random_bool(TOLERANCE)) {
            std::mem::swap(&mut self.current, &mut self.trial);
        }
    }

    /// A jammed tile, and a possible partner that has gone and whose place it links to.
    fn choose_theft(&mut self, steps: &mut usize) -> Option<Pair> {
        let Self { board, rule, current, random, .. } = self;
        let mut thieves = current.exposed_tiles();
        *steps += board.tile_numbers() / 8;
        while !thieves.is_empty() {
            let thief = thieves.swap_remove(below(random, thieves.len()));
            let gone = rule.partners(board, thief).inspect(|_| *steps += 1).filter(|&other| current.is_gone(other));
            let victims: Vec<Tile> = gone.filter(|&other| current.route([thief, other]).is_some()).collect();
            if let Some(&victim) = victims.choose(random) {
                return Some([thief, victim]);
            }
        }
        None
    }
}
