//! Small widgets in the house style.

use std::f32::consts::TAU;

use egui::{Button, Color32, Frame, Mesh, Painter, Response, RichText, Ui, Vec2, vec2};

pub use crate::backdrop::{paint_backdrop, paint_level_backdrop};
use crate::command::{Command, Icon};
pub use crate::layout::centred_row;
use crate::layout::control_height;
use crate::theme::{self, GAP_LARGE, RADIUS};

pub fn icon(icon: Icon, size: f32) -> RichText {
    RichText::new(icon.unicode()).size(size)
}

/// A square button that shows only its command's icon.
pub fn tool_button(ui: &mut Ui, command: impl Command, enabled: bool, selected: bool) -> Response {
    let button = Button::new(icon(command.icon(), 17.0)).selected(selected).frame_when_inactive(selected);
    command.explain(ui.add_enabled_ui(enabled, |ui| ui.add_sized(Vec2::splat(control_height(ui, 32.0)), button)).inner)
}

pub fn labelled_button(ui: &mut Ui, picture: Icon, label: &str, enabled: bool) -> Response {
    let button = Button::new((icon(picture, 15.0), label)).min_size(vec2(0.0, control_height(ui, 30.0)));
    ui.add_enabled(enabled, button).accessible_name(label)
}

pub fn command_button(ui: &mut Ui, command: impl Command, enabled: bool) -> Response {
    command.explain(labelled_button(ui, command.icon(), &command.label(), enabled))
}

pub fn plain_button(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(label).min_size(vec2(0.0, control_height(ui, 30.0))))
}

/// The button that most people want.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let palette = theme::palette(ui.ctx());
    ui.add(
        Button::new(RichText::new(label).color(palette.on_accent))
            .fill(palette.accent)
            .min_size(vec2(0.0, control_height(ui, 30.0))),
    )
}

pub fn card(ui: &Ui) -> Frame {
    let frame = Frame::new().fill(theme::palette(ui.ctx()).card).stroke(ui.visuals().window_stroke);
    frame.corner_radius(RADIUS).inner_margin(GAP_LARGE)
}

/// Three stars of `radius` around `centre`: `earned` filled, and the rest in outline.
pub fn paint_stars(painter: &Painter, centre: egui::Pos2, radius: f32, earned: u8) {
    for star in 0..3_u8 {
        let centre = centre + vec2((f32::from(star) - 1.0) * radius * 2.3, 0.0);
        let corner = |index: u8| {
            centre + Vec2::angled((f32::from(index) - 2.5) * TAU / 10.0) * radius * [1.0, 0.47][usize::from(index % 2)]
        };
        let colour =
            if star < earned { theme::GOLD } else { theme::palette(painter.ctx()).weak_text.gamma_multiply(0.6) };
        if star < earned {
            let mut mesh = Mesh::default();
            for index in 0..10 {
                mesh.colored_vertex(corner(index), colour);
                mesh.add_triangle(index.into(), ((index + 1) % 10).into(), 10);
            }
            mesh.colored_vertex(centre, colour);
            painter.add(mesh);
        }
        painter.add(egui::Shape::closed_line((0..10).map(corner).collect(), egui::Stroke::new(1.2, colour)));
    }
}

/// The face of a large button: tinted under the pointer, and ringed when it has the keyboard.
pub fn paint_card_button(ui: &Ui, response: &Response, fill: Color32) {
    let text = theme::palette(ui.ctx()).text;
    let ring = egui::Stroke::new(if response.has_focus() { 2.5 } else { 0.0 }, text);
    ui.painter().rect(
        response.rect,
        RADIUS,
        fill.lerp_to_gamma(text, if response.hovered() { 0.1 } else { 0.0 }),
        ring,
        egui::StrokeKind::Inside,
    );
}
