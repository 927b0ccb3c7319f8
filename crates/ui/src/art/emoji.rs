//! Any emoji as Twemoji.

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
