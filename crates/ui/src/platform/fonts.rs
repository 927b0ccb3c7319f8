//! The system's fonts, for every letter that the built-in ones lack, and the pictures of emoji.

pub(crate) mod typesetting;

use std::sync::{Arc, LazyLock, OnceLock};

use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, FontProvider, InsertFontFamily};
use egui::{Context, FontData};
use egui_system_font_provider::SystemFontProvider;
use fontique::{Collection, CollectionOptions};

use super::host::Host;

const SIMPLIFIED_CHINESE: [&str; 5] =
    ["Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei"];

/// Listing them takes a moment, so it is done once.
fn of_the_system() -> Collection {
    static FONTS: LazyLock<Collection> =
        LazyLock::new(|| Collection::new(CollectionOptions { shared: false, system_fonts: true }));
    FONTS.clone()
}

/// Left to itself, a system that is not set to Chinese picks a Japanese face, in which 关, 直 and 门 look wrong.
#[derive(Default)]
struct ChineseFirst(OnceLock<Option<FontData>>);

fn find_chinese_font() -> Option<FontData> {
    let mut fonts = of_the_system();
    let family = SIMPLIFIED_CHINESE.into_iter().find_map(|name| fonts.family_by_name(name))?;
    let font = family.default_font()?;
    Some(FontData::from_blob(font.load(None)?.into_raw_parts().0, font.index()))
}

impl FontProvider for ChineseFirst {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let is_chinese =
            |letter| matches!(letter, '\u{3000}'..='\u{303f}' | '\u{4e00}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
        let data = request.cluster.starts_with(is_chinese).then(|| self.0.get_or_init(find_chinese_font).clone())??;
        let families = vec![InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest }];
        Some(FontInsert { name: "simplified Chinese".to_owned(), data, families })
    }
}

pub fn providers() -> Vec<Arc<dyn FontProvider>> {
    vec![Arc::new(ChineseFirst::default()), Arc::new(SystemFontProvider::new())]
}

pub fn install(ctx: &Context, host: &Host) {
    if host.is_desktop {
        ctx.set_font_providers(providers());
        // So that the first word on a tile does not wait for the list.
        std::thread::spawn(of_the_system);
    }
}

/// The SVG of an emoji, as Twemoji spells it. This links all of them, which is 8 MB.
pub fn twemoji(spelling: &str) -> Option<&'static str> {
    let asset = twemoji_assets::svg::SvgTwemojiAsset::from_emoji(spelling)?;
    Some(asset)
}
