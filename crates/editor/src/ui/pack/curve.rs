//! How hard the levels are, from the first to the last. It also serves as a map of a long pack.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use llk_ui::{theme, tr};

use super::card::{Card, STEP};
use crate::survey::Hardness;

const HEIGHT: f32 = 38.0;
const LEGEND_WIDTH: f32 = 76.0;
/// More dots than this would run together.
const MOST_DOTS: usize = 60;

/// The rating gives no pair less time than this.
const LEAST_SECONDS: f64 = 1.5;
/// The line for finding pairs reaches the top at the pack's slowest level, but not for one that is easy.
const LEAST_SECONDS_AT_THE_TOP: f64 = 3.0;

/// Returns the level that is clicked or dragged to.
pub fn show(ui: &mut Ui, cards: &[Card<'_>], in_hand: usize) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    let rated = cards.iter().filter(|card| card.finding.hardness.is_some()).count();
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("curve", rated = rated, count = cards.len())));
    let plot = frame.with_max_x(frame.right() - LEGEND_WIDTH);
    // In a short pack each level is over its card.
    let step = (plot.width() / cards.len() as f32).min(STEP);
    let column = |index: usize| {
        Rect::from_center_size(
            pos2(plot.left() + step * (index as f32 + 0.5), plot.center().y),
            vec2(step.max(2.0), HEIGHT),
        )
    };
    let painter = ui.painter();
    painter.rect_filled(plot, 4.0, palette.card);
    painter.rect_filled(column(in_hand), 4.0, palette.text.gamma_multiply(if step < 6.0 { 0.6 } else { 0.12 }));
    for card in cards.iter().filter(|card| card.is_unplayable()) {
        let mark = Rect::from_center_size(column(card.index).center(), vec2(2.0, HEIGHT - 8.0));
        painter.rect_filled(mark, 0.0, palette.bad);
    }
    let seconds = cards.iter().filter_map(|card| Some(card.finding.hardness?.seconds_a_pair));
    let top = seconds.fold(LEAST_SECONDS_AT_THE_TOP, f64::max);
    let finding = |hardness: Hardness| (hardness.seconds_a_pair - LEAST_SECONDS) / (top - LEAST_SECONDS);
    let dead_ends = |hardness: Hardness| 1.0 - hardness.win_rate;
    let lines = [
        (tr!("curve-finding"), palette.accent, &finding as &dyn Fn(Hardness) -> f64),
        (tr!("curve-dead-ends"), palette.warning, &dead_ends),
    ];
    for (row, (name, colour, height)) in lines.into_iter().enumerate() {
        let at = plot.right_top() + vec2(8.0, HEIGHT * (0.27 + 0.46 * row as f32));
        painter.text(at, Align2::LEFT_CENTER, name, FontId::proportional(11.0), colour);
        let point = |card: &Card<'_>| {
            let up = height(card.finding.hardness?) as f32 * (HEIGHT - 8.0);
            Some(column(card.index).center_bottom() - vec2(0.0, 4.0 + up))
        };
        let points: Vec<_> = cards.iter().filter_map(point).collect();
        for &dot in points.iter().filter(|_| cards.len() <= MOST_DOTS) {
            painter.circle_filled(dot, 2.2, colour);
        }
        for pair in points.windows(2) {
            painter.line_segment([pair[0], pair[1]], Stroke::new(1.2, colour));
        }
    }
    let index_at = |x: f32| (((x - plot.left()) / step) as usize).min(cards.len() - 1);
    let chosen = response.interact_pointer_pos().filter(|at| response.dragged() || plot.contains(*at));
    match response.hover_pos().filter(|at| plot.contains(*at)) {
        Some(at) => response.on_hover_ui_at_pointer(|ui| cards[index_at(at.x)].tooltip(ui)),
        None => response.on_hover_text(tr!("curve-tip")),
    };
    chosen.map(|at| index_at(at.x)).filter(|&index| index != in_hand)
}
