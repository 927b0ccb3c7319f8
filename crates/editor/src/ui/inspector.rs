//! The right panel: the level's settings with its verdict under them, how it was played, or its folder.

use std::path::Path;

use egui::style::ScrollStyle;
use egui::{Align, Button, Layout, Panel, ScrollArea, Ui};
use llk_core::Level;
use llk_ui::command::Command;
use llk_ui::theme::GAP;
use llk_ui::tr;

use super::verdict::VerdictCard;
use super::{fields, folder, played};
use crate::action::{Action, Actions, TabName};
use crate::command::Cmd;
use crate::feedback::Played;
use crate::files::folder::FolderList;

/// The settings leave the verdict at least this much of the panel.
const VERDICT_HEIGHT: f32 = 250.0;

#[derive(Clone, Copy)]
pub enum Tab<'a> {
    Level(&'a Level),
    Results(Played<'a>),
    /// `open` is the document's file.
    Folder {
        list: &'a FolderList,
        open: Option<&'a Path>,
    },
}

pub fn show(ui: &mut Ui, width: &mut f32, tab: Tab<'_>, has_results: bool, card: &VerdictCard<'_>) -> Actions {
    let mut actions = Actions::default();
    let panel = Panel::right("inspector").default_size(*width).size_range(264.0..=420.0).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        let shows_all = card.states.is_checked(Cmd::AllSettings);
        ui.horizontal(|ui| {
            tabs(ui, tab, has_results, &mut actions);
            if let Tab::Level(_) = tab {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let button = ui.add(Button::new(Cmd::AllSettings.label()).selected(shows_all));
                    actions.run_if(Cmd::AllSettings.explain(button).clicked(), Cmd::AllSettings);
                });
            }
        });
        match tab {
            Tab::Folder { list, open } => {
                card.headline(ui, &mut actions);
                actions.append(folder::show(ui, list, open));
            }
            Tab::Results(results) => actions.append(played::show(ui, results, card.level, card.analysis)),
            Tab::Level(level) => {
                // The verdict comes second, so that the fields stay still whatever it says.
                let room = (ui.available_height() - VERDICT_HEIGHT).max(ui.available_height() / 2.0);
                // The usual bar hides that there is more to see.
                ui.spacing_mut().scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
                let settings = ScrollArea::vertical().max_height(room).auto_shrink([false, true]);
                settings.show(ui, |ui| actions.append(fields::show(ui, level, shows_all)));
                ui.add_space(GAP / 2.0);
                // A bar that takes room would wrap the buttons.
                ui.spacing_mut().scroll = ScrollStyle { floating_allocated_width: 0.0, ..ScrollStyle::thin() };
                card.show(ui, &mut actions);
            }
        }
    });
    *width = panel.response.rect.width();
    actions
}

/// Only those that are in use. One alone is a heading.
fn tabs(ui: &mut Ui, tab: Tab<'_>, has_results: bool, actions: &mut Actions) {
    let shown = match tab {
        Tab::Level(_) => TabName::Level,
        Tab::Results(_) => TabName::Results,
        Tab::Folder { .. } => TabName::Folder,
    };
    if shown == TabName::Level && !has_results {
        ui.strong(tr!("tab-level"));
        return;
    }
    for (name, id, is_in_use) in [
        (TabName::Level, "tab-level", true),
        (TabName::Folder, "tab-folder", shown == TabName::Folder),
        (TabName::Results, "tab-results", has_results),
    ] {
        if is_in_use && ui.selectable_label(shown == name, tr!(id)).clicked() {
            actions.push(Action::ShowTab(name));
        }
    }
}
