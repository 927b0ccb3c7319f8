//! The right panel: the verdict, and under it the level's fields, how it was played, or its folder.

use std::path::Path;

use egui::{Panel, ScrollArea, Ui};
use llk_core::Level;
use llk_ui::theme::GAP;
use llk_ui::tr;

use super::verdict::VerdictCard;
use super::{fields, folder, played};
use crate::action::{Action, Actions, TabName};
use crate::feedback::Played;
use crate::files::folder::FolderList;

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
        ui.horizontal(|ui| {
            let shown = match tab {
                Tab::Level(_) => TabName::Level,
                Tab::Results(_) => TabName::Results,
                Tab::Folder { .. } => TabName::Folder,
            };
            for (name, id) in
                [(TabName::Level, "tab-level"), (TabName::Folder, "tab-folder"), (TabName::Results, "tab-results")]
            {
                if (name != TabName::Results || has_results) && ui.selectable_label(shown == name, tr!(id)).clicked() {
                    actions.push(Action::ShowTab(name));
                }
            }
        });
        match tab {
            Tab::Folder { list, open } => {
                card.headline(ui, &mut actions);
                actions.append(folder::show(ui, list, open));
            }
            Tab::Results(results) => actions.append(played::show(ui, results, card.level, card.analysis)),
            Tab::Level(level) => {
                card.show(ui, &mut actions);
                ui.add_space(GAP / 2.0);
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| actions.append(fields::show(ui, level)));
            }
        }
    });
    *width = panel.response.rect.width();
    actions
}
