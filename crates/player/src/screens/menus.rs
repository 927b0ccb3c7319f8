//! The menu bar, and the one button that stands for it in a compact window.

use egui::{Align, Area, Button, Context, Id, Label, Layout, MenuBar, Order, Panel, Popup, RectAlign, RichText, Ui};
use llk_ui::command::{Command, Icon};
use llk_ui::layout;
use llk_ui::platform::window;
use llk_ui::settings::Settings;
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::{tr, widgets};

use crate::command::{AppCommand, MENUS};
use crate::play::{PlayCommand, PlayScreen};

const COLUMN_WIDTH: f32 = 165.0;
const MOST_COLUMNS: usize = 4;

#[derive(Clone, Copy)]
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
    let is_full_screen = window::is_full_screen(ui.ctx()) == Some(true);
    let is_checked = |command| match command {
        AppCommand::Mute => settings.muted,
        AppCommand::FullScreen => is_full_screen,
        _ => false,
    };
    if layout::is_compact(ui.ctx()) {
        return menu_button(ui.ctx(), credit, || sections(ui.ctx(), playing, &is_enabled), is_checked);
    }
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

/// Each menu's title, with those of its commands that can be run now. The game's come first.
fn sections(
    ctx: &Context,
    playing: Option<&PlayScreen>,
    is_enabled: &impl Fn(AppCommand) -> bool,
) -> Vec<(String, Vec<Item>)> {
    let can_run = |&command: &PlayCommand| playing.is_some_and(|screen| screen.is_enabled(ctx, command));
    let mut sections = Vec::new();
    for (title, commands) in MENUS {
        if commands.is_empty() {
            let without_button = PlayCommand::ALL.iter().copied().filter(|command| !command.has_button());
            sections.insert(0, (tr!(title), without_button.filter(can_run).map(Item::Play).collect::<Vec<_>>()));
        } else {
            let enabled = commands.iter().copied().filter(|&command| is_enabled(command));
            sections.push((tr!(title), enabled.map(Item::App).collect()));
        }
    }
    sections.retain(|(_, items)| !items.is_empty());
    sections
}

fn menu_button(
    ctx: &Context,
    credit: &Credit,
    sections: impl FnOnce() -> Vec<(String, Vec<Item>)>,
    is_checked: impl Fn(AppCommand) -> bool,
) -> Option<Item> {
    let corner = layout::menu_corner(ctx);
    let area = Area::new(Id::unique("menu button")).order(Order::Middle).fixed_pos(corner.min).fade_in(false);
    let button = Button::new(widgets::icon(Icon::Menu, 20.0)).frame_when_inactive(false);
    let button = area.show(ctx, |ui| ui.add_sized(corner.size(), button).accessible_name(tr!("menu"))).inner;
    let room = ctx.content_rect().with_min_y(corner.bottom()).shrink(GAP_LARGE).size();
    let columns = ((room.x / COLUMN_WIDTH) as usize).clamp(1, MOST_COLUMNS);
    let mut chosen = None;
    let list = |ui: &mut Ui| {
        if !credit.line.is_empty() {
            ui.label(&credit.line);
            ui.separator();
        }
        for (title, items) in sections() {
            ui.weak(title);
            for row in items.chunks(columns) {
                ui.columns(columns, |cells| {
                    for (ui, &item) in cells.iter_mut().zip(row) {
                        let is_chosen = match item {
                            Item::App(command) => entry(ui, command, is_checked(command)),
                            Item::Play(command) => entry(ui, command, false),
                        };
                        chosen = chosen.or(is_chosen.then_some(item));
                    }
                });
            }
        }
    };
    Popup::menu(&button).align(RectAlign::BOTTOM_END).align_alternatives(&[]).show(|ui| {
        ui.set_width(room.x.min(columns as f32 * (COLUMN_WIDTH + GAP_LARGE)));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = GAP;
        layout::scroll_beyond(ui, room.y, list);
    });
    chosen
}

fn entry(ui: &mut Ui, command: impl Command, is_checked: bool) -> bool {
    let icon = widgets::icon(command.icon(), 17.0).color(theme::palette(ui.ctx()).accent);
    let button = Button::new((icon, command.label())).selected(is_checked).gap(8.0).wrap();
    ui.add(button).accessible_name(command.label()).clicked()
}
