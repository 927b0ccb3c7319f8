//! What pressing, dragging and releasing do to the document.

use llk_core::level::Fuse;
use llk_core::{Cell, Grid, Kind, Level, Pos};

use super::document::{Document, Group};
use super::paint::{Mark, Paint, replace_tile};
use super::selection::Selection;
use super::shapes::{self, Area, Mirror, Spot, spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Ellipse,
    Picker,
    /// Places a fixed kind two tiles at a time: by two clicks, or by one and its mirror images.
    Pair,
    Swap,
    Select,
}

impl Tool {
    /// Whether it draws with any paint that is chosen.
    pub fn uses_the_paint(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Line | Self::Rectangle | Self::Ellipse)
    }
}

/// From a press to its release. Shapes are redrawn on `base` at each move, which is their live preview.
struct Gesture {
    tool: Tool,
    paint: Paint,
    start: Spot,
    last: Spot,
    base: Grid,
    /// The selection being moved, as it was at the press.
    carried: Option<Selection>,
}

pub struct Toolbox {
    tool: Tool,
    pub paint: Paint,
    /// The length that was last chosen.
    pub fuse: Fuse,
    pub filled: bool,
    pub mirror: Mirror,
    pub selection: Option<Selection>,
    /// The first cell of a pair, waiting for the second.
    half_pair: Option<Pos>,
    gesture: Option<Gesture>,
}

impl Default for Toolbox {
    fn default() -> Self {
        let (tool, paint, mirror) = (Tool::Brush, Paint::Cell(Cell::DEALT), Mirror::Off);
        let fuse = Fuse::new(10).unwrap_or(Fuse::SHORTEST);
        Self { tool, paint, fuse, filled: true, mirror, selection: None, half_pair: None, gesture: None }
    }
}

/// The first kind after `after` that the grid does not use.
fn unused_kind(grid: &Grid, after: Option<Kind>) -> Kind {
    let used = grid.kind_counts();
    Kind::all().find(|&kind| Some(kind) > after && !used.contains_key(&kind)).unwrap_or(Kind::FIRST)
}

impl Toolbox {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.half_pair = None;
        if tool != Tool::Select {
            self.selection = None;
        }
    }

    /// The paint of a command, which leaves the length of a fuse to the toolbox.
    pub fn completed(&self, paint: Paint) -> Paint {
        if let Paint::Mark(Mark::Fuse(_)) = paint { Paint::Mark(Mark::Fuse(self.fuse)) } else { paint }
    }

    /// Choosing a paint means wanting to paint with it.
    pub fn set_paint(&mut self, paint: Paint) {
        self.paint = paint;
        if let Paint::Mark(Mark::Fuse(length)) = paint {
            self.fuse = length;
        }
        let pairs_it = self.tool == Tool::Pair && paint.kind().is_some();
        if !(pairs_it || self.tool.uses_the_paint()) {
            self.set_tool(Tool::Brush);
        }
    }

    pub fn select(&mut self, selection: Selection) {
        self.set_tool(Tool::Select);
        self.selection = Some(selection);
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// The rectangle that a drag spans so far.
    pub fn dragged_area(&self) -> Option<Area> {
        let spans = |gesture: &&Gesture| matches!(gesture.tool, Tool::Line | Tool::Rectangle | Tool::Ellipse);
        self.gesture.as_ref().filter(spans).map(|gesture| Area::spanning(gesture.start, gesture.last))
    }

    /// Forgets everything that points at cells, for when the grid has changed beneath it.
    pub fn let_go(&mut self) {
        self.selection = None;
        self.half_pair = None;
        self.gesture = None;
    }

    fn pair_kind(&self, grid: &Grid) -> Kind {
        self.paint.kind().unwrap_or_else(|| unused_kind(grid, None))
    }

    /// The cell that waits for its partner and the one `clicked`; or, with none waiting, that one and its images.
    fn pair_cells(&self, grid: &Grid, clicked: Option<Pos>) -> Vec<Pos> {
        let mut cells = match self.half_pair {
            Some(first) => [first].into_iter().chain(clicked).collect(),
            None => self.mirrored(grid, clicked.map(spot)),
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn mirrored(&self, grid: &Grid, spots: impl IntoIterator<Item = Spot>) -> Vec<Pos> {
        let size = grid.size();
        spots
            .into_iter()
            .filter_map(|(row, col)| size.pos(row, col))
            .flat_map(|pos| self.mirror.images(size, pos))
            .collect()
    }

    /// The cells that a press at `hovered` would paint, and what each would become.
    pub fn preview(&self, grid: &Grid, hovered: Option<Pos>) -> Vec<(Pos, Cell)> {
        let (cells, paint) = match (self.tool, hovered) {
            (Tool::Pair, _) => (self.pair_cells(grid, hovered), Paint::Cell(Cell::fixed(self.pair_kind(grid)))),
            _ if self.is_dragging() => return Vec::new(),
            (Tool::Picker | Tool::Swap | Tool::Select, _) | (_, None) => return Vec::new(),
            (Tool::Fill, Some(pos)) => (self.mirrored(grid, filled_by(self.paint, grid, pos)), self.paint),
            (Tool::Eraser, Some(pos)) => (self.mirrored(grid, [spot(pos)]), Paint::HOLE),
            (_, Some(pos)) => (self.mirrored(grid, [spot(pos)]), self.paint),
        };
        cells.into_iter().filter_map(|pos| Some((pos, paint.over(grid.get(pos)?)))).collect()
    }

    pub fn pick(&mut self, grid: &Grid, (row, col): Spot) {
        if let Some(cell) = grid.size().pos(row, col).and_then(|pos| grid.get(pos)) {
            self.set_paint(Paint::Cell(cell));
        }
    }

    /// With `erasing`, the shape tools draw holes or take marks off, and the others act as the eraser.
    pub fn press(&mut self, document: &mut Document, at: Spot, erasing: bool) {
        let tool = match self.tool {
            Tool::Picker if !erasing => return self.pick(document.grid(), at),
            Tool::Picker | Tool::Pair | Tool::Swap | Tool::Select if erasing => Tool::Eraser,
            tool => tool,
        };
        let paint = match tool {
            Tool::Eraser => Paint::HOLE,
            _ if erasing => self.paint.erasing(),
            _ => self.paint,
        };
        let carried = self.selection.take().filter(|selection| tool == Tool::Select && selection.area().contains(at));
        self.selection.clone_from(&carried);
        document.end_group();
        self.gesture = Some(Gesture { tool, paint, start: at, last: at, base: document.grid().clone(), carried });
        match tool {
            Tool::Pair => self.place_half(document, at),
            Tool::Select => {}
            _ => self.apply(document, at),
        }
    }

    pub fn drag(&mut self, document: &mut Document, at: Spot) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.last != at) {
            self.apply(document, at);
        }
    }

    pub fn release(&mut self, document: &mut Document) {
        match self.gesture.take() {
            Some(Gesture { tool: Tool::Pair, start, last, .. }) if start != last && self.half_pair.is_some() => {
                self.place_half(document, last);
            }
            // A click selects one cell; outside the grid it selects nothing.
            Some(Gesture { tool: Tool::Select, start, base, .. }) if self.selection.is_none() => {
                self.selection =
                    base.size().pos(start.0, start.1).map(|_| Selection::new(Area::spanning(start, start)));
            }
            _ => {}
        }
        document.end_group();
    }

    /// Abandons a drag, a half-placed pair and the selection.
    pub fn cancel(&mut self, document: &mut Document) {
        if let Some(gesture) = self.gesture.take() {
            document.set_grid(Some(Group::Stroke), gesture.base);
        }
        self.let_go();
    }

    fn place_half(&mut self, document: &mut Document, (row, col): Spot) {
        let Some(pos) = document.grid().size().pos(row, col) else { return };
        let cells = self.pair_cells(document.grid(), Some(pos));
        // A second click on the waiting cell takes it back.
        self.half_pair = (cells.len() == 1 && self.half_pair.is_none()).then_some(pos);
        if cells.len() > 1 {
            let kind = self.pair_kind(document.grid());
            document.edit(None, |level| {
                for pos in cells {
                    replace_tile(&mut level.grid, pos, Some(kind));
                }
            });
            let is_complete =
                document.grid().places_of_kind(kind).count() as u32 >= document.level().deal.copies.into();
            let next = if is_complete { unused_kind(document.grid(), Some(kind)) } else { kind };
            self.paint = Paint::Cell(Cell::fixed(next));
            self.gesture = None;
        }
    }

    fn apply(&mut self, document: &mut Document, at: Spot) {
        let Some(mut gesture) = self.gesture.take() else { return };
        let previous = std::mem::replace(&mut gesture.last, at);
        let Gesture { tool, paint, start, base, carried, .. } = &gesture;
        let size = base.size();
        let area = Area::spanning(*start, at);
        let painted = |on: &Grid, spots: Vec<Spot>| {
            let mut grid = on.clone();
            for pos in self.mirrored(on, spots) {
                paint.apply(&mut grid, pos);
            }
            grid
        };
        let before = self.selection.clone().filter(|_| carried.is_some());
        let grid = match tool {
            Tool::Brush | Tool::Eraser => painted(document.grid(), shapes::line(previous, at).collect()),
            Tool::Fill => {
                painted(base, size.pos(start.0, start.1).map(|pos| filled_by(*paint, base, pos)).unwrap_or_default())
            }
            Tool::Line => painted(base, shapes::line(*start, at).collect()),
            Tool::Rectangle => painted(base, shapes::figure(size, self.filled, |at| area.contains(at))),
            Tool::Ellipse => painted(base, shapes::figure(size, self.filled, |at| area.ellipse_contains(at))),
            Tool::Swap => swapped(base, *start, at),
            Tool::Select => {
                let (selection, grid) = match carried {
                    Some(carried) => carried.moved(base, (at.0 - start.0, at.1 - start.1)),
                    None => (Selection::new(Area::spanning(nearest(base, *start), nearest(base, at))), base.clone()),
                };
                self.selection = Some(selection);
                grid
            }
            Tool::Pair | Tool::Picker => document.grid().clone(),
        };
        match before.as_ref().zip(self.selection.as_ref()) {
            Some((before, after)) => {
                let change = |level: &mut Level| level.grid = grid;
                document.move_cells(Some(Group::Stroke), change, |pos| before.follow(after, None, pos));
            }
            None => document.set_grid(Some(Group::Stroke), grid),
        }
        self.gesture = Some(gesture);
    }
}

fn filled_by(paint: Paint, grid: &Grid, start: Pos) -> Vec<Spot> {
    shapes::flood(grid, start, |first, next| paint.spreads(first, next))
}

fn nearest(grid: &Grid, (row, col): Spot) -> Spot {
    (row.clamp(0, i32::from(grid.size().rows()) - 1), col.clamp(0, i32::from(grid.size().cols()) - 1))
}

/// Between two tiles, marks stay on their cells. A tile that changes places with anything else takes its marks along.
fn swapped(base: &Grid, from: Spot, to: Spot) -> Grid {
    let mut grid = base.clone();
    let find = |(row, col): Spot| base.size().pos(row, col).and_then(|pos| Some((pos, base.get(pos)?)));
    if let [Some((from, first)), Some((to, second))] = [from, to].map(find) {
        if first.is_tile() && second.is_tile() {
            (grid[from], grid[to]) = (first.with_kind(second.kind()), second.with_kind(first.kind()));
        } else {
            (grid[from], grid[to]) = (second, first);
        }
    }
    grid
}
