//! The runs of cells along which things slide, worked out once for a layout.

use std::cmp::Ordering;

use crate::level::Size;
use crate::level::rules::Mechanics;
use crate::{Cell, Gravity, Grid, Pos};

#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    /// Horizontal before vertical, without an axis that has no pull. If gravity turns, its four ways in order.
    pub axes: Vec<Axis>,
    pub sliding: Sliding,
    /// With a bit for each column: the cells that are neither holes nor walls.
    pub cells_by_row: Vec<u64>,
    /// By row.
    pub entries: Vec<Entries>,
}

/// The cells of a row into which something can slide, with a bit for each column.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entries {
    pub from_above: u64,
    pub from_below: u64,
    pub from_left: u64,
    pub from_right: u64,
}

/// Where things have room to slide, which on a narrow layout is less than its gravity asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sliding {
    Never,
    /// Each tile stays in its row.
    InRows,
    /// Each tile stays in its column.
    InColumns,
    OnBothAxes,
    /// Another way after each removal, so a tile can also come back.
    Turning,
}

/// The lanes of one pull.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    /// By cell.
    pub flows: Vec<Flow>,
    /// Lane after lane, each from its front. A lane of one cell is left out.
    pub cells: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flow {
    /// How many cells of its lane are behind this one.
    pub cells_behind: u8,
    /// From this cell's index to that of the cell behind it; 0 if there is none.
    pub stride: i8,
}

impl Entries {
    #[inline]
    fn side(&mut self, from: Pos, to: Pos) -> &mut u64 {
        match (from.row.cmp(&to.row), from.col < to.col) {
            (Ordering::Less, _) => &mut self.from_above,
            (Ordering::Greater, _) => &mut self.from_below,
            (Ordering::Equal, true) => &mut self.from_left,
            (Ordering::Equal, false) => &mut self.from_right,
        }
    }
}

impl Lanes {
    pub fn new(layout: &Grid, mechanics: Mechanics) -> Self {
        let (axes, sliding) = Self::axes(layout, mechanics);
        let mut entries = vec![Entries::default(); layout.size().rows().into()];
        for (from, to) in axes.iter().flat_map(|axis| axis.steps(layout.size())) {
            *entries[usize::from(to.row)].side(from, to) |= 1 << to.col;
        }
        Self { axes, sliding, cells_by_row: layout.row_masks(Cell::is_in_a_lane), entries }
    }

    /// Whether a thing can ever slide from a cell to the one `to` beside it.
    #[inline]
    pub fn lead(&self, from: Pos, to: Pos) -> bool {
        let mut entries = self.entries[usize::from(to.row)];
        *entries.side(from, to) >> to.col & 1 == 1
    }

    fn axes(layout: &Grid, mechanics: Mechanics) -> (Vec<Axis>, Sliding) {
        let Mechanics { gravity, turns, outside: _, link_turns: _, move_limit: _ } = mechanics;
        if turns {
            let ways = (0..4).map(|turns| gravity.turned(turns));
            let axes: Vec<Axis> = ways.flat_map(|way| Axis::both(layout, way)).flatten().collect();
            if axes.iter().any(Axis::has_room) {
                return (axes, Sliding::Turning);
            }
        }
        let [horizontal, vertical] = Axis::both(layout, gravity).map(|axis| axis.filter(Axis::has_room));
        let sliding = match (&horizontal, &vertical) {
            (None, None) => Sliding::Never,
            (Some(_), None) => Sliding::InRows,
            (None, Some(_)) => Sliding::InColumns,
            (Some(_), Some(_)) => Sliding::OnBothAxes,
        };
        ([horizontal, vertical].into_iter().flatten().collect(), sliding)
    }

    /// The axes along which things slide when `removals` have been made before.
    #[inline]
    pub fn pulling(&self, removals: usize) -> &[Axis] {
        if self.sliding == Sliding::Turning { std::slice::from_ref(&self.axes[removals % 4]) } else { &self.axes }
    }
}

impl Axis {
    /// The horizontal one and the vertical one, where `gravity` pulls that way.
    fn both(layout: &Grid, gravity: Gravity) -> [Option<Self>; 2] {
        let pulls = gravity.pulls(layout.size(), Pos::default());
        [0, 1].map(|axis| pulls[axis].map(|_| Self::new(layout, gravity, axis)))
    }

    fn new(layout: &Grid, gravity: Gravity, axis: usize) -> Self {
        let size = layout.size();
        let is_in_a_lane = |pos: Pos| layout.get(pos).is_some_and(|cell| cell.is_in_a_lane());
        // The next cell of the lane: ahead for 1, and behind for -1.
        let next = |pos: Pos, way: i32| {
            let pull = gravity.pulls(size, pos)[axis];
            let (down, right) = pull?.step();
            let to = size.pos(i32::from(pos.row) + way * down, i32::from(pos.col) + way * right)?;
            (is_in_a_lane(to) && gravity.pulls(size, to)[axis] == pull).then_some(to)
        };
        let mut flows = vec![Flow::default(); size.area()];
        let mut cells = Vec::with_capacity(size.area());
        for front in size.positions().filter(|&pos| is_in_a_lane(pos) && next(pos, 1).is_none()) {
            let start = cells.len();
            cells.extend(std::iter::successors(Some(front), |&pos| next(pos, -1)));
            for (cells_behind, step) in (1..).zip(cells[start..].windows(2).rev()) {
                let stride = (size.index(step[1]) as isize - size.index(step[0]) as isize) as i8;
                flows[size.index(step[0])] = Flow { cells_behind, stride };
            }
            if cells.len() == start + 1 {
                cells.pop();
            }
        }
        Self { flows, cells }
    }

    fn has_room(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Each cell that a thing can slide from, with the cell ahead of it.
    pub fn steps(&self, size: Size) -> impl Iterator<Item = (Pos, Pos)> {
        let neighbours = self.cells.windows(2).map(|cells| (cells[1], cells[0]));
        neighbours.filter(move |&(_, ahead)| self.flows[size.index(ahead)].cells_behind > 0)
    }
}
