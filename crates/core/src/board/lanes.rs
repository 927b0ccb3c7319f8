//! The runs of cells along which tiles slide, worked out once for a layout.

use crate::{Gravity, Grid, Pos};

/// For each axis, the neighbours that a cell exchanges tiles with.
#[derive(Debug, Default)]
pub(crate) struct Lanes {
    /// Horizontal before vertical; an axis without a pull is left out.
    pub axes: Vec<Vec<Flow>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flow {
    /// Where a tile here slides to.
    pub ahead: Option<Pos>,
    /// Where a tile slides here from.
    pub behind: Option<Pos>,
}

impl Lanes {
    /// Tiles can only ever stand where `layout` has tiles.
    pub fn new(layout: &Grid, gravity: Gravity) -> Self {
        let size = layout.size();
        let flows = |axis: usize| {
            let mut flows = vec![Flow::default(); size.area()];
            for (pos, _) in layout.iter().filter(|(_, cell)| cell.is_tile()) {
                let pull = gravity.pulls(size, pos)[axis];
                let (down, right) = pull.map_or((0, 0), |pull| pull.step());
                let ahead = size.pos(i32::from(pos.row) + down, i32::from(pos.col) + right);
                if let Some(ahead) = ahead.filter(|&to| layout[to].is_tile() && gravity.pulls(size, to)[axis] == pull) {
                    flows[size.index(pos)].ahead = Some(ahead);
                    flows[size.index(ahead)].behind = Some(pos);
                }
            }
            flows
        };
        let pulled = (0..2).filter(|&axis| gravity.pulls(size, Pos::default())[axis].is_some());
        Self { axes: pulled.map(flows).filter(|flows| flows.iter().any(|flow| flow.ahead.is_some())).collect() }
    }
}
