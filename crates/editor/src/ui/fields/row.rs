//! Which settings there are, and which of them a level shows before it is asked for all.

use llk_core::Level;
use llk_core::level::Style;
use llk_player::play::Mechanic;
use strum::VariantArray;

/// In the order of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Row {
    Title,
    Size,
    Faces,
    Style,
    WinMessage,
    Description,
    Author,
    Time,
    Moves,
    Gravity,
    Turning,
    Outside,
    LinkTurns,
    Difficulty,
    Depth,
    Copies,
    Kinds,
    Hints,
    Bombs,
    Shuffles,
    Undos,
    Bonus,
    Backdrop,
    TileSet,
}

impl Row {
    pub fn id(self) -> &'static str {
        match self {
            Self::Title => "field-title",
            Self::Size => "field-board",
            Self::Faces => "field-faces",
            Self::Style => "field-style",
            Self::WinMessage => "field-win-message",
            Self::Description => "field-description",
            Self::Author => "field-author",
            Self::Time => "field-time",
            Self::Moves => "field-moves",
            Self::Gravity => "field-gravity",
            Self::Turning => "field-turns",
            Self::Outside => "field-outside",
            Self::LinkTurns => "field-link-turns",
            Self::Difficulty => "field-difficulty",
            Self::Depth => "field-depth",
            Self::Copies => "field-copies",
            Self::Kinds => "field-kinds",
            Self::Hints => "field-hints",
            Self::Bombs => "field-bombs",
            Self::Shuffles => "field-shuffles",
            Self::Undos => "field-undos",
            Self::Bonus => "field-bonus",
            Self::Backdrop => "field-backdrop",
            Self::TileSet => "field-tile-set",
        }
    }

    /// The heading that stands above it among all the settings.
    pub fn heading(self) -> Option<&'static str> {
        let first_rows = [
            (Self::Time, "heading-rules"),
            (Self::Difficulty, "heading-dealing"),
            (Self::Hints, "heading-help"),
            (Self::Backdrop, "look"),
        ];
        first_rows.into_iter().find(|&(row, _)| row == self).map(|(_, id)| id)
    }

    /// The rule whose picture explains it.
    pub fn mechanic(self) -> Option<Mechanic> {
        let pictured = [
            (Self::Moves, Mechanic::MoveLimit),
            (Self::Gravity, Mechanic::Gravity),
            (Self::Turning, Mechanic::TurningGravity),
            (Self::Outside, Mechanic::NoOutside),
            (Self::LinkTurns, Mechanic::OneTurn),
            (Self::Depth, Mechanic::Depth),
        ];
        pictured.into_iter().find(|&(row, _)| row == self).map(|(_, mechanic)| mechanic)
    }

    /// Whether the style of `level` needs it, or it differs from `usual`, which is a new level of that style.
    pub fn matters(self, level: &Level, usual: &Level) -> bool {
        let (rules, deal) = (&level.rules, &level.deal);
        match self {
            Self::Title | Self::Size | Self::Faces | Self::Style | Self::WinMessage => true,
            Self::Description => !level.description.is_empty(),
            Self::Author => !level.author.is_empty(),
            Self::Time => level.style == Style::Classic || rules.time_limit.is_some(),
            Self::Moves => level.style == Style::Puzzle || rules.move_limit.is_some(),
            Self::Gravity | Self::Turning => rules.gravity != usual.rules.gravity || rules.gravity_turns,
            Self::Outside => rules.outside != usual.rules.outside,
            Self::LinkTurns => rules.link_turns != usual.rules.link_turns,
            Self::Difficulty => deal.difficulty != usual.deal.difficulty,
            Self::Depth => deal.depth.is_some(),
            Self::Copies => deal.copies != usual.deal.copies,
            Self::Kinds => deal.kinds.is_some(),
            Self::Hints => rules.hint_limit != usual.rules.hint_limit,
            Self::Bombs => rules.bomb_limit != usual.rules.bomb_limit,
            Self::Shuffles => rules.shuffle_limit != usual.rules.shuffle_limit,
            Self::Undos => rules.undo_limit != usual.rules.undo_limit,
            Self::Bonus => rules.time_bonus != usual.rules.time_bonus,
            Self::Backdrop => level.backdrop.is_some(),
            Self::TileSet => level.tile_set.is_some(),
        }
    }
}
