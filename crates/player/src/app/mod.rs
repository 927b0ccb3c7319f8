//! The player's window: which screen shows, and how a level gets onto it.

mod browser;
mod commands;
mod current;
mod hand_over;
mod home;
mod packs;
mod progress;
mod quick;

use std::path::{Path, PathBuf};

use commands::AppCommand;
use current::Current;
use egui::{Context, Event, Key, MenuBar, Panel, Ui, ViewportCommand};
use llk_core::{Imported, Level, LoadError, Origin};
use packs::{Entry, Pack, Source};
use progress::{Progress, Record};
use quick::QuickPlay;

use crate::kit::command::{self, Command};
use crate::kit::dialogs::{Reply, ask};
use crate::kit::file_dialog::{Choice, FileDialog};
use crate::kit::task::{self, Task};
use crate::kit::{Host, Shell, window, words};
use crate::play::{Frame, PlayEvent, PlayScreen};
use crate::{BuiltInLevel, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Home,
    Campaign,
    Folder,
    Play,
}

pub struct PlayerApp {
    shell: Shell,
    progress: Progress,
    campaign: Pack,
    folder: Option<Pack>,
    screen: Screen,
    /// It waits, paused, while another screen shows.
    current: Option<Current>,
    /// A level that will replace the current game, if the player agrees.
    waiting_level: Option<(Source, Level)>,
    quick_play: QuickPlay,
    is_choosing_quick_play: bool,
    file_dialog: Option<FileDialog>,
    loading: Option<Task<(PathBuf, Result<Imported, LoadError>)>>,
    handing_over: Option<Task<Result<(), hand_over::Failure>>>,
}

impl PlayerApp {
    pub fn new(ctx: &Context, host: Host, built_in: &[BuiltInLevel], open: Option<&Path>) -> Self {
        let shell = Shell::new(ctx, host);
        if shell.settings.full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        }
        // A game of another level stays on disk, for a start that asks for none.
        let asked_for = open.and_then(|path| std::path::absolute(path).ok()).map(Source::File);
        let current =
            Current::resume(ctx, &shell).filter(|game| asked_for.as_ref().is_none_or(|source| *source == game.source));
        let mut app = Self {
            progress: shell.store.load(),
            shell,
            campaign: Pack::campaign(built_in),
            folder: None,
            screen: if current.is_some() && open.is_none() { Screen::Play } else { Screen::Home },
            current,
            waiting_level: None,
            quick_play: QuickPlay::default(),
            is_choosing_quick_play: false,
            file_dialog: None,
            loading: None,
            handing_over: None,
        };
        open.into_iter().for_each(|path| app.open(ctx, path));
        app
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.current.as_ref().filter(|_| self.screen == Screen::Play).map(|current| &current.screen)
    }

    /// The first level that has not been won, or else the first.
    fn next_in_campaign(&self) -> Option<(Source, Level)> {
        let unwon = self.campaign.levels().find(|(.., puzzle)| !self.progress.records.contains_key(puzzle));
        unwon.or_else(|| self.campaign.levels().next()).map(|(source, level, _)| (source.clone(), level.clone()))
    }

    /// Choosing the level that is under way goes back to it. Another one replaces it, after a question if it has moves.
    fn start(&mut self, ctx: &Context, source: Source, level: Level) {
        match self.current.as_ref().filter(|current| current.is_unfinished(crate::play::now(ctx))) {
            Some(current)
                if current.source == source && source != Source::Quick && *current.screen.level() == level =>
            {
                self.screen = Screen::Play;
            }
            Some(current) if current.has_moves() => self.waiting_level = Some((source, level)),
            _ => self.replace_game(ctx, source, level),
        }
        ctx.request_repaint();
    }

    fn replace_game(&mut self, ctx: &Context, source: Source, level: Level) {
        let old = self.current.replace(Current::new(ctx, &self.shell, source, level));
        old.into_iter().for_each(|old| old.abandon(&self.shell));
        self.screen = Screen::Play;
    }

    fn open(&mut self, ctx: &Context, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            (self.folder, self.screen) = (Some(Pack::open(ctx, path, false)), Screen::Folder);
        } else {
            self.loading = Some(Task::spawn(ctx, move |_| (path.clone(), llk_core::import_file(&path))));
        }
    }

    fn paste(&mut self, ctx: &Context, text: &str) {
        match llk_core::import(text.as_bytes()) {
            Ok(Imported { origin: Origin::LevelFile { .. } | Origin::ShareCode, level, .. }) => {
                self.start(ctx, Source::Shared, level);
            }
            Ok(_) | Err(llk_core::ReadError::Foreign { .. }) => {
                self.shell.messages.push(tr!("open-failed"), tr!("paste-no-level"));
            }
            Err(error) => self.shell.messages.push(tr!("open-failed"), words::read_error(&error)),
        }
    }

    fn poll(&mut self, ctx: &Context) {
        self.folder.iter_mut().for_each(Pack::poll);
        match task::finished(&mut self.loading) {
            Some((path, Ok(Imported { level, origin, notes, .. }))) => {
                self.start(
                    ctx,
                    if matches!(origin, Origin::LevelFile { .. }) { Source::File(path) } else { Source::Shared },
                    level,
                );
                if !notes.is_empty() {
                    self.shell.messages.push(tr!("imported"), words::notes(&notes));
                }
            }
            Some((_, Err(error))) => self.shell.messages.push(tr!("open-failed"), words::load_error(&error)),
            None => {}
        }
        match task::finished(&mut self.handing_over) {
            Some(Err(hand_over::Failure::Copy(error))) => {
                self.shell.messages.push(tr!("edit-failed"), words::save_error(&error));
            }
            Some(Err(hand_over::Failure::Start(error))) => {
                self.shell.messages.push(tr!("edit-failed"), tr!("editor-missing", cause = words::io_error(&error)));
            }
            Some(Ok(())) | None => {}
        }
    }

    fn is_in_dialog(&self) -> bool {
        self.shell.is_in_dialog()
            || self.file_dialog.is_some()
            || self.is_choosing_quick_play
            || self.waiting_level.is_some()
    }

    fn browse(&mut self, ui: &mut Ui, commands: &mut Vec<AppCommand>) {
        let (title, pack) = match self.folder.as_ref().filter(|_| self.screen == Screen::Folder) {
            Some(pack) if pack.folder == Some(self.shell.host.my_levels()) => (AppCommand::MyLevels.label(), pack),
            Some(pack) => (tr!("tab-folder"), pack),
            None => (AppCommand::Campaign.label(), &self.campaign),
        };
        match browser::show(ui, &title, pack, &self.progress, commands) {
            Some(Entry { source, level: Ok((level, _)), .. }) => self.start(ui.ctx(), source.clone(), level.clone()),
            Some(entry @ Entry { level: Err(error), .. }) => {
                self.shell
                    .messages
                    .push(tr!("open-failed"), format!("{}\n\n{}", entry.file_name(), words::read_error(error)));
            }
            None => {}
        }
    }

    fn play(&mut self, ui: &mut Ui, commands: &mut Vec<AppCommand>) {
        let Some(current) = &mut self.current else { return };
        let next = [Some(&self.campaign), self.folder.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|pack| pack.after(&current.source));
        let (title, description) = current.source.texts(current.screen.level());
        let best_score = self.progress.records.get(current.puzzle()).map(|record| record.score);
        match current.screen.show(
            ui,
            &mut self.shell,
            &Frame { title, description, has_next: next.is_some(), best_score },
        ) {
            Some(PlayEvent::Won(score, time)) => {
                let record = Record { stars: score.stars, time_ms: time.as_millis() as u64, score: score.total() };
                let puzzle = current.puzzle().clone();
                self.progress.add(puzzle.clone(), record);
                self.shell.store.update(move |stored: &mut Progress| stored.add(puzzle, record));
            }
            Some(PlayEvent::Next) => next.into_iter().for_each(|(source, level)| self.start(ui.ctx(), source, level)),
            Some(PlayEvent::Leave) => commands.push(AppCommand::Back),
            None => {}
        }
    }

    fn take_input(&mut self, ctx: &Context) -> Vec<AppCommand> {
        if command::keys_are_taken(ctx) || self.is_in_dialog() {
            return Vec::new();
        }
        for event in ctx.input(|input| input.events.clone()) {
            if let Event::Paste(text) = event {
                self.paste(ctx, &text);
            }
        }
        let mut commands = AppCommand::take_pressed(ctx);
        if self.screen == Screen::Home && command::take_key_if_unfocused(ctx, Key::Enter) {
            commands.push(AppCommand::Play);
        }
        commands
    }

    fn show_dialogs(&mut self, ctx: &Context) {
        match self.file_dialog.as_mut().map(|dialog| dialog.show(ctx)) {
            Some(Choice::Chosen(path)) => {
                self.file_dialog = None;
                self.open(ctx, &path);
            }
            Some(Choice::Cancelled) => self.file_dialog = None,
            Some(Choice::Pending) | None => {}
        }
        match self.is_choosing_quick_play.then(|| self.quick_play.show(ctx)) {
            Some(Reply::Chose(_)) => {
                self.is_choosing_quick_play = false;
                self.start(ctx, Source::Quick, self.quick_play.level());
            }
            Some(Reply::Cancelled) => self.is_choosing_quick_play = false,
            Some(Reply::Waiting) | None => {}
        }
        if let (Some((source, level)), Some(current)) = (self.waiting_level.take(), &self.current) {
            let question = tr!("abandon-question", level = current.source.texts(current.screen.level()).0);
            match ask(ctx, &tr!("abandon-title"), 400.0, &[tr!("abandon")], |ui| drop(ui.label(question))) {
                Reply::Waiting => self.waiting_level = Some((source, level)),
                Reply::Cancelled => {}
                Reply::Chose(_) => self.replace_game(ctx, source, level),
            }
        }
        self.shell.show_dialogs(ctx);
    }
}

impl eframe::App for PlayerApp {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        let is_away = is_closing || window::is_hidden(ctx) || self.is_in_dialog() || self.screen != Screen::Play;
        if let Some(current) = &mut self.current {
            if is_away {
                current.screen.pause(ctx);
            }
            current.keep(ctx, &self.shell);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.shell.begin_frame(ctx);
        self.poll(ctx);
        let mut commands = self.take_input(ctx);
        Panel::top("menus").show(ui, |ui| MenuBar::new().ui(ui, |ui| self.menus(ui, &mut commands)));
        match self.screen {
            Screen::Home => home::show(ui, self, &mut commands),
            Screen::Campaign | Screen::Folder => self.browse(ui, &mut commands),
            Screen::Play => self.play(ui, &mut commands),
        }
        for command in commands {
            if self.is_enabled(command) {
                self.run(ctx, command);
            }
            ctx.request_repaint();
        }
        window::dropped_file(ctx).into_iter().for_each(|path| self.open(ctx, &path));
        self.show_dialogs(ctx);
        let playing = self.current.as_ref().filter(|_| self.screen == Screen::Play);
        let title = playing.map(|current| tr!("player-title", level = current.source.texts(current.screen.level()).0));
        window::set_title(ctx, title.unwrap_or_else(|| tr!("game-name")));
    }
}
