//! The share code: a level as one line that survives chat and mail.
//!
//! It is `LLK1`, then unpadded base64 of: the length of what follows (LEB128), the deflated level, and its CRC-32.
//! The length lets a code be found among other words.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{MAX_FILE_BYTES, ReadError, tidy, write};
use crate::Level;

const MARK: &str = "LLK";
const VERSION: u8 = 1;
/// The standard alphabet: unlike `_` and `-`, its `+` and `/` mean nothing to Markdown or to autocorrect.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub(super) fn encode(level: &Level) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(write::compact(level).as_bytes()).and_then(|()| encoder.finish());
    let mut body = packed.expect("writing to memory cannot fail");
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let mut bytes = Vec::new();
    let mut length = body.len();
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(body);
    format!("{MARK}{VERSION}{}", BASE64.encode(bytes))
}

/// Reads the first code in `text`. `None` if nothing in it looks like one.
pub(crate) fn decode(text: &str) -> Option<Result<Level, ReadError>> {
    // Mail programs wrap lines, and quote them with `>`.
    let letters =
        text.chars().map(tidy::plain).filter(|&letter| !letter.is_whitespace() && !matches!(letter, '>' | '\u{ad}'));
    let text = letters.collect::<String>();
    let starts = text.match_indices(MARK).map(|(at, _)| &text.as_bytes()[at + MARK.len()..]).collect::<Vec<_>>();
    let mut results = starts.into_iter().filter(|code| matches!(code.first(), Some(b'1'..=b'9'))).take(8).map(|code| {
        match code[0] - b'0' {
            VERSION => unpack(&code[1..]),
            newer => Err(ReadError::NewerVersion(newer.into())),
        }
    });
    let Some(first) = results.next() else {
        return text.starts_with("llk1").then_some(Err(ReadError::DamagedCode));
    };
    Some(first.or_else(|error| results.find(Result::is_ok).unwrap_or(Err(error))))
}

fn unpack(digits: &[u8]) -> Result<Level, ReadError> {
    let count = digits.iter().take_while(|digit| digit.is_ascii_alphanumeric() || matches!(digit, b'+' | b'/')).count();
    // One digit alone holds no whole byte.
    let bytes = BASE64.decode(&digits[..count - usize::from(count % 4 == 1)]).or(Err(ReadError::DamagedCode))?;
    let prefix = bytes.iter().take(3).position(|byte| byte & 0x80 == 0).ok_or(ReadError::DamagedCode)? + 1;
    let length = bytes[..prefix].iter().rev().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
    let body = bytes.get(prefix..prefix + length).and_then(<[u8]>::split_last_chunk);
    let (packed, _) =
        body.filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum).ok_or(ReadError::DamagedCode)?;
    let mut text = Vec::new();
    DeflateDecoder::new(packed)
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut text)
        .or(Err(ReadError::DamagedCode))?;
    if text.len() > MAX_FILE_BYTES {
        return Err(ReadError::CodeTooLarge);
    }
    super::read::level(str::from_utf8(&text).or(Err(ReadError::DamagedCode))?)
}
