//! The home screen.

use egui::{Align2, CentralPanel, FontId, Frame, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use llk_core::{Board, Grid, Move, Pos, Rules};

use super::progress::PuzzleId;
use super::{AppCommand, PlayerApp, quick};
use crate::kit::command::{Command, focus_on_arrow_key};
use crate::kit::theme::{self, GAP, GAP_LARGE, RED};
use crate::kit::widgets::{self, centred_row};
use crate::kit::words;
use crate::play::now;
use crate::tr;
use crate::view::{self, Geometry, marks};

const CARD: Vec2 = vec2(270.0, 70.0);
const HEIGHT: f32 = 470.0;

pub fn show(ui: &mut Ui, app: &PlayerApp, commands: &mut Vec<AppCommand>) {
    CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        widgets::paint_backdrop(ui.painter(), ui.max_rect());
        ui.add_space(((ui.available_height() - HEIGHT) * 0.4).max(0.0));
        emblem(ui, app);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(tr!("game-name")).size(42.0));
            ui.weak(tr!("tagline"));
        });
        ui.add_space(GAP_LARGE);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP + 4.0);
        for row in choices(ui, app).chunks(2) {
            centred_row(ui, |ui| {
                commands
                    .extend(row.iter().filter(|(command, note)| card(ui, *command, note)).map(|(command, _)| command));
            });
        }
    });
}

/// The game in one picture: two foxes, linked over the top.
fn emblem(ui: &mut Ui, app: &PlayerApp) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 116.0), Sense::hover());
    let Ok(grid) = "1 2 3 6 1".parse::<Grid>() else { return };
    let geometry = Geometry::fit(grid.size(), room, 64.0, ui.pixels_per_point());
    view::paint_grid(ui.painter(), &geometry, &grid, app.shell.settings.tile_set);
    if let Ok(link) = Board::new(&grid, &Rules::default()).link(Move(Pos::new(0, 0), Pos::new(0, 4))) {
        marks::link(ui.painter(), &geometry, &link, RED);
    }
}

fn choices(ui: &Ui, app: &PlayerApp) -> [(AppCommand, String); 6] {
    let record = |puzzle: &PuzzleId| app.progress.records.get(puzzle);
    let stars: u32 =
        app.campaign.levels().filter_map(|(.., puzzle)| record(puzzle)).map(|record| u32::from(record.stars)).sum();
    let next = match (&app.current, app.next_in_campaign()) {
        (Some(current), _) if current.is_unfinished(now(ui.ctx())) => {
            tr!("home-continue", level = current.source.texts(current.screen.level()).0)
        }
        (_, Some((source, level))) => tr!("home-next", level = source.texts(&level).0),
        (_, None) => String::new(),
    };
    let today = quick::today();
    let daily =
        record(&PuzzleId::of_day(&today)).map_or(today, |record| tr!("won-in", time = words::clock(record.time())));
    [
        (AppCommand::Play, next),
        (AppCommand::Campaign, tr!("home-stars", stars = stars, most = 3 * app.campaign.entries.len())),
        (AppCommand::QuickPlay, tr!("home-quick")),
        (AppCommand::Daily, daily),
        (AppCommand::MyLevels, tr!("home-my-levels")),
        (AppCommand::Settings, tr!("home-settings")),
    ]
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, command: AppCommand, note: &str) -> bool {
    let palette = theme::palette(ui.ctx());
    let (rect, response): (Rect, _) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, command.label()));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(note));
    let (fill, ink, icon) = match command {
        AppCommand::Play => (palette.accent, palette.on_accent, palette.on_accent),
        _ => (palette.card, palette.text, palette.accent),
    };
    widgets::paint_card_button(ui, &response, fill);
    let (painter, left) = (ui.painter_at(rect.shrink(GAP)), rect.left_center());
    painter.text(
        left + vec2(34.0, 0.0),
        Align2::CENTER_CENTER,
        command.icon().unicode(),
        FontId::proportional(28.0),
        icon,
    );
    painter.text(
        left + vec2(64.0, 3.0),
        Align2::LEFT_BOTTOM,
        command.label().trim_end_matches('…'),
        FontId::proportional(19.0),
        ink,
    );
    painter.text(left + vec2(64.0, 5.0), Align2::LEFT_TOP, note, FontId::proportional(13.0), ink.gamma_multiply(0.8));
    focus_on_arrow_key(&response);
    response.clicked()
}
