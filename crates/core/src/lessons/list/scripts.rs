//! Finding the translation in a line that has no separator, such as `look forward to 期待`.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Latin,
    /// Chinese, Japanese and Korean, which mix their scripts within a word.
    EastAsian,
    /// By the number of its block of 256 code points.
    Other(u32),
}

fn script_of(letter: char) -> Option<Script> {
    match letter {
        _ if !letter.is_alphabetic() => None,
        ..='\u{36f}' | '\u{1e00}'..='\u{1eff}' => Some(Script::Latin),
        '\u{2e80}'.. => Some(Script::EastAsian),
        _ => Some(Script::Other(u32::from(letter) >> 8)),
    }
}

/// `T恤` is Chinese.
fn script_of_word(word: &str) -> Option<Script> {
    word.chars().filter_map(script_of).max_by_key(|&script| script != Script::Latin)
}

/// Where the first letter stands that is of another script than the word begins with.
fn change_within(word: &str) -> Option<usize> {
    let first = word.chars().find_map(script_of)?;
    word.find(|letter| script_of(letter).is_some_and(|script| script != first))
}

/// Where `line` goes on in another script.
pub(super) fn change_of_script(line: &str) -> Option<usize> {
    let (mut start, mut first) = (0, None);
    for word in line.split_inclusive(char::is_whitespace) {
        let script = script_of_word(word);
        if first.is_some() && script.is_some() && script != first {
            // The space may be missing, as in `ice cream冰淇淋`.
            let is_a_word = |&end: &usize| word[..end].chars().filter(char::is_ascii_lowercase).count() > 1;
            return Some(start + change_within(word).filter(is_a_word).unwrap_or(0));
        }
        first = first.or(script);
        start += word.len();
    }
    change_within(line)
}
