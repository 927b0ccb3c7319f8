//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// UTF-16 without a byte order mark still shows in its ASCII letters, each of which has a zero byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16BE, zeros(0)), (UTF_16LE, zeros(1))]
        .into_iter()
        .find(|&(_, zeros)| zeros * 5 > bytes.len())
        .map(|found| found.0)
}

/// In Western text one or two accented letters stand within a word of plain ones; in GBK high bytes come in pairs.
fn looks_western(bytes: &[u8]) -> bool {
    let is_letter = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_alphabetic);
    let mut end = 0;
    bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).all(|run| {
        let follows_a_letter = is_letter(usize::wrapping_sub(end, 1));
        end += run.len();
        match run {
            [..0x80, ..] => true,
            [_] => follows_a_letter || (is_letter(end) && is_letter(end + 1)),
            // Two small letters, which as GBK would be a rare character.
            [0xdf..=0xff, 0xdf..=0xff] => follows_a_letter,
            _ => false,
        }
    })
}

/// Sparse enough in odd bytes to be text in an alphabet.
fn may_be_western(bytes: &[u8]) -> bool {
    let is_odd = |byte: &u8| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace();
    !bytes.windows(4).any(|four| four.iter().all(is_odd))
}

/// A few Chinese characters in GBK are often valid UTF-8 too, where they make no word: 小猫 is `Сè`.
pub(super) fn is_gbk_by_chance(text: &str) -> bool {
    const ALPHABETS: [RangeInclusive<char>; 6] =
        ['\u{c0}'..='\u{17f}', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ա'..='և', 'א'..='ת', '\u{621}'..='\u{652}'];
    let alphabet = |letter: char| ALPHABETS.iter().position(|alphabet| alphabet.contains(&letter));
    let is_common_in_gbk = |letter: char| ('\u{c0}'..='\u{7ff}').contains(&letter) && u32::from(letter) % 64 > 32;
    let make_a_word = |(a, b): (char, char)| match (a.is_ascii(), b.is_ascii()) {
        (true, true) => false,
        (false, false) => alphabet(a).is_some() && alphabet(a) == alphabet(b),
        _ => a.is_ascii_alphabetic() || b.is_ascii_alphabetic(),
    };
    let letters = text.chars().filter(|&letter| letter != ' ');
    !text.is_ascii()
        && text.chars().all(|letter| letter.is_ascii() || is_common_in_gbk(letter))
        && !letters.clone().zip(letters.skip(1)).any(make_a_word)
}

pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (marked, bytes) =
        Encoding::for_bom(bytes).map_or((None, bytes), |(found, length)| (Some(found), &bytes[length..]));
    let read = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let text = match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => read(encoding),
        None => match str::from_utf8(bytes) {
            Ok(text) if is_gbk_by_chance(text) => read(GB18030),
            Ok(text) => Some(text.into()),
            // Cut in the middle of a letter, which the parser will report as a cut file.
            Err(error) if error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii() => {
                Some(String::from_utf8_lossy(bytes))
            }
            _ if looks_western(bytes) => read(WINDOWS_1252),
            _ => read(GB18030).or_else(|| read(WINDOWS_1252).filter(|_| may_be_western(bytes))),
        },
    };
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::NotText)
}
