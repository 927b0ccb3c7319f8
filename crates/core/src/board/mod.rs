//! A position in a game: where the tiles are, and what a move does to them.

mod changes;
mod features;
mod fingerprint;
mod goals;
mod ice;
mod lanes;
mod link;
mod moves;
mod of_level;
pub(crate) mod open_cells;
pub(crate) mod problem;
mod removal;
mod slide;
mod state;
mod terrain;
mod tiles;

use std::sync::Arc;

pub(crate) use changes::Changes;
pub(crate) use features::{Features, Scope};
pub(crate) use fingerprint::Fingerprint;
use goals::Carried;
pub(crate) use goals::Due;
use ice::Ice;
pub(crate) use ice::Thaws;
use lanes::Lanes;
pub(crate) use lanes::Sliding;
pub use link::{Link, Point};
pub(crate) use moves::WildRule;
use open_cells::OpenCells;
pub use problem::{Cause, Problem};
pub(crate) use removal::Scratch;
pub use state::{Loss, State};
pub(crate) use tiles::{Family, Pair, Tile};

use crate::level::rules::Mechanics;
use crate::level::{Marks, Size};
use crate::{Cell, Grid, Kind, Move, Pos, Rules};

/// The place of a tile that has gone.
const GONE: Pos = Pos::new(u8::MAX, u8::MAX);
/// The occupant of a cell with no tile.
const NOBODY: Tile = Tile(u16::MAX);

/// What stays the same throughout a game.
#[derive(Clone, Debug)]
struct Setting {
    /// The opening position, for its holes, walls and gaps.
    layout: Grid,
    mechanics: Mechanics,
    features: Features,
    lanes: Lanes,

    families: Vec<Family>,
    /// By tile.
    family_of: Vec<u16>,
}

/// A position in a game.
///
/// ```
/// use llk_core::{Board, Move, Pos, Rules};
///
/// let mut board = Board::new(&"1 2 1\n3 2 3".parse()?, &Rules::default());
/// let link = board.play(Move(Pos::new(0, 0), Pos::new(0, 2)))?;
/// assert_eq!(link.points().len(), 4); // Two turns, around the outside.
/// assert_eq!(board.tile_count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Board {
    setting: Arc<Setting>,
    size: Size,
    open: OpenCells,
    /// By cell.
    occupants: Vec<Tile>,
    /// By tile, and then by stone.
    places: Vec<Pos>,
    ice: Ice,
    /// `None` if no tile has a mark other than ice.
    carried: Option<Arc<Carried>>,
    /// It has targets, fuses or a move limit. The searches ask at every move.
    has_goals: bool,
    tile_numbers: u16,
    tile_count: usize,
    /// Nothing will slide at the next removal but into the room that it makes.
    is_still: bool,
}

/// Why two cells are not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("a move takes two tiles")]
    NotTwoTiles,
    #[error("the tiles are of different kinds")]
    DifferentKinds,
    #[error("no line with few enough turns joins the tiles")]
    NoLink,
    #[error("a frozen tile cannot be matched until a tile beside it has gone")]
    Frozen,
    #[error("the game has been won or lost")]
    GameOver,
}

/// A tile or a stone that went from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Pos,
    pub to: Pos,
}

impl Board {
    /// The opening position. A `?` blocks links, and cannot be played until it is dealt.
    pub fn new(grid: &Grid, rules: &Rules) -> Self {
        Self::with_mechanics(grid, Mechanics::of(rules))
    }

    pub(crate) fn with_mechanics(grid: &Grid, mechanics: Mechanics) -> Self {
        let size = grid.size();
        let lanes = Lanes::new(grid, mechanics);
        let features = Features::new(grid, mechanics, &lanes);
        let (families, family_of, mut places) = tiles::number_tiles(grid);
        let tile_count = places.len();
        if features.has_stones {
            places.extend(grid.places(|cell| cell == Cell::Stone));
        }
        let mut occupants = vec![NOBODY; size.area()];
        for (number, &pos) in (0..).zip(&places) {
            occupants[size.index(pos)] = Tile(number);
        }
        let ice = if features.marks.is_frozen { Ice::of(grid) } else { Ice::default() };
        let carried = Carried::of(grid, features.marks, &places[..tile_count]).map(Arc::new);
        let setting = Setting { layout: grid.clone(), mechanics, features, lanes, families, family_of };
        let mut board = Self {
            setting: Arc::new(setting),
            size,
            open: OpenCells::new(grid, mechanics.outside, mechanics.link_turns),
            occupants,
            places,
            ice,
            carried,
            has_goals: features.has_goals(),
            tile_numbers: tile_count as u16,
            tile_count,
            is_still: features.sliding != Sliding::Turning,
        };
        if features.has_gaps && board.can_anything_slide() {
            board.is_still = false;
        }
        board
    }

    /// A game that opens at this position, with each tile changed as `change` says. Marks stay on the tiles that stay.
    /// Tiles are numbered afresh.
    pub(crate) fn with_tiles(&self, mut change: impl FnMut(Tile) -> Cell) -> Self {
        let grid = Grid::from_fn(self.size, |pos| match self.tile_at(pos) {
            Some(tile) => change(tile).with_marks(self.marks_of(tile)),
            None => self.cell(pos).unwrap_or(Cell::Hole),
        });
        Self::with_mechanics(&grid, self.mechanics())
    }

    /// Those of a game that opens at this position.
    pub(crate) fn mechanics(&self) -> Mechanics {
        Mechanics { gravity: self.gravity(), move_limit: self.moves_left(), ..self.setting.mechanics }
    }

    /// How many moves and bombs there have been.
    #[inline]
    pub fn removals(&self) -> usize {
        (self.tile_numbers() - self.tile_count) / 2
    }

    #[inline]
    pub(crate) fn features(&self) -> Features {
        self.setting.features
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many tiles are left.
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// What is at `pos`, which is a gap where a tile has gone. `None` outside the grid.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let opening = self.setting.layout.get(pos)?;
        Some(match self.tile_at(pos) {
            Some(tile) => self.cell_of(tile).with_marks(self.marks_of(tile)),
            None if !opening.is_in_a_lane() => opening,
            None if self.occupants[self.size.index(pos)] == NOBODY => Cell::Gap,
            None => Cell::Stone,
        })
    }

    /// As they are now: a fuse has what is left of it.
    pub(crate) fn marks_of(&self, tile: Tile) -> Marks {
        let carried = self.carried.as_ref().map_or(Marks::NONE, |carried| carried.marks(tile));
        Marks { is_frozen: self.is_frozen(tile), fuse: carried.fuse.map(|fuse| fuse.after(self.removals())), ..carried }
    }

    /// Which of its kind's tiles the one at `pos` is, from 0, in the order in which the opening position is read.
    /// It picks the tile's [face](crate::level::Faces::at_turn), and stays as the tile slides.
    pub fn face_turn(&self, pos: Pos) -> Option<usize> {
        let tile = self.size.pos(pos.row.into(), pos.col.into()).and_then(|pos| self.tile_at(pos))?;
        Some(tile.index() - self.families()[self.family_index(tile)].tiles().next()?.index())
    }

    /// The position as a grid, in which vacated cells are holes, unless they were gaps from the start.
    pub fn to_grid(&self) -> Grid {
        Grid::from_fn(self.size, |pos| match self.cell(pos) {
            Some(Cell::Gap) if self.setting.layout.get(pos) != Some(Cell::Gap) => Cell::Hole,
            cell => cell.unwrap_or(Cell::Hole),
        })
    }

    /// The link that would be drawn for a move.
    pub fn link(&self, Move(from, to): Move) -> Result<Link, MoveError> {
        self.matching_pair(Move(from, to))?;
        Link::find(&self.open, from, to).ok_or(MoveError::NoLink)
    }

    /// Removes a linked pair and lets the other tiles slide. An illegal move changes nothing.
    pub fn play(&mut self, next: Move) -> Result<Link, MoveError> {
        let link = self.link(next)?;
        self.remove(self.matching_pair(next)?);
        Ok(link)
    }

    /// Whether `moves` are legal one after another and win.
    pub fn is_cleared_by(&self, moves: &[Move]) -> bool {
        self.replay(moves).is_some()
    }

    /// `play` without the link, for when nobody will draw it.
    fn take(&mut self, next: Move) -> Option<Pair> {
        let pair = self.matching_pair(next).ok().filter(|&pair| self.links(pair))?;
        self.remove(pair);
        Some(pair)
    }

    /// The pairs that `moves` remove, if they win.
    pub(crate) fn replay(&self, moves: &[Move]) -> Option<Vec<Pair>> {
        let mut board = self.clone();
        let pairs = moves.iter().map(|&next| board.take(next)).collect::<Option<_>>()?;
        board.is_won().then_some(pairs)
    }

    /// Where each pair stands when its turn comes, if they are legal one after another and win.
    pub(crate) fn moves_of(&self, pairs: &[Pair]) -> Option<Vec<Move>> {
        let mut board = self.clone();
        let mut moves = Vec::with_capacity(pairs.len());
        for &pair in pairs {
            if !board.is_matching(pair) {
                return None;
            }
            let next = board.move_of(pair);
            board.take(next)?;
            moves.push(next);
        }
        board.is_won().then_some(moves)
    }

    /// This board's tiles that stand where `pairs` stand on `other`, a board with tiles on the same cells.
    pub(crate) fn same_places(&self, other: &Self, pairs: &[Pair]) -> Vec<Pair> {
        pairs.iter().map(|pair| pair.map(|tile| self.occupants[self.size.index(other.place(tile))])).collect()
    }

    /// The tiles and stones that stand elsewhere in `later`, which is another position of the same game.
    pub fn slides_to(&self, later: &Self) -> Vec<Slide> {
        let slides = self.places.iter().zip(&later.places).map(|(&from, &to)| Slide { from, to });
        slides.filter(|slide| slide.from != slide.to && slide.from != GONE && slide.to != GONE).collect()
    }

    /// The tiles at two cells, if they are of one kind and free of ice.
    pub(crate) fn matching_pair(&self, Move(first, second): Move) -> Result<Pair, MoveError> {
        match (self.tile_at(first), self.tile_at(second)) {
            _ if self.has_ended_early() => Err(MoveError::GameOver),
            (Some(a), Some(b)) if a != b && (self.is_frozen(a) || self.is_frozen(b)) => Err(MoveError::Frozen),
            (Some(a), Some(b)) if a != b => match (self.kind_of(a), self.kind_of(b)) {
                (Some(one), Some(other)) if one == other => Ok([a, b]),
                _ => Err(MoveError::DifferentKinds),
            },
            _ => Err(MoveError::NotTwoTiles),
        }
    }

    /// Whether these are two tiles on the board, and of one kind. Any numbers at all may be asked about.
    pub(crate) fn is_matching(&self, pair: Pair) -> bool {
        pair.iter().all(|tile| tile.0 < self.tile_numbers) && self.matching_pair(self.move_of(pair)).is_ok()
    }

    /// Exchanges the places of two tiles that are on the board. Marks stay on their cells.
    pub(crate) fn swap(&mut self, a: Tile, b: Tile) {
        self.hand_over_marks(&[(a, b), (b, a)]);
        self.occupants.swap(self.size.index(self.places[a.index()]), self.size.index(self.places[b.index()]));
        self.places.swap(a.index(), b.index());
    }

    /// Moves the tiles so that the board shows `grid`, which has the same tiles on the same cells in another order.
    pub(crate) fn rearrange(&mut self, grid: &Grid) {
        let mut places: Vec<_> = grid.iter().filter_map(|(pos, cell)| Some((cell.kind()?, pos))).collect();
        places.sort_unstable();
        let moves: Vec<(Tile, Pos)> = self.tiles().zip(places).map(|(tile, (_, pos))| (tile, pos)).collect();
        let successions: Vec<_> =
            moves.iter().map(|&(tile, pos)| (self.occupants[self.size.index(pos)], tile)).collect();
        self.hand_over_marks(&successions);
        for (tile, pos) in moves {
            self.places[tile.index()] = pos;
            self.occupants[self.size.index(pos)] = tile;
        }
    }

    /// False without gravity, and on a layout where no tile has room to slide.
    #[inline]
    pub(crate) fn tiles_slide(&self) -> bool {
        self.features().sliding != Sliding::Never
    }

    /// By tile: whether a neighbour is of its kind, or one of the two is wild.
    pub(crate) fn tiles_beside_a_partner(&self) -> Vec<bool> {
        let mut found = vec![false; self.tile_numbers()];
        let (family_of, cols) = (&self.setting.family_of, usize::from(self.size.cols()));
        let wild = self.families().iter().position(|family| family.kind.is_none()).map(|index| index as u16);
        let mut compare = |a: Tile, b: Tile| {
            if let (Some(&one), Some(&other)) = (family_of.get(a.index()), family_of.get(b.index()))
                && (one == other || wild == Some(one.max(other)))
            {
                found[a.index()] = true;
                found[b.index()] = true;
            }
        };
        for (&above, &below) in self.occupants.iter().zip(&self.occupants[cols..]) {
            compare(above, below);
        }
        for cells in self.occupants.chunks(cols).flat_map(|row| row.windows(2)) {
            compare(cells[0], cells[1]);
        }
        found
    }

    /// The cells that can ever be open: as they would be with every tile gone, and every stone that can slide.
    pub(crate) fn emptied(&self) -> OpenCells {
        let mut open = self.open.clone();
        for tile in self.tiles() {
            open.flip(self.place(tile));
        }
        for stone in self.stones_that_can_slide() {
            open.flip(stone);
        }
        open
    }

    pub(crate) fn stone_numbers(&self) -> impl Iterator<Item = Tile> {
        (self.tile_numbers..self.places.len() as u16).map(Tile)
    }

    /// Where they are.
    pub(crate) fn stones(&self) -> &[Pos] {
        &self.places[self.tile_numbers()..]
    }

    /// Whether nothing will slide at the next removal but into the room that it makes.
    pub(crate) fn is_still(&self) -> bool {
        self.is_still
    }

    #[inline]
    pub(crate) fn open(&self) -> &OpenCells {
        &self.open
    }

    /// Whether a link joins them, and neither is frozen.
    #[inline]
    pub(crate) fn links(&self, [a, b]: Pair) -> bool {
        self.open.links(self.place(a), self.place(b)) && !self.is_frozen(a) && !self.is_frozen(b)
    }

    #[inline]
    pub(crate) fn tile_at(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self.occupants[self.size.index(pos)]).filter(|tile| tile.0 < self.tile_numbers)
    }

    /// Only meaningful for a tile that is on the board.
    #[inline]
    pub(crate) fn place(&self, tile: Tile) -> Pos {
        self.places[tile.index()]
    }

    pub(crate) fn move_of(&self, [a, b]: Pair) -> Move {
        Move(self.place(a), self.place(b))
    }

    #[inline]
    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.places[tile.index()] != GONE
    }

    /// The tiles on the board, kind by kind.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.tile_numbers).map(Tile).filter(|&tile| self.has(tile))
    }

    /// In reading order.
    pub(crate) fn tiles_before(&self, pos: Pos) -> usize {
        self.occupants[..self.size.index(pos)].iter().filter(|tile| tile.0 < self.tile_numbers).count()
    }

    /// From 0, in reading order.
    pub(crate) fn nth_tile(&self, number: usize) -> Option<Tile> {
        self.occupants.iter().copied().filter(|tile| tile.0 < self.tile_numbers).nth(number)
    }

    /// Where the tiles of this one's kind are, itself included.
    pub(crate) fn places_of_kin(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        self.members(&self.families()[self.family_index(tile)]).map(|tile| self.place(tile))
    }

    /// One more than the highest tile number, counting tiles that have gone.
    pub(crate) fn tile_numbers(&self) -> usize {
        self.tile_numbers.into()
    }

    #[inline]
    pub(crate) fn families(&self) -> &[Family] {
        &self.setting.families
    }

    /// The tiles of `family` that are on the board.
    #[inline]
    pub(crate) fn members(&self, family: &Family) -> impl Iterator<Item = Tile> + Clone {
        family.tiles().filter(|&tile| self.has(tile))
    }

    #[inline]
    pub(crate) fn family_index(&self, tile: Tile) -> usize {
        self.setting.family_of[tile.index()].into()
    }

    #[inline]
    pub(crate) fn kind_of(&self, tile: Tile) -> Option<Kind> {
        self.families()[self.family_index(tile)].kind
    }

    /// Without its marks.
    pub(crate) fn cell_of(&self, tile: Tile) -> Cell {
        Cell::tile(self.kind_of(tile))
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            setting: Arc::clone(&self.setting),
            open: self.open.clone(),
            occupants: self.occupants.clone(),
            places: self.places.clone(),
            ice: self.ice.clone(),
            carried: self.carried.clone(),
            ..*self
        }
    }

    /// Searches copy a board for each move they try, so this neither allocates nor touches the shared count.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.setting, &source.setting) {
            self.setting = Arc::clone(&source.setting);
        }
        self.size = source.size;
        self.open.clone_from(&source.open);
        self.occupants.clone_from(&source.occupants);
        self.places.clone_from(&source.places);
        self.ice.clone_from(&source.ice);
        if self.carried.as_ref().map(Arc::as_ptr) != source.carried.as_ref().map(Arc::as_ptr) {
            self.carried.clone_from(&source.carried);
        }
        self.has_goals = source.has_goals;
        self.tile_numbers = source.tile_numbers;
        self.tile_count = source.tile_count;
        self.is_still = source.is_still;
    }
}

/// Boards are equal when they look and play the same.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.mechanics() == other.mechanics()
            && self.size.positions().all(|pos| self.cell(pos) == other.cell(pos))
    }
}

impl Eq for Board {}
