//! Shapes to start a level from, at any size.

use llk_core::level::Size;
use llk_core::{Cell, Grid, Pos};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::EnumIter;

use super::shapes::Mirror;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Template {
    Blank,
    Rectangle,
    Frame,
    Oval,
    Ring,
    Heart,
    Diamond,
    Cross,
    Pyramid,
    Hourglass,
}

impl Template {
    /// `x` runs from 0 in the middle to 1 at either side, and `y` from -1 at the top to 1 at the bottom.
    fn covers(self, x: f64, y: f64) -> bool {
        match self {
            Self::Blank => false,
            Self::Rectangle => true,
            Self::Frame => x.max(y.abs()) > 0.5,
            Self::Oval => x.hypot(y) <= 1.02,
            Self::Ring => (0.5..=1.02).contains(&x.hypot(y)),
            Self::Heart => {
                ((x - 0.5) / 0.52).hypot((y + 0.42) / 0.6) <= 1.0 || (y > -0.4 && x <= (1.06 - y) * 0.86 && x < 0.93)
            }
            Self::Diamond => x + y.abs() <= 1.05,
            Self::Cross => x.min(y.abs()) < 0.4,
            Self::Pyramid => x <= (y + 1.1) / 2.0,
            Self::Hourglass => x <= 0.25 + 0.8 * y.abs(),
        }
    }

    pub fn grid(self, size: Size) -> Grid {
        let across = |at: u8, side: u8| f64::from(2 * i32::from(at) + 1 - i32::from(side)) / f64::from(side);
        Grid::from_fn(size, |pos| {
            tile_if(self.covers(across(pos.col, size.cols()).abs(), across(pos.row, size.rows())))
        })
    }
}

fn tile_if(covered: bool) -> Cell {
    if covered { Cell::DEALT } else { Cell::Hole }
}

/// The highest 62% of a random landscape that has the symmetry of `mirror`.
pub fn random_shape(size: Size, mirror: Mirror, seed: u64) -> Grid {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let waves: Vec<[f64; 3]> = (0..7)
        .map(|_| [random.random_range(-13.0..13.0), random.random_range(-13.0..13.0), random.random_range(0.0..6.3)])
        .collect();
    let height = |pos: Pos| {
        let pos = mirror.images(size, pos).into_iter().min().unwrap_or(pos);
        let (x, y) =
            ((f64::from(pos.col) + 0.5) / f64::from(size.cols()), (f64::from(pos.row) + 0.5) / f64::from(size.rows()));
        // The slope towards the edges keeps the shape in one piece, mostly.
        waves.iter().map(|[across, down, phase]| (across * x + down * y + phase).sin()).sum::<f64>()
            - 5.0 * (x - 0.5).hypot(y - 0.5)
    };
    let mut heights: Vec<f64> = size.positions().map(height).collect();
    heights.sort_by(f64::total_cmp);
    let sea_level = heights[heights.len() * 38 / 100];
    Grid::from_fn(size, |pos| tile_if(height(pos) >= sea_level))
}
