//! The things that a newcomer comes to make.

use std::num::NonZeroU32;

use llk_core::level::{Marks, Size, Style};
use llk_core::{Cell, Grid, Level, Pos};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Job {
    Shape,
    Puzzle,
    Gift,
    Lesson,
}

/// Random tiles around one target, which has to be dug for.
pub fn first_puzzle() -> Level {
    let mut level = Level::new(Grid::filled(Size::clamped(6, 6), Cell::DEALT));
    level.grid.set(Pos::new(2, 2), Cell::DEALT.with_marks(Marks { is_target: true, ..Cell::DEALT.marks() }));
    level.change_style(Style::Puzzle);
    // Without a limit, nearly any play would get there.
    level.rules.move_limit = NonZeroU32::new(5);
    level
}
