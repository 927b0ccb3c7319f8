//! The card that ends a game.

use egui::{RichText, Sense, Ui, vec2};
use llk_core::{Game, Score};

use super::cards::{card, choices};
use super::{Frame, now};
use crate::kit::widgets::{self, centred_row};
use crate::kit::{theme, words};
use crate::tr;

#[derive(Clone, Copy)]
pub enum Then {
    Next,
    Retry,
    NewDeal,
    Watch,
    TryAnyway,
    Leave,
}

/// `can_watch` says whether a solution is known, and `can_deal` whether another deal would differ.
pub fn show(ui: &Ui, game: &Game, frame: &Frame, can_watch: bool, can_deal: bool) -> Option<Then> {
    let (now, is_won) = (now(ui.ctx()), game.board().tile_count() == 0);
    card(ui, &if is_won { tr!("won") } else { tr!("time-up") }, |ui| {
        if is_won {
            winnings(ui, game, game.score(now), frame);
        } else {
            ui.label(tr!("tiles-left", count = game.board().tile_count()));
        }
        let offers = [
            (is_won && frame.has_next).then(|| (tr!("next-level"), Then::Next)),
            (can_deal && !(is_won && frame.has_next)).then(|| (tr!("command-new-game"), Then::NewDeal)),
            Some((tr!("retry"), Then::Retry)),
            can_watch.then(|| (tr!("watch-solution"), Then::Watch)),
            Some((tr!("command-back"), Then::Leave)),
        ];
        choices(ui, &offers.into_iter().flatten().collect::<Vec<_>>())
    })
}

fn winnings(ui: &mut Ui, game: &Game, score: Score, frame: &Frame) {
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
    match frame.best_score {
        Some(best) if best > score.total() => drop(ui.weak(tr!("score-best", score = best))),
        Some(_) => drop(ui.colored_label(theme::palette(ui.ctx()).warning, tr!("score-record"))),
        None => {}
    }
}
