//! The runs of cells along which tiles slide, worked out once for a layout.

use crate::{Gravity, Grid, Pos};

/// For each axis and cell, where tiles slide to it from.
#[derive(Debug, Default)]
pub(crate) struct Lanes {
    /// Horizontal before vertical; an axis without a pull is left out.
    pub axes: Vec<Vec<Flow>>,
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
        let pulled = (0..2).filter(|&axis| gravity.pulls(size, Pos::default())[axis].is_some());
        Self { axes: pulled.map(flows).filter(|flows| flows.iter().any(|flow| flow.stride != 0)).collect() }
    }
}
