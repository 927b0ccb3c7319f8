//! One month of the calendar, with how each day has gone.

use egui::{Align2, Button, FontId, Key, Label, Rect, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use llk_ui::command::{Icon, release_focus, take_key_if_unfocused};
use llk_ui::layout::{self, FINGER};
use llk_ui::theme::{self, RADIUS};
use llk_ui::{tr, widgets};

use crate::library::daily::diary::{Diary, Standing};

/// The calendar goes back to here, or to an earlier record.
const FIRST_DAY: Date = date(2026, 1, 1);

fn month_name(day: Date) -> String {
    tr!("month-name", month = i64::from(day.month()))
}

pub fn day_name(day: Date) -> String {
    let weekday = tr!("weekday-name", weekday = i64::from(day.weekday().to_monday_one_offset()));
    tr!("day-name", weekday = weekday, day = i64::from(day.day()), month = month_name(day))
}

/// The month of `chosen`. A click, an arrow key or a turn of the page chooses another day.
pub fn show(ui: &mut Ui, diary: Diary<'_>, today: Date, chosen: &mut Date) {
    let first = diary.days_won().next().unwrap_or(today).min(FIRST_DAY).min(today).first_of_month();
    for (key, days) in [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -7), (Key::ArrowDown, 7)] {
        if take_key_if_unfocused(ui.ctx(), key) {
            *chosen = chosen.saturating_add(days.days());
            release_focus(ui.ctx());
        }
    }
    let shown = (*chosen).clamp(first, today);
    let months = heading(ui, shown, shown.first_of_month() > first, shown.last_of_month() < today);
    let clicked = days(ui, diary, today, shown);
    *chosen = clicked.unwrap_or(shown).saturating_add(months.months()).clamp(first, today);
    if *chosen != shown {
        ui.ctx().request_repaint();
    }
}

/// Returns by how many months to turn.
fn heading(ui: &mut Ui, day: Date, has_earlier: bool, has_later: bool) -> i32 {
    let side = layout::control_height(ui, 32.0);
    let arrow = |ui: &mut Ui, icon: Icon, name: String, is_enabled: bool| {
        let button = Button::new(widgets::icon(icon, 18.0)).frame_when_inactive(false);
        let button = ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(Vec2::splat(side), button)).inner;
        i32::from(button.accessible_name(name).clicked())
    };
    let row = ui.horizontal(|ui| {
        let back = arrow(ui, Icon::ChevronLeft, tr!("month-earlier"), has_earlier);
        let title = tr!("month-title", month = month_name(day), year = day.year().to_string());
        let width = ui.available_width() - side - ui.spacing().item_spacing.x;
        ui.add_sized([width, side], Label::new(RichText::new(title).size(18.0)));
        arrow(ui, Icon::ChevronRight, tr!("month-later"), has_later) - back
    });
    row.inner
}

/// Returns the day that was clicked.
fn days(ui: &mut Ui, diary: Diary<'_>, today: Date, chosen: Date) -> Option<Date> {
    const HEADER: f32 = 22.0;
    let first = chosen.first_of_month();
    let cell = vec2(ui.available_width() / 7.0, if layout::is_compact(ui.ctx()) { FINGER + 4.0 } else { 56.0 });
    let blanks = first.weekday().to_monday_zero_offset() as usize;
    let weeks = (blanks + first.days_in_month() as usize).div_ceil(7);
    let (_, room) = ui.allocate_space(vec2(7.0 * cell.x, HEADER + weeks as f32 * cell.y));
    for weekday in 0..7_u8 {
        let top = room.min + vec2((f32::from(weekday) + 0.5) * cell.x, 0.0);
        let (name, ink) = (tr!("weekday-short", weekday = weekday + 1), theme::palette(ui.ctx()).weak_text);
        ui.painter().text(top, Align2::CENTER_TOP, name, FontId::proportional(13.0), ink);
    }
    let mut clicked = None;
    for (place, day) in (blanks..).zip(first.series(1.day()).take(first.days_in_month() as usize)) {
        let corner = room.min + vec2((place % 7) as f32 * cell.x, HEADER + (place / 7) as f32 * cell.y);
        let rect = Rect::from_min_size(corner, cell);
        if day > today {
            paint_number(ui, rect, day, theme::palette(ui.ctx()).weak_text.gamma_multiply(0.55));
        } else if day_button(ui, rect, day, diary.standing(day), today, chosen) {
            clicked = Some(day);
        }
    }
    clicked
}

fn paint_number(ui: &Ui, rect: Rect, day: Date, ink: egui::Color32) {
    let centre = rect.center() - vec2(0.0, 7.0);
    ui.painter().text(centre, Align2::CENTER_CENTER, day.day(), FontId::proportional(16.0), ink);
}

/// The arrow keys choose a day, so Tab passes these over.
fn day_button(ui: &Ui, rect: Rect, day: Date, standing: Standing, today: Date, chosen: Date) -> bool {
    let (palette, is_chosen) = (theme::palette(ui.ctx()), day == chosen);
    let response = ui.interact(rect, ui.unique_id().with(day), Sense::CLICK);
    let note = match standing {
        Standing::Unplayed => String::new(),
        Standing::Begun => tr!("day-begun"),
        Standing::Lost => tr!("day-lost"),
        Standing::Won { record, .. } => tr!("stars", stars = record.stars),
    };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, day_name(day)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note.as_str()));
    let fill = match standing {
        Standing::Won { is_late: false, .. } => palette.card.lerp_to_gamma(palette.accent, 0.35),
        _ => palette.card.lerp_to_gamma(palette.control, 0.6),
    };
    let fill = fill.lerp_to_gamma(palette.text, if response.hovered() { 0.1 } else { 0.0 });
    let ring = if is_chosen {
        Stroke::new(2.5, palette.text)
    } else {
        Stroke::new(if day == today { 1.5 } else { 0.0 }, palette.accent)
    };
    ui.painter().rect(rect.shrink(2.0), RADIUS, fill, ring, egui::StrokeKind::Inside);
    paint_number(ui, rect, day, palette.text);
    let below = rect.center() + vec2(0.0, 11.0);
    let mark = |icon: Icon, ink| {
        ui.painter().text(below, Align2::CENTER_CENTER, icon.unicode(), FontId::proportional(13.0), ink);
    };
    match standing {
        Standing::Unplayed => {}
        Standing::Begun => mark(Icon::Pause, palette.accent),
        Standing::Lost => mark(Icon::X, palette.bad),
        Standing::Won { record, .. } => widgets::paint_stars(ui.painter(), below, 5.0, record.stars),
    }
    response.clicked()
}
