//! Any emoji as Twemoji.

use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, has_emoji_presentation};
use egui::{ColorImage, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const AS_EMOJI: char = '\u{fe0f}';
const AS_TEXT: char = '\u{fe0e}';
const JOINER: char = '\u{200d}';

/// Without the variation selectors, which keyboards add or leave out as they please.
pub fn bare(text: &str) -> String {
    text.replace([AS_EMOJI, AS_TEXT], "")
}

/// The SVG of a text that is one emoji.
pub fn svg(text: &str) -> Option<&'static str> {
    const LONGEST: usize = 10;
    if text.is_ascii() || text.chars().nth(LONGEST).is_some() {
        return None;
    }
    let bare = bare(text);
    // Twemoji spells a joined emoji with selectors after some of its parts, of which there are at most four.
    let parts: Vec<_> = bare.split(JOINER).collect();
    (0..1_u8 << parts.len().min(4)).find_map(|selectors| {
        let mut spelling = String::new();
        for (index, part) in parts.iter().enumerate() {
            spelling.extend((index > 0).then_some(JOINER));
            spelling.push_str(part);
            spelling.extend((index < 4 && selectors >> index & 1 == 1).then_some(AS_EMOJI));
        }
        look_up(&spelling)
    })
}

/// Draws the emoji within any text, for which the system may have no font.
pub fn glyphs() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("twemoji", |request| {
        let source = has_emoji_presentation(request.cluster).then(|| svg(request.cluster))??;
        let tree = Tree::from_str(source, &Options::default(), &Resolvers::default()).ok()?;
        let side = request.font_size_px.round().max(1.0);
        let (mut pixmap, scale) = (Pixmap::new(side as u32, side as u32)?, side / tree.size().width());
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let image = ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data());
        let bitmap = GlyphBitmap { image, offset_px: (vec2(0.05, -0.85) * side).round(), is_color: true };
        Some(RasterizedGlyph { bitmap, advance_px: 1.1 * side })
    });
    rasterizer.with_priority(FontPriority::Highest)
}

/// This links every emoji, which is 8 MB. A web page goes without, and its emoji are then drawn as text.
fn look_up(spelling: &str) -> Option<&'static str> {
    cfg_select! {
        target_arch = "wasm32" => { let _ = spelling; None }
        _ => { twemoji_assets::svg::SvgTwemojiAsset::from_emoji(spelling).map(|asset| -> &'static str { asset }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_found_with_or_without_its_selectors() {
        for emoji in
            ["❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "🏳\u{fe0f}\u{200d}🌈", "👩\u{200d}❤\u{fe0f}\u{200d}👨", "🇨🇳", "👍🏽"]
        {
            assert!(svg(emoji).is_some(), "{emoji}");
            assert_eq!(svg(emoji), svg(&bare(emoji)));
        }
        for text in
            ["1", "#", "猫", "🎂🎂", "🎂!", "\u{200d}\u{200d}\u{200d}\u{200d}\u{200d}\u{200d}\u{200d}\u{200d}\u{200d}"]
        {
            assert_eq!(svg(text), None, "{text}");
        }
    }
}
