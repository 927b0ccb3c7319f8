//! What leaves by the clipboard: share codes and challenges.

use egui::Context;
use llk_core::{Challenge, Game, TooLargeForCode};
use llk_ui::dialogs::Reply;
use llk_ui::platform::Task;
use llk_ui::platform::clock::now;
use llk_ui::{tr, words};

use super::{Memory, PlayerApp};
use crate::screens::challenge;

#[derive(Default)]
pub struct Sending {
    /// What the player signs challenges with.
    name: String,
    pub is_challenging: bool,
    encoding: Task<Result<String, TooLargeForCode>>,
}

impl Sending {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl PlayerApp {
    pub(super) fn copy_code(&mut self, ctx: &Context) {
        let Some(level) = self.playing().and_then(|current| current.screen.level_to_share()) else { return };
        if level.faces.is_empty() {
            self.deliver_code(ctx, level.share_code());
        } else {
            // Pictures may be megabytes long.
            self.sending.encoding = Task::spawn(ctx, move |_| level.share_code());
        }
    }

    pub(super) fn poll_sending(&mut self, ctx: &Context) {
        if let Some(code) = self.sending.encoding.poll() {
            self.deliver_code(ctx, code);
        }
    }

    fn deliver_code(&mut self, ctx: &Context, code: Result<String, TooLargeForCode>) {
        match code {
            Ok(code) => self.copy(ctx, code, tr!("code-copied")),
            Err(_) => self.shell.messages.push(tr!("command-copy-code"), tr!("too-large-for-code")),
        }
    }

    fn copy(&mut self, ctx: &Context, text: String, remark: String) {
        ctx.copy_text(text);
        self.shell.notice.say(ctx, remark);
    }

    /// A relaxed game has no time to beat.
    pub(super) fn game_to_send(&self) -> Option<&Game> {
        self.won_game().filter(|game| !game.is_relaxed())
    }

    pub(super) fn ask_about_challenge(&mut self, ctx: &Context) {
        let Some((current, game)) = self.playing().zip(self.game_to_send()).filter(|_| self.sending.is_challenging)
        else {
            self.sending.is_challenging = false;
            return;
        };
        let (title, time, score) =
            (current.title(), words::clock(game.elapsed(now(ctx))), game.score(now(ctx)).total());
        let line = tr!("challenge-line", level = title.as_str(), time = time, score = score);
        let mut name = self.sending.name.clone();
        let reply = challenge::show(ctx, &line, &mut name);
        if let Reply::Chose(choice) = reply {
            let mut level = current.screen.level().clone();
            // Quick play and the daily level have their titles only here.
            level.title = title.chars().take(llk_core::Level::MAX_TITLE_CHARS).collect();
            let challenge = match current.screen.rival() {
                Some(rival) => rival.answer(game, &name),
                None => Challenge::new(&level, game, &name),
            };
            match challenge {
                Some(challenge) if choice == 0 => {
                    self.copy(ctx, format!("{line} {}", challenge.to_code()), tr!("challenge-copied"));
                }
                Some(challenge) => self.exporting.start(ctx, challenge, level),
                None => self.shell.messages.push(tr!("command-challenge"), tr!("challenge-failed")),
            }
            let name = name.clone();
            self.shell.store.update(move |stored: &mut Memory| stored.name.clone_from(&name));
        }
        self.sending.name = name;
        self.sending.is_challenging = matches!(reply, Reply::Waiting);
    }
}
