//! Digging toward targets and fuses. It finds solutions, and proves nothing.
//!
//! After each move it keeps the few positions in which the fewest tiles stand between a pressing tile and a partner.
//! Whenever that fails, it begins again and keeps twice as many.

use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::search::{Finding, Job, Leads, Search, SolvePlain};
use super::verdict::Outcome;
use crate::Board;
use crate::board::open_cells::OpenCells;
use crate::board::{Due, Features, Fingerprint, Pair, Scope, Tile};
use crate::level::{Fuse, Marks};
use crate::random::{Random, seeded};
use crate::solver::budget::{Meter, Stop};

/// Times the cells of a board. That keeps the positions within a few megabytes.
const MOST_WIDTH: usize = 200_000;
const MOST_MOVES_TRIED: usize = 100;
const MOST_TILES_WEIGHED: usize = 12;
const MOST_PARTNERS_WEIGHED: usize = 12;
/// More tiles in the way than this count as no more.
const FAR: u32 = 12;
/// Times the width, for clearing what is left when the last fuse has gone.
const STEPS_TO_CLEAR: u64 = 60_000;
const CLEARINGS_A_ROUND: usize = 3;

struct Position {
    board: Board,
    line: Vec<Pair>,
}

/// A move from one of the positions that are kept.
struct Candidate {
    cost: u32,
    parent: usize,
    pair: Pair,
}

pub(super) struct Beam<'a> {
    start: &'a Board,
    solve_plain: SolvePlain,
    emptied: OpenCells,
    width: usize,
    kept: Vec<Position>,
    /// How many of `kept` have given their candidates.
    expanded: usize,
    candidates: Vec<Candidate>,
    seen: FxHashSet<Fingerprint>,
    clearings: usize,
    random: Random,
    trial: Board,
    due: Vec<Due>,
}

impl<'a> Search<'a> for Beam<'a> {
    /// It plays on the board.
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

    fn start(Job { board, worker, solve_plain, .. }: Job<'a>) -> Option<Self> {
        Some(Self {
            start: board,
            solve_plain,
            emptied: board.emptied(),
            width: 0,
            kept: Vec::new(),
            expanded: 0,
            candidates: Vec::new(),
            seen: FxHashSet::default(),
            clearings: 0,
            random: seeded(worker as u64),
            trial: board.clone(),
            due: Vec::new(),
        })
    }

    fn take_turn(&mut self, steps: u64, _: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        let end = meter.spent() + steps;
        while meter.spent() < end {
            if self.expanded == self.kept.len() {
                meter.spend(self.keep_the_best())?;
            }
            self.expanded += 1;
            if let Some(win) = self.expand(self.expanded - 1, meter)? {
                return Ok(Finding::Win(win));
            }
        }
        Ok(Finding::Undecided)
    }
}

impl Beam<'_> {
    /// Goes one move on, or back to the start. Returns the steps of work.
    fn keep_the_best(&mut self) -> usize {
        self.candidates.sort_by_key(|candidate| candidate.cost);
        self.candidates.truncate(self.width);
        let after = |Candidate { parent, pair, .. }| {
            let Position { board, line } = &self.kept[parent];
            let mut board = board.clone();
            board.remove(pair);
            Position { board, line: [line, &[pair][..]].concat() }
        };
        self.kept = self.candidates.drain(..).map(after).collect();
        if self.kept.is_empty() || self.clearings >= CLEARINGS_A_ROUND {
            self.kept = vec![Position { board: self.start.clone(), line: Vec::new() }];
            self.width = (2 * self.width).clamp(1, MOST_WIDTH / self.start.size().area());
            self.clearings = 0;
        }
        self.expanded = 0;
        self.seen.clear();
        self.kept.len() * (30 + self.start.size().area() / 16)
    }

    /// Adds the moves of one position to the candidates. `None` is no proof.
    fn expand(&mut self, parent: usize, meter: &mut Meter) -> Outcome {
        let Position { board, line } = &self.kept[parent];
        if !board.do_goals_matter() {
            self.clearings += 1;
            if self.clearings > CLEARINGS_A_ROUND {
                return Ok(None);
            }
            let rest = board.without_goals();
            let found = meter.within(STEPS_TO_CLEAR * self.width as u64, |meter| (self.solve_plain)(&rest, meter))?;
            return Ok(found.flatten().map(|more| [&line[..], &more].concat()));
        }
        let mut moves = Vec::new();
        board.linked_pairs(&mut moves);
        meter.spend(board.tile_count() + moves.len())?;
        if moves.len() > MOST_MOVES_TRIED {
            moves.shuffle(&mut self.random);
            moves.sort_by_key(|pair| !pair.iter().any(|&tile| board.marks_of(tile).is_goal()));
            moves.truncate(MOST_MOVES_TRIED);
        }
        for pair in moves {
            self.trial.clone_from(board);
            self.trial.remove(pair);
            meter.spend(10 + board.tile_numbers() / 4)?;
            if self.trial.is_won() {
                return Ok(Some([line, &[pair][..]].concat()));
            }
            if self.trial.may_win_by(board.last_removal()) && self.seen.insert(Fingerprint::of_each_tile(&self.trial)) {
                self.trial.due_tiles(&mut self.due);
                let cost = cost(&self.trial, &self.emptied, &self.due, meter)?;
                self.candidates.push(Candidate { cost: 16 * cost + self.random.random_range(0..16), parent, pair });
            }
        }
        Ok(None)
    }
}

/// About how many moves the `due` tiles need, each weighed by how little time it has.
fn cost(board: &Board, emptied: &OpenCells, due: &[Due], meter: &mut Meter) -> Result<u32, Stop> {
    let mut total = 0;
    for (rank, &Due { tile, deadline }) in due.iter().enumerate() {
        let in_the_way = if rank < MOST_TILES_WEIGHED { in_the_way(board, emptied, tile, meter)? } else { FAR };
        let moves = 3 + 2 * in_the_way + 2 * u32::from(board.is_frozen(tile));
        total += moves * (1 + 256 / (2 + deadline.saturating_sub(board.removals()) as u32));
    }
    Ok(total)
}

/// How many tiles have to go, at the least, before `tile` links to a partner.
fn in_the_way(board: &Board, emptied: &OpenCells, tile: Tile, meter: &mut Meter) -> Result<u32, Stop> {
    // It pairs with whatever is beside it.
    if board.kind_of(tile).is_none() {
        return Ok(0);
    }
    let (own, mut fewest) = (board.place(tile), FAR);
    for partner in board.places_of_kin(tile).filter(|&place| place != own).take(MOST_PARTNERS_WEIGHED) {
        meter.spend(12)?;
        fewest = board.open().fewest_in_the_way(emptied, own, partner, fewest);
        if fewest == 0 {
            break;
        }
    }
    Ok(fewest)
}
