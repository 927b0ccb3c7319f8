//! Dealing a board again around tiles that stay.

use std::num::NonZeroUsize;

use crate::make::deal::{DealError, deal, deal_unproved, fair_deal, mix_well};
use crate::make::fix_around;
use crate::solver::Solved;
use crate::{Budget, Cell, Kind, Level, Pos, random};

/// A way to deal a level, such as [`deal`](crate::deal()) or [`deal_puzzle`](crate::deal_puzzle).
pub type Dealer = fn(&Level, u64, &Budget) -> Result<Level, DealError>;

/// Deals `layout`, which is `before` with some of its tiles turned into `?`.
///
/// A deal gives a fixed kind at most one partner, so it fails around tiles that only others of their kinds can free.
/// Then the tiles of those kinds that `before` had are put back first, at random places from which it can be won.
///
/// ```
/// use llk_core::make::deal_again;
/// use llk_core::{Budget, Level, deal};
///
/// let before = Level::new("1 2 2\n2 1 1\n# 2 1".parse()?);
/// let layout = Level::new("1 2 ?\n2 1 ?\n# ? ?".parse()?);
/// assert!(deal(&layout, 1, &Budget::default()).is_err());
/// assert!(deal_again(&layout, &before, deal, 1, &Budget::default())?.valid_solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_again(
    layout: &Level,
    before: &Level,
    dealer: Dealer,
    seed: u64,
    budget: &Budget,
) -> Result<Level, DealError> {
    let error = match dealer(layout, seed, budget) {
        Err(error @ (DealError::Unsolvable | DealError::Unknown)) => error,
        dealt_or_invalid => return dealt_or_invalid,
    };
    let staying = layout.grid.kind_counts();
    let is_staying = |kind: Option<Kind>| kind.is_some_and(|kind| staying.contains_key(&kind));
    let kind_before = |pos: Pos| before.grid.get(pos).and_then(Cell::kind);
    let loose: Vec<Pos> = layout.grid.dealt_places().filter(|&pos| kind_before(pos).is_some()).collect();
    if layout.grid.size() != before.grid.size() || !loose.iter().any(|&pos| is_staying(kind_before(pos))) {
        return Err(error);
    }
    // From here on, a failure proves nothing: another arrangement might do.
    let arranged = rearranged(before, &loose, seed, budget).ok_or(DealError::Unknown)?.board.to_grid();
    let mut with_partners = layout.clone();
    for (pos, cell) in arranged.iter().filter(|&(pos, cell)| loose.contains(&pos) && is_staying(cell.kind())) {
        with_partners.grid.set(pos, cell);
    }
    dealer(&with_partners, seed, budget).or(Err(DealError::Unknown))
}

/// The tiles of `level`, with those on the `loose` cells in another order that can be won.
fn rearranged(level: &Level, loose: &[Pos], seed: u64, budget: &Budget) -> Option<Solved> {
    let (random, meter) = (&mut random::seeded(seed), &mut budget.clone().with_threads(NonZeroUsize::MIN).start());
    let whole = deal(level, seed, budget).unwrap_or_else(|_| deal_unproved(level, seed));
    let mut blanked = whole.clone();
    for &pos in loose {
        blanked.grid.set(pos, whole.grid.get(pos)?.with_kind(None));
    }
    // The shuffle itself adds the partner of a kind whose count is odd.
    let staying = blanked.grid.kind_counts();
    let mut pairs = Vec::new();
    for (kind, count) in whole.grid.kind_counts() {
        pairs.extend(std::iter::repeat_n(kind, (count - staying.get(&kind).unwrap_or(&0)) / 2));
    }
    let wild = blanked.board();
    if let Some(shuffled) = fair_deal(&wild, &pairs, random, meter).ok()? {
        return Some(shuffled);
    }
    let locked: Vec<Pos> = blanked.grid.iter().filter(|(_, cell)| cell.kind().is_some()).map(|(pos, _)| pos).collect();
    let solvable = fix_around(&whole, &locked, budget).ok()?.level;
    let board = solvable.board();
    let mut solved = Solved { order: board.replay(solvable.solution.as_deref()?)?, board };
    mix_well(&mut solved, &wild, random, meter).ok()?;
    Some(solved)
}
