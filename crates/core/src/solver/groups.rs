//! Groups: sets of kinds whose tiles can all go while every other tile stays. Where nothing slides, taking a whole group
//! is always safe, and a board's depth is the size of the largest group that it needs.

use std::collections::HashSet;

use rustc_hash::FxBuildHasher;

use crate::board::open_cells::OpenCells;
use crate::board::{Features, Pair, Scope, Thaws, Tile};
use crate::level::{Depth, Marks};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Cell, solver};

/// Removing tiles must never block a link, and every tile must have its kind.
pub(crate) fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: false,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    /// How many kinds it has.
    pub size: Depth,
    /// The moves that remove it.
    pub pairs: Vec<Pair>,
}

/// How far a board gets by groups, a smallest one at each step.
pub(crate) struct Reasoning {
    pub groups: Vec<Group>,
    pub tiles_left: usize,
}

impl Reasoning {
    /// Takes groups of up to `most` kinds for as long as there is one. For a board that this [is sound for](is_sound_for).
    pub fn new(board: &Board, most: Depth, meter: &mut Meter) -> Result<Self, Stop> {
        let mut reasoning = Self { groups: Vec::new(), tiles_left: board.tile_count() };
        reasoning.go_on(&mut Finder::new(board), &mut Vec::new(), [most, most], meter)?;
        Ok(reasoning)
    }

    /// Like [`Self::new`], and far quicker if `order` is the [order](Self::order) of a board that differs by a swap.
    /// The depth is the same, but a group need not be a smallest one.
    pub fn along(board: &Board, order: &[Pair], most: Depth, meter: &mut Meter) -> Result<Self, Stop> {
        let (mut finder, mut known) = (Finder::new(board), groups_in(board, order));
        let mut reasoning = Self { groups: Vec::new(), tiles_left: board.tile_count() };
        // Larger groups get their turn only when the smaller ones have run out.
        for size in Depth::ALL.into_iter().filter(|&size| size <= most) {
            reasoning.go_on(&mut finder, &mut known, [size, size], meter)?;
        }
        Ok(reasoning)
    }

    /// Whether the groups of `order` and single kinds clear the board. A no proves nothing.
    pub fn is_plainly_within(board: &Board, order: &[Pair], most: Depth, meter: &mut Meter) -> Result<bool, Stop> {
        let mut reasoning = Self { groups: Vec::new(), tiles_left: board.tile_count() };
        reasoning.go_on(&mut Finder::new(board), &mut groups_in(board, order), [most, Depth::LEAST], meter)?;
        Ok(reasoning.tiles_left == 0)
    }

    /// Takes `known` groups of up to `most_known` kinds, and where none goes, looks for one of up to `most_new`.
    fn go_on(
        &mut self,
        finder: &mut Finder<'_>,
        known: &mut Vec<(Depth, &[Pair])>,
        [most_known, most_new]: [Depth; 2],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        while self.tiles_left > 0 {
            let before = self.groups.len();
            meter.spend(2 * known.len())?;
            known.retain(|&(size, pairs)| {
                let goes = size <= most_known && finder.can_play(pairs);
                if goes {
                    self.add(finder, Group { size, pairs: pairs.to_vec() });
                }
                !goes
            });
            if self.groups.len() == before {
                let Some(group) = finder.smallest(most_new, meter)? else { break };
                self.add(finder, group);
            }
        }
        Ok(())
    }

    fn add(&mut self, finder: &mut Finder<'_>, group: Group) {
        finder.take(&group);
        self.tiles_left -= 2 * group.pairs.len();
        self.groups.push(group);
    }

    /// `None` if the board is deeper than was asked for, or cannot be won.
    pub fn depth(&self) -> Option<Depth> {
        let deepest = self.groups.iter().map(|group| group.size).max();
        (self.tiles_left == 0).then_some(deepest.unwrap_or(Depth::LEAST))
    }

    pub fn order(&self) -> Vec<Pair> {
        self.groups.iter().flat_map(|group| &group.pairs).copied().collect()
    }
}

/// The runs of `order` that remove whole kinds, with how many. Those of too many kinds are left out.
fn groups_in<'a>(board: &Board, order: &'a [Pair]) -> Vec<(Depth, &'a [Pair])> {
    let mut is_begun = vec![false; board.families().len()];
    let (mut groups, mut start, mut kinds, mut tiles_to_go) = (Vec::new(), 0, 0, 0);
    for (index, pair) in order.iter().enumerate() {
        let family = board.family_index(pair[0]);
        if !std::mem::replace(&mut is_begun[family], true) {
            kinds += 1;
            tiles_to_go += board.members(&board.families()[family]).count();
        }
        tiles_to_go -= 2;
        if tiles_to_go == 0 {
            groups.extend(Depth::ALL.get(kinds - 1).map(|&size| (size, &order[start..=index])));
            (start, kinds) = (index + 1, 0);
        }
    }
    groups
}

/// A smallest group of up to `most` kinds. For a board that this [is sound for](is_sound_for).
pub(crate) fn smallest_group(board: &Board, most: Depth, meter: &mut Meter) -> Result<Option<Group>, Stop> {
    Finder::new(board).smallest(most, meter)
}

/// Indices of families in order, and then `NO_FAMILY`.
type Families = [u16; Depth::MOST.kinds()];
const NO_FAMILY: u16 = u16::MAX;

struct Finder<'a> {
    board: &'a Board,
    thaws: Thaws,
    /// With the groups so far taken off, and during a search the tiles on trial too.
    open: OpenCells,
    /// By family: its tiles, until it is taken.
    members: Vec<Vec<Tile>>,
    /// The families that are left. Those that failed last are at the end.
    waiting: Vec<u16>,
    /// The sets of families that this search has tried.
    tried: HashSet<Families, FxBuildHasher>,
}

impl<'a> Finder<'a> {
    /// More have too many orders to try, and go to the solver.
    const MOST_TILES_BY_TRIAL: usize = 16;

    fn new(board: &'a Board) -> Self {
        let members: Vec<Vec<Tile>> = board.families().iter().map(|family| board.members(family).collect()).collect();
        let waiting = (0..members.len() as u16).filter(|&family| !members[usize::from(family)].is_empty()).collect();
        Self {
            board,
            thaws: Thaws::new(board),
            open: board.open().clone(),
            members,
            waiting,
            tried: HashSet::default(),
        }
    }

    fn take(&mut self, group: &Group) {
        for &tile in group.pairs.as_flattened() {
            self.flip(tile);
            self.members[self.board.family_index(tile)].clear();
        }
        let is_taken = |family: &u16| self.members[usize::from(*family)].is_empty();
        let first = self.waiting.iter().position(is_taken).unwrap_or(0);
        self.waiting.rotate_left(first);
        self.waiting.retain(|family| !is_taken(family));
    }

    /// Whether `pairs` are all still there, and link one after another.
    fn can_play(&mut self, pairs: &[Pair]) -> bool {
        let mut played = 0;
        while let Some(&pair) = pairs.get(played)
            && !self.members[self.board.family_index(pair[0])].is_empty()
            && self.links(pair)
        {
            self.flip(pair[0]);
            self.flip(pair[1]);
            played += 1;
        }
        for &tile in pairs[..played].as_flattened() {
            self.flip(tile);
        }
        played == pairs.len()
    }

    #[inline]
    fn flip(&mut self, tile: Tile) {
        self.open.flip(self.board.place(tile));
    }

    #[inline]
    fn links(&self, [a, b]: Pair) -> bool {
        self.open.links(self.board.place(a), self.board.place(b)) && self.thaws.are_free(&self.open, [a, b])
    }

    /// Whether `tile` links to the place of any other of its kind.
    #[inline]
    fn has_way_out(&self, tile: Tile) -> bool {
        self.members[self.board.family_index(tile)].iter().any(|&other| other != tile && self.links([tile, other]))
    }

    fn smallest(&mut self, most: Depth, meter: &mut Meter) -> Result<Option<Group>, Stop> {
        for size in Depth::ALL.into_iter().filter(|&size| size <= most) {
            self.tried.clear();
            if let Some(pairs) = self.extend(&[], &[], size.kinds(), &self.open.clone(), meter)? {
                return Ok(Some(Group { size, pairs }));
            }
        }
        Ok(None)
    }

    /// Adds kinds to `chosen` until there are `size`. Of the tiles of `chosen`, all but `stuck` are off `self.open`.
    ///
    /// Tiles leave one by one here, which allows all that real moves do. Each kind of a group has a move once those
    /// that moved before it have left as far as they can, so every group is reached.
    fn extend(
        &mut self,
        chosen: &[u16],
        stuck: &[Tile],
        size: usize,
        start: &OpenCells,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Pair>>, Stop> {
        let mut still_stuck = Vec::new();
        for index in 0..self.waiting.len() {
            let family = self.waiting[index];
            let members = &self.members[usize::from(family)];
            meter.spend(members.len().pow(2) / 8 + 1)?;
            let has_move = (1..members.len())
                .any(|later| members[..later].iter().any(|&other| self.links([other, members[later]])));
            if chosen.contains(&family) || !has_move {
                continue;
            }
            let mut families: Families = [NO_FAMILY; _];
            families[..chosen.len()].copy_from_slice(chosen);
            families[chosen.len()] = family;
            families.sort_unstable();
            if size > 1 && !self.tried.insert(families) {
                continue;
            }
            still_stuck.clear();
            still_stuck.extend(members.iter().chain(stuck));
            let gone = self.let_out(&mut still_stuck, meter);
            let families = &families[..=chosen.len()];
            let found = match &gone {
                Err(stop) => Err(*stop),
                Ok(_) if families.len() < size => self.extend(families, &still_stuck, size, start, meter),
                Ok(_) if still_stuck.is_empty() => self.real_moves(families, start, meter),
                Ok(_) => Ok(None),
            };
            for tile in gone? {
                self.flip(tile);
            }
            if !matches!(found, Ok(None)) {
                return found;
            }
        }
        Ok(None)
    }

    /// Takes off each of `stuck` that finds a way out, and returns those.
    fn let_out(&mut self, stuck: &mut Vec<Tile>, meter: &mut Meter) -> Result<Vec<Tile>, Stop> {
        let mut gone = Vec::with_capacity(stuck.len());
        let mut before = usize::MAX;
        while stuck.len() < before {
            before = stuck.len();
            meter.spend(2 + before * before / 4)?;
            stuck.retain(|&tile| {
                let leaves = self.has_way_out(tile);
                if leaves {
                    self.flip(tile);
                    gone.push(tile);
                }
                !leaves
            });
        }
        Ok(gone)
    }

    /// Moves that remove all of `families` from the position `start`.
    fn real_moves(
        &mut self,
        families: &[u16],
        start: &OpenCells,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Pair>>, Stop> {
        let tiles: Vec<Tile> =
            families.iter().flat_map(|&family| &self.members[usize::from(family)]).copied().collect();
        if tiles.len() > Self::MOST_TILES_BY_TRIAL {
            return self.solve_among_walls(&tiles, meter);
        }
        let on_trial = std::mem::replace(&mut self.open, start.clone());
        let (mut pairs, mut dead_ends) = (Vec::new(), HashSet::default());
        let is_cleared = self.try_orders(&tiles, (1 << tiles.len()) - 1, &mut pairs, &mut dead_ends);
        self.open = on_trial;
        meter.spend(2 * tiles.len() * (1 + dead_ends.len()))?;
        Ok(is_cleared.then_some(pairs))
    }

    /// `left` has a bit for each of `tiles` that is on the board. They come kind by kind.
    fn try_orders(
        &mut self,
        tiles: &[Tile],
        left: u32,
        pairs: &mut Vec<Pair>,
        dead_ends: &mut HashSet<u32, FxBuildHasher>,
    ) -> bool {
        if left == 0 || dead_ends.contains(&left) {
            return left == 0;
        }
        let board = self.board;
        for first in (0..tiles.len()).filter(|first| left >> first & 1 == 1) {
            let same_kind = (first + 1..tiles.len())
                .take_while(|&second| board.kind_of(tiles[second]) == board.kind_of(tiles[first]));
            for second in same_kind.filter(|second| left >> second & 1 == 1) {
                let pair = [tiles[first], tiles[second]];
                if self.links(pair) {
                    pairs.push(pair);
                    self.flip(pair[0]);
                    self.flip(pair[1]);
                    if self.try_orders(tiles, left & !(1 << first | 1 << second), pairs, dead_ends) {
                        return true;
                    }
                    self.flip(pair[0]);
                    self.flip(pair[1]);
                    pairs.pop();
                }
            }
        }
        dead_ends.insert(left);
        false
    }

    fn solve_among_walls(&self, tiles: &[Tile], meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
        let mut position = self.board.clone();
        let taken: Vec<Tile> =
            position.tiles().filter(|&tile| self.members[position.family_index(tile)].is_empty()).collect();
        for &pair in taken.as_chunks().0 {
            position.remove(pair);
        }
        meter.spend(4 * position.size().area())?;
        let alone = position.with_tiles(|tile| if tiles.contains(&tile) { position.cell_of(tile) } else { Cell::Wall });
        Ok(solver::search(&alone, meter)?.map(|order| self.board.same_places(&alone, &order)))
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;

    use super::*;
    use crate::level::Size;
    use crate::random::{below, seeded};
    use crate::{Budget, Cell, Grid, Kind, Level};

    /// The position after some group of at most `size` kinds, by trying every order of moves.
    fn after_a_group(board: &Board, group: &[usize], size: usize, seen: &mut HashSet<Vec<Tile>>) -> Option<Board> {
        if !group.is_empty() && board.tiles().all(|tile| !group.contains(&board.family_index(tile))) {
            return Some(board.clone());
        }
        let mut pairs = Vec::new();
        board.linked_pairs(&mut pairs);
        pairs.into_iter().find_map(|pair| {
            let (mut next, mut wider) = (board.clone(), group.to_vec());
            next.remove(pair);
            wider.extend(Some(board.family_index(pair[0])).filter(|family| !group.contains(family)));
            let is_new = wider.len() <= size && seen.insert(next.tiles().collect());
            is_new.then(|| after_a_group(&next, &wider, size, seen))?
        })
    }

    fn depth_by_brute_force(mut board: Board) -> Option<usize> {
        let mut size = 1;
        while !board.is_won() && size <= 4 {
            match after_a_group(&board, &[], size, &mut HashSet::new()) {
                Some(next) => board = next,
                None => size += 1,
            }
        }
        (size <= 4).then_some(size)
    }

    #[test]
    fn depths_agree_with_brute_force() {
        let (random, mut counts) = (&mut seeded(1), [0; 5]);
        for round in 0..900 {
            let (rows, cols, copies) = [(6, 8, 4), (6, 6, 4), (5, 6, 6), (4, 6, 2), (4, 6, 10)][round % 5];
            let others = [&[][..], &[Cell::Wall, Cell::Stone], &[Cell::Hole, Cell::Gap]][round % 3];
            let tile = |index: usize| Cell::fixed(Kind::new((index / copies + 1) as u16).expect("a kind"));
            let tiles =
                (0..rows * cols - others.len()).map(|index| tile(index).with_ice(round % 4 == 0 && index % 11 == 0));
            let mut cells: Vec<Cell> = tiles.chain(others.iter().copied()).collect();
            cells.shuffle(random);
            let mut level = Level::new(Grid::from_fn(Size::clamped(rows, cols), |_| cells.pop().expect("enough")));
            level.rules.outside = round % 7 > 1;
            let reasoning =
                Reasoning::new(&level.board(), Depth::MOST, &mut Budget::default().start()).expect("no limit");
            let expected = depth_by_brute_force(level.board());
            assert_eq!(reasoning.depth().map(Depth::kinds), expected, "{}", level.to_ron());
            assert_eq!(level.board().moves_of(&reasoning.order()).is_some(), expected.is_some());
            counts[expected.unwrap_or(0)] += 1;

            let mut swapped = level.board();
            let tiles: Vec<Tile> = swapped.tiles().collect();
            swapped.swap(tiles[below(random, tiles.len())], tiles[below(random, tiles.len())]);
            let meter = &mut Budget::default().start();
            let again = Reasoning::along(&swapped, &reasoning.order(), Depth::MOST, meter).expect("no limit");
            let afresh = Reasoning::new(&swapped, Depth::MOST, meter).expect("no limit");
            assert_eq!((again.depth(), again.tiles_left), (afresh.depth(), afresh.tiles_left), "{}", level.to_ron());
            assert_eq!(swapped.moves_of(&again.order()).is_some(), afresh.depth().is_some());
        }
        assert!(counts.iter().all(|&count| count >= 10), "every depth is met: {counts:?}");
    }
}
