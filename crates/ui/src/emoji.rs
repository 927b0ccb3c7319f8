//! Any emoji as Twemoji.

use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, has_emoji_presentation};
use egui::{ColorImage, Pos2, Rect, vec2};
use resvg::tiny_skia::Pixmap;
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::fonts::twemoji;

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
        twemoji(&spelling)
    })
}

/// The SVG of one letter of a longer text, if it is an emoji there. Signs such as © and ↔ stay letters unless asked.
pub fn among_words(letter: &str) -> Option<&'static str> {
    let is_pictorial = letter.starts_with(|first| first >= '\u{2600}') && !letter.contains(AS_TEXT);
    if is_pictorial || has_emoji_presentation(letter) { svg(letter) } else { None }
}

pub fn is_among(text: &str) -> bool {
    text.graphemes(true).any(|letter| among_words(letter).is_some())
}

/// Draws the emoji within any text, for which the system may have no font.
pub fn glyphs() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("twemoji", |request| {
        let source = has_emoji_presentation(request.cluster).then(|| svg(request.cluster))??;
        let side = request.font_size_px.round().max(1.0);
        let mut pixmap = Pixmap::new(side as u32, side as u32)?;
        crate::svg::draw(&mut pixmap, source, Rect::from_min_size(Pos2::ZERO, vec2(side, side)));
        let image = ColorImage::from_rgba_premultiplied([side as usize; 2], pixmap.data());
        let bitmap = GlyphBitmap { image, offset_px: (vec2(0.05, -0.85) * side).round(), is_color: true };
        Some(RasterizedGlyph { bitmap, advance_px: 1.1 * side })
    });
    rasterizer.with_priority(FontPriority::Highest)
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
