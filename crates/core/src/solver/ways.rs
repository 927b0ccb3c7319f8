//! Counting the pairings that win a board.
//!
//! Every other pairing differs from a known solution at some first move, where that move's first tile has another
//! partner. Giving those two a kind of their own makes a smaller board, whose pairings are counted in the same way.
//! So each way is found once, by one search.

use crate::board::{Features, Pair, Scope};
use crate::level::Marks;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Cell, Figure, Kind, solver};

pub(crate) const MOST: u32 = 100;

/// A pair that links must be as good now as later, so that a pairing may begin with any of its pairs that link.
fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: false,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// Why counting ended early.
enum Cut {
    TooMany,
    Undecided,
}

impl From<Stop> for Cut {
    fn from(_: Stop) -> Self {
        Self::Undecided
    }
}

struct Tally {
    found: u32,
    most: u32,
}

/// Counts up to `most`. `known` clears the board.
pub(crate) fn count(board: &Board, known: Option<&[Pair]>, most: u32, meter: &mut Meter) -> Figure<u32> {
    if !is_sound_for(board.features()) {
        return Figure::Undefined;
    }
    let mut ways = Tally { found: 0, most };
    let counted = match known {
        Some(solution) => add_from(board, solution, &mut ways, meter),
        None => add_all(board, &mut ways, meter),
    };
    match counted {
        Ok(()) => Figure::Exactly(ways.found),
        Err(Cut::TooMany) => Figure::Beyond,
        Err(Cut::Undecided) => Figure::Unknown,
    }
}

fn add_all(board: &Board, ways: &mut Tally, meter: &mut Meter) -> Result<(), Cut> {
    match solver::search(board, meter)? {
        Some(solution) => add_from(board, &solution, ways, meter),
        None => Ok(()),
    }
}

fn add_from(board: &Board, solution: &[Pair], ways: &mut Tally, meter: &mut Meter) -> Result<(), Cut> {
    ways.found += 1;
    if ways.found > ways.most {
        return Err(Cut::TooMany);
    }
    let mut left = vec![0; board.families().len()];
    // The last moves come first: their boards are the smallest, and often hold enough ways.
    for (done, &[tile, partner]) in solution.iter().enumerate().rev() {
        let family = board.family_index(tile);
        left[family] += 2;
        if left[family] == 2 {
            continue;
        }
        let mut position = board.clone();
        for &pair in &solution[..done] {
            position.remove(pair);
        }
        for other in position.members(&board.families()[family]).filter(|&other| other != tile && other != partner) {
            meter.spend(4 * board.size().area())?;
            let bound = with_own_kind(&position, [tile, other]).ok_or(Cut::Undecided)?;
            add_all(&bound, ways, meter)?;
        }
    }
    Ok(())
}

/// The position in which these two can only pair with each other. `None` if all 999 kinds are on the board.
fn with_own_kind(position: &Board, pair: Pair) -> Option<Board> {
    // Tiles come kind by kind, so this is sorted.
    let used: Vec<Kind> = position.tiles().filter_map(|tile| position.kind_of(tile)).collect();
    let spare = Kind::all().find(|kind| used.binary_search(kind).is_err())?;
    Some(position.with_tiles(|tile| if pair.contains(&tile) { Cell::fixed(spare) } else { position.cell_of(tile) }))
}
