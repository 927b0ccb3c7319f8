//! Turning `?` into fixed tiles and back, and making the counts even.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use llk_core::level::Copies;
use llk_core::make::DealError;
use llk_core::{Budget, Cell, Grid, Level, Move, Pos, Verdict};

use super::paint::replace_tile;
use super::reshape::{extract, stamp};
use super::shapes::{Area, spot};

/// Every tile in `area` that is not locked becomes `?`, and keeps its marks.
pub fn undeal(grid: &Grid, area: Area, locked: &BTreeSet<Pos>) -> Grid {
    let mut undealt = grid.clone();
    for (pos, _) in
        grid.iter().filter(|&(pos, cell)| cell.is_tile() && area.contains(spot(pos)) && !locked.contains(&pos))
    {
        replace_tile(&mut undealt, pos, None);
    }
    undealt
}

/// What Generate deals. A level with `?` keeps its fixed tiles. A finished puzzle keeps those that are locked or outside
/// `area`, and its number of kinds unless the level asks for another.
pub fn layout_of(level: &Level, area: Area, locked: &BTreeSet<Pos>) -> Level {
    let mut layout = level.clone();
    if !level.needs_dealing() {
        layout.grid = undeal(&level.grid, area, locked);
        if level.deal.kinds.is_none() && level.deal.copies == Copies::default() {
            let kinds_gone = level.grid.kind_counts().len() - layout.grid.kind_counts().len();
            layout.deal.kinds = NonZeroU32::new(kinds_gone as u32);
        }
    }
    layout
}

/// The grid with the `?` in `area` fixed, and its solution if that leaves none. `level` is `before`, perhaps un-dealt.
pub fn deal(
    level: &Level,
    before: &Level,
    area: Area,
    seed: u64,
    budget: &Budget,
) -> Result<(Grid, Option<Vec<Move>>), DealError> {
    const TRIES: u64 = 30;
    for attempt in 0..TRIES {
        let mut dealt = llk_core::make::deal_again(level, before, llk_core::deal, seed.wrapping_add(attempt), budget)?;
        dealt.grid = stamp(&level.grid, &extract(&dealt.grid, area), area.first);
        // Two equal tiles in the area must now pair with each other, which the whole deal did not ask of them.
        if matches!(llk_core::solve(&dealt, budget), Verdict::Solvable(_)) {
            return Ok((dealt.grid.clone(), dealt.valid_solution().map(<[Move]>::to_vec)));
        }
    }
    Err(DealError::Unknown)
}

/// Makes the tiles pair up by changing few: odd kinds give each other a tile, and an odd total loses one.
/// `None` if locked tiles are in the way.
pub fn even_out(grid: &Grid, locked: &[Pos]) -> Option<Grid> {
    let mut grid = grid.clone();
    let spare = |cells: &[Pos]| cells.iter().rev().copied().find(|pos| !locked.contains(pos));
    loop {
        let problems = Level::new(grid.clone()).problems();
        let mut odd: Vec<&[Pos]> = problems
            .iter()
            .filter(|problem| problem.is_invalid() && !problem.cells.is_empty())
            .map(|problem| problem.cells.as_slice())
            .collect();
        // A kind that is wholly locked can only receive, which the first ones do.
        odd.sort_by_key(|cells| spare(cells).is_some());
        match odd[..] {
            [] => return Some(grid),
            [cells] => grid.set(spare(cells)?, Cell::Hole),
            _ => {
                // Each `?` can partner one odd kind, and each gift makes two of them even.
                let gifts = odd.len().saturating_sub(grid.dealt_count()).div_ceil(2).min(odd.len() / 2);
                for (&receiver, &giver) in odd.iter().zip(odd.iter().rev()).take(gifts.max(1)) {
                    let gift = grid[*receiver.last()?].kind();
                    replace_tile(&mut grid, spare(giver)?, gift);
                }
            }
        }
    }
}
