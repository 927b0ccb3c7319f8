//! The cards that cover the board: dealing, a new rule, refused and paused.

use egui::{Align, Align2, Area, Id, Key, Layout, Order, RichText, Ui, vec2};
use llk_core::Level;
use llk_core::make::DealError;

use llk_ui::art::Looks;
use llk_ui::command::{focus_on_arrow_key, take_key_if_unfocused};
use llk_ui::layout::{self, scroll_beyond};
use llk_ui::settings::Settings;
use llk_ui::theme::GAP;
use llk_ui::tr;
use llk_ui::widgets::{self, centred_row, plain_button, primary_button};
use llk_ui::words;

use super::command::PlayCommand;
use super::dealing::Deal;
use super::mechanics::Mechanic;
use super::scene::Scene;

const WIDTH: f32 = 400.0;
const BUTTONS_WIDTH: f32 = 190.0;

/// What a card's button asks for.
#[derive(Clone, Copy)]
pub enum Then {
    Run(PlayCommand),
    Next,
    Accept,
    /// The words of a lesson have been looked through.
    Begin,
    Practise,
    Learn(Mechanic),
    KeepPlaying,
    Challenge,
    SendResults,
    Watch,
    TryAnyway,
    Leave,
}

/// It is never larger than the window: what does not fit scrolls.
pub fn card<R>(ui: &Ui, title: &str, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    framed(ui, title, WIDTH, |ui, height| scroll_beyond(ui, height, |ui| under_title(ui, title, add_contents)))
}

/// A card whose buttons come under its contents or, in a short window, beside them. They stay while the contents scroll.
pub fn card_with_buttons<R>(
    ui: &Ui,
    title: &str,
    add_contents: impl FnOnce(&mut Ui),
    add_buttons: impl FnOnce(&mut Ui) -> R,
) -> R {
    wide_card_with_buttons(ui, title, WIDTH, add_contents, add_buttons)
}

pub fn wide_card_with_buttons<R>(
    ui: &Ui,
    title: &str,
    width: f32,
    add_contents: impl FnOnce(&mut Ui),
    add_buttons: impl FnOnce(&mut Ui) -> R,
) -> R {
    if !layout::is_short(ui.ctx()) {
        return framed(ui, title, width, |ui, height| {
            let id = ui.unique_id().with("height of the buttons");
            let known = ui.data(|data| data.get_temp(id)).unwrap_or(height / 2.0);
            scroll_beyond(ui, height - known, |ui| under_title(ui, title, add_contents));
            let buttons = ui.vertical_centered(add_buttons);
            let taken = buttons.response.rect.height() + ui.spacing().item_spacing.y;
            if (taken - known).abs() > 0.5 {
                ui.data_mut(|data| data.insert_temp(id, taken));
                ui.ctx().request_repaint();
            }
            buttons.inner
        });
    }
    framed(ui, title, width + BUTTONS_WIDTH, |ui, height| {
        let column = Layout::top_down(Align::Center);
        let row = ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - BUTTONS_WIDTH - GAP, 0.0);
            ui.allocate_ui_with_layout(size, column, |ui| {
                ui.push_id("contents", |ui| scroll_beyond(ui, height, |ui| under_title(ui, title, add_contents)));
            });
            ui.allocate_ui_with_layout(vec2(BUTTONS_WIDTH, 0.0), column, |ui| scroll_beyond(ui, height, add_buttons))
        });
        row.inner.inner
    })
}

/// `add_contents` gets the most height that it may take.
fn framed<R>(ui: &Ui, title: &str, width: f32, add_contents: impl FnOnce(&mut Ui, f32) -> R) -> R {
    let window = ui.ctx().content_rect().shrink(GAP);
    let id = Id::unique(("card", title));
    let area = Area::new(id).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    let frame = widgets::card(ui).shadow(ui.visuals().window_shadow);
    let room = window.size() - frame.total_margin().sum();
    let contents = |ui: &mut Ui| {
        ui.set_width(width.min(room.x));
        add_contents(ui, room.y)
    };
    let area = area.fixed_pos(ui.available_rect_before_wrap().center());
    let size_before = ui.memory(|memory| memory.area_rect(id)).unwrap_or(window).size();
    let shown = area.show(ui.ctx(), |ui| frame.show(ui, contents).inner);
    // It was placed by its size in the last frame, which turning the phone changes.
    if (shown.response.rect.size() - size_before).length() > 2.0 {
        ui.ctx().request_repaint();
    }
    shown.inner
}

fn under_title<R>(ui: &mut Ui, title: &str, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let column = ui.vertical_centered(|ui| {
        ui.label(RichText::new(title).size(26.0));
        ui.add_space(GAP);
        add_contents(ui)
    });
    column.inner
}

/// Side by side or, in a compact window, one under the other.
pub fn button_group<R>(ui: &mut Ui, add_buttons: impl FnOnce(&mut Ui) -> R) -> R {
    if layout::is_compact(ui.ctx()) {
        ui.vertical_centered_justified(add_buttons).inner
    } else {
        centred_row(ui, add_buttons)
    }
}

/// The first of the buttons is the main one: Enter chooses it, and an arrow key gives it the focus.
pub fn buttons<T: Copy>(ui: &mut Ui, choices: &[(String, T)]) -> Option<T> {
    let mut chosen = None;
    for (index, (label, choice)) in choices.iter().enumerate() {
        let button = if index == 0 { primary_button(ui, label) } else { plain_button(ui, label) };
        let takes_keys = index == 0 && !ui.is_sizing_pass();
        if takes_keys {
            focus_on_arrow_key(&button);
        }
        if button.clicked() || (takes_keys && take_key_if_unfocused(ui.ctx(), Key::Enter)) {
            chosen = Some(*choice);
        }
    }
    chosen
}

pub fn choices<T: Copy>(ui: &mut Ui, choices: &[(String, T)]) -> Option<T> {
    ui.add_space(GAP);
    button_group(ui, |ui| buttons(ui, choices))
}

pub fn dealing(ui: &mut Ui) {
    ui.centered_and_justified(|ui| ui.weak(tr!("dealing")));
}

pub fn new_rule(ui: &Ui, mechanic: Mechanic, settings: &Settings) -> Option<Then> {
    card(ui, &tr!("new-rule", rule = mechanic.title()), |ui| {
        Scene::of(mechanic).show(ui, &mechanic.title(), settings.tile_set);
        ui.label(mechanic.explanation());
        choices(ui, &[(tr!("got-it"), Then::Learn(mechanic))])
    })
}

/// Says why a level cannot be played.
pub fn refused(ui: &Ui, error: &DealError, level: &Level, settings: &Settings) -> Option<Then> {
    let (title, text) = match error {
        DealError::Invalid(_) => (tr!("invalid-title"), tr!("invalid-text")),
        DealError::Unsolvable => (tr!("unsolvable-title"), tr!("unsolvable-text")),
        _ if level.needs_dealing() => (tr!("no-deal-title"), tr!("no-deal-text")),
        _ => (tr!("unproved-title"), tr!("unproved-text")),
    };
    card(ui, &title, |ui| {
        ui.label(text);
        if let DealError::Invalid(problems) = error {
            for problem in problems.iter().take(5) {
                ui.weak(words::problem(problem, &level.grid, &Looks::new(level, settings.tile_set)));
            }
            return choices(ui, &[(tr!("command-back"), Then::Leave)]);
        }
        let hope = match (level.rules.bomb_limit != Some(0), level.rules.shuffle_limit != Some(0)) {
            (true, true) => Some(tr!("props-may-help")),
            (true, false) => Some(tr!("bombs-may-help")),
            (false, true) => Some(tr!("shuffles-may-help")),
            (false, false) => None,
        };
        let has_props = hope.is_some();
        if let Some(hope) = hope {
            ui.label(hope);
        }
        let try_it = if has_props { tr!("try-with-props") } else { tr!("try-anyway") };
        let mut offers = vec![(try_it, Then::TryAnyway), (tr!("command-back"), Then::Leave)];
        if *error == DealError::Unknown {
            offers.insert(1, (tr!("search-longer"), Then::Run(PlayCommand::NewGame)));
        }
        choices(ui, &offers)
    })
}

/// In a compact window the line under the board may have cut `description` short, so the card repeats it.
pub fn paused(ui: &Ui, description: &str, deal: &Deal) -> Option<Then> {
    let has_rival = deal.is_contest();
    let mut offers = vec![(tr!("resume"), Then::Run(PlayCommand::Pause))];
    // A compact window has no buttons for these around the board.
    if layout::is_compact(ui.ctx()) {
        offers.push((tr!("command-restart"), Then::Run(PlayCommand::Restart)));
        offers.extend((!has_rival).then(|| (tr!("command-new-game"), Then::Run(PlayCommand::NewGame))));
    }
    if has_rival {
        offers.push((tr!("command-give-up"), Then::Run(PlayCommand::GiveUp)));
    }
    card(ui, &tr!("paused"), |ui| {
        if deal.is_race() {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("race-goes-on"));
        }
        if layout::is_compact(ui.ctx()) && !description.is_empty() {
            ui.label(description);
        }
        choices(ui, &offers)
    })
}
