//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// UTF-16 without a byte order mark still shows in its ASCII letters, each of which has a zero byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16BE, zeros(0)), (UTF_16LE, zeros(1))]
        .into_iter()
        .find(|&(_, zeros)| zeros * 5 > bytes.len())
        .map(|found| found.0)
}

/// In Western text an accented letter stands within a word of plain ones; in GBK the high bytes come in pairs.
fn looks_western(bytes: &[u8]) -> bool {
    let is_letter = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_alphabetic);
    let in_a_word = |index: usize| is_letter(index.wrapping_sub(1)) || (is_letter(index + 1) && is_letter(index + 2));
    let alone = |index: usize| bytes.get(index + 1).is_none_or(u8::is_ascii);
    (0..bytes.len()).filter(|&index| !bytes[index].is_ascii()).all(|index| alone(index) && in_a_word(index))
}

pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (marked, bytes) =
        Encoding::for_bom(bytes).map_or((None, bytes), |(found, length)| (Some(found), &bytes[length..]));
    let read = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let text = match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => read(encoding),
        None => read(UTF_8).or_else(|| match str::from_utf8(bytes) {
            // Cut in the middle of a letter, which the parser will report as a cut file.
            Err(error) if error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii() => {
                Some(String::from_utf8_lossy(bytes))
            }
            _ if looks_western(bytes) => read(WINDOWS_1252),
            _ => read(GB18030),
        }),
    };
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::NotText)
}
