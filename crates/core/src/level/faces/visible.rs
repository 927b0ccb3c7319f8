//! What can be seen of a text.

use unicode_normalization::UnicodeNormalization;

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
const BLACK_FLAG: char = '🏴';

/// Unicode's default ignorable code points.
fn has_no_shape(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

fn is_tag(letter: char) -> bool {
    matches!(letter, '\u{e0020}'..='\u{e007f}')
}

/// Joiners shape Arabic and the Indic scripts, and make one emoji of several. Tags make the flag of Wales.
fn changes_the_look_of(before: char, letter: char) -> bool {
    match letter {
        JOINER | NON_JOINER => matches!(before, '\u{600}'..='\u{dff}' | '\u{2600}'..='\u{2bff}' | '\u{1f300}'..),
        _ => is_tag(letter) && (before == BLACK_FLAG || is_tag(before)),
    }
}

/// On one line with single spaces, with its accents composed, and without the characters that change nothing.
pub(super) fn visible_form(text: &str) -> String {
    let mut words = Vec::new();
    for word in text.split(|letter: char| letter.is_whitespace() || letter.is_control()) {
        let mut kept = String::new();
        for letter in word.chars() {
            let before = kept.chars().next_back();
            if !has_no_shape(letter) || before.is_some_and(|before| changes_the_look_of(before, letter)) {
                kept.push(letter);
            }
        }
        if !kept.is_empty() {
            words.push(kept.nfc().collect::<String>());
        }
    }
    words.join(" ")
}
