//! Random games that can be played again after a swap.
//!
//! A script gives every two tiles of one kind a place in a queue, and about half of the rounds. A game goes round and
//! round the queue, and takes each pair that links in one of its rounds. That wins about as often as random play does,
//! and after a swap the same script plays much the same game.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::playout::{matching_pairs, may_link};
use crate::Board;
use crate::board::Pair;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};

/// A bit for each round, which repeat after 32.
type Rounds = u32;

pub(crate) struct Script(Vec<(Pair, Rounds)>);

/// How a script ended.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub is_won: bool,
    /// The tiles that were left at each round, summed. The fewer moves a board offers, the more it is.
    pub slowness: usize,
}

/// Plays scripts on boards that differ only by swaps.
pub(crate) struct ScriptPlayer {
    matching: Vec<Pair>,
    board: Board,
    queue: Vec<(Pair, Rounds)>,
    played: Vec<Pair>,
}

impl ScriptPlayer {
    /// `None` if the board has too many pairs.
    pub fn new(board: &Board) -> Option<Self> {
        let matching = Some(matching_pairs(board)).filter(|pairs| !pairs.is_empty())?;
        Some(Self { matching, board: board.clone(), queue: Vec::new(), played: Vec::new() })
    }

    pub fn new_script(&mut self, random: &mut Random) -> Script {
        self.matching.shuffle(random);
        Script(self.matching.iter().map(|&pair| (pair, random.random())).collect())
    }

    pub fn play(&mut self, start: &Board, Script(script): &Script, meter: &mut Meter) -> Result<Ending, Stop> {
        self.board.clone_from(start);
        self.queue.clone_from(script);
        self.played.clear();
        let (mut slowness, mut round, mut was_idle) = (0, 1 as Rounds, false);
        while !self.queue.is_empty() {
            slowness += self.board.tile_count();
            meter.spend(self.queue.len() / 2 + 10)?;
            // After a round without a move every pair is tried, so that a jam is known for one.
            let moves = self.go_round(|rounds| was_idle | (rounds & round != 0));
            meter.spend(moves * if start.tiles_slide() { 12 } else { 2 })?;
            if was_idle && moves == 0 {
                break;
            }
            (round, was_idle) = (round.rotate_left(1), moves == 0);
        }
        Ok(Ending { is_won: self.board.is_won(), slowness })
    }

    /// Returns how many moves were made. Pairs that have lost a tile leave the queue.
    #[inline]
    fn go_round(&mut self, is_due: impl Fn(Rounds) -> bool) -> usize {
        let Self { board, queue, played, .. } = self;
        let (before, mut kept) = (played.len(), 0);
        for index in 0..queue.len() {
            let (pair, rounds) = queue[index];
            let is_there = board.has(pair[0]) & board.has(pair[1]);
            queue[kept] = (pair, rounds);
            kept += usize::from(is_there);
            if is_there & is_due(rounds) && may_link(board, pair) && board.links(pair) && !board.has_ended_early() {
                board.remove(pair);
                played.push(pair);
            }
        }
        queue.truncate(kept);
        played.len() - before
    }

    /// The moves of the last game whose kinds were not cleared. If it was lost, one of them was a mistake.
    pub fn doubtful_moves(&self) -> Vec<Pair> {
        let board = &self.board;
        let is_left = |pair: &Pair| board.members(&board.families()[board.family_index(pair[0])]).next().is_some();
        self.played.iter().copied().filter(is_left).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use crate::random::seeded;
    use crate::solver::playout::Playout;
    use crate::solver::samples::varied_boards;

    #[test]
    fn scripts_end_only_in_a_win_or_a_jam_and_win_about_as_often_as_random_play() {
        const GAMES: u32 = 400;
        let (random, meter, mut with_both) = (&mut seeded(1), &mut Budget::default().start(), 0);
        for board in varied_boards((4, 6), 52, 1) {
            let (mut player, mut wins) = (ScriptPlayer::new(&board).unwrap(), 0);
            for _ in 0..GAMES {
                let script = player.new_script(random);
                wins += u32::from(player.play(&board, &script, meter).unwrap().is_won);
                assert!(player.board.legal_moves().is_empty());
            }
            let expected = Playout::new(&board).win_rate(GAMES, random, meter).unwrap();
            assert!((f64::from(wins) / f64::from(GAMES) - expected).abs() < 0.15, "{wins} against {expected}");
            with_both += u32::from(0 < wins && wins < GAMES);
        }
        assert!(with_both >= 10, "{with_both}");
    }
}
