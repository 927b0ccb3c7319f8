//! Every word on screen comes from the Fluent files in `i18n/`.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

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

pub fn get(id: &str) -> String {
    format(id, None, None)
}

/// The tooltip that goes with the message `id`.
pub fn tip(id: &str) -> String {
    format(id, Some("tip"), None)
}

pub fn format(id: &str, attribute: Option<&str>, args: Option<&FluentArgs<'_>>) -> String {
    let bundle = &*ENGLISH;
    let pattern = bundle.get_message(id).and_then(|message| match attribute {
        Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
        None => message.value(),
    });
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {id} {attribute:?}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}
