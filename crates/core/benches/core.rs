//! `cargo bench -p llk-core [-- WORD]`: links, solving and dealing, on boards made from fixed seeds.
//!
//! Times vary from board to board by orders of magnitude, so each row is a set of boards, each timed once.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use llk_core::level::{Depth, Fuse, LinkTurns, Marks, Size};
use llk_core::make::{DealError, deal_unproved};
use llk_core::measure::par;
use llk_core::{
    Budget, Cell, Difficulty, Figure, Gravity, Grid, Kind, Level, Move, Pos, Verdict, deal, fix, rate, shortfalls,
    solve,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

fn layout(rows: usize, cols: usize, gravity: Gravity) -> Level {
    let mut level = Level::new(Grid::filled(Size::new(rows, cols).unwrap(), Cell::DEALT));
    level.rules.gravity = gravity;
    level
}

/// A plain shuffle, which may be unsolvable.
fn uniform(mut level: Level, copies: usize, seed: u64) -> Level {
    let kind = |tile| Cell::fixed(Kind::new((tile / copies + 1) as u16).unwrap());
    let mut cells: Vec<_> = (0..level.grid.size().area()).map(kind).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    level.grid = Grid::from_fn(level.grid.size(), |_| cells.pop().unwrap());
    level
}

/// Times `work` for each seed, and prints how many succeeded.
fn row<T>(name: &str, count: u64, prepare: impl Fn(u64) -> T, work: impl Fn(&T) -> bool) {
    let timed = |seed| {
        let (input, start) = (prepare(seed), Instant::now());
        (work(&input), start.elapsed())
    };
    let (results, mut times): (Vec<bool>, Vec<Duration>) = (0..count).map(timed).unzip();
    times.sort_unstable();
    let (good, mean) = (results.iter().filter(|&&good| good).count(), times.iter().sum::<Duration>() / count as u32);
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name:<38} {good:>4}/{count:<4} median {median:>9.2?}  mean {mean:>9.2?}  most {most:>9.2?}");
}

fn links() {
    for (rows, cols) in [(9, 16), (60, 60)] {
        let level = deal(&layout(rows, cols, Gravity::Off), 0, &Budget::default()).unwrap();
        let mut board = level.board();
        for &next in &level.solution.unwrap()[..rows * cols / 4] {
            board.play(next).unwrap();
        }
        let tiles: Vec<_> = board.to_grid().iter().filter(|(_, cell)| cell.is_tile()).collect();
        let pairs =
            tiles.iter().flat_map(|a| tiles.iter().filter(move |b| a.1 == b.1 && a.0 < b.0).map(|b| Move(a.0, b.0)));
        let (tests, start) = (pairs.count() as f64 * 2_000.0, Instant::now());
        for _ in 0..2_000 {
            black_box(black_box(&board).legal_moves());
        }
        println!("link test, {rows}x{cols} half cleared: {:.1} ns", start.elapsed().as_secs_f64() * 1e9 / tests);
    }
}

fn solving() {
    let budget = Budget::default().with_time(Duration::from_millis(500)).with_threads(NonZeroUsize::MIN);
    let decides = |level: &Level| solve(level, &budget) != Verdict::Unknown;
    for (rows, cols, copies, count) in
        [(8, 18, 4, 500), (12, 12, 4, 200), (10, 20, 4, 200), (14, 24, 6, 20), (20, 30, 8, 20), (60, 60, 4, 20)]
    {
        let prepare = |seed| uniform(layout(rows, cols, Gravity::Off), copies, seed);
        row(&format!("solve shuffled {rows}x{cols}, {copies} copies"), count, prepare, decides);
    }
    for (rows, cols, count) in [(9, 16, 600), (16, 30, 48)] {
        let prepare = |seed| uniform(layout(rows, cols, Gravity::ALL[1 + seed as usize % 12]), 4, seed);
        row(&format!("solve shuffled {rows}x{cols}, each gravity"), count, prepare, decides);
    }
    for (rows, cols, count) in [(16, 30, 20), (30, 30, 10), (45, 44, 4), (60, 60, 4)] {
        let prepare = |seed| {
            let mut level = deal(&layout(rows, cols, Gravity::Off), seed, &Budget::default()).unwrap();
            level.solution = None;
            level
        };
        row(&format!("solve dealt {rows}x{cols}"), count, prepare, decides);
    }
}

/// A 9x16 layout under each gravity in turn, with a mechanic: 14 frozen tiles, 8 stones, 8 gaps, turning, or all four.
fn with_mechanic(mechanic: &str, seed: u64) -> Level {
    let has = |name| mechanic == name || mechanic == "all four";
    let gravities = if has("turning") { &Gravity::ALL[1..=4] } else { &Gravity::ALL };
    let mut level = layout(9, 16, gravities[seed as usize % gravities.len()]);
    level.rules.gravity_turns = has("turning");
    let mut places: Vec<_> = level.grid.size().positions().collect();
    places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
    for (name, cell, count) in
        [("ice", Cell::DEALT.with_ice(true), 14), ("stones", Cell::Stone, 8), ("gaps", Cell::Gap, 8)]
    {
        for pos in places.drain(..count).filter(|_| has(name)) {
            level.grid.set(pos, cell);
        }
    }
    level
}

fn mechanics() {
    let budget = Budget::default().with_time(Duration::from_millis(500)).with_threads(NonZeroUsize::MIN);
    for mechanic in ["nothing", "ice", "stones", "gaps", "turning", "all four"] {
        let shuffle = |seed| deal_unproved(&with_mechanic(mechanic, seed), seed);
        row(&format!("solve shuffled 9x16 with {mechanic}"), 130, shuffle, |level| {
            solve(level, &budget) != Verdict::Unknown
        });
        let prepare = |seed| (with_mechanic(mechanic, seed), seed);
        row(&format!("deal 9x16 with {mechanic}"), 130, prepare, |(level, seed)| {
            deal(level, *seed, &budget) != Err(DealError::Unknown)
        });
    }
}

/// An 8x12 layout, every second one under gravity.
fn with_goal(goal: &str, seed: u64) -> Level {
    let mut level = layout(8, 12, [Gravity::Off, Gravity::Down][seed as usize % 2]);
    let mut places: Vec<_> = level.grid.size().positions().collect();
    places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
    for (number, &pos) in (1..=4).zip(&places) {
        let fuse = Fuse::new(5 * number).filter(|_| goal == "4 fuses");
        level.grid[pos] = Cell::DEALT.with_marks(Marks { is_target: goal.contains("targets"), fuse, ..Marks::NONE });
    }
    level.rules.move_limit = 15.try_into().ok().filter(|_| goal.contains("moves"));
    level.rules.link_turns = match goal {
        "one turn" => LinkTurns::ONE,
        "three turns" => LinkTurns::THREE,
        _ => LinkTurns::TWO,
    };
    level
}

fn goals() {
    let budget = Budget::default().with_time(Duration::from_millis(500)).with_threads(NonZeroUsize::MIN);
    for goal in ["4 targets", "4 targets, 15 moves", "4 fuses", "one turn", "three turns"] {
        let shuffle = |seed| deal_unproved(&with_goal(goal, seed), seed);
        row(&format!("solve shuffled 8x12, {goal}"), 40, shuffle, |level| solve(level, &budget) != Verdict::Unknown);
        let prepare = |seed| (with_goal(goal, seed), seed);
        row(&format!("deal 8x12, {goal}"), 40, prepare, |(level, seed)| deal(level, *seed, &budget).is_ok());
    }
    let three_targets = |seed| {
        let mut level = layout(6, 6, [Gravity::Off, Gravity::Down][seed as usize % 2]);
        for pos in [Pos::new(1, 1), Pos::new(2, 4), Pos::new(4, 2)] {
            level.grid[pos] = Cell::DEALT.with_marks(Marks { is_target: true, ..Marks::NONE });
        }
        deal(&level, seed, &Budget::default()).unwrap()
    };
    row("par 6x6, 3 targets", 100, three_targets, |level| matches!(par(level, &budget), Figure::Exactly(_)));
}

/// Levels as a designer leaves them between two edits.
fn editing() {
    let budget = Budget::default().with_time(Duration::from_millis(500)).with_threads(NonZeroUsize::MIN);
    let decides = |level: &Level| solve(level, &budget) != Verdict::Unknown;
    let pinned = |seed| {
        let mut level = layout(9, 16, Gravity::ALL[1 + seed as usize % 12]);
        let mut places: Vec<_> = level.grid.size().positions().collect();
        places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for (index, &pos) in (0..60).zip(&places) {
            level.grid[pos] = if index < 20 { Cell::fixed(Kind::new(1 + index / 2).unwrap()) } else { Cell::Wall };
        }
        level
    };
    row("solve 9x16 ?, 20 fixed and 40 walls", 240, pinned, decides);
    for (rows, cols, gravity) in
        [(30, 30, Gravity::Off), (60, 60, Gravity::Off), (16, 30, Gravity::Down), (30, 30, Gravity::Left)]
    {
        let dealt = deal(&layout(rows, cols, gravity), 0, &Budget::default()).unwrap();
        let swapped = |seed| {
            let (mut level, mut places) = (dealt.clone(), dealt.grid.size().positions().collect::<Vec<_>>());
            places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            level.grid[places[0]] = dealt.grid[places[1]];
            level.grid[places[1]] = dealt.grid[places[0]];
            level
        };
        row(&format!("solve {rows}x{cols} {gravity:?} after a swap"), 20, swapped, decides);
        row("    fix it in at most 1 swap", 20, swapped, |level| {
            fix(level, &budget).is_ok_and(|fix| fix.swaps.len() <= 1)
        });
    }
}

fn dealing() {
    let budget = Budget::default().with_time(Duration::from_secs(10));
    let deals = |(level, seed): &(Level, u64)| deal(level, *seed, &budget).is_ok();
    for (rows, cols, count) in [(9, 16, 120), (16, 30, 24), (30, 30, 12), (60, 60, 4)] {
        row(&format!("deal {rows}x{cols}"), count, |seed| (layout(rows, cols, Gravity::Off), seed), deals);
        let prepare = |seed| (layout(rows, cols, Gravity::ALL[12 - seed as usize % 12]), seed);
        row(&format!("deal {rows}x{cols}, gravity"), count, prepare, deals);
    }
    // Walls on a lattice with random spurs, and no outside: narrow passages in which random pairing strands tiles.
    let maze = |seed| {
        let (mut level, mut random) = (layout(30, 30, Gravity::Off), Xoshiro256PlusPlus::seed_from_u64(seed));
        level.rules.outside = false;
        for pos in level
            .grid
            .size()
            .positions()
            .filter(|pos| pos.row % 2 == 1 && (pos.col % 2 == 1 || random.random_bool(0.5)))
        {
            level.grid[pos] = Cell::Wall;
        }
        if level.grid.tile_count() % 2 == 1 {
            level.grid[Default::default()] = Cell::Hole;
        }
        (level, seed)
    };
    row("deal 30x30 maze", 12, maze, deals);
}

/// Counts the deals that 2,000 further games put inside the band.
fn difficulties() {
    for (rows, cols, gravities, count) in [(9, 16, 1, 40), (9, 16, 13, 39), (16, 30, 1, 6)] {
        for (difficulty, band) in
            [(Difficulty::Easy, 0.8..=1.0), (Difficulty::Normal, 0.3..=0.7), (Difficulty::Hard, 0.0..=0.1)]
        {
            let dealt = std::cell::RefCell::new(Vec::new());
            let prepare = |seed| {
                let mut level = layout(rows, cols, Gravity::ALL[seed as usize % gravities]);
                level.deal.difficulty = difficulty;
                (level, seed)
            };
            let name = format!("deal {rows}x{cols} {difficulty:?}{}", if gravities > 1 { ", gravity" } else { "" });
            row(&name, count, prepare, |(level, seed)| {
                deal(level, *seed, &Budget::default()).map(|level| dealt.borrow_mut().push(level)).is_ok()
            });
            let rates =
                dealt.into_inner().into_iter().map(|level| rate(&level, &Budget::default()).unwrap().win_rate());
            println!("    in the band: {}", rates.filter(|rate| band.contains(rate)).count());
        }
    }
}

/// Counts the deals that are Hard and exactly so deep. The time includes that check.
fn depths() {
    for (rows, cols) in [(8, 12), (8, 18)] {
        for depth in &Depth::ALL[..3] {
            let mut level = layout(rows, cols, Gravity::Off);
            level.deal.difficulty = Difficulty::Hard;
            level.deal.depth = Some(*depth);
            let is_met = |&seed: &u64| {
                shortfalls(&deal(&level, seed, &Budget::default()).unwrap(), &Budget::default()).is_empty()
            };
            row(&format!("deal {rows}x{cols} Hard, depth {depth}"), 8, |seed| seed, is_met);
        }
    }
}

/// As the editor rates the levels of a pack.
fn rating() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels");
    let entries = |folder: std::path::PathBuf| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let levels: Vec<Level> = entries(folder).flat_map(entries).map(|path| Level::load(&path).unwrap()).collect();
    let rate = |level: &&Level| llk_core::measure::rate_roughly(level, &Budget::default()).is_ok();
    row("rate each built-in level roughly", levels.len() as u64, |index| &levels[index as usize], rate);
}

fn fixing() {
    for (rows, cols, gravity, count) in
        [(8, 18, Gravity::Off, 200), (8, 18, Gravity::Left, 20), (12, 24, Gravity::Off, 20)]
    {
        let quick = Budget::default().with_time(Duration::from_millis(50));
        let shuffles = (0..).map(|seed| uniform(layout(rows, cols, gravity), 4, seed));
        let levels: Vec<_> = shuffles.filter(|level| solve(level, &quick) == Verdict::Unsolvable).take(count).collect();
        let within_three = |level: &&Level| fix(level, &Budget::default()).is_ok_and(|fix| fix.swaps.len() <= 3);
        row(
            &format!("fix {rows}x{cols} {gravity:?} in 1 to 3 swaps"),
            count as u64,
            |index| &levels[index as usize],
            within_three,
        );
    }
}

/// How far past its limit a search runs, on boards that use all of it.
fn stopping() {
    for (rows, cols, copies, gravity) in
        [(9, 16, 4, Gravity::Left), (60, 60, 20, Gravity::Inward), (40, 40, 14, Gravity::Off)]
    {
        let limit = Duration::from_secs(2);
        let overrun = |seed| {
            let (level, start) = (uniform(layout(rows, cols, gravity), copies, seed), Instant::now());
            (solve(&level, &Budget::default().with_time(limit)) == Verdict::Unknown)
                .then(|| start.elapsed().saturating_sub(limit))
        };
        println!(
            "stop {rows}x{cols} {gravity:?}, every core, after 2 s: {:.2?} late",
            (0..40).filter_map(overrun).take(4).collect::<Vec<_>>()
        );
    }
}

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let groups: [(&str, fn()); 11] = [
        ("rate", rating),
        ("depth", depths),
        ("mechanics", mechanics),
        ("goals", goals),
        ("edit", editing),
        ("stop", stopping),
        ("fix", fixing),
        ("link", links),
        ("solve", solving),
        ("deal", dealing),
        ("difficulty", difficulties),
    ];
    for (name, group) in groups {
        if name.contains(&wanted) {
            group();
        }
    }
}
