//! The list of what has lately arrived.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, FontId, Layout, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_ui::command::{Command, Icon, focus_on_arrow_key, keep_focus_in_view};
use llk_ui::layout::{self, FINGER};
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::tr;
use llk_ui::widgets::{self, centred_row};

use super::titled;
use crate::command::AppCommand;
use crate::library::recent::{Item, Received, Sort};

const ROW_HEIGHT: f32 = 56.0;
const ROW_WIDTH: f32 = 540.0;
const KEEP_WIDTH: f32 = 180.0;

pub enum Choice {
    Open(Received),
    Keep(Received),
    Remove(Received),
    Back,
}

pub fn show(ui: &mut Ui, items: &[Item]) -> Option<Choice> {
    let mut chosen = None;
    let goes_back = titled::show(ui, &AppCommand::Recent.label(), "", |ui| {
        ui.add_space(GAP);
        if items.is_empty() {
            ui.label(if layout::uses_touch(ui.ctx()) { tr!("recent-empty-touch") } else { tr!("recent-empty") });
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for item in items {
                chosen = centred_row(ui, |ui| row(ui, item)).or(chosen.take());
            }
        });
    });
    chosen.or(goes_back.then_some(Choice::Back))
}

fn row(ui: &mut Ui, Item { received, is_kept }: &Item) -> Option<Choice> {
    let is_narrow = layout::is_narrow(ui.ctx());
    let keep_width = if is_narrow { FINGER } else { KEEP_WIDTH };
    let opens = card(ui, received, ROW_WIDTH.min(ui.max_rect().width() - keep_width - FINGER - GAP_LARGE - GAP));
    let keeps = ui.allocate_ui_with_layout(vec2(keep_width, ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(keep_width);
        if is_narrow {
            let keep = AppCommand::Keep;
            let (icon, name) = if *is_kept { (Icon::Check, tr!("kept")) } else { (keep.icon(), keep.label()) };
            let button = egui::Button::new(widgets::icon(icon, 18.0)).frame(!is_kept).min_size(vec2(FINGER, FINGER));
            return ui.add_enabled(!is_kept, button).accessible_name(&name).on_hover_text(name).clicked();
        }
        if *is_kept {
            ui.weak(tr!("kept"));
            return false;
        }
        let keep = AppCommand::Keep;
        widgets::labelled_button(ui, keep.icon(), &keep.label(), true).clicked()
    });
    let removes = ui.add_sized(vec2(FINGER, FINGER), titled::remove_button());
    if titled::name_remove_button(removes, &received.shown_title()).clicked() {
        return Some(Choice::Remove(received.clone()));
    }
    if opens { Some(Choice::Open(received.clone())) } else { keeps.inner.then(|| Choice::Keep(received.clone())) }
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, received: &Received, width: f32) -> bool {
    let (icon, sort) = match received.sort {
        Sort::Level(_) => (Icon::LayoutGrid, tr!("recent-level")),
        Sort::Pack { levels } => (Icon::Layers, tr!("recent-pack", count = levels)),
        Sort::Challenge => (Icon::Swords, tr!("recent-challenge")),
    };
    let title = received.shown_title();
    let note = if received.from.is_empty() { sort } else { format!("{sort} · {}", received.from) };
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note.as_str()));
    focus_on_arrow_key(&response);
    keep_focus_in_view(&response);
    widgets::paint_card_button(ui, &response, palette.card);
    let (painter, corner) = (ui.painter_at(rect), rect.left_top());
    let centre = corner + vec2(28.0, ROW_HEIGHT / 2.0);
    painter.text(centre, Align2::CENTER_CENTER, icon.unicode(), FontId::proportional(24.0), palette.accent);
    for (text, size, top, colour) in [(title, 17.0, 8.0, palette.text), (note, 13.0, 31.0, palette.weak_text)] {
        let mut job = LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
        job.wrap = TextWrapping::truncate_at_width(width - 56.0 - GAP_LARGE);
        painter.galley(corner + vec2(56.0, top), painter.layout_job(job), colour);
    }
    response.clicked()
}
