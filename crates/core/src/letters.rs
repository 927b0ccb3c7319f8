//! The letters that keyboards and chat programs put in the place of ASCII ones.

/// The ASCII character that `letter` stands in for, or else itself.
pub(crate) fn ascii_form(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        '。' | '｡' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() && !letter.is_ascii() => ' ',
        _ => letter,
    }
}
