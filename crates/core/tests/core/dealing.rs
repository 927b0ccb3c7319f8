//! Every deal is solvable, and follows the rules of dealing.

use llk_core::level::Size;
use llk_core::make::DealError;
use llk_core::{Budget, Cell, Difficulty, Gravity, Grid, Level, deal, rate};
use rand::RngExt;

use crate::support::{level, rectangle, seeded, shuffled, with_gravity};
use crate::twin::Twin;

fn counts(level: &Level, seed: u64) -> Vec<(u16, usize)> {
    let dealt = deal(level, seed, &Budget::default()).unwrap();
    dealt.grid.kind_counts().into_iter().map(|(kind, count)| (kind.number(), count)).collect()
}

#[test]
fn every_deal_replays_and_keeps_the_fixed_cells() {
    let random = &mut seeded(4);
    let mut dealt_count = 0;
    for round in 0..130 {
        let mut level = shuffled(random, (5, 8), 4, Gravity::ALL[round % 13]);
        for pos in Twin::new(&level).tiles() {
            if random.random_bool(0.85) {
                level.grid[pos] = Cell::DEALT;
            }
        }
        match deal(&level, round as u64, &Budget::default()) {
            Ok(dealt) => {
                assert!(Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()), "{}", level.to_ron());
                assert!(level.grid.iter().all(|(pos, cell)| cell.is_dealt() || dealt.grid[pos] == cell));
                dealt_count += 1;
            }
            Err(error) => assert_eq!(error, DealError::Unsolvable),
        }
    }
    assert!(dealt_count > 100, "only {dealt_count} were dealt");
}

#[test]
fn odd_kinds_get_one_partner_and_the_last_kind_takes_the_remainder() {
    for seed in 0..20 {
        let level = level("2 ? ? ? ? ? 7 / ? ? ? ? ? ? 7");
        assert_eq!(counts(&level, seed), [(1, 4), (2, 2), (3, 4), (4, 2), (7, 2)]);
    }
}

#[test]
fn kinds_repeat_only_when_all_are_used() {
    let mut level = rectangle(40, 50);
    level.deal.copies = 2.try_into().unwrap();
    let counts = counts(&level, 0);
    assert_eq!((counts.len(), counts[0], counts[1]), (999, (1, 4), (2, 2)));
}

#[test]
fn the_seed_decides_the_deal() {
    let grid = |seed| deal(&rectangle(6, 8), seed, &Budget::default()).unwrap().grid;
    assert_eq!(grid(7), grid(7));
    assert_ne!(grid(7), grid(8));
}

#[test]
fn a_fixed_level_only_gains_its_solution() {
    let level = level("1 3 2 1 / 1 3 1 2");
    let mut dealt = deal(&level, 0, &Budget::default()).unwrap();
    assert!(dealt.valid_solution().is_some());
    dealt.solution = None;
    assert_eq!(dealt, level);
}

#[test]
fn a_difficulty_lands_in_its_band() {
    for (difficulty, band) in
        [(Difficulty::Easy, 0.8..=1.0), (Difficulty::Normal, 0.3..=0.7), (Difficulty::Hard, 0.0..=0.1)]
    {
        for (seed, gravity) in (0..).zip([Gravity::Off, Gravity::Down, Gravity::Left]) {
            let mut level = with_gravity(rectangle(9, 16), gravity);
            level.deal.difficulty = difficulty;
            let rating = rate(&deal(&level, seed, &Budget::default()).unwrap(), &Budget::default()).unwrap();
            assert!(band.contains(&rating.win_rate()), "{difficulty:?} under {gravity:?}: {}", rating.win_rate());
            assert_eq!(rating.difficulty(), difficulty);
        }
    }
}

#[test]
fn a_layout_that_cannot_be_hard_still_gets_a_deal() {
    let mut level = rectangle(2, 2);
    level.deal.difficulty = Difficulty::Hard;
    assert_eq!(counts(&level, 0), [(1, 4)]);
}

/// The chance that uniform play wins, worked out exactly.
fn chance(twin: &Twin) -> f64 {
    let moves = twin.moves();
    if twin.tiles().is_empty() {
        1.0
    } else {
        moves.iter().map(|&next| chance(&twin.after(next)) / moves.len() as f64).sum()
    }
}

#[test]
fn the_win_rate_is_that_of_uniform_play() {
    for level in [
        level("1 3 2 1 / 1 3 1 2"),
        with_gravity(level("5 3 2 4 / 1 2 3 1 / 1 4 1 5"), Gravity::Down),
        level("1 2 / 2 1"),
    ] {
        let (rating, twin) = (rate(&level, &Budget::default()).unwrap(), Twin::new(&level));
        assert!((rating.win_rate() - chance(&twin)).abs() < 0.035, "{} against {}", rating.win_rate(), chance(&twin));
        assert_eq!((rating.games, rating.opening_moves()), (2_000, twin.moves().len() as f64));
    }
}

#[test]
fn large_deals_do_not_put_partners_side_by_side() {
    let dealt = deal(&rectangle(20, 30), 3, &Budget::default()).unwrap();
    let (grid, size) = (&dealt.grid, dealt.grid.size());
    let neighbours: usize =
        size.positions().map(|pos| size.neighbours(pos).filter(|&next| grid[next] == grid[pos]).count()).sum();
    // A fair shuffle has 6 such pairs on average.
    assert!(neighbours / 2 <= 12, "{} pairs of neighbours", neighbours / 2);
    assert!(Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()));
}

#[test]
fn narrow_passages_are_dealt() {
    // A staircase, where a link spans at most three steps, so that random pairs soon strand a tile.
    let on_stairs = |row: u8, col: u8| col == row || col == row + 1;
    let grid =
        Grid::from_fn(
            Size::new(59, 60).unwrap(),
            |pos| {
                if on_stairs(pos.row, pos.col) { Cell::DEALT } else { Cell::Wall }
            },
        );
    let mut level = Level::new(grid);
    level.rules.outside = false;
    let dealt = deal(&level, 0, &Budget::default()).unwrap();
    assert!(Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()));
}

#[test]
fn the_thread_count_does_not_change_a_deal() {
    let mut level = with_gravity(rectangle(10, 18), Gravity::Left);
    level.deal.difficulty = Difficulty::Hard;
    let [one, four] =
        [1, 4].map(|threads| deal(&level, 9, &Budget::default().with_threads(threads.try_into().unwrap())));
    assert_eq!(one.unwrap(), four.unwrap());
}
