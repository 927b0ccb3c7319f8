//! Watching a solution or a game that was played: play, pause, step and scrub.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Layout, Painter, Slider, Ui};
use llk_core::game::Playback;
use llk_core::{Board, Change, Grid, Move, Rules};
use lucide_icons::Icon;

use super::{Effects, Geometry, marks, paint_board, paint_guides};
use crate::art::Looks;
use crate::command::{Command, keys_are_taken};
use crate::layout::{self, control_height};
use crate::settings::Settings;
use crate::theme::{BLUE, GAP};
use crate::widgets::{icon, tool_button};
use crate::{commands, tr};

const SECONDS_A_MOVE: f64 = 0.8;
/// A game that was played keeps its own pace, within these bounds.
const PLAYED_SECONDS_A_MOVE: (f64, f64) = (0.3, 2.5);

commands! {
    enum Control {
        First => "replay-first", SkipBack, [PLAIN + Home];
        Back => "replay-back", StepBack, [PLAIN + ArrowLeft], repeats;
        Play => "replay-play", Play, [PLAIN + Space];
        Forward => "replay-forward", StepForward, [PLAIN + ArrowRight], repeats;
    }
}

enum Script {
    Solution(Vec<Move>),
    /// It may have bombs, shuffles and undos.
    Played(Arc<Playback>),
}

pub struct Replay {
    start: Board,
    rules: Rules,
    script: Script,
    board: Board,
    done: usize,
    /// While playing: the time of the next move.
    next_at: Option<f64>,
    effects: Effects,
}

impl Replay {
    pub fn new(grid: &Grid, rules: Rules, moves: Vec<Move>, now: f64) -> Self {
        let start = Board::new(grid, &rules);
        Self {
            board: start.clone(),
            start,
            rules,
            script: Script::Solution(moves),
            done: 0,
            next_at: Some(now + SECONDS_A_MOVE),
            effects: Effects::default(),
        }
    }

    pub fn of_game(played: &Arc<Playback>, now: f64) -> Self {
        let opening = Self::new(&played.board_after(0).to_grid(), *played.rules(), Vec::new(), now);
        Self { script: Script::Played(Arc::clone(played)), ..opening }
    }

    fn length(&self) -> usize {
        match &self.script {
            Script::Solution(moves) => moves.len(),
            Script::Played(played) => played.steps().len(),
        }
    }

    /// `None` also before a bomb, a shuffle or an undo.
    fn coming_move(&self) -> Option<Move> {
        match &self.script {
            Script::Solution(moves) => moves.get(self.done).copied(),
            Script::Played(played) => match played.steps().get(self.done)?.change {
                Change::Matched(pair, _) => Some(pair),
                Change::Tied(_)
                | Change::Lifted(_)
                | Change::Bombed(_)
                | Change::Shuffled
                | Change::Undone
                | Change::Hinted(_)
                | Change::Learnt => None,
            },
        }
    }

    fn seconds_to_next(&self) -> f64 {
        let Script::Played(played) = &self.script else { return SECONDS_A_MOVE };
        let at = |index: usize| played.steps().get(index).map_or(0.0, |step| step.at.as_secs_f64());
        (at(self.done) - self.done.checked_sub(1).map_or(0.0, at))
            .clamp(PLAYED_SECONDS_A_MOVE.0, PLAYED_SECONDS_A_MOVE.1)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player's clock showed in this position. A solution has no clock.
    pub fn played_time(&self) -> Option<Duration> {
        let Script::Played(played) = &self.script else { return None };
        Some(played.steps().iter().take(self.done).next_back().map_or(Duration::ZERO, |step| step.at))
    }

    fn step(&mut self, now: f64) {
        let before = self.board.clone();
        if let Script::Played(played) = &self.script {
            let Some(step) = played.steps().get(self.done) else { return };
            self.done += 1;
            self.board = played.board_after(self.done);
            self.effects.show_change(&step.change, &before, &self.board, now);
        } else if let Some(next) = self.coming_move()
            && let Ok(link) = self.board.play(next)
        {
            self.effects.show_change(&Change::Matched(next, link), &before, &self.board, now);
            self.done += 1;
        }
    }

    fn seek(&mut self, done: usize) {
        match &self.script {
            Script::Solution(moves) => {
                self.board.clone_from(&self.start);
                self.done = moves.iter().take(done).take_while(|&&next| self.board.play(next).is_ok()).count();
            }
            Script::Played(played) => (self.board, self.done) = (played.board_after(done), done),
        }
        self.next_at = None;
        self.effects.clear();
    }

    fn run(&mut self, control: Control, now: f64) {
        match control {
            Control::First => self.seek(0),
            Control::Back => self.seek(self.done.saturating_sub(1)),
            Control::Forward => {
                self.next_at = None;
                self.step(now);
            }
            Control::Play if self.next_at.is_some() => self.next_at = None,
            Control::Play => {
                if self.done == self.length() {
                    self.seek(0);
                }
                self.next_at = Some(now + SECONDS_A_MOVE / 2.0);
            }
        }
    }

    /// The row of controls, which also keeps the replay going. Returns whether Close was chosen.
    pub fn controls(&mut self, ui: &mut Ui) -> bool {
        let now = ui.ctx().time();
        let mut pressed = if keys_are_taken(ui.ctx()) { Vec::new() } else { Control::take_pressed(ui.ctx()) };
        let is_narrow = layout::is_narrow(ui.ctx());
        if is_narrow {
            ui.horizontal(|ui| self.scrubber(ui, 0.0));
        }
        let row = ui.horizontal(|ui| {
            for &control in Control::ALL {
                let clicked = if control == Control::Play && self.next_at.is_some() {
                    control
                        .explain(
                            ui.add_sized([control_height(ui, 32.0); 2], egui::Button::new(icon(Icon::Pause, 17.0))),
                        )
                        .clicked()
                } else {
                    tool_button(ui, control, true, false).clicked()
                };
                if clicked {
                    pressed.push(control);
                }
            }
            if !is_narrow {
                self.scrubber(ui, 74.0);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(tr!("close")).clicked()).inner
        });
        for control in pressed {
            self.run(control, now);
            ui.ctx().request_repaint();
        }
        if self.next_at.is_some_and(|next_at| now >= next_at) {
            self.step(now);
            self.next_at = (self.done < self.length()).then_some(now + self.seconds_to_next());
        }
        if let Some(next_at) = self.next_at {
            ui.ctx().request_repaint_after_secs((next_at - now) as f32);
        }
        row.inner
    }

    /// It fills its row but for `spare` points.
    fn scrubber(&mut self, ui: &mut Ui, spare: f32) {
        const COUNT_WIDTH: f32 = 66.0;
        let mut done = self.done;
        ui.spacing_mut().slider_width = (ui.available_width() - spare - COUNT_WIDTH - GAP).max(30.0);
        let slider = Slider::new(&mut done, 0..=self.length()).show_value(false);
        if ui.add(slider).accessible_name(tr!("replay-position")).changed() {
            self.seek(done);
        }
        ui.add_sized([COUNT_WIDTH, 24.0], egui::Label::new(format!("{} / {}", self.done, self.length())).extend());
    }

    /// The board, with the coming move marked.
    pub fn paint(&mut self, painter: &Painter, geometry: &Geometry, looks: &Looks, settings: &Settings) {
        let now = painter.ctx().time();
        self.effects.reduced_motion = settings.reduced_motion;
        paint_board(painter, geometry, &self.board, &self.effects, looks, now);
        paint_guides(painter, geometry, self.effects.pulling(&self.board, now), &self.rules);
        if let Some(next) = self.coming_move() {
            for pos in [next.0, next.1] {
                marks::hint(painter, self.effects.tile_rect(geometry, pos, now));
            }
            if let (None, Ok(link)) = (self.next_at, self.board.link(next)) {
                marks::link(painter, geometry, &link, BLUE);
            }
        }
        self.effects.paint(painter, geometry, looks, now);
    }
}
