//! Copies share codes and challenges to the clipboard, and offers a file where a code is too long for a chat.

use std::sync::Arc;

use egui::Context;
use llk_core::format::CHAT_LIMIT;
use llk_core::{Challenge, Game, Level};
use llk_ui::dialogs::{self, Reply};
use llk_ui::file_dialog::{Mode, Request};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Task, TextDialog, window};
use llk_ui::web_page::Cargo;
use llk_ui::{tr, words};

use super::{Memory, PlayerApp};
use crate::library::my_levels::CHALLENGE_ENDING;
use crate::screens::challenge;

/// What is to be sent, in both of the forms that it can take.
struct Message {
    /// `None` if it is too large for a code.
    text: Option<String>,
    file: Arc<str>,
    file_name: Mode,
    /// What to say once the text is on the clipboard.
    remark: String,
}

impl Message {
    fn of_level(level: &Level, remark: String) -> Self {
        let level = &level.for_sharing();
        let file_name = Mode::Save { name: format!("{}.ron", words::file_stem(&level.title)), extension: "ron" };
        Self { text: level.share_code().ok(), file: level.for_sharing().to_ron().into(), file_name, remark }
    }

    fn of_challenge(challenge: &Challenge, line: &str) -> Self {
        let text = format!("{line} {}", challenge.to_code());
        let name = words::file_stem(&challenge.level().title) + CHALLENGE_ENDING;
        let file_name = Mode::Save { name, extension: "txt" };
        Self { file: text.as_str().into(), text: Some(text), file_name, remark: tr!("challenge-copied") }
    }
}

#[derive(Default)]
pub struct Sending {
    /// What the player signs challenges with.
    name: String,
    pub is_challenging: bool,
    encoding: Task<Message>,
    too_long: Option<Message>,
    /// Whether the clipboard has taken the text, and what to say then.
    copying: (Task<bool>, String),
}

impl Sending {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn is_asking(&self) -> bool {
        self.is_challenging || self.too_long.is_some()
    }
}

impl PlayerApp {
    pub(super) fn copy_code(&mut self, ctx: &Context) {
        let Some(level) = self.playing().and_then(|current| current.screen.level_to_share()) else { return };
        let remark = tr!("code-copied");
        if level.faces.is_empty() {
            self.send(ctx, Message::of_level(&level, remark));
        } else {
            // Pictures may be megabytes long.
            self.sending.encoding = Task::spawn(ctx, move |_| Message::of_level(&level, remark));
        }
    }

    pub(super) fn poll_sending(&mut self, ctx: &Context) {
        if let Some(message) = self.sending.encoding.poll() {
            self.send(ctx, message);
        }
        let (copying, remark) = &mut self.sending.copying;
        if copying.poll() == Some(true) {
            self.shell.notice.say(ctx, remark.clone());
        }
    }

    fn send(&mut self, ctx: &Context, message: Message) {
        match message.text {
            Some(text) if text.chars().count() <= CHAT_LIMIT => self.copy(ctx, text, message.remark),
            _ => self.sending.too_long = Some(message),
        }
    }

    fn copy(&mut self, ctx: &Context, text: String, remark: String) {
        let dialog = TextDialog {
            title: tr!("copy-title"),
            note: tr!("copy-refused"),
            accept: tr!("copy"),
            cancel: tr!("close"),
        };
        self.sending.copying = (window::copy(ctx, text, &dialog), remark);
    }

    pub(super) fn ask_about_long_code(&mut self, ctx: &Context) {
        let Some(Message { text, .. }) = &self.sending.too_long else { return };
        let mut choices = vec![tr!("long-code-save")];
        choices.extend(text.as_ref().map(|_| tr!("long-code-copy")));
        let question = match text {
            Some(text) => tr!("long-code", length = text.chars().count(), limit = CHAT_LIMIT),
            None => tr!("too-large-for-code"),
        };
        let reply = dialogs::question(ctx, &tr!("long-code-title"), &question, &choices);
        let Some(Message { text, file, file_name, remark }) =
            self.sending.too_long.take_if(|_| !matches!(reply, Reply::Waiting))
        else {
            return;
        };
        match (reply, text) {
            (Reply::Chose(0), _) => {
                let request =
                    Request { title: tr!("send-title"), mode: file_name, folder: self.shell.host.documents_folder() };
                self.shell.exporting.save(ctx, &self.shell.host, request, file);
            }
            (Reply::Chose(_), Some(text)) => self.copy(ctx, text, remark),
            _ => {}
        }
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
            level.title = title.chars().take(Level::MAX_TITLE_CHARS).collect();
            let challenge = match current.screen.rival() {
                Some(rival) => rival.answer(game, &name),
                None => Challenge::new(&level, game, &name),
            };
            match challenge {
                Some(challenge) if choice == 0 => self.send(ctx, Message::of_challenge(&challenge, &line)),
                Some(challenge) => {
                    let (stem, folder) = (words::file_stem(&level.title), self.shell.host.documents_folder());
                    self.shell
                        .exporting
                        .save_page(ctx, stem, folder, move || Ok(Cargo::of_challenge(&challenge, &level)));
                }
                None => self.shell.messages.push(tr!("command-challenge"), tr!("challenge-failed")),
            }
            let name = name.clone();
            self.shell.store.update(move |stored: &mut Memory| stored.name.clone_from(&name));
        }
        self.sending.name = name;
        self.sending.is_challenging = matches!(reply, Reply::Waiting);
    }
}
