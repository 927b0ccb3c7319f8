//! The page that an empty editor shows: what to make, shapes to begin with, and recent files.

use std::path::PathBuf;

use egui::{
    Align2, CentralPanel, FontId, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use llk_core::Level;
use llk_core::level::Size;
use llk_ui::command::{Command, Icon, keep_focus_in_view};
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::view::paint_thumbnail;
use llk_ui::{tr, widgets, words};
use strum::{IntoEnumIterator, VariantArray};

use crate::action::{Action, Actions};
use crate::command::Cmd;
use crate::model::jobs::Job;
use crate::model::templates::Template;
use crate::strings::STRINGS;

const WIDEST: f32 = 860.0;
/// About how high the page is.
const HEIGHT: f32 = 520.0;
const JOB_HEIGHT: f32 = 92.0;
const MOST_RECENT: usize = 5;

pub fn show(ui: &mut Ui, recent: &[PathBuf]) -> Actions {
    let mut actions = Actions::default();
    CentralPanel::default().show(ui, |ui| {
        let room = ui.available_size();
        let width = (room.x - 2.0 * GAP_LARGE).min(WIDEST);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(((room.y - HEIGHT) * 0.3).max(0.0));
            ui.horizontal(|ui| {
                ui.add_space((room.x - width) / 2.0 - GAP);
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                    jobs(ui, &mut actions);
                    shapes(ui, &mut actions);
                    files(ui, recent, &mut actions);
                });
            });
        });
    });
    actions
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(GAP_LARGE);
    ui.label(RichText::new(text).size(17.0));
}

fn card(ui: &mut Ui, size: Vec2, name: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    widgets::paint_card_button(ui, &response, theme::palette(ui.ctx()).control);
    keep_focus_in_view(&response);
    response
}

fn jobs(ui: &mut Ui, actions: &mut Actions) {
    ui.label(RichText::new(tr!("start-title")).size(26.0));
    let size = vec2(((ui.available_width() - GAP) / 2.0).floor(), JOB_HEIGHT);
    for row in Job::VARIANTS.chunks(2) {
        ui.horizontal(|ui| {
            for &job in row {
                if job_card(ui, size, job).clicked() {
                    actions.push(Action::Begin(job));
                }
            }
        });
    }
}

fn job_card(ui: &mut Ui, size: Vec2, job: Job) -> Response {
    const TEXT_FROM: f32 = 76.0;
    let icon = match job {
        Job::Shape => Icon::Heart,
        Job::Puzzle => Icon::Star,
        Job::Gift => Icon::Gift,
        Job::Lesson => Cmd::Lessons.icon(),
    };
    let (id, palette) = (format!("job-{job:?}"), theme::palette(ui.ctx()));
    let (name, about) = (tr!(&id), STRINGS.tip(&id));
    let response = card(ui, size, &name);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(about.as_str()));
    let (painter, rect) = (ui.painter(), response.rect);
    let middle = rect.left_center() + vec2(TEXT_FROM / 2.0, 0.0);
    painter.text(middle, Align2::CENTER_CENTER, icon.unicode(), FontId::proportional(36.0), palette.accent);
    painter.text(rect.min + vec2(TEXT_FROM, 14.0), Align2::LEFT_TOP, name, FontId::proportional(19.0), palette.text);
    let about = painter.layout(about, FontId::proportional(14.0), palette.text, size.x - TEXT_FROM - GAP);
    painter.galley(rect.min + vec2(TEXT_FROM, 42.0), about, palette.text);
    response
}

fn shapes(ui: &mut Ui, actions: &mut Actions) {
    heading(ui, tr!("start-shapes"));
    let count = Template::iter().count() as f32;
    let size = vec2(((ui.available_width() + GAP) / count - GAP).floor(), 80.0);
    ui.horizontal(|ui| {
        for template in Template::iter() {
            let name = tr!(&format!("template-{template:?}"));
            let response = card(ui, size, &name);
            let picture = Rect::from_min_size(response.rect.min, size - vec2(0.0, 18.0)).shrink(6.0);
            paint_thumbnail(ui.painter(), picture, &Level::new(template.grid(Size::clamped(9, 12))));
            let (below, ink) = (response.rect.center_bottom() - vec2(0.0, 5.0), ui.visuals().text_color());
            ui.painter().text(below, Align2::CENTER_BOTTOM, name, FontId::proportional(12.5), ink);
            if response.clicked() {
                actions.push(Action::BeginWith(template));
            }
        }
    });
}

fn files(ui: &mut Ui, recent: &[PathBuf], actions: &mut Actions) {
    heading(ui, tr!("start-files"));
    ui.horizontal_wrapped(|ui| {
        actions.run_if(widgets::command_button(ui, Cmd::Open, true).clicked(), Cmd::Open);
        for path in recent.iter().take(MOST_RECENT) {
            let name = words::file_name(path);
            if widgets::labelled_button(ui, Icon::Clock, &name, true)
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                actions.push(Action::Open(path.clone()));
            }
        }
    });
    ui.weak(tr!("start-drop"));
}
