//! Sending the level in hand as a code, and a won game as a challenge.

use egui::Context;
use llk_core::{Challenge, Game, Level};
use llk_ui::dialogs::Reply;
use llk_ui::file_dialog::Mode;
use llk_ui::platform::Task;
use llk_ui::platform::clock::now;
use llk_ui::settings::Settings;
use llk_ui::web_page::Cargo;
use llk_ui::{Message, tr, words};

use super::PlayerApp;
use crate::library::memory::Memory;
use crate::library::my_levels::CHALLENGE_ENDING;
use crate::screens::challenge;

fn message_of_level(level: &Level, remark: String) -> Message {
    let level = &level.for_sharing();
    let file_name = Mode::Save { name: format!("{}.ron", words::file_stem(&level.title)), extension: "ron" };
    Message { text: level.share_code().ok(), file: level.to_ron().into(), file_name, remark }
}

fn message_of_challenge(challenge: &Challenge, line: &str, settings: &Settings) -> Message {
    let code = challenge.to_code();
    let text = format!("{line} {}", settings.link_to(&code).unwrap_or(code));
    let name = words::file_stem(&challenge.level().title) + CHALLENGE_ENDING;
    let file_name = Mode::Save { name, extension: "txt" };
    Message { file: text.as_str().into(), text: Some(text), file_name, remark: tr!("challenge-copied") }
}

#[derive(Default)]
pub struct Sending {
    /// What the player signs challenges with.
    name: String,
    pub is_challenging: bool,
    encoding: Task<Message>,
}

impl Sending {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl PlayerApp {
    pub(super) fn copy_code(&mut self, ctx: &Context) {
        let Some(level) = self.playing().and_then(|current| current.screen.level_to_share()) else { return };
        let remark = tr!("code-copied");
        if level.faces.is_empty() {
            self.shell.send(ctx, message_of_level(&level, remark));
        } else {
            // Pictures may be megabytes long.
            self.sending.encoding = Task::spawn(ctx, move |_| message_of_level(&level, remark));
        }
    }

    pub(super) fn poll_sending(&mut self, ctx: &Context) {
        if let Some(message) = self.sending.encoding.poll() {
            self.shell.send(ctx, message);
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
        let code = self.shell.settings.link_to("LLK3").unwrap_or_else(|| "LLK3".to_owned());
        let reply = challenge::show(ctx, &format!("{line} {code}…"), &mut name);
        if let Reply::Chose(choice) = reply {
            let mut level = current.screen.level().clone();
            // Quick play and the daily level have their titles only here.
            level.title = title.chars().take(Level::MAX_TITLE_CHARS).collect();
            let challenge = match current.screen.rival() {
                Some(rival) => rival.answer(game, &name),
                None => Challenge::new(&level, game, &name),
            };
            match challenge {
                Some(challenge) if choice == 0 => {
                    self.shell.send(ctx, message_of_challenge(&challenge, &line, &self.shell.settings));
                }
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
