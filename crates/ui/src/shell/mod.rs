//! What surrounds either program: its settings, its stored files, and the dialogs that both have.

mod exporting;
mod sending;

use std::io;

use egui::{Context, ThemePreference};
use exporting::Exporting;
use llk_core::Note;
pub use sending::Message;
use sending::Sending;

use crate::art::Labels;
use crate::dialogs::{self, Messages};
use crate::notice::Notice;
use crate::platform::{Activity, Host};
use crate::settings::{Settings, Theme};
use crate::sound::Speaker;
use crate::stored::Store;
use crate::text::{self, Language};
use crate::{command, fonts, layout, theme, tr, words};

#[derive(Clone, Copy)]
pub enum Sheet {
    Settings,
    About,
}

pub struct Shell {
    pub host: Host,
    pub store: Store,
    pub settings: Settings,
    pub messages: Messages,
    pub notice: Notice,
    pub sheet: Option<Sheet>,
    pub exporting: Exporting,
    sending: Sending,
    pub speaker: Speaker,
    /// `None` before the first frame, when fonts cannot be asked about yet.
    applied: Option<Settings>,
}

impl Shell {
    pub fn new(ctx: &Context, host: Host) -> Self {
        fonts::install(ctx, &host);
        ctx.add_plugin(Labels::default());
        theme::install(ctx);
        let store = Store::new(ctx, &host.data_folder);
        let (settings, speaker) = (store.load(), Speaker::new(&host));
        Self {
            host,
            store,
            settings,
            messages: Messages::default(),
            notice: Notice::default(),
            sheet: None,
            exporting: Exporting::default(),
            sending: Sending::default(),
            speaker,
            applied: None,
        }
    }

    /// Not before the first frame. Words made sooner would be in English.
    pub fn has_language(&self) -> bool {
        self.applied.is_some()
    }

    pub fn is_in_dialog(&self) -> bool {
        self.sheet.is_some() || !self.messages.is_empty() || self.exporting.is_asking() || self.sending.is_asking()
    }

    /// Puts changed settings into effect, and stores them.
    pub fn begin_frame(&mut self, ctx: &Context) {
        command::begin_pass(ctx);
        layout::follow_input(ctx);
        if self.applied.as_ref() != Some(&self.settings) {
            let before = self.applied.replace(self.settings.clone());
            if before.as_ref().is_none_or(|before| before.language != self.settings.language) {
                self.apply_language(ctx);
            }
            if before.is_none() && !self.host.can_keep() {
                self.messages.push(tr!("no-storage-title"), tr!("no-storage"));
            }
            ctx.set_theme(match self.settings.theme {
                Theme::System => ThemePreference::System,
                Theme::Light => ThemePreference::Light,
                Theme::Dark => ThemePreference::Dark,
            });
            crate::backdrop::choose(self.settings.backdrop, ctx);
            ctx.all_styles_mut(|style| style.animation_time = if self.settings.reduced_motion { 0.0 } else { 0.1 });
            self.speaker.set_volume(if self.settings.muted { 0 } else { self.settings.volume_percent });
            if let Some(before) = before {
                let after = self.settings.clone();
                self.store.update(move |stored: &mut Settings| stored.take_changes(&before, &after));
            }
            ctx.request_repaint();
        }
        while let Some(message) = self.store.next_message() {
            self.messages.push(tr!("store-trouble"), message);
        }
        if let Some(refusal) = self.host.take_late_refusal() {
            let text = match refusal.kind() {
                io::ErrorKind::StorageFull => tr!("browser-storage-full"),
                _ => tr!("browser-storage-failed", cause = refusal.to_string()),
            };
            self.messages.push(tr!("store-trouble"), text);
        }
        for cause in Activity::of(ctx).take_panics() {
            self.messages.push(tr!("task-failed-title"), tr!("task-failed", cause = cause));
        }
    }

    fn apply_language(&mut self, ctx: &Context) {
        let of_system = || Language::of_locale(&self.host.locale().unwrap_or_default());
        let language = self.settings.language.unwrap_or_else(of_system);
        let is_legible = language != Language::Chinese || fonts::has_chinese(ctx);
        text::set_language(if is_legible { language } else { Language::English });
        if !is_legible {
            self.messages.push(tr!("font-missing-title"), tr!("font-missing"));
        }
    }

    /// Says what an import had to decide, if anything.
    pub fn tell_notes(&mut self, notes: &[Note]) {
        if !notes.is_empty() {
            let is_damaged = notes.iter().any(|note| matches!(note, Note::Damaged(_)));
            self.messages.push(if is_damaged { tr!("pack-damaged") } else { tr!("imported") }, words::notes(notes));
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame) {
        self.show_sending(ctx);
        self.exporting.show(ctx, frame, &self.host, &mut self.messages, &mut self.notice);
        let settings = &mut self.settings;
        self.sheet = self.sheet.filter(|sheet| match sheet {
            Sheet::Settings => {
                dialogs::sheet(ctx, &tr!("settings-title"), 480.0, |ui| settings.edit(ui, fonts::has_chinese(ctx)))
            }
            Sheet::About => dialogs::about(ctx),
        });
        if self.applied.as_ref() != Some(&self.settings) {
            ctx.request_repaint();
        }
        self.messages.show(ctx);
        self.notice.show(ctx);
    }
}
