//! The level browser. Only the rows in view are drawn, so a folder of thousands costs no more than one of ten.

use egui::{Label, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use llk_ui::command::Command;
use llk_ui::platform::IS_PAGE;
use llk_ui::theme::{self, GAP};
use llk_ui::widgets::{self, command_button};
use llk_ui::{tr, words};

use super::{card, titled};
use crate::command::AppCommand;
use crate::library::collection::{Collection, Cover, Entry};
use crate::library::records::Records;
use crate::library::source::Source;

const CARD: Vec2 = vec2(140.0, 140.0);
const SPACING: f32 = 10.0;

pub enum Choice<'a> {
    Entry(&'a Entry),
    Remove(&'a Entry),
    Run(AppCommand),
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub collection: &'a Collection,
    pub records: &'a Records,
    /// For a pack that has arrived by file or by code.
    pub is_kept: Option<bool>,
    pub can_remove: bool,
}

pub fn show<'a>(ui: &mut Ui, title: &str, view: View<'a>) -> Option<Choice<'a>> {
    let (collection, mut chosen) = (view.collection, None);
    let folder =
        collection.folder.as_ref().filter(|_| !IS_PAGE).map(|folder| folder.display().to_string()).unwrap_or_default();
    let goes_back = titled::show(ui, title, &folder, |ui| {
        let area = ScrollArea::vertical().id_salt((title, &collection.folder, collection.address())).auto_shrink(false);
        chosen = area.show(ui, |ui| contents(ui, view)).inner;
    });
    chosen.or(goes_back.then_some(Choice::Run(AppCommand::Back)))
}

fn contents<'a>(ui: &mut Ui, view: View<'a>) -> Option<Choice<'a>> {
    let (collection, mut chosen) = (view.collection, None);
    if let Some(command) = collection.cover.as_ref().and_then(|own| cover(ui, own, view)) {
        chosen = Some(Choice::Run(command));
    }
    ui.add_space(GAP);
    if let Some(error) = &collection.error {
        ui.colored_label(theme::palette(ui.ctx()).bad, words::io_error(error));
    } else if collection.is_empty() && collection.cover.is_some() {
        ui.label(tr!("pack-empty"));
    } else if collection.is_empty() {
        let make = AppCommand::MakeLevel;
        ui.label(if make.is_offered() { tr!("folder-has-nothing") } else { tr!("nothing-kept") });
        if make.is_offered() && make.explain(widgets::primary_button(ui, &make.label())).clicked() {
            chosen = Some(Choice::Run(make));
        }
    }
    sections(ui, view).or(chosen)
}

/// What a pack says about itself, and its buttons.
fn cover(ui: &mut Ui, cover: &Cover, View { collection, records, is_kept, .. }: View<'_>) -> Option<AppCommand> {
    let won = collection.won(&records.progress);
    let mut facts = vec![tr!("pack-won", won = won, count = collection.entries.len())];
    if !cover.author.is_empty() {
        facts.insert(0, tr!("by-author", name = cover.author.as_str()));
    }
    ui.add(Label::new(RichText::new(facts.join(" · ")).weak()).truncate());
    if let Some(damage) = &cover.damage {
        ui.colored_label(theme::palette(ui.ctx()).bad, words::damage(damage));
    }
    if !cover.description.trim().is_empty() {
        let area = ScrollArea::vertical().id_salt("description").max_height(80.0).auto_shrink([false, true]);
        area.show(ui, |ui| ui.label(words::lines(&cover.description)));
    }
    ui.add_space(GAP);
    let row = ui.horizontal_wrapped(|ui| {
        let (play, keep) = (AppCommand::Play, AppCommand::Keep);
        let mut chosen = None;
        let button = match collection.in_progress(records) {
            Some((source, level)) => {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                Some(widgets::primary_button(ui, &tr!("home-continue", level = source.title(level))))
            }
            None => collection.levels().next().map(|_| play.explain(widgets::primary_button(ui, &play.label()))),
        };
        ui.style_mut().wrap_mode = None;
        if button.is_some_and(|button| button.clicked()) {
            chosen = Some(play);
        }
        match is_kept {
            Some(true) => drop(ui.weak(tr!("kept"))),
            Some(false) if command_button(ui, keep, true).clicked() => chosen = Some(keep),
            Some(false) | None => {}
        }
        for command in [AppCommand::SendResults, AppCommand::PlayTogether].into_iter().filter(|it| it.is_offered()) {
            if command_button(ui, command, collection.levels().next().is_some()).clicked() {
                chosen = Some(command);
            }
        }
        chosen
    });
    row.inner
}

fn same_section(a: &Entry, b: &Entry) -> bool {
    match (&a.source, &b.source) {
        (Source::Campaign(a), Source::Campaign(b)) => a.rsplit('/').nth(1) == b.rsplit('/').nth(1),
        (Source::File(a), Source::File(b)) => a.parent() == b.parent(),
        (Source::Pack { .. }, Source::Pack { .. }) => true,
        _ => false,
    }
}

fn sections<'a>(ui: &mut Ui, View { collection, records, can_remove, .. }: View<'a>) -> Option<Choice<'a>> {
    let per_row = ((ui.available_width() + SPACING) / (CARD.x + SPACING)).max(1.0) as usize;
    let width = ((ui.available_width() - GAP + SPACING) / per_row as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing.y = SPACING;
    let mut chosen = None;
    for section in collection.entries.chunk_by(same_section) {
        let heading = section[0].source.section(collection.folder.as_deref());
        if !heading.is_empty() {
            ui.label(RichText::new(heading).size(17.0));
        }
        for row in section.chunks(per_row) {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), CARD.y));
            // A row beyond the edge is laid out too, so that the keyboard can move on to it.
            if !ui.clip_rect().expand(2.0 * CARD.y).intersects(room) {
                continue;
            }
            for (index, entry) in row.iter().enumerate() {
                let rect =
                    Rect::from_min_size(room.min + vec2(index as f32 * (width + SPACING), 0.0), vec2(width, CARD.y));
                if card::show(ui, rect, entry, records).clicked() {
                    chosen = Some(Choice::Entry(entry));
                }
                if can_remove && card::remove_button(ui, rect, entry).clicked() {
                    chosen = Some(Choice::Remove(entry));
                }
            }
        }
    }
    chosen
}
