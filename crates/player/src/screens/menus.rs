//! The menu bar.

use egui::{Align, Label, Layout, MenuBar, Panel, RichText, Ui};
use llk_ui::command::Command;
use llk_ui::settings::Settings;
use llk_ui::theme::GAP_LARGE;
use llk_ui::tr;

use crate::command::{AppCommand, MENUS};
use crate::play::{PlayCommand, PlayScreen};

pub enum Item {
    App(AppCommand),
    Play(PlayCommand),
}

/// What the end of the bar says about the level that is being played.
#[derive(Default)]
pub struct Credit {
    /// Its pack and its author.
    pub line: String,
    /// `None` unless it has arrived by file or by code.
    pub is_kept: Option<bool>,
}

pub fn show(
    ui: &mut Ui,
    settings: &Settings,
    playing: Option<&PlayScreen>,
    credit: &Credit,
    is_enabled: impl Fn(AppCommand) -> bool,
) -> Option<Item> {
    let is_checked = |command| match command {
        AppCommand::Mute => settings.muted,
        AppCommand::FullScreen => settings.full_screen,
        _ => false,
    };
    let mut chosen = None;
    let mut menu = |ui: &mut Ui, commands: &[AppCommand]| {
        for &command in commands.iter().filter(|command| command.is_offered()) {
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
    let mut keeps = false;
    Panel::top("menus").show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            for (title, commands) in MENUS {
                ui.menu_button(tr!(title), |ui| menu(ui, commands));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match credit.is_kept {
                    Some(true) => drop(ui.weak(tr!("kept"))),
                    Some(false) => {
                        let keep = AppCommand::Keep;
                        keeps = keep.explain(ui.button((keep.icon().unicode().to_string(), keep.label()))).clicked();
                    }
                    None => {}
                }
                if !credit.line.is_empty() {
                    ui.add_space(GAP_LARGE);
                    ui.add(Label::new(RichText::new(&credit.line)).truncate());
                }
            });
        });
    });
    chosen.or(keeps.then_some(Item::App(AppCommand::Keep)))
}
