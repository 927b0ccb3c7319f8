//! The level browser. Only the rows in view are drawn, so a folder of thousands costs no more than one of ten.

use egui::{
    Align2, CentralPanel, FontId, Frame, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};
use llk_core::Gravity;
use lucide_icons::Icon;

use llk_ui::command::{focus_on_arrow_key, keep_focus_in_view};
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::tr;
use llk_ui::view::paint_thumbnail;
use llk_ui::widgets::{self, command_button};
use llk_ui::words;

use crate::command::AppCommand;
use crate::library::packs::{Entry, Pack};
use crate::library::progress::Progress;
use crate::library::source::Source;

const CARD: Vec2 = vec2(140.0, 140.0);
const SPACING: f32 = 10.0;

pub enum Choice<'a> {
    Entry(&'a Entry),
    Back,
}

pub fn show<'a>(ui: &mut Ui, title: &str, pack: &'a Pack, progress: &Progress) -> Option<Choice<'a>> {
    let mut chosen = None;
    widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
    CentralPanel::default().frame(Frame::NONE.inner_margin(GAP_LARGE)).show(ui, |ui| {
        ui.horizontal(|ui| {
            if command_button(ui, AppCommand::Back, true).clicked() {
                chosen = Some(Choice::Back);
            }
            ui.heading(title);
            if let Some(folder) = &pack.folder {
                ui.add(Label::new(RichText::new(folder.display().to_string()).weak()).truncate());
            }
        });
        ui.add_space(GAP);
        if let Some(error) = &pack.error {
            ui.colored_label(theme::palette(ui.ctx()).bad, words::io_error(error));
        } else if pack.entries.is_empty() && !pack.is_loading() {
            ui.label(tr!("pack-empty"));
        }
        let area = ScrollArea::vertical().id_salt(&pack.folder).auto_shrink(false);
        if let Some(entry) = area.show(ui, |ui| sections(ui, pack, progress)).inner {
            chosen = Some(Choice::Entry(entry));
        }
    });
    chosen
}

fn same_section(a: &Entry, b: &Entry) -> bool {
    match (&a.source, &b.source) {
        (Source::Campaign(a), Source::Campaign(b)) => a.split('/').next() == b.split('/').next(),
        (Source::File(a), Source::File(b)) => a.parent() == b.parent(),
        _ => false,
    }
}

fn sections<'a>(ui: &mut Ui, pack: &'a Pack, progress: &Progress) -> Option<&'a Entry> {
    let per_row = ((ui.available_width() + SPACING) / (CARD.x + SPACING)).max(1.0) as usize;
    let width = ((ui.available_width() - GAP + SPACING) / per_row as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing.y = SPACING;
    let mut chosen = None;
    for section in pack.entries.chunk_by(same_section) {
        let heading = section[0].source.section(pack.folder.as_deref());
        if !heading.is_empty() {
            ui.label(RichText::new(heading).size(17.0));
        }
        for row in section.chunks(per_row) {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), CARD.y));
            // A row beyond the edge is laid out too, so that the keyboard can move on to it.
            for (index, entry) in
                row.iter().enumerate().filter(|_| ui.clip_rect().expand(2.0 * CARD.y).intersects(room))
            {
                let rect =
                    Rect::from_min_size(room.min + vec2(index as f32 * (width + SPACING), 0.0), vec2(width, CARD.y));
                if card(ui, rect, entry, progress).clicked() {
                    chosen = Some(entry);
                }
            }
        }
    }
    chosen
}

fn card(ui: &Ui, rect: Rect, entry: &Entry, progress: &Progress) -> Response {
    let palette = theme::palette(ui.ctx());
    let response = ui.interact(rect, ui.unique_id().with(&entry.source), Sense::click());
    focus_on_arrow_key(&response);
    keep_focus_in_view(&response);
    widgets::paint_card_button(ui, &response, palette.card);
    let inner = rect.shrink(GAP);
    let (painter, picture) = (ui.painter_at(inner), inner.with_max_y(inner.top() + 84.0));
    let (title, note) = match &entry.level {
        Ok((level, _)) if entry.is_draft => {
            paint_thumbnail(&painter, picture, &level.grid);
            painter.text(
                inner.left_bottom(),
                Align2::LEFT_BOTTOM,
                tr!("verdict-invalid"),
                FontId::proportional(13.0),
                palette.warning,
            );
            (entry.source.title(level), tr!("invalid-title"))
        }
        Ok((level, puzzle)) => {
            paint_thumbnail(&painter, picture, &level.grid);
            let record = progress.records.get(puzzle);
            widgets::paint_stars(
                &painter,
                inner.left_bottom() + vec2(24.0, -8.0),
                7.0,
                record.map_or(0, |record| record.stars),
            );
            let time = record.map(|record| words::clock(record.time()));
            let mark = (level.rules.gravity != Gravity::Off).then(|| Icon::Magnet.unicode().to_string());
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                time.clone().or(mark).unwrap_or_default(),
                FontId::proportional(13.0),
                palette.weak_text,
            );
            let note = record
                .zip(time)
                .map(|(record, time)| tr!("card-record", stars = record.stars, time = time, score = record.score));
            (entry.source.title(level), note.unwrap_or_else(|| tr!("tile-count", count = level.grid.tile_count())))
        }
        Err(error) => {
            let cause = words::read_error(error);
            let text = painter.layout(cause.clone(), FontId::proportional(12.0), palette.bad, inner.width());
            ui.painter_at(inner.with_max_y(inner.bottom() - 20.0)).galley(inner.min, text, palette.bad);
            (entry.file_name(), cause)
        }
    };
    let baseline = if entry.level.is_ok() { inner.left_bottom() - vec2(0.0, 19.0) } else { inner.left_bottom() };
    let mut job = egui::text::LayoutJob::simple_singleline(title.clone(), FontId::proportional(14.0), palette.text);
    job.wrap = egui::text::TextWrapping::truncate_at_width(inner.width());
    let text = painter.layout_job(job);
    painter.galley(baseline - vec2(0.0, text.size().y), text, palette.text);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note.as_str()));
    response.on_hover_text(format!("{title}\n{note}"))
}
