//! The home screen.

use egui::{
    Align2, CentralPanel, Context, FontId, Frame, Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use llk_core::{Board, Grid, Move, Pos, Rules};

use llk_ui::art::{Looks, TileSet};
use llk_ui::command::{Command, focus_on_arrow_key};
use llk_ui::layout;
use llk_ui::theme::{self, GAP, GAP_LARGE, RED};
use llk_ui::tr;
use llk_ui::view::{self, Geometry, marks};
use llk_ui::widgets::{self, centred_row};

use crate::command::AppCommand;
use crate::library::collection::Collection;
use crate::library::progress::Progress;

const CARD: Vec2 = vec2(270.0, 62.0);
const LOW_CARD: f32 = 54.0;
const BUTTON_ROW: f32 = 52.0;
const CARD_GAP: f32 = 12.0;
const WIDEST_CARD: f32 = 400.0;
const NARROWEST_CARD: f32 = 240.0;
const TITLE_HEIGHT: f32 = 104.0;
const EMBLEM_HEIGHT: f32 = 116.0;

/// `next` says what Play will start, and `daily` how today's level stands.
pub fn show(
    ui: &mut Ui,
    next: String,
    daily: String,
    campaign: &Collection,
    book: &Collection,
    progress: &Progress,
    set: TileSet,
) -> Option<AppCommand> {
    let choices = choices(ui.ctx(), next, daily, campaign, book, progress);
    widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
    let panel = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        let room = ui.available_size();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| contents(ui, room, &choices, set)).inner
    });
    panel.inner
}

/// What is offered, from the most wanted to the least.
struct Choices {
    /// What Play will start.
    next: String,
    /// Each with a note.
    games: [(AppCommand, String); 4],
    /// Small buttons, in rows that belong together.
    rest: Vec<Vec<(AppCommand, String)>>,
}

/// How many cards stand side by side, and their size.
fn card_grid(ctx: &Context, width: f32) -> (usize, Vec2) {
    let width = width - 2.0 * GAP_LARGE + CARD_GAP;
    let columns = ((width / (NARROWEST_CARD + CARD_GAP)) as usize).clamp(1, 2);
    let widest = if columns == 1 { WIDEST_CARD } else { CARD.x };
    let height = if layout::is_short(ctx) { LOW_CARD } else { CARD.y };
    (columns, vec2((width / columns as f32 - CARD_GAP).min(widest).floor(), height))
}

fn contents(ui: &mut Ui, room: Vec2, choices: &Choices, set: TileSet) -> Option<AppCommand> {
    let (columns, size) = card_grid(ui.ctx(), room.x);
    let cards = (1 + choices.games.len() / columns) as f32 * (size.y + CARD_GAP);
    let spare = room.y - TITLE_HEIGHT - cards - choices.rest.len() as f32 * BUTTON_ROW;
    if spare >= EMBLEM_HEIGHT {
        ui.add_space((spare - EMBLEM_HEIGHT) * 0.4);
        emblem(ui, set);
    } else {
        ui.add_space((spare * 0.4).max(GAP));
    }
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(tr!("game-name")).size(42.0));
        ui.weak(tr!("tagline"));
    });
    ui.add_space(GAP);
    ui.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
    let mut chosen = None;
    let whole_width = vec2(columns as f32 * (size.x + CARD_GAP) - CARD_GAP, size.y);
    if centred_row(ui, |ui| card(ui, whole_width, AppCommand::Play, &choices.next)) {
        chosen = Some(AppCommand::Play);
    }
    for row in choices.games.chunks(columns) {
        centred_row(ui, |ui| {
            for (command, note) in row {
                if card(ui, size, *command, note) {
                    chosen = Some(*command);
                }
            }
        });
    }
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    for row in &choices.rest {
        centred_row(ui, |ui| {
            for (command, note) in row {
                let label = command.label();
                let button = widgets::labelled_button(ui, command.icon(), label.trim_end_matches('…'), true);
                if button.accessible_name(command.label()).on_hover_text(note).clicked() {
                    chosen = Some(*command);
                }
            }
        });
    }
    chosen
}

/// The game in one picture: two foxes, linked over the top.
fn emblem(ui: &mut Ui, set: TileSet) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), EMBLEM_HEIGHT), Sense::hover());
    let Ok(grid) = "1 2 3 6 1".parse::<Grid>() else { return };
    let geometry = Geometry::fit(grid.size(), room, 64.0, ui.pixels_per_point());
    view::paint_grid(ui.painter(), &geometry, &grid, &Looks::of_set(set));
    if let Ok(link) = Board::new(&grid, &Rules::default()).link(Move(Pos::new(0, 0), Pos::new(0, 4))) {
        marks::link(ui.painter(), &geometry, &link, RED);
    }
}

fn choices(
    ctx: &Context,
    next: String,
    daily: String,
    campaign: &Collection,
    book: &Collection,
    progress: &Progress,
) -> Choices {
    let stars = |collection: &Collection| {
        tr!("home-stars", stars = collection.stars(progress), most = 3 * collection.entries.len())
    };

    let games = [
        (AppCommand::Campaign, stars(campaign)),
        (AppCommand::PuzzleBook, stars(book)),
        (AppCommand::Daily, daily),
        (AppCommand::QuickPlay, tr!("home-quick")),
    ];
    let own_levels = vec![
        (AppCommand::MyLevels, tr!("home-my-levels")),
        (AppCommand::Recent, tr!("home-recent")),
        // A finger has no Ctrl+V, and a phone is sent more codes than files.
        if layout::uses_touch(ctx) {
            (AppCommand::Paste, tr!("home-paste"))
        } else {
            (AppCommand::Open, tr!("home-open"))
        },
    ];
    let mut others = vec![
        (AppCommand::PlayTogether, tr!("home-together")),
        (AppCommand::Results, tr!("home-results")),
        (AppCommand::Records, tr!("home-records")),
        (AppCommand::Settings, tr!("home-settings")),
    ];
    others.retain(|(command, _)| command.is_offered());
    let rest = if layout::is_short(ctx) {
        vec![[own_levels, others].concat()]
    } else if layout::is_narrow(ctx) && others.len() > own_levels.len() {
        let last_row = others.split_off(2);
        vec![own_levels, others, last_row]
    } else {
        vec![own_levels, others]
    };
    Choices { next, games, rest }
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, size: Vec2, command: AppCommand, note: &str) -> bool {
    let palette = theme::palette(ui.ctx());
    let (rect, response): (Rect, _) = ui.allocate_exact_size(size, Sense::click());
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
