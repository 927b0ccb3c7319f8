//! The card that ends a game.

use std::time::Duration;

use egui::{Frame, Label, Margin, RichText, Sense, Ui, vec2};
use llk_core::game::Score;
use llk_core::level::Style;
use llk_core::{Challenge, Game, Level, Status};

use llk_ui::command::Icon;
use llk_ui::platform::clock::now;
use llk_ui::tr;
use llk_ui::widgets;
use llk_ui::{theme, words};

use super::cards::{Then, button_group, card_with_buttons, choices};
use super::command::PlayCommand;
use super::dealing::Deal;
use super::mechanics::Mechanic;
use super::session::Session;
use super::{lesson, rival};

/// A click or a key that comes sooner after the card was meant for the board.
const TIME_TO_NOTICE: Duration = Duration::from_millis(600);
/// In characters.
const LONGEST_GREETING: usize = 200;

/// What the program around the play screen knows about the level.
#[derive(Default)]
pub struct LevelInfo {
    pub title: String,
    pub description: String,
    /// Its author and its pack.
    pub credit: String,
    pub is_built_in: bool,
    /// The player has won nothing yet, and may not know the rule.
    pub is_newcomer: bool,
    /// Every level of its pack is won.
    pub is_pack_done: bool,
    pub has_next: bool,
    pub can_challenge: bool,
    pub can_send_results: bool,
    /// Its games are to have no countdown.
    pub is_relaxed: bool,
    pub best_score: Option<u64>,
    /// Its stars go to the record of a puzzle of the book, even if this copy of it has no style.
    pub is_in_book: bool,
    /// The game does not begin until this has been shown.
    pub new_mechanic: Option<Mechanic>,
    /// What a win has earned beside stars and points, or why it has not.
    pub earnings: String,
}

pub fn show(
    ui: &Ui,
    session: &Session,
    info: &LevelInfo,
    level: &Level,
    deal: &Deal,
    is_first_attempt: bool,
) -> Option<Then> {
    let (game, now) = (&session.game, now(ui.ctx()));
    let (is_won, ending) = (game.board().is_won(), session.ending(now));
    let missed = lesson::missed_words(game, level);
    let title = match (is_won, session.has_given_up) {
        (true, _) if lesson::has_words(level) => tr!("lesson-done"),
        (true, _) if game.board().target_count() > 0 => tr!("won-targets"),
        (true, _) => tr!("won"),
        (false, true) => tr!("gave-up"),
        (false, false) => tr!("time-up"),
    };
    let rival = deal.rival().map(|rival| &**rival);
    let can_go_on = game.status(now) == Status::TimeUp;
    let contents = |ui: &mut Ui| {
        if is_won {
            win_message(ui, &level.win_message);
        }
        // The race was lost when the time ran out.
        match rival.filter(|_| !(is_won && game.is_relaxed())) {
            Some(rival) => rival::comparison(ui, game, rival, now),
            None if is_won => winnings(ui, game, game.score(now), info),
            None => drop(ui.label(words::left_to_go(game.board()))),
        }
        lesson::show_missed_words(ui, game, &missed);
        if can_go_on {
            ui.label(RichText::new(tr!("keep-playing-earns")).small().weak());
        }
    };
    card_with_buttons(ui, &title, contents, |ui| {
        let mut offers = Vec::new();
        if can_go_on {
            offers.push((tr!("keep-playing"), Then::KeepPlaying));
        }
        if !missed.is_empty() {
            offers.push((tr!("lesson-practise"), Then::Practise));
        }
        if is_won && info.has_next {
            offers.push((tr!("next-level"), Then::Next));
        } else if level.needs_dealing() && deal.is_random() {
            offers.push((tr!("command-new-game"), Then::Run(PlayCommand::NewGame)));
        }
        // The same deal again would test where the words lay.
        if !(lesson::has_words(level) && level.needs_dealing() && deal.is_random()) {
            offers.push((tr!("retry"), Then::Run(PlayCommand::Restart)));
        } else if is_won && info.has_next {
            offers.push((tr!("command-new-game"), Then::Run(PlayCommand::NewGame)));
        }
        // Whoever has watched a solution has not won at the first attempt.
        if ending.has_solution && rival.is_none() && !lesson::has_words(level) && (is_won || !is_first_attempt) {
            offers.push((tr!("watch-solution"), Then::Watch));
        }
        // After a day's level or a whole pack, there is nothing more to do here.
        let is_done = is_won && missed.is_empty() && (is_first_attempt || (info.is_pack_done && !info.has_next));
        let place = if is_done { 0 } else { offers.len() };
        offers.insert(place, (tr!("command-back"), Then::Leave));
        let chosen =
            choices(ui, &offers).or(with_friends(ui, is_won && info.can_challenge && !game.is_relaxed(), rival));
        let chosen = chosen.or(info.can_send_results.then(|| send_results(ui)).flatten());
        chosen.filter(|_| now >= ending.at + TIME_TO_NOTICE)
    })
}

fn win_message(ui: &mut Ui, message: &str) {
    if message.trim().is_empty() {
        return;
    }
    // A greeting is large, and a letter is in type for reading. The card scrolls if it must.
    let size = if message.chars().count() <= LONGEST_GREETING { 18.0 } else { 15.0 };
    let text = RichText::new(words::lines(message)).size(size).color(theme::palette(ui.ctx()).accent);
    let clear_of_scroll_bar = Frame::NONE.inner_margin(Margin::symmetric(theme::GAP as i8, 0));
    clear_of_scroll_bar.show(ui, |ui| ui.add(Label::new(text).selectable(false)));
    ui.add_space(theme::GAP);
}

fn with_friends(ui: &mut Ui, can_challenge: bool, rival: Option<&Challenge>) -> Option<Then> {
    if !can_challenge && rival.is_none() {
        return None;
    }
    button_group(ui, |ui| {
        let label = if rival.is_some() { tr!("challenge-back") } else { tr!("command-challenge") };
        let challenges = can_challenge && widgets::labelled_button(ui, Icon::Swords, &label, true).clicked();
        let watch = PlayCommand::WatchRival;
        let watches = rival.is_some() && widgets::command_button(ui, watch, true).clicked();
        challenges.then_some(Then::Challenge).or(watches.then_some(Then::Run(watch)))
    })
}

fn send_results(ui: &mut Ui) -> Option<Then> {
    let button = button_group(ui, |ui| widgets::labelled_button(ui, Icon::Send, &tr!("command-send-results"), true));
    button.clicked().then_some(Then::SendResults)
}

fn winnings(ui: &mut Ui, game: &Game, score: Score, info: &LevelInfo) {
    let (room, stars) = ui.allocate_exact_size(vec2(200.0, 56.0), Sense::hover());
    stars.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("stars", stars = score.stars)));
    widgets::paint_stars(ui.painter(), room.center(), 26.0, score.stars);
    ui.label(tr!("won-in", time = words::clock(game.elapsed(now(ui.ctx())))));
    if game.is_relaxed() {
        ui.label(RichText::new(tr!("relaxed-earns")).small().weak());
    } else if let Some(par) = game.brief().par {
        ui.label(tr!("moves-and-par", count = game.pairs_removed(), par = par));
        ui.label(RichText::new(tr!("stars-how-par")).small().weak());
    } else if game.style() == Style::Lesson {
        ui.label(RichText::new(tr!("stars-how-lesson")).small().weak());
    } else if game.style() == Style::Puzzle {
        ui.label(RichText::new(tr!("stars-how-puzzle")).small().weak());
    } else if score.stars < 3 {
        ui.label(RichText::new(tr!("stars-how", time = words::clock(game.star_time()))).small().weak());
    }
    // After a lesson, the missed words need the room.
    if game.style() != Style::Lesson {
        points(ui, score);
    }
    news(ui, game, score, info);
}

fn points(ui: &mut Ui, score: Score) {
    ui.add_space(theme::GAP);
    let parts = [
        (tr!("score-pairs"), score.pairs),
        (tr!("score-time"), score.time_bonus),
        (tr!("score-props"), score.prop_bonus),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|&(_, points)| points > 0).collect();
    ui.columns(parts.len().max(1), |columns| {
        for (ui, (name, points)) in columns.iter_mut().zip(parts) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.weak(name);
                ui.label(format!("+{points}"));
            });
        }
    });
    ui.label(RichText::new(tr!("score-total", score = score.total())).size(22.0));
}

fn news(ui: &mut Ui, game: &Game, score: Score, info: &LevelInfo) {
    if info.is_pack_done {
        ui.colored_label(theme::palette(ui.ctx()).warning, tr!("pack-done"));
    }
    if !info.earnings.is_empty() {
        ui.colored_label(theme::palette(ui.ctx()).warning, &info.earnings);
    }
    if let Some(best) = info.best_score.filter(|_| !game.is_relaxed() && game.style() != Style::Lesson) {
        if best > score.total() {
            ui.weak(tr!("score-best", score = best));
        } else {
            ui.colored_label(theme::palette(ui.ctx()).warning, tr!("score-record"));
        }
    }
}
