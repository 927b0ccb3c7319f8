//! Telling a word list from the formats that give a level.

use std::path::Path;

use super::importer::Text;
use super::{array, kmahjongg, level_file, other_formats, picture, share_code, tmj, tmx};
use crate::format::limits::MAX_FILE_BYTES;
use crate::format::{decode, outline, storage};
use crate::lessons::{Choices, ListError, Separator, WordList};

/// So much of a text shows what it is.
const SAMPLE_LINES: usize = 200;
const SAMPLE_CHARS: usize = 20_000;

/// Whether `bytes` are a spreadsheet or a text of words, and no board, level or code. A program that takes both asks
/// this before [`open`](crate::open()), which would read a list as a grid of symbols.
///
/// ```
/// use llk_core::reader::is_word_list;
///
/// assert!(is_word_list(b"cat,gato\ndog,perro"));
/// assert!(!is_word_list(b"cat,dog\ndog,cat"));
/// ```
pub fn is_word_list(bytes: &[u8]) -> bool {
    if (other_formats::ZIP.is_mine)(bytes) {
        return match WordList::read(bytes) {
            Ok(list) => {
                list.sheet_names().len() > 1 || list.table(Choices::default()).ok().is_none_or(|it| it.is_like_words())
            }
            Err(error) => !matches!(error, ListError::NotAList),
        };
    }
    !(picture::IMPORTER.is_mine)(bytes) && decode::text(bytes).is_ok_and(|decoded| is_text_of_words(&decoded.text))
}

/// [`is_word_list`] of a file. It is false for one that cannot be read.
pub fn holds_a_word_list(path: &Path) -> bool {
    // Reading a pipe or a device would wait, or take something away.
    path.is_file()
        && !storage::has_level_extension(path)
        && storage::read_at_most(path, MAX_FILE_BYTES).is_ok_and(|bytes| is_word_list(&bytes))
}

fn is_text_of_words(whole: &str) -> bool {
    let lines = whole.split_inclusive(['\n', '\r']).take(SAMPLE_LINES);
    let sample = Text::new(lines.flat_map(str::chars).take(SAMPLE_CHARS).collect());
    let is_ours = outline::is_pack(whole) || crate::format::mentions_code(whole);
    let others = [tmx::IMPORTER, tmj::IMPORTER, kmahjongg::IMPORTER, level_file::IMPORTER, share_code::IMPORTER];
    if is_ours || others.iter().any(|format| (format.is_mine)(&sample)) {
        return false;
    }
    let Ok(table) = WordList::of_text(&sample.as_typed).table(Choices::default()) else { return false };
    // One line is a sentence, and XML and JSON have words with commas between them. Tabs come only from a table.
    let needs_tabs = !sample.as_typed.trim().contains(['\n', '\r'])
        || sample.unwrapped.trim_start().starts_with('{')
        || [other_formats::XML, other_formats::KYODAI, array::IMPORTER].iter().any(|format| (format.is_mine)(&sample));
    table.is_like_words() && (!needs_tabs || table.separator == Some(Separator::Tab))
}
