//! What each of the window's commands does, and when it can.

use std::path::Path;

use egui::{Context, ViewportCommand};
use llk_ui::file_dialog::{Mode, Request};
use llk_ui::platform::{Task, TextDialog, clock, window};
use llk_ui::{Sheet, tr};

use super::{PlayerApp, Screen};
use crate::command::AppCommand;
use crate::library::hand_over;
use crate::library::source::Source;

impl PlayerApp {
    pub(super) fn is_enabled(&self, ctx: &Context, command: AppCommand) -> bool {
        match command {
            _ if !command.is_offered() => false,
            AppCommand::Back | AppCommand::Quit | AppCommand::Settings | AppCommand::Mute
                if self.together.is_shown() =>
            {
                true
            }
            AppCommand::HowToPlay | AppCommand::About => true,
            AppCommand::FullScreen => window::is_full_screen(ctx).is_some(),
            _ if self.together.is_shown() => false,
            AppCommand::Link => matches!(self.screen, Screen::Play | Screen::Pack),
            AppCommand::SendResults => self.can_send_results(),
            AppCommand::CopyCode | AppCommand::Edit => self.screen == Screen::Play,
            AppCommand::Challenge => self.game_to_send().is_some(),
            AppCommand::Keep => self.shown_arrival().is_some_and(|item| !item.is_kept),
            AppCommand::Back => self.screen != Screen::Home,
            _ => true,
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: AppCommand) {
        match command {
            AppCommand::Play => self.go_on_playing(ctx),
            AppCommand::Campaign => self.leave_for(ctx, Screen::Campaign),
            AppCommand::PuzzleBook => self.leave_for(ctx, Screen::PuzzleBook),
            AppCommand::QuickPlay => self.is_choosing_quick_play = true,
            AppCommand::Daily => self.open_calendar(ctx, clock::today(ctx)),
            AppCommand::Records => self.open_records(ctx),
            AppCommand::MyLevels => self.browse(ctx, self.shell.host.my_levels()),
            AppCommand::Recent => {
                self.recent.refresh(&self.shell.store, &self.shell.host);
                self.leave_for(ctx, Screen::Recent);
            }
            AppCommand::Back => self.go_back(ctx),
            AppCommand::Open => self.ask_for(ctx, tr!("open-title"), Mode::Open(&["ron", "txt"])),
            AppCommand::OpenFolder => self.ask_for(ctx, tr!("open-folder-title"), Mode::Folder),
            AppCommand::Paste => {
                let (title, note) = (tr!("command-paste-level"), tr!("paste-question"));
                window::ask_for_paste(
                    ctx,
                    &TextDialog { title, note, accept: tr!("file-open"), cancel: tr!("cancel") },
                );
            }
            AppCommand::CopyCode => self.copy_code(ctx),
            AppCommand::Link => self.show_link(ctx),
            AppCommand::SendResults => self.send_results(ctx),
            AppCommand::Results => self.open_results(ctx),
            AppCommand::PlayTogether => {
                #[cfg(not(target_arch = "wasm32"))]
                self.play_together(ctx);
            }
            AppCommand::Challenge => self.sending.is_challenging = true,
            AppCommand::Keep => {
                if let Some(item) = self.shown_arrival() {
                    self.keep(item.received.clone());
                }
            }
            AppCommand::MakeLevel => {
                let host = self.shell.host.clone();
                self.handing_over =
                    Task::spawn(ctx, move |_| host.start_editor(None).map_err(hand_over::Failure::Start));
            }
            AppCommand::Edit => self.hand_over(ctx),
            AppCommand::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            AppCommand::Settings => self.shell.sheet = Some(Sheet::Settings),
            AppCommand::FullScreen => {
                self.shell.settings.full_screen = window::is_full_screen(ctx) == Some(false);
                window::set_full_screen(ctx, self.shell.settings.full_screen);
            }
            AppCommand::Mute => self.shell.settings.muted ^= true,
            AppCommand::HowToPlay => self.is_reading_how_to_play = true,
            AppCommand::About => self.shell.sheet = Some(Sheet::About),
        }
    }

    fn go_on_playing(&mut self, ctx: &Context) {
        if let Some(pack) = self.pack.as_ref().filter(|_| self.screen == Screen::Pack) {
            let records = &self.recorder.records;
            if let Some(next) = pack.in_progress(records).or_else(|| pack.next_to_win(&records.progress)) {
                self.start(ctx, next.into());
            }
        } else if self.current.as_ref().is_some_and(|current| current.is_in_progress(ctx)) {
            self.screen = Screen::Play;
        } else if let Some(pick) = self.next_in_campaign() {
            self.start(ctx, pick);
        }
    }

    /// The dialog starts beside the level that is being played, or in the folder last browsed, or in My levels.
    fn ask_for(&mut self, ctx: &Context, title: String, mode: Mode) {
        let beside = match self.playing().map(|current| &current.pick.source) {
            Some(Source::File(path)) => path.parent(),
            _ => self.folder.as_ref().and_then(|collection| collection.folder.as_deref()),
        };
        let folder = beside.map_or_else(|| self.shell.host.my_levels(), Path::to_owned);
        self.file_dialog.ask(ctx, &self.shell.host, Request { title, mode, folder }, ());
    }

    fn hand_over(&mut self, ctx: &Context) {
        let Some(current) = &mut self.current else { return };
        current.screen.pause(ctx);
        let (host, source, level) =
            (self.shell.host.clone(), current.pick.source.clone(), current.screen.level().clone());
        self.handing_over = Task::spawn(ctx, move |_| hand_over::open_in_editor(&host, &source, &level));
    }
}
