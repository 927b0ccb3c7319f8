//! The words, marks, strings and comments of a file's text, which need not be valid RON.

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
pub(super) enum Sort {
    Word,
    /// In its ASCII form.
    Mark(char),
    Text,
    Comment,
    /// The first letter of a block comment or a raw string that never ends. What follows is taken for code.
    Unclosed,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(self, mark: char) -> bool {
        self.sort == Sort::Mark(mark)
    }

    /// `wanted` is in small letters, and the word may be in any.
    pub fn is_word(self, wanted: &str) -> bool {
        let letters = self.text.chars().map(|letter| ascii_form(letter).to_ascii_lowercase());
        self.sort == Sort::Word && letters.eq(wanted.chars())
    }
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    next: usize,
    strings: Strings,
    /// After that, no end is looked for again, which keeps the time linear.
    has_met_unclosed: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, from: usize, strings: Strings) -> Self {
        Self { text, next: from, strings, has_met_unclosed: false }
    }

    pub fn without_comments(self) -> impl Iterator<Item = Token<'a>> {
        self.filter(|token| token.sort != Sort::Comment)
    }

    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        self.filter(|token| token.sort == Sort::Comment).map(|token| token.text)
    }

    /// A forgotten quote lays bare the slashes in an address or a picture.
    fn may_start_comment(&self) -> bool {
        let is_glued = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, ':' | '+' | '/' | '"');
        self.strings == Strings::RunOn || !self.text[..self.next].ends_with(is_glued)
    }

    fn closed(&mut self, sort: Sort, length_of: fn(&str) -> Option<usize>) -> (Sort, usize) {
        let rest = &self.text[self.next..];
        if !self.has_met_unclosed
            && let Some(length) = length_of(rest)
        {
            return (sort, length);
        }
        self.has_met_unclosed = true;
        (Sort::Unclosed, rest.chars().next().map_or(0, char::len_utf8))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        // `>` is what mail programs quote with.
        let is_blank = |letter: char| ascii_form(letter).is_whitespace() || letter == '>';
        let rest = self.text[self.next..].trim_start_matches(is_blank);
        self.next = self.text.len() - rest.len();
        let mut letters = rest.chars();
        let first = letters.next()?;
        let (sort, length) = match (ascii_form(first), letters.next().map(ascii_form)) {
            ('/', Some('/')) if self.may_start_comment() => {
                (Sort::Comment, rest.find(['\n', '\r']).unwrap_or(rest.len()))
            }
            ('/', Some('*')) => self.closed(Sort::Comment, block_comment_length),
            _ if rest.strip_prefix('r').is_some_and(|after| after.trim_start_matches('#').starts_with('"')) => {
                self.closed(Sort::Text, raw_string_length)
            }
            ('"' | '“' | '”' | '„' | '「' | '«', _) => (Sort::Text, string_length(rest, self.strings)),
            _ if is_in_word(first) => (Sort::Word, rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len())),
            (mark, _) => (Sort::Mark(mark), first.len_utf8()),
        };
        let token = Token { sort, text: &rest[..length], start: self.next };
        self.next += length;
        Some(token)
    }
}

fn is_in_word(letter: char) -> bool {
    ascii_form(letter).is_ascii_alphanumeric() || letter == '_'
}

/// The length of the string that `text` begins with.
fn string_length(text: &str, strings: Strings) -> usize {
    let mut letters = text.char_indices().peekable();
    let is_straight = letters.next().is_some_and(|(_, opening)| opening == '"');
    while let Some((index, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next_if(|&(_, escaped)| escaped != '\n'),
            '"' => return index + 1,
            '”' | '」' | '»' | '＂' if !is_straight => return index + letter.len_utf8(),
            '\n' if !is_straight || strings == Strings::EndWithLine => return index,
            _ => {}
        }
    }
    text.len()
}

/// `text` begins with `r`, any number of `#`, and a quote.
fn raw_string_length(text: &str) -> Option<usize> {
    let quote = text.find('"')?;
    let end = format!("\"{}", &text[1..quote]);
    Some(quote + 1 + text[quote + 1..].find(&end)? + end.len())
}

/// In RON, block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut previous) = (0, ' ');
    for (index, letter) in text.char_indices() {
        let pair = (previous, ascii_form(letter));
        previous = if matches!(pair, ('/', '*') | ('*', '/')) { ' ' } else { pair.1 };
        match pair {
            ('/', '*') => depth += 1,
            ('*', '/') if depth == 1 => return Some(index + letter.len_utf8()),
            ('*', '/') => depth -= 1,
            _ => {}
        }
    }
    None
}
