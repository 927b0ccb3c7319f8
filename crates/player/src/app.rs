//! The player's window: its menus, and the level being played.

use std::path::{Path, PathBuf};

use egui::{Context, MenuBar, Panel, Ui, ViewportCommand};
use llk_core::{Cell, Grid, Level, LoadError, Size};

use crate::kit::command::{self, Command};
use crate::kit::dialogs::{self, Messages};
use crate::kit::file_dialog::{Choice, FileDialog, Mode, Request};
use crate::kit::settings::Settings;
use crate::kit::task::{self, Task};
use crate::kit::{Host, theme, window, words};
use crate::play::{PlayCommand, PlayScreen};
use crate::{BuiltInLevel, commands, tr};

commands! {
    enum AppCommand {
        Open => "open", FolderOpen, [CTRL + O];
        Quit => "quit", LogOut, [CTRL + Q];
        About => "about", Info, [];
    }
}

pub struct PlayerApp {
    host: Host,
    settings: Settings,
    levels: Vec<Level>,
    screen: PlayScreen,
    loading: Option<Task<Result<Level, LoadError>>>,
    file_dialog: Option<FileDialog>,
    showing_about: bool,
    messages: Messages,
}

impl PlayerApp {
    pub fn new(ctx: &Context, host: Host, built_in: &[BuiltInLevel], open: Option<&Path>) -> Self {
        theme::install(ctx);
        let levels: Vec<_> = built_in.iter().filter_map(|(_, text)| Level::from_ron(text).ok()).collect();
        let first =
            levels.first().cloned().unwrap_or_else(|| Level::new(Grid::filled(Size::clamped(8, 12), Cell::Dealt)));
        let (settings, messages) = (Settings::default(), Messages::default());
        let screen = PlayScreen::new(ctx, first);
        let mut app =
            Self { host, settings, levels, screen, loading: None, file_dialog: None, showing_about: false, messages };
        if let Some(path) = open {
            app.open(ctx, path.to_owned());
        }
        app
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        Some(&self.screen)
    }

    fn open(&mut self, ctx: &Context, path: PathBuf) {
        self.loading = Some(Task::spawn(ctx, move |_| Level::load(&path)));
    }

    fn run(&mut self, ctx: &Context, command: AppCommand) {
        match command {
            AppCommand::Open => {
                let request =
                    Request { title: tr!("open-title"), mode: Mode::Open(&["ron"]), folder: self.host.my_levels() };
                self.file_dialog = Some(FileDialog::new(ctx, &self.host, request));
            }
            AppCommand::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            AppCommand::About => self.showing_about = true,
        }
    }

    fn menus(&mut self, ui: &mut Ui, commands: &mut Vec<AppCommand>) {
        let ctx = ui.ctx().clone();
        let mut items = |ui: &mut Ui, items: &[AppCommand]| {
            commands.extend(items.iter().filter(|item| item.menu_item(ui, true, false)))
        };
        ui.menu_button(tr!("menu-file"), |ui| items(ui, &[AppCommand::Open, AppCommand::Quit]));
        ui.menu_button(tr!("menu-levels"), |ui| {
            for level in self.levels.iter().filter(|level| ui.button(words::title(level)).clicked()) {
                self.screen = PlayScreen::new(&ctx, level.clone());
            }
        });
        ui.menu_button(tr!("menu-game"), |ui| {
            for &command in PlayCommand::ALL {
                if command.menu_item(ui, self.screen.is_enabled(&ctx, command), false) {
                    self.screen.run(&ctx, command);
                }
            }
        });
        ui.menu_button(tr!("menu-help"), |ui| items(ui, &[AppCommand::About]));
    }
}

impl eframe::App for PlayerApp {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if window::is_hidden(ctx) || self.file_dialog.is_some() || self.showing_about || !self.messages.is_empty() {
            self.screen.pause(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        match task::finished(&mut self.loading) {
            Some(Ok(level)) => self.screen = PlayScreen::new(ctx, level),
            Some(Err(error)) => self.messages.push(tr!("open-failed"), words::load_error(&error)),
            None => {}
        }
        let mut commands = if command::keys_are_taken(ctx) { Vec::new() } else { AppCommand::take_pressed(ctx) };
        Panel::top("menus").show(ui, |ui| MenuBar::new().ui(ui, |ui| self.menus(ui, &mut commands)));
        self.screen.show(ui, &self.settings);
        commands.into_iter().for_each(|command| self.run(ctx, command));
        match self.file_dialog.as_mut().map(|dialog| dialog.show(ctx)) {
            Some(Choice::Chosen(path)) => {
                self.file_dialog = None;
                self.open(ctx, path);
            }
            Some(Choice::Cancelled) => self.file_dialog = None,
            Some(Choice::Pending) | None => {}
        }
        if let Some(path) = window::dropped_file(ctx) {
            self.open(ctx, path);
        }
        self.showing_about = self.showing_about && dialogs::about(ctx);
        self.messages.show(ctx);
        window::set_title(ctx, tr!("player-title", level = words::title(self.screen.level())));
    }
}
