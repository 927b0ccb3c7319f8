//! A position in a game: where the tiles are, and what a move does to them.

mod changes;
mod features;
mod fingerprint;
mod lanes;
mod link;
mod moves;
pub(crate) mod open_cells;
mod slide;
mod tiles;

use std::sync::Arc;

pub(crate) use changes::Changes;
pub(crate) use features::Features;
pub(crate) use fingerprint::Fingerprint;
use lanes::Lanes;
pub(crate) use lanes::Sliding;
pub use link::{Link, Point};
pub(crate) use moves::WildRule;
use open_cells::OpenCells;
pub(crate) use slide::Scratch;
pub(crate) use tiles::{Family, Pair, Tile};

use crate::rules::Mechanics;
use crate::{Cell, Grid, Kind, Move, Pos, Rules, Size};

/// The place of a tile that has gone.
const GONE: Pos = Pos::new(u8::MAX, u8::MAX);
/// The occupant of a cell with no tile.
const NOBODY: Tile = Tile(u16::MAX);

/// What stays the same throughout a game.
#[derive(Debug)]
struct Setting {
    /// Tells holes and walls; its kinds are of no account.
    layout: Grid,
    mechanics: Mechanics,
    features: Features,
    lanes: Lanes,
    families: Vec<Family>,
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
    /// By tile.
    places: Vec<Pos>,
    tile_count: usize,
}

/// Why two cells are not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    #[error("a move takes two tiles")]
    NotTwoTiles,
    #[error("the tiles are of different kinds")]
    DifferentKinds,
    #[error("no line with at most two turns joins the tiles")]
    NoLink,
}

/// A tile that went from one cell to another.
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
        Self::with_layout(grid, grid.clone(), mechanics)
    }

    /// `layout` has a tile wherever `grid` has one, and also on vacated cells, which are holes in `grid`.
    fn with_layout(grid: &Grid, layout: Grid, mechanics: Mechanics) -> Self {
        let Mechanics { gravity, outside } = mechanics;
        let size = grid.size();
        let (families, family_of, places) = tiles::number_tiles(grid);
        let mut occupants = vec![NOBODY; size.area()];
        for (number, &pos) in (0..).zip(&places) {
            occupants[size.index(pos)] = Tile(number);
        }
        let lanes = Lanes::new(&layout, gravity);
        let features = Features::new(grid, mechanics, &lanes);
        let setting = Arc::new(Setting { layout, mechanics, features, lanes, families, family_of });
        Self { setting, size, open: OpenCells::new(grid, outside), occupants, tile_count: places.len(), places }
    }

    /// The same position with each tile changed as `change` says. Tiles are numbered afresh.
    pub(crate) fn with_tiles(&self, mut change: impl FnMut(Tile) -> Cell) -> Self {
        let grid = Grid::from_fn(self.size, |pos| match self.tile_at(pos) {
            Some(tile) => change(tile),
            None => self.cell(pos).unwrap_or(Cell::Hole),
        });
        Self::with_layout(&grid, self.setting.layout.clone(), self.mechanics())
    }

    pub(crate) fn mechanics(&self) -> Mechanics {
        self.setting.mechanics
    }

    #[inline]
    pub(crate) fn features(&self) -> Features {
        self.setting.features
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many tiles are left. The board is won at 0.
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// What is at `pos`; `None` where a tile has gone, and outside the grid.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        match self.tile_at(pos) {
            Some(tile) => Some(self.cell_of(tile)),
            None => self.setting.layout.get(pos).filter(|cell| !cell.is_tile()),
        }
    }

    /// The position as a grid, in which vacated cells are holes.
    pub fn to_grid(&self) -> Grid {
        Grid::from_fn(self.size, |pos| self.cell(pos).unwrap_or(Cell::Hole))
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

    /// Whether `moves` are legal one after another and leave no tile.
    pub fn is_cleared_by(&self, moves: &[Move]) -> bool {
        self.replay(moves).is_some()
    }

    /// `play` without the link, for when nobody will draw it.
    fn take(&mut self, next: Move) -> Option<Pair> {
        let pair = self.matching_pair(next).ok().filter(|&pair| self.links(pair))?;
        self.remove(pair);
        Some(pair)
    }

    /// The pairs that `moves` remove, if they clear the board.
    pub(crate) fn replay(&self, moves: &[Move]) -> Option<Vec<Pair>> {
        let mut board = self.clone();
        let pairs = moves.iter().map(|&next| board.take(next)).collect::<Option<_>>()?;
        (board.tile_count == 0).then_some(pairs)
    }

    /// Where each pair stands when its turn comes, if they are legal one after another and leave no tile.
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
        (board.tile_count == 0).then_some(moves)
    }

    /// This board's tiles that stand where `pairs` stand on `other`, a board with tiles on the same cells.
    pub(crate) fn same_places(&self, other: &Self, pairs: &[Pair]) -> Vec<Pair> {
        pairs.iter().map(|pair| pair.map(|tile| self.occupants[self.size.index(other.place(tile))])).collect()
    }

    /// The tiles that stand elsewhere in `later`, which is another position of the same game.
    pub fn slides_to(&self, later: &Self) -> Vec<Slide> {
        let slides = self.places.iter().zip(&later.places).map(|(&from, &to)| Slide { from, to });
        slides.filter(|slide| slide.from != slide.to && slide.from != GONE && slide.to != GONE).collect()
    }

    /// The tiles at two cells, if they are of one kind.
    pub(crate) fn matching_pair(&self, Move(first, second): Move) -> Result<Pair, MoveError> {
        match (self.tile_at(first), self.tile_at(second)) {
            (Some(a), Some(b)) if a != b => match (self.kind_of(a), self.kind_of(b)) {
                (Some(one), Some(other)) if one == other => Ok([a, b]),
                _ => Err(MoveError::DifferentKinds),
            },
            _ => Err(MoveError::NotTwoTiles),
        }
    }

    /// Whether these are two tiles on the board, and of one kind. Any numbers at all may be asked about.
    pub(crate) fn is_matching(&self, pair: Pair) -> bool {
        pair.iter().all(|tile| tile.index() < self.places.len()) && self.matching_pair(self.move_of(pair)).is_ok()
    }

    /// Takes two tiles off, linked or not. Every move and bomb goes through here.
    #[inline]
    pub(crate) fn remove(&mut self, pair: Pair) {
        self.remove_watching(pair, |_, _| {});
    }

    /// Exchanges the places of two tiles that are on the board.
    pub(crate) fn swap(&mut self, a: Tile, b: Tile) {
        self.occupants.swap(self.size.index(self.places[a.index()]), self.size.index(self.places[b.index()]));
        self.places.swap(a.index(), b.index());
    }

    /// Moves the tiles so that the board shows `grid`, which has the same tiles on the same cells in another order.
    pub(crate) fn rearrange(&mut self, grid: &Grid) {
        let mut places: Vec<_> = grid.iter().filter_map(|(pos, cell)| Some((cell.kind()?, pos))).collect();
        places.sort_unstable();
        for (tile, (_, pos)) in self.tiles().collect::<Vec<_>>().into_iter().zip(places) {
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
        let mut found = vec![false; self.places.len()];
        for tile in self.tiles() {
            let Pos { row, col } = self.place(tile);
            for other in
                [Pos::new(row + 1, col), Pos::new(row, col + 1)].into_iter().filter_map(|pos| self.tile_at(pos))
            {
                if self.kind_of(tile).zip(self.kind_of(other)).is_none_or(|(one, other)| one == other) {
                    found[tile.index()] = true;
                    found[other.index()] = true;
                }
            }
        }
        found
    }

    /// The open cells as they would be with every tile gone.
    pub(crate) fn emptied(&self) -> OpenCells {
        let mut open = self.open.clone();
        for tile in self.tiles() {
            open.flip(self.place(tile));
        }
        open
    }

    #[inline]
    pub(crate) fn open(&self) -> &OpenCells {
        &self.open
    }

    #[inline]
    pub(crate) fn links(&self, [a, b]: Pair) -> bool {
        self.open.links(self.place(a), self.place(b))
    }

    #[inline]
    pub(crate) fn tile_at(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self.occupants[self.size.index(pos)]).filter(|&tile| tile != NOBODY)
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
        (0..self.places.len() as u16).map(Tile).filter(|&tile| self.has(tile))
    }

    /// One more than the highest tile number, counting tiles that have gone.
    pub(crate) fn tile_numbers(&self) -> usize {
        self.places.len()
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

    pub(crate) fn cell_of(&self, tile: Tile) -> Cell {
        self.kind_of(tile).map_or(Cell::Dealt, Cell::Fixed)
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            setting: Arc::clone(&self.setting),
            open: self.open.clone(),
            occupants: self.occupants.clone(),
            places: self.places.clone(),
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
        self.tile_count = source.tile_count;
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
