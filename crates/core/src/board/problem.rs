//! What keeps a level from being won, as far as it shows without a search.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use super::features::Scope;
use crate::board::{Features, Tile};
use crate::level::{Fuse, Marks};
use crate::{Board, Cell, Grid, Kind, Level, Pos};

/// Something that keeps a level from being won, and the cells to blame. A file that cannot even be read has a
/// [`SyntaxError`](crate::format::SyntaxError) if it is a level file, and a [`ForeignError`](crate::format::ForeignError) if it is of another format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub cause: Cause,
    pub cells: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoTiles,
    /// The level has an odd number of tiles.
    OddTotal {
        count: usize,
    },
    /// A kind has an odd count, and there are too few `?` to give each such kind a partner.
    OddKind {
        kind: Kind,
        count: usize,
    },
    /// Walls, or stones that cannot slide, keep a tile from every possible partner, whatever else has gone.
    SealedIn,
    /// Walls enclose tiles that cannot pair up among themselves.
    OddRegion,
    /// No tile can ever be removed beside these frozen tiles.
    NeverThaws,
    /// `gravity_turns` is set, with a gravity that [cannot turn](crate::Gravity::can_turn).
    GravityCannotTurn,
}

impl Problem {
    /// Whether the level is invalid. The other problems make it unsolvable, though props may clear some.
    pub fn is_invalid(&self) -> bool {
        !matches!(self.cause, Cause::SealedIn | Cause::OddRegion | Cause::NeverThaws)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let mut cells = self.cells.iter().take(SHOWN).map(Pos::to_string).collect::<Vec<_>>().join(" ");
        if self.cells.len() > SHOWN {
            cells += &format!(" and {} more", self.cells.len() - SHOWN);
        }
        match self.cause {
            Cause::NoTiles => write!(f, "there are no tiles"),
            Cause::OddTotal { count } => {
                write!(f, "the number of tiles is odd ({count}); add or remove one")
            }
            Cause::OddKind { kind, count } => {
                write!(f, "kind {kind} has an odd count ({count}), at {cells}")
            }
            Cause::SealedIn => write!(f, "walls or stones seal the tile at {cells} off from every partner"),
            Cause::OddRegion => write!(f, "walls or stones enclose tiles that cannot pair up, at {cells}"),
            Cause::NeverThaws => write!(f, "the ice at {cells} can never thaw, as no tile beside it can be removed"),
            Cause::GravityCannotTurn => write!(f, "gravity_turns needs the gravity Down, Left, Up or Right"),
        }
    }
}

impl Level {
    /// Every problem that shows without a search. A level with none may still be unsolvable.
    ///
    /// ```
    /// use llk_core::{Cause, Level};
    ///
    /// let problems = Level::new("? ? ?".parse()?).problems();
    /// assert_eq!(problems[0].cause, Cause::OddTotal { count: 3 });
    /// # Ok::<(), llk_core::GridError>(())
    /// ```
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = validity_problems(self);
        let counts_pair_up = problems.iter().all(|problem| problem.cause == Cause::GravityCannotTurn);
        problems.extend(layout_problems(&self.board(), counts_pair_up));
        problems
    }
}

/// The problems that make a level invalid.
pub(crate) fn validity_problems(level: &Level) -> Vec<Problem> {
    let mut problems = count_problems(&level.grid);
    if level.rules.gravity_turns && !level.rules.gravity.can_turn() {
        problems.push(Problem { cause: Cause::GravityCannotTurn, cells: Vec::new() });
    }
    problems
}

pub(crate) fn count_problems(grid: &Grid) -> Vec<Problem> {
    let count = grid.tile_count();
    if count == 0 {
        return vec![Problem { cause: Cause::NoTiles, cells: Vec::new() }];
    }
    let odd: Vec<_> = grid.kind_counts().into_iter().filter(|(_, count)| count % 2 == 1).collect();
    if odd.len() > grid.dealt_count() {
        let problem = |(kind, count)| Problem {
            cause: Cause::OddKind { kind, count },
            cells: grid.places_of_kind(kind).collect(),
        };
        odd.into_iter().map(problem).collect()
    } else if count % 2 == 1 {
        // No one tile is at fault. The lowest `?` of the middle column is the one that a symmetric shape can spare.
        let spare = |pos: &Pos| ((2 * pos.col + 1).abs_diff(grid.size().cols()), Reverse(pos.row));
        let cells = grid.dealt_places().min_by_key(spare).into_iter().collect();
        vec![Problem { cause: Cause::OddTotal { count }, cells }]
    } else {
        Vec::new()
    }
}

pub(crate) fn layout_forbids_a_win(board: &Board) -> bool {
    !layout_problems(board, true).is_empty()
}

fn layout_problems(board: &Board, counts_pair_up: bool) -> Vec<Problem> {
    let mut problems = wall_problems(board, counts_pair_up);
    let mut cells = board.ice_that_never_thaws();
    cells.retain(|&pos| board.tile_at(pos).is_some_and(|tile| has_to_go(board, tile)));
    if !cells.is_empty() {
        problems.push(Problem { cause: Cause::NeverThaws, cells });
    }
    problems
}

fn has_to_go(board: &Board, tile: Tile) -> bool {
    board.target_count() == 0 || board.marks_of(tile).is_target
}

/// Problems that walls cause, and stones that cannot slide. With `counts_pair_up` false, an odd count is not blamed on them.
fn wall_problems(board: &Board, counts_pair_up: bool) -> Vec<Problem> {
    if !board.features().has_walls && !board.features().has_stones {
        return Vec::new();
    }
    let sealed = sealed_tiles(board);
    let mut problems: Vec<_> = sealed.iter().map(|&pos| Problem { cause: Cause::SealedIn, cells: vec![pos] }).collect();
    let mut odd_regions = odd_regions(board);
    // One odd region makes the rest of the board odd too, and the smaller side is the one to show.
    odd_regions.sort_by_key(Vec::len);
    if odd_regions.len() > 1 || !counts_pair_up {
        odd_regions.pop();
    }
    for cells in odd_regions.into_iter().filter(|tiles| !tiles.iter().any(|pos| sealed.contains(pos))) {
        problems.push(Problem { cause: if cells.len() == 1 { Cause::SealedIn } else { Cause::OddRegion }, cells });
    }
    problems
}

/// A tile that slides may get out of where it is sealed in.
fn sealing_is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: true, fuse: Some(Fuse::LONGEST), is_face_down: true },
        wild_tiles: true,
        move_limit: true,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// Tiles that have partners, and link to none of them even on an otherwise empty board.
fn sealed_tiles(board: &Board) -> BTreeSet<Pos> {
    if !sealing_is_sound_for(board.features()) {
        return BTreeSet::new();
    }
    let open = board.emptied();
    let wild = board.wild_rule();
    let is_sealed = |&tile: &_| {
        let mut neighbours = board.size().neighbours(board.place(tile)).filter_map(|pos| board.tile_at(pos));
        if neighbours.any(|other| wild.allows(board, [tile, other])) {
            return false;
        }
        let mut partners = wild.partners(board, tile).peekable();
        partners.peek().is_some() && !partners.any(|other| open.links(board.place(tile), board.place(other)))
    };
    board.tiles().filter(|&tile| has_to_go(board, tile)).filter(is_sealed).map(|tile| board.place(tile)).collect()
}

/// Neither a link nor a sliding tile ever crosses a wall. With targets, the tiles of a region need not pair up.
fn regions_are_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::ANY_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: Some(Fuse::LONGEST), is_face_down: true },
        wild_tiles: true,
        move_limit: true,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// The regions whose tiles cannot pair up among themselves.
fn odd_regions(board: &Board) -> Vec<Vec<Pos>> {
    if !regions_are_sound_for(board.features()) {
        return Vec::new();
    }
    let mut grid = board.to_grid();
    for stone in board.stones_that_can_slide() {
        grid.set(stone, Cell::Gap);
    }
    regions(&grid, board.features().has_ring).into_iter().filter(|tiles| !pair_up(&grid, tiles)).collect()
}

/// The tiles of each part of the grid that walls cut off from the rest.
fn regions(grid: &Grid, outside: bool) -> Vec<Vec<Pos>> {
    let size = grid.size();
    let mut seen: Vec<bool> = grid.iter().map(|(_, cell)| matches!(cell, Cell::Wall | Cell::Stone)).collect();
    let mut flood = |mut frontier: Vec<Pos>| {
        let mut tiles = Vec::new();
        while let Some(pos) = frontier.pop() {
            if !std::mem::replace(&mut seen[size.index(pos)], true) {
                if grid[pos].is_tile() {
                    tiles.push(pos);
                }
                frontier.extend(size.neighbours(pos));
            }
        }
        tiles.sort_unstable();
        tiles
    };
    let on_ring = size.positions().filter(|&pos| outside && size.neighbours(pos).count() < 4);
    let mut regions = vec![flood(on_ring.collect())];
    regions.extend(size.positions().map(|pos| flood(vec![pos])).filter(|tiles| !tiles.is_empty()));
    regions
}

fn pair_up(grid: &Grid, tiles: &[Pos]) -> bool {
    let mut odd = BTreeSet::new();
    for kind in tiles.iter().filter_map(|&pos| grid[pos].kind()) {
        if !odd.remove(&kind) {
            odd.insert(kind);
        }
    }
    tiles.len().is_multiple_of(2) && odd.len() <= tiles.iter().filter(|&&pos| grid[pos].is_dealt()).count()
}
