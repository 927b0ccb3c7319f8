//! The right panel: the verdict, and the level's title and rules.

use std::num::NonZeroU32;

use egui::{ComboBox, DragValue, Grid, Panel, Response, ScrollArea, TextEdit, Ui};
use llk_core::{Difficulty, Gravity, Level};
use llk_player::kit::theme::GAP;
use llk_player::kit::{text, words};
use llk_player::tr;

use crate::app::EditorApp;
use crate::command::Cmd;
use crate::model::document::{Document, Group};

const LABEL_WIDTH: f32 = 84.0;

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    let width = app.workspace.layout.inspector_width;
    let panel = Panel::right("inspector").default_size(width).size_range(264.0..=420.0).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        ui.horizontal(|ui| {
            ui.selectable_value(&mut app.workspace.layout.shows_folder, false, tr!("tab-level"));
            ui.selectable_value(&mut app.workspace.layout.shows_folder, true, tr!("tab-folder"));
        });
        if app.workspace.layout.shows_folder {
            super::verdict::headline(ui, app);
            return super::folder::show(ui, app);
        }
        app.folder_list = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            super::verdict::show(ui, app);
            ui.add_space(GAP);
            let width = ui.available_width() - LABEL_WIDTH - 2.0 * GAP;
            Grid::new("rules").num_columns(2).min_col_width(LABEL_WIDTH).show(ui, |ui| {
                texts(ui, &mut app.document, width);
                ui.label(tr!("field-size"));
                let size = app.document.grid().size();
                if ui
                    .button(format!("{} × {} …", size.rows(), size.cols()))
                    .on_hover_text(text::tip("command-resize"))
                    .clicked()
                {
                    app.queued.push(Cmd::Resize);
                }
                ui.end_row();
                rules(ui, &mut app.document, width);
            });
            description(ui, &mut app.document);
        });
    });
    app.workspace.layout.inspector_width = panel.response.rect.width();
}

/// One labelled row that edits a part of the level. Typing or dragging in it is one undo step.
fn field<T: Clone + PartialEq>(
    ui: &mut Ui,
    document: &mut Document,
    id: &'static str,
    (mut value, store): (T, fn(&mut Level, T)),
    widget: impl FnOnce(&mut Ui, &mut T) -> Response,
) {
    let label = ui.label(text::get(id)).on_hover_text(text::tip(id));
    let before = value.clone();
    let response = ui.label_inputs_by(label.id, |ui| ui.horizontal(|ui| widget(ui, &mut value)).inner);
    if response.gained_focus() || response.drag_started() {
        document.end_group();
    }
    if value != before {
        let continues = response.has_focus() || response.dragged() || response.lost_focus();
        document.edit(continues.then_some(Group::Field(id)), |level| store(level, value));
    }
    ui.end_row();
}

fn texts(ui: &mut Ui, document: &mut Document, width: f32) {
    let (title, author) = (document.level().title.clone(), document.level().author.clone());
    let line = |ui: &mut Ui, text: &mut String| {
        ui.add(TextEdit::singleline(text).char_limit(Level::MAX_TITLE_CHARS).desired_width(width))
    };
    field(ui, document, "field-title", (title, |level, text| level.title = text), line);
    field(ui, document, "field-author", (author, |level, text| level.author = text), line);
}

/// Outside the table, whose rows cannot grow with it.
fn description(ui: &mut Ui, document: &mut Document) {
    let text = document.level().description.clone();
    field(ui, document, "field-description", (text, |level, text| level.description = text), |ui, text| {
        let width = ui.available_width() - GAP;
        ui.add(TextEdit::multiline(text).char_limit(Level::MAX_DESCRIPTION_CHARS).desired_rows(2).desired_width(width))
    });
}

/// A value from a file may lie outside the range, and stays until it is edited.
fn number(value: &mut u32, least: u32) -> DragValue<'_> {
    DragValue::new(value).range(least..=99_999).clamp_existing_to_range(false).speed(0.2).update_while_editing(false)
}

fn with_unit(ui: &mut Ui, number: DragValue<'_>, unit: &str) -> Response {
    let response = ui.add(number);
    ui.weak(unit);
    response
}

fn limit(ui: &mut Ui, id: &str, value: &mut Option<u32>, (least, usual): (u32, u32), unit: &str) -> Response {
    let mut limited = value.is_some();
    let toggle = ui.checkbox(&mut limited, tr!("limit")).accessible_name(tr!("limit-toggle", field = text::get(id)));
    *value = limited.then(|| value.unwrap_or(usual));
    match value {
        Some(count) => with_unit(ui, number(count, least), unit),
        None => toggle,
    }
}

fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, all: &[T], name: fn(T) -> String, width: f32) -> Response {
    let list = ComboBox::from_id_salt(std::any::type_name::<T>()).selected_text(name(*value)).width(width).truncate();
    let response =
        list.show_ui(ui, |ui| all.iter().for_each(|&option| drop(ui.selectable_value(value, option, name(option)))));
    response.response
}

fn rules(ui: &mut Ui, document: &mut Document, width: f32) {
    let &Level { rules, deal, .. } = document.level();
    let seconds = tr!("unit-seconds");
    field(ui, document, "field-gravity", (rules.gravity, |level, way| level.rules.gravity = way), |ui, way| {
        choice(ui, way, &Gravity::ALL, words::gravity, width)
    });
    field(
        ui,
        document,
        "field-outside",
        (rules.outside, |level, outside| level.rules.outside = outside),
        |ui, outside| ui.checkbox(outside, tr!("outside-allowed")),
    );
    let store_time = |level: &mut Level, time: Option<u32>| level.rules.time_limit = time.and_then(NonZeroU32::new);
    field(ui, document, "field-time", (rules.time_limit.map(NonZeroU32::get), store_time), |ui, time| {
        limit(ui, "field-time", time, (1, 200), &seconds)
    });
    field(
        ui,
        document,
        "field-bonus",
        (rules.time_bonus, |level, bonus| level.rules.time_bonus = bonus),
        |ui, bonus| with_unit(ui, number(bonus, 0), &seconds),
    );
    let mut prop =
        |id, value, store| field(ui, document, id, (value, store), |ui, value| limit(ui, id, value, (0, 3), ""));
    prop("field-hints", rules.hint_limit, |level, limit| level.rules.hint_limit = limit);
    prop("field-bombs", rules.bomb_limit, |level, limit| level.rules.bomb_limit = limit);
    prop("field-shuffles", rules.shuffle_limit, |level, limit| level.rules.shuffle_limit = limit);
    prop("field-undos", rules.undo_limit, |level, limit| level.rules.undo_limit = limit);
    field(ui, document, "field-copies", (deal.copies, |level, copies| level.deal.copies = copies), |ui, copies| {
        let old = u32::from(*copies);
        let mut count = old;
        let response = ui.add(number(&mut count, 2));
        // An odd number goes on to the next even one, the way it was heading.
        let even = if count > old { count.saturating_add(count % 2) } else { count - count % 2 };
        *copies = even.try_into().unwrap_or(*copies);
        response
    });
    field(
        ui,
        document,
        "field-difficulty",
        (deal.difficulty, |level, band| level.deal.difficulty = band),
        |ui, band| choice(ui, band, &Difficulty::ALL, words::difficulty, width),
    );
}
