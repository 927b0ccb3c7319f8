//! What sits around the board: the title, the clock, the score and the buttons, arranged to suit the window.

mod buttons;
mod clock;
mod compact;
mod facts;
mod message;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui, UiBuilder, Vec2, vec2};
use llk_core::{Challenge, Game, Rules, Status};
use llk_ui::command::Icon;
use llk_ui::layout;
use llk_ui::platform::clock::now;
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::{tr, widgets};

pub use self::facts::{Facts, facts};
pub use self::message::message_line;
use super::cards::Then;
use super::command::PlayCommand;

const WIDTH_FOR_ONE_LINE_OF_FACTS: f32 = 1_200.0;

pub struct Hud<'a> {
    pub title: &'a str,
    /// For a window that has no menu bar to show it.
    pub credit: &'a str,
    pub facts: Facts,
    pub rules: &'a Rules,
    /// `None` until the level is dealt.
    pub game: Option<&'a Game>,
    pub rival: Option<&'a Challenge>,
    /// A replay brings its own.
    pub has_buttons: bool,
    pub is_enabled: &'a dyn Fn(PlayCommand) -> bool,
}

pub fn bar(panel: Panel, height: f32) -> Panel {
    let frame = Frame::NONE.inner_margin(Margin::symmetric(GAP_LARGE as i8, GAP as i8));
    panel.frame(frame).exact_size(height).resizable(false).show_separator_line(false)
}

/// The left, middle and right of a bar.
fn thirds(ui: &mut Ui, middle_width: f32) -> [Ui; 3] {
    let room = ui.available_rect_before_wrap();
    let middle = Rect::from_center_size(room.center(), vec2(middle_width, room.height()));
    let (forward, backward) = (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
    [
        (room.with_max_x(middle.left() - GAP), forward),
        (middle, forward),
        (room.with_min_x(middle.right() + GAP), backward),
    ]
    .map(|(rect, layout)| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

fn small_print(ui: &mut Ui, facts: &[String]) {
    if !facts.is_empty() {
        ui.add(Label::new(RichText::new(facts.join(" · ")).small().weak()).truncate());
    }
}

fn back_button(ui: &mut Ui) -> Option<Then> {
    let arrow = Button::new(widgets::icon(Icon::ArrowLeft, 18.0)).frame_when_inactive(false);
    let back = ui.add(arrow.min_size(Vec2::splat(layout::control_height(ui, 30.0))));
    back.accessible_name(tr!("command-back")).on_hover_text(tr!("command-back")).clicked().then_some(Then::Leave)
}

impl Hud<'_> {
    /// Takes its room from the edges of `ui`, and leaves the rest to the board.
    pub fn show(&self, ui: &mut Ui) -> Option<Then> {
        if layout::is_short(ui.ctx()) {
            return self.on_both_sides(ui);
        }
        if layout::is_narrow(ui.ctx()) {
            return self.above_and_below(ui);
        }
        let leaves = self.top_bar(ui);
        if !self.has_buttons {
            return leaves;
        }
        leaves.or(bar(Panel::bottom("play bottom"), 64.0).show(ui, |ui| self.button_bar(ui)).inner.map(Then::Run))
    }

    /// The way back, and the way back from a zoom. That stands here, since over the board it would hide tiles.
    fn back_and_fit(&self, ui: &mut Ui) -> Option<Then> {
        let leaves = back_button(ui);
        if !(self.is_enabled)(PlayCommand::Fit) {
            return leaves;
        }
        let fits = widgets::command_button(ui, PlayCommand::Fit, true).clicked();
        leaves.or(fits.then_some(Then::Run(PlayCommand::Fit)))
    }

    fn top_bar(&self, ui: &mut Ui) -> Option<Then> {
        let Facts { counts, rules } = &self.facts;
        let is_wide = ui.available_width() >= WIDTH_FOR_ONE_LINE_OF_FACTS;
        let (lines, height) = if rules.is_empty() || (rules.len() <= 2 && is_wide) {
            (vec![[&counts[..], rules].concat()], 60.0)
        } else {
            (vec![counts.clone(), rules.clone()], 66.0)
        };
        let shown = bar(Panel::top("play top"), height).show(ui, |ui| {
            let [mut left, mut middle, mut right] = thirds(ui, (ui.available_width() * 0.36).min(620.0));
            let leaves = self.back_and_fit(&mut left);
            left.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(RichText::new(self.title).size(18.0)).truncate());
                for facts in &lines {
                    small_print(ui, facts);
                }
            });
            if let Some(game) = self.game {
                if !clock::has_tracks(game, self.rival) {
                    let width = clock::TIME_WIDTH * if game.board().has_goals() { 2.2 } else { 1.0 };
                    middle.add_space((middle.available_width() - width).max(0.0) / 2.0);
                }
                clock::targets(&mut middle, game);
                clock::moves(&mut middle, game);
                clock::time(&mut middle, game);
                clock::tracks(&mut middle, game, self.rival);
                right.with_layout(Layout::top_down(Align::Max), |ui| score_and_goals(ui, game));
            }
            leaves
        });
        shown.inner
    }
}

fn score_and_goals(ui: &mut Ui, game: &Game) {
    let now = now(ui.ctx());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 28.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(game.score(now).total().to_string()).size(24.0));
        ui.weak(tr!("score"));
        if game.combo(now) > 0 && game.status(now) == Status::Playing {
            ui.colored_label(theme::palette(ui.ctx()).warning, tr!("combo", count = game.combo(now) + 1));
        }
    });
    small_print(ui, &facts::goals(game, now));
}
