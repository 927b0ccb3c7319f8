//! From a pack's text to its levels.

use std::mem;

use super::broken::{BrokenLevel, CUT_MARK};
use super::cover;
use super::split::{self, Splitter};
use super::value::{Damage, Pack};
use crate::format::annotations::{comment, commented_out};
use crate::format::faces::FaceReader;
use crate::format::limits::{check_file_length, check_text_length};
use crate::format::tokens::{Sort, Strings, Token, Tokens};
use crate::format::{SyntaxError, tidy};
use crate::{Level, ReadError};

impl Pack {
    /// Reads the text of a pack file, forgiving what [`Level::from_ron`] does. A mistake in a level makes it a
    /// [`BrokenLevel`], and one elsewhere is the pack's [`damage`](Self::damage).
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, &mut FaceReader::default())
    }

    pub(super) fn read_with(text: &str, faces: &mut FaceReader) -> Result<Self, ReadError> {
        check_file_length(text.len())?;
        let as_typed = read(text, faces);
        // A pack that is right as it stands is never mended, so mending cannot misread it.
        if as_typed.as_ref().is_ok_and(|pack| pack.damage.is_none() && pack.levels.iter().all(Result::is_ok)) {
            return as_typed;
        }
        let unwrapped = tidy::unwrapped(text);
        if unwrapped == text {
            return as_typed;
        }
        let merit = |pack: &Self| (pack.levels.iter().flatten().count(), pack.damage.is_none());
        match (as_typed, read(&unwrapped, faces)) {
            (Ok(as_typed), Ok(mended)) if merit(&as_typed) > merit(&mended) => Ok(as_typed),
            (Ok(as_typed), Err(_)) => Ok(as_typed),
            (_, mended) => mended,
        }
    }
}

fn read(text: &str, faces: &mut FaceReader) -> Result<Pack, ReadError> {
    let mut list = List::new(text, faces);
    let start = list.start()?;
    let end = list.read_from(start)?;
    let (head, tail) = (&text[..start], &text[end..]);
    check_text_length(head).and(check_text_length(tail))?;

    let is_cut = !list.levels.is_empty() && !tail.contains([')', '）']);
    // Lines keep their numbers.
    let lines = "\n".repeat(text[start..end].matches('\n').count());
    let mut pack = cover::read(&format!("{head}{lines}{}", if is_cut { cover::END } else { tail }))?;
    pack.comments.append(&mut list.comments);
    if is_cut {
        pack.comments.extend(commented_out(tail));
    }
    pack.damage = if is_cut { Some(Damage::Cut) } else { pack.damage.or(list.damage) };
    pack.levels = list.levels;
    match pack.damage {
        Some(Damage::Mistake { line, column, fault }) if pack.levels.is_empty() => {
            Err(ReadError::Syntax { line, column, fault })
        }
        _ => Ok(pack),
    }
}

/// The list of levels, as far as it has been read.
struct List<'a> {
    text: &'a str,
    splitter: Splitter<'a>,
    levels: Vec<Result<Level, BrokenLevel>>,
    /// Those that wait for the next level. Any that are left are the pack's.
    comments: Vec<String>,
    damage: Option<Damage>,
    /// The last index whose line and column were asked for, and those.
    counted: (usize, usize, usize),
}

impl<'a> List<'a> {
    fn new(text: &'a str, faces: &'a mut FaceReader) -> Self {
        let splitter = Splitter::new(text, faces);
        Self { text, splitter, levels: Vec::new(), comments: Vec::new(), damage: None, counted: (0, 1, 1) }
    }

    fn start(&mut self) -> Result<usize, ReadError> {
        let bracket = split::list_start(self.text);
        if let Some(bracket) = bracket
            && check_text_length(&self.text[..bracket]).is_ok()
            && cover::read(&format!("{}{}", &self.text[..bracket], cover::END))?.damage.is_none()
        {
            return Ok(bracket);
        }
        Ok([bracket, self.splitter.next_start(0)].into_iter().flatten().min().unwrap_or(self.text.len()))
    }

    /// Returns where the list ends.
    fn read_from(&mut self, mut at: usize) -> Result<usize, ReadError> {
        let text = self.text;
        while let Some(Token { start, .. }) = self.pass_comments(at) {
            if split::is_end_of_pack(text, start) {
                return Ok(start);
            }
            if let Some((level, end)) = self.splitter.whole_level(start) {
                self.push(Ok(level))?;
                at = end;
                continue;
            }
            let next = self.splitter.next_start(start);
            let own = split::trimmed(&text[start..next.unwrap_or_else(|| split::end_of_list(text, start))]);
            if split::is_like_a_level(own) {
                let level = self.read_doubtful(own, start);
                self.push(level)?;
            } else if next.is_some() {
                let (line, column) = self.line_and_column(start);
                self.damage.get_or_insert(Damage::Mistake { line, column, fault: SyntaxError::StrayText });
                self.comments.extend(commented_out(own));
            } else {
                return Ok(start);
            }
            at = start + own.len();
        }
        Ok(text.len())
    }

    /// The first token from `at` on that is no comment and no comma. A comment on the line where a level ends is
    /// that level's.
    fn pass_comments(&mut self, at: usize) -> Option<Token<'a>> {
        let (mut is_on_same_line, mut passed) = (true, at);
        for token in Tokens::new(self.text, at, Strings::EndWithLine) {
            is_on_same_line &= !self.text[passed..token.start].contains(['\n', '\r']);
            passed = token.end();
            match (token.sort, self.levels.last_mut()) {
                (Sort::Mark(','), _) => {}
                (Sort::Comment, Some(level)) if is_on_same_line => annotate(level, comment(token.text)),
                (Sort::Comment, _) => self.comments.push(comment(token.text)),
                _ => return Some(token),
            }
        }
        None
    }

    fn push(&mut self, mut level: Result<Level, BrokenLevel>) -> Result<(), ReadError> {
        if self.levels.len() == Pack::MAX_LEVELS {
            return Err(ReadError::TooManyLevels { limit: Pack::MAX_LEVELS });
        }
        let inside = level.as_mut().map(|level| mem::take(&mut level.annotations.comments)).unwrap_or_default();
        for comment in self.comments.drain(..).chain(inside) {
            annotate(&mut level, comment);
        }
        self.levels.push(level);
        Ok(())
    }

    /// `own` starts at `start`, and is not right as RON has it.
    fn read_doubtful(&mut self, own: &str, start: usize) -> Result<Level, BrokenLevel> {
        let unmarked = own.strip_suffix(CUT_MARK).unwrap_or(own);
        let mut cause = match self.splitter.read(unmarked) {
            Ok(level) if unmarked == own => return Ok(level),
            Ok(_) => ReadError::Syntax { line: 1, column: 1, fault: SyntaxError::Cut },
            Err(cause) => cause,
        };
        if let ReadError::Syntax { line, column, .. } = &mut cause {
            let (first_line, first_column) = self.line_and_column(start);
            if *line == 1 {
                *column += first_column - 1;
            }
            *line += first_line - 1;
        }
        // The pack's own end would close a level that is cut inside its grid, and make another level of it.
        let as_last = format!("{own},\n{}", cover::END);
        if unmarked == own && split::closing(&as_last, 0, &mut { usize::MAX }) == Some(as_last.len()) {
            return Err(BrokenLevel::new(&format!("{own}{CUT_MARK}"), cause));
        }
        Err(BrokenLevel::new(own, cause))
    }

    /// `index` is never less than the last time.
    fn line_and_column(&mut self, index: usize) -> (usize, usize) {
        let (from, mut line, mut column) = self.counted;
        for letter in self.text[from..index].chars() {
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        self.counted = (index, line, column);
        (line, column)
    }
}

fn annotate(level: &mut Result<Level, BrokenLevel>, comment: String) {
    match level {
        Ok(level) => level.annotations.add(comment, &level.grid),
        Err(broken) => broken.comments.push(comment),
    }
}
