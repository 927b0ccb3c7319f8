//! A guest's time in a room: the lobby or the levels, the game, and how things stand with the host.

use std::time::Duration;

use egui::{Context, Frame, Label, Margin, Panel, RichText, Ui};
use llk_core::lessons::WordPair;
use llk_core::level::Style;
use llk_core::results::Summary;
use llk_room::protocol::Refusal;
use llk_room::{Guest, GuestId, Levels, Link, RoomAddress, Stage};
use llk_ui::command::Icon;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::Task;
use llk_ui::platform::clock::now;
use llk_ui::theme::{self, GAP};
use llk_ui::view::show_word_pairs;
use llk_ui::widgets::{labelled_button, plain_button, primary_button};
use llk_ui::{Shell, layout, tr, words};

use super::door::{self, Entrant, Parting};
use super::game::RoomGame;
use super::line::Line;
use super::{level_list, standings};
use crate::library::memory::Unsent;
use crate::play::{Exit, LevelInfo, PlayScreen, Scene};
use crate::results::SendResults;
use crate::screens::titled;

/// A shorter gap in the connection is not worth a word.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Visit {
    line: Line,
    token: u64,
    /// The id and the number of deeds of each unsent attempt, when they were last stored.
    stored_as: Vec<(u64, usize)>,
    game: Option<RoomGame>,
    /// The guest's revision when it was last looked at for a game to go on with.
    resumed_at: Option<u64>,
    /// By level. `None` when it has to be worked out again.
    best: Option<Vec<Option<Summary>>>,
    /// The host has a screen of their own, and sees this one only to play.
    is_host: bool,
    is_host_choosing: bool,
    is_racing: bool,
    is_asking_to_leave: bool,
    sending: SendResults,
}

/// What is wrong with the connection, if that is worth saying.
fn trouble(ctx: &Context, guest: &Guest) -> Option<String> {
    match guest.link() {
        Link::Joined => None,
        Link::Missing { since } if now(ctx) < since + PATIENCE => None,
        Link::Missing { .. } if guest.standing().is_none() => Some(tr!("room-unreached")),
        Link::Missing { .. } => Some(tr!("room-host-missing")),
        Link::Refused(refusal) => Some(tr!(&format!("room-refused-{refusal:?}"))),
    }
}

impl Visit {
    pub fn new(ctx: &Context, Entrant { address, identity, unsent }: Entrant, is_host: bool) -> Self {
        let (token, mut line) = (identity.token, Line::new(ctx, address, identity));
        for (place, data) in unsent.into_iter().flat_map(|unsent| unsent.attempts) {
            line.guest.take_up(place, data);
        }
        Self {
            line,
            token,
            stored_as: Vec::new(),
            game: None,
            resumed_at: None,
            best: None,
            is_host,
            is_host_choosing: true,
            is_racing: false,
            is_asking_to_leave: false,
            sending: SendResults::default(),
        }
    }

    pub fn id(&self) -> Option<GuestId> {
        self.line.guest.standing().map(|own| own.id)
    }

    fn is_a_race(&self) -> bool {
        self.line.guest.live().view.race.is_some()
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.game.as_ref().filter(|_| self.is_racing || !self.is_a_race()).map(|game| &game.screen)
    }

    pub fn play_screen_mut(&mut self) -> Option<&mut PlayScreen> {
        self.play_screen()?;
        self.game.as_mut().map(|game| &mut game.screen)
    }

    /// Whether it takes the place of the host's own screen.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_in_front(&self) -> bool {
        if self.is_a_race() { self.is_racing } else { self.is_host_choosing && self.id().is_some() }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn come_to_front(&mut self) {
        self.is_host_choosing = true;
    }

    pub fn follow(&mut self, ctx: &Context, shell: &mut Shell, is_away: bool) {
        self.line.receive(ctx);
        let guest = &mut self.line.guest;
        let is_shut_out = matches!(guest.link(), Link::Refused(Refusal::Removed | Refusal::Elsewhere));
        let is_outdated = |game: &mut RoomGame| {
            is_shut_out || game.is_stale(guest) || (game.has_been_ended(guest) && !game.is_on(ctx, guest))
        };
        self.game.take_if(is_outdated);
        if self.game.is_none() && !is_shut_out && guest.levels().is_some() && guest.standing().is_some() {
            if guest.live().view.race.is_some() {
                self.game = RoomGame::of_race(ctx, guest);
            } else if self.resumed_at.replace(guest.revision()) != Some(guest.revision()) {
                self.game = guest.last_place().and_then(|place| RoomGame::unfinished(ctx, guest, place.level));
                self.best = None;
            }
        }
        if let Some(game) = &mut self.game {
            if game.place.round.is_none() && (is_away || self.sending.is_asking()) {
                game.screen.pause(ctx);
            }
            game.follow(ctx, guest, &mut shell.speaker);
            self.best = None;
        }
        self.is_racing = self.game.as_ref().is_some_and(|game| game.place.round.is_some() && game.is_on(ctx, guest));
        self.line.send(ctx);
        self.store_unsent(shell);
    }

    /// What is stored may have arrived since. That does no harm, as the host takes each deed once.
    fn store_unsent(&mut self, shell: &Shell) {
        let guest = &self.line.guest;
        let extents: Vec<_> = guest.unsent().map(|(_, data)| (data.id, data.deeds.len())).collect();
        if extents.iter().any(|extent| !self.stored_as.contains(extent)) {
            let attempts = guest.unsent().map(|(place, data)| (place, data.clone())).collect();
            let unsent = Unsent { token: self.token, attempts };
            door::remember(shell, move |stored| stored.unsent = Some(unsent.clone()));
            self.stored_as = extents;
        }
    }

    /// Asks before the window closes on moves that no host will get. Returns whether it does.
    pub fn asks_before_quitting(&mut self) -> bool {
        self.is_asking_to_leave |= self.line.guest.has_unsent() && self.line.guest.link() != Link::Joined;
        self.is_asking_to_leave
    }

    pub fn go_back(&mut self, ctx: &Context) {
        if self.game.as_mut().is_some_and(|game| game.screen.uncover()) {
            return;
        }
        match &mut self.game {
            Some(game) if game.place.round.is_none() => self.put_game_away(ctx),
            Some(game) if self.is_racing && self.is_host => game.screen.run(ctx, crate::play::PlayCommand::GiveUp),
            _ if self.is_host => self.is_host_choosing = false,
            _ => self.is_asking_to_leave = true,
        }
    }

    fn put_game_away(&mut self, ctx: &Context) {
        let Some(RoomGame { place, screen, .. }) = self.game.take() else { return };
        if let Some(game) = screen.game() {
            self.line.guest.note(place, game, now(ctx));
        }
    }

    fn send_results(&mut self, ctx: &Context) {
        let result = self.line.guest.result();
        self.sending.start(Task::spawn(ctx, move |_| result));
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.play_screen().is_some() {
            self.show_game(ui, shell);
        } else {
            self.show_room(ui, shell);
        }
        // What has been played in this frame is not to wait for the next.
        self.follow(ui.ctx(), shell, false);
    }

    fn show_game(&mut self, ui: &mut Ui, shell: &Shell) {
        let (ctx, guest) = (&ui.ctx().clone(), &self.line.guest);
        let Some((game, levels)) = self.game.as_mut().zip(guest.levels()) else { return };
        let frame = Frame::NONE.fill(theme::palette(ctx).panel).inner_margin(Margin::symmetric(GAP as i8, 0));
        let strip =
            Panel::bottom("room strip").frame(frame).exact_size(24.0).resizable(false).show_separator_line(false);
        strip.show(ui, |ui| {
            let line = |ui: &mut Ui, text: RichText| {
                ui.centered_and_justified(|ui| ui.add(Label::new(text.size(13.0)).truncate()))
            };
            match (trouble(ctx, guest), guest.standing()) {
                (Some(_), _) if guest.link() == Link::Refused(Refusal::Closed) => {
                    line(ui, RichText::new(tr!("room-closed-short")).color(ui.visuals().warn_fg_color));
                }
                (Some(_), _) => {
                    drop(line(ui, RichText::new(tr!("room-missing-short")).color(ui.visuals().warn_fg_color)));
                }
                (None, Some(own)) if game.place.round.is_some() => standings::strip(ui, &guest.live().view, own.id),
                (None, _) => drop(line(ui, RichText::new(tr!("room-playing-as", name = guest.name())).weak())),
            }
        });
        let (next, own) = (game.place.level + 1, levels.get(game.place.level));
        let info = LevelInfo {
            title: own.map(level_list::title).unwrap_or_default(),
            description: words::one_line(&game.screen.level().description),
            is_newcomer: game.place.level == 0,
            has_next: next < levels.count(),
            can_send_results: guest.link() != Link::Joined,
            is_relaxed: shell.settings.relaxed,
            ..LevelInfo::default()
        };
        match game.screen.show(ui, &shell.settings, &info) {
            Some(Exit::Back) => self.go_back(ctx),
            Some(Exit::Next) => {
                self.put_game_away(ctx);
                self.game = RoomGame::at_own_pace(ctx, &self.line.guest, next);
            }
            Some(Exit::SendResults) => self.send_results(ctx),
            Some(Exit::Challenge | Exit::Learnt(_)) | None => {}
        }
    }

    fn show_room(&mut self, ui: &mut Ui, shell: &Shell) {
        let levels = self
            .line
            .guest
            .levels()
            .cloned()
            .filter(|_| self.id().is_some() || !self.line.guest.live().view.standings.is_empty());
        let title = levels.as_ref().map(|levels| levels.edition.title.clone()).filter(|title| !title.is_empty());
        let name = self.line.guest.name().to_owned();
        let goes_back =
            titled::show(ui, &title.unwrap_or_else(|| tr!("command-play-together").replace('…', "")), &name, |ui| {
                ui.add_space(GAP);
                let is_troubled = self.show_trouble(ui);
                let is_shut_out =
                    matches!(self.line.guest.link(), Link::Refused(refusal) if refusal != Refusal::Closed);
                match (&levels, &self.line.fault) {
                    (_, Some(fault)) => drop(ui.colored_label(ui.visuals().error_fg_color, words::read_error(fault))),
                    _ if is_shut_out => {}
                    (None, None) if is_troubled => {}
                    (None, None) => drop(ui.weak(tr!("room-joining"))),
                    (Some(levels), None) if self.is_a_race() => self.show_race(ui, levels, shell),
                    (Some(levels), None) => self.show_levels(ui, levels),
                }
            });
        if goes_back {
            self.go_back(ui.ctx());
        }
    }

    /// Returns whether there is any.
    fn show_trouble(&mut self, ui: &mut Ui) -> bool {
        let Some(text) = trouble(ui.ctx(), &self.line.guest) else { return false };
        ui.label(RichText::new(text).size(16.0).color(ui.visuals().warn_fg_color));
        ui.horizontal_wrapped(|ui| {
            let link = self.line.guest.link();
            let is_worth_a_try = matches!(link, Link::Refused(Refusal::Elsewhere | Refusal::Locked | Refusal::Full));
            let again =
                if link == Link::Refused(Refusal::Elsewhere) { tr!("play-here") } else { tr!("room-try-again") };
            if is_worth_a_try && primary_button(ui, &again).clicked() {
                self.line.guest.rejoin(now(ui.ctx()));
            }
            let guest = &self.line.guest;
            let has_results = guest.last_place().is_some() && guest.levels().is_some() && !is_worth_a_try;
            if has_results && labelled_button(ui, Icon::Send, &tr!("command-send-results"), true).clicked() {
                self.send_results(ui.ctx());
            }
        });
        ui.add_space(GAP);
        true
    }

    fn show_levels(&mut self, ui: &mut Ui, levels: &Levels) {
        let best = self.best.get_or_insert_with(|| level_list::best_attempts(&self.line.guest));
        let is_won = |level: &usize| best.get(*level).copied().flatten().is_some_and(|best| best.is_won());
        let (won, next) =
            ((0..levels.count()).filter(is_won).count(), (0..levels.count()).find(|level| !is_won(level)));
        let mut facts = tr!("pack-won", won = won, count = levels.count());
        if self.line.guest.link() == Link::Joined {
            facts = format!("{facts} · {}", tr!("room-results-go-by-themselves"));
        }
        ui.weak(facts);
        let mut chosen = None;
        if next.is_some() {
            let is_entered = llk_ui::command::take_key_if_unfocused(ui.ctx(), egui::Key::Enter);
            chosen = next.filter(|_| primary_button(ui, &tr!("command-play")).clicked() || is_entered);
        } else {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("pack-done"));
        }
        ui.add_space(GAP);
        if let Some(level) = level_list::show(ui, levels, best).or(chosen) {
            self.game = RoomGame::at_own_pace(ui.ctx(), &self.line.guest, level);
            ui.ctx().request_repaint();
        }
    }

    fn show_race(&mut self, ui: &mut Ui, levels: &Levels, shell: &Shell) {
        let (own, guest) = (self.id(), &mut self.line.guest);
        let Some(race) = guest.live().view.race else { return };
        if guest.link() == Link::Joined && matches!(race.stage, Stage::Lobby | Stage::Undealt | Stage::Over) {
            let is_entered =
                race.starts_when_ready && llk_ui::command::take_key_if_unfocused(ui.ctx(), egui::Key::Enter);
            ui.horizontal_wrapped(|ui| {
                if !race.starts_when_ready {
                    return drop(ui.weak(tr!("race-waits-for-host")));
                }
                let button = if guest.is_ready() {
                    plain_button(ui, &tr!("race-not-ready"))
                } else {
                    primary_button(ui, &tr!("race-ready"))
                };
                if button.clicked() || is_entered {
                    guest.set_ready(!guest.is_ready());
                }
                let here = || guest.live().view.standings.iter().filter(|standing| standing.is_here);
                ui.weak(tr!(
                    "race-waits-for-all",
                    ready = here().filter(|it| it.is_ready).count(),
                    count = here().count().max(2)
                ));
            });
        }
        let has_won = guest.standing().and_then(|own| own.lane).is_some_and(|lane| lane.finished_ms.is_some());
        if let Some(level) =
            levels.get(race.level).filter(|level| has_won && !level.whole.win_message.trim().is_empty())
        {
            let message = RichText::new(words::lines(&level.whole.win_message)).color(theme::palette(ui.ctx()).accent);
            layout::scroll_beyond(ui, 80.0, |ui| ui.label(message.size(16.0)));
        }
        let lesson = levels.get(race.level).map(|level| &level.whole).filter(|level| level.style == Style::Lesson);
        if race.stage == Stage::Lobby && !layout::is_short(ui.ctx()) {
            Panel::bottom("the rule")
                .frame(Frame::NONE.inner_margin(GAP))
                .show_separator_line(false)
                .resizable(false)
                .show(ui, |ui| {
                    ui.vertical_centered(|ui| {
                        ui.set_max_width(400.0_f32.min(ui.available_width()));
                        if let Some(lesson) = lesson {
                            let height = ui.ctx().content_rect().height() / 2.0;
                            layout::scroll_beyond(ui, height, |ui| show_word_pairs(ui, &WordPair::all_of(lesson)));
                            ui.label(tr!("lesson-rule"));
                        } else {
                            Scene::of_linking().show(ui, &tr!("command-how-to-play"), shell.settings.tile_set);
                            ui.label(tr!("first-rule"));
                        }
                    });
                });
        }
        standings::show(ui, guest.live(), levels, own);
    }

    /// Returns why the visit ends, if it does.
    pub fn show_dialogs(&mut self, ctx: &Context, shell: &mut Shell) -> Option<Parting> {
        self.sending.show(ctx, shell);
        let guest = &self.line.guest;
        if guest.link() == Link::Refused(Refusal::NameTaken) {
            return Some(Parting::NameTaken);
        }
        if !self.is_asking_to_leave {
            return None;
        }
        let (text, choices) = match guest.link() {
            _ if guest.has_unsent() => (tr!("leave-unsent"), vec![tr!("command-send-results"), tr!("leave-anyway")]),
            Link::Joined => (tr!("leave-question"), vec![tr!("leave")]),
            Link::Missing { .. } | Link::Refused(_) => return Some(Parting::Left),
        };
        let reply = dialogs::question(ctx, &tr!("leave-title"), &text, &choices);
        self.is_asking_to_leave = matches!(reply, Reply::Waiting);
        match reply {
            Reply::Chose(choice) if choice + 1 == choices.len() => return Some(Parting::Left),
            Reply::Chose(_) => self.send_results(ctx),
            Reply::Waiting | Reply::Cancelled => {}
        }
        None
    }

    pub fn leave(self) -> RoomAddress {
        self.line.hang_up()
    }
}
