//! The rival of a challenge: before the game, during it, and after it.

use std::cmp::Ordering;
use std::time::Duration;

use egui::{Label, Rect, RichText, Ui, vec2};
use llk_core::{Challenge, Game, Prop};
use llk_ui::theme::{self, GAP, GAP_LARGE, VIOLET};
use llk_ui::widgets::centred_row;
use llk_ui::{tr, words};

use super::cards::{Then, card, choices};

const COLUMN_WIDTH: f32 = 120.0;

pub fn name(rival: &Challenge) -> String {
    Some(words::one_line(rival.name())).filter(|name| !name.is_empty()).unwrap_or_else(|| tr!("rival-unnamed"))
}

/// The card that comes before the clock starts.
pub fn invitation(ui: &Ui, rival: &Challenge) -> Option<Then> {
    card(ui, &tr!("challenge-from", name = name(rival)), |ui| {
        ui.label(tr!("challenge-same-deal", count = rival.dealt().grid.tile_count()));
        ui.add_space(GAP);
        ui.label(RichText::new(tr!("challenge-time", time = words::clock(rival.time()))).size(20.0));
        ui.label(RichText::new(tr!("challenge-score", score = rival.score().total())).size(20.0));
        if rival.lacks_faces() {
            ui.add_space(GAP);
            ui.weak(tr!("challenge-lacks-faces"));
        }
        choices(ui, &[(tr!("challenge-accept"), Then::Accept), (tr!("command-back"), Then::Leave)])
    })
}

/// A track that fills as the player clears the board, with a mark where the rival was at the same time.
pub fn race(ui: &mut Ui, room: Rect, game: &Game, rival: &Challenge, now: Duration) {
    let palette = theme::palette(ui.ctx());
    let track = room.with_max_y(room.top() + 6.0);
    let targets = game.board().target_count();
    let all = if targets > 0 { targets } else { rival.dealt().grid.tile_count() };
    let (all, theirs) = (all.max(1), rival.tiles_left_at(game.elapsed(now)));
    let reach = |tiles_left: usize| track.right() - track.width() * tiles_left as f32 / all as f32;
    ui.painter().rect_filled(track, 3.0, palette.text.gamma_multiply(0.14));
    ui.painter().rect_filled(
        track.with_max_x(reach(game.board().tiles_to_go())),
        3.0,
        palette.text.gamma_multiply(0.6),
    );
    ui.painter().circle(egui::pos2(reach(theirs), track.center().y), 5.5, VIOLET, (1.0, palette.text));
    let text = match theirs {
        0 => tr!("rival-finished", name = name(rival), time = words::clock(rival.time())),
        count if targets > 0 => tr!("rival-targets-left", name = name(rival), count = count),
        count => tr!("rival-tiles-left", name = name(rival), count = count),
    };
    let caption = Rect::from_min_size(track.left_bottom() + vec2(0.0, 3.0), vec2(track.width(), 14.0));
    ui.place(caption, Label::new(RichText::new(text).small().weak()).truncate());
}

/// Whose game is being watched, and how far it has come.
pub fn caption(ui: &mut Ui, rival: &Challenge, elapsed: Duration) {
    let (time, whole, score) = (words::clock(elapsed), words::clock(rival.time()), rival.score().total());
    let text = tr!("rival-watched", name = name(rival), time = time, whole = whole, score = score);
    ui.centered_and_justified(|ui| ui.add(Label::new(RichText::new(text).size(18.0)).truncate()));
}

/// Both results, side by side, with the better of each line marked.
pub fn comparison(ui: &mut Ui, game: &Game, rival: &Challenge, now: Duration) {
    let (tiles_left, own, theirs) = (game.board().tiles_to_go(), game.score(now), rival.score());
    // Times are compared as they are shown.
    let (time, score) = if tiles_left == 0 {
        (rival.time().as_secs().cmp(&game.elapsed(now).as_secs()), own.total().cmp(&theirs.total()))
    } else {
        (Ordering::Less, Ordering::Less)
    };
    let verdict = match (time, score) {
        (Ordering::Equal, Ordering::Equal) => tr!("versus-tie"),
        (Ordering::Greater, Ordering::Less) => tr!("versus-faster"),
        (Ordering::Less, Ordering::Greater) => tr!("versus-scored-more"),
        (Ordering::Greater, _) | (_, Ordering::Greater) => tr!("versus-won"),
        _ => tr!("versus-lost", name = name(rival)),
    };
    ui.label(RichText::new(verdict).size(18.0));
    ui.add_space(GAP);
    let own_time = if tiles_left == 0 { words::clock(game.elapsed(now)) } else { words::left_to_go(game.board()) };
    let helps = |used: &dyn Fn(Prop) -> u32| [Prop::Hint, Prop::Bomb, Prop::Shuffle].map(used).iter().sum::<u32>();
    let (own_helps, their_helps) = (helps(&|prop| game.used(prop)), helps(&|prop| rival.used(prop)));
    let own_stars = if tiles_left == 0 { own.stars } else { 0 };
    let lines = [
        (String::new(), [tr!("versus-you"), name(rival)], Ordering::Equal),
        (tr!("versus-time"), [own_time, words::clock(rival.time())], time),
        (tr!("score"), [own.total(), theirs.total()].map(|score| score.to_string()), score),
        (tr!("versus-stars"), [own_stars, rival.stars(game.brief())].map(|stars| stars.to_string()), Ordering::Equal),
        (tr!("versus-props"), [own_helps, their_helps].map(|count| count.to_string()), Ordering::Equal),
    ];
    let palette = theme::palette(ui.ctx());
    let width = COLUMN_WIDTH.min(ui.available_width() / 3.0 - GAP).floor();
    let usual_height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, 24.0);
    for (heading, values, order) in lines {
        centred_row(ui, |ui| {
            let size = [width - GAP_LARGE, 20.0];
            if heading.is_empty() {
                ui.allocate_space(size.into());
            } else {
                ui.add_sized(size, Label::new(RichText::new(heading).weak()).truncate());
            }
            for (value, is_better) in values.into_iter().zip([order.is_gt(), order.is_lt()]) {
                let text = RichText::new(value).size(17.0).color(if is_better { palette.good } else { palette.text });
                ui.add_sized([width, 20.0], Label::new(text).truncate());
            }
        });
    }
    ui.spacing_mut().interact_size.y = usual_height;
}
