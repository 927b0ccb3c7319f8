//! A few words that show over any screen for a moment.

use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order, RichText, vec2};

use crate::platform::clock::now;
use crate::theme::{self, GAP, GAP_LARGE, RADIUS};

const TIME_SHOWN: Duration = Duration::from_secs(3);

/// The text, and when it goes.
#[derive(Default)]
pub struct Notice(Option<(String, Duration)>);

impl Notice {
    pub fn say(&mut self, ctx: &Context, text: String) {
        self.0 = Some((text, now(ctx) + TIME_SHOWN));
        ctx.request_repaint();
    }

    pub(crate) fn show(&self, ctx: &Context) {
        let Some((text, until)) = self.0.as_ref().filter(|(_, until)| now(ctx) < *until) else { return };
        ctx.request_repaint_after(until.saturating_sub(now(ctx)));
        let palette = theme::palette(ctx);
        let frame = egui::Frame::new().fill(palette.accent).corner_radius(RADIUS).inner_margin(vec2(GAP_LARGE, GAP));
        let area = Area::new(Id::unique(("notice", text))).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -72.0)).show(ctx, |ui| {
            ui.set_max_width(ctx.content_rect().width() - 2.0 * GAP_LARGE);
            let label = frame.show(ui, |ui| ui.label(RichText::new(text).color(palette.on_accent))).inner;
            ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
        });
    }
}
