//! Every word on screen comes from Fluent files. Each crate has its own, as `strings::STRINGS`.

use std::cell::Cell;
use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use unicode_bidi::BidiClass;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    /// Simplified.
    Chinese,
}

impl Language {
    /// `locale` is a tag such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Chinese } else { Self::English }
    }
}

thread_local! {
    /// Words are only made on the UI thread, and this way windows in parallel tests can differ.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// Whether a letter is written from right to left.
pub(crate) fn runs_leftward(letter: char) -> bool {
    matches!(unicode_bidi::bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// A Hebrew or Arabic name would draw the numbers beside it into its own order. Left-to-right marks keep them out.
fn fenced(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::String(text) = value else { return None };
    text.contains(runs_leftward).then(|| format!("\u{200e}{text}\u{200e}"))
}

/// The messages of one language, parsed when the first is needed.
struct Translation {
    tag: &'static str,
    sources: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Translation {
    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
        // The fonts have no glyphs for the isolation marks, and neither language needs them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| fenced(value)));
        let resource = FluentResource::try_new(self.sources.concat()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        bundle
    }

    fn find(&self, id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        // `format_pattern` would fence the whole message too.
        let (mut text, mut errors) = (String::new(), Vec::new());
        bundle.write_pattern(&mut text, pattern, args, &mut errors).ok()?;
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        Some(text)
    }
}

/// One crate's messages. What the user's language lacks is said in English.
pub struct Strings {
    english: Translation,
    chinese: Translation,
    /// Where to look for a message that is not here.
    shared: Option<&'static Self>,
}

impl Strings {
    pub const fn new(
        english: &'static [&'static str],
        chinese: &'static [&'static str],
        shared: Option<&'static Self>,
    ) -> Self {
        Self {
            english: Translation { tag: "en", sources: english, bundle: OnceLock::new() },
            chinese: Translation { tag: "zh-CN", sources: chinese, bundle: OnceLock::new() },
            shared,
        }
    }

    /// `None` if there is no such message.
    pub fn find(&self, id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> Option<String> {
        let translated = match LANGUAGE.get() {
            Language::English => None,
            Language::Chinese => self.chinese.find(id, attribute, args),
        };
        translated.or_else(|| self.english.find(id, attribute, args)).or_else(|| self.shared?.find(id, attribute, args))
    }

    pub fn get(&self, id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> String {
        let text = self.find(id, attribute, args);
        debug_assert!(text.is_some(), "no message {id} {attribute:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// The tooltip that goes with the message `id`.
    pub fn tip(&self, id: &str) -> String {
        self.get(id, Some("tip"), None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_translation_falls_back_to_english_and_then_to_the_shared_strings() {
        static SHARED: Strings = Strings::new(&["close = Close\nquit = Quit\n"], &["close = 关闭\n"], None);
        static OWN: Strings = Strings::new(&["go = Go\n  .tip = Start\nstop = Stop\n"], &["go = 走\n"], Some(&SHARED));
        set_language(Language::Chinese);
        assert_eq!(["go", "stop", "close", "quit"].map(|id| OWN.get(id, None, None)), ["走", "Stop", "关闭", "Quit"]);
        assert_eq!(OWN.tip("go"), "Start");
    }

    #[test]
    fn only_a_name_that_runs_leftward_is_fenced_off() {
        static OWN: Strings = Strings::new(&["by = { $name }, 1 of 4\n"], &[], None);
        let by = |name| OWN.get("by", None, Some(&FluentArgs::from_iter([("name", name)])));
        assert_eq!([by("Mei"), by("דנה")], ["Mei, 1 of 4", "\u{200e}דנה\u{200e}, 1 of 4"]);
    }
}
