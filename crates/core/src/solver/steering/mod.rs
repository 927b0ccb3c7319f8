//! For levels as designers draw them: many wild tiles or walls, and a few tiles that decide everything.
//!
//! Steered games look for a win and learn which tiles are in the way. Those are then tried as a knot.

mod corridors;
mod games;
mod knot;
mod meetings;
mod slopes;
#[cfg(test)]
mod tests;

use games::Games;
use meetings::Meetings;

use super::search::{Finding, Job, Leads, Search};
use crate::Board;
use crate::board::{Features, Pair, Scope, Tile};
use crate::level::Marks;
use crate::solver::budget::{Meter, Stop};

pub(super) struct Steering<'a> {
    board: &'a Board,
    meetings: Meetings<'a>,
    games: Games<'a>,
    is_matched: bool,
    /// The knots that came undone, each in order.
    loose_knots: Vec<Vec<Tile>>,
    rounds: usize,
}

impl<'a> Search<'a> for Steering<'a> {
    /// Its games are played on the board. The knots and the slopes, which prove, have guards of their own.
    fn is_sound_for(features: Features) -> bool {
        Scope {
            sliding: Scope::ANY_SLIDING,
            marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
            wild_tiles: true,
            move_limit: false,
            link_turns: Scope::TWO_TURNS,
        }
        .covers(features)
    }

    fn start(job: Job<'a>) -> Option<Self> {
        Some(Self::new(job.board, job.worker))
    }

    fn take_turn(&mut self, steps: u64, leads: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        self.games.consider(&leads.longest);
        if let Some(order) = meter.within(steps, |meter| self.play(meter))? {
            return Ok(Finding::Win(order));
        }
        leads.new.push(self.games.line().to_vec());
        let is_refuted = meter.within(steps, |meter| self.refutes(meter))? == Some(true);
        Ok(if is_refuted { Finding::NoWin } else { Finding::Undecided })
    }
}

impl<'a> Steering<'a> {
    /// A kind of up to so many tiles joins a knot whole.
    const MOST_OF_A_WHOLE_KIND: usize = 6;

    /// Each `worker` of a parallel search goes its own way.
    pub fn new(board: &'a Board, worker: usize) -> Self {
        let (meetings, games) = (Meetings::new(board), Games::new(board, worker));
        Self { board, meetings, games, is_matched: false, loose_knots: Vec::new(), rounds: worker }
    }

    /// Plays until it wins.
    pub fn play(&mut self, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
        self.games.run(&mut self.meetings, meter)
    }

    /// Tries ever larger knots of the tiles that the games have left. True is a proof that nothing wins.
    pub fn refutes(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        if !self.is_matched {
            if !self.meetings.all_may_pair_up(meter)? {
                return Ok(true);
            }
            self.is_matched = true;
        }
        if !knot::is_sound_for(self.board.features()) {
            return Ok(false);
        }
        self.rounds += 1;
        // Wild tiles make a knot dear, and only some knots need them.
        let (takes_wild_tiles, takes_neighbours) = [(false, false), (true, false), (true, true)][(self.rounds - 1) % 3];
        let mut tiles: Vec<Tile> = Vec::new();
        for blamed in self.games.most_blamed() {
            if tiles.contains(&blamed) || (self.board.kind_of(blamed).is_none() && !takes_wild_tiles) {
                continue;
            }
            let family = &self.board.families()[self.board.family_index(blamed)];
            if family.kind.is_some() && family.len() <= Self::MOST_OF_A_WHOLE_KIND {
                tiles.extend(self.board.members(family));
            } else {
                tiles.push(blamed);
            }
            // Of three wild tiles that are shut in, the middle one always finds a partner, and so is never blamed.
            if takes_neighbours && family.kind.is_none() {
                let beside =
                    self.board.size().neighbours(self.board.place(blamed)).filter_map(|pos| self.board.tile_at(pos));
                tiles.extend(beside.filter(|&tile| self.board.kind_of(tile).is_none()));
            }
            tiles.sort_unstable();
            tiles.dedup();
            if tiles.len() > knot::MOST_TILES {
                break;
            }
            // What cannot hold as a larger knot cannot as a smaller one.
            if !self.loose_knots.iter().any(|loose| tiles.iter().all(|tile| loose.contains(tile))) {
                if !knot::may_come_undone(&mut self.meetings, &tiles, meter)? {
                    return Ok(true);
                }
                self.loose_knots.retain(|loose| !loose.iter().all(|tile| tiles.contains(tile)));
                self.loose_knots.push(tiles.clone());
            }
        }
        Ok(false)
    }
}
