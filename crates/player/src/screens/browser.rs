//! The level browser. Only the rows in view are drawn, so a folder of thousands costs no more than one of ten.

use egui::{Align2, FontId, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use llk_core::{Gravity, ReadError};
use lucide_icons::Icon;

use llk_ui::command::{Command, focus_on_arrow_key, keep_focus_in_view};
use llk_ui::theme::{self, GAP};
use llk_ui::tr;
use llk_ui::view::paint_thumbnail;
use llk_ui::widgets::{self, command_button};
use llk_ui::words;

use super::page;
use crate::command::AppCommand;
use crate::library::progress::Progress;
use crate::library::shelf::{Content, Cover, Entry, Shelf};
use crate::library::source::Source;
use crate::play::rival_name;

const CARD: Vec2 = vec2(140.0, 140.0);
const SPACING: f32 = 10.0;

pub enum Choice<'a> {
    Entry(&'a Entry),
    Run(AppCommand),
}

/// `is_kept` is for a pack that has arrived by file or by code.
pub fn show<'a>(
    ui: &mut Ui,
    title: &str,
    shelf: &'a Shelf,
    progress: &Progress,
    is_kept: Option<bool>,
) -> Option<Choice<'a>> {
    let mut chosen = None;
    let folder = shelf.folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
    let goes_back = page::show(ui, title, &folder, |ui| {
        let area = ScrollArea::vertical().id_salt((title, &shelf.folder, shelf.address())).auto_shrink(false);
        chosen = area.show(ui, |ui| contents(ui, shelf, progress, is_kept)).inner;
    });
    chosen.or(goes_back.then_some(Choice::Run(AppCommand::Back)))
}

fn contents<'a>(ui: &mut Ui, shelf: &'a Shelf, progress: &Progress, is_kept: Option<bool>) -> Option<Choice<'a>> {
    let mut chosen = None;
    if let Some(command) = shelf.cover.as_ref().and_then(|own| cover(ui, own, shelf, progress, is_kept)) {
        chosen = Some(Choice::Run(command));
    }
    ui.add_space(GAP);
    if let Some(error) = &shelf.error {
        ui.colored_label(theme::palette(ui.ctx()).bad, words::io_error(error));
    } else if shelf.is_empty() && shelf.cover.is_some() {
        ui.label(tr!("pack-empty"));
    } else if shelf.is_empty() {
        let make = AppCommand::MakeLevel;
        ui.label(if make.is_offered() { tr!("folder-has-nothing") } else { tr!("nothing-kept") });
        if make.is_offered() && make.explain(widgets::primary_button(ui, &make.label())).clicked() {
            chosen = Some(Choice::Run(make));
        }
    }
    sections(ui, shelf, progress).map(Choice::Entry).or(chosen)
}

/// What a pack says about itself, and its buttons.
fn cover(ui: &mut Ui, cover: &Cover, shelf: &Shelf, progress: &Progress, is_kept: Option<bool>) -> Option<AppCommand> {
    let won = shelf.won(progress);
    let mut facts = vec![tr!("pack-won", won = won, count = shelf.entries.len())];
    if !cover.author.is_empty() {
        facts.insert(0, tr!("by-author", name = cover.author.as_str()));
    }
    ui.add(Label::new(RichText::new(facts.join(" · ")).weak()).truncate());
    if !cover.description.trim().is_empty() {
        let area = ScrollArea::vertical().id_salt("description").max_height(80.0).auto_shrink([false, true]);
        area.show(ui, |ui| ui.label(words::lines(&cover.description)));
    }
    ui.add_space(GAP);
    let row = ui.horizontal_wrapped(|ui| {
        let (play, keep) = (AppCommand::Play, AppCommand::Keep);
        let mut chosen = None;
        if shelf.levels().next().is_some() && play.explain(widgets::primary_button(ui, &play.label())).clicked() {
            chosen = Some(play);
        }
        match is_kept {
            Some(true) => drop(ui.weak(tr!("kept"))),
            Some(false) if command_button(ui, keep, true).clicked() => chosen = Some(keep),
            Some(false) | None => {}
        }
        chosen
    });
    row.inner
}

fn same_section(a: &Entry, b: &Entry) -> bool {
    match (&a.source, &b.source) {
        (Source::Campaign(a), Source::Campaign(b)) => a.rsplit('/').nth(1) == b.rsplit('/').nth(1),
        (Source::File(a), Source::File(b)) => a.parent() == b.parent(),
        (Source::Pack { .. }, Source::Pack { .. }) => true,
        _ => false,
    }
}

fn sections<'a>(ui: &mut Ui, shelf: &'a Shelf, progress: &Progress) -> Option<&'a Entry> {
    let per_row = ((ui.available_width() + SPACING) / (CARD.x + SPACING)).max(1.0) as usize;
    let width = ((ui.available_width() - GAP + SPACING) / per_row as f32 - SPACING).floor();
    ui.spacing_mut().item_spacing.y = SPACING;
    let mut chosen = None;
    for section in shelf.entries.chunk_by(same_section) {
        let heading = section[0].source.section(shelf.folder.as_deref());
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
    let footer = |icon: Icon, note: &str| {
        let font = FontId::proportional(13.0);
        painter.text(
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
            format!("{} {note}", icon.unicode()),
            font,
            palette.accent,
        );
    };
    let fault = |error: &ReadError| {
        let cause = words::read_error(error);
        let text = painter.layout(cause.clone(), FontId::proportional(12.0), palette.bad, inner.width());
        ui.painter_at(inner.with_max_y(inner.bottom() - 20.0)).galley(inner.min, text, palette.bad);
        (entry.place_name(), cause)
    };
    let (title, note) = match &entry.content {
        Content::Level { level, is_draft: true, .. } => {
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
        Content::Level { level, puzzle, .. } => {
            paint_thumbnail(&painter, picture, &level.grid);
            let record = progress.records.get(puzzle);
            widgets::paint_stars(
                &painter,
                inner.left_bottom() + vec2(24.0, -8.0),
                7.0,
                record.map_or(0, |record| record.stars),
            );
            let time = record.and_then(|record| record.time()).map(words::clock);
            let mark = (level.rules.gravity != Gravity::Off).then(|| Icon::Magnet.unicode().to_string());
            painter.text(
                inner.right_bottom(),
                Align2::RIGHT_BOTTOM,
                time.clone().or(mark).unwrap_or_default(),
                FontId::proportional(13.0),
                palette.weak_text,
            );
            let note = record.map(|record| match time {
                Some(time) => tr!("card-record", stars = record.stars, time = time, score = record.score),
                None => tr!("card-relaxed", stars = record.stars),
            });
            (entry.source.title(level), note.unwrap_or_else(|| tr!("tile-count", count = level.grid.tile_count())))
        }
        Content::Pack { title, cover, puzzles } => {
            if let Some(grid) = cover {
                paint_thumbnail(&painter, picture, grid);
            }
            let won = puzzles.iter().filter(|puzzle| progress.records.contains_key(puzzle)).count();
            let note = tr!("pack-won", won = won, count = puzzles.len());
            footer(Icon::Layers, &note);
            (title.clone(), note)
        }
        Content::Challenge(challenge) => {
            paint_thumbnail(&painter, picture, &challenge.level().grid);
            let name = rival_name(challenge);
            footer(Icon::Swords, &format!("{} {name}", words::clock(challenge.time())));
            (words::title(challenge.level()), tr!("challenge-from", name = name))
        }
        Content::Unreadable(error) => fault(error),
        Content::Broken(broken) => fault(broken.cause()),
    };
    let has_footer = !matches!(entry.content, Content::Unreadable(_) | Content::Broken(_));
    let baseline = if has_footer { inner.left_bottom() - vec2(0.0, 19.0) } else { inner.left_bottom() };
    let mut job = egui::text::LayoutJob::simple_singleline(title.clone(), FontId::proportional(14.0), palette.text);
    job.wrap = egui::text::TextWrapping::truncate_at_width(inner.width());
    let text = painter.layout_job(job);
    painter.galley(baseline - vec2(0.0, text.size().y), text, palette.text);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note.as_str()));
    response.on_hover_text(format!("{title}\n{note}"))
}
