//! Making a deal harder, one swap at a time.
//!
//! Fresh random games are a noisy judge. So the board is played in a set of [scripts](Script), and a swap is judged by
//! the same ones. Most swaps do not spoil the first that was won, and cost only that one game.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::bounds::Bounds;
use crate::board::{Pair, Tile};
use crate::make::swapping::{self, Objective, Swap};
use crate::random::{Random, below};
use crate::solver::Solved;
use crate::solver::budget::{Meter, Stop};
use crate::solver::playout::Playout;
use crate::solver::script::{Script, ScriptPlayer};
use crate::{Board, Pos};

/// A full measurement.
pub(super) const GAMES: u32 = 400;
/// About its standard error at a low win rate.
const STANDARD_ERROR: f64 = 0.0125;
/// Scripts are played until so many are won, and so many lost. Where next to none is lost, the last is the limit.
const ENOUGH_WINS: usize = 12;
const ENOUGH_LOSSES: usize = 2;
const MOST_WINS: usize = 48;
/// The scripts are renewed after so many swaps that were refused, or kept without a gain.
const STALE_AFTER_TRIES: usize = 1_000;
const STALE_AFTER_DRIFTS: usize = 20;
/// Steps to the cells that share a side, and then to those that share a corner.
const AROUND: [(i8, i8); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// What scripts have shown about a board.
#[derive(Default)]
struct Sample {
    won: Vec<Script>,
    lost: Vec<Script>,
    /// Moves that may have lost a game. Those of a small jam are more surely to blame, and are there more often.
    mistakes: Vec<Pair>,
    tries: usize,
    drifts: usize,
}

impl Sample {
    fn of(board: &Board, player: &mut ScriptPlayer, random: &mut Random, meter: &mut Meter) -> Result<Self, Stop> {
        const JAMS_STUDIED: usize = 16;
        const MISTAKES_A_JAM: usize = 24;
        let mut sample = Self::default();
        while !sample.is_large_enough() {
            let script = player.new_script(random);
            if player.play(board, &script, meter)?.is_won {
                sample.won.push(script);
                continue;
            }
            sample.lost.push(script);
            if sample.lost.len() <= JAMS_STUDIED {
                let doubtful = player.doubtful_moves();
                for _ in 0..=MISTAKES_A_JAM / doubtful.len().max(1) {
                    sample.mistakes.extend(doubtful.choose(random));
                }
            }
        }
        Ok(sample)
    }

    fn is_large_enough(&self) -> bool {
        let (won, lost) = (self.won.len(), self.lost.len());
        (won >= ENOUGH_WINS && lost >= ENOUGH_LOSSES) || won >= MOST_WINS || won + lost >= GAMES as usize
    }

    fn win_rate(&self) -> f64 {
        self.won.len() as f64 / (self.won.len() + self.lost.len()) as f64
    }
}

struct Traps<'a> {
    held: &'a mut Solved,
    bounds: &'a Bounds,
    goal: f64,
    is_met: bool,
    player: ScriptPlayer,
    sample: Sample,
    tries_since_a_gain: usize,
}

impl Traps<'_> {
    /// Plays fresh scripts, since the board was chosen for losing the old ones. Real random play has the last word.
    fn measure(&mut self, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        let board = &self.held.board;
        self.sample = Sample::of(board, &mut self.player, random, meter)?;
        self.is_met = self.sample.win_rate() <= self.goal
            && Playout::new(board).win_rate(GAMES, random, meter)? <= self.goal + STANDARD_ERROR;
        Ok(())
    }

    /// Whether `board` wins fewer of the scripts. It gives up as soon as that grows unlikely.
    fn is_harder(&mut self, board: &Board, meter: &mut Meter) -> Result<bool, Stop> {
        const GLANCE: usize = 8;
        const LUCK: f64 = 2.5;
        let Sample { won, lost, .. } = &self.sample;
        let mut wins = 0;
        for (played, script) in won.iter().enumerate().skip(1) {
            wins += usize::from(self.player.play(board, script, meter)?.is_won);
            if played < GLANCE && 2 * wins > played + 1 {
                return Ok(false);
            }
        }
        let (kept, most) = (wins as f64, 0.95 * won.len() as f64);
        for (played, script) in lost.iter().enumerate() {
            if wins as f64 > most.min(kept + LUCK + (most - kept) * played as f64 / lost.len() as f64) {
                return Ok(false);
            }
            wins += usize::from(self.player.play(board, script, meter)?.is_won);
        }
        Ok(wins as f64 <= most)
    }

    /// Whether `board`, which won the first script so slowly, is no looser and keeps the traps.
    fn is_no_easier(&mut self, board: &Board, slowness: usize, meter: &mut Meter) -> Result<bool, Stop> {
        const LOSSES_CHECKED: usize = 4;
        if slowness < self.player.play(&self.held.board, &self.sample.won[0], meter)?.slowness {
            return Ok(false);
        }
        for script in self.sample.lost.iter().take(LOSSES_CHECKED) {
            if self.player.play(board, script, meter)?.is_won {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns whether the sample is out of date.
    fn judge(&mut self, board: Board, random: &mut Random, meter: &mut Meter) -> Result<bool, Stop> {
        if self.sample.won.is_empty() {
            return Ok(true);
        }
        if !self.bounds.may_hold(&board, self.held, meter)? {
            return Ok(false);
        }
        let first = below(random, self.sample.won.len());
        self.sample.won.rotate_left(first);
        let ending = self.player.play(&board, &self.sample.won[0], meter)?;
        // When no swap has helped for a while, those that do no harm lead to boards on which some will.
        let may_drift = self.tries_since_a_gain > self.bounds.loose.len();
        let is_gain = !ending.is_won && self.is_harder(&board, meter)?;
        let is_drift = ending.is_won && may_drift && self.is_no_easier(&board, ending.slowness, meter)?;
        if !(is_gain || is_drift) {
            return Ok(false);
        }
        let Some(order) = self.bounds.order_for(&board, self.held, meter)? else { return Ok(false) };
        *self.held = Solved { board, order };
        if is_gain {
            self.tries_since_a_gain = 0;
        }
        self.sample.drifts += 1;
        Ok(is_gain || self.sample.drifts >= STALE_AFTER_DRIFTS)
    }
}

impl Objective for Traps<'_> {
    fn board(&self) -> &Board {
        &self.held.board
    }

    fn is_met(&self) -> bool {
        self.is_met
    }

    /// A mistake tempts more when its tiles are side by side, and new traps come of equal tiles that lie close.
    fn aim(&self, random: &mut Random) -> [Option<Pos>; 2] {
        let Solved { board, order } = &*self.held;
        let bring = |tile: Tile, to: Tile, steps: &[(i8, i8)], random: &mut Random| {
            let Pos { row, col } = board.place(to);
            let step =
                |&(down, right): &(i8, i8)| Pos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            [Some(board.place(tile)), steps.choose(random).map(step)]
        };
        let luck = below(random, 10);
        if luck < 3
            && let Some(&[a, b]) = self.sample.mistakes.choose(random)
        {
            let [tile, to] = if random.random() { [a, b] } else { [b, a] };
            return bring(tile, to, &AROUND[..4], random);
        }
        if luck >= 6
            && let Some(&tile) = order.as_flattened().choose(random)
            && let Some(to) =
                board.members(&board.families()[board.family_index(tile)]).filter(|&to| to != tile).choose(random)
        {
            return bring(tile, to, &AROUND, random);
        }
        [None, None]
    }

    fn consider(&mut self, Swap { board, .. }: Swap, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        self.sample.tries += 1;
        self.tries_since_a_gain += 1;
        if self.judge(board, random, meter)? || self.sample.tries >= STALE_AFTER_TRIES {
            self.measure(random, meter)?;
        }
        Ok(())
    }
}

/// Changes `dealt` until random play wins at most the share `goal` of its games, or no swap seems to help.
pub(super) fn add_traps(
    dealt: &mut Solved,
    bounds: &Bounds,
    goal: f64,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let Some(player) = ScriptPlayer::new(&dealt.board) else { return Ok(()) };
    let sample = Sample::default();
    let mut traps = Traps { held: dealt, bounds, goal, is_met: false, player, sample, tries_since_a_gain: 0 };
    traps.measure(random, meter)?;
    // On a tiny or open layout no swap ever matters.
    swapping::pursue(&mut traps, &bounds.loose, 100 + 24 * bounds.loose.len().pow(2), random, meter)?;
    Ok(())
}
