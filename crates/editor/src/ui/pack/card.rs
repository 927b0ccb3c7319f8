//! One level in the strip.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Response, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use llk_core::Verdict;
use llk_ui::command::Icon;
use llk_ui::view::paint_thumbnail;
use llk_ui::{theme, tr, words};

use crate::model::contents::Part;
use crate::survey::Finding;
use crate::ui::figures::percent;
use crate::ui::verdict::verdict_look;

pub const SIZE: Vec2 = vec2(104.0, 92.0);
/// From one card to the next.
pub const STEP: f32 = SIZE.x + 6.0;
const PICTURE_HEIGHT: f32 = 56.0;

pub struct Card<'a> {
    pub index: usize,
    pub part: &'a Part,
    pub finding: &'a Finding,
}

impl Card<'_> {
    pub fn is_unplayable(&self) -> bool {
        self.part.broken.is_some() || self.finding.rules_out_play()
    }

    fn name(&self) -> String {
        let title = if self.part.broken.is_some() { String::new() } else { words::title(&self.part.level) };
        format!("{}. {title}", self.index + 1).trim_end().to_owned()
    }

    fn verdict(&self, ui: &Ui) -> (Icon, String, Color32) {
        match self.part.broken {
            Some(_) => (Icon::FileX, tr!("unreadable"), theme::palette(ui.ctx()).bad),
            None => verdict_look(ui.ctx(), self.finding.verdict.as_deref()),
        }
    }

    pub fn tooltip(&self, ui: &mut Ui) {
        let (_, verdict, colour) = self.verdict(ui);
        ui.set_max_width(300.0);
        ui.strong(self.name());
        ui.colored_label(colour, verdict);
        if let Some(broken) = &self.part.broken {
            ui.label(words::read_error(broken.cause()));
        }
        if let Some(hardness) = self.finding.hardness {
            ui.label(tr!("rating-finding", seconds = (hardness.seconds_a_pair * 10.0).round() / 10.0));
            ui.label(tr!("rating-dead-ends", percent = percent(hardness.win_rate)));
        }
    }

    pub fn paint(&self, ui: &Ui, response: &Response, is_in_hand: bool) {
        let (palette, rect) = (theme::palette(ui.ctx()), response.rect);
        let (name, (icon, verdict, colour)) = (self.name(), self.verdict(ui));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_in_hand, format!("{name}: {verdict}")));
        let painter = ui.painter();
        let is_lit = is_in_hand || response.hovered() || response.has_focus();
        let fill = if is_lit { palette.control } else { palette.card };
        let edge = match (is_in_hand, self.is_unplayable()) {
            (true, _) => Stroke::new(2.0, palette.accent),
            (false, true) => Stroke::new(1.0, colour),
            (false, false) => Stroke::NONE,
        };
        painter.rect(rect, 6.0, fill, edge, StrokeKind::Inside);
        let picture = Rect::from_min_size(rect.min, vec2(SIZE.x, PICTURE_HEIGHT)).shrink(5.0);
        paint_thumbnail(painter, picture, &self.part.level);
        // All being well is no news, so only the rest has a colour.
        let is_well = matches!(self.finding.verdict.as_deref(), Some(Verdict::Solvable(_)));
        let lines = [
            (name, 12.5, palette.text),
            (format!("{} {verdict}", icon.unicode()), 11.0, if is_well { palette.weak_text } else { colour }),
        ];
        for (row, (text, size, colour)) in lines.into_iter().enumerate() {
            let mut job = LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
            job.wrap = TextWrapping::truncate_at_width(SIZE.x - 10.0);
            let at = rect.min + vec2(6.0, PICTURE_HEIGHT - 1.0 + 17.0 * row as f32);
            painter.galley(at, painter.layout_job(job), colour);
        }
    }
}
