//! Fonts: egui's own, the icons, and the system's for everything else.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::emoji;
use crate::platform::{self, Host};

fn built_in() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let lower = FontTweak { y_offset_factor: 0.1, ..FontTweak::default() };
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lower);
    fonts.font_data.insert("icons".to_owned(), Arc::new(icons));
    fonts.families.entry(FontFamily::Proportional).or_default().push("icons".to_owned());
    fonts
}

pub fn install(ctx: &Context, host: &Host) {
    ctx.set_fonts(built_in());
    ctx.add_glyph_rasterizer(emoji::glyphs());
    platform::fonts::install(ctx, host);
}

pub fn has_chinese(ctx: &Context) -> bool {
    // A browser draws such letters itself, and does not say which it has.
    platform::IS_PAGE || ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), "连看关简"))
}
