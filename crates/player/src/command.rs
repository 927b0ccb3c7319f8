//! The window's commands, and the menus that hold them.

use llk_ui::commands;
use llk_ui::platform::IS_PAGE;

commands! {
    pub enum AppCommand {
        Play => "play", Play, [CTRL + P];
        Campaign => "campaign", Map, [CTRL + L];
        PuzzleBook => "puzzle-book", Puzzle, [CTRL + B];
        QuickPlay => "quick-play", Zap, [CTRL + K];
        Daily => "daily", CalendarDays, [CTRL + D];
        Records => "records", Trophy, [CTRL_SHIFT + K];
        MyLevels => "my-levels", FolderHeart, [CTRL + M];
        Recent => "recent", Inbox, [CTRL + H];
        Back => "back", ArrowLeft, [PLAIN + Escape];
        Open => "open", FolderOpen, [CTRL + O];
        OpenFolder => "open-folder", Folders, [CTRL_SHIFT + O];
        Paste => "paste-level", ClipboardPaste, [CTRL + V];
        CopyCode => "copy-code", Share2, [CTRL + G];
        Challenge => "challenge", Swords, [CTRL + F];
        Link => "link", Link, [CTRL_SHIFT + G];
        PlayTogether => "play-together", Users, [CTRL + T];
        SendResults => "send-results", Send, [CTRL_SHIFT + S];
        Results => "results", Table, [CTRL + I];
        Keep => "keep", FolderHeart, [CTRL + S];
        MakeLevel => "make-level", PencilRuler, [CTRL_SHIFT + E];
        Edit => "edit-level", Pencil, [CTRL + E];
        Quit => "quit", LogOut, [CTRL + Q];
        Settings => "settings", Settings, [CTRL + Comma];
        FullScreen => "full-screen", Fullscreen, [PLAIN + F11];
        Mute => "mute", VolumeX, [PLAIN + M];
        HowToPlay => "how-to-play", CircleQuestionMark, [PLAIN + F1];
        About => "about", Info, [];
    }
}

impl AppCommand {
    /// A web page has no folders, no editor and no window to close, and cannot open a room.
    pub fn is_offered(self) -> bool {
        !(IS_PAGE && matches!(self, Self::OpenFolder | Self::MakeLevel | Self::Edit | Self::Quit | Self::PlayTogether))
    }
}

/// The empty menu holds the commands of the game.
pub const MENUS: [(&str, &[AppCommand]); 6] = {
    use AppCommand::*;
    [
        ("menu-file", &[Open, OpenFolder, Paste, Keep, Edit, MakeLevel, Quit]),
        ("menu-levels", &[Play, Campaign, PuzzleBook, QuickPlay, Daily, Records, MyLevels, Recent, Back]),
        ("menu-game", &[]),
        ("menu-share", &[PlayTogether, Challenge, CopyCode, Link, SendResults, Results]),
        ("menu-view", &[Settings, FullScreen, Mute]),
        ("menu-help", &[HowToPlay, About]),
    ]
};

#[cfg(test)]
mod tests {
    use llk_ui::command::Command;

    use super::*;
    use crate::play::PlayCommand;

    #[test]
    fn every_command_is_in_a_menu_and_no_keys_clash() {
        assert!(AppCommand::ALL.iter().all(|command| MENUS.iter().any(|(_, items)| items.contains(command))));
        let window = AppCommand::ALL.iter().flat_map(|command| command.shortcuts());
        let keys: Vec<_> = window.chain(PlayCommand::ALL.iter().flat_map(|command| command.shortcuts())).collect();
        assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());
    }
}
