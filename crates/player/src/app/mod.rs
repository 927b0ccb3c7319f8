//! The player's window: its state, and one frame of it.

mod browsing;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod earnings;
mod opening;
mod other_windows;
mod playing;
mod receiving;
mod reloading;
mod removing;
mod run;
mod sending;
mod sharing;

use std::path::Path;

use earnings::Earnings;
use egui::{Context, Event, Key, Ui};
use llk_ui::command::{self, Command};
use llk_ui::dialogs::Reply;
use llk_ui::file_dialog::FileDialog;
use llk_ui::platform::{self, Host, IS_PAGE, Task};
use llk_ui::window::{self, Placement};
use llk_ui::{Shell, tr, words};
use opening::Opening;
use playing::Appearing;
use receiving::Receiving;
use reloading::InHand;
use removing::Removing;
use sending::Sending;

use crate::command::AppCommand;
use crate::library::collection::{BuiltInLevel, Collection};
use crate::library::current::Current;
use crate::library::memory::Memory;
use crate::library::pick::Pick;
use crate::library::quick::QuickPlay;
use crate::library::recent::Recent;
use crate::library::recorder::Recorder;
use crate::library::source::Source;
use crate::library::unfinished::{self, Unfinished};
use crate::library::{hand_over, older_pages};
use crate::play::{DealAhead, PlayScreen};
use crate::results::{Results, SendResults};
use crate::screens::{home, how_to_play, menus, quick_play};
use crate::together::Together;

const SMALLEST_WINDOW: egui::Vec2 = egui::vec2(360.0, 480.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    /// The level that the player was started with is being read. Home would only flash by.
    Starting,
    Home,
    Campaign,
    PuzzleBook,
    Folder,
    Pack,
    Recent,
    Calendar,
    Records,
    Results,
    Play,
}

pub struct PlayerApp {
    appearing: Appearing,
    shell: Shell,
    placement: Placement,
    recorder: Recorder,
    earnings: Earnings,
    campaign: Collection,
    puzzle_book: Collection,
    folder: Option<Collection>,
    pack: Option<Collection>,
    recent: Recent,
    screen: Screen,
    /// A game in progress waits, paused, while another screen shows.
    current: Option<Current>,
    in_hand: InHand,
    next_level: DealAhead,
    opening: Opening,
    taking_over: Task<Option<Unfinished>>,
    removing: Removing,
    receiving: Receiving,
    sending: Sending,
    send_results: SendResults,
    results: Results,
    /// Where Back leads from the results.
    before_results: Screen,
    /// It covers whichever screen is shown.
    together: Together,
    quick_play: QuickPlay,
    is_choosing_quick_play: bool,
    is_reading_how_to_play: bool,
    file_dialog: FileDialog<()>,
    handing_over: Task<Result<(), hand_over::Failure>>,
}

impl PlayerApp {
    pub fn new(ctx: &Context, host: Host, built_in: &[BuiltInLevel], open: Option<&Path>) -> Self {
        let shell = Shell::new(ctx, host);
        if IS_PAGE {
            shell.store.write(older_pages::merge);
        } else if shell.settings.full_screen {
            // A browser grants it only after a tap.
            platform::window::set_full_screen(ctx, true);
        }
        let Memory { placement, name, .. } = shell.store.load();
        let mut app = Self {
            appearing: Appearing::Awaited,
            placement,
            recent: Recent::load(&shell.store, &shell.host),
            recorder: Recorder::load(&shell.store),
            earnings: Earnings::new(ctx),
            quick_play: shell.store.load(),
            results: Results::new(shell.host.results_folder()),
            shell,
            campaign: Collection::campaign(built_in),
            puzzle_book: Collection::puzzle_book(built_in),
            folder: None,
            pack: None,
            screen: Screen::Starting,
            current: None,
            next_level: DealAhead::default(),
            in_hand: InHand::default(),
            opening: Opening::default(),
            taking_over: Task::default(),
            removing: Removing::default(),
            receiving: Receiving::default(),
            sending: Sending::new(name),
            send_results: SendResults::default(),
            before_results: Screen::Home,
            together: Together::default(),
            is_choosing_quick_play: false,
            is_reading_how_to_play: false,
            file_dialog: FileDialog::default(),
            handing_over: Task::default(),
        };
        let is_of_a_room = IS_PAGE && open.and_then(receiving::room_address).is_some();
        if is_of_a_room || !app.return_to_level_in_hand(ctx) {
            match open {
                Some(path) => app.open(ctx, path),
                None => app.resume_latest_game(ctx),
            }
        }
        app.recorder.read_again(&app.shell.store);
        app
    }

    /// For start-up, since it waits for the disk.
    fn resume_latest_game(&mut self, ctx: &Context) {
        if let Some(game) = unfinished::latest(self.shell.store.folder(), &self.shell.host) {
            self.play(ctx, Current::resume(ctx, game));
        }
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.together.play_screen().or(self.playing().map(|current| &current.screen))
    }

    pub fn together(&self) -> &Together {
        &self.together
    }

    fn playing(&self) -> Option<&Current> {
        self.current.as_ref().filter(|_| self.screen == Screen::Play && !self.together.is_shown())
    }

    fn next_in_campaign(&self) -> Option<Pick> {
        self.campaign.next_to_win(&self.recorder.records.progress).map(Pick::from)
    }

    fn is_in_dialog(&self) -> bool {
        self.shell.is_in_dialog()
            || self.file_dialog.is_open()
            || self.is_choosing_quick_play
            || self.is_reading_how_to_play
            || self.opening.is_asking()
            || self.is_game_elsewhere()
            || self.removing.unconfirmed.is_some()
            || self.sending.is_challenging
            || self.send_results.is_asking()
            || self.results.is_asking()
            || self.receiving.is_asking()
    }

    fn poll(&mut self, ctx: &Context) {
        if platform::window::may_have_missed_changes(ctx) {
            self.recent.refresh(&self.shell.store, &self.shell.host);
            self.catch_up(ctx);
            if self.screen == Screen::Results {
                self.results.inbox.refresh();
            }
        }
        self.results.poll(ctx, &mut self.shell);
        if let Some(folder) = &mut self.folder {
            folder.poll();
        }
        self.recorder.poll();
        self.follow_other_windows(ctx);
        self.poll_receiving(ctx);
        self.poll_opening(ctx);
        if self.screen == Screen::Starting && !self.receiving.is_loading() && !self.opening.is_looking() {
            self.leave_for(ctx, Screen::Home);
        }
        self.poll_sending(ctx);
        let cause = match self.handing_over.poll() {
            Some(Err(hand_over::Failure::Copy(error))) => words::save_error(&error),
            Some(Err(hand_over::Failure::Start(error))) => tr!("editor-missing", cause = words::io_error(&error)),
            Some(Ok(())) | None => return,
        };
        self.shell.messages.push(tr!("edit-failed"), cause);
    }

    /// The results take what is pasted or dropped by themselves, and a room takes nothing.
    fn takes_arrivals(&self) -> bool {
        self.screen != Screen::Results && !self.together.is_shown()
    }

    fn take_input(&mut self, ctx: &Context) -> Vec<AppCommand> {
        if command::keys_are_taken(ctx) || self.is_in_dialog() {
            return Vec::new();
        }
        for event in ctx.input(|input| input.events.clone()) {
            if let Event::Paste(text) = event
                && self.takes_arrivals()
            {
                self.paste(ctx, text);
            }
        }
        let mut commands = AppCommand::take_pressed(ctx);
        // Its keys have brought the text already.
        commands.retain(|&command| command != AppCommand::Paste);
        let has_main_button = matches!(self.screen, Screen::Home | Screen::Pack) && !self.together.is_shown();
        if has_main_button && command::take_key_if_unfocused(ctx, Key::Enter) {
            commands.push(AppCommand::Play);
        }
        commands
    }

    fn show_menus(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        let ui_ctx = &ui.ctx().clone();
        match menus::show(ui, &self.shell.settings, self.play_screen(), &self.credit(), |command| {
            self.is_enabled(ui_ctx, command)
        })? {
            menus::Item::App(command) => Some(command),
            menus::Item::Play(command) => {
                let screen = self.together.play_screen_mut().or(self.current.as_mut().map(|it| &mut it.screen))?;
                screen.run(ui.ctx(), command);
                None
            }
        }
    }

    fn show_home(&self, ui: &mut Ui) -> Option<AppCommand> {
        let next = match (&self.current, self.next_in_campaign()) {
            (Some(current), _) => tr!("home-continue", level = current.title()),
            (None, Some(pick)) => tr!("home-next", level = pick.source.title(&pick.level)),
            (None, None) => String::new(),
        };
        let daily = self.daily_note(ui.ctx());
        let progress = &self.recorder.records.progress;
        home::show(ui, next, daily, &self.campaign, &self.puzzle_book, progress, self.shell.settings.tile_set)
    }

    fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame) {
        if let Some(chosen) = self.file_dialog.show(ctx, frame) {
            self.open(ctx, &chosen.path);
        }
        if self.is_choosing_quick_play {
            self.ask_about_quick_play(ctx);
        }
        if self.is_reading_how_to_play {
            let level = self.play_screen().map(PlayScreen::level);
            self.is_reading_how_to_play = how_to_play::show(ctx, level, self.shell.settings.tile_set);
        }
        self.ask_about_replacing(ctx);
        self.ask_about_taking_over(ctx);
        self.ask_about_removing(ctx);
        self.ask_about_challenge(ctx);
        self.ask_about_edition(ctx);
        self.send_results.show(ctx, &mut self.shell);
        self.results.show_dialogs(ctx, frame);
        self.together.show_dialogs(ctx, frame, &mut self.shell);
        if let Some(review) = self.results.take_review().or_else(|| self.together.take_review()) {
            self.paste(ctx, review.to_ron());
        }
        self.shell.show_dialogs(ctx, frame);
    }

    fn ask_about_quick_play(&mut self, ctx: &Context) {
        let pictures = llk_ui::art::kinds_in(self.shell.settings.tile_set) as u32;
        let reply = quick_play::show(ctx, &mut self.quick_play, pictures, self.shell.settings.relaxed);
        self.is_choosing_quick_play = matches!(reply, Reply::Waiting);
        if let Reply::Chose(_) = reply {
            let choices = self.quick_play;
            self.shell.store.update(move |stored: &mut QuickPlay| *stored = choices);
            self.start(ctx, Pick::new(Source::Quick, choices.level(pictures)));
        }
    }
}

impl eframe::App for PlayerApp {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let interruption = platform::window::take_interruption();
        if let Some((at, current)) = interruption.zip(self.current.as_mut()) {
            current.screen.pause_at(at);
        }
        self.follow_appearing(ctx);
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && self.together.asks_before_quitting() {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        }
        let is_away = is_closing || window::is_out_of_sight(ctx, &self.shell.host) || self.is_in_dialog();
        let is_covered = self.together.is_shown() || self.together.is_offering();
        if (is_away || is_covered)
            && let Some(current) = &mut self.current
        {
            current.screen.pause(ctx);
        }
        self.together.follow(ctx, &mut self.shell, is_away || interruption.is_some());
        self.follow_game(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.shell.begin_frame(ctx);
        llk_ui::layout::size_controls(ui);
        self.placement.follow(ctx, SMALLEST_WINDOW);
        self.poll(ctx);
        let mut commands = self.take_input(ctx);
        commands.extend(self.show_menus(ui));
        commands.extend(match self.screen {
            _ if self.together.is_shown() => {
                self.together.show(ui, &mut self.shell);
                None
            }
            Screen::Results => self.results.show(ui, &mut self.shell).then_some(AppCommand::Back),
            Screen::Starting => {
                llk_ui::widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
                None
            }
            Screen::Home => self.show_home(ui),
            Screen::Campaign | Screen::PuzzleBook | Screen::Folder | Screen::Pack => self.show_browser(ui),
            Screen::Recent => self.show_recent(ui),
            Screen::Calendar => self.show_calendar(ui),
            Screen::Records => self.show_records(ui),
            Screen::Play => self.show_game(ui),
        });
        self.follow_game(ctx);
        for command in commands {
            if self.is_enabled(ctx, command) {
                self.run(ctx, command);
            }
            ctx.request_repaint();
        }
        if self.takes_arrivals() {
            self.take_arrivals(ctx);
        }
        self.show_dialogs(ctx, frame);
        self.note_level_in_hand();
        let title = self.playing().map(|current| tr!("player-title", level = current.title()));
        window::set_title(ctx, title.unwrap_or_else(|| tr!("game-name")));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let placement = self.placement;
        self.shell.store.update(move |stored: &mut Memory| stored.placement = placement);
    }
}
