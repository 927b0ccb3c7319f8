//! How hard a level is, measured by random play: how hard its pairs are to find, and how likely a dead end is.

use crate::board::problem;
use crate::level::Depth;
use crate::make::{DealError, deal};
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::{self, Reasoning};
use crate::solver::playout::Playout;
use crate::{Board, Budget, Difficulty, Figure, Level, Rules, random};

const GAMES: u32 = 2_000;
/// A tenth of a second or so, for the groups of one deal.
const MOST_REASONING_STEPS: u64 = 6_000_000;
/// One game in this many also counts the legal moves, which costs several times as much.
const COUNTED_EVERY: u32 = 10;
/// About two seconds. Large boards get fewer games.
const MOST_STEPS: u64 = 120_000_000;
/// A layout that is slow to deal is rated on fewer deals.
const MOST_STEPS_WITH_DEALING: u64 = 200_000_000;

/// What random play showed about a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    pub wins: u32,
    /// The sample size.
    pub games: u32,
    /// The deals that the games were spread over: 1 for a level with no `?`.
    pub deals: u32,
    /// The mean number of legal moves after 0, 1, 2, … moves, over the games that got so far. Never empty.
    pub moves_available: Vec<f64>,
    /// Seconds. docs/editor.md gives the formula.
    pub suggested_time_limit: u32,
    /// One for each deal on which a game was finished. Never empty.
    pub by_deal: Vec<DealRating>,
    tiles: usize,
    /// How many moves a win takes, at the most.
    moves: usize,
}

/// One deal's part in a [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DealRating {
    /// From 0 to 1.
    pub win_rate: f64,
    pub depth: Figure<Depth>,
}

/// Where a game has the fewest legal moves for the tiles that are left.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TightestPoint {
    pub after_moves: usize,
    pub tiles_left: usize,
    /// The mean number of legal moves there.
    pub moves: f64,
}

impl Rating {
    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    /// The band that is nearest to the win rate: `Easy` from 75%, `Normal` from 20%, and else `Hard`.
    /// The dealer's bands are narrower, with gaps between them: see [`Difficulty`].
    pub fn difficulty(&self) -> Difficulty {
        match self.win_rate() {
            0.75.. => Difficulty::Easy,
            0.2.. => Difficulty::Normal,
            _ => Difficulty::Hard,
        }
    }

    /// The least and the greatest win rate of a deal.
    pub fn spread(&self) -> (f64, f64) {
        self.by_deal.iter().fold((1.0, 0.0), |(least, most), deal| (deal.win_rate.min(least), deal.win_rate.max(most)))
    }

    /// About how long a person looks for a pair, as a mean over the game.
    pub fn seconds_a_pair(&self) -> f64 {
        seconds_of_looking(self.tiles, self.moves, &self.moves_available) / self.moves as f64
    }

    /// How hard pairs are to find: `Easy` under 3 seconds each, and `Hard` from 5.
    pub fn finding(&self) -> Difficulty {
        match self.seconds_a_pair() {
            5.0.. => Difficulty::Hard,
            3.0.. => Difficulty::Normal,
            _ => Difficulty::Easy,
        }
    }

    pub fn opening_moves(&self) -> f64 {
        self.moves_available[0]
    }

    pub fn tightest_point(&self) -> TightestPoint {
        let point = |after_moves| TightestPoint {
            after_moves,
            tiles_left: self.tiles - 2 * after_moves,
            moves: self.moves_available[after_moves],
        };
        let share = |point: &TightestPoint| point.moves / point.tiles_left as f64;
        (1..self.moves_available.len()).map(point).fold(point(0), |a, b| if share(&b) < share(&a) { b } else { a })
    }
}

/// Each move takes a person 1.5 s, plus 0.2 s for each tile there is to a legal pair, up to 10 s.
fn seconds_of_looking(tiles: usize, moves: usize, moves_available: &[f64]) -> f64 {
    let seconds = |done: usize| {
        let moves = moves_available[done.min(moves_available.len() - 1)].max(1.0);
        1.5 + (0.2 * (tiles - 2 * done) as f64 / moves).min(10.0)
    };
    (0..moves).map(seconds).sum()
}

/// A group of 2, 3 or 4 kinds takes 10, 40 or 90 s to see. Each pair that no group clears takes up to 3 s, as dead ends
/// grow likely.
fn seconds_of_thinking(board: &Board, reasoning: Option<&Reasoning>, win_rate: f64) -> f64 {
    let groups = reasoning.map_or(&[][..], |reasoning| &reasoning.groups);
    let seeing: usize = groups.iter().map(|group| 10 * (group.size.kinds() - 1).pow(2)).sum();
    let pairs_left = reasoning.map_or(board.last_removal(), |reasoning| reasoning.tiles_left / 2);
    seeing as f64 + 3.0 * (1.0 - win_rate) * pairs_left as f64
}

/// A quarter more than `seconds`, less what the time bonus gives.
fn suggested_time_limit(moves: usize, seconds: f64, rules: &Rules) -> u32 {
    let needed = 1.25 * seconds;
    let limit = (needed - f64::from(rules.time_bonus) * moves as f64).max(needed / 4.0).max(30.0);
    (limit / 10.0).ceil() as u32 * 10
}

/// How much work a rating gets.
#[derive(Clone, Copy)]
struct Effort {
    games: u32,
    deals: u32,
    finds_depths: bool,
}

#[derive(Default)]
struct Sample {
    wins: u32,
    games: u32,
    /// By the number of moves made: the legal moves seen there, and in how many games.
    counted: Vec<(usize, u32)>,
    by_deal: Vec<DealRating>,
    /// Seconds, summed over the deals.
    thinking: f64,
}

impl Sample {
    fn play(
        &mut self,
        playout: &mut Playout<'_>,
        count: bool,
        random: &mut random::Random,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut counts = Vec::new();
        let won = if count {
            playout.wins_counting(random, meter, |moves| counts.push(moves))
        } else {
            playout.wins(random, meter)
        }?;
        self.counted.resize(self.counted.len().max(counts.len()), (0, 0));
        for ((moves_seen, games), moves) in self.counted.iter_mut().zip(counts) {
            *moves_seen += moves;
            *games += 1;
        }
        self.wins += u32::from(won);
        self.games += 1;
        Ok(())
    }

    /// Adds a deal, with as much as is known of it when the budget ends.
    fn add(&mut self, board: &Board, effort: Effort, meter: &mut Meter) -> Result<(), Stop> {
        let (wins, games) = (self.wins, self.games);
        let played = self.play_share(board, effort, meter);
        if self.games == games {
            return played;
        }
        let win_rate = f64::from(self.wins - wins) / f64::from(self.games - games);
        let (mut depth, mut reasoning) = (Figure::Undefined, None);
        if groups::is_sound_for(board.features()) {
            let steps = if effort.finds_depths { MOST_REASONING_STEPS } else { 0 };
            let found = meter.within(steps, |meter| Reasoning::new(board, Depth::MOST, meter));
            reasoning = found.ok().flatten();
            depth = match &reasoning {
                Some(reasoning) => reasoning.depth().map_or(Figure::Beyond, Figure::Exactly),
                None => Figure::Unknown,
            };
        }
        self.thinking += seconds_of_thinking(board, reasoning.as_ref(), win_rate);
        self.by_deal.push(DealRating { win_rate, depth });
        played
    }

    /// Plays this board's share of the games: at least one, however large it is.
    fn play_share(&mut self, board: &Board, effort: Effort, meter: &mut Meter) -> Result<(), Stop> {
        let (playout, random) = (&mut Playout::new(board), &mut random::seeded(self.games.into()));
        self.play(playout, true, random, meter)?;
        let games = effort.games / effort.deals;
        meter.within(MOST_STEPS / u64::from(GAMES) * u64::from(games), |meter| {
            for game in 1..games {
                self.play(playout, game % COUNTED_EVERY == 0, random, meter)?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

/// Plain deals differ widely and cost little, so they get the largest sample.
fn deals_to_rate(level: &Level) -> u32 {
    let is_plain = level.deal.difficulty == Difficulty::Any && level.deal.depth.is_none();
    match level.grid.tile_count() {
        _ if !level.needs_dealing() => 1,
        ..=200 if is_plain => 25,
        ..=600 => 8,
        _ => 2,
    }
}

/// Rates a level, over several deals if it has `?`. Given the time, the same level always gets the same rating.
///
/// A fixed level is not solved for this: an unsolvable one is rated with no wins.
///
/// ```
/// use llk_core::{Budget, Difficulty, Level, rate};
///
/// let rating = rate(&Level::new("1 1 2 2".parse()?), &Budget::default())?;
/// assert_eq!((rating.win_rate(), rating.difficulty()), (1.0, Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(level: &Level, budget: &Budget) -> Result<Rating, DealError> {
    rate_with(level, Effort { games: GAMES, deals: deals_to_rate(level), finds_depths: true }, budget)
}

/// Like [`rate`], from far fewer games and deals and without depths. That is enough to compare the levels of a pack.
pub fn rate_roughly(level: &Level, budget: &Budget) -> Result<Rating, DealError> {
    const GAMES: u32 = 300;
    // The deals of one difficulty are much alike.
    let is_aimed = level.deal.difficulty != Difficulty::Any;
    let deals = if is_aimed { 1 } else { deals_to_rate(level).div_ceil(3) };
    rate_with(level, Effort { games: GAMES, deals, finds_depths: false }, budget)
}

fn rate_with(level: &Level, effort: Effort, budget: &Budget) -> Result<Rating, DealError> {
    let problems = problem::validity_problems(level);
    if !problems.is_empty() {
        return Err(DealError::Invalid(problems));
    }
    let tiles = level.grid.tile_count();
    let meter = &mut budget.clone().with_threads(std::num::NonZeroUsize::MIN).start();
    let (mut sample, mut deals) = (Sample::default(), 0);
    for seed in 0..effort.deals {
        let board = match level.needs_dealing().then(|| deal::deal_within(level, seed.into(), meter)) {
            None => level.board(),
            Some(Ok(dealt)) => dealt.board,
            Some(Err(DealError::Unknown)) => break,
            Some(Err(error)) => return Err(error),
        };
        deals += 1;
        if sample.add(&board, effort, meter).is_err() || (deals >= 2 && meter.spent() > MOST_STEPS_WITH_DEALING) {
            break;
        }
    }
    if sample.games == 0 {
        return Err(DealError::Unknown);
    }
    let moves_available: Vec<f64> =
        sample.counted.iter().map(|&(moves, games)| moves as f64 / f64::from(games)).collect();
    let Sample { wins, games, by_deal, thinking, counted: _ } = sample;
    // A deal with no depth promises no reward for thought, and is played by sight.
    let is_puzzle = !level.needs_dealing() || level.deal.depth.is_some();
    let thinking = if is_puzzle { thinking / by_deal.len() as f64 } else { 0.0 };
    let moves = level.board().last_removal();
    let seconds = seconds_of_looking(tiles, moves, &moves_available) + thinking;
    let suggested_time_limit = suggested_time_limit(moves, seconds, &level.rules);
    Ok(Rating { wins, games, deals, moves_available, suggested_time_limit, by_deal, tiles, moves })
}
