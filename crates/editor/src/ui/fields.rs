//! The level's title and rules, as fields. Each keystroke reaches the level, so every command sees what a field shows.

use std::num::NonZeroU32;

use egui::style::ScrollAnimation;
use egui::{CollapsingHeader, ComboBox, DragValue, Grid, Response, TextEdit, Ui};
use llk_core::level::{Backdrop, Copies, Depth, LinkTurns, Style, TileSet};
use llk_core::{Difficulty, Gravity, Kind, Level, Rules};
use llk_ui::theme::GAP;
use llk_ui::{tr, words};
use strum::{IntoEnumIterator, VariantArray};

use crate::action::{Action, Actions};
use crate::command::Cmd;
use crate::model::document::Group;
use crate::strings::STRINGS;

const LABEL_WIDTH: f32 = 84.0;

/// Where in a level a field's value is kept.
type Place<T> = fn(&mut Level) -> &mut T;

struct Form {
    /// A copy, which the widgets may change.
    level: Level,
    /// The room for a widget beside its label.
    width: f32,
    actions: Actions,
}

pub fn show(ui: &mut Ui, level: &Level) -> Actions {
    let width = ui.available_width() - LABEL_WIDTH - 2.0 * GAP;
    let mut form = Form { level: level.clone(), width, actions: Actions::default() };
    table(ui, "rules", |ui| {
        form.title_and_size(ui);
        form.style(ui);
        form.rules(ui);
        form.dealing(ui);
    });
    fold(ui, "props", props_summary(&level.rules), |ui| form.props(ui));
    fold(ui, "look", tr!("look"), |ui| form.look(ui));
    table(ui, "author", |ui| form.line(ui, "field-author", |level| &mut level.author));
    // Outside the table, whose rows cannot grow with them.
    form.paragraph(ui, "field-description", |level| &mut level.description);
    form.paragraph(ui, "field-win-message", |level| &mut level.win_message);
    form.actions
}

/// Rows under a heading that hides them until it is clicked.
fn fold(ui: &mut Ui, id: &str, heading: String, rows: impl FnOnce(&mut Ui)) {
    let shown = CollapsingHeader::new(heading).id_salt(id).show_unindented(ui, |ui| table(ui, id, rows));
    shown.header_response.on_hover_text(tr!(&format!("{id}-tip")));
    // They unfold at the bottom of the panel, where they would go unseen.
    if let Some(body) = shown.body_response.filter(|_| shown.openness < 1.0) {
        body.scroll_to_me_animation(None, ScrollAnimation::none());
    }
}

fn table(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    Grid::new(id).num_columns(2).min_col_width(LABEL_WIDTH).spacing([GAP, 2.0]).show(ui, rows);
}

/// Names only the props that are limited, and a time bonus.
fn props_summary(rules: &Rules) -> String {
    let limits = [
        ("Hint", rules.hint_limit),
        ("Bomb", rules.bomb_limit),
        ("Shuffle", rules.shuffle_limit),
        ("Undo", rules.undo_limit),
    ];
    let mut limited: Vec<String> =
        limits.into_iter().filter_map(|(prop, limit)| Some(tr!("props-count", prop = prop, count = limit?))).collect();
    limited.extend((rules.time_bonus > 0).then(|| tr!("props-bonus", seconds = rules.time_bonus)));
    if limited.is_empty() {
        tr!("props-unlimited")
    } else {
        tr!("props-limited", limits = limited.join(&tr!("props-separator")))
    }
}

impl Form {
    /// One labelled row that edits a part of the level. Typing or dragging in it is one undo step.
    fn field<T: Clone + PartialEq + 'static>(
        &mut self,
        ui: &mut Ui,
        id: &'static str,
        place: Place<T>,
        widget: impl FnOnce(&mut Ui, &mut T) -> Response,
    ) {
        let label = ui.label(tr!(id)).on_hover_text(STRINGS.tip(id));
        let mut value = place(&mut self.level).clone();
        let response = ui.label_inputs_by(label.id, |ui| ui.horizontal(|ui| widget(ui, &mut value)).inner);
        if response.gained_focus() || response.drag_started() {
            self.actions.push(Action::EndGroup);
        }
        if value != *place(&mut self.level) {
            let continues = response.has_focus() || response.dragged() || response.lost_focus();
            let edit = Box::new(move |level: &mut Level| *place(level) = value);
            self.actions.push(Action::Edit(continues.then_some(Group::Field(id)), edit));
        }
        ui.end_row();
    }

    fn line(&mut self, ui: &mut Ui, id: &'static str, place: Place<String>) {
        let width = self.width;
        self.field(ui, id, place, |ui, text| {
            ui.add(TextEdit::singleline(text).char_limit(Level::MAX_TITLE_CHARS).desired_width(width))
        });
    }

    fn paragraph(&mut self, ui: &mut Ui, id: &'static str, place: Place<String>) {
        self.field(ui, id, place, |ui, text| {
            let width = ui.available_width() - GAP;
            ui.add(
                TextEdit::multiline(text).char_limit(Level::MAX_DESCRIPTION_CHARS).desired_rows(2).desired_width(width),
            )
        });
    }

    fn title_and_size(&mut self, ui: &mut Ui) {
        self.line(ui, "field-title", |level| &mut level.title);
        let size = self.level.grid.size();
        let button = ui.button(format!("{} × {} …", size.rows(), size.cols()));
        self.actions.run_if(button.on_hover_text(STRINGS.tip("command-resize")).clicked(), Cmd::Resize);
        let button = ui.button(tr!("faces-summary", faces = self.level.faces.iter().count()));
        self.actions.run_if(button.on_hover_text(STRINGS.tip("command-faces")).clicked(), Cmd::Faces);
        ui.end_row();
    }

    /// A style brings its rules along.
    fn style(&mut self, ui: &mut Ui) {
        let label = ui.label(tr!("field-style")).on_hover_text(STRINGS.tip("field-style"));
        let mut style = self.level.style;
        let name = |style: Style| tr!(&format!("style-{style:?}"));
        ui.label_inputs_by(label.id, |ui| choice(ui, &mut style, Style::VARIANTS, name, self.width));
        if style != self.level.style {
            self.actions.push(Action::Edit(None, Box::new(move |level| level.change_style(style))));
        }
        ui.end_row();
    }

    fn look(&mut self, ui: &mut Ui) {
        let width = self.width;
        self.field(
            ui,
            "field-backdrop",
            |level| &mut level.backdrop,
            |ui, backdrop| {
                let all: Vec<_> = [None].into_iter().chain(Backdrop::iter().map(Some)).collect();
                choice(ui, backdrop, &all, |named| named.map_or_else(|| tr!("look-of-player"), words::backdrop), width)
            },
        );
        self.field(
            ui,
            "field-tile-set",
            |level| &mut level.tile_set,
            |ui, set| {
                let all: Vec<_> = [None].into_iter().chain(TileSet::iter().map(Some)).collect();
                choice(ui, set, &all, |named| named.map_or_else(|| tr!("look-of-player"), words::tile_set), width)
            },
        );
    }

    fn gravity(&mut self, ui: &mut Ui) {
        let width = self.width;
        self.field(ui, "field-gravity", |level| &mut level.rules, |ui, rules| gravity(ui, rules, width));
        // A file may have it on where it cannot be, and then it has to be switched off here.
        if self.level.rules.gravity.can_turn() || self.level.rules.gravity_turns {
            self.field(
                ui,
                "field-turns",
                |level| &mut level.rules.gravity_turns,
                |ui, turns| ui.checkbox(turns, tr!("turns-each-pair")),
            );
        }
    }

    fn rules(&mut self, ui: &mut Ui) {
        let seconds = tr!("unit-seconds");
        self.gravity(ui);
        self.field(
            ui,
            "field-outside",
            |level| &mut level.rules.outside,
            |ui, outside| ui.checkbox(outside, tr!("outside-allowed")),
        );
        let width = self.width;
        self.field(
            ui,
            "field-link-turns",
            |level| &mut level.rules.link_turns,
            |ui, turns| {
                choice(ui, turns, &LinkTurns::ALL, |turns| tr!("link-turns-choice", turns = u32::from(turns)), width)
            },
        );
        self.field(
            ui,
            "field-moves",
            |level| &mut level.rules.move_limit,
            |ui, moves| {
                let mut count = moves.map(NonZeroU32::get);
                let response = limit(ui, "field-moves", &mut count, (1, 6), "");
                *moves = count.and_then(NonZeroU32::new);
                response
            },
        );
        self.field(
            ui,
            "field-time",
            |level| &mut level.rules.time_limit,
            |ui, time| {
                let mut count = time.map(NonZeroU32::get);
                let response = limit(ui, "field-time", &mut count, (1, 200), &seconds);
                *time = count.and_then(NonZeroU32::new);
                response
            },
        );
    }

    fn props(&mut self, ui: &mut Ui) {
        let props: [(&str, Place<Option<u32>>); 4] = [
            ("field-hints", |level| &mut level.rules.hint_limit),
            ("field-bombs", |level| &mut level.rules.bomb_limit),
            ("field-shuffles", |level| &mut level.rules.shuffle_limit),
            ("field-undos", |level| &mut level.rules.undo_limit),
        ];
        for (id, place) in props {
            self.field(ui, id, place, |ui, count| limit(ui, id, count, (0, 3), ""));
        }
        self.field(
            ui,
            "field-bonus",
            |level| &mut level.rules.time_bonus,
            |ui, bonus| with_unit(ui, number(bonus, 0), &tr!("unit-seconds")),
        );
    }

    fn dealing(&mut self, ui: &mut Ui) {
        let width = self.width;
        let deal = self.level.deal;
        self.field(
            ui,
            "field-copies",
            |level| &mut level.deal.copies,
            |ui, count| ui.add_enabled_ui(deal.kinds.is_none(), |ui| copies(ui, count)).inner,
        );
        // Switching it on starts from about what the copies deal.
        let usual = (self.level.grid.dealt_count() as u32).div_ceil(deal.copies.into());
        self.field(ui, "field-kinds", |level| &mut level.deal.kinds, |ui, count| kinds(ui, count, usual));
        self.field(
            ui,
            "field-difficulty",
            |level| &mut level.deal.difficulty,
            |ui, band| choice(ui, band, &Difficulty::ALL, words::difficulty, width),
        );
        let why_none = if self.level.rules.gravity != Gravity::Off {
            Some(tr!("depth-slides"))
        } else {
            (self.level.grid.marks().is_goal() || self.level.rules.move_limit.is_some()).then(|| tr!("depth-goals"))
        };
        self.field(ui, "field-depth", |level| &mut level.deal.depth, |ui, most| depth(ui, most, why_none, width));
    }
}

/// A value from a file may lie outside the range, and stays until it is edited.
fn number(value: &mut u32, least: u32) -> DragValue<'_> {
    DragValue::new(value).range(least..=99_999).clamp_existing_to_range(false).speed(0.2)
}

fn copies(ui: &mut Ui, copies: &mut Copies) -> Response {
    let count = |new: Option<f64>| {
        if let Some(new) = new {
            // An odd number goes on to the next even one, the way it was heading.
            let (old, new) = (u32::from(*copies), new as u32);
            let even = if new > old { new.saturating_add(new % 2) } else { new - new % 2 };
            *copies = even.try_into().unwrap_or(*copies);
        }
        u32::from(*copies).into()
    };
    ui.add(DragValue::from_get_set(count).range(2..=99_998).clamp_existing_to_range(false).speed(0.2).max_decimals(0))
}

fn gravity(ui: &mut Ui, rules: &mut Rules, width: f32) -> Response {
    let before = rules.gravity;
    let response = choice(ui, &mut rules.gravity, &Gravity::ALL, words::gravity, width);
    if rules.gravity != before && !rules.gravity.can_turn() {
        rules.gravity_turns = false;
    }
    response
}

/// One that is set stays in reach where it has no meaning, so that it can be taken off.
fn depth(ui: &mut Ui, depth: &mut Option<Depth>, why_none: Option<String>, width: f32) -> Response {
    if let Some(reason) = why_none.filter(|_| depth.is_none()) {
        return ui.weak(reason);
    }
    let all: Vec<Option<Depth>> = [None].into_iter().chain(Depth::ALL.map(Some)).collect();
    choice(ui, depth, &all, |depth| tr!("depth-choice", depth = depth.map_or(0, u32::from)), width)
}

fn kinds(ui: &mut Ui, kinds: &mut Option<NonZeroU32>, usual: u32) -> Response {
    let most = Kind::LAST.number().into();
    let mut is_set = kinds.is_some();
    let mut response = ui.checkbox(&mut is_set, tr!("kinds-set")).accessible_name(tr!("kinds-toggle"));
    let mut count = kinds.map_or(usual.clamp(1, most), NonZeroU32::get);
    if is_set {
        response = ui.add(number(&mut count, 1).range(1..=most));
    }
    *kinds = NonZeroU32::new(count).filter(|_| is_set);
    response
}

fn with_unit(ui: &mut Ui, number: DragValue<'_>, unit: &str) -> Response {
    let response = ui.add(number);
    ui.weak(unit);
    response
}

fn limit(ui: &mut Ui, id: &str, value: &mut Option<u32>, (least, usual): (u32, u32), unit: &str) -> Response {
    let mut limited = value.is_some();
    let toggle = ui.checkbox(&mut limited, tr!("limit")).accessible_name(tr!("limit-toggle", field = tr!(id)));
    *value = limited.then(|| value.unwrap_or(usual));
    match value {
        Some(count) => with_unit(ui, number(count, least), unit),
        None => toggle,
    }
}

fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, all: &[T], name: fn(T) -> String, width: f32) -> Response {
    let list = ComboBox::from_id_salt(std::any::type_name::<T>()).selected_text(name(*value)).width(width).truncate();
    let options = |ui: &mut Ui| {
        for &option in all {
            ui.selectable_value(value, option, name(option));
        }
    };
    list.show_ui(ui, options).response
}
