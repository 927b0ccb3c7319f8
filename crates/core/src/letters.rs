//! The letters that keyboards and chat programs put in the place of ASCII ones, and those that steer a display.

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

/// Text from a stranger as one line that cannot steer a terminal, nor reverse the text around it. Control characters
/// and line breaks become spaces, and Unicode's marks of direction are dropped.
///
/// ```
/// assert_eq!(llk_core::format::one_line("a\u{1b}[2J\u{202e}b\n"), "a [2Jb ");
/// ```
pub fn one_line(text: &str) -> String {
    let sets_direction = |letter: char| matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    text.replace(sets_direction, "").replace(breaks_line, " ")
}

/// Text that is written back as it was typed, with LF line ends and nothing that could steer a terminal.
pub(crate) fn without_controls(text: &str) -> String {
    let steers = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    text.replace("\r\n", "\n").replace('\r', "\n").replace(steers, "\u{fffd}")
}
