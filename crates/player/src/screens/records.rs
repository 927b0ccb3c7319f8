//! The records page: totals, and the best ten of each quick-play size.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, FontId, Label, Layout, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_core::{Difficulty, Gravity};
use llk_ui::command::Command;
use llk_ui::layout::{self, centred_row};
use llk_ui::theme::{self, GAP, GAP_LARGE, RADIUS};
use llk_ui::{tr, widgets, words};

use super::titled;
use crate::command::AppCommand;
use crate::library::best::{Best, Win};
use crate::library::quick::{self, QuickSize, SIZES};

const WIDTH: f32 = 680.0;

pub enum Choice {
    /// Quick play, at the size that is shown.
    Play,
    Back,
}

/// `totals` are figures with their names. The `latest` win is marked.
pub fn show(
    ui: &mut Ui,
    totals: &[(String, String)],
    best: &Best,
    latest: Option<&Win>,
    size: &mut QuickSize,
) -> Option<Choice> {
    let mut plays = false;
    let contents = |ui: &mut Ui| {
        show_totals(ui, totals);
        ui.add_space(GAP);
        widgets::card(ui).show(ui, |ui| plays = best_ten(ui, best, latest, size));
    };
    let goes_back = titled::show(ui, &AppCommand::Records.label(), "", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let room = vec2(ui.available_width().min(WIDTH), 0.0);
            ui.vertical_centered(|ui| ui.allocate_ui_with_layout(room, Layout::top_down(Align::Center), contents));
        });
    });
    if plays { Some(Choice::Play) } else { goes_back.then_some(Choice::Back) }
}

fn show_totals(ui: &mut Ui, totals: &[(String, String)]) {
    ui.columns(totals.len(), |columns| {
        for (ui, (figure, name)) in columns.iter_mut().zip(totals) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(figure).size(if layout::is_narrow(ui.ctx()) { 19.0 } else { 24.0 }));
                ui.weak(name);
            });
        }
    });
}

/// Returns whether that size is to be played.
fn best_ten(ui: &mut Ui, best: &Best, latest: Option<&Win>, size: &mut QuickSize) -> bool {
    ui.label(RichText::new(tr!("records-best-ten")).size(18.0));
    centred_row(ui, |ui| {
        for choice in SIZES {
            ui.selectable_value(size, choice, quick::size_name(choice));
        }
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, win) in (1..).zip(best.of_size(*size)) {
            row(ui, place, win, Some(win) == latest);
        }
    });
    if best.of_size(*size).next().is_none() {
        ui.add_space(GAP_LARGE);
        ui.label(tr!("records-none", size = quick::size_name(*size)));
        ui.add_space(GAP_LARGE);
    }
    ui.add(Label::new(RichText::new(tr!("records-rule", kinds = quick::usual_kinds(*size))).small().weak()).wrap());
    widgets::primary_button(ui, &tr!("records-play", size = quick::size_name(*size))).clicked()
}

/// The choices that the game was played with.
fn setup(win: &Win) -> String {
    let mut parts = vec![tr!("records-kinds", kinds = win.kinds)];
    parts.extend((win.difficulty != Difficulty::Any).then(|| words::difficulty(win.difficulty)));
    parts.extend((win.gravity != Gravity::Off).then(|| tr!("fact-gravity", way = words::gravity(win.gravity))));
    parts.extend(win.depth.map(|depth| tr!("quick-depth", depth = u32::from(depth))));
    parts.join(" · ")
}

fn row(ui: &mut Ui, place: usize, win: &Win, is_latest: bool) {
    let (palette, is_narrow) = (theme::palette(ui.ctx()), layout::is_narrow(ui.ctx()));
    let height = if is_narrow { 44.0 } else { 28.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (time, score, date) =
        (words::clock(win.time()), tr!("score-total", score = win.score), words::one_line(&win.date));
    let spoken = format!("{place}. {time}, {}, {score}, {}, {date}", tr!("stars", stars = win.stars), setup(win));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    let painter = ui.painter_at(rect);
    if is_latest {
        painter.rect_filled(rect, RADIUS, palette.card.lerp_to_gamma(palette.accent, 0.3));
    } else if place % 2 == 1 {
        painter.rect_filled(rect, RADIUS, palette.card.lerp_to_gamma(palette.control, 0.5));
    }
    let at = |x: f32| rect.min + vec2(x, 14.0);
    let (large, small) = (FontId::proportional(17.0), FontId::proportional(13.0));
    painter.text(at(26.0), Align2::RIGHT_CENTER, place, small.clone(), palette.weak_text);
    widgets::paint_stars(&painter, at(60.0), 6.5, win.stars);
    painter.text(at(134.0), Align2::RIGHT_CENTER, time, large, palette.text);
    painter.text(at(148.0), Align2::LEFT_CENTER, score, small.clone(), palette.text);
    let date = painter.text(at(rect.width() - GAP), Align2::RIGHT_CENTER, date, small.clone(), palette.weak_text);
    let (start, end) = if is_narrow { (at(38.0) + vec2(0.0, 18.0), rect.right()) } else { (at(240.0), date.left()) };
    let mut job = LayoutJob::simple_singleline(setup(win), small, palette.weak_text);
    job.wrap = TextWrapping::truncate_at_width(end - GAP - start.x);
    let text = painter.layout_job(job);
    painter.galley(start - vec2(0.0, text.size().y / 2.0), text, palette.weak_text);
}
