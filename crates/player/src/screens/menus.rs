//! The menu bar.

use egui::{MenuBar, Panel, Ui};
use llk_ui::command::Command;
use llk_ui::settings::Settings;
use llk_ui::tr;

use crate::command::{AppCommand, MENUS};
use crate::play::{PlayCommand, PlayScreen};

pub enum Item {
    App(AppCommand),
    Play(PlayCommand),
}

pub fn show(
    ui: &mut Ui,
    settings: &Settings,
    playing: Option<&PlayScreen>,
    is_enabled: impl Fn(AppCommand) -> bool,
) -> Option<Item> {
    let is_checked = |command| match command {
        AppCommand::Mute => settings.muted,
        AppCommand::FullScreen => settings.full_screen,
        _ => false,
    };
    let mut chosen = None;
    let mut menu = |ui: &mut Ui, commands: &[AppCommand]| {
        for &command in commands {
            if command.menu_item(ui, is_enabled(command), is_checked(command)) {
                chosen = Some(Item::App(command));
            }
        }
        if commands.is_empty() {
            for &command in PlayCommand::ALL {
                if command.menu_item(ui, playing.is_some_and(|screen| screen.is_enabled(ui.ctx(), command)), false) {
                    chosen = Some(Item::Play(command));
                }
            }
        }
    };
    Panel::top("menus").show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            for (title, commands) in MENUS {
                ui.menu_button(tr!(title), |ui| menu(ui, commands));
            }
        });
    });
    chosen
}
