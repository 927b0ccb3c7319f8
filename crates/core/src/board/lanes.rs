//! The runs of cells along which tiles slide, worked out once for a layout.

use crate::{Gravity, Grid, Pos};

/// For each axis and cell, where tiles slide to it from.
#[derive(Debug)]
pub(crate) struct Lanes {
    /// Horizontal before vertical; an axis without a pull is left out.
    pub axes: Vec<Vec<Flow>>,
    pub sliding: Sliding,
}

/// Where tiles have room to slide, which on a narrow layout is less than its gravity asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sliding {
    Never,
    /// Each tile stays in its row.
    InRows,
    /// Each tile stays in its column.
    InColumns,
    OnBothAxes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flow {
    /// How many cells of its lane are behind this one.
    pub cells_behind: u8,
    /// From this cell's index to that of the cell behind it; 0 if there is none.
    pub stride: i8,
}

impl Lanes {
    /// Tiles can only ever stand where `layout` has tiles.
    pub fn new(layout: &Grid, gravity: Gravity) -> Self {
        let size = layout.size();
        let flows = |axis: usize| {
            let ahead = |&pos: &Pos| {
                let pull = gravity.pulls(size, pos)[axis];
                let (down, right) = pull?.step();
                let to = size.pos(i32::from(pos.row) + down, i32::from(pos.col) + right)?;
                (layout[pos].is_tile() && layout[to].is_tile() && gravity.pulls(size, to)[axis] == pull).then_some(to)
            };
            let mut flows = vec![Flow::default(); size.area()];
            for pos in size.positions() {
                if let Some(to) = ahead(&pos) {
                    flows[size.index(to)].stride = (size.index(pos) as isize - size.index(to) as isize) as i8;
                }
            }
            // Each cell follows the one behind it in one of these two orders.
            for index in (0..flows.len()).chain((0..flows.len()).rev()) {
                if flows[index].stride != 0 {
                    let behind = flows[index.wrapping_add_signed(flows[index].stride.into())];
                    flows[index].cells_behind = behind.cells_behind + 1;
                }
            }
            flows
        };
        let [horizontal, vertical] = [0, 1].map(|axis| {
            let is_pulled = gravity.pulls(size, Pos::default())[axis].is_some();
            is_pulled.then(|| flows(axis)).filter(|flows| flows.iter().any(|flow| flow.stride != 0))
        });
        let sliding = match (&horizontal, &vertical) {
            (None, None) => Sliding::Never,
            (Some(_), None) => Sliding::InRows,
            (None, Some(_)) => Sliding::InColumns,
            (Some(_), Some(_)) => Sliding::OnBothAxes,
        };
        Self { axes: [horizontal, vertical].into_iter().flatten().collect(), sliding }
    }
}
