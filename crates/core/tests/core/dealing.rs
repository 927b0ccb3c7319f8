//! Every deal is solvable, and follows the rules of dealing.

use llk_core::{Budget, Cell, DealError, Gravity, Level, deal};
use rand::RngExt;

use crate::support::{level, rectangle, seeded, shuffled};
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
                level.grid[pos] = Cell::Dealt;
            }
        }
        match deal(&level, round as u64, &Budget::default()) {
            Ok(dealt) => {
                assert!(
                    Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()),
                    "{}",
                    level.to_ron()
                );
                assert!(
                    level
                        .grid
                        .iter()
                        .all(|(pos, cell)| cell == Cell::Dealt || dealt.grid[pos] == cell)
                );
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
