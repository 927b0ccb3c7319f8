//! Which way tiles slide after a removal.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Pos;
use crate::level::Size;

/// How tiles slide after each removal. The top half is the first `rows / 2` rows; the left half likewise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Gravity {
    #[default]
    Off,
    Down,
    Up,
    Left,
    Right,
    /// Toward the line between the top and bottom halves.
    InVertical,
    /// Toward the line between the left and right halves.
    InHorizontal,
    OutVertical,
    OutHorizontal,
    /// Top half left, bottom half right.
    ShearHorizontal,
    /// Left half down, right half up.
    ShearVertical,
    /// `InHorizontal`, then `InVertical`, until still.
    Inward,
    /// `OutHorizontal`, then `OutVertical`, until still.
    Outward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// One step, as rows down and columns right.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

impl Gravity {
    /// `Off`, and the twelve ways to slide.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().expect("of its own length");

    /// The order in which a turning gravity pulls.
    const CLOCKWISE: [Self; 4] = [Self::Down, Self::Left, Self::Up, Self::Right];

    /// Whether [`Rules::gravity_turns`](crate::Rules::gravity_turns) goes with it.
    pub fn can_turn(self) -> bool {
        Self::CLOCKWISE.contains(&self)
    }

    /// One that cannot turn stays as it is.
    pub(crate) fn turned(self, quarter_turns: usize) -> Self {
        match Self::CLOCKWISE.iter().position(|&way| way == self) {
            Some(start) => Self::CLOCKWISE[(start + quarter_turns) % 4],
            None => self,
        }
    }

    /// The horizontal pull on a cell, then the vertical one. A tile never slides to a cell with another pull.
    pub fn pulls(self, size: Size, pos: Pos) -> [Option<Direction>; 2] {
        use Direction::{Down, Left, Right, Up};
        let by_row = |top, bottom| Some(if pos.row < size.rows() / 2 { top } else { bottom });
        let by_col = |left, right| Some(if pos.col < size.cols() / 2 { left } else { right });
        match self {
            Self::Off => [None, None],
            Self::Down => [None, Some(Down)],
            Self::Up => [None, Some(Up)],
            Self::Left => [Some(Left), None],
            Self::Right => [Some(Right), None],
            Self::InVertical => [None, by_row(Down, Up)],
            Self::InHorizontal => [by_col(Right, Left), None],
            Self::OutVertical => [None, by_row(Up, Down)],
            Self::OutHorizontal => [by_col(Left, Right), None],
            Self::ShearHorizontal => [by_row(Left, Right), None],
            Self::ShearVertical => [None, by_col(Down, Up)],
            Self::Inward => [by_col(Right, Left), by_row(Down, Up)],
            Self::Outward => [by_col(Left, Right), by_row(Up, Down)],
        }
    }
}
