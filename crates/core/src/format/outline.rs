//! Telling a pack from a level without reading either.

use super::tokens::{Sort, Strings, Token, Tokens};

const ANY_WORD: &str = "";

/// Whether `text` begins as a pack does, before anything of a level. One typo does not hide that.
pub(crate) fn is_pack(text: &str) -> bool {
    const MOST_TOKENS: usize = 2_000;
    const MOST_CHARS: usize = 20_000;
    let tokens: Vec<_> = Tokens::new(text, 0, Strings::EndWithLine).without_comments().take(MOST_TOKENS).collect();
    let grid = (0..tokens.len()).find(|&start| starts_with(&tokens[start..], &["grid", ":"]));
    let before_grid = &tokens[..grid.unwrap_or(tokens.len())];
    for start in 0..before_grid.len() {
        let rest = &tokens[start..];
        let beginnings: [&[&str]; 3] =
            [&["pack", "(", ANY_WORD, ":"], &["levels", ":", "[", "level"], &["levels", ":", "[", "(", ANY_WORD, ":"]];
        if beginnings.iter().any(|beginning| starts_with(rest, beginning)) {
            return true;
        }
    }
    // A stray quote may have turned the strings inside out.
    let letters = before_grid.iter().flat_map(|token| token.text.chars());
    let squeezed: String = letters.take(MOST_CHARS).filter(|letter| !letter.is_whitespace()).collect();
    squeezed.split_once("Level(").is_some_and(|(before, _)| before.contains("Pack(") || before.ends_with("levels:["))
}

/// Each part of `pattern` is a word, a mark or [`ANY_WORD`].
fn starts_with(tokens: &[Token<'_>], pattern: &[&str]) -> bool {
    let fits = |(token, &part): (&Token<'_>, &&str)| match token.sort {
        Sort::Word => part == ANY_WORD || token.is_word(part),
        Sort::Mark(mark) => part.starts_with(mark),
        Sort::Text | Sort::Comment | Sort::Unclosed => false,
    };
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(fits)
}
