//! Points and stars. docs/playing.md gives the formula.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::act::Act;
use super::terms::{Prop, Status};
use crate::level::Style;
use crate::measure::Brief;

const PAIR_POINTS: u32 = 10;
const COMBO_POINTS: u32 = 5;
const LONGEST_COMBO: u32 = 6;
const COMBO_WINDOW: Duration = Duration::from_secs(3);
const POINTS_A_SECOND: u64 = 2;
const UNUSED_PROP_POINTS: u32 = 25;
/// So that a level with a huge limit pays no more than an ordinary one.
const MOST_UNUSED_COUNTED: u32 = 5;

/// The points of a game. The bonuses and stars are 0 until it is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    pub pairs: u64,
    pub time_bonus: u64,
    pub prop_bonus: u64,
    /// One for winning, one for using no hint, bomb or shuffle, and one by the level's [`Style`].
    pub stars: u8,
}

impl Score {
    pub fn total(&self) -> u64 {
        self.pairs + self.time_bonus + self.prop_bonus
    }
}

/// What the first, second, … match of a game earned when it was first made.
/// Those points stand, so undoing and playing again faster gains nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Tally {
    earned: Vec<u32>,
    /// The playing time of the last new pair, and the quick matches in a row that led to it.
    #[serde(skip)]
    streak: Option<(Duration, u32)>,
}

fn points(combo: u32) -> u32 {
    PAIR_POINTS + COMBO_POINTS * combo.min(LONGEST_COMBO)
}

impl Tally {
    /// Records a change of position, after which `matches` matches stand.
    pub fn record(&mut self, matches: usize, elapsed: Duration) {
        let combo = self.live_streak(elapsed).map_or(0, |combo| combo + 1);
        self.streak = (matches > self.earned.len()).then_some((elapsed, combo));
        if self.streak.is_some() {
            self.earned.push(points(combo));
        }
    }

    /// The combo that each match was paid for.
    pub fn combos(&self) -> impl Iterator<Item = u8> {
        self.earned.iter().map(|points| (points.saturating_sub(PAIR_POINTS) / COMBO_POINTS).min(LONGEST_COMBO) as u8)
    }

    pub fn from_combos(combos: &[u8]) -> Self {
        Self { earned: combos.iter().map(|&combo| points(combo.into())).collect(), streak: None }
    }

    fn live_streak(&self, elapsed: Duration) -> Option<u32> {
        self.streak.filter(|&(last, _)| elapsed.saturating_sub(last) <= COMBO_WINDOW).map(|(_, combo)| combo)
    }
}

impl Game {
    pub(super) fn matches(&self) -> usize {
        self.pairs_removed() - self.used(Prop::Bomb) as usize
    }

    /// How many quick matches in a row have followed the first; 0 once the chain is broken.
    pub fn combo(&self, now: Duration) -> u32 {
        self.tally.live_streak(self.elapsed(now)).unwrap_or(0)
    }

    pub fn score(&self, now: Duration) -> Score {
        let pairs = self.tally.earned.iter().take(self.matches()).map(|&points| u64::from(points)).sum();
        if self.status(now) != Status::Won {
            return Score { pairs, ..Score::default() };
        }
        let props = [Prop::Hint, Prop::Bomb, Prop::Shuffle];
        let unused = |prop: Prop| {
            prop.limit(&self.rules).unwrap_or(u32::MAX).min(MOST_UNUSED_COUNTED).saturating_sub(self.used(prop))
        };
        let unaided = props.iter().all(|&prop| self.used(prop) == 0);
        Score {
            pairs,
            time_bonus: self.time_bonus(now),
            prop_bonus: props.iter().map(|&prop| u64::from(unused(prop) * UNUSED_PROP_POINTS)).sum(),
            stars: 1 + u8::from(unaided) + u8::from(self.may_earn_third_star(now)),
        }
    }

    /// The points for the time left that a win at `now` earns.
    pub fn time_bonus(&self, now: Duration) -> u64 {
        self.time_left(now).map_or(0, |left| left.as_secs() * POINTS_A_SECOND)
    }

    /// Whether the star of its [`Style`] is earned, or in a game that goes on, not yet forfeited.
    pub fn may_earn_third_star(&self, now: Duration) -> bool {
        match self.style {
            Style::Classic => !self.is_relaxed && self.elapsed(now).as_secs() <= self.star_time().as_secs(),
            Style::Puzzle => {
                let least_moves = self.pairs_removed() + usize::from(!self.board().is_won());
                self.used(Prop::Undo) == 0 && self.brief.par.is_none_or(|par| least_moves <= par as usize)
            }
            Style::Lesson => self.wrong_pairs().next().is_none(),
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// A saved game has the style that its level had then. The level's present one is what counts.
    pub fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    pub fn brief(&self) -> Brief {
        self.brief
    }

    /// It takes a [search](crate::measure::brief), so a game starts without one. It outlasts a restart, and is saved.
    pub fn set_brief(&mut self, brief: Brief) {
        self.brief = brief;
        if let Some(par) = brief.par.filter(|_| self.deeds().is_empty()) {
            self.log.push(Act::Par(par), Duration::ZERO);
        }
    }

    /// Winning within this earns the star for speed: two thirds of the time allowed, or 20 s and 4 s a pair when untimed.
    pub fn star_time(&self) -> Duration {
        let pairs = self.opening_tiles / 2;
        self.time_by_the_rules(pairs).map_or(Duration::from_secs(20 + 4 * pairs as u64), |allowed| allowed * 2 / 3)
    }
}
