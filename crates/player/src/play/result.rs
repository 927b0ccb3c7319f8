//! The card that ends a game.

use std::time::Duration;

use egui::{RichText, Sense, Ui, vec2};
use llk_core::{Game, Score};

use llk_ui::platform::clock::now;
use llk_ui::tr;
use llk_ui::widgets::{self, centred_row};
use llk_ui::{theme, words};

use super::cards::{Then, card, choices};
use super::command::PlayCommand;
use super::session::Session;

/// A click or a key that comes sooner after the card was meant for the board.
const TIME_TO_NOTICE: Duration = Duration::from_millis(600);

/// What the program around the play screen knows about the level.
pub struct LevelInfo {
    pub title: String,
    pub description: String,
    pub has_next: bool,
    pub best_score: Option<u64>,
}

/// `can_deal` says whether another deal would differ.
pub fn show(ui: &Ui, session: &Session, info: &LevelInfo, can_deal: bool) -> Option<Then> {
    let (game, now) = (&session.game, now(ui.ctx()));
    let (is_won, ending) = (game.board().tile_count() == 0, session.ending(now));
    card(ui, &if is_won { tr!("won") } else { tr!("time-up") }, |ui| {
        if is_won {
            winnings(ui, game, game.score(now), info);
        } else {
            ui.label(tr!("tiles-left", count = game.board().tile_count()));
        }
        let mut offers = Vec::new();
        if is_won && info.has_next {
            offers.push((tr!("next-level"), Then::Next));
        } else if can_deal {
            offers.push((tr!("command-new-game"), Then::Run(PlayCommand::NewGame)));
        }
        offers.push((tr!("retry"), Then::Run(PlayCommand::Restart)));
        if ending.has_solution {
            offers.push((tr!("watch-solution"), Then::Watch));
        }
        offers.push((tr!("command-back"), Then::Leave));
        choices(ui, &offers).filter(|_| now >= ending.at + TIME_TO_NOTICE)
    })
}

fn winnings(ui: &mut Ui, game: &Game, score: Score, info: &LevelInfo) {
    let (room, stars) = ui.allocate_exact_size(vec2(200.0, 56.0), Sense::hover());
    stars.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("stars", stars = score.stars)));
    widgets::paint_stars(ui.painter(), room.center(), 26.0, score.stars);
    ui.label(tr!("won-in", time = words::clock(game.elapsed(now(ui.ctx())))));
    if score.stars < 3 {
        ui.label(RichText::new(tr!("stars-how", time = words::clock(game.star_time()))).small().weak());
    }
    ui.add_space(theme::GAP);
    centred_row(ui, |ui| {
        for (name, points) in [
            (tr!("score-pairs"), score.pairs),
            (tr!("score-time"), score.time_bonus),
            (tr!("score-props"), score.prop_bonus),
        ] {
            if points > 0 {
                ui.weak(name);
                ui.label(format!("+{points}"));
                ui.add_space(theme::GAP);
            }
        }
    });
    ui.label(RichText::new(tr!("score-total", score = score.total())).size(22.0));
    if let Some(best) = info.best_score {
        if best > score.total() {
            ui.weak(tr!("score-best", score = best));
        } else {
            ui.colored_label(theme::palette(ui.ctx()).warning, tr!("score-record"));
        }
    }
}
