//! The messages that both programs use, and the macro with which each crate reads its own.

use crate::text::Strings;

pub static STRINGS: Strings = Strings::new(
    &[
        include_str!("../i18n/en/common.ftl"),
        include_str!("../i18n/en/faces.ftl"),
        include_str!("../i18n/en/pictures.ftl"),
    ],
    &[
        include_str!("../i18n/zh-CN/common.ftl"),
        include_str!("../i18n/zh-CN/faces.ftl"),
        include_str!("../i18n/zh-CN/pictures.ftl"),
    ],
    None,
);

/// A message of the calling crate, with its arguments filled in: `tr!("tiles-left", count = 4)`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "it means the caller's strings")]
macro_rules! tr {
    ($id:expr) => {
        crate::strings::STRINGS.get($id, None, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::text::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        crate::strings::STRINGS.get($id, None, Some(&args))
    }};
}
