//! Every word on screen comes from the Fluent files in `i18n/`.

use std::cell::Cell;
use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Serialize};

/// The message `id`, with its arguments filled in: `tr!("tiles-left", count = 4)`.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::kit::text::get($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::kit::text::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::kit::text::format($id, None, Some(&args))
    }};
}

macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../../i18n/", $folder, "/common.ftl")),
            include_str!(concat!("../../i18n/", $folder, "/editor.ftl")),
            include_str!(concat!("../../i18n/", $folder, "/pictures.ftl")),
            include_str!(concat!("../../i18n/", $folder, "/player.ftl")),
        )
    };
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // The fonts have no glyphs for the isolation marks, and neither language needs them.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en", sources!("en")));

static CHINESE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("zh-CN", concat!(sources!("zh-CN"), include_str!("../../i18n/zh-CN/levels.ftl"))));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    /// Simplified.
    Chinese,
}

impl Language {
    pub fn of_system() -> Self {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")) {
            Self::Chinese
        } else {
            Self::English
        }
    }
}

thread_local! {
    /// Words are only made on the UI thread, and this way windows in parallel tests can differ.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn get(id: &str) -> String {
    format(id, None, None)
}

/// The tooltip that goes with the message `id`.
pub fn tip(id: &str) -> String {
    format(id, Some("tip"), None)
}

pub fn format(id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> String {
    let text = try_format(id, attribute, args);
    debug_assert!(text.is_some(), "no message {id} {attribute:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// `None` if the current language has no such message.
pub fn try_format(id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let bundle = match language() {
        Language::English => &*ENGLISH,
        Language::Chinese => &*CHINESE,
    };
    let pattern = bundle.get_message(id).and_then(|message| match attribute {
        Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
        None => message.value(),
    });
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
    debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
    text
}
