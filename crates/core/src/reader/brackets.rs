//! The brackets in JSON or in the code of any usual language, and the values in them.

use crate::format::ForeignError;

const DEEPEST: usize = 64;

pub(super) enum Item {
    /// A number or a name.
    Word(String),
    /// What was between quotes.
    Text(String),
    /// A `:`, `=` or `;`, which no row has in it.
    Mark,
    Group(Group),
}

pub(super) struct Group {
    /// `None` for the whole text.
    pub opener: Option<char>,
    pub line: usize,
    pub items: Vec<Item>,
}

/// The whole text as a group, and the first thing that is wrong with its brackets.
pub(super) fn parse(text: &str) -> (Group, Option<ForeignError>) {
    let whole = Group { opener: None, line: 1, items: Vec::new() };
    let mut parser = Parser { rest: text, line: 1, current: whole, outer: Vec::new(), flaw: None };
    while let Some(first) = parser.rest.chars().next() {
        parser.read_next(first);
    }
    while !parser.outer.is_empty() {
        parser.close(None);
    }
    (parser.current, parser.flaw)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    current: Group,
    /// The groups that are open around the current one.
    outer: Vec<Group>,
    flaw: Option<ForeignError>,
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn read_next(&mut self, first: char) {
        if let Some(length) = self.comment_length() {
            self.take(length);
            return;
        }
        if !ends_a_word(first) && !matches!(first, '"' | '\'' | '“' | '‘') {
            return self.read_word();
        }
        self.take(first.len_utf8());
        match first {
            '[' | '{' | '(' => self.open(first),
            ']' => self.close(Some('[')),
            '}' => self.close(Some('{')),
            ')' => self.close(Some('(')),
            '"' | '\'' => self.read_text(first),
            '“' => self.read_text('”'),
            '‘' => self.read_text('’'),
            ':' | '=' | ';' => self.current.items.push(Item::Mark),
            // Nothing between two commas is an empty cell.
            ',' if self.rest.trim_start_matches(' ').starts_with(',') => {
                self.current.items.push(Item::Word(String::new()));
            }
            _ => {}
        }
    }

    fn comment_length(&self) -> Option<usize> {
        if self.rest.starts_with("/*") {
            return Some(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
        }
        // These can be cells too, but not before a word or between rows.
        let is_comment = |after: &str| {
            after.trim_start_matches(' ').starts_with(char::is_alphabetic)
                || matches!(self.current.items.last(), Some(Item::Group(_)))
        };
        let after_mark = self.rest.strip_prefix('#').or_else(|| self.rest.strip_prefix("--"));
        (self.rest.starts_with("//") || after_mark.is_some_and(is_comment))
            .then(|| self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    fn read_word(&mut self) {
        let ends_here = |&(at, letter): &(usize, char)| {
            ends_a_word(letter) || (at > 0 && (self.rest[at..].starts_with("//") || self.rest[at..].starts_with("/*")))
        };
        let length = self.rest.char_indices().find(ends_here).map_or(self.rest.len(), |(at, _)| at);
        let word = self.take(length);
        self.current.items.push(Item::Word(word.to_owned()));
        // The brackets of a type, as in `new int[] {1, 2}`, are no row.
        self.rest = self.rest.trim_start_matches("[]");
    }

    /// A quote that is not closed ends with its line.
    fn read_text(&mut self, closer: char) {
        let mut text = String::new();
        let mut letters = self.rest.chars();
        while let Some(letter) = letters.next().filter(|&letter| letter != closer && letter != '\n') {
            text.push(letter);
            if letter == '\\' {
                text.extend(letters.next());
            }
        }
        self.take(self.rest.len() - letters.as_str().len());
        // JSON may spell any character with an escape.
        let unescaped = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok()).flatten();
        self.current.items.push(Item::Text(unescaped.unwrap_or(text)));
    }

    fn open(&mut self, opener: char) {
        if self.outer.len() == DEEPEST {
            self.flaw.get_or_insert(ForeignError::NestedTooDeep);
            self.rest = "";
            return;
        }
        let inner = Group { opener: Some(opener), line: self.line, items: Vec::new() };
        self.outer.push(std::mem::replace(&mut self.current, inner));
    }

    /// A bracket too many is passed over, since rows are often copied with the end of their array.
    fn close(&mut self, opener: Option<char>) {
        let Some(outer) = self.outer.pop() else { return };
        let closed = std::mem::replace(&mut self.current, outer);
        if closed.opener != opener {
            self.flaw.get_or_insert(ForeignError::OpenBracket { line: closed.line });
        }
        self.current.items.push(Item::Group(closed));
    }
}

fn ends_a_word(letter: char) -> bool {
    letter.is_whitespace() || "[]{}(),:=;".contains(letter)
}
