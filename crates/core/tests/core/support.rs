//! Levels for the tests.

use llk_core::{Cell, Gravity, Grid, Kind, Level, Move, Pos, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Rows are split by `/`.
pub fn level(rows: &str) -> Level {
    Level::new(rows.replace('/', "\n").parse().unwrap())
}

pub fn with_gravity(mut level: Level, gravity: Gravity) -> Level {
    level.rules.gravity = gravity;
    level
}

pub fn rectangle(rows: usize, cols: usize) -> Level {
    Level::new(Grid::filled(Size::new(rows, cols).unwrap(), Cell::Dealt))
}

pub fn mv(r1: u8, c1: u8, r2: u8, c2: u8) -> Move {
    Move(Pos::new(r1, c1), Pos::new(r2, c2))
}

/// A plain shuffle with some holes and walls. It is valid, and may well be unsolvable.
pub fn shuffled(random: &mut Random, (rows, cols): (usize, usize), copies: usize, gravity: Gravity) -> Level {
    let area = rows * cols;
    let gaps = if random.random_bool(0.5) { 0 } else { random.random_range(0..=area / 4) };
    let tiles = ((area - gaps) / 2 * 2).max(2);
    let mut cells: Vec<_> =
        (0..tiles).map(|tile| Cell::Fixed(Kind::new((tile / copies + 1) as u16).unwrap())).collect();
    cells.resize_with(area, || if random.random_bool(0.5) { Cell::Hole } else { Cell::Wall });
    cells.shuffle(random);
    let mut level = Level::new(Grid::from_fn(Size::new(rows, cols).unwrap(), |_| cells.pop().unwrap()));
    level.rules.gravity = gravity;
    level.rules.outside = random.random_bool(0.6);
    level
}
