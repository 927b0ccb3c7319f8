//! Proving that a few tiles can never all leave, without searching the rest of the board.
//!
//! Only the tiles of the knot are followed. Any other is a ghost: it vanishes whenever that helps, and can be a partner
//! as often as it is wanted. Every real game is also such a game, so a knot that cannot be undone is a proof.
//!
//! Ghosts are not counted. A tile in a queue has a range of ranks, and only the furthest back that it can still be is
//! kept from move to move.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::meetings::Meetings;
use super::slopes::{Seat, Slopes};
use crate::Pos;
use crate::board::open_cells::{OpenCells, bits};
use crate::board::{Features, Scope, Tile};
use crate::level::Marks;
use crate::solver::budget::{Meter, Stop};

pub(super) const MOST_TILES: usize = 32;
/// Bounds the memory. A tile with so many ways out is in no knot.
const MOST_EXITS: usize = 30_000;

/// It takes from [`Slopes`] where tiles can slide and what they rest on, and thinks of ice as thawed.
pub(super) fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::ANY_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::TWO_TURNS,
    }
    .covers(features)
}

/// A way in which a tile of the knot might leave.
#[derive(Clone, Copy)]
struct Exit {
    partner: Tile,
    /// Where the tile and its partner are then. `None` for a first move on a board that is not still.
    cells: Option<[Pos; 2]>,
}

struct Strand {
    tile: Tile,
    exits: Vec<Exit>,
    /// The strands that stand on every cell it might slide to, if there are such. While they stay, so does it.
    props: Option<u32>,
}

/// A tile or a stone in a queue.
#[derive(Clone, Copy)]
struct Queuer {
    tile: Tile,
    start: Seat,
    least_rank: i16,
    most_rank: i16,
}

#[derive(Clone)]
struct Position {
    /// A bit for each strand that is on the board.
    left: u32,
    /// Queue by queue, each from its front.
    queuers: Vec<Queuer>,
}

struct Knot<'a> {
    slopes: &'a Slopes<'a>,
    strands: Vec<Strand>,
    /// By tile: its strand's bit, or 0 for a ghost.
    bit_of: Vec<u32>,
    /// By the strands that are left: the `most_rank` of each queuer, in the positions tried so far.
    tried: HashMap<u32, Vec<Vec<i16>>, FxBuildHasher>,
}

/// Whether `tiles`, of which there are at most [`MOST_TILES`], might all leave. False is a proof that nothing wins.
pub(super) fn may_come_undone(meetings: &mut Meetings<'_>, tiles: &[Tile], meter: &mut Meter) -> Result<bool, Stop> {
    let board = meetings.slopes.board;
    let mut bit_of = vec![0; board.tile_numbers()];
    for (index, tile) in tiles.iter().enumerate() {
        bit_of[tile.index()] = 1 << index;
    }
    let (mut strands, mut queuers) = (Vec::new(), Vec::new());
    for &tile in tiles {
        let Some(exits) = exits_of(tile, &bit_of, meetings, meter)? else { return Ok(true) };
        let mut props = meetings
            .slopes
            .places(board.place(tile))
            .iter()
            .map(|&pos| board.tile_at(pos).map_or(0, |tile| bit_of[tile.index()]));
        let props = props.try_fold(0, |props, bit| (bit != 0).then_some(props | bit));
        strands.push(Strand { tile, exits, props });
        queuers.extend(Queuer::new(&meetings.slopes, tile));
    }
    queuers.extend(board.stone_numbers().filter_map(|stone| Queuer::new(&meetings.slopes, stone)));
    queuers.sort_unstable_by_key(|queuer| queuer.start);
    let left = bit_of.iter().fold(0, |left, bit| left | bit);
    Knot { slopes: &meetings.slopes, strands, bit_of, tried: HashMap::default() }
        .can_clear(&Position { left, queuers }, meter)
}

/// A pair of two strands is listed for the first of them. Exits that need the least sliding come first.
/// `None` if there are too many.
fn exits_of(
    tile: Tile,
    bit_of: &[u32],
    meetings: &mut Meetings<'_>,
    meter: &mut Meter,
) -> Result<Option<Vec<Exit>>, Stop> {
    let board = meetings.slopes.board;
    let is_listed_here = |other: &Tile| bit_of[other.index()] == 0 || bit_of[other.index()] > bit_of[tile.index()];
    let rule = board.wild_rule();
    let partners: Vec<Tile> = rule
        .partners(board, tile)
        .filter(is_listed_here)
        .filter(|&other| meetings.may_meet(board, [tile, other]))
        .collect();
    let first_moves = partners.iter().filter(|&&partner| !board.is_still() && board.links([tile, partner]));
    let mut exits: Vec<Exit> = first_moves.map(|&partner| Exit { partner, cells: None }).collect();
    let Meetings { slopes, steps, .. } = meetings;
    for &own in slopes.places(board.place(tile)) {
        for &partner in &partners {
            for &other in slopes.places(board.place(partner)) {
                if slopes.link_at_best(own, other, steps) {
                    exits.push(Exit { partner, cells: Some([own, other]) });
                }
            }
            meter.spend(std::mem::take(steps))?;
            if exits.len() > MOST_EXITS {
                return Ok(None);
            }
        }
    }
    Ok(Some(exits))
}

impl Knot<'_> {
    fn can_clear(&mut self, position: &Position, meter: &mut Meter) -> Result<bool, Stop> {
        if position.left == 0 {
            return Ok(true);
        }
        // From further back a tile can do all that it can from further ahead.
        let ranks: Vec<i16> = position.queuers.iter().map(|queuer| queuer.most_rank).collect();
        let tried = self.tried.entry(position.left).or_default();
        meter.spend(8 + tried.len() / 2)?;
        if tried.iter().any(|earlier| earlier.iter().zip(&ranks).all(|(earlier, now)| earlier >= now)) {
            return Ok(false);
        }
        tried.push(ranks);
        for next in self.positions_after(position, meter)? {
            if self.can_clear(&next, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn positions_after(&self, position: &Position, meter: &mut Meter) -> Result<Vec<Position>, Stop> {
        let board = self.slopes.board;
        let strands = || bits(position.left.into()).map(|index| &self.strands[usize::from(index)]);
        let is_propped = |strand: &&Strand| strand.props.is_some_and(|props| props & !position.left == 0);
        let propped: Vec<Pos> = strands().filter(is_propped).map(|strand| board.place(strand.tile)).collect();
        let mut open = self.slopes.emptied.clone();
        for &pos in &propped {
            open.close(pos);
        }
        let mut lowest = position.clone();
        lowest.narrow_ranks();
        lowest.close_least_ranks(self.slopes, &mut open);

        // A propped tile is on its own cell, and no other is.
        let may_be_at = |tile: Tile, pos: Pos| {
            pos == board.place(tile) || !(propped.contains(&pos) || propped.contains(&board.place(tile)))
        };
        let mut found: Vec<Position> = Vec::new();
        for strand in strands() {
            meter.spend(10 + strand.exits.len() / 4)?;
            // The strands that have left with it in the best way there is. 0 stands for any ghost.
            let mut settled = Vec::new();
            for &Exit { partner, cells } in &strand.exits {
                let (pair, partner_bit) = ([strand.tile, partner], self.bit_of[partner.index()]);
                if settled.contains(&partner_bit) || !self.may_pair(pair, position.left) {
                    continue;
                }
                let ways = match cells {
                    None => vec![lowest.clone()],
                    Some([own, other])
                        if open.links(own, other) && may_be_at(strand.tile, own) && may_be_at(partner, other) =>
                    {
                        meter.spend(20)?;
                        self.ways_to_link(&lowest, &open, pair, [own, other])
                    }
                    Some(_) => continue,
                };
                let best = lowest.clone().without(pair, &self.bit_of);
                for next in ways.into_iter().map(|way| way.without(pair, &self.bit_of)) {
                    if next.is_as_good_as(&best) {
                        settled.push(partner_bit);
                    }
                    if !found.iter().any(|other| other.is_as_good_as(&next)) {
                        found.push(next);
                    }
                }
            }
        }
        Ok(found)
    }

    /// Whether the partner is still there, and a kind that is followed whole takes a wild tile only while it is odd.
    fn may_pair(&self, pair: [Tile; 2], left: u32) -> bool {
        let board = self.slopes.board;
        if self.bit_of[pair[1].index()] & !left != 0 {
            return false;
        }
        let [fixed, other] = if pair[0] < pair[1] { pair } else { [pair[1], pair[0]] };
        if board.kind_of(fixed) == board.kind_of(other) {
            return true;
        }
        let bits = board.members(&board.families()[board.family_index(fixed)]).map(|tile| self.bit_of[tile.index()]);
        bits.clone().any(|bit| bit == 0) || bits.filter(|bit| bit & left != 0).count() % 2 == 1
    }

    /// For each route between `cells`, the position in which `pair` stands there and the route is clear.
    fn ways_to_link(&self, position: &Position, open: &OpenCells, pair: [Tile; 2], cells: [Pos; 2]) -> Vec<Position> {
        let mut position = position.clone();
        if self.bit_of[pair[1].index()] == 0
            && let Some(ghost) = Queuer::new(self.slopes, pair[1])
        {
            let place = position.queuers.partition_point(|queuer| queuer.start < ghost.start);
            position.queuers.insert(place, ghost);
        }
        for (tile, pos) in pair.into_iter().zip(cells) {
            if let (Some(queuer), Some(seat)) =
                (position.queuers.iter_mut().find(|queuer| queuer.tile == tile), self.slopes.seat(pos))
            {
                queuer.least_rank = queuer.least_rank.max(seat.rank);
                queuer.most_rank = queuer.most_rank.min(seat.rank);
            }
        }
        if !position.narrow_ranks() {
            return Vec::new();
        }
        let mut open = open.clone();
        self.slopes.close_under(cells, &mut open);
        position.close_least_ranks(self.slopes, &mut open);
        let mut ways = Vec::new();
        for route in open.routes(cells[0], cells[1]) {
            // An open cell of a queue has nothing behind it.
            let mut way = position.clone();
            for seat in route.cells().filter_map(|pos| self.slopes.seat(pos)) {
                for queuer in way.queuers.iter_mut().filter(|queuer| queuer.start.queue == seat.queue) {
                    queuer.most_rank = queuer.most_rank.min(seat.rank - 1);
                }
            }
            if way.narrow_ranks() {
                ways.push(way);
            }
        }
        ways
    }
}

impl Queuer {
    fn new(slopes: &Slopes<'_>, tile: Tile) -> Option<Self> {
        let start = slopes.seat(slopes.board.place(tile))?;
        Some(Self { tile, start, least_rank: 0, most_rank: start.rank })
    }
}

impl Position {
    /// Tiles of a queue keep their order, and never get further apart. Returns whether each still has a rank.
    fn narrow_ranks(&mut self) -> bool {
        for queue in self.queuers.chunk_by_mut(|a, b| a.start.queue == b.start.queue) {
            for index in (1..queue.len()).rev() {
                queue[index - 1].most_rank = queue[index - 1].most_rank.min(queue[index].most_rank - 1);
            }
            for index in 1..queue.len() {
                let (ahead, behind) = (queue[index - 1], &mut queue[index]);
                behind.least_rank = behind.least_rank.max(ahead.least_rank + 1);
                behind.most_rank = behind.most_rank.min(ahead.most_rank + behind.start.rank - ahead.start.rank);
            }
        }
        self.queuers.iter().all(|queuer| queuer.least_rank <= queuer.most_rank)
    }

    /// A tile is on that cell, or rests on it.
    fn close_least_ranks(&self, slopes: &Slopes<'_>, open: &mut OpenCells) {
        for queuer in &self.queuers {
            open.close(slopes.cell_of(Seat { rank: queuer.least_rank, ..queuer.start }));
        }
    }

    fn without(mut self, pair: [Tile; 2], bit_of: &[u32]) -> Self {
        for tile in pair {
            self.left &= !bit_of[tile.index()];
            if let Some(index) = self.queuers.iter().position(|queuer| queuer.tile == tile) {
                let gone = self.queuers.remove(index);
                for behind in self.queuers[index..].iter_mut().take_while(|other| other.start.queue == gone.start.queue)
                {
                    behind.most_rank -= 1;
                }
            }
        }
        for queuer in &mut self.queuers {
            queuer.least_rank = 0;
        }
        self
    }

    fn is_as_good_as(&self, other: &Self) -> bool {
        self.left == other.left
            && self.queuers.iter().zip(&other.queuers).all(|(own, other)| own.most_rank >= other.most_rank)
    }
}
