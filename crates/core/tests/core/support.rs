//! Levels for the tests.

use std::time::Duration;

use llk_core::level::Size;
use llk_core::{Cell, Game, Gravity, Grid, Kind, Level, Move, Pos};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::twin::Twin;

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
    Level::new(Grid::filled(Size::new(rows, cols).unwrap(), Cell::DEALT))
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
        (0..tiles).map(|tile| Cell::fixed(Kind::new((tile / copies + 1) as u16).unwrap())).collect();
    cells.resize_with(area, || if random.random_bool(0.5) { Cell::Hole } else { Cell::Wall });
    cells.shuffle(random);
    let mut level = Level::new(Grid::from_fn(Size::new(rows, cols).unwrap(), |_| cells.pop().unwrap()));
    level.rules.gravity = gravity;
    level.rules.outside = random.random_bool(0.6);
    level
}

/// A shuffle for each gravity with each of ice, stones, gaps and turning, alone and in every mix, in 208 rounds.
pub fn special(random: &mut Random, sides: (usize, usize), round: usize) -> Level {
    let [has_ice, has_stones, has_gaps, turns] = [1, 2, 4, 8].map(|bit| round & bit != 0);
    let gravity = Gravity::ALL[if turns { 1 + round % 13 % 4 } else { round % 13 }];
    let mut level = shuffled(random, sides, [2, 4, 4, 6, 30][round % 5], gravity);
    level.rules.gravity_turns = turns;
    // The last kinds make room, a pair at a time.
    for (cell, is_wanted) in [(Cell::Stone, has_stones), (Cell::Gap, has_gaps)] {
        if is_wanted && level.grid.tile_count() > 2 {
            let last = *level.grid.kind_counts().keys().last().unwrap();
            for pos in level.grid.places_of_kind(last).take(2).collect::<Vec<_>>() {
                level.grid.set(pos, cell);
            }
        }
    }
    for (pos, cell) in level.grid.clone().iter() {
        level.grid.set(pos, cell.with_ice(has_ice && random.random_bool(0.2)));
    }
    level
}

/// By brute force, for a depth of 1 or 2: some kinds can go while every other tile is a wall, and so on.
pub fn is_within(level: &Level, depth: u32) -> bool {
    let kinds: Vec<_> = level.grid.kind_counts().into_keys().map(Cell::fixed).collect();
    let with =
        |change: &dyn Fn(Cell) -> Cell| Level::new(Grid::from_fn(level.grid.size(), |pos| change(level.grid[pos])));
    let groups = kinds.iter().flat_map(|&a| kinds.iter().map(move |&b| [a, b]));
    let group = groups.filter(|[a, b]| depth == 2 || a == b).find(|group| {
        Twin::new(&with(&|cell| if cell.is_tile() && !group.contains(&cell) { Cell::Wall } else { cell })).is_solvable()
    });
    match group {
        Some(group) => is_within(&with(&|cell| if group.contains(&cell) { Cell::Hole } else { cell }), depth),
        None => kinds.is_empty(),
    }
}

pub fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn start(level: &Level) -> Game {
    Game::new(level, 0, at(0)).unwrap()
}

/// Saved as RON, and restored.
pub fn through_text(game: &Game, now: Duration) -> Game {
    Game::restore(&ron::from_str(&ron::to_string(&game.save(now)).unwrap()).unwrap()).unwrap()
}
