//! The editor's own messages.

use llk_ui::text::Strings;

pub static STRINGS: Strings = Strings::new(
    &[
        include_str!("../i18n/en/editor.ftl"),
        include_str!("../i18n/en/faces.ftl"),
        include_str!("../i18n/en/lessons.ftl"),
        include_str!("../i18n/en/start.ftl"),
    ],
    &[
        include_str!("../i18n/zh-CN/editor.ftl"),
        include_str!("../i18n/zh-CN/faces.ftl"),
        include_str!("../i18n/zh-CN/lessons.ftl"),
        include_str!("../i18n/zh-CN/start.ftl"),
    ],
    Some(&llk_ui::strings::STRINGS),
);
