//! The player's own messages.

use llk_ui::text::Strings;

pub static STRINGS: Strings = Strings::new(
    &[
        include_str!("../i18n/en/player.ftl"),
        include_str!("../i18n/en/play.ftl"),
        include_str!("../i18n/en/lessons.ftl"),
        include_str!("../i18n/en/together.ftl"),
    ],
    &[
        include_str!("../i18n/zh-CN/player.ftl"),
        include_str!("../i18n/zh-CN/play.ftl"),
        include_str!("../i18n/zh-CN/lessons.ftl"),
        include_str!("../i18n/zh-CN/together.ftl"),
        include_str!("../i18n/zh-CN/levels.ftl"),
    ],
    Some(&llk_ui::strings::STRINGS),
);
