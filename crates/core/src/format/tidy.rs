//! Mending what keyboards and chat programs do to a level's text. Lines and columns stay where they were.

use std::iter;

use super::fields;
use crate::letters::ascii_form;

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '‟' | '＂' | '«' | '»' | '「' | '」')
}

fn blanked(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if letter == '\n' { letter } else { ' ' })
}

/// Blanks the `>` that a mail program has put before the lines of a level, and the lines that it has not quoted.
fn unquoted(text: String) -> String {
    if !text.lines().find(|line| line.contains("Level(")).is_some_and(|line| line.starts_with('>')) {
        return text;
    }
    let unquote = |line: &str| {
        let rest = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { "" };
        blanked(&line[..line.len() - rest.len()]).chain(rest.chars()).collect::<String>()
    };
    text.split_inclusive('\n').map(unquote).collect()
}

/// The text with LF line ends, and with mail quoting, a Markdown fence and the words around it blanked.
pub(crate) fn unwrapped(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Nothing is wrapped around a file that starts as it was written, whatever its comments say.
    if text.starts_with("#![") {
        return text;
    }
    let text = unquoted(text);
    let Some((before, rest)) = text.split_once("```").filter(|(before, _)| !before.contains("Level(")) else {
        return text;
    };
    let rest_of_fence = rest.len() - rest.trim_start_matches('`').len();
    let first_line = rest.lines().next().unwrap_or_default();
    let is_language = first_line[rest_of_fence..].trim().chars().all(char::is_alphanumeric);
    let start = before.len() + 3 + if is_language { first_line.len() } else { rest_of_fence };
    let end = text[start..]
        .rfind("```")
        .map_or(text.len(), |end| start + text[start..start + end].trim_end_matches('`').len());
    blanked(&text[..start]).chain(text[start..end].chars()).chain(blanked(&text[end..])).collect()
}

/// The length of the string's contents, given what follows its opening quote.
fn string_length(opening: char, rest: &[char]) -> usize {
    let is_unescaped =
        |&index: &usize| rest[..index].iter().rev().take_while(|&&letter| letter == '\\').count() % 2 == 0;
    let quotes = (0..rest.len()).filter(|&index| is_quote(rest[index])).filter(is_unescaped);
    let ends_a_value = |index: usize| {
        let next =
            rest[index + 1..].iter().map(|&letter| ascii_form(letter)).find(|&letter| !matches!(letter, ' ' | '\t'));
        next.is_none_or(|next| matches!(next, ',' | ')' | ']' | '\n' | '/'))
    };
    if opening == '"' {
        // Unless its line has no straight quote and ends like a value, it is an ordinary string.
        let straight = quotes.clone().find(|&index| rest[index] == '"').unwrap_or(rest.len());
        let line_end =
            rest[..straight].iter().position(|&letter| letter == '\n').or((straight == rest.len()).then_some(straight));
        let curly = |end: usize| quotes.take_while(|&index| index < end).filter(|&index| ends_a_value(index)).last();
        return line_end.and_then(curly).unwrap_or(straight);
    }
    let mut depth = 0;
    for index in quotes {
        if depth == 0 && ends_a_value(index) {
            return index;
        }
        depth = if matches!(rest[index], '“' | '「' | '«') { depth + 1 } else { (depth - 1).max(0) };
    }
    rest.len()
}

fn starts_with(letters: &[char], prefix: &str) -> bool {
    letters.iter().map(|&letter| ascii_form(letter)).take(prefix.len()).eq(prefix.chars())
}

/// The length up to and including the first `end` from `from` on, or of everything.
fn length_through(letters: &[char], from: usize, end: &str) -> usize {
    (from..letters.len())
        .find(|&index| starts_with(&letters[index..], end))
        .map_or(letters.len(), |index| index + end.len())
}

/// A level's text with ASCII punctuation and names in their proper case. Strings and comments stay as typed.
pub(crate) fn tidy(text: &str) -> String {
    let letters: Vec<char> = unwrapped(text).chars().collect();
    let mut tidied = String::with_capacity(text.len());
    let mut rest = &letters[..];
    while let Some(&first) = rest.first() {
        let length = if starts_with(rest, "//") || starts_with(rest, "/*") {
            let length = length_through(rest, 2, if starts_with(rest, "//") { "\n" } else { "*/" });
            let closing = if starts_with(rest, "/*") { length - 2 } else { length };
            for (index, &letter) in rest[..length].iter().enumerate() {
                tidied.push(if (2..closing).contains(&index) { letter } else { ascii_form(letter) });
            }
            length
        } else if starts_with(rest, "r\"") || starts_with(rest, "r#") {
            let hashes = rest[1..].iter().take(255).take_while(|&&letter| letter == '#').count();
            let length = length_through(
                rest,
                hashes + 2,
                &iter::once('"').chain(iter::repeat_n('#', hashes)).collect::<String>(),
            );
            tidied.extend(&rest[..length]);
            length
        } else if is_quote(first) {
            let length = string_length(first, &rest[1..]);
            push_string(&mut tidied, &rest[1..=length]);
            if length + 1 < rest.len() {
                tidied.push('"');
            }
            rest.len().min(length + 2)
        } else if ascii_form(first).is_ascii_alphabetic() {
            let word: String = rest
                .iter()
                .map(|&letter| ascii_form(letter))
                .take_while(|&l| l.is_ascii_alphanumeric() || l == '_')
                .collect();
            tidied += fields::proper_name(&word).unwrap_or(&word);
            word.len()
        } else {
            tidied.push(ascii_form(first));
            1
        };
        rest = &rest[length..];
    }
    tidied
}

/// Straight quotes need a backslash before them, and curly ones must not have one.
fn push_string(text: &mut String, contents: &[char]) {
    text.push('"');
    let mut letters = contents.iter().copied();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => match letters.next() {
                Some(quote) if quote != '"' && is_quote(quote) => text.push(quote),
                Some(escaped) => text.extend(['\\', escaped]),
                None => {}
            },
            '"' => text.push_str("\\\""),
            _ => text.push(letter),
        }
    }
}
