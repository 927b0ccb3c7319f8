//! The level's settings, as fields. Each keystroke reaches the level, so every command sees what a field shows.

mod inputs;
mod row;

use egui::{Button, Id, Label, Popup, Response, RichText, TextEdit, Ui, vec2};
use inputs::{choice, limit, limit_from_one};
use llk_core::level::{LinkTurns, Style};
use llk_core::{Difficulty, Gravity, Level, Rules};
use llk_ui::command::Command;
use llk_ui::theme::{self, GAP};
use llk_ui::{tr, words};
use row::Row;
use strum::VariantArray;

use crate::action::{Action, Actions};
use crate::command::Cmd;
use crate::model::document::Group;
use crate::strings::STRINGS;

const LABEL_WIDTH: f32 = 92.0;

/// Where in a level a field's value is kept.
type Place<T> = fn(&mut Level) -> &mut T;

struct Form {
    /// A copy, which the widgets may change.
    level: Level,
    /// The room for a widget beside its label.
    width: f32,
    actions: Actions,
}

pub fn show(ui: &mut Ui, level: &Level, shows_all: bool) -> Actions {
    let width = ui.available_width() - LABEL_WIDTH - 2.0 * GAP;
    let mut form = Form { level: level.clone(), width, actions: Actions::default() };
    ui.spacing_mut().item_spacing.y = 3.0;
    for row in if shows_all { Row::VARIANTS.to_vec() } else { rows_that_matter(ui, level) } {
        if let Some(heading) = row.heading().filter(|_| shows_all) {
            ui.add_space(GAP);
            ui.colored_label(theme::palette(ui.ctx()).accent, tr!(heading));
        }
        // The rows above it come and go, and a field must keep the keyboard through that.
        ui.scope_builder(egui::UiBuilder::new().scope_id(Id::unique(row.id())), |ui| form.row(ui, row));
    }
    if !shows_all {
        ui.label(RichText::new(help_summary(&level.rules)).small().weak());
    }
    form.actions
}

/// A row that is set back to its usual value stays for as long as the designer is at work in the panel.
fn rows_that_matter(ui: &Ui, level: &Level) -> Vec<Row> {
    let mut usual = Level::new(level.grid.clone());
    usual.change_style(level.style);
    let id = Id::unique("settings in sight");
    let is_at_work = ui.rect_contains_pointer(ui.clip_rect())
        || ui.ctx().text_edit_focused()
        || ui.ctx().dragged_id().is_some()
        || Popup::is_any_open(ui.ctx());
    let before: Vec<Row> = ui.data(|data| data.get_temp(id)).filter(|_| is_at_work).unwrap_or_default();
    let mut rows = Row::VARIANTS.to_vec();
    rows.retain(|row| row.matters(level, &usual) || before.contains(row));
    ui.data_mut(|data| data.insert_temp(id, rows.clone()));
    rows
}

/// Names only what is limited.
fn help_summary(rules: &Rules) -> String {
    let limits = [
        ("Hint", rules.hint_limit),
        ("Bomb", rules.bomb_limit),
        ("Shuffle", rules.shuffle_limit),
        ("Undo", rules.undo_limit),
    ];
    let limited: Vec<String> =
        limits.into_iter().filter_map(|(prop, limit)| Some(tr!("props-count", prop = prop, count = limit?))).collect();
    if limited.is_empty() {
        tr!("props-unlimited")
    } else {
        tr!("props-limited", limits = limited.join(&tr!("props-separator")))
    }
}

fn labelled<R>(ui: &mut Ui, row: Row, widget: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal(|ui| {
        let room = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(room, *ui.layout(), |ui| {
            ui.set_min_size(room);
            ui.add(Label::new(tr!(row.id())).wrap())
        });
        let label = label.inner.on_hover_ui(|ui| {
            ui.label(STRINGS.tip(row.id()));
            if let Some(mechanic) = row.mechanic() {
                mechanic.show_picture(ui);
            }
        });
        ui.label_inputs_by(label.id, widget)
    });
    line.inner
}

impl Form {
    fn row(&mut self, ui: &mut Ui, row: Row) {
        let Level { rules, deal, .. } = self.level;
        let (id, width, seconds) = (row.id(), self.width, &tr!("unit-seconds"));
        let line = |ui: &mut Ui, text: &mut String| {
            ui.add(TextEdit::singleline(text).char_limit(Level::MAX_TITLE_CHARS).desired_width(width))
        };
        let paragraph = |ui: &mut Ui, text: &mut String| {
            ui.add(
                TextEdit::multiline(text).char_limit(Level::MAX_DESCRIPTION_CHARS).desired_rows(1).desired_width(width),
            )
        };
        let prop = |ui: &mut Ui, count: &mut Option<u32>| limit(ui, id, count, (0, 3), "");
        match row {
            Row::Title => self.field(ui, row, |level| &mut level.title, line),
            Row::Author => self.field(ui, row, |level| &mut level.author, line),
            Row::Description => self.field(ui, row, |level| &mut level.description, paragraph),
            Row::WinMessage => self.field(ui, row, |level| &mut level.win_message, paragraph),
            Row::Size => {
                let size = self.level.grid.size();
                self.button(ui, row, format!("{} × {} …", size.rows(), size.cols()), Cmd::Resize);
            }
            Row::Faces => {
                self.button(ui, row, tr!("faces-summary", faces = self.level.faces.iter().count()), Cmd::Faces);
            }
            Row::Style => self.style(ui),
            Row::Time => {
                self.field(
                    ui,
                    row,
                    |level| &mut level.rules.time_limit,
                    |ui, time| limit_from_one(ui, id, time, 200, seconds),
                );
            }
            Row::Moves => {
                self.field(
                    ui,
                    row,
                    |level| &mut level.rules.move_limit,
                    |ui, moves| limit_from_one(ui, id, moves, 6, ""),
                );
            }
            Row::Gravity => {
                self.field(ui, row, |level| &mut level.rules, |ui, rules| inputs::gravity(ui, rules, width));
            }
            // A file may have it on where it cannot be, and then it has to be switched off here.
            Row::Turning if !rules.gravity.can_turn() && !rules.gravity_turns => {}
            Row::Turning => {
                let turns = |ui: &mut Ui, turns: &mut bool| ui.checkbox(turns, tr!("turns-each-pair"));
                self.field(ui, row, |level| &mut level.rules.gravity_turns, turns);
            }
            Row::Outside => {
                let outside = |ui: &mut Ui, outside: &mut bool| ui.checkbox(outside, tr!("outside-allowed"));
                self.field(ui, row, |level| &mut level.rules.outside, outside);
            }
            Row::LinkTurns => {
                let name = |turns| tr!("link-turns-choice", turns = u32::from(turns));
                let turns = |ui: &mut Ui, turns: &mut LinkTurns| choice(ui, turns, &LinkTurns::ALL, name, width);
                self.field(ui, row, |level| &mut level.rules.link_turns, turns);
            }
            Row::Difficulty => {
                let band =
                    |ui: &mut Ui, band: &mut Difficulty| choice(ui, band, &Difficulty::ALL, words::difficulty, width);
                self.field(ui, row, |level| &mut level.deal.difficulty, band);
            }
            Row::Depth => {
                let why_none = self.why_no_depth();
                self.field(ui, row, |level| &mut level.deal.depth, |ui, most| inputs::depth(ui, most, why_none, width));
            }
            Row::Copies => {
                let copies = |ui: &mut Ui, count: &mut _| {
                    ui.add_enabled_ui(deal.kinds.is_none(), |ui| inputs::copies(ui, count)).inner
                };
                self.field(ui, row, |level| &mut level.deal.copies, copies);
            }
            Row::Kinds => {
                // Switching it on starts from about what the copies deal.
                let usual = (self.level.grid.dealt_count() as u32).div_ceil(deal.copies.into());
                self.field(ui, row, |level| &mut level.deal.kinds, |ui, count| inputs::kinds(ui, count, usual));
            }
            Row::Hints => self.field(ui, row, |level| &mut level.rules.hint_limit, prop),
            Row::Bombs => self.field(ui, row, |level| &mut level.rules.bomb_limit, prop),
            Row::Shuffles => self.field(ui, row, |level| &mut level.rules.shuffle_limit, prop),
            Row::Undos => self.field(ui, row, |level| &mut level.rules.undo_limit, prop),
            Row::Bonus => {
                let bonus = |ui: &mut Ui, bonus: &mut u32| inputs::with_unit(ui, inputs::number(bonus, 0), seconds);
                self.field(ui, row, |level| &mut level.rules.time_bonus, bonus);
            }
            Row::Backdrop => {
                self.field(
                    ui,
                    row,
                    |level| &mut level.backdrop,
                    |ui, named| inputs::look(ui, named, words::backdrop, width),
                );
            }
            Row::TileSet => {
                self.field(
                    ui,
                    row,
                    |level| &mut level.tile_set,
                    |ui, named| inputs::look(ui, named, words::tile_set, width),
                );
            }
        }
    }

    /// One labelled row that edits a part of the level. Typing or dragging in it is one undo step.
    fn field<T: Clone + PartialEq + 'static>(
        &mut self,
        ui: &mut Ui,
        row: Row,
        place: Place<T>,
        widget: impl FnOnce(&mut Ui, &mut T) -> Response,
    ) {
        let mut value = place(&mut self.level).clone();
        let response = labelled(ui, row, |ui| widget(ui, &mut value));
        if response.gained_focus() || response.drag_started() {
            self.actions.push(Action::EndGroup);
        }
        if value != *place(&mut self.level) {
            let continues = response.has_focus() || response.dragged() || response.lost_focus();
            let edit = Box::new(move |level: &mut Level| *place(level) = value);
            self.actions.push(Action::Edit(continues.then_some(Group::Field(row.id())), edit));
        }
    }

    fn button(&mut self, ui: &mut Ui, row: Row, text: String, command: Cmd) {
        let button = labelled(ui, row, |ui| ui.add(Button::new(text).truncate()));
        self.actions.run_if(button.on_hover_text(command.tip()).clicked(), command);
    }

    /// A style brings its rules along.
    fn style(&mut self, ui: &mut Ui) {
        let mut style = self.level.style;
        let name = |style: Style| tr!(&format!("style-{style:?}"));
        labelled(ui, Row::Style, |ui| choice(ui, &mut style, Style::VARIANTS, name, self.width));
        if style != self.level.style {
            self.actions.push(Action::Edit(None, Box::new(move |level| level.change_style(style))));
        }
    }

    fn why_no_depth(&self) -> Option<String> {
        let Level { rules, grid, .. } = &self.level;
        if rules.gravity == Gravity::Off {
            (grid.marks().is_goal() || rules.move_limit.is_some()).then(|| tr!("depth-goals"))
        } else {
            Some(tr!("depth-slides"))
        }
    }
}
