//! The window's commands: its menus, and what each does.

use egui::{Context, Ui, ViewportCommand};

use super::packs::{Pack, Source};
use super::{PlayerApp, Screen, hand_over, quick};
use crate::kit::command::Command;
use crate::kit::file_dialog::{FileDialog, Mode, Request};
use crate::kit::task::Task;
use crate::kit::{Sheet, text};
use crate::play::{PlayCommand, now};
use crate::{commands, tr};

commands! {
    pub enum AppCommand {
        Play => "play", Play, [CTRL + P];
        Campaign => "campaign", Map, [CTRL + L];
        QuickPlay => "quick-play", Zap, [CTRL + K];
        Daily => "daily", CalendarDays, [CTRL + D];
        MyLevels => "my-levels", FolderHeart, [CTRL + M];
        Back => "back", ArrowLeft, [PLAIN + Escape];
        Open => "open", FolderOpen, [CTRL + O];
        OpenFolder => "open-folder", Folders, [CTRL_SHIFT + O];
        Paste => "paste-level", ClipboardPaste, [CTRL + V];
        CopyCode => "copy-code", Share2, [CTRL + G];
        Edit => "edit-level", Pencil, [CTRL + E];
        Quit => "quit", LogOut, [CTRL + Q];
        Settings => "settings", Settings, [CTRL + Comma];
        FullScreen => "full-screen", Fullscreen, [PLAIN + F11];
        Mute => "mute", VolumeX, [PLAIN + M];
        HowToPlay => "how-to-play", CircleQuestionMark, [PLAIN + F1];
        About => "about", Info, [];
    }
}

const MENUS: [(&str, &[AppCommand]); 5] = {
    use AppCommand::*;
    [
        ("menu-file", &[Open, OpenFolder, Paste, CopyCode, Edit, Quit]),
        ("menu-levels", &[Play, Campaign, QuickPlay, Daily, MyLevels, Back]),
        ("menu-game", &[]),
        ("menu-view", &[Settings, FullScreen, Mute]),
        ("menu-help", &[HowToPlay, About]),
    ]
};

impl PlayerApp {
    pub(super) fn menus(&mut self, ui: &mut Ui, commands: &mut Vec<AppCommand>) {
        for (title, items) in MENUS {
            ui.menu_button(text::get(title), |ui| {
                let settings = &self.shell.settings;
                let is_checked = |item| {
                    (item == AppCommand::Mute && settings.muted)
                        || (item == AppCommand::FullScreen && settings.full_screen)
                };
                commands
                    .extend(items.iter().filter(|&&item| item.menu_item(ui, self.is_enabled(item), is_checked(item))));
                let mut current = self.current.as_mut().filter(|_| self.screen == Screen::Play);
                for &item in PlayCommand::ALL.iter().filter(|_| items.is_empty()) {
                    if item.menu_item(
                        ui,
                        current.as_ref().is_some_and(|current| current.screen.is_enabled(ui.ctx(), item)),
                        false,
                    ) {
                        current.iter_mut().for_each(|current| current.screen.run(ui.ctx(), item));
                    }
                }
            });
        }
    }

    pub(super) fn is_enabled(&self, command: AppCommand) -> bool {
        match command {
            AppCommand::CopyCode | AppCommand::Edit => self.screen == Screen::Play,
            AppCommand::Back => self.screen != Screen::Home,
            _ => true,
        }
    }

    fn ask_for(&mut self, ctx: &Context, title: String, mode: Mode) {
        let folder =
            self.folder.as_ref().and_then(|pack| pack.folder.clone()).unwrap_or_else(|| self.shell.host.my_levels());
        let folder = if folder.exists() { folder } else { std::env::current_dir().unwrap_or(folder) };
        self.file_dialog = Some(FileDialog::new(ctx, &self.shell.host, Request { title, mode, folder }));
    }

    pub(super) fn run(&mut self, ctx: &Context, command: AppCommand) {
        match command {
            AppCommand::Play if self.current.as_ref().is_some_and(|current| current.is_unfinished(now(ctx))) => {
                self.screen = Screen::Play;
            }
            AppCommand::Play => {
                self.next_in_campaign().into_iter().for_each(|(source, level)| self.start(ctx, source, level));
            }
            AppCommand::Campaign => self.screen = Screen::Campaign,
            AppCommand::QuickPlay => self.is_choosing_quick_play = true,
            AppCommand::Daily => {
                let date = quick::today();
                self.start(ctx, Source::Daily(date.clone()), quick::daily_level(&self.campaign, &date));
            }
            AppCommand::MyLevels => {
                (self.folder, self.screen) = (Some(Pack::open(ctx, self.shell.host.my_levels(), true)), Screen::Folder);
            }
            AppCommand::Back => self.go_back(ctx),
            AppCommand::Open => self.ask_for(ctx, tr!("open-title"), Mode::Open(&["ron"])),
            AppCommand::OpenFolder => self.ask_for(ctx, tr!("open-folder-title"), Mode::Folder),
            AppCommand::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            AppCommand::CopyCode => self.current.iter_mut().for_each(|current| {
                ctx.copy_text(current.screen.level().to_code());
                current.screen.say(ctx, tr!("code-copied"));
            }),
            AppCommand::Edit => self.current.iter_mut().for_each(|current| {
                current.screen.pause(ctx);
                let (host, source, level) =
                    (self.shell.host.clone(), current.source.clone(), current.screen.level().clone());
                self.handing_over = Some(Task::spawn(ctx, move |_| hand_over::open_in_editor(&host, &source, &level)));
            }),
            AppCommand::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            AppCommand::Settings => self.shell.sheet = Some(Sheet::Settings),
            AppCommand::FullScreen => {
                self.shell.settings.full_screen ^= true;
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.shell.settings.full_screen));
            }
            AppCommand::Mute => self.shell.settings.muted ^= true,
            AppCommand::HowToPlay => self.shell.messages.push(tr!("command-how-to-play"), tr!("how-to-play")),
            AppCommand::About => self.shell.sheet = Some(Sheet::About),
        }
    }

    /// From a game to the list that it came from, and from a list to the home screen.
    fn go_back(&mut self, ctx: &Context) {
        if self.current.as_mut().is_some_and(|current| current.screen.stop_watching()) {
            return;
        }
        let source = self.current.as_ref().map(|current| &current.source).filter(|_| self.screen == Screen::Play);
        let folder = self.folder.as_ref().filter(|pack| pack.entries.iter().any(|entry| Some(&entry.source) == source));
        self.screen = match (source, folder.and_then(|pack| pack.folder.clone())) {
            (Some(Source::Campaign(_)), _) => Screen::Campaign,
            // The editor may have changed its files meanwhile.
            (_, Some(folder)) => {
                self.folder = Some(Pack::open(ctx, folder, false));
                Screen::Folder
            }
            _ => Screen::Home,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_a_menu_and_no_keys_clash() {
        assert!(AppCommand::ALL.iter().all(|command| MENUS.iter().any(|(_, items)| items.contains(command))));
        let window = AppCommand::ALL.iter().flat_map(|command| command.shortcuts());
        let keys: Vec<_> = window.chain(PlayCommand::ALL.iter().flat_map(|command| command.shortcuts())).collect();
        assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());
    }
}
