//! Breaking a text into the lines that fit a tile or a strip.

use egui::Vec2;
use unicode_segmentation::UnicodeSegmentation;

/// One line. Its direction is that of its paragraph, whatever word it starts with.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub is_right_to_left: bool,
}

/// A stretch that stays on one line, with its widths at font size 1.
struct Piece {
    text: String,
    width: f32,
    /// Without the spaces at its end.
    inked_width: f32,
    ends_line: bool,
    is_right_to_left: bool,
}

/// A text that has been measured, and can be wrapped to any width.
pub struct Pieces {
    pieces: Vec<Piece>,
    /// In font sizes.
    pub line_height: f32,
}

fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{1f300}'..)
}

/// Arabic, the Indic scripts, Thai and its neighbours stack marks above and below their letters.
fn is_tall(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// These Thai and Lao vowels are written before the letter that they belong to.
fn is_leading_vowel(letter: char) -> bool {
    matches!(letter, '\u{e40}'..='\u{e44}' | '\u{ec0}'..='\u{ec4}')
}

fn may_break_between(before: &str, after: &str) -> bool {
    let clings = after.starts_with(|letter: char| " ，。、！？：；）」』”》…,.!?:;)".contains(letter))
        || before.starts_with(['（', '「', '『', '“', '《', '(']);
    let is_gap = before.starts_with([' ', '-', '/', '\u{200b}'])
        || before.starts_with(is_ideograph)
        || after.starts_with(is_ideograph);
    is_gap && !clings
}

/// `text`, cut between each two letters for which `is_cut` holds.
fn cut_between(text: &str, is_cut: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    let letters: Vec<_> = text.grapheme_indices(true).collect();
    let cuts = letters.windows(2).filter(|pair| is_cut(pair[0].1, pair[1].1)).map(|pair| pair[1].0);
    let bounds: Vec<_> = [0].into_iter().chain(cuts).chain([text.len()]).collect();
    bounds.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

/// `word` in `count` even parts. Each but the last has a hyphen, in the scripts that have capitals.
fn split(word: &str, count: usize) -> Vec<String> {
    let letters = cut_between(word, |before, after| !before.starts_with(is_leading_vowel) && after != " ");
    let count = count.clamp(1, letters.len());
    let has_case = |letter: &str| letter.starts_with(|letter: char| letter.is_lowercase() || letter.is_uppercase());
    let part = |index: usize| {
        let (start, end) = (letters.len() * index / count, letters.len() * (index + 1) / count);
        let has_hyphen = letters.get(end).is_some_and(|next| has_case(letters[end - 1]) && has_case(next));
        letters[start..end].concat() + if has_hyphen { "-" } else { "" }
    };
    (0..count).map(part).collect()
}

/// `word` in as few even parts as keep each within `widest`, or else letter by letter.
fn narrowed(word: &str, widest: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let mut count = (width(word.trim_end()) / widest).ceil() as usize;
    loop {
        let parts = split(word, count);
        if parts.len() < count || parts.iter().all(|part| width(part.trim_end()) <= widest) {
            return parts;
        }
        count += 1;
    }
}

impl Pieces {
    /// A word that is wider than `widest_word` is split. That and `width` are in font sizes.
    pub fn of(text: &str, widest_word: f32, width: impl Fn(&str) -> f32) -> Self {
        let mut pieces = Vec::new();
        for paragraph in text.split('\n') {
            let is_right_to_left = unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl;
            let words = cut_between(paragraph, may_break_between);
            for (place, word) in words.iter().enumerate() {
                let word_width = width(word.trim_end());
                let parts =
                    if word_width > widest_word { narrowed(word, widest_word, &width) } else { vec![word.to_string()] };
                let count = parts.len();
                for (index, text) in parts.into_iter().enumerate() {
                    let inked_width = if count == 1 { word_width } else { width(text.trim_end()) };
                    let width = if text.ends_with(' ') { width(&text) } else { inked_width };
                    let ends_line = index + 1 < count || place + 1 == words.len();
                    pieces.push(Piece { text, width, inked_width, ends_line, is_right_to_left });
                }
            }
        }
        Self { pieces, line_height: if text.contains(is_tall) { 1.45 } else { 1.15 } }
    }

    /// The lines, if they fit in `room`, which is in font sizes.
    pub fn wrap(&self, room: Vec2) -> Option<Vec<Line>> {
        let mut lines = Vec::<Line>::new();
        let mut used = f32::INFINITY;
        for piece in &self.pieces {
            if piece.inked_width > room.x {
                return None;
            }
            match lines.last_mut().filter(|_| used + piece.inked_width <= room.x) {
                Some(line) => line.text.push_str(&piece.text),
                None => {
                    lines.push(Line { text: piece.text.clone(), is_right_to_left: piece.is_right_to_left });
                    used = 0.0;
                }
            }
            used = if piece.ends_line { f32::INFINITY } else { used + piece.width };
        }
        for line in &mut lines {
            line.text = line.text.trim().to_owned();
        }
        (lines.len() as f32 * self.line_height <= room.y).then_some(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, room: f32) -> Vec<Line> {
        let half_each = |text: &str| text.graphemes(true).count() as f32 / 2.0;
        Pieces::of(text, 6.0, half_each).wrap(Vec2::new(room, f32::INFINITY)).unwrap()
    }

    #[test]
    fn a_long_word_is_broken_and_a_shorter_one_stays_whole() {
        let cases = [
            ("internationalization", "internatio-|nalization"),
            ("strawberry", "strawberry"),
            ("1234567890123456", "12345678|90123456"),
            ("good night, moon\n\nbye", "good night,|moon||bye"),
            ("กขคงจฉเชซญดตถท", "กขคงจฉ|เชซญดตถท"),
        ];
        for (text, expected) in cases {
            let lines: Vec<_> = wrapped(text, 6.0).into_iter().map(|line| line.text).collect();
            assert_eq!(lines.join("|"), expected);
        }
    }

    #[test]
    fn every_line_runs_the_way_of_its_paragraph() {
        let ways: Vec<_> = wrapped("שלום hello!\nhello שלום", 3.0).iter().map(|line| line.is_right_to_left).collect();
        assert_eq!(ways, [true, true, false, false]);
    }
}
