//! Finding the levels in a pack's text without reading them, so that a mistake in one spoils no other.

use std::ops::Range;

use crate::letters::ascii_form;

/// Where a string ends if no quote closes it on its own line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strings {
    /// As RON has it.
    RunOn,
    /// As its author meant, if the quote was forgotten.
    EndWithLine,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Mark(char),
    Text,
    Comment,
}

impl Token<'_> {
    fn is_word(self, wanted: &str) -> bool {
        matches!(self, Self::Word(word) if word.chars().map(|letter| ascii_form(letter).to_ascii_lowercase()).eq(wanted.chars()))
    }
}

/// The length of the string that `text` begins with.
fn string_length(text: &str, strings: Strings) -> usize {
    let mut letters = text.char_indices();
    let is_straight = letters.next().is_some_and(|(_, opening)| opening == '"');
    while let Some((index, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => return index + 1,
            '”' | '」' | '»' | '＂' if !is_straight => return index + letter.len_utf8(),
            '\n' if !is_straight || strings == Strings::EndWithLine => return index,
            _ => {}
        }
    }
    text.len()
}

pub(crate) fn has_comments(text: &str) -> bool {
    tokens_and_comments(text, Strings::RunOn).any(|(_, token)| token == Token::Comment)
}

fn tokens(text: &str, strings: Strings) -> impl Iterator<Item = (usize, Token<'_>)> {
    tokens_and_comments(text, strings).filter(|&(_, token)| token != Token::Comment)
}

/// Each with where it starts.
fn tokens_and_comments(text: &str, strings: Strings) -> impl Iterator<Item = (usize, Token<'_>)> {
    let is_in_word = |letter: char| ascii_form(letter).is_ascii_alphanumeric() || letter == '_';
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (next, &text[next..]);
            let first = rest.chars().next()?;
            let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |index| index + 2 + end.len());
            let (length, token) = match ascii_form(first) {
                _ if rest.starts_with("//") => (through("\n"), Some(Token::Comment)),
                _ if rest.starts_with("/*") => (through("*/"), Some(Token::Comment)),
                _ if rest.starts_with("r#\"") => (through("\"#"), Some(Token::Text)),
                '"' | '“' | '”' | '„' | '「' | '«' => (string_length(rest, strings), Some(Token::Text)),
                _ if is_in_word(first) => {
                    let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
                    (length, Some(Token::Word(&rest[..length])))
                }
                mark => (first.len_utf8(), (!mark.is_whitespace() && mark != '>').then_some(Token::Mark(mark))),
            };
            next += length;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    })
}

/// Whether `text` begins as a pack does, before anything of a level.
pub(crate) fn is_pack(text: &str) -> bool {
    const MOST_LOOKED_AT: usize = 2_000;
    let tokens: Vec<_> = tokens(text, Strings::EndWithLine).take(MOST_LOOKED_AT).map(|(_, token)| token).collect();
    for start in 0..tokens.len() {
        match tokens[start..] {
            [word, Token::Mark('('), Token::Word(_), Token::Mark(':'), ..] if word.is_word("pack") => return true,
            [word, Token::Mark(':'), Token::Mark('['), level, ..]
                if word.is_word("levels") && level.is_word("level") =>
            {
                return true;
            }
            [word, Token::Mark(':'), ..] if word.is_word("grid") => return false,
            _ => {}
        }
    }
    false
}

/// The text of each level, without the comma after it. It stops at `most`.
pub(super) fn levels(text: &str, strings: Strings, most: usize) -> Vec<Range<usize>> {
    /// Inside `Pack(` and `[`.
    const LIST_DEPTH: i32 = 2;
    let mut found: Vec<Range<usize>> = Vec::new();
    // Where the list seems to end, and the last level with it.
    let mut end_of_last = None;
    let (mut depth, mut previous) = (0, (0, Token::Text));
    // Just past a `)` that nothing but a comma has followed; else 0.
    let mut end_before_comma = 0;
    for (index, token) in tokens(text, strings) {
        let start = match (previous, token) {
            ((start, word), Token::Mark('(')) if word.is_word("level") => Some(start),
            ((_, Token::Mark('[' | ',')), Token::Mark('(')) if depth == LIST_DEPTH => Some(index),
            _ => None,
        };
        if let Some(start) = start {
            if let Some(last) = found.last_mut() {
                last.end = if end_before_comma > last.start { end_before_comma } else { start };
            }
            if found.len() == most {
                return found;
            }
            found.push(start..text.len());
            (depth, end_of_last) = (LIST_DEPTH, None);
        }
        match token {
            Token::Mark('(' | '[' | '{') => depth += 1,
            Token::Mark(')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        if token == Token::Mark(']') && end_before_comma > 0 {
            end_of_last = Some(end_before_comma);
        }
        if token == Token::Mark(')') {
            end_before_comma = index + text[index..].chars().next().map_or(0, char::len_utf8);
        } else if token != Token::Mark(',') && !token.is_word("level") {
            end_before_comma = 0;
        }
        previous = (index, token);
    }
    if let (Some(last), Some(end)) = (found.last_mut(), end_of_last) {
        last.end = end;
    }
    found
}
