//! The mechanics that a player may not have met, and the words for them.

use llk_core::level::LinkTurns;
use llk_core::{Cell, Gravity, Grid, Level, Pos};
use llk_ui::tr;
use strum::{EnumIter, IntoEnumIterator};

/// In the order in which the campaign teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Mechanic {
    Holes,
    Walls,
    Gravity,
    Depth,
    NoOutside,
    Ice,
    Stones,
    Gaps,
    TurningGravity,
    Targets,
    MoveLimit,
    Fuses,
    FaceDown,
    ThreeTurns,
    OneTurn,
    NoTurns,
}

impl Mechanic {
    /// Those of `level` that are rare enough for a reminder beside the board.
    pub fn to_recall(level: &Level) -> Vec<Self> {
        let common = [Self::Holes, Self::Walls, Self::Gravity, Self::Depth, Self::NoOutside];
        Self::iter().filter(|mechanic| !common.contains(mechanic) && mechanic.is_used_by(level)).collect()
    }

    pub fn is_used_by(self, level: &Level) -> bool {
        let mut cells = level.grid.iter().map(|(_, cell)| cell);
        let slides = level.rules.gravity != Gravity::Off;
        match self {
            Self::Holes => has_inner_hole(&level.grid),
            Self::Walls => cells.any(|cell| cell == Cell::Wall),
            Self::Gravity => slides,
            Self::Depth => {
                let is_plain = |cell: Cell| !cell.marks().is_goal() && !cell.marks().is_face_down;
                !slides && level.deal.depth.is_some() && level.rules.move_limit.is_none() && cells.all(is_plain)
            }
            Self::NoOutside => !level.rules.outside,
            Self::Ice => cells.any(Cell::is_frozen),
            Self::Stones => cells.any(|cell| cell == Cell::Stone),
            // Where nothing slides, a gap is as good as a hole.
            Self::Gaps => slides && cells.any(|cell| cell == Cell::Gap),
            Self::TurningGravity => level.rules.gravity_turns,
            Self::Targets => cells.any(|cell| cell.marks().is_target),
            Self::MoveLimit => level.rules.move_limit.is_some(),
            Self::Fuses => cells.any(|cell| cell.marks().fuse.is_some()),
            Self::FaceDown => cells.any(|cell| cell.marks().is_face_down),
            Self::ThreeTurns => level.rules.link_turns == LinkTurns::THREE,
            Self::OneTurn => level.rules.link_turns == LinkTurns::ONE,
            Self::NoTurns => level.rules.link_turns == LinkTurns::NONE,
        }
    }

    /// Its name in stored files and in the ids of messages.
    pub fn key(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Walls => "walls",
            Self::Gravity => "gravity",
            Self::Depth => "depth",
            Self::NoOutside => "no-outside",
            Self::Ice => "ice",
            Self::Stones => "stones",
            Self::Gaps => "gaps",
            Self::TurningGravity => "turning",
            Self::Targets => "targets",
            Self::MoveLimit => "move-limit",
            Self::Fuses => "fuses",
            Self::FaceDown => "face-down",
            Self::ThreeTurns => "three-turns",
            Self::OneTurn => "one-turn",
            Self::NoTurns => "no-turns",
        }
    }

    pub fn title(self) -> String {
        tr!(&format!("rule-{}", self.key()))
    }

    pub fn explanation(self) -> String {
        tr!(&format!("explain-{}", self.key()))
    }

    /// For the line under the title, which has its own words for gravity and the outside.
    pub fn name(self) -> Option<String> {
        matches!(self, Self::Ice | Self::Stones | Self::Gaps | Self::ThreeTurns | Self::OneTurn | Self::NoTurns)
            .then(|| self.title())
    }

    /// A sentence on each of `mechanics`, with `separator` between them.
    pub fn explain(mechanics: &[Self], separator: &str) -> String {
        mechanics.iter().map(|mechanic| mechanic.explanation()).collect::<Vec<_>>().join(separator)
    }
}

/// Whether a hole has something on all four sides, however far away. Other holes only give the board its outline.
fn has_inner_hole(grid: &Grid) -> bool {
    let size = grid.size();
    let mut rows: Vec<Option<(u8, u8)>> = vec![None; size.rows().into()];
    let mut cols: Vec<Option<(u8, u8)>> = vec![None; size.cols().into()];
    for (Pos { row, col }, _) in grid.iter().filter(|&(_, cell)| cell != Cell::Hole) {
        rows[usize::from(row)].get_or_insert((col, col)).1 = col;
        cols[usize::from(col)].get_or_insert((row, row)).1 = row;
    }
    let is_within = |span: Option<(u8, u8)>, at: u8| span.is_some_and(|(first, last)| first < at && at < last);
    grid.iter().any(|(Pos { row, col }, cell)| {
        cell == Cell::Hole && is_within(rows[usize::from(row)], col) && is_within(cols[usize::from(col)], row)
    })
}
