//! Swapping the dealt tiles of a small puzzle toward one way to win.

use llk_core::{Budget, Cell, Figure, Level, Pos};
use rand::RngExt;

use super::paint::replace_tile;

/// Larger boards nearly always have more ways than are counted, so no swap can be seen to help.
const MOST_TILES: usize = 36;
const SWAPS_TRIED: usize = 2_000;
/// Counting is dearest where there are too many ways, so such a board is given up early.
const SWAPS_TRIED_UNCOUNTED: usize = 100;

/// `None` unless they are counted, and the level can be won within its depth.
fn ways(level: &Level, budget: &Budget) -> Option<u32> {
    let figures = llk_core::figures(level, budget)?;
    let is_within = |most| matches!(figures.depth, Figure::Exactly(depth) if depth <= most);
    match figures.ways {
        Figure::Exactly(ways @ 1..) if level.deal.depth.is_none_or(is_within) => Some(ways),
        _ => None,
    }
}

/// Keeps each swap that adds no way. Only tiles that are `?` in `layout` move, and the solution may go stale.
pub fn narrow(mut dealt: Level, layout: &Level, budget: &Budget) -> Level {
    let loose: Vec<Pos> = layout.grid.places_of(Cell::Dealt).collect();
    if loose.is_empty() || dealt.grid.tile_count() > MOST_TILES {
        return dealt;
    }
    let (mut random, mut fewest) = (rand::rng(), ways(&dealt, budget));
    for tried in 0..SWAPS_TRIED {
        if fewest == Some(1) || (fewest.is_none() && tried >= SWAPS_TRIED_UNCOUNTED) {
            break;
        }
        let [a, b] = [(); 2].map(|()| loose[random.random_range(0..loose.len())]);
        if dealt.grid[a] == dealt.grid[b] {
            continue;
        }
        let mut swapped = dealt.clone();
        replace_tile(&mut swapped.grid, a, dealt.grid[b].into());
        replace_tile(&mut swapped.grid, b, dealt.grid[a].into());
        if let Some(found) = ways(&swapped, budget).filter(|&found| fewest.is_none_or(|fewest| found <= fewest)) {
            dealt = swapped;
            fewest = Some(found);
        }
    }
    dealt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowing_leaves_fewer_ways_and_the_fixed_tiles() {
        let level = |text: &str| Level::new(text.parse().expect("it is a grid"));
        let (dealt, budget) = (level("1 1 1 1\n2 2 2 2\n3 3 3 3"), &Budget::default());
        let narrowed = narrow(dealt.clone(), &level("1 ? ? ?\n? ? ? ?\n? ? ? 3"), budget);
        assert!(ways(&narrowed, budget).is_some() && ways(&narrowed, budget) < ways(&dealt, budget));
        assert_eq!(narrowed.grid.kind_counts(), dealt.grid.kind_counts());
        assert!([Pos::new(0, 0), Pos::new(2, 3)].iter().all(|&pos| narrowed.grid[pos] == dealt.grid[pos]));
    }
}
