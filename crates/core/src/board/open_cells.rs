//! The link rule, on bit masks of the cells that a link may cross.

use crate::level::{LinkTurns, Size};
use crate::{Cell, Grid, Pos};

/// Bit 0 and bit 63 are always closed, and the ring comes next, so cell 0 is bit 2.
pub(crate) const MARGIN: u8 = 2;

type LineMasks = [u64; 64];

/// One mask for each row and one for each column; a set bit is a cell that links pass through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenCells {
    lines: [LineMasks; 2],
    most_turns: LinkTurns,
}

const ROWS: usize = 0;
const COLS: usize = 1;

/// The cells that a link of at most two turns needs, as a mask on each of three lines. Checking it again is far cheaper than finding it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Route {
    needed: [u64; 3],
    /// Rows are 0 to 63, and columns follow.
    lines: [u8; 3],
}

impl Route {
    #[inline]
    fn new(a: &Sight, b: &Sight, bridge: Bridge) -> Self {
        let leg = |from: u8, to: u8| through(from, to) & !(1 << (from & 63));
        match bridge {
            Bridge::Column(col) => Self {
                needed: [leg(a.col, col), leg(b.col, col), between(a.row, b.row)],
                lines: [a.row, b.row, 64 + col],
            },
            Bridge::Row(row) => Self {
                needed: [leg(a.row, row), leg(b.row, row), between(a.col, b.col)],
                lines: [64 + a.col, 64 + b.col, row],
            },
        }
    }

    /// Some may be off the grid.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let cell = |line: u8, bit: u8| {
            let (row, col) = if line < 64 { (line, bit) } else { (bit, line - 64) };
            Pos::new(row.wrapping_sub(MARGIN), col.wrapping_sub(MARGIN))
        };
        (0..3).flat_map(move |part| bits(self.needed[part]).map(move |bit| cell(self.lines[part], bit)))
    }
}

/// How far a link can run from a cell without turning.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sight {
    /// Columns, along its row.
    pub across: u64,
    /// Rows, along its column.
    pub along: u64,
    pub row: u8,
    pub col: u8,
}

impl Sight {
    /// Two turns can link two cells only if a column or a row is in view of both.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.across & other.across) | (self.along & other.along) != 0
    }
}

/// Some of the four cells beside one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings(Sight);

impl Surroundings {
    pub fn new(centre: Pos, beside: impl Iterator<Item = Pos>) -> Self {
        let (row, col) = lines_of(centre);
        let mut cells = Sight { across: 0, along: 0, row, col };
        for (other_row, other_col) in beside.map(lines_of) {
            if other_row == row {
                cells.across |= 1 << other_col;
            } else {
                cells.along |= 1 << other_row;
            }
        }
        Self(cells)
    }
}

/// The middle segment of a link; the outer segments run from the two tiles to its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bridge {
    Column(u8),
    Row(u8),
}

/// The line numbers of a cell in the masks. The `& 63` spares a bounds check.
#[inline]
fn lines_of(pos: Pos) -> (u8, u8) {
    (pos.row.wrapping_add(MARGIN) & 63, pos.col.wrapping_add(MARGIN) & 63)
}

#[inline]
fn line(lines: &LineMasks, index: u8) -> u64 {
    lines[usize::from(index & 63)]
}

/// Bit `at` and the unbroken run of open bits on each side of it.
#[inline]
pub(crate) fn run_around(open: u64, at: u8) -> u64 {
    let bit = 1u64 << (at & 63);
    let open = open | bit;
    let upward = open & !open.wrapping_add(bit);
    let closed_below = (!open & (bit - 1)) | 1;
    upward | (bit - (2 << closed_below.ilog2()))
}

/// The closed bits at both ends of a run.
#[inline]
fn stops(run: u64) -> [u8; 2] {
    [run.trailing_zeros() as u8 - 1, 64 - run.leading_zeros() as u8]
}

/// The part of a run below `at` or the part above it, whichever is shorter.
#[inline]
fn shorter_side(run: u64, at: u8) -> u64 {
    let ([low, high], bit) = (stops(run), 1u64 << (at & 63));
    run & if at - low <= high - at { bit - 1 } else { !(bit - 1) << 1 }
}

/// The bits strictly between `a` and `b`.
#[inline]
fn between(a: u8, b: u8) -> u64 {
    let (a, b) = (1u64 << (a & 63), 1u64 << (b & 63));
    ((a - 1) ^ (b - 1)) & !(a | b)
}

/// The bits from `a` to `b`, both included.
#[inline]
fn through(a: u8, b: u8) -> u64 {
    between(a, b) | 1 << (a & 63) | 1 << (b & 63)
}

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let bit = mask.trailing_zeros() as u8;
            mask &= mask - 1;
            bit
        })
    })
}

/// The lines among `candidates` that are open all along `needed`.
#[inline]
fn open_lines(lines: &LineMasks, candidates: u64, needed: u64) -> impl Iterator<Item = u8> {
    bits(candidates).filter(move |&index| line(lines, index) & needed == needed)
}

/// `seeds` grown both ways through the open bits.
fn spread(seeds: u64, open: u64) -> u64 {
    let upward = |seeds: u64, open: u64| (open & !open.wrapping_add(seeds)) | seeds;
    upward(seeds, open) | upward(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}

/// Reports, line by line, the closed cells that end a link which starts along `lines[start]`.
fn sweep(lines: &LineMasks, start: u8, run: u64, mut report: impl FnMut(u8, u64)) {
    report(start, (run << 1 | run >> 1) & !run);
    for step in [1, -1] {
        let (mut index, mut rays) = (start, run);
        while rays != 0 {
            index = index.wrapping_add_signed(step);
            let open = line(lines, index);
            let turned = spread(rays & open, open);
            report(index, (rays | turned << 1 | turned >> 1) & !open);
            rays &= open;
        }
    }
}

impl OpenCells {
    pub fn new(grid: &Grid, outside: bool, most_turns: LinkTurns) -> Self {
        let mut open = Self { lines: [[0; 64]; 2], most_turns };
        if outside {
            let size = grid.size();
            let ring = |lines: &mut LineMasks, count: u8, length: u8| {
                let (first, last_line, last_bit) = (MARGIN - 1, count + MARGIN, length + MARGIN);
                lines[first.into()..=last_line.into()].fill(1 << first | 1 << last_bit);
                lines[usize::from(first)] = through(first, last_bit);
                lines[usize::from(last_line)] = through(first, last_bit);
            };
            ring(&mut open.lines[ROWS], size.rows(), size.cols());
            ring(&mut open.lines[COLS], size.cols(), size.rows());
        }
        for pos in grid.places(Cell::lets_links_pass) {
            open.flip(pos);
        }
        open
    }

    #[inline]
    pub fn most_turns(&self) -> LinkTurns {
        self.most_turns
    }

    /// Opens a closed cell, or closes an open one.
    #[inline]
    pub fn flip(&mut self, pos: Pos) {
        let (row, col) = lines_of(pos);
        self.lines[ROWS][usize::from(row)] ^= 1 << col;
        self.lines[COLS][usize::from(col)] ^= 1 << row;
    }

    #[inline]
    pub fn close(&mut self, pos: Pos) {
        let (row, col) = lines_of(pos);
        self.lines[ROWS][usize::from(row)] &= !(1 << col);
        self.lines[COLS][usize::from(col)] &= !(1 << row);
    }

    /// Bit 0 is column 0.
    #[inline]
    pub fn row(&self, row: u8) -> u64 {
        line(&self.lines[ROWS], row + MARGIN) >> MARGIN
    }

    /// Of the cells of `row` that are `among`, opens those in `open` and closes the others. Bit 0 is column 0.
    #[inline]
    pub fn set_in_row(&mut self, row: u8, among: u64, open: u64) {
        for col in bits((self.row(row) ^ open) & among) {
            self.flip(Pos::new(row, col));
        }
    }

    #[inline]
    pub fn has_any(&self, Surroundings(cells): &Surroundings) -> bool {
        (line(&self.lines[ROWS], cells.row) & cells.across) | (line(&self.lines[COLS], cells.col) & cells.along) != 0
    }

    #[inline]
    pub fn sight(&self, pos: Pos) -> Sight {
        let (row, col) = lines_of(pos);
        Sight {
            across: run_around(line(&self.lines[ROWS], row), col),
            along: run_around(line(&self.lines[COLS], col), row),
            row,
            col,
        }
    }

    /// The columns and the rows that the middle segment may lie on, by the number of turns alone.
    #[inline]
    fn lines_allowed(&self, a: &Sight, b: &Sight) -> [u64; 2] {
        let own = [1 << (a.col & 63) | 1 << (b.col & 63), 1 << (a.row & 63) | 1 << (b.row & 63)];
        match self.most_turns {
            LinkTurns::NONE => own.map(|lines: u64| if lines.is_power_of_two() { lines } else { 0 }),
            LinkTurns::ONE => own,
            _ => [u64::MAX; 2],
        }
    }

    /// Every way to link two cells with at most two turns. With fewer, an outer segment has no length.
    #[inline]
    pub fn bridges(&self, a: &Sight, b: &Sight) -> impl Iterator<Item = Bridge> + use<'_> {
        let (mut columns, mut rows) = (a.across & b.across, a.along & b.along);
        if self.most_turns < LinkTurns::TWO {
            let allowed = self.lines_allowed(a, b);
            (columns, rows) = (columns & allowed[0], rows & allowed[1]);
        }
        let columns = open_lines(&self.lines[COLS], columns, between(a.row, b.row));
        let rows = open_lines(&self.lines[ROWS], rows, between(a.col, b.col));
        columns.map(Bridge::Column).chain(rows.map(Bridge::Row))
    }

    /// The open cells in plain view of `from`, at one of which a link with three turns makes its first.
    pub fn corners(&self, from: &Sight) -> impl Iterator<Item = Sight> + use<'_> {
        let Sight { across, along, row, col } = *from;
        let in_row = bits(across & !(1 << col)).map(move |col| (row, col));
        let in_column = bits(along & !(1 << row)).map(move |row| (row, col));
        in_row
            .chain(in_column)
            .map(|(row, col)| self.sight(Pos::new(row.wrapping_sub(MARGIN), col.wrapping_sub(MARGIN))))
    }

    #[inline]
    pub fn bridge(&self, a: &Sight, b: &Sight) -> Option<Bridge> {
        // Most pairs end here, on one branch that is easy to predict.
        if !a.overlaps(b) {
            return None;
        }
        self.bridges(a, b).next()
    }

    #[inline]
    pub fn links(&self, a: Pos, b: Pos) -> bool {
        self.joins(&self.sight(a), &self.sight(b))
    }

    #[inline]
    pub fn joins(&self, a: &Sight, b: &Sight) -> bool {
        self.bridge(a, b).is_some() || (self.most_turns == LinkTurns::THREE && self.joins_by_three_turns(a, b))
    }

    #[cold]
    fn joins_by_three_turns(&self, a: &Sight, b: &Sight) -> bool {
        self.corners(a).any(|corner| self.bridge(&corner, b).is_some())
    }

    /// How many closed cells lie on the best route of at most two turns, if that is fewer than `to_beat`.
    /// A route may cross only the cells that are open in `emptied`.
    pub fn fewest_in_the_way(&self, emptied: &Self, a: Pos, b: Pos, to_beat: u32) -> u32 {
        let (a, b) = (self.sight(a), self.sight(b));
        let allowed = self.lines_allowed(&a, &b);
        let mut fewest = to_beat;
        // Returns whether the outer segments alone are still good enough, as they only grow from there outward.
        let mut consider = |bridge: Bridge, is_allowed: bool| {
            let route = Route::new(&a, &b, bridge);
            let outer = self.closed_on(&route, 0).count_ones() + self.closed_on(&route, 1).count_ones();
            if outer < fewest && is_allowed {
                let all = outer + self.closed_on(&route, 2).count_ones();
                if all < fewest && emptied.is_clear(&route) {
                    fewest = all;
                }
            }
            outer < fewest
        };
        let columns = (Bridge::Column as fn(u8) -> Bridge, [a.col, b.col], allowed[0]);
        for (bridge, [first, second], allowed) in [columns, (Bridge::Row, [a.row, b.row], allowed[1])] {
            let mut try_line = |line: u8| consider(bridge(line), allowed >> line & 1 == 1);
            let (low, high) = (first.min(second), first.max(second));
            for line in low..=high {
                try_line(line);
            }
            (1..low).rev().all(&mut try_line);
            (high + 1..63).all(&mut try_line);
        }
        fewest
    }

    #[inline(always)]
    pub fn route(&self, a: &Sight, b: &Sight) -> Option<Route> {
        Some(Route::new(a, b, self.bridge(a, b)?))
    }

    pub fn routes(&self, a: Pos, b: Pos) -> Vec<Route> {
        let (a, b) = (self.sight(a), self.sight(b));
        self.bridges(&a, &b).map(|bridge| Route::new(&a, &b, bridge)).collect()
    }

    #[inline]
    pub fn is_clear(&self, route: &Route) -> bool {
        self.closed_on(route, 0) | self.closed_on(route, 1) | self.closed_on(route, 2) == 0
    }

    #[inline]
    fn closed_on(&self, route: &Route, part: usize) -> u64 {
        route.needed[part] & !self.lines.as_flattened()[usize::from(route.lines[part] & 127)]
    }

    /// Whether no neighbour of `pos` is open. Such a tile can link only to a neighbour.
    #[inline]
    pub fn is_buried(&self, pos: Pos) -> bool {
        let (row, col) = lines_of(pos);
        let beside = |open: u64, at: u8| (open >> (at.wrapping_sub(1) & 63)) & 0b101;
        beside(line(&self.lines[ROWS], row), col) | beside(line(&self.lines[COLS], col), row) == 0
    }

    /// Reports closed cells, among which is an end of every link through the open cell `pos`. Some are off the grid.
    #[inline]
    pub fn ends_of_links_through(&self, pos: Pos, mut report: impl FnMut(Pos)) {
        let mut at = |row: u8, col: u8| report(Pos::new(row.wrapping_sub(MARGIN), col.wrapping_sub(MARGIN)));
        let Sight { across, along, row, col } = self.sight(pos);
        // If `pos` is on an outer segment, an end is in plain view.
        for col in stops(across) {
            at(row, col);
        }
        for row in stops(along) {
            at(row, col);
        }
        // Otherwise the middle segment runs on to both sides of it, and either side has an end in view.
        for row in bits(shorter_side(along, row)) {
            for col in stops(run_around(line(&self.lines[ROWS], row), col)) {
                at(row, col);
            }
        }
        for col in bits(shorter_side(across, col)) {
            for row in stops(run_around(line(&self.lines[COLS], col), row)) {
                at(row, col);
            }
        }
    }

    /// Every tile or wall that a link from `from` can end on. It beats testing pairs when a kind is large.
    pub fn reach(&self, size: Size, from: Pos) -> Vec<Pos> {
        let sight = self.sight(from);
        let mut ends = [0u64; 64];
        let mut add_ends = |start: Sight| {
            sweep(&self.lines[ROWS], start.row, start.across, |row, cols| ends[usize::from(row)] |= cols);
            sweep(&self.lines[COLS], start.col, start.along, |col, rows| {
                for row in bits(rows) {
                    ends[usize::from(row)] |= 1 << col;
                }
            });
        };
        add_ends(sight);
        if self.most_turns == LinkTurns::THREE {
            self.corners(&sight).for_each(add_ends);
        }
        let inside = through(MARGIN, size.cols() + MARGIN - 1);
        let row_ends = |row: u8| bits(line(&ends, row + MARGIN) & inside).map(move |col| Pos::new(row, col - MARGIN));
        let is_linked = |&to: &Pos| to != from && (self.most_turns >= LinkTurns::TWO || self.links(from, to));
        (0..size.rows()).flat_map(row_ends).filter(is_linked).collect()
    }
}
