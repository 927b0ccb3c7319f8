//! From a position in a set back to the moves that lead to it.

use super::diagram::{Diagram, SetId};
use super::strips::{StateId, Strips};
use crate::Board;
use crate::board::open_cells::bits;
use crate::board::{Pair, Tile};
use crate::solver::budget::{Meter, Stop};

/// A tile that has gone, with its strip and its bit in that strip's `State::gone`.
#[derive(Clone, Copy)]
struct Gone {
    tile: Tile,
    depth: usize,
    bit: u32,
}

/// A position on its way back to the start.
struct Trace<'a> {
    reached: SetId,
    diagram: &'a Diagram,
    strips: &'a Strips,
    /// By strip, as in `State::gone`.
    masks: Vec<u32>,
    /// The same tiles, family by family.
    gone: Vec<Gone>,
    spare: Board,
}

/// A game that ends at `end`. There is one within `reached`, since a move from one of its positions made each other.
pub(super) fn line_to(
    end: &[StateId],
    reached: SetId,
    diagram: &Diagram,
    strips: &Strips,
    meter: &mut Meter,
) -> Result<Option<Vec<Pair>>, Stop> {
    let masks: Vec<_> = end.iter().map(|&state| strips[state].gone).collect();
    let mut gone = Vec::new();
    for (depth, &mask) in masks.iter().enumerate() {
        let tiles = strips.tiles(depth);
        gone.extend(bits(mask.into()).map(|number| Gone { tile: tiles[usize::from(number)], depth, bit: 1 << number }));
    }
    gone.sort_unstable_by_key(|gone| gone.tile);
    let mut trace = Trace { reached, diagram, strips, masks, gone, spare: strips.board().clone() };
    let mut line = Vec::new();
    while !trace.gone.is_empty() {
        let Some(pair) = trace.take_back(meter)? else { return Ok(None) };
        line.push(pair);
    }
    line.reverse();
    Ok(Some(line))
}

impl Trace<'_> {
    /// Puts back two tiles that link, and that leave a position of the set.
    fn take_back(&mut self, meter: &mut Meter) -> Result<Option<Pair>, Stop> {
        let start = self.strips.board();
        for first in 0..self.gone.len() {
            for second in first + 1..self.gone.len() {
                let both = [self.gone[first], self.gone[second]];
                let pair = both.map(|gone| gone.tile);
                if start.family_index(pair[0]) != start.family_index(pair[1]) {
                    break;
                }
                self.toggle(both);
                meter.spend(self.masks.len())?;
                // With gaps, the start itself is not in the set.
                if self.gone.len() == 2 || self.is_reached() {
                    meter.spend(self.gone.len())?;
                    if self.links(pair) {
                        self.gone.retain(|gone| !pair.contains(&gone.tile));
                        return Ok(Some(pair));
                    }
                }
                self.toggle(both);
            }
        }
        Ok(None)
    }

    fn toggle(&mut self, tiles: [Gone; 2]) {
        for gone in tiles {
            self.masks[gone.depth] ^= gone.bit;
        }
    }

    fn is_reached(&self) -> bool {
        let states = self.masks.iter().enumerate().map(|(depth, &gone)| self.strips.known(depth, gone));
        self.diagram.contains(self.reached, states)
    }

    /// Whether `pair` links when all the others have gone.
    fn links(&mut self, pair: Pair) -> bool {
        self.spare.clone_from(self.strips.board());
        let mut others = self.gone.iter().map(|gone| gone.tile).filter(|tile| !pair.contains(tile));
        while let (Some(a), Some(b)) = (others.next(), others.next()) {
            self.spare.remove([a, b]);
        }
        self.spare.links(pair)
    }
}
