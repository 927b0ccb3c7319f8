//! What surrounds either program: its settings, its stored files, and the dialogs that both have.

use egui::{Context, ThemePreference};

use super::dialogs::{self, Messages};
use super::settings::{Settings, Theme};
use super::store::Store;
use super::text::{self, Language};
use super::{Host, fonts, theme};
use crate::sound::Speaker;
use crate::tr;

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
    pub sheet: Option<Sheet>,
    pub speaker: Speaker,
    /// `None` before the first frame, when fonts cannot be asked about yet.
    applied: Option<Settings>,
}

impl Shell {
    pub fn new(ctx: &Context, host: Host) -> Self {
        fonts::install(ctx, &host);
        theme::install(ctx);
        let store = Store::new(ctx, &host.data_folder);
        let (settings, speaker) = (store.load(), Speaker::new(&host));
        Self { host, store, settings, messages: Messages::default(), sheet: None, speaker, applied: None }
    }

    /// Not before the first frame. Words made sooner would be in English.
    pub fn has_language(&self) -> bool {
        self.applied.is_some()
    }

    pub fn is_in_dialog(&self) -> bool {
        self.sheet.is_some() || !self.messages.is_empty()
    }

    /// Puts changed settings into effect, and stores them.
    pub fn begin_frame(&mut self, ctx: &Context) {
        if self.applied.as_ref() != Some(&self.settings) {
            let before = self.applied.replace(self.settings.clone());
            if before.as_ref().is_none_or(|before| before.language != self.settings.language) {
                self.apply_language(ctx);
            }
            ctx.set_theme(match self.settings.theme {
                Theme::System => ThemePreference::System,
                Theme::Light => ThemePreference::Light,
                Theme::Dark => ThemePreference::Dark,
            });
            ctx.all_styles_mut(|style| style.animation_time = if self.settings.reduced_motion { 0.0 } else { 0.1 });
            self.speaker.set_volume(if self.settings.muted { 0 } else { self.settings.volume_percent });
            if before.is_some() {
                let settings = self.settings.clone();
                self.store.update(|stored| *stored = settings);
            }
            ctx.request_repaint();
        }
        while let Some(message) = self.store.next_message() {
            self.messages.push(tr!("store-trouble"), message);
        }
    }

    fn apply_language(&mut self, ctx: &Context) {
        let of_system = || self.host.is_desktop.then(Language::of_system).unwrap_or_default();
        let language = self.settings.language.unwrap_or_else(of_system);
        let is_legible = language != Language::Chinese || fonts::has_chinese(ctx);
        text::set_language(if is_legible { language } else { Language::English });
        if !is_legible {
            self.messages.push(tr!("font-missing-title"), tr!("font-missing"));
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context) {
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
    }
}
