//! What the user prefers, in both programs, and the dialog that sets it.

use egui::{Slider, TextEdit, Ui};
use llk_core::level::{Backdrop, TileSet};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::layout::field;
use crate::stored::Stored;
use crate::text::Language;
use crate::{tr, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub tile_set: TileSet,
    #[serde(skip_serializing_if = "is_usual")]
    pub backdrop: Backdrop,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub volume_percent: u8,
    pub muted: bool,
    pub show_pair_count: bool,
    pub highlight_kind: bool,
    pub warn_when_lost: bool,
    /// Games have no countdown.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub relaxed: bool,
    /// Where a copy of the web page is hosted, as it was typed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub page_address: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            tile_set: TileSet::Animals,
            backdrop: Backdrop::default(),
            reduced_motion: false,
            full_screen: false,
            volume_percent: 60,
            muted: false,
            show_pair_count: false,
            highlight_kind: false,
            warn_when_lost: false,
            relaxed: false,
            page_address: String::new(),
        }
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_usual(backdrop: &Backdrop) -> bool {
    *backdrop == Backdrop::default()
}

impl Stored for Settings {
    const FILE: &str = "settings.ron";
}

fn options<T: PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    field(ui, label, |ui, _| {
        for (option, name) in options {
            ui.radio_value(value, option, name);
        }
    });
}

impl Settings {
    /// Takes over what differs between `before` and `after`. The other program may have changed the rest.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! each_field {
            ($($field:ident),+) => {
                *self = Self { $($field: if before.$field == after.$field { &*self } else { after }.$field.clone()),+ }
            };
        }
        each_field!(
            language,
            theme,
            tile_set,
            backdrop,
            reduced_motion,
            full_screen,
            volume_percent,
            muted,
            show_pair_count,
            highlight_kind,
            warn_when_lost,
            relaxed,
            page_address
        );
    }

    /// The link that opens `code` in the hosted page. `None` without a usable address.
    pub fn link_to(&self, code: &str) -> Option<String> {
        let address = self.page_address.trim().split('#').next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let is_web = ["http", "https"].contains(&scheme.to_ascii_lowercase().as_str());
        let is_whole = rest.contains(['.', ':']) && !rest.contains(|it: char| it.is_whitespace() || it.is_control());
        let slash = if rest.contains('/') { "" } else { "/" };
        (is_web && is_whole).then(|| format!("{scheme}://{rest}{slash}#{code}"))
    }

    pub(crate) fn edit_page_address(&mut self, ui: &mut Ui) {
        field(ui, &tr!("setting-page-address"), |ui, label| {
            let line = TextEdit::singleline(&mut self.page_address).hint_text("https://example.org/play.html");
            let line = line.char_limit(300).align(egui::Align2::LEFT_CENTER).desired_width(ui.available_width());
            ui.add(line).labelled_by(label).on_hover_text(tr!("link-needs-address"));
            if !self.page_address.trim().is_empty() && self.link_to("").is_none() {
                ui.colored_label(ui.visuals().warn_fg_color, tr!("link-bad-address"));
            }
        });
    }

    pub(crate) fn edit(&mut self, ui: &mut Ui, has_chinese_font: bool) {
        // Each language is named in itself, for those who cannot read the current one.
        let chinese = if has_chinese_font { "简体中文" } else { "Chinese" };
        let languages =
            [(Some(Language::English), "English".to_owned()), (Some(Language::Chinese), chinese.to_owned())];
        options(
            ui,
            &tr!("setting-language"),
            &mut self.language,
            [(None, tr!("follow-system"))].into_iter().chain(languages),
        );
        let themes = [
            (Theme::System, tr!("follow-system")),
            (Theme::Light, tr!("theme-light")),
            (Theme::Dark, tr!("theme-dark")),
        ];
        options(ui, &tr!("setting-theme"), &mut self.theme, themes);
        field(ui, &tr!("setting-tiles"), |ui, _| {
            for set in TileSet::iter() {
                ui.radio_value(&mut self.tile_set, set, words::tile_set(set));
            }
            ui.end_row();
            ui.weak(tr!("tiles-dealt-only"));
        });
        options(
            ui,
            &tr!("setting-backdrop"),
            &mut self.backdrop,
            Backdrop::iter().map(|backdrop| (backdrop, words::backdrop(backdrop))),
        );
        field(ui, &tr!("setting-motion"), |ui, _| ui.checkbox(&mut self.reduced_motion, tr!("setting-reduced-motion")));
        field(ui, &tr!("setting-volume"), |ui, label| {
            let slider = Slider::new(&mut self.volume_percent, 0..=100).suffix("%");
            ui.label_inputs_by(label, |ui| ui.add_enabled(!self.muted, slider));
            ui.checkbox(&mut self.muted, tr!("command-mute"));
        });
        field(ui, &tr!("setting-pace"), |ui, _| {
            ui.checkbox(&mut self.relaxed, tr!("setting-relaxed"));
            ui.end_row();
            ui.weak(tr!("relaxed-earns"));
        });
        field(ui, &tr!("setting-helps"), |ui, _| {
            ui.vertical(|ui| {
                ui.checkbox(&mut self.show_pair_count, tr!("setting-pair-count"));
                ui.checkbox(&mut self.highlight_kind, tr!("setting-highlight"));
                ui.checkbox(&mut self.warn_when_lost, tr!("setting-warn-lost"));
            });
        });
        self.edit_page_address(ui);
    }
}
