//! The commands of a game.

use std::time::Duration;

use llk_core::{Game, Prop, Status};
use llk_ui::commands;

commands! {
    pub enum PlayCommand {
        NewGame => "new-game", Dices, [CTRL + N, PLAIN + F2];
        Restart => "restart", RotateCcw, [CTRL + R];
        Pause => "pause", Pause, [PLAIN + P];
        Hint => "hint", Lightbulb, [PLAIN + H];
        ShowOrder => "show-order", ListOrdered, [PLAIN + O];
        Bomb => "bomb", Bomb, [PLAIN + B];
        Shuffle => "shuffle", Shuffle, [PLAIN + S];
        Undo => "undo", Undo2, [CTRL + Z, PLAIN + U], repeats;
        Redo => "redo", Redo2, [CTRL + Y, CTRL_SHIFT + Z], repeats;
        Rewind => "rewind", Rewind, [PLAIN + W];
        GiveUp => "give-up", Flag, [CTRL + U];
        WatchRival => "watch-rival", Eye, [PLAIN + V];
        ZoomIn => "zoom-in", ZoomIn, [PLAIN + Equals, PLAIN + Plus, SHIFT + Plus], repeats;
        ZoomOut => "zoom-out", ZoomOut, [PLAIN + Minus], repeats;
        Fit => "fit", Maximize, [PLAIN + Num0];
    }
}

impl PlayCommand {
    /// `game` is `None` until the level is dealt.
    pub(super) fn is_enabled(self, game: Option<&Game>, now: Duration) -> bool {
        let Some(game) = game else { return self == Self::NewGame };
        let status = game.status(now);
        match self {
            Self::Pause | Self::GiveUp => matches!(status, Status::Playing | Status::Paused),
            Self::Redo => status == Status::Playing && game.can_redo(),
            Self::ShowOrder => status == Status::Playing && game.hint_moves().len() > 1,
            Self::Rewind => game.check_rewind(now).is_ok(),
            _ => self.prop().is_none_or(|prop| game.check(prop, now).is_ok()),
        }
    }

    /// Whether it stands beside the board in a window of any size.
    pub(crate) fn has_button(self) -> bool {
        matches!(self, Self::Hint | Self::Bomb | Self::Shuffle | Self::Undo | Self::Redo | Self::Pause)
    }

    pub(super) fn prop(self) -> Option<Prop> {
        match self {
            Self::Hint => Some(Prop::Hint),
            Self::Bomb => Some(Prop::Bomb),
            Self::Shuffle => Some(Prop::Shuffle),
            Self::Undo | Self::Rewind => Some(Prop::Undo),
            Self::NewGame
            | Self::Restart
            | Self::Pause
            | Self::Redo
            | Self::ShowOrder
            | Self::GiveUp
            | Self::WatchRival
            | Self::ZoomIn
            | Self::ZoomOut
            | Self::Fit => None,
        }
    }
}
