//! The line that is drawn between two tiles.

use super::open_cells::{Bridge, MARGIN, OpenCells, Sight};
use crate::Pos;
use crate::level::LinkTurns;

/// A place that a link passes: a cell, or the ring around the grid, which starts at -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: i8,
    pub col: i8,
}

/// The route between two tiles that has the fewest turns, then the least length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    points: Vec<Point>,
}

impl Link {
    /// The first tile, each corner, and the second tile.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub(crate) fn find(open: &OpenCells, from: Pos, to: Pos) -> Option<Self> {
        let (a, b) = (open.sight(from), open.sight(to));
        let route = |via: Sight, bridge| {
            let [first, second] = match bridge {
                Bridge::Column(col) => [(via.row, col), (b.row, col)],
                Bridge::Row(row) => [(row, via.col), (row, b.col)],
            };
            Self::through([(a.row, a.col), (via.row, via.col), first, second, (b.row, b.col)])
        };
        let mut links: Vec<Self> = open.bridges(&a, &b).map(|bridge| route(a, bridge)).collect();
        if links.is_empty() && open.most_turns() == LinkTurns::THREE {
            for corner in open.corners(&a) {
                links.extend(open.bridges(&corner, &b).map(|bridge| route(corner, bridge)));
            }
        }
        links.into_iter().min_by_key(|link| (link.points.len(), link.length()))
    }

    /// Keeps only the ends and the true corners.
    fn through(lines: [(u8, u8); 5]) -> Self {
        let mut points: Vec<Point> = Vec::with_capacity(5);
        for (row, col) in lines {
            let next = Point { row: row as i8 - MARGIN as i8, col: col as i8 - MARGIN as i8 };
            if let [.., a, b] = points[..]
                && ((a.row == b.row && b.row == next.row) || (a.col == b.col && b.col == next.col))
            {
                points.pop();
            }
            if points.last() != Some(&next) {
                points.push(next);
            }
        }
        Self { points }
    }

    fn length(&self) -> u32 {
        let segment = |ends: &[Point]| ends[0].row.abs_diff(ends[1].row) + ends[0].col.abs_diff(ends[1].col);
        self.points.windows(2).map(|ends| u32::from(segment(ends))).sum()
    }
}
