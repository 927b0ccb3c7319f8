//! The card of one level, pack or challenge in the browser.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, FontId, Painter, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use llk_core::{Gravity, Level, ReadError};
use llk_ui::command::{Icon, focus_on_arrow_key, keep_focus_in_view};
use llk_ui::layout::control_height;
use llk_ui::theme::{self, GAP};
use llk_ui::view::paint_thumbnail;
use llk_ui::{tr, widgets, words};

use super::titled;
use crate::library::collection::{Content, Entry};
use crate::library::puzzle::PuzzleId;
use crate::library::records::Records;
use crate::play::rival_name;

const FOOTER_FONT: FontId = FontId::proportional(13.0);

pub fn show(ui: &Ui, rect: Rect, entry: &Entry, records: &Records) -> Response {
    let palette = theme::palette(ui.ctx());
    let response = ui.interact(rect, ui.unique_id().with(&entry.source), Sense::click());
    focus_on_arrow_key(&response);
    keep_focus_in_view(&response);
    widgets::paint_card_button(ui, &response, palette.card);
    let inner = rect.shrink(GAP);
    let (painter, picture) = (ui.painter_at(inner), inner.with_max_y(inner.top() + 84.0));
    let footer =
        |text: String, colour| painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, text, FOOTER_FONT, colour);
    let fault = |error: &ReadError| {
        let cause = words::read_error(error);
        let text = painter.layout(cause.clone(), FontId::proportional(12.0), palette.bad, inner.width());
        ui.painter_at(inner.with_max_y(inner.bottom() - 20.0)).galley(inner.min, text, palette.bad);
        cause
    };
    let note = match &entry.content {
        Content::Level { level, is_draft: true, .. } => {
            paint_thumbnail(&painter, picture, level);
            footer(tr!("verdict-invalid"), palette.warning);
            tr!("invalid-title")
        }
        Content::Level { level, puzzle, .. } => {
            paint_thumbnail(&painter, picture, level);
            level_footer(&painter, inner, level, puzzle, records)
        }
        Content::Pack { cover, puzzles, .. } => {
            if let Some(level) = cover {
                paint_thumbnail(&painter, picture, level);
            }
            let won = puzzles.iter().filter(|puzzle| records.progress.is_won(puzzle)).count();
            let note = tr!("pack-won", won = won, count = puzzles.len());
            let is_begun = puzzles.iter().any(|puzzle| records.place_among_unfinished(puzzle).is_some());
            let shown = if is_begun { tr!("card-in-progress") } else { note.clone() };
            footer(format!("{} {shown}", Icon::Layers.unicode()), palette.accent);
            if is_begun { format!("{shown} · {note}") } else { note }
        }
        Content::Challenge(challenge) => {
            paint_thumbnail(&painter, picture, challenge.level());
            let name = rival_name(challenge);
            footer(format!("{} {} {name}", Icon::Swords.unicode(), words::clock(challenge.time())), palette.accent);
            tr!("challenge-from", name = name)
        }
        Content::Unreadable(error) => fault(error),
        Content::Broken(broken) => fault(broken.cause()),
    };
    let (title, has_footer) = (entry.title(), !matches!(entry.content, Content::Unreadable(_) | Content::Broken(_)));
    let baseline = if has_footer { inner.left_bottom() - vec2(0.0, 19.0) } else { inner.left_bottom() };
    let mut job = LayoutJob::simple_singleline(title.clone(), FontId::proportional(14.0), palette.text);
    job.wrap = TextWrapping::truncate_at_width(inner.width());
    let text = painter.layout_job(job);
    painter.galley(baseline - vec2(0.0, text.size().y), text, palette.text);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note.as_str()));
    response.on_hover_text(format!("{title}\n{note}"))
}

/// Paints the stars and what stands beside them, and returns the same in words.
fn level_footer(painter: &Painter, inner: Rect, level: &Level, puzzle: &PuzzleId, records: &Records) -> String {
    let palette = theme::palette(painter.ctx());
    let (stars, record) = (records.progress.stars(puzzle), records.progress.record(puzzle));
    widgets::paint_stars(painter, inner.left_bottom() + vec2(24.0, -8.0), 7.0, stars.unwrap_or(0));
    let time = record.and_then(|record| record.time()).map(words::clock);
    let note = match (stars, record, &time) {
        (None, ..) => tr!("tile-count", count = level.grid.tile_count()),
        (Some(stars), None, _) => tr!("card-retuned", stars = stars),
        (Some(stars), Some(_), None) => tr!("card-relaxed", stars = stars),
        (Some(stars), Some(record), Some(time)) => tr!("card-record", stars = stars, time = time, score = record.score),
    };
    let corner =
        |text: String, colour| painter.text(inner.right_bottom(), Align2::RIGHT_BOTTOM, text, FOOTER_FONT, colour);
    if records.place_among_unfinished(puzzle).is_some() {
        corner(tr!("card-in-progress"), palette.accent);
        return format!("{} · {note}", tr!("card-in-progress"));
    }
    let slides = (level.rules.gravity != Gravity::Off).then(|| Icon::Magnet.unicode().to_string());
    corner(time.or(slides).unwrap_or_default(), palette.weak_text);
    note
}

/// It lies over the corner of the card in `rect`.
pub fn remove_button(ui: &mut Ui, rect: Rect, entry: &Entry) -> Response {
    let size = Vec2::splat(control_height(ui, 30.0));
    let corner = Rect::from_min_size(rect.right_top() - vec2(size.x, 0.0), size);
    let button =
        ui.new_child(UiBuilder::new().id_salt(&entry.source).max_rect(corner)).add_sized(size, titled::remove_button());
    titled::name_remove_button(button, &entry.title())
}
