//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::ReadError;
use super::limits::MAX_TEXT_BYTES;

/// Where the game is played most, for a locale that names no region.
const DEFAULT_REGION: &str = "cn";

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, if it is not Unicode and so had to be guessed.
    pub guessed_encoding: Option<&'static str>,
}

pub(crate) fn text(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    text_for_locale(bytes, &sys_locale::get_locale().unwrap_or_default())
}

fn text_for_locale<'a>(bytes: &'a [u8], locale: &str) -> Result<Decoded<'a>, ReadError> {
    // `decode` follows a byte order mark, whichever encoding it is asked for.
    let mut decoded = UTF_8.decode(bytes);
    let (_, _, is_malformed) = decoded;
    if is_malformed {
        decoded = guess(bytes, &region(locale)).decode(bytes);
    }
    let (text, encoding, is_malformed) = decoded;
    if is_malformed || text.contains('\0') {
        return Err(ReadError::NotText);
    }
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    Ok(Decoded { text, guessed_encoding: (!is_unicode).then(|| encoding.name()) })
}

fn guess(bytes: &[u8], region: &str) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and learns nothing from the pictures that a large file is made of.
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(100);
    let end = bytes.len().min(start + MAX_TEXT_BYTES);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(Some(region.as_bytes()), Utf8Detection::Allow)
}

/// The region of a locale such as `zh-Hant-TW`, as two small letters. The detector panics on capitals and dots.
fn region(locale: &str) -> String {
    // A part of one letter starts an extension, whose parts are no regions.
    let mut parts = locale.split(['-', '_', '.', '@']).skip(1).take_while(|part| part.len() > 1);
    let region = parts.find(|part| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic()));
    region.unwrap_or(DEFAULT_REGION).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn the_hint_is_the_region_of_the_locale_or_else_china() {
        let named = [("en-US", "us"), ("zh-Hant-TW", "tw"), ("de_DE.UTF-8", "de")];
        let unnamed = ["", "C", "fr", "es-419", "en-u-ca-gregory", "x-É"].map(|locale| (locale, "cn"));
        for (locale, expected) in named.into_iter().chain(unnamed) {
            assert_eq!(region(locale), expected, "{locale}");
        }
    }

    #[test]
    fn titles_in_the_old_encoding_of_the_region_are_read_and_the_encoding_is_named() {
        let chinese = ["连连看，“门”　１", "連", "a连", "联通", "第 1 关"];
        let western = ["Cafés", "Über", "été", "A – B", "Café “x”", "Größe", "à"];
        let cases: [(&str, &'static Encoding, &[&str]); 6] = [
            ("zh-CN", GBK, &chinese),
            ("C", GBK, &chinese),
            ("fr-FR", WINDOWS_1252, &western),
            ("zh-TW", BIG5, &["連連看"]),
            ("ja-JP", SHIFT_JIS, &["四川省のパズル"]),
            ("ru-RU", WINDOWS_1251, &["Маджонг"]),
        ];
        for (locale, encoding, titles) in cases {
            for title in titles {
                let text = format!(r#"Level(title: "{title}", grid: ["1 1"])"#);
                let (bytes, ..) = encoding.encode(&text);
                let decoded = text_for_locale(&bytes, locale).unwrap();
                assert_eq!((&*decoded.text, decoded.guessed_encoding), (&*text, Some(encoding.name())), "{locale}");
            }
        }
    }
}
