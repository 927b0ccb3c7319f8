//! What a layout says about a tile wherever it slides, whatever the game.

use std::cell::OnceCell;

use crate::board::open_cells::OpenCells;
use crate::board::{Features, Scope};
use crate::level::Marks;
use crate::{Board, Cell, Pos};

/// Whether a board is still after each move. Ice is allowed for cell by cell, and gaps by the callers.
fn comes_to_rest(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_TURNING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::TWO_TURNS,
    }
    .covers(features)
}

/// A place in a queue: a lane without ice that nothing can enter or leave from the side.
/// Its things keep their order, and have no room between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seat {
    pub queue: usize,
    /// 0 at the front.
    pub rank: i16,
}

struct Slope {
    /// The cell, and all that a thing might slide to from it.
    places: Vec<Pos>,
    /// While a tile stands on the cell of a still board, all of them are taken.
    are_taken: bool,
}

pub(super) struct Slopes<'a> {
    pub board: &'a Board,
    /// The cells that can ever be open on a still board.
    pub emptied: OpenCells,
    /// By cell.
    ahead: Vec<Vec<Pos>>,
    slopes: Vec<OnceCell<Slope>>,
    seats: Vec<Option<Seat>>,
    /// The cells of each, from its front.
    queues: Vec<Vec<Pos>>,
}

impl<'a> Slopes<'a> {
    pub fn new(board: &'a Board) -> Self {
        let size = board.size();
        let (mut ahead, mut behind) = (vec![Vec::new(); size.area()], vec![Vec::new(); size.area()]);
        for (from, to) in board.steps() {
            ahead[size.index(from)].push(to);
            behind[size.index(to)].push(from);
        }
        let is_plain = |&pos: &Pos| {
            ahead[size.index(pos)].len() < 2 && behind[size.index(pos)].len() < 2 && !board.has_ice_at(pos)
        };
        let (mut seats, mut queues) = (vec![None; size.area()], Vec::new());
        for front in size.positions().filter(|&pos| ahead[size.index(pos)].is_empty()) {
            let cells: Vec<Pos> =
                std::iter::successors(Some(front), |&pos| behind[size.index(pos)].first().copied()).collect();
            if cells.len() > 1 && cells.iter().all(is_plain) {
                for (rank, &pos) in (0..).zip(&cells) {
                    seats[size.index(pos)] = Some(Seat { queue: queues.len(), rank });
                }
                queues.push(cells);
            }
        }
        let mut emptied = board.emptied();
        for cells in &queues {
            let stones = cells.iter().filter(|&&pos| board.cell(pos) == Some(Cell::Stone)).count();
            for &pos in &cells[..stones] {
                emptied.close(pos);
            }
        }
        let slopes = std::iter::repeat_with(OnceCell::new).take(size.area()).collect();
        Self { board, emptied, ahead, slopes, seats, queues }
    }

    /// Whether a thing can never slide back to a cell that it has left.
    pub fn only_lead_down(&self) -> bool {
        comes_to_rest(self.board.features())
    }

    /// The cells next to `pos` that a thing can slide to.
    pub fn ahead(&self, pos: Pos) -> &[Pos] {
        &self.ahead[self.board.size().index(pos)]
    }

    fn slope(&self, pos: Pos) -> &Slope {
        self.slopes[self.board.size().index(pos)].get_or_init(|| {
            let places = self.board.possible_places(pos);
            let are_taken =
                comes_to_rest(self.board.features()) && !places.iter().any(|&pos| self.board.has_ice_at(pos));
            Slope { places, are_taken }
        })
    }

    /// `pos`, and every cell that a thing might slide to from there.
    pub fn places(&self, pos: Pos) -> &[Pos] {
        &self.slope(pos).places
    }

    /// Closes the cells that hold up tiles at `ends`. Returns the steps of work.
    pub fn close_under(&self, ends: [Pos; 2], open: &mut OpenCells) -> usize {
        let mut cells = 0;
        for slope in ends.map(|pos| self.slope(pos)).into_iter().filter(|slope| slope.are_taken) {
            for &pos in &slope.places {
                open.close(pos);
            }
            cells += slope.places.len();
        }
        3 + cells / 8
    }

    /// Whether tiles at two cells of a still board link when all has gone that does not hold them up.
    pub fn link_at_best(&self, a: Pos, b: Pos, steps: &mut usize) -> bool {
        *steps += 1;
        if a == b || !self.emptied.links(a, b) {
            return false;
        }
        let mut open = self.emptied.clone();
        *steps += self.close_under([a, b], &mut open);
        open.links(a, b)
    }

    /// `None` also off the grid.
    pub fn seat(&self, pos: Pos) -> Option<Seat> {
        let size = self.board.size();
        if size.contains(pos) { self.seats[size.index(pos)] } else { None }
    }

    pub fn cell_of(&self, seat: Seat) -> Pos {
        self.queues[seat.queue][seat.rank as usize]
    }
}
