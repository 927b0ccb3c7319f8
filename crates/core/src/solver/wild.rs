//! Clearing a board of wild tiles by chance, which is how a deal is built.

use rand::seq::IndexedRandom;

use super::search::{Finding, Job, Leads, Search};
use crate::Board;
use crate::board::{Features, Pair, Scope, Tile};
use crate::level::{Fuse, Marks};
use crate::random::{Random, below, seeded};
use crate::solver::budget::{Meter, Stop};

/// What to think of pairing two tiles that started side by side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Neighbours {
    /// Only when no others can pair, since a player would notice them.
    Shunned,
    Allowed,
    Preferred,
}

/// One game by chance in each turn.
pub(super) struct Chance<'a> {
    board: &'a Board,
    random: Random,
}

impl<'a> Search<'a> for Chance<'a> {
    /// It plays on the board, and proves nothing.
    fn is_sound_for(features: Features) -> bool {
        Scope {
            sliding: Scope::ANY_SLIDING,
            marks: Marks { is_frozen: true, is_target: true, fuse: Some(Fuse::LONGEST), is_face_down: true },
            wild_tiles: true,
            move_limit: true,
            link_turns: Scope::ANY_TURNS,
        }
        .covers(features)
    }

    fn start(job: Job<'a>) -> Option<Self> {
        Some(Self { board: job.board, random: seeded(job.worker as u64) })
    }

    fn take_turn(&mut self, _: u64, _: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        let win = clear_by_chance(self.board, Neighbours::Shunned, &mut self.random, meter)?;
        Ok(win.map_or(Finding::Undecided, Finding::Win))
    }
}

/// Removes random pairs until the game ends. Returns them if they won.
pub(crate) fn clear_by_chance(
    start: &Board,
    neighbours: Neighbours,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Vec<Pair>>, Stop> {
    let mut board = start.clone();
    let mut waiting: Vec<Tile> = board.tiles().collect();
    let mut order = Vec::with_capacity(waiting.len() / 2);
    while !board.has_ended_early()
        && let Some(pair) = choose(start, &board, neighbours, &mut waiting, random, meter)?
    {
        board.remove(pair);
        order.push(pair);
        waiting.retain(|tile| !pair.contains(tile));
    }
    Ok(board.is_won().then_some(order))
}

/// The tile that has to go next, if each tile with a deadline is to have a move of its own.
fn pressing_tile(board: &Board) -> Option<Tile> {
    let mut due = Vec::new();
    board.due_tiles(&mut due);
    let is_tight = (1..).zip(&due).any(|(moves, due)| board.removals() + moves >= due.deadline);
    due.first().filter(|_| is_tight).map(|due| due.tile)
}

/// A random legal pair.
fn choose(
    start: &Board,
    board: &Board,
    neighbours: Neighbours,
    waiting: &mut [Tile],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Pair>, Stop> {
    let wild = board.wild_rule();
    meter.spend(waiting.len() / 4)?;
    if let Some(tile) = pressing_tile(board) {
        let partners: Vec<Tile> = board.reach(tile).filter(|&other| wild.allows(board, [tile, other])).collect();
        if let Some(&other) = partners.choose(random) {
            return Ok(Some([tile, other]));
        }
    }
    let mut fallback = None;
    for tried in 0..waiting.len() {
        waiting.swap(tried, tried + below(random, waiting.len() - tried));
        let tile = waiting[tried];
        let mut partners: Vec<Tile> = board.reach(tile).collect();
        meter.spend(20 + partners.len())?;
        partners.retain(|&other| wild.allows(board, [tile, other]));
        fallback = fallback.or_else(|| partners.choose(random).map(|&other| [tile, other]));
        let is_beside = |other: Tile| start.place(tile).distance(start.place(other)) == 1;
        partners.retain(|&other| {
            neighbours == Neighbours::Allowed || is_beside(other) == (neighbours == Neighbours::Preferred)
        });
        if let Some(&other) = partners.choose(random) {
            return Ok(Some([tile, other]));
        }
    }
    Ok(fallback)
}
