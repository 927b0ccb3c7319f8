//! Turning `?` into fixed tiles and back, and making the counts even.

use std::collections::BTreeSet;

use llk_core::{Budget, Cell, DealError, Grid, Level, Move, Pos, Square, Verdict};

use super::paint::replace_tile;
use super::reshape::{extract, stamp};
use super::shapes::{Area, spot};

/// Every tile in `area` that is not locked becomes `?`, and keeps its ice.
pub fn undeal(grid: &Grid, area: Area, locked: &BTreeSet<Pos>) -> Grid {
    let mut undealt = grid.clone();
    for (pos, _) in
        grid.iter().filter(|&(pos, cell)| cell.is_tile() && area.contains(spot(pos)) && !locked.contains(&pos))
    {
        replace_tile(&mut undealt, pos, Square::Dealt);
    }
    undealt
}

/// The grid with the `?` in `area` fixed, and its solution if that leaves none.
pub fn deal(level: &Level, area: Area, seed: u64, budget: &Budget) -> Result<(Grid, Option<Vec<Move>>), DealError> {
    const TRIES: u64 = 30;
    for attempt in 0..TRIES {
        let mut dealt = llk_core::deal(level, seed.wrapping_add(attempt), budget)?;
        dealt.grid = stamp(&level.grid, &extract(&dealt.grid, area), area.first);
        // Two equal tiles in the area must now pair with each other, which the whole deal did not ask of them.
        if matches!(llk_core::solve(&dealt, budget), Verdict::Solvable(_)) {
            return Ok((dealt.grid.clone(), dealt.valid_solution().map(<[Move]>::to_vec)));
        }
    }
    Err(DealError::Unknown)
}

/// Makes the tiles pair up by changing few: odd kinds give each other a tile, and an odd total loses one.
pub fn even_out(grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    loop {
        let problems = Level::new(grid.clone()).problems();
        let odd: Vec<Pos> = problems
            .iter()
            .filter(|problem| problem.is_invalid())
            .filter_map(|problem| problem.cells.last().copied())
            .collect();
        match odd[..] {
            [] => return grid,
            [spare] => grid.set(spare, Square::Hole),
            _ => {
                // Each `?` can partner one odd kind, and each gift makes two of them even.
                let gifts = odd.len().saturating_sub(grid.count(Cell::Dealt)).div_ceil(2).min(odd.len() / 2);
                for (&first, &last) in odd.iter().zip(odd.iter().rev()).take(gifts.max(1)) {
                    let gift = grid[first].into();
                    replace_tile(&mut grid, last, gift);
                }
            }
        }
    }
}
