//! A race as everyone sees it: the lobby, the countdown, the lanes and the points. It grows with the window.

use std::time::Duration;

use egui::{Align2, FontId, Label, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_room::{GuestId, Lane, Levels, LiveView, Race, Stage, Standing, View};
use llk_ui::command::Icon;
use llk_ui::platform::clock::now;
use llk_ui::theme::{self, GAP, GOLD, VIOLET};
use llk_ui::{tr, words};

use super::level_list;
use crate::results::paint_line;

const NARROWEST_LANE: f32 = 300.0;

/// 1 on a phone, and more on a projector.
pub fn scale(ui: &Ui) -> f32 {
    let size = ui.ctx().content_rect().size();
    (size.x / 900.0).min(size.y / 560.0).clamp(1.0, 2.6)
}

fn headline(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(20.0 * scale(ui))).truncate());
}

pub fn level_line(race: &Race, levels: &Levels) -> String {
    let title = levels.get(race.level).map(level_list::title).unwrap_or_default();
    if levels.count() > 1 {
        tr!("race-level", title = title, number = race.level + 1, count = levels.count())
    } else {
        title
    }
}

/// `own` is marked.
pub fn show(ui: &mut Ui, live: &LiveView, levels: &Levels, own: Option<GuestId>) {
    let Some(race) = &live.view.race else { return };
    let level = level_line(race, levels);
    match race.stage {
        Stage::Lobby => {
            headline(ui, tr!("room-guest-count", count = live.view.standings.iter().filter(|it| it.is_here).count()));
            names(ui, &live.view, own);
        }
        Stage::Dealing => headline(ui, format!("{level} · {}", tr!("dealing"))),
        Stage::Undealt => {
            headline(ui, level);
            ui.colored_label(ui.visuals().warn_fg_color, tr!("race-undealt"));
        }
        Stage::Running { .. } => match live.countdown(now(ui.ctx())) {
            Some(left) => {
                headline(ui, level);
                countdown(ui, left);
            }
            None => {
                let clock = live.clock(now(ui.ctx())).unwrap_or_default();
                ui.ctx().request_repaint_after(Duration::from_millis((1_010 - clock.subsec_millis()).into()));
                headline(ui, format!("{} · {level}", words::clock(clock)));
                lanes(ui, &live.view, race, own);
            }
        },
        Stage::Over => {
            headline(ui, format!("{} · {level}", tr!("race-over")));
            lanes(ui, &live.view, race, own);
            leader(ui, &live.view, race, levels);
        }
    }
}

/// Who has the most points, once there has been more than one race.
fn leader(ui: &mut Ui, view: &View, race: &Race, levels: &Levels) {
    let first: Vec<_> = view.by_points().into_iter().filter(|(place, it)| *place == 1 && it.points > 0).collect();
    let Some((_, standing)) = first.first().filter(|_| race.round > 1) else { return };
    let names: Vec<&str> = first.iter().take(3).map(|(_, standing)| standing.name.as_str()).collect();
    let id = if levels.count() > 1 && race.level + 1 == levels.count() { "race-champion" } else { "race-leader" };
    let text = format!("{} {}", Icon::Trophy.unicode(), tr!(id, names = names.join(", "), points = standing.points));
    ui.add(Label::new(RichText::new(text).size(17.0 * scale(ui)).color(ui.visuals().warn_fg_color)).truncate());
}

fn countdown(ui: &mut Ui, left: Duration) {
    let seconds = left.as_millis().div_ceil(1_000);
    ui.ctx().request_repaint_after(Duration::from_millis(((left.as_millis() - 1) % 1_000 + 1) as u64));
    let size = (ui.available_height() * 0.5).clamp(40.0, 280.0).round();
    ui.centered_and_justified(|ui| {
        ui.label(RichText::new(seconds.to_string()).size(size).color(theme::palette(ui.ctx()).accent))
    });
}

/// Everyone who is there.
pub fn names(ui: &mut Ui, view: &View, own: Option<GuestId>) {
    let (palette, size) = (theme::palette(ui.ctx()), 16.0 * scale(ui));
    ScrollArea::vertical().id_salt("names").auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for standing in view.standings.iter().filter(|standing| standing.is_here) {
                let tick = if standing.is_ready { format!("{} ", Icon::Check.unicode()) } else { String::new() };
                let (fill, ink) = if own == Some(standing.id) {
                    (palette.accent, palette.on_accent)
                } else {
                    (palette.card, palette.text)
                };
                let width = ui.max_rect().width() - 2.0 * size;
                let mut job =
                    egui::text::LayoutJob::simple_singleline(tick + &standing.name, FontId::proportional(size), ink);
                job.wrap = egui::text::TextWrapping::truncate_at_width(width);
                let text = ui.painter().layout_job(job);
                let (rect, response) = ui.allocate_exact_size(text.size() + vec2(1.4, 0.6) * size, Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &standing.name));
                ui.painter().rect_filled(rect, size, fill);
                ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
            }
        });
    });
}

/// In as many columns, and as low, as it takes to show everyone. Past that it scrolls.
fn lanes(ui: &mut Ui, view: &View, race: &Race, own: Option<GuestId>) {
    let (ranking, scale) = (view.ranking(), scale(ui));
    let room = ui.available_size() - vec2(0.0, 30.0 * scale);
    let most_columns = ((room.x / NARROWEST_LANE) as usize).max(1);
    let pitch_with = |columns: usize| room.y / ranking.len().div_ceil(columns).max(1) as f32;
    let columns = (1..most_columns).find(|&columns| pitch_with(columns) >= 30.0 * scale).unwrap_or(most_columns);
    let pitch = vec2((room.x + GAP) / columns as f32, pitch_with(columns).clamp(30.0, 44.0 * scale).floor());
    let rows = ranking.len().div_ceil(columns).max(1);
    ScrollArea::vertical().id_salt("lanes").max_height(room.y).auto_shrink([false, true]).show(ui, |ui| {
        let (all, _) = ui.allocate_exact_size(vec2(room.x, pitch.y * rows as f32), Sense::hover());
        for (index, &(place, standing, lane)) in ranking.iter().enumerate() {
            // Each glides to its new place, so that an overtaking can be seen.
            let glide = |axis: &str, to: usize| {
                let id = ui.unique_id().with((race.round, standing.id, axis));
                ui.ctx().animate_value_with_time(id, to as f32, 3.0 * ui.style().animation_time)
            };
            let corner = all.min + pitch * vec2(glide("column", index / rows), glide("row", index % rows));
            let rect = Rect::from_min_size(corner, pitch - vec2(GAP, 4.0));
            if ui.is_rect_visible(rect) {
                paint_lane(ui, rect, place, standing, lane, race, own == Some(standing.id));
            }
        }
    });
}

fn outcome(lane: Lane, race: &Race) -> String {
    match lane.finished_ms {
        Some(time) => format!("{}.{}", words::clock(Duration::from_millis(time.into())), time % 1_000 / 100),
        None => format!("{} / {}", lane.pairs, race.pairs),
    }
}

fn paint_lane(ui: &Ui, rect: Rect, place: usize, standing: &Standing, lane: Lane, race: &Race, is_own: bool) {
    let (palette, painter) = (theme::palette(ui.ctx()), ui.painter());
    let size = (rect.height() * 0.46).min(rect.width() / 22.0).max(14.0).round();
    let share = if lane.finished_ms.is_some() { 1.0 } else { f32::from(lane.pairs) / f32::from(race.pairs.max(1)) };
    let is_winner = place == 1 && lane.finished_ms.is_some();
    let tint = if is_winner {
        GOLD
    } else if lane.is_out {
        palette.line
    } else {
        palette.accent
    };
    painter.rect_filled(rect, 6.0, palette.card);
    painter.rect_filled(
        rect.with_max_x(rect.left() + rect.width() * share.min(1.0)),
        6.0,
        palette.card.lerp_to_gamma(tint, 0.36),
    );
    if is_own {
        painter.rect_stroke(rect, 6.0, (2.0, palette.text), egui::StrokeKind::Inside);
    }
    let ink = if standing.is_here || lane.finished_ms.is_some() { palette.text } else { palette.weak_text };
    let (font, mut right) = (FontId::proportional(size), rect.right_center() - vec2(size * 0.6, 0.0));
    let points = tr!("race-points", points = standing.points);
    if race.stage == Stage::Over {
        painter.text(right, Align2::RIGHT_CENTER, &points, font.clone(), ink);
        right.x -= size * 3.8;
    }
    let icon = match (lane.finished_ms, lane.is_out, standing.is_here) {
        (Some(_), ..) => Some(Icon::Check),
        (None, true, _) => Some(Icon::Flag),
        (None, false, false) => Some(Icon::WifiOff),
        (None, false, true) => None,
    };
    let text = icon.map_or(outcome(lane, race), |icon| format!("{} {}", icon.unicode(), outcome(lane, race)));
    let figures = painter.text(right, Align2::RIGHT_CENTER, text, font.clone(), ink);
    painter.text(rect.left_center() + vec2(size * 1.1, 0.0), Align2::CENTER_CENTER, place.to_string(), font, ink);
    paint_line(
        painter,
        rect.with_min_x(rect.left() + size * 2.3).with_max_x(figures.left() - GAP),
        standing.name.clone(),
        size,
        ink,
    );
    let response = ui.interact(rect, ui.unique_id().with(standing.id), Sense::hover());
    let label = format!("{place}. {} · {} · {points}", standing.name, outcome(lane, race));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}

/// For someone who is racing: a track with a dot for each of the others, and their own place.
pub fn strip(ui: &mut Ui, view: &View, own: GuestId) {
    let (palette, ranking) = (theme::palette(ui.ctx()), view.ranking());
    let Some((race, &(place, _, lane))) = view.race.zip(ranking.iter().find(|(_, it, _)| it.id == own)) else { return };
    let mut text = tr!("race-place", place = place, count = ranking.len());
    if let Some((_, leader, lane)) = ranking.first().filter(|_| place > 1) {
        let id = if lane.finished_ms.is_some() { "race-has-won" } else { "race-leads" };
        text = format!("{text} · {}", tr!(id, name = leader.name.as_str()));
    }
    let (words, track) =
        ui.max_rect().split_left_right_at_x(ui.max_rect().left() + (ui.max_rect().width() / 2.0).min(260.0));
    let response = ui.interact(words, ui.unique_id().with("own place"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    paint_line(ui.painter(), words, text, 13.0, palette.text);
    let track = Rect::from_center_size(track.center(), vec2(track.width() - 12.0, 6.0));
    let reach = |lane: Lane| {
        let share = if lane.finished_ms.is_some() { 1.0 } else { f32::from(lane.pairs) / f32::from(race.pairs.max(1)) };
        track.left() + track.width() * share.min(1.0)
    };
    ui.painter().rect_filled(track, 3.0, palette.text.gamma_multiply(0.14));
    ui.painter().rect_filled(track.with_max_x(reach(lane)), 3.0, palette.accent);
    for &(_, _, lane) in ranking.iter().filter(|(_, standing, _)| standing.id != own) {
        ui.painter().circle(egui::pos2(reach(lane), track.center().y), 5.0, VIOLET, (1.0, palette.text));
    }
}
