//! Finding where each level of a pack's text starts and ends, so that a mistake in one spoils no other.
//!
//! A level that is right is followed as RON has it. After a mistake, brackets and quotes can no longer be trusted, and
//! the search is for where the next level starts.

use crate::format::faces::FaceReader;
use crate::format::tokens::{Sort, Strings, Token, Tokens};
use crate::format::{fields, read};
use crate::{Level, ReadError};

/// Mistakes make it look at some text several times. Text that is made to be slow gets no more than this.
const MOST_PASSES: usize = 16;

pub(super) struct Splitter<'a> {
    text: &'a str,
    faces: &'a mut FaceReader,
    /// When they are used up nothing more is found, and so the rest is one broken level.
    bytes_left: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, faces: &'a mut FaceReader) -> Self {
        Self { text, faces, bytes_left: (1 << 20) + MOST_PASSES * text.len() }
    }

    pub fn read(&mut self, text: &str) -> Result<Level, ReadError> {
        read::level_with(text, self.faces)
    }

    /// The level that starts at `start` and its end, if nothing is wrong with it.
    pub fn whole_level(&mut self, start: usize) -> Option<(Level, usize)> {
        let end = closing(self.text, start, &mut self.bytes_left)?;
        if leaves_fields_behind(self.text, end) {
            return None;
        }
        Some((self.read(&self.text[start..end]).ok()?, end))
    }

    /// Where the next level starts, after the broken text that starts at `from`.
    pub fn next_start(&mut self, from: usize) -> Option<usize> {
        let (mut depth, mut has_grid) = (0, false);
        let (mut second_last, mut last): (Option<Token<'_>>, Option<Token<'_>>) = (None, None);
        for token in Tokens::new(self.text, from, Strings::EndWithLine) {
            spend(&mut self.bytes_left, self.text, token)?;
            match token.sort {
                Sort::Comment => continue,
                Sort::Mark('(') => {
                    let name = last.filter(|last| last.sort == Sort::Word);
                    let (start, lead) = name.map_or((token.start, last), |name| (name.start, second_last));
                    let is_named = name.is_some_and(|name| name.is_word("level"));
                    let is_listed = lead.is_some_and(|lead| lead.is(',') || lead.is('['));
                    let is_sure = (is_named && !lead.is_some_and(|lead| lead.is(':'))) || (is_listed && depth <= 0);
                    let is_likely = is_named || (is_listed && has_grid);
                    if start > from && (is_sure || (is_likely && self.whole_level(start).is_some())) {
                        return Some(start);
                    }
                    depth += 1;
                }
                Sort::Mark('[' | '{') => depth += 1,
                Sort::Mark(')' | ']' | '}') => depth -= 1,
                Sort::Text => {
                    // A true string cannot hold a whole level, whose quotes would end it.
                    let mut starts = token.text.match_indices("Level(").map(|(index, _)| token.start + index);
                    if !token.text.starts_with('r')
                        && let Some(start) = starts.find(|&start| self.whole_level(start).is_some())
                    {
                        return Some(start);
                    }
                }
                _ => has_grid |= token.is_word("grid"),
            }
            (second_last, last) = (last, Some(token));
        }
        None
    }
}

/// `None` if there is too little left for finding `token`.
fn spend(bytes_left: &mut usize, text: &str, token: Token<'_>) -> Option<()> {
    let looked_at = if token.sort == Sort::Unclosed { text.len() - token.start } else { token.text.len() };
    *bytes_left = bytes_left.saturating_sub(looked_at);
    (*bytes_left > 0).then_some(())
}

/// The end of the level that starts at `start`, if its brackets match before another starts.
pub(super) fn closing(text: &str, start: usize, bytes_left: &mut usize) -> Option<usize> {
    let mut awaited = Vec::new();
    for token in Tokens::new(text, start, Strings::RunOn) {
        spend(bytes_left, text, token)?;
        match token.sort {
            Sort::Comment => {}
            Sort::Word if token.start == start => {}
            Sort::Mark('(') => awaited.push(')'),
            _ if awaited.is_empty() || token.sort == Sort::Unclosed || token.is_word("level") => return None,
            Sort::Mark('[') => awaited.push(']'),
            Sort::Mark('{') => awaited.push('}'),
            Sort::Mark(mark @ (')' | ']' | '}')) => {
                awaited.pop().filter(|&expected| expected == mark)?;
                if awaited.is_empty() {
                    return Some(token.end());
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether it is a bracket too many that ends a level at `end`.
fn leaves_fields_behind(text: &str, end: usize) -> bool {
    let after = || Tokens::new(text, end, Strings::EndWithLine).without_comments();
    let is_field = match after().take(2).collect::<Vec<_>>()[..] {
        [comma, name] if comma.is(',') => fields::find(name.text).is_some(),
        [name, colon] => name.sort == Sort::Word && colon.is(':'),
        _ => false,
    };
    // They are the pack's own, if its list is not closed.
    is_field && !closes_pack(after())
}

/// Just past the bracket that opens the list of levels.
pub(super) fn list_start(text: &str) -> Option<usize> {
    let mut is_after_colon = false;
    for token in Tokens::new(text, 0, Strings::RunOn).without_comments() {
        if is_after_colon && token.is('[') {
            return Some(token.end());
        }
        is_after_colon = token.is(':');
    }
    None
}

/// Whether the text from `start` on is how a pack ends.
pub(super) fn is_end_of_pack(text: &str, start: usize) -> bool {
    let mut tokens = Tokens::new(text, start, Strings::RunOn).without_comments();
    tokens.next().is_some_and(|first| first.is(']')) && closes_pack(tokens)
}

/// Whether these are any fields that are not a level's, then `)`, and nothing more.
fn closes_pack<'a>(tokens: impl Iterator<Item = Token<'a>>) -> bool {
    const FIELDS: [&str; 4] = ["version", "title", "author", "description"];
    let may_be_the_packs =
        |name: Token<'_>| name.sort == Sort::Word && (FIELDS.contains(&name.text) || fields::find(name.text).is_none());
    let is_value = |token: Token<'_>| matches!(token.sort, Sort::Word | Sort::Text);
    let mut tokens = tokens.filter(|token| !token.is(',') && !token.is(':'));
    for _ in 0..=FIELDS.len() {
        match tokens.next() {
            Some(token) if token.is(')') => return tokens.next().is_none(),
            Some(name) if may_be_the_packs(name) && tokens.next().is_some_and(is_value) => {}
            _ => return false,
        }
    }
    false
}

/// Where the pack's own end starts, after its last level, which starts at `from` and is broken.
pub(super) fn end_of_list(text: &str, from: usize) -> usize {
    let brackets = Tokens::new(text, from, Strings::EndWithLine).filter(|token| token.is(']'));
    let last_bracket = brackets.last().map(|token| token.start);
    // An open quote may have swallowed it.
    let last_of_all = text[from..].rfind(']').map(|index| from + index);
    [last_bracket, last_of_all].into_iter().flatten().find(|&start| is_end_of_pack(text, start)).unwrap_or(text.len())
}

/// Broken text without the commas and comments that follow it.
pub(super) fn trimmed(text: &str) -> &str {
    let code = Tokens::new(text, 0, Strings::EndWithLine).without_comments().filter(|token| !token.is(','));
    let end = code.last().map_or(text.len(), Token::end);
    text[..end].trim_end_matches(|letter: char| letter == ',' || letter.is_whitespace())
}

/// Tells a broken level from a stray mark or word between levels.
pub(super) fn is_like_a_level(text: &str) -> bool {
    let Some(first) = Tokens::new(text, 0, Strings::EndWithLine).next() else { return false };
    let has_fields = text.contains("grid") || (text.contains('(') && text.contains(':'));
    first.is_word("level") || (has_fields && !first.is(']'))
}
