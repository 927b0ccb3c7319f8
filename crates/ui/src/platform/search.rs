//! The searches of a game, as data. A web worker takes messages and no closures, so these go through serde.

use std::time::Duration;

use egui::Context;
use llk_core::game::{Answer, Question};
use llk_core::level::Depth;
use llk_core::make::DealError;
use llk_core::measure::Brief;
use llk_core::{Budget, Difficulty, Level, Shortfall};
use serde::{Deserialize, Serialize};

use super::task::Task;

#[derive(Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "one is made for each search, and moved once")]
pub enum Search {
    Deal {
        #[serde(with = "level_text")]
        level: Level,
        seed: u64,
    },
    Ask(Question),
    /// Whether a deal has the depth that it asks for.
    CheckDepth(#[serde(with = "level_text")] Level),
}

#[derive(Serialize, Deserialize)]
pub enum Found {
    /// Its faces may be stand-ins.
    Dealt(#[serde(with = "level_text")] Level, Brief),
    /// [`Level::problems`] says why.
    Invalid,
    Unsolvable,
    OutOfTime,
    Answer(Answer),
    /// `None` if the depth was met, or is not known in time.
    MissedDepth(Option<MissedDepth>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum MissedDepth {
    Shallower(Depth),
    Deeper,
}

impl Search {
    /// Starts it away from the UI thread, for at most `time`.
    pub fn start(self, ctx: &Context, time: Duration) -> Task<Found> {
        #[cfg(target_arch = "wasm32")]
        return super::worker::start(ctx, &self, time);
        #[cfg(not(target_arch = "wasm32"))]
        Task::spawn(ctx, move |budget| self.run(&budget.with_time(time)))
    }

    /// What a web worker does with the message that starts a search.
    #[cfg(target_arch = "wasm32")]
    pub fn answer(message: &str) -> Option<String> {
        super::worker::answer(message, Self::run)
    }

    fn run(self, budget: &Budget) -> Found {
        match self {
            Self::Deal { level, seed } => match llk_core::deal(&level, seed, budget) {
                Ok(mut dealt) => {
                    let brief = llk_core::measure::brief(&mut dealt, budget);
                    Found::Dealt(dealt, brief)
                }
                Err(DealError::Invalid(_)) => Found::Invalid,
                Err(DealError::Unsolvable) => Found::Unsolvable,
                Err(_) => Found::OutOfTime,
            },
            Self::Ask(question) => Found::Answer(question.answer(budget)),
            Self::CheckDepth(dealt) => Found::MissedDepth(missed_depth(dealt, budget)),
        }
    }
}

fn missed_depth(mut dealt: Level, budget: &Budget) -> Option<MissedDepth> {
    // Checking a difficulty would play a thousand games for nothing.
    dealt.deal.difficulty = Difficulty::Any;
    llk_core::shortfalls(&dealt, budget).into_iter().find_map(|shortfall| match shortfall {
        Shortfall::TooShallow { depth } => Some(MissedDepth::Shallower(depth)),
        Shortfall::TooDeep => Some(MissedDepth::Deeper),
        Shortfall::TooEasy { .. } | Shortfall::TooHard { .. } | Shortfall::NoDepth => None,
    })
}

mod level_text {
    use llk_core::{Face, Level};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer, ser};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        // A search needs only to know which kinds have faces, and photos are megabytes.
        let mut bare = level.clone();
        for (kind, _) in level.faces.iter() {
            let stand_in = Face::from_text("?").map_err(ser::Error::custom)?;
            bare.faces.set(kind, vec![stand_in]).map_err(ser::Error::custom)?;
        }
        serializer.serialize_str(&bare.to_ron())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        Level::from_ron(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use llk_core::{Change, Game, Prop};

    use super::*;

    /// As a worker would run it: nothing but text goes in or comes out.
    fn by_message(search: &Search) -> Found {
        let received: Search = ron::from_str(&ron::to_string(search).unwrap()).unwrap();
        ron::from_str(&ron::to_string(&received.run(&Budget::default())).unwrap()).unwrap()
    }

    #[test]
    fn a_game_is_dealt_and_won_by_searches_that_travel_as_text() {
        let (level, now) = (Level::new("? ? ? ?\n? ? ? ?".parse().unwrap()), Duration::ZERO);
        let Found::Dealt(dealt, _) = by_message(&Search::Deal { level, seed: 1 }) else { panic!("not dealt") };
        let mut game = Game::new(&dealt, 0, now).unwrap();
        for prop in [Prop::Shuffle, Prop::Bomb, Prop::Hint, Prop::Hint, Prop::Hint] {
            let Found::Answer(answer) = by_message(&Search::Ask(game.ask(prop, now).unwrap())) else { panic!() };
            if let Change::Hinted(hint) = game.accept(answer, now).unwrap() {
                game.play(hint.pair, now).unwrap();
            }
        }
        assert_eq!(game.board().tile_count(), 0);
    }
}
