//! One frame of the play screen.

use egui::{CentralPanel, Context, Panel, Ui};
use llk_core::level::Style;
use llk_core::measure::Brief;
use llk_core::{Game, Gravity, Status};
use llk_ui::art::{Looks, TileSet};
use llk_ui::command::{self, Command};
use llk_ui::platform::MissedDepth;
use llk_ui::platform::clock::now;
use llk_ui::settings::Settings;
use llk_ui::view::Replay;
use llk_ui::{tr, widgets};

use super::{Exit, PlayScreen, Stage};
use crate::play::cards::{self, Then};
use crate::play::command::PlayCommand;
use crate::play::hud::{self, Hud};
use crate::play::mechanics::Mechanic;
use crate::play::result::{self, LevelInfo};
use crate::play::{board, lesson, rival, watching};

impl PlayScreen {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, info: &LevelInfo) -> Option<Exit> {
        let ctx = &ui.ctx().clone();
        if let Some(practice) = &mut self.practice {
            let info =
                LevelInfo { title: tr!("lesson-practice-title", level = info.title.as_str()), ..LevelInfo::default() };
            if practice.show(ui, settings, &info).is_some() {
                self.practice = None;
            }
            return None;
        }
        self.follow_menu(ctx);
        // Taking the deal starts the clock.
        if self.mechanic_to_show(info).is_none() && !self.is_showing_words {
            self.poll(ctx);
        }
        self.follow_looks(settings.tile_set);
        if let Stage::Playing(session) = &mut self.stage {
            session.game.set_style(if info.is_in_book { Style::Puzzle } else { self.level.style });
        }
        // A challenge is a race, and keeps its clock. So does a paused game, since the setting may yet be taken back.
        let is_running = self.game().is_some_and(|game| game.status(now(ctx)) == Status::Playing);
        if info.is_relaxed && is_running && !self.deal.is_contest() {
            self.relax(ctx);
        }
        let commands = if command::keys_are_taken(ctx) { Vec::new() } else { PlayCommand::take_pressed(ctx) };
        widgets::paint_level_backdrop(ui.painter(), ui.available_rect_before_wrap(), self.level.backdrop);
        let mut then = self.show_hud(ui, settings, info);
        if self.replay.is_some() {
            self.show_replay(ui, settings);
        } else {
            let panel = CentralPanel::default().frame(egui::Frame::NONE);
            then = then.or(panel.show(ui, |ui| self.show_stage(ui, settings, info)).inner);
        }
        self.confirm(ctx);
        for command in commands {
            self.run(ctx, command);
        }
        self.go_on(ctx, then?)
    }

    fn follow_looks(&mut self, set: TileSet) {
        let wanted = Some((set, self.game().map(Game::id)));
        if std::mem::replace(&mut self.looks_are_for, wanted) != wanted {
            self.looks = match self.game() {
                Some(game) => Looks::in_play(&self.level, set, &game.dealt_level().grid),
                None => Looks::new(&self.level, set),
            };
        }
    }

    fn practise(&mut self, ctx: &Context) {
        let Some(game) = self.game() else { return };
        let mut level = llk_core::lessons::lesson(lesson::missed_words(game, &self.level));
        level.backdrop = self.level.backdrop;
        // They have just been listed.
        self.practice = Some(Box::new(Self { is_showing_words: false, ..Self::new(ctx, level) }));
    }

    fn relax(&mut self, ctx: &Context) {
        if let Stage::Playing(session) = &mut self.stage {
            session.relax(now(ctx));
        }
    }

    fn show_hud(&self, ui: &mut Ui, settings: &Settings, info: &LevelInfo) -> Option<Then> {
        let (ctx, is_playing, rules) = (ui.ctx().clone(), self.replay.is_none(), &self.level.rules);
        // One's own clock and score do not belong above a game that is being watched.
        let game = self.game().filter(|_| is_playing);
        let hud = Hud {
            title: &info.title,
            credit: &info.credit,
            facts: hud::facts(game, rules, &self.mechanics, self.camera.is_turned(), settings),
            rules,
            game,
            rival: self.rival(),
            has_buttons: is_playing,
            is_enabled: &|command| self.is_enabled(&ctx, command),
        };
        hud.show(ui)
    }

    /// What the line under the board says while nothing else needs saying.
    fn description(&self, info: &LevelInfo) -> String {
        let slides_another_way = self.camera.is_turned() && self.level.rules.gravity != Gravity::Off;
        // Ours name sides only for gravity. An author's may name them for anything, but are not ours to drop.
        let own = if slides_another_way && info.is_built_in { "" } else { &info.description };
        let description = match (self.missed_depth, own) {
            (Some(MissedDepth::Deeper), _) => tr!("depth-missed-deeper"),
            // An easier board breaks no promise, so it does not push other words aside.
            (Some(MissedDepth::Shallower(depth)), "") if self.mechanics.is_empty() => {
                tr!("depth-missed-shallower", depth = u32::from(depth))
            }
            (_, "") => Mechanic::explain(&self.mechanics, " "),
            (_, own) => own.to_owned(),
        };
        let turned = if slides_another_way {
            Some(tr!("board-turned"))
        } else {
            (self.camera.is_turned() && !info.is_built_in && !own.is_empty()).then(|| tr!("board-turned-clockwise"))
        };
        let small = self.camera.has_tiny_cells().then(|| tr!("board-zooms"));
        // The campaign teaches it in its own words.
        let needs_rule = info.is_newcomer && !info.is_built_in && self.level.rules.link_turns.is_usual();
        let rule = if lesson::has_words(&self.level) {
            Some(tr!("lesson-rule"))
        } else {
            needs_rule.then(|| tr!("first-rule"))
        };
        let parts = [turned, small, Some(description), rule].into_iter().flatten().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" ")
    }

    fn mechanic_to_show(&self, info: &LevelInfo) -> Option<Mechanic> {
        info.new_mechanic.filter(|_| self.game().is_none())
    }

    fn show_stage(&mut self, ui: &mut Ui, settings: &Settings, info: &LevelInfo) -> Option<Then> {
        if let Some(mechanic) = self.mechanic_to_show(info) {
            return cards::new_rule(ui, mechanic, settings);
        }
        if self.is_showing_words {
            return lesson::words_card(ui, &self.level);
        }
        let description = &self.description(info);
        match &mut self.stage {
            Stage::Dealing(_) => {
                cards::dealing(ui);
                None
            }
            Stage::Invited => rival::invitation(ui, self.deal.rival()?),
            Stage::Refused(error) => cards::refused(ui, error, &self.level, settings),
            Stage::Playing(session) => {
                session.effects.reduced_motion = settings.reduced_motion;
                session.effects.is_red_for_wrong = self.level.style == Style::Lesson;
                let has_rival = self.deal.is_contest();
                let looks = &self.looks;
                let selected = session.selected.and_then(|pos| session.game.board().cell(pos)?.kind());
                let advice = selected.filter(|&kind| looks.is_flower_or_season(kind)).map(|_| tr!("mahjong-matching"));
                let way_out =
                    hud::message_line(ui, session, advice.as_ref().unwrap_or(description), has_rival, settings);
                board::show(ui, session, &mut self.camera, &self.level, looks, settings);
                match session.game.status(now(ui.ctx())) {
                    Status::Playing => way_out.map(Then::Run),
                    Status::Paused if self.unconfirmed.is_some() || self.waits_for_menu => None,
                    Status::Paused if !session.has_given_up => cards::paused(ui, description, &self.deal),
                    // The ranking takes the place of the card.
                    _ if self.deal.is_race() => None,
                    Status::Paused | Status::Won | Status::TimeUp => {
                        result::show(ui, session, info, &self.level, &self.deal, self.is_first_attempt)
                    }
                }
            }
        }
    }

    fn go_on(&mut self, ctx: &Context, then: Then) -> Option<Exit> {
        ctx.request_repaint();
        match then {
            Then::Next => return Some(Exit::Next),
            Then::Leave => return Some(Exit::Back),
            Then::Challenge => return Some(Exit::Challenge),
            Then::SendResults => return Some(Exit::SendResults),
            Then::Learn(mechanic) => return Some(Exit::Learnt(mechanic)),
            // The par of a puzzle takes a search.
            Then::Accept if self.level.style == Style::Puzzle => self.stage = Stage::Dealing(self.start_dealing(ctx)),
            Then::Accept => self.begin(ctx, &self.rival()?.dealt().clone(), Brief::default()),
            Then::Begin => {
                self.is_showing_words = false;
                command::release_focus(ctx);
            }
            Then::Practise => self.practise(ctx),
            Then::KeepPlaying => {
                self.relax(ctx);
                command::release_focus(ctx);
            }
            Then::Run(command) => self.run(ctx, command),
            Then::TryAnyway => {
                self.begin(ctx, &llk_core::make::deal_unproved(&self.level, rand::random()), Brief::default());
            }
            Then::Watch => {
                let dealt = self.game()?.dealt_level();
                self.replay = Some(Replay::new(&dealt.grid, dealt.rules, dealt.solution?, ctx.time()));
            }
        }
        None
    }

    fn show_replay(&mut self, ui: &mut Ui, settings: &Settings) {
        let Some(replay) = &mut self.replay else { return };
        let is_closed = watching::show_replay(ui, replay, &mut self.camera, &self.looks, settings, |ui, replay| {
            if let Some((rival, elapsed)) = self.deal.rival().zip(replay.played_time()) {
                hud::bar(Panel::bottom("play rival"), 40.0).show(ui, |ui| rival::caption(ui, rival, elapsed));
            }
        });
        if is_closed {
            self.replay = None;
        }
    }
}
