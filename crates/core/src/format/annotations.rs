//! A level's comments and locks in its file. Both are comments there, so that every release can open it.

use super::tokens::{Sort, Strings, Tokens};
use crate::letters::without_controls;
use crate::level::Annotations;
use crate::{Cell, Grid, Pos};

const LOCKS: &str = "// llk locks:";

/// The comment that was typed so, with ASCII marks around it and nothing in it that could steer a terminal.
pub(super) fn comment(typed: &str) -> String {
    let mut letters = typed.chars();
    let is_block = letters.nth(1).is_some_and(|second| matches!(second, '*' | '＊'));
    if is_block {
        letters.nth_back(1);
        format!("/*{}*/", without_controls(letters.as_str()))
    } else {
        format!("//{}", without_controls(letters.as_str()).trim_end())
    }
}

/// Any text as comments, one for each line that says anything.
pub(super) fn commented_out(text: &str) -> impl Iterator<Item = String> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    lines.map(|line| if line.starts_with("//") { comment(line) } else { comment(&format!("// {line}")) })
}

/// A line for each comment. Text that is not one whole comment is made into some.
pub(super) fn comment_lines(comments: &[String], indent: &str) -> String {
    let mut text = String::new();
    for comment in comments {
        let first = Tokens::new(comment, 0, Strings::RunOn).next();
        if first.is_some_and(|token| token.sort == Sort::Comment && token.text == comment) {
            text += &format!("{indent}{comment}\n");
        } else {
            text.extend(commented_out(comment).map(|line| format!("{indent}{line}\n")));
        }
    }
    text
}

fn can_be_locked(grid: &Grid, pos: Pos) -> bool {
    grid.get(pos).and_then(Cell::kind).is_some()
}

fn locks_in(comment: &str) -> Option<Vec<Pos>> {
    let cell = |text: &str| {
        let (row, col) = text.split_once(',')?;
        Some(Pos::new(row.parse().ok()?, col.parse().ok()?))
    };
    comment.strip_prefix(LOCKS)?.split_whitespace().map(cell).collect()
}

impl Annotations {
    /// Takes in the next of a level's comments, as [`comment`] gives it.
    pub(super) fn add(&mut self, comment: String, grid: &Grid) {
        match locks_in(&comment) {
            Some(cells) => self.locks.extend(cells.into_iter().filter(|&pos| can_be_locked(grid, pos))),
            None => self.comments.push(comment),
        }
    }

    /// The lines that stand before the level.
    pub(super) fn lines(&self, grid: &Grid, indent: &str) -> String {
        let mut text = comment_lines(&self.comments, indent);
        let locks: Vec<_> = self.locks.iter().filter(|&&pos| can_be_locked(grid, pos)).map(Pos::to_string).collect();
        if !locks.is_empty() {
            text += &format!("{indent}{LOCKS} {}\n", locks.join(" "));
        }
        text
    }
}
