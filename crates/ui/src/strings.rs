//! The messages that both programs use.

use crate::text::Strings;

pub static STRINGS: Strings = Strings::new(
    &[include_str!("../i18n/en/common.ftl"), include_str!("../i18n/en/pictures.ftl")],
    &[include_str!("../i18n/zh-CN/common.ftl"), include_str!("../i18n/zh-CN/pictures.ftl")],
    None,
);
