//! Whether two tiles can still link, wherever they may slide and whatever else has gone.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use super::corridors::Corridors;
use super::slopes::Slopes;
use crate::board::open_cells::bits;
use crate::board::{Family, Pair, Tile};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Pos};

pub(super) struct Meetings<'a> {
    pub slopes: Slopes<'a>,
    corridors: Corridors,
    /// For each two cells. Made at the first question.
    known: Vec<Option<bool>>,
    /// The work that has been done since a caller last took it.
    pub steps: usize,
}

impl<'a> Meetings<'a> {
    /// A matching of more could hold up a cancel.
    const MOST_TILES_MATCHED: usize = 500;
    /// A larger kind has too many pairings to try, and nearly always one that works.
    const MOST_TILES_PAIRED: usize = 8;

    pub fn new(start: &'a Board) -> Self {
        let slopes = Slopes::new(start);
        Self { corridors: Corridors::new(&slopes), slopes, known: Vec::new(), steps: 0 }
    }

    /// `board` is a position of the game that this was made for. False is a proof.
    pub fn may_meet(&mut self, board: &Board, pair: Pair) -> bool {
        if self.corridors.keep_apart(pair) {
            return false;
        }
        !self.slopes.only_lead_down()
            || self.may_meet_from(board.place(pair[0]), board.place(pair[1]))
            || (!board.is_still() && board.links(pair))
    }

    fn may_meet_from(&mut self, a: Pos, b: Pos) -> bool {
        let size = self.slopes.board.size();
        if self.known.is_empty() {
            self.known = vec![None; size.area() * (size.area() + 1) / 2];
        }
        let (low, high) = (size.index(a.min(b)), size.index(a.max(b)));
        let slot = high * (high + 1) / 2 + low;
        if let Some(known) = self.known[slot] {
            return known;
        }
        let found =
            self.slopes.link_at_best(a, b, &mut self.steps) || self.after_a_slide(a, b) || self.after_a_slide(b, a);
        self.known[slot] = Some(found);
        found
    }

    /// One tile never has to slide onto the other: before that they are side by side.
    fn after_a_slide(&mut self, sliding: Pos, staying: Pos) -> bool {
        (0..self.slopes.ahead(sliding).len()).any(|way| self.may_meet_from(self.slopes.ahead(sliding)[way], staying))
    }

    /// Whether every tile of the start can have a partner of its own that it may meet. False is a proof.
    pub fn all_may_pair_up(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let board = self.slopes.board;
        if board.tile_count() > Self::MOST_TILES_MATCHED {
            for family in board.families() {
                let may_pair_up = self.kind_may_pair_up(board, family);
                meter.spend(std::mem::take(&mut self.steps))?;
                if !may_pair_up {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
        let (rule, mut edges) = (board.wild_rule(), Vec::new());
        for tile in board.tiles() {
            let partners =
                rule.partners(board, tile).filter(|&other| other < tile && self.may_meet(board, [tile, other]));
            edges.extend(partners.map(|other| (tile.0, other.0)));
            meter.spend(std::mem::take(&mut self.steps))?;
        }
        meter.spend(edges.len())?;
        let graph = UnGraph::<(), (), u32>::from_edges(edges.into_iter().map(|(a, b)| (u32::from(a), u32::from(b))));
        Ok(2 * maximum_matching(&graph).len() == board.tile_count())
    }

    /// Whether the tiles of a fixed kind may pair up, but for one that is owed a wild tile. False is a proof.
    pub fn kind_may_pair_up(&mut self, board: &Board, family: &Family) -> bool {
        let count = board.members(family).count();
        if family.kind.is_none() || count > Self::MOST_TILES_PAIRED {
            return true;
        }
        let mut tiles = [Tile(0); Self::MOST_TILES_PAIRED];
        for (slot, tile) in tiles.iter_mut().zip(board.members(family)) {
            *slot = tile;
        }
        self.may_pair_off(board, &tiles, (1 << count) - 1)
    }

    /// `left` has a bit for each of `tiles` that has no partner yet.
    fn may_pair_off(&mut self, board: &Board, tiles: &[Tile], left: u64) -> bool {
        if left.count_ones() < 2 {
            return true;
        }
        let (first, rest) = (tiles[left.trailing_zeros() as usize], left & (left - 1));
        for other in bits(rest) {
            if self.may_meet(board, [first, tiles[usize::from(other)]])
                && self.may_pair_off(board, tiles, rest & !(1 << other))
            {
                return true;
            }
        }
        left.count_ones() % 2 == 1 && self.may_pair_off(board, tiles, rest)
    }
}
