//! The share code: a level, a pack, a challenge or a result as one line that survives chat and mail.
//!
//! It is `LLK` and a digit, then unpadded base64 of: the length of what follows (LEB128), the deflated cargo, and its
//! CRC-32. The length lets a code be found among other words.

use std::collections::BTreeSet;
use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::DeflateDecoder;
use strum::VariantArray;

use super::error::ReadError;
use super::limits::MAX_TEXT_BYTES;
use crate::letters::ascii_form;

/// The most characters that the common chat programs take as one message. A longer code is better sent as a file.
pub const CHAT_LIMIT: usize = 2_000;

const MARK: &str = "LLK";
/// Few chats and forms take more. A full 60x60 level with its solution has about half as many.
const MOST_CHARS: usize = 30_000;
/// Each may unpack to a mebibyte, so only so many are tried.
const MOST_TRIED: usize = 8;
/// Words such as "my LLK1 level" do not run on for so long.
const TELLING_DIGITS: usize = 16;
/// The standard alphabet: unlike `_` and `-`, its `+` and `/` mean nothing to Markdown or to autocorrect.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// What a code holds, with the digit that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Cargo {
    Level = 1,
    Pack = 2,
    Challenge = 3,
    Result = 4,
}

impl Cargo {
    fn of_digit(digit: u8) -> Result<Self, ReadError> {
        let cargo = Self::VARIANTS.iter().copied().find(|&cargo| cargo as u8 == digit);
        cargo.ok_or(ReadError::NewerVersion(digit.into()))
    }
}

/// There is too much in it for a share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is too large for a share code, which has at most 30,000 characters; send the file")]
#[non_exhaustive]
pub struct TooLargeForCode;

pub(crate) fn encode_within_limit(cargo: Cargo, contents: &[u8]) -> Result<String, TooLargeForCode> {
    let code = (contents.len() <= MAX_TEXT_BYTES).then(|| encode(cargo, contents));
    code.filter(|code| code.len() <= MOST_CHARS).ok_or(TooLargeForCode)
}

pub(crate) fn encode(cargo: Cargo, contents: &[u8]) -> String {
    // Saved challenges and results are known by their codes, so the bytes must not depend on the backend of flate2.
    let mut body = miniz_oxide::deflate::compress_to_vec(contents, 9);
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let mut bytes = Vec::new();
    let mut length = body.len();
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(body);
    format!("{MARK}{}{}", cargo as u8, BASE64.encode(bytes))
}

/// What the blanks inside a code stand for. Chats and web forms turn `+` into a space, and mail wraps long lines.
#[derive(Clone, Copy, VariantArray)]
enum Blanks {
    /// They were all added.
    Added,
    /// A space inside a line was a `+`. Those at its ends were added.
    PlusInsideLines,
    /// Every space was a `+`.
    Plus,
    /// Lines were broken at such spaces, too.
    PlusAtLineBreaks,
}

/// How addresses, Markdown and JSON write the signs of a code.
const ESCAPES: [(&str, &str); 7] =
    [("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/"), ("%20", " "), ("\\+", "+"), ("\\/", "/")];

/// `text` as one line, without escapes and without the `>` of mail quoting.
fn restored(text: &str, blanks: Blanks) -> String {
    let is_invisible = |letter: &char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let mut text: String = text.chars().filter(|letter| !is_invisible(letter)).map(ascii_form).collect();
    for (escape, sign) in ESCAPES {
        if text.contains(escape) {
            text = text.replace(escape, sign);
        }
    }
    let mut restored = String::with_capacity(text.len() + 2);
    for line in text.lines() {
        let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
        let line = match blanks {
            Blanks::Plus => line,
            Blanks::Added | Blanks::PlusInsideLines | Blanks::PlusAtLineBreaks => line.trim(),
        };
        for letter in line.chars() {
            if letter == ' ' && !matches!(blanks, Blanks::Added) {
                restored.push('+');
            } else if !letter.is_whitespace() && letter != '>' {
                restored.push(letter);
            }
        }
        if matches!(blanks, Blanks::PlusAtLineBreaks) {
            restored.push('+');
        }
    }
    // Spaces at the very end get trimmed. A code knows its length, so spare digits do no harm.
    restored + "++"
}

/// The version and the digits of each thing that starts like a code.
fn candidates(text: &str) -> impl Iterator<Item = (u8, &[u8])> {
    text.match_indices(MARK).filter_map(|(at, _)| match &text.as_bytes()[at + MARK.len()..] {
        [version @ b'1'..=b'9', digits @ ..] => Some((version - b'0', digits)),
        _ => None,
    })
}

/// Whether anything in `text` looks like a share code, whole or damaged, alone, among words or in a link. Nothing is
/// unpacked, and the time is linear.
///
/// ```
/// assert!(llk_core::format::mentions_code("https://example.org/play.html#LLK1a0WKsQ"));
/// assert!(!llk_core::format::mentions_code("levels/gate.ron"));
/// ```
pub fn mentions_code(text: &str) -> bool {
    let text = restored(text, Blanks::Added);
    let has_lost_capitals = |start: &str| ["llk1", "llk2", "llk3", "llk4"].iter().any(|mark| start.starts_with(mark));
    candidates(&text).next().is_some() || text.split('#').any(has_lost_capitals)
}

/// Reads the first whole code in `text`, or says what is wrong with the first of all.
pub(crate) fn decode(text: &str) -> Result<(Cargo, Vec<u8>), ReadError> {
    let mut first_error = None;
    // The checksum tells which reading is right.
    for &blanks in Blanks::VARIANTS {
        for (version, digits) in candidates(&restored(text, blanks)).take(MOST_TRIED) {
            match Cargo::of_digit(version).and_then(|cargo| Ok((cargo, unpack(digits)?))) {
                Ok(found) => return Ok(found),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
    }
    Err(first_error.unwrap_or(ReadError::DamagedCode))
}

/// How many different codes `text` holds, whole or not.
pub(crate) fn count(text: &str) -> usize {
    let starts: BTreeSet<_> = candidates(text)
        .filter_map(|(_, digits)| digits.get(..TELLING_DIGITS))
        .filter(|start| start.iter().all(is_digit))
        .collect();
    // Wrapping can break a start, and two codes can start alike.
    let mut whole = BTreeSet::new();
    for blanks in [Blanks::Added, Blanks::PlusInsideLines] {
        let text = restored(text, blanks);
        whole.extend(candidates(&text).take(MOST_TRIED).filter_map(|(_, digits)| unpack(digits).ok()));
    }
    starts.len().max(whole.len())
}

/// One of the codes in a long text.
pub(crate) struct Sighting {
    /// From 1.
    pub line: usize,
    pub cargo: Cargo,
    pub contents: Result<Vec<u8>, ReadError>,
}

/// Each code of a `wanted` cargo in `text`, whole or not, in order. The time is linear, beside that of unpacking.
pub(crate) fn sightings<'a>(text: &'a str, wanted: &'a [Cargo]) -> impl Iterator<Item = Sighting> + 'a {
    let marks = text.match_indices(MARK).filter_map(|(at, _)| {
        let digit = text.as_bytes().get(at + MARK.len())?.checked_sub(b'0')?;
        Some((at, Cargo::of_digit(digit).ok()?))
    });
    let mut marks = marks.peekable();
    let (mut line, mut counted) = (1, 0);
    std::iter::from_fn(move || {
        loop {
            let (start, cargo) = marks.find(|(_, cargo)| wanted.contains(cargo))?;
            line += text[counted..start].matches('\n').count();
            counted = start;
            let mut ends = marks.clone().map(|(at, _)| at);
            let own = &text[start..ends.next().unwrap_or(text.len())];
            let mut contents = unpack_first(own);
            // The digits of a code may spell a mark by chance.
            if contents.is_err() && marks.peek().is_some() {
                let longer = unpack_first(&text[start..ends.next().unwrap_or(text.len())]);
                if longer.is_ok() {
                    contents = longer;
                    marks.next();
                }
            }
            let digits = own.bytes().skip(MARK.len() + 1).take_while(is_digit);
            if contents.is_ok() || digits.take(TELLING_DIGITS).count() == TELLING_DIGITS {
                return Some(Sighting { line, cargo, contents });
            }
        }
    })
}

/// The code that `text` starts with.
fn unpack_first(text: &str) -> Result<Vec<u8>, ReadError> {
    for &blanks in Blanks::VARIANTS {
        match unpack(&restored(text, blanks).as_bytes()[MARK.len() + 1..]) {
            Err(ReadError::DamagedCode) => {}
            unpacked => return unpacked,
        }
    }
    Err(ReadError::DamagedCode)
}

fn is_digit(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

fn unpack(digits: &[u8]) -> Result<Vec<u8>, ReadError> {
    let count = digits.iter().take_while(|digit| is_digit(digit)).count();
    // One digit alone holds no whole byte.
    let bytes = BASE64.decode(&digits[..count - usize::from(count % 4 == 1)]).or(Err(ReadError::DamagedCode))?;
    let prefix = bytes.iter().take(3).position(|byte| byte & 0x80 == 0).ok_or(ReadError::DamagedCode)? + 1;
    let length = bytes[..prefix].iter().rev().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
    let body = bytes.get(prefix..prefix + length).and_then(<[u8]>::split_last_chunk);
    let (packed, _) =
        body.filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum).ok_or(ReadError::DamagedCode)?;
    let mut contents = Vec::new();
    DeflateDecoder::new(packed)
        .take(MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut contents)
        .or(Err(ReadError::DamagedCode))?;
    if contents.len() > MAX_TEXT_BYTES {
        return Err(ReadError::CodeTooLarge);
    }
    Ok(contents)
}
