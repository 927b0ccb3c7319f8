//! What a game hands to a search, and the form in which that travels.

use std::num::NonZeroUsize;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::act::Act;
use super::answer::Answer;
use super::history::{History, Known};
use super::searches::Searches;
use super::terms::Prop;
use crate::board::problem;
use crate::level::Depth;
use crate::level::rules::Mechanics;
use crate::{Board, Budget, Grid, random};

/// Something that a [`Game`](crate::Game) needs searched. It holds its own copy of the position.
///
/// It can be written with any serde format, to be answered in a web worker or another process. The form is not stable
/// between releases, so it is not for storing. Reading replays the game, and fails if it does not replay.
#[derive(Debug)]
pub struct Question {
    pub(super) history: History,
    pub(super) revision: u64,
    pub(super) seed: u64,
    pub(super) deal_depth: Option<Depth>,
    /// `None` asks only for the outlook.
    pub(super) prop: Option<Prop>,
}

impl Question {
    /// Searches until there is an answer or the budget is spent.
    pub fn answer(self, budget: &Budget) -> Answer {
        let Self { history, revision, seed, deal_depth, prop } = self;
        // Threads would race, and undoing a bomb or a shuffle must not draw another.
        let is_chance = matches!(prop, Some(Prop::Bomb | Prop::Shuffle));
        let mut meter = if is_chance { budget.clone().with_threads(NonZeroUsize::MIN).start() } else { budget.start() };
        let depth = history.depth();
        let mut searches = Searches::new(history, deal_depth);
        let reply = searches.reply(prop, &mut random::seeded(seed), &mut meter);
        Answer { revision, depth, learnt: searches.into_learnt(), reply }
    }
}

#[derive(Serialize, Deserialize)]
struct SentQuestion {
    /// The rows of the opening position.
    grid: Vec<String>,
    mechanics: Mechanics,
    steps: Vec<Act>,
    /// By depth.
    known: Vec<(usize, Known)>,
    revision: u64,
    seed: u64,
    deal_depth: Option<Depth>,
    prop: Option<Prop>,
}

impl SentQuestion {
    fn new(question: &Question) -> Self {
        let Question { ref history, revision, seed, deal_depth, prop } = *question;
        let start = history.board_at(0);
        // No search looks further back than the last solution, and a long game has one for each move.
        let oldest = history.last_winnable(history.depth()).map_or(history.last_prop_depth(), |(depth, _)| depth);
        Self {
            grid: start.to_grid().text_rows(),
            mechanics: start.mechanics(),
            steps: Act::of_steps(history.done(), start),
            known: history.known_at(oldest..=history.depth()),
            revision,
            seed,
            deal_depth,
            prop,
        }
    }

    fn replay(self) -> Option<Question> {
        let Self { grid, mechanics, steps, known, revision, seed, deal_depth, prop } = self;
        let grid = Grid::from_text_rows(&grid).ok()?;
        if grid.dealt_count() > 0 || !problem::count_problems(&grid).is_empty() {
            return None;
        }
        let mut history = History::new(Board::with_mechanics(&grid, mechanics), Known::Nothing);
        for act in steps {
            history.push(act.to_step(history.board())?);
        }
        if !history.learn_checked(known) {
            return None;
        }
        Some(Question { history, revision, seed, deal_depth, prop })
    }
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SentQuestion::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Question {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sent = SentQuestion::deserialize(deserializer)?;
        sent.replay().ok_or_else(|| D::Error::custom("the question is damaged: its game does not replay"))
    }
}
