//! The calendar of daily levels.

use egui::{Align, Key, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};
use jiff::civil::Date;
use llk_ui::command::{Command, Icon, take_key_if_unfocused};
use llk_ui::layout::{self, centred_row};
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::view::paint_thumbnail;
use llk_ui::{tr, widgets, words};

use super::{month, titled};
use crate::command::AppCommand;
use crate::library::daily::diary::{Diary, Standing};
use crate::library::daily::week::{self, Theme};

const MONTH_WIDTH: f32 = 460.0;
const DAY_WIDTH: f32 = 290.0;

pub enum Choice {
    Play,
    Back,
}

pub fn show(ui: &mut Ui, diary: Diary<'_>, today: Date, chosen_day: &mut Date) -> Option<Choice> {
    let mut plays = false;
    let goes_back = titled::show(ui, &AppCommand::Daily.label(), "", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            streak(ui, diary, today);
            plays = cards(ui, diary, today, chosen_day);
        });
    });
    if plays { Some(Choice::Play) } else { goes_back.then_some(Choice::Back) }
}

fn streak(ui: &mut Ui, diary: Diary<'_>, today: Date) {
    let (palette, days) = (theme::palette(ui.ctx()), diary.streak(today));
    if !layout::is_compact(ui.ctx()) {
        ui.add_space(((ui.available_height() - 540.0) * 0.35).max(0.0));
    }
    centred_row(ui, |ui| {
        ui.label(widgets::icon(Icon::Flame, 24.0).color(if days > 0 { palette.warning } else { palette.weak_text }));
        let longest = diary.longest_streak();
        let text = if days == 0 && longest > 0 { tr!("streak-ended") } else { tr!("streak", days = days) };
        ui.label(RichText::new(text).size(22.0));
        if longest > days {
            ui.weak(tr!("streak-longest", days = longest));
        }
    });
    ui.add_space(GAP);
}

/// The month, with the chosen day beside it or under it. Returns whether that day is to be played.
fn cards(ui: &mut Ui, diary: Diary<'_>, today: Date, day: &mut Date) -> bool {
    let room = ui.available_width();
    if layout::is_narrow(ui.ctx()) {
        let width = room.min(MONTH_WIDTH);
        let column = ui.vertical_centered(|ui| {
            card(ui, width, |ui| month::show(ui, diary, today, day));
            card(ui, width, |ui| details(ui, diary, today, *day))
        });
        return column.inner;
    }
    let month_width = (room - DAY_WIDTH - GAP_LARGE).min(MONTH_WIDTH);
    let row = ui.horizontal_top(|ui| {
        ui.add_space(((room - month_width - DAY_WIDTH - GAP) / 2.0).floor());
        let height = card(ui, month_width, |ui| {
            month::show(ui, diary, today, day);
            ui.min_rect().height()
        });
        card(ui, DAY_WIDTH, |ui| {
            let plays = details(ui, diary, today, *day);
            ui.expand_to_include_y(ui.min_rect().top() + height);
            plays
        })
    });
    row.inner
}

fn card<R>(ui: &mut Ui, width: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = if layout::is_compact(ui.ctx()) { widgets::card(ui).inner_margin(GAP) } else { widgets::card(ui) };
    let inner_width = width - frame.total_margin().sum().x;
    let framed = |ui: &mut Ui| {
        let shown = frame.show(ui, |ui| {
            ui.set_width(inner_width);
            add_contents(ui)
        });
        shown.inner
    };
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Center), framed).inner
}

fn details(ui: &mut Ui, diary: Diary<'_>, today: Date, day: Date) -> bool {
    let (theme, level, standing) = (Theme::of(day), week::level(day), diary.standing(day));
    ui.weak(if day == today { tr!("daily-today", date = month::day_name(day)) } else { month::day_name(day) });
    ui.label(RichText::new(theme.name()).size(22.0));
    if !layout::is_compact(ui.ctx()) {
        let (picture, _) = ui.allocate_exact_size(vec2(ui.available_width(), 140.0), Sense::hover());
        paint_thumbnail(ui.painter(), picture, &level);
    }
    ui.add(Label::new(theme.description()).wrap());
    ui.add_space(GAP);
    if let Standing::Won { record, .. } = standing {
        let (room, _) = ui.allocate_exact_size(vec2(100.0, 28.0), Sense::hover());
        widgets::paint_stars(ui.painter(), room.center(), 13.0, record.stars);
        ui.label(match record.time() {
            Some(time) => tr!("daily-result", time = words::clock(time), score = record.score),
            None => tr!("won-relaxed"),
        });
    }
    let (note, button) = match standing {
        Standing::Unplayed if day == today => (tr!("daily-first-counts"), tr!("daily-play")),
        Standing::Unplayed => (tr!("daily-late-counts"), tr!("daily-play")),
        Standing::Begun => (tr!("daily-begun"), tr!("daily-continue")),
        Standing::Lost => (tr!("daily-lost"), tr!("daily-practise")),
        Standing::Won { is_late: true, .. } => (tr!("daily-won-late"), tr!("daily-practise")),
        Standing::Won { is_late: false, .. } => (String::new(), tr!("daily-practise")),
    };
    if !note.is_empty() {
        ui.add(Label::new(RichText::new(note).weak()).wrap());
    }
    ui.add_space(GAP);
    let play = ui.vertical_centered_justified(|ui| widgets::primary_button(ui, &button)).inner;
    play.clicked() || take_key_if_unfocused(ui.ctx(), Key::Enter)
}
