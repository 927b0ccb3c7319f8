//! The rules written again, slowly and cell by cell, to judge the fast ones.

use std::collections::HashSet;

use llk_core::{Cell, Gravity, Level, Move, Pos};

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Twin {
    pub cells: Vec<Vec<Cell>>,
    gravity: Gravity,
    turns: bool,
    outside: bool,
    link_turns: u32,
    has_targets: bool,
    move_limit: Option<u32>,
    /// Fuses stay as long as they were.
    pub removals: u32,
}

impl Twin {
    pub fn new(level: &Level) -> Self {
        let size = level.grid.size();
        let row = |row| (0..size.cols()).map(|col| level.grid.get(Pos::new(row, col)).unwrap()).collect();
        Self {
            cells: (0..size.rows()).map(row).collect(),
            gravity: level.rules.gravity,
            turns: level.rules.gravity_turns,
            outside: level.rules.outside,
            link_turns: level.rules.link_turns.into(),
            has_targets: level.grid.iter().any(|(_, cell)| cell.marks().is_target),
            move_limit: level.rules.move_limit.map(u32::from),
            removals: 0,
        }
    }

    fn sides(&self) -> (i32, i32) {
        (self.cells.len() as i32, self.cells[0].len() as i32)
    }

    fn get(&self, (row, col): (i32, i32)) -> Option<Cell> {
        self.cells.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn at(&self, pos: Pos) -> Cell {
        self.cells[usize::from(pos.row)][usize::from(pos.col)]
    }

    pub fn is_open(&self, (row, col): (i32, i32)) -> bool {
        let (rows, cols) = self.sides();
        match self.get((row, col)) {
            Some(cell) => matches!(cell, Cell::Gap | Cell::Hole),
            None => self.outside && (-1..=rows).contains(&row) && (-1..=cols).contains(&col),
        }
    }

    /// The turns and length of the best link.
    pub fn best_link(&self, Move(from, to): Move) -> Option<(usize, usize)> {
        let goal = (to.row.into(), to.col.into());
        let mut ends = vec![((i32::from(from.row), i32::from(from.col)), 0)];
        for turns in 0..=self.link_turns as usize {
            let (mut next, mut lengths) = (Vec::new(), Vec::new());
            for (&(start, length), (down, right)) in ends.iter().flat_map(|end| STEPS.map(|step| (end, step))) {
                for steps in 1.. {
                    let at = (start.0 + down * steps, start.1 + right * steps);
                    if at == goal {
                        lengths.push(length + steps as usize);
                    }
                    if !self.is_open(at) {
                        break;
                    }
                    next.push((at, length + steps as usize));
                }
            }
            if let Some(&length) = lengths.iter().min() {
                return Some((turns, length));
            }
            ends = next;
        }
        None
    }

    pub fn tiles(&self) -> Vec<Pos> {
        self.places(Cell::is_tile)
    }

    fn places(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
        let (rows, cols) = self.sides();
        let all = (0..rows as u8).flat_map(|row| (0..cols as u8).map(move |col| Pos::new(row, col)));
        all.filter(|&pos| wanted(self.at(pos))).collect()
    }

    pub fn is_won(&self) -> bool {
        self.places(|cell| cell.is_tile() && (cell.marks().is_target || !self.has_targets)).is_empty()
    }

    pub fn is_over(&self) -> bool {
        let is_burnt = |cell: Cell| cell.marks().fuse.is_some_and(|fuse| u32::from(fuse.removals()) <= self.removals);
        self.is_won()
            || !self.places(is_burnt).is_empty()
            || self.move_limit.is_some_and(|limit| limit <= self.removals)
    }

    /// Every two unfrozen tiles of one kind, linked or not, while the game goes on.
    pub fn matching_pairs(&self) -> Vec<Move> {
        let goes_on = !self.is_over();
        let tiles = self.places(|cell| goes_on && cell.is_tile() && !cell.is_frozen());
        let pairs = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| Move(a, b)));
        pairs.filter(|&Move(a, b)| a < b && self.at(a).kind() == self.at(b).kind()).collect()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.matching_pairs().into_iter().filter(|&next| self.best_link(next).is_some()).collect()
    }

    pub fn after(&self, Move(a, b): Move) -> Self {
        let mut next = self.clone();
        next.removals += 1;
        for pos in [a, b] {
            next.cells[usize::from(pos.row)][usize::from(pos.col)] = Cell::Gap;
        }
        for pos in self.places(Cell::is_frozen).into_iter().filter(|pos| pos.distance(a) == 1 || pos.distance(b) == 1) {
            next.cells[usize::from(pos.row)][usize::from(pos.col)] = self.at(pos).with_ice(false);
        }
        if self.turns {
            next.gravity = match self.gravity {
                Gravity::Down => Gravity::Left,
                Gravity::Left => Gravity::Up,
                Gravity::Up => Gravity::Right,
                _ => Gravity::Down,
            };
        }
        let phases = match self.gravity {
            Gravity::Inward => vec![Gravity::InHorizontal, Gravity::InVertical],
            Gravity::Outward => vec![Gravity::OutHorizontal, Gravity::OutVertical],
            single => vec![single],
        };
        loop {
            let before = next.clone();
            for &phase in &phases {
                while next.slide_one(phase) {}
            }
            if next == before {
                return next;
            }
        }
    }

    fn slide_one(&mut self, gravity: Gravity) -> bool {
        let (rows, cols) = self.sides();
        let inward = |at: i32, side: i32| i32::from(at < side / 2 - 1) - i32::from(at > side / 2);
        let outward = |at: i32, side: i32| if at < side / 2 { -1 } else { 1 };
        for pos in self.places(|cell| cell == Cell::Stone || (cell.is_tile() && !cell.is_frozen())) {
            let (row, col) = (i32::from(pos.row), i32::from(pos.col));
            let (down, right) = match gravity {
                Gravity::Down => (1, 0),
                Gravity::Up => (-1, 0),
                Gravity::Left => (0, -1),
                Gravity::Right => (0, 1),
                Gravity::InVertical => (inward(row, rows), 0),
                Gravity::InHorizontal => (0, inward(col, cols)),
                Gravity::OutVertical => (outward(row, rows), 0),
                Gravity::OutHorizontal => (0, outward(col, cols)),
                Gravity::ShearHorizontal => (0, outward(row, rows)),
                Gravity::ShearVertical => (-outward(col, cols), 0),
                _ => (0, 0),
            };
            if self.get((row + down, col + right)) == Some(Cell::Gap) {
                self.cells[(row + down) as usize][(col + right) as usize] =
                    std::mem::replace(&mut self.cells[row as usize][col as usize], Cell::Gap);
                return true;
            }
        }
        false
    }

    pub fn is_solvable(&self) -> bool {
        fn search(twin: &Twin, seen: &mut HashSet<Twin>) -> bool {
            twin.is_won()
                || (seen.insert(twin.clone()) && twin.moves().into_iter().any(|next| search(&twin.after(next), seen)))
        }
        search(self, &mut HashSet::new())
    }

    pub fn is_cleared_by(&self, moves: &[Move]) -> bool {
        let step = |twin: Self, &next: &Move| {
            let matching = next.0 != next.1
                && twin.at(next.0).kind().is_some()
                && !twin.at(next.0).is_frozen()
                && !twin.at(next.1).is_frozen()
                && !twin.is_over()
                && twin.at(next.0).kind() == twin.at(next.1).kind();
            (matching && twin.best_link(next).is_some()).then(|| twin.after(next))
        };
        moves.iter().try_fold(self.clone(), step).is_some_and(|end| end.is_won())
    }
}
